"""Nodes, in-place results and classes, in every language."""

import pytest
from support.harness import (
    ROOT,
    function,
    grade,
    in_every_language,
    make_problem,
    need,
    verdicts,
    write,
)

from judge.kinds.registry import load_problem
from judge.languages.registry import FUNCTION_LANGUAGES

DEEP = 100_000
METHODS = {
    "reverse": ("ListNode", "ListNode"),
    "loop": ("ListNode", "ListNode"),
    "knot": ("TreeNode", "TreeNode"),
    "twin": ("TreeNode", "TreeNode"),
    "depth": ("TreeNode", "int"),
    "lists": ("ListNode[]", "ListNode[]"),
    "trees": ("TreeNode[]", "TreeNode[]"),
    "longs": ("long[][]", "long[][]"),
    "add": ("int[]", "void"),
}
SHAPES = {
    "class": "Shapes",
    "constructor": {"seed": "int"},
    "methods": {n: {"parameters": {"a": a}, "returns": r} for n, (a, r) in METHODS.items()}
    | {"rows": {"returns": "int[][]"}},
}
# Each has something that the supplied class lacks, and lacks its constructors.
OWN_TREE_NODES = {
    "python": "class TreeNode:\n    def __init__(self, a, b): self.own = a\n",
    "java": "class TreeNode { long own; int val; TreeNode right, left; TreeNode(int a, String b) {} }\n",
    "cpp": "struct TreeNode { string own; TreeNode *right, *left; int val; };\n",
    "go": "type TreeNode struct { own string; Right, Left *TreeNode; Val int }\n",
    "javascript": "class TreeNode { own = 1; }\n",
    "typescript": "class TreeNode { own: number = 1; }\n",
    "csharp": "public class TreeNode { public int val { get; set; } public TreeNode right, left; }\n",
}  # fmt: skip


def source(language):
    suffix = language.suffix.replace(".ts", ".js")
    return (ROOT / f"tests/conformance/shapes{suffix}").read_text()


def run(language, folder, problem, text=None):
    return grade(write(folder / f"a{language.suffix}", text or source(language)), *problem)


def calls(*rows):
    """Each row is a method, its arguments and its result."""
    names, arguments, results = zip(("Shapes", [7], None), *rows, strict=True)
    return {"calls": names, "arguments": arguments}, results


@in_every_language
def test_a_class_with_every_shape(language, tmp_path):
    chain, lopsided = list(range(DEEP)), [1, *[None, 1] * (DEEP - 1)]
    forest, longs = [[], [1, None, 2, -3], [4]], [[], [-(2**53), 5]]
    cases = {
        "cyclic list": calls(("rows", [], []), ("loop", [[1, 2]], [1, 2])),
        "cyclic tree": calls(("knot", [[1, 2]], [1, 2])),
        "nodes": calls(
            ("reverse", [[1, -2, 3]], [3, -2, 1]),
            ("reverse", [[]], []),
            ("twin", [[]], [7]),
            ("twin", [[1, None, 2]], [7, 1, 1, None, 2, None, 2]),
            ("lists", [[[], [1, 2]]], [[], [1, 2]]),
            ("lists", [[]], []),
            ("trees", [forest], forest),
            ("longs", [longs], longs),
        ),
        "state": calls(("add", [[1]], None), ("rows", [], [[1]]), ("add", [[]], None)),
        "a new object": calls(("rows", [], [])),
        "deep": calls(
            ("reverse", [chain], chain[::-1]),
            ("depth", [lopsided], DEEP),
            ("trees", [[lopsided]], [lopsided]),
        ),
    }
    result = run(language, tmp_path, make_problem(tmp_path, SHAPES, cases))
    assert verdicts(result) == {n: "WA" if "cyclic" in n else "AC" for n in cases}, result[
        "message"
    ]
    assert "call 2, loop([1, 2]), is the first wrong" in result["message"].lower()
    assert "cycle: the node with value 2 leads back to the node with value 1" in result["message"]


@pytest.mark.slow
def test_a_million_integers_in_place_leave_room_to_spare(language, tmp_path):
    nums = list(range(-(10**9), -(10**9) + 10**6))
    settings = function("flip", "void", nums="int[]") | {"in_place": "nums"}
    problem = make_problem(tmp_path, settings, {"a": ({"nums": nums}, nums[::-1])})
    result = run(language, tmp_path, problem)
    assert result["verdict"] == "AC", result["message"]
    assert result["memory_kib"] < 170 * 1024


