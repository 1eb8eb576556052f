"""Problems with several right answers or with no reference, and how their cases are written."""

import json
import re
import sys
import textwrap

import pytest
import yaml
from support.harness import (
    ROOT,
    function,
    grade,
    grade_all,
    judge,
    make_problem,
    write,
)
from support.problems import PAIR, loaded

from judge.errors import UsageError
from judge.kinds.function.comparison import Comparison
from judge.kinds.registry import load_problem
from judge.problem.case import Case
from judge.values.type_names import parse_type

UPWARDS = "class Solution:\n    def f(self, n): return [0, n]"
ANY_N = "from hypothesis import strategies as st\ndef inputs(): return st.fixed_dictionaries({'n': st.integers(1, 9)})"
SUM_CHECKER = "def check(n, expected, actual):\n    if sum(actual) != n: raise ValueError(f'It adds up to {sum(actual)}.')"


@pytest.mark.parametrize(
    ("order", "kind", "expected", "actual", "right"),
    [
        ("exact", "int[]", [0, 1], [1, 0], False),
        ("any-order", "int[]", [0, 1], [1, 0], True),
        ("any-order", "ListNode", [0, 1], [1, 0], True),
        ("any-order", "DoublyNode", [0, 1], [1, 0], True),
        ("exact", "DoublyNode", [0, 1], [1, 0], False),
        ("any-order", "int[]", [0, 1, 1], [1, 0, 0], False),
        ("any-order", "int[]", [0, 1], [True, 0], False),
        ("any-order", "int[][]", [[1, 2], []], [[], [1, 2]], True),
        ("any-order", "int[][]", [[1, 2], []], [[], [2, 1]], False),
        ("any-order-deep", "int[][]", [[1, 2], []], [[], [2, 1]], True),
        ("any-order-deep", "int[][]", [[1, 2], [3]], [[1], [2, 3]], False),
        ("any-order-deep", "TreeNode[]", [[1, None, 2], [3]], [[3], [1, None, 2, None]], True),
        ("any-order-deep", "ListNode[]", [[1, 2]], [[2, 1]], False),
        ("any-order", "float[][]", [[1.0, 5.0], [1.000001, 2.0]], [[1, 2], [1.000001, 5]], True),
        ("any-order", "float[]", [1.0, 2.0], [2.1, 1], False),
        ("exact", "TreeNode", [1, 2, 2], [1, 2, {"$node": 1}], True),
        ("exact", "TreeNode", [1, 2, 2], [1, 2, {"$node": 5}], False),
        ("exact", "TreeNode", [1], [{"$node": 0}], False),
    ],
)
def test_comparison(order, kind, expected, actual, right):
    case = Case({}, b"", parse_type(kind)).answered(expected)
    assert Comparison(order).judge(case, actual).right is right


@pytest.mark.parametrize(
    ("compare", "checker"), [({"compare": "any-order"}, {}), ({}, {"checker": SUM_CHECKER})]
)
@pytest.mark.slow
def test_several_right_answers_hold_in_every_command(tmp_path, compare, checker):
    mistakes = "from judge import Mistake\nMISTAKES = [Mistake(name='m', hint='h', solutions=[lambda n: [n, 0]])]"
    hooks = {"solution": UPWARDS, "strategies": ANY_N, "mistakes": mistakes, **checker}
    problem = make_problem(tmp_path, PAIR | compare, {"a": ({"n": 1}, [1, 0])}, **hooks)
    other = write(tmp_path / "a.py", "def f(n): return [n, 0]")
    assert grade(other, *problem)["verdict"] == "AC"
    assert judge("fuzz", other, "--count", "9", *problem).returncode == 0
    assert "does not catch 'm'" in judge("verify", *problem).stdout
    with pytest.raises(UsageError, match="expected"):
        loaded(tmp_path, PAIR | compare, {"a": ({"n": 1}, [1, 1])}, **hooks)


def test_a_checker_gives_the_reason_sees_only_its_type_and_is_never_charged(tmp_path):
    checker = f"{SUM_CHECKER}\n    assert len(actual) < 3, 'SECRET'"
    problem = make_problem(
        tmp_path, PAIR, {"a": ({"n": 1}, None)}, solution=UPWARDS, checker=checker
    )
    answers = {"reason.py": "[2]", "type.py": "['1']", "crash.py": "[1, 0, 0]"}
    files = {name: f"def f(n): return {answer}" for name, answer in answers.items()}
    reason, wrong_type, crash = grade_all(tmp_path, files, *problem).values()
    assert (reason["verdict"], reason["message"]) == ("WA", "Case examples/a: It adds up to 2.")
    assert 'Item [0] is the string "1", but should be of type int' in wrong_type["message"]
    assert (crash["verdict"], crash["score"], "checker.py, line 3" in crash["message"]) == (
        "JE",
        None,
        True,
    )
    hidden = write(tmp_path / "h.yaml", "hidden: true\ncases: [{input: n = 1}]")
    assert "SECRET" not in grade(tmp_path / "crash.py", *problem, "--cases", hidden)["message"]


