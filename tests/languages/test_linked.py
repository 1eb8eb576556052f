"""Graphs, n-ary trees, further links, cycles, particular nodes, round trips and defaults."""

import pytest
from support.harness import ROOT, function, grade, languages, make_problem, need, verdicts, write

from judge.kinds.function.authoring.starters import starter
from judge.kinds.registry import load_problem
from judge.languages.registry import FUNCTION_LANGUAGES

SQUARE = [[2, 4], [1, 3], [2, 4], [1, 3]]
FAMILY = [1, None, 3, 2, 4, None, 5, 6, None, None, 7]
CHAIN = [[7, None], [13, 0], [11, 2]]
TREE = [1, 2, 3, 4, 5]
CODEC = {
    "class": "Codec",
    "round_trip": True,
    "methods": {
        "pack": {"parameters": {"n": "int"}, "returns": "string"},
        "unpack": {"parameters": {"text": "string"}, "returns": "int"},
    },
}
# Each has its settings, and its cases as (input, expected). Those named `wrong` must fail.
PROBLEMS = {
    "graph": (
        function("f", "new GraphNode", a="GraphNode", copy="bool"),
        {"square": ([SQUARE, True], SQUARE), "empty": ([[], True], []), "one": ([[[]], True], [[]]), "wrong": ([SQUARE, False], SQUARE)},
    ),
    "nary": (
        function("f", "NaryNode", a="NaryNode", b="NaryNode by value"),
        {"all": ([FAMILY, 1], FAMILY), "part": ([FAMILY, 4], [4, None, 7]), "wrong": ([FAMILY, 3], [3])},
    ),
    "random": (
        function("f", "RandomNode", a="RandomNode"),
        {"three": ([CHAIN], [[7, 1], [13, 0], [11, 2]]), "wrong": ([CHAIN], CHAIN)},
    ),
    "cycle": (
        function("f", "ListNode by index", a="ListNode", pos="cycle index"),
        {"back": ([[5, 5], 0], 0), "own": ([[5, 5], 1], 1), "none": ([[5, 5], -1], -1), "wrong": ([[5, 5], 1], 0)},
    ),
    "pointer": (
        function("f", "TreeNode by value", a="TreeNode", other="ListNode", b="TreeNode by value"),
        {"inner": ([[1, None, 2, 3], [8, 9], 2], 3), "wrong": ([[1, 2], [], 1], 1)},
    ),
    "parent": (
        function("f", "ParentNode by value", tree="unpassed ParentNode", a="ParentNode by value", b="ParentNode by value"),
        {"left": ([TREE, 4, 5], 2), "right": ([TREE, 3, 2], 1), "wrong": ([TREE, 4, 5], 1)},
    ),
    "next": (
        function("f", "NextNode by level", a="NextNode"),
        {"three": ([[1, 2, 3]], [1, None, 2, 3, None]), "wrong": ([TREE], [1, None, 2, 3, None, 4, 5, None])},
    ),
    "doubly": (
        function("f", "DoublyNode", a="DoublyNode", mend="bool"),
        {"three": ([[1, 2, 3], True], [2, 3]), "wrong": ([[1, 2, 3], False], [2, 3])},
    ),
    "multilevel": (
        function("f", "MultilevelNode", a="MultilevelNode"),
        {"lower": ([[1, 2, None, None, 3, 4, None, 5]], [3, 4, None, 5]), "wrong": ([[1, 2, None, None, 3]], [4])},
    ),
    "defaults": (
        function("f", "int", a="int = 3", b="int = 40"),
        {"none": ([], 43), "one": ([1], 41), "both": ([1, 2], 3), "first": ([3, 2], 5), "wrong": ([], 3)},
    ),
    "codec": (CODEC, {"a": ([5], 5), "b": ([77], 77), "wrong": ([6], 7)}),
}  # fmt: skip


def solution(language, name):
    suffix = language.suffix.replace(".ts", ".js")
    text = (ROOT / f"tests/conformance/linked{suffix}.txt").read_text()
    return text.split(f"== {name}\n")[1].partition("\n== ")[0]


def problem_for(folder, name):
    settings, cases = PROBLEMS[name]
    names = settings.get("parameters", ["n"])
    named = {
        key: (dict(zip(names, given, strict=False)), right) for key, (given, right) in cases.items()
    }
    return make_problem(folder, settings, named)


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("title", languages(FUNCTION_LANGUAGES))
def test_each_shape_in_each_language(tmp_path, title, name):
    need(title)
    language = FUNCTION_LANGUAGES[title]
    file = write(tmp_path / f"a{language.suffix}", solution(language, name))
    result = grade(file, *problem_for(tmp_path / "p", name))
    wanted = {key: "WA" if key == "wrong" else "AC" for key in PROBLEMS[name][1]}
    assert verdicts(result) == wanted, result["message"]
    sentences = {
        "graph": "must be a copy",
        "doubly": "`prev` of the node with value 2 should lead to nothing",
        "cycle": "node at index 1, but should return the node",
    }
    assert sentences.get(name, "should") in result["counterexample"]["message"]


@pytest.mark.parametrize("name", ["graph", "random", "parent", "defaults"])
@pytest.mark.parametrize("title", languages(FUNCTION_LANGUAGES))
def test_a_starter_loads(tmp_path, title, name):
    need(title)
    options, notation = problem_for(tmp_path / "p", name), FUNCTION_LANGUAGES[title].notation
    problem = load_problem(tmp_path / "p")
    text = starter(notation, problem.interface, problem.corpus().cases)
    assert grade(write(tmp_path / notation.starter_file, text), *options)["verdict"] == "WA"


def test_a_codec_cannot_keep_the_value_to_itself(tmp_path):
    cheat = "kept = [0]\nclass Codec:\n def pack(self, n): kept[0] = n; return ''\n def unpack(self, text): return kept[0]"
    assert (
        grade(write(tmp_path / "a.py", cheat), *problem_for(tmp_path / "p", "codec"))["passed"] == 0
    )


def test_a_default_that_is_missing_fails_only_the_calls_that_need_it(tmp_path):
    file = write(tmp_path / "a.py", "def f(a, b): return a + b")
    found = verdicts(grade(file, *problem_for(tmp_path / "p", "defaults")))
    assert (found["both"], found["one"]) == ("AC", "RE")


def test_a_class_may_have_defaults(tmp_path):
    methods = {"add": {"parameters": {"n": "int = 1"}, "returns": "int"}}
    settings = {"class": "Tally", "constructor": {"start": "int = 10"}, "methods": methods}
    calls = {"calls": ["Tally", "add", "add"], "arguments": [[], [], [5]]}
    problem = make_problem(tmp_path / "p", settings, {"a": (calls, [None, 11, 16])})
    text = "class Tally:\n def __init__(s, start=10): s.n = start\n def add(s, n=1): s.n += n; return s.n"
    for source, verdict in ((text, "AC"), (text.replace("n=1)", "n=2)"), "WA")):
        assert grade(write(tmp_path / "a.py", source), *problem)["verdict"] == verdict
