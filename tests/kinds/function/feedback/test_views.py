"""Feedback fits the value."""

import json

import pytest
from support.harness import ROOT, function, grade, judge, make_problem, report, write

from judge.grading.verdicts import Outcome
from judge.kinds.registry import explainer_of, load_problem
from judge.languages.registry import FUNCTION_LANGUAGES
from judge.reports.text_panels import draw
from judge.results import Verdict

LONG = list(range(1000))
CHAIN = [0, *(item for n in range(1, 5000) for item in (None, n))]


def feedback(folder, returns, expected, actual, language="python", **more):
    make_problem(folder, function("f", returns) | more, {"a": ({}, expected)})
    problem = load_problem(folder)
    [case] = problem.corpus().cases
    right, value, reason = problem.comparison.judge(case, actual)
    assert not right
    failure = Outcome(case, Verdict.WA, message=reason, answered=True, value=value)
    example = explainer_of(problem).counterexample(failure, FUNCTION_LANGUAGES[language])
    lines = draw(example.panels)
    assert max(map(len, lines)) <= 80
    return "\n".join([example.message, *lines])


@pytest.mark.parametrize(
    ("returns", "expected", "actual", "words"),
    [
        ("int[]", LONG, [*LONG[:400], -1, *LONG[401:]], ["Item [400] is -1", "[..., 396, 397, 398, 399, *400*, 401", "399, *-1*, 401", "396 to 404 of 1,000"]),
        ("int[]", LONG, LONG[:-1], ["1 item missing", "998, *999*]", "997, 998]"]),
        ("int[][]", [[1], LONG], [[1], [*LONG[:-1], 0]], ["Item [1][999]", "actual[1] = [..., 995"]),
        ("int[][]", [[], [1], [1, 2]], [[1], [], [1, 2]], ["Item [0] has 1 item, but should have 0"]),
        ("int[][]", [[1, 2], [3, 4]], [[1, 2], [3, 5]], ["Row 1, column 1 is 5", "1  3 *4*"]),
        ("string", "a" * 400 + "bc", "a" * 400 + "xc", ['"xc" at character 400', 'aaa*b*c"']),
        ("bool[]", [True], [None], ["Item [0] is None, but should be the boolean True", "actual = [None]"]),
        ("ListNode", [1, 2, 3], [1, 3], ["node 1 (the head is node 0) is 3", "1 -> *2* -> 3 -> None"]),
        ("ListNode", LONG, LONG[:500], ["is missing: it should be 500", "... -> 496", "499 -> *None*"]),
        ("ListNode", [1], ["1"], ['Item [0] is the string "1", but should be of type int']),
        ("ListNode[]", [[1], [2]], [[1], [2, 3]], ["item [1]", "should not exist", "actual[1] = 2 -> *3*"]),
        ("TreeNode", [1, 2], [], ["the node at root is missing", "actual = None (an empty tree)"]),
        ("TreeNode", CHAIN, [*CHAIN[:-1], 0], ["(depth 4,999) is 0", "*4999*", "4997", "5,000 nodes"]),
        ("TreeNode", LONG, [*LONG[:-1], 0], ["should be 999", "*999*", "Shown in part"]),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)  # fmt: skip
def test_each_kind_of_value(tmp_path, returns, expected, actual, words):
    text = feedback(tmp_path, returns, expected, actual)
    assert [word for word in words if word not in text] == [], text


def test_a_tree_is_drawn(tmp_path):
    assert feedback(tmp_path, "TreeNode", [4, 2, 7, 1], [4, 2, 7, None, 1]).split("\n")[:7] == [
        "In the returned value, the node at root.left.left is missing: it should be 1.",
        "expected    actual",
        "     _4_         ___4_",
        "    /   \\       /     \\",
        "  __2   7     __2_    7",
        " /           /    \\",
        "*1*         * *   1",
    ]


def test_any_order_shows_what_is_missing_and_extra(tmp_path):
    text = feedback(
        tmp_path,
        "int[][]",
        [[1, 2], [3, 4], [3, 4]],
        [[4, 3], [2, 1], [5, 6]],
        compare="any-order-deep",
    )
    assert "1 item is missing and 1 item is extra" in text
    assert text.endswith("missing = [[3, 4]]\nextra = [[5, 6]]")


@pytest.mark.parametrize(
    ("language", "null"), [("go", "nil"), ("cpp", "nullptr"), ("java", "null")]
)
def test_the_students_own_notation(tmp_path, language, null):
    assert f"-> {null}" in feedback(tmp_path, "ListNode", [1], [2], language)


def test_a_crash_names_its_call_and_a_wrong_call_before_it_comes_first(tmp_path):
    given = {"calls": ["A", *["f"] * 40], "arguments": [[], *([n] for n in range(1, 41))]}
    settings = {"class": "A", "methods": {"f": {"parameters": {"n": "int"}, "returns": "int"}}}
    problem = make_problem(tmp_path, settings, {"a": (given, [None, *range(1, 41)])})
    crashes = "class A:\n    def f(self, n): return n if n < 30 else [][n]"
    text = judge("run", write(tmp_path / "a.py", crashes), *problem).stdout
    assert "Call 30, f(30), failed. IndexError" in text
    assert ("29  f(29) -> 29" in text, "18 more calls" in text, "f(31)" in text) == (
        True,
        True,
        False,
    )
    wrong_first = write(tmp_path / "b.py", crashes.replace("n if", "min(n, 4) if"))
    assert "Call 5, f(5), is the first wrong one" in grade(wrong_first, *problem)["message"]


def test_html_draws_trees_and_marks_the_difference():
    problem = ROOT / "examples/mirror-tree"
    wrong = problem / "submissions/wrong_answer/only_the_root.py"
    page = judge("run", wrong, "--problem", problem, "--format", "html").stdout
    assert ("<figcaption>expected</figcaption><pre>" in page, "<mark> " in page) == (
        True,
        True,
    )


def test_large_wrong_answers_of_a_class_reach_the_report_whole(tmp_path):
    nums = list(range(20_000))
    problem = make_problem(
        tmp_path, function("f", "int[]", nums="int[]"), {"a": ({"nums": nums}, nums)}
    )
    files = [write(tmp_path / f"{n}.py", f"def f(nums): return nums[{n}:]") for n in (1, 2)]
    examples = [result["counterexample"] for result in report(*files, *problem)["submissions"]]
    assert json.dumps([(e["input"], e["expected"], e["actual"]) for e in examples]) == json.dumps(
        [({"nums": nums}, nums, nums[n:]) for n in (1, 2)]
    )