def test_hooks_get_nodes_and_may_give_them(tmp_path):
    problem = make_problem(
        tmp_path,
        function("f", "TreeNode", head="ListNode"),
        {"a": ({"head": [5, 6, 7]}, None)},
        solution="class Solution:\n    def f(self, head): return TreeNode(head.val)",
        validator="def validate(head):\n    if not head or not head.val: raise ValueError",
        checker="def check(*arguments, expected, actual):\n    if actual.val != expected.val: raise ValueError('No.')",
        shrinker="def smaller(head): yield {'head': head.next}",
    )
    result = grade(
        write(tmp_path / "a.py", "def f(head): return TreeNode(0)"), *problem, clues=True
    )
    assert result["counterexample"] == {
        "input": {"head": [7]},
        "expected": [7],
        "actual": [0],
        "message": "No.",
    }


def test_without_a_reference_what_needs_one_says_so(tmp_path):
    problem = make_problem(tmp_path, PAIR, {"a": ({"n": 1}, [0, 1])}, strategies=ANY_N)
    file = write(tmp_path / "a.py", "def f(n): return [0, 2]")
    assert grade(file, *problem)["verdict"] == "WA"
    assert "no reference" in judge("verify", *problem).stdout
    for command in (["fuzz", file], ["scale", file], ["generate"]):
        done = judge(*command, *problem)
        assert (done.returncode, "needs the reference" in done.stderr) == (2, True)
    with pytest.raises(UsageError, match="without `expected`"):
        loaded(tmp_path, PAIR, {"a": ({"n": 1}, None)})


@pytest.mark.parametrize(("kind", "status"), [("function", 0), ("essay", 2)])
def test_the_kind_may_be_stated(tmp_path, kind, status):
    done = judge("show", *make_problem(tmp_path, PAIR | {"kind": kind}, {"a": ({"n": 1}, [1])}))
    assert (done.returncode, "kind must be" in done.stderr) == (status, bool(status))


def test_a_fatal_signal_ends_a_solution_before_it_can_reply_from_the_deep_stack(tmp_path):
    problem = make_problem(tmp_path, PAIR, {"a": ({"n": 1}, [1])})
    files = {f"{n}.py": "import os\ndef f(n): os.kill(os.getpid(), 11)" for n in range(48)}
    results = grade_all(tmp_path, files, *problem, "--jobs", "8")
    assert {result["verdict"] for result in results.values()} == {"RE"}


@pytest.mark.parametrize(
    ("problem", "given", "words"),
    [
        (function("f", "Node", a="int"), {}, "NaryNode, GraphNode"),
        (function("f", "int", reader="ArrayReader"), {}, "interactive"),
        (function("f", "int", head="ListNode"), "head = [1,2], pos = 0", "pos: cycle index"),
        (
            function("f", "int", root="TreeNode", p="TreeNode"),
            "root = [1], p = 1",
            "TreeNode by value",
        ),
        (function("f", "int", root="TreeNode"), "root = [1,null,null,2]", "2 has no parent"),
        (function("f", "void", a="int[]"), {}, "needs `in_place`"),
        (function("f", "void", a="int") | {"in_place": "a"}, {}, "array or node"),
        (function("f", "int", a="int") | {"compare": "any-order"}, {}, "is a list"),
        (function("f", "int", a="int") | {"compare": "sorted"}, {}, "any-order-deep"),
        (function("f", "int", a="int"), "a = 1, a = 2", "once each"),
        ({"class": "A", "methods": {"m": {}}}, '["A", "n"] [[], []]', "'n' is not a method"),
        ({"class": "A", "methods": {"m": {}}}, '["m"] [[]]', "starts with A"),
        ({"class": "A", "methods": {"m": {}}}, '["A", "m"] [[], [1]]', r"arguments\[1\]"),
    ],
)
def test_what_cannot_be_graded_is_refused_in_words(tmp_path, problem, given, words):
    with pytest.raises(UsageError, match=f"line 1: .*{words}"):
        loaded(tmp_path, problem, {"a": (given, 0)})


@pytest.mark.parametrize(
    "text",
    [
        's = "a, n = [", n = [1,null,2]',
        'Input: n = [1, None, 2],\ns = "a, n = ["',
        '"a, n = ["\n[1,null,2]\n',
    ],
)
def test_an_input_may_be_a_statements_example(tmp_path, text):
    [case] = loaded(tmp_path, function("f", "int", s="string", n="TreeNode"), {"a": (text, 0)})
    assert case.input == {"s": "a, n = [", "n": [1, None, 2]}