def test_in_place_with_a_returned_value(language, tmp_path):
    settings = function("stamp", "int", letters="char[]") | {"in_place": "letters"}
    cases = {"a": ({"letters": "ab"}, [2, "xb"]), "b": ({"letters": "ab"}, [2, "ab"])}
    result = run(language, tmp_path, make_problem(tmp_path, settings, cases))
    assert verdicts(result) == {"a": "AC", "b": "WA"}
    assert 'Item [0] of letters is "x", but should be "a".' in result["message"]


def test_a_students_own_node_class_changed_in_place(language, tmp_path):
    settings = function("swap", "void", root="TreeNode") | {"in_place": "root"}
    cases = {"a": ({"root": [1, 2, None, 3]}, [1, None, 2, 3])}
    # Only the functions, as the class needs the usual constructors.
    text = source(language)
    start = next(
        filter(text.__contains__, ["public class Sol", "class Sol", "func flip", "const fl"])
    )
    text = OWN_TREE_NODES[language.name] + text[text.index(start) :]
    result = run(language, tmp_path, make_problem(tmp_path, settings, cases), text)
    assert result["verdict"] == "AC", result["message"]


def test_the_stub_of_a_class_is_found_and_bound(language, tmp_path):
    settings = {"class": "Log", "methods": {"note": {"parameters": {"a": "TreeNode[]"}}, "end": {}}}
    given = {"calls": ["Log", "note", "end"], "arguments": [[], [[[1]]], []]}
    problem = make_problem(tmp_path, settings, {"a": (given, [None] * 3)})
    stub = language.notation.stub(load_problem(tmp_path).interface)
    folder = write(tmp_path / f"me/log{language.suffix}", stub).parent
    write(folder / f"a{language.suffix}", "// a Log is in the other file")
    result = grade(folder, "--single", *problem)
    assert (result["verdict"], result["notes"]) == ("AC", []), result["message"]


@pytest.mark.slow
def test_nodes_that_cpp_never_frees_do_not_count_against_later_cases(tmp_path):
    need("cpp")
    cases = {str(n): calls(("reverse", [[n] * DEEP], [n] * DEEP)) for n in range(8)}
    problem = [*make_problem(tmp_path, SHAPES, cases), "--memory-limit", "32"]
    assert run(FUNCTION_LANGUAGES["cpp"], tmp_path, problem)["verdict"] == "AC"


@pytest.mark.parametrize(
    ("name", "text", "verdict"),
    [
        ("python", "def f(head): return [1]", "WA"),
        ("javascript", "const f = (head) => [1];", "WA"),
        ("java", "class Solution { int[] f(ListNode head) { return new int[] {1}; } }", "WA"),
        ("go", "func f(head *ListNode) []int { return []int{1} }", "WA"),
        ("csharp", "class Solution { int[] F(ListNode head) => [1]; }", "WA"),
        ("cpp", "struct Solution { vector<int> f(ListNode* head) { return {1}; } };", "CE"),
    ],
)
@pytest.mark.slow
def test_an_array_does_not_pass_for_a_list(tmp_path, name, text, verdict):
    need(name)
    settings = function("f", "ListNode", head="ListNode")
    problem = make_problem(tmp_path, settings, {"a": ({"head": [1]}, [1])})
    result = run(FUNCTION_LANGUAGES[name], tmp_path, problem, text)
    assert (result["verdict"], "ListNode" in result["message"]) == (verdict, True)


def test_a_long_that_javascript_cannot_hold_gets_a_note(tmp_path):
    need("javascript")
    problem = make_problem(tmp_path, function("f", "long"), {"a": ({}, 2**53 + 1)})
    plain, big = (
        run(
            FUNCTION_LANGUAGES["javascript"],
            tmp_path,
            problem,
            f"const f = () => {2**53 + 1}{suffix};",
        )
        for suffix in ("", "n")
    )
    assert (plain["verdict"], big["verdict"], big["notes"]) == ("WA", "AC", [])
    assert "above 2^53" in plain["notes"][0]