@pytest.mark.parametrize(
    "options", [{}, {"indent": "\t"}, {"ensure_ascii": False, "separators": ",:"}]
)
def test_a_case_file_may_be_json(tmp_path, options):
    odd = "😀\x7f\x85\u2028\\ud83d\\ude00"
    given = {"s": odd + str(list(range(300))), "words": [odd] * 300, "nums": list(range(300))}
    make_problem(tmp_path, function("f", "int", s="string", words="string[]", nums="int[]"), {})
    write(tmp_path / "cases/other.json", "[1]")
    write(
        tmp_path / "cases/examples.json",
        json.dumps({"cases": [{"input": given, "expected": 0}]}, **options),
    )
    [case] = load_problem(tmp_path).corpus().cases
    assert (case.input, json.loads(case.input_json)) == (given, list(given.values()))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("```yaml\ncases: []\n```", "line 1: .*Markdown fence"),
        ("cases:\n- input:\n\xa0\xa0\xa0\xa0nums: [1]", "line 3: .*non-breaking"),
        (
            "cases:\n- expected: 0\n  input:\n    nums: [\n" + "1,\n" * 300 + "1.5]",
            r"line 305: nums\[300\]",
        ),
        ("cases:\n- input: {nums: [\n" + "1,\n" * 300 + "1]}\n  expected: x", "line 304: expected"),
    ],
)
def test_a_fault_in_a_case_file_keeps_its_line_and_cause(tmp_path, text, words):
    make_problem(tmp_path, function("f", "int", nums="int[]"), {})
    with pytest.raises(UsageError, match=words):
        load_problem(tmp_path).corpus([write(tmp_path / "a.yaml", text)])


def test_scale_leaves_out_the_passing_of_values(tmp_path):
    generators = "def growing(): return ((10**n, {'nums': [1] * 10**n}) for n in range(2, 6))"
    solution = "class Solution:\n    def f(self, nums): return nums[0]"
    problem = make_problem(
        tmp_path, function("f", "int", nums="int[]"), {}, solution=solution, generators=generators
    )
    text = judge("scale", tmp_path / "reference/solution.py", *problem).stdout
    assert "This file: fitted exponent 0.00" in text


@pytest.mark.parametrize(
    "folder",
    sorted(path.parent for path in ROOT.glob("examples/*/cases")),
    ids=lambda path: path.name,
)
@pytest.mark.slow
def test_each_example_problem_verifies(folder):
    done = judge("verify", "--problem", folder)
    assert done.returncode == 0, done.stdout
    assert "example submission" in done.stdout


def test_many_calls_are_checked_like_few(tmp_path):
    method = {"parameters": {"a": "float", "b": "TreeNode"}, "returns": "bool"}
    problem = {"class": "A", "methods": {"m": method, "n": {}}}
    given = {"calls": ["A", *["m", "n"] * 100], "arguments": [[], *[[1, [2, None]], []] * 100]}
    expected = [None, *[True, None] * 100]
    [case] = loaded(tmp_path, problem, {"a": (given, expected)})
    assert (repr(case.input["arguments"][-2:]), case.expected) == ("[[1.0, [2]], []]", expected)
    given["arguments"][-2] = [1]
    with pytest.raises(UsageError, match=r"arguments\[199\] must be a list of 2"):
        loaded(tmp_path, problem, {"a": (given, expected)})


def test_grading_from_python_survives_a_fork():
    program = (
        "import judge, os\n"
        "grade = lambda: judge.grade('reference/solution.py', problem='.').verdict\n"
        "print(grade(), flush=True)\n"
        "os.wait() if os.fork() else print(grade())"
    )
    done = judge(command=[sys.executable, "-c", program], cwd=ROOT / "examples/shelf")
    assert done.stdout.split() == ["AC", "AC"]


def test_a_misspelt_hook_is_refused(tmp_path):
    problem = (tmp_path, PAIR, {"a": ({"n": 1}, [0, 1])})
    with pytest.raises(UsageError, match="needs `check`"):
        loaded(*problem, checker="def chek(): 0")
    with pytest.raises(UsageError, match="needs `check`"):
        loaded(*problem, validator="from .checker import chek\ndef validate(n): pass")
    with pytest.raises(UsageError, match="needs `validate`"):
        loaded(
            *problem, checker="def check(*_): 0", validator="def bounds(n): 0\ndef validte(n): 0"
        )
    assert loaded(*problem, validator="def bounds(n): 0")


@pytest.mark.parametrize("flow", [False, None])
def test_long_arrays_as_yaml_dump_writes_them(tmp_path, flow):
    numbers = list(range(-150, 150))
    given = {
        "rows": [numbers, [], numbers[:3]],
        "root": [1, *[None, 2] * 150],
        "words": [*map(str, numbers), "x"],
        "text": "".join(f"- {number}\n" for number in numbers),
    }
    types = {"rows": "int[][]", "root": "TreeNode", "words": "string[]", "text": "string"}
    make_problem(tmp_path, function("f", "int[]", **types), {})
    text = yaml.dump({"cases": [{"input": given, "expected": numbers[:]}]}, default_flow_style=flow)
    block = "    text: |\n" + textwrap.indent(given["text"], " " * 6)
    text = re.sub(r"(?s)    text: .*?(?=    words)", block, text)
    unquoted = re.sub(r"'(-?\d+)'", r"\1", text)
    [case] = load_problem(tmp_path).corpus([write(tmp_path / "a.yaml", unquoted)]).cases
    assert (case.input, case.expected) == (given, numbers)
    assert json.loads(case.input_json) == list(given.values())
