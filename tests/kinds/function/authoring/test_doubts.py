"""`judge new` asks, or refuses, wherever a guess could make a grade wrong."""

import os
import pty
import subprocess

import pytest
from support.harness import JUDGE, grade, judge, write

from judge.errors import UsageError
from judge.kinds.function.authoring.draft import Draft, Topic
from judge.kinds.function.authoring.questions import Interview
from judge.kinds.function.authoring.statement import read_statement
from judge.kinds.function.authoring.trials import try_out

BOUNDS = "1 <= xs.length <= 20\n0 <= xs[i] <= 50"
TOTAL = "def f(xs: list[int]) -> int:\n    return sum(xs)\n"
REPEATS = (
    "def f(xs: list[int]) -> list[int]:\n    return sorted({x for x in xs if xs.count(x) > 1})\n"
)
MEAN = "def f(xs: list[int]) -> float:\n    return sum(xs) / len(xs)\n"
COMPACT = "def f(xs: list[int]) -> int:\n    kept = [x for x in xs if x]\n    xs[: len(kept)] = kept\n    return len(kept)\n"


def statement(prose, example="[4,1,4,0,7]", output="16", bounds=BOUNDS, explanation=""):
    return f"{prose}\n\nExample 1:\nInput: xs = {example}\nOutput: {output}\n{explanation}\n\nConstraints:\n{bounds}\n"


def drafted(folder, text, solution=TOTAL):
    draft = Draft.of("p", read_statement(text), solution, "s.py")
    try_out(draft, draft.save(folder))
    return draft


def topics(draft):
    return [doubt.topic for doubt in draft.doubts]


def test_a_plain_statement_raises_no_doubt(tmp_path):
    assert (
        drafted(tmp_path, statement("Given an array of integers xs, return its sum.")).doubts == []
    )


@pytest.mark.parametrize(
    "prose",
    [
        "You are given an array xs of zigzagging heights. Return its sum.",
        "Return the sum of the wobbly array xs.",
        "Return the sum of xs, which is a shuffled deck.",
        "Return the sum of the votes. No two towns vote alike.",
        "Return the sum. The total is never odd.",
        "xs[i] is the boss of worker i. Return the sum.",
    ],
)
def test_a_description_in_unknown_words_is_a_doubt(tmp_path, prose):
    assert topics(drafted(tmp_path, statement(prose))) == [Topic.RULE]


@pytest.mark.parametrize(
    ("example", "words"),
    [("[1,2,2,5,9,9]", "is sorted"), ("[5,7,9,1,2,3]", "rotated"), ("[3,8,3,3,1,3]", "more than half"), ("[2,5,1,4,3]", "permutation")],
)  # fmt: skip
def test_what_every_example_has_and_drawn_inputs_lack_is_a_doubt(tmp_path, example, words):
    text = statement("Return the sum of xs.", example, sum(eval(example)))
    assert [words in doubt.text for doubt in drafted(tmp_path, text).doubts] == [True]


@pytest.mark.parametrize(
    ("prose", "explanation", "doubts", "order"),
    [
        ("Return the repeats in xs.", "", [Topic.ORDER], "exact"),
        ("Return the repeats in xs in ascending order.", "", [], "exact"),
        ("Return the repeats in xs.", "Explanation: 4.\nThe order of the output doesn't matter.", [], "any-order"),
        ("Return the repeats in xs, sorted.", "Explanation: [4,4] would also be accepted.", [Topic.ANSWERS], "exact"),
    ],
)  # fmt: skip
def test_the_order_of_a_list_must_be_stated(tmp_path, prose, explanation, doubts, order):
    draft = drafted(tmp_path, statement(prose, output="[4]", explanation=explanation), REPEATS)
    assert (topics(draft), draft.comparison.order) == (doubts, order)


@pytest.mark.parametrize(
    ("line", "read", "doubts"),
    [
        ("0 <= xs[i] <= 105", "0 <= xs[i] <= 105", [Topic.POWER]),
        ("-105 <= xs[i] <= 105", "-10^5 <= xs[i] <= 10^5", []),
        ("0 <= xs[i] <= 2 * 105", "0 <= xs[i] <= 2 * 10^5", []),
    ],
)
def test_a_power_needs_its_line_to_bear_it_out(tmp_path, line, read, doubts):
    text = statement("Return the sum of xs.", bounds=f"1 <= xs.length <= 104\n{line}")
    draft = drafted(tmp_path, text)
    assert (draft.constraints, topics(draft)) == (["1 <= xs.length <= 10^4", read], doubts)
    assert read in draft.statement.text


@pytest.mark.parametrize("spelt", ["10^-2", "10-2", "1e-2", "0.01"])
def test_a_stated_tolerance_is_honoured(tmp_path, spelt):
    prose = f"Return the mean of xs. Answers within {spelt} of the actual answer are accepted."
    draft = drafted(tmp_path, statement(prose, output="3.2"), MEAN)
    assert (draft.doubts, draft.save(tmp_path).comparison.tolerance) == ([], 0.01)


def test_a_tolerance_holds_in_grading(tmp_path):
    text = statement("Return the mean of xs. Answers within 0.01 are accepted.", "[1,0,0]", "0.333")
    drafted(tmp_path / "p", text, MEAN).save(tmp_path / "p")
    for digits, verdict in ((2, "AC"), (1, "WA")):
        file = write(tmp_path / "a.py", f"def f(xs): return round(sum(xs) / len(xs), {digits})")
        assert grade(file, "--problem", tmp_path / "p")["verdict"] == verdict


def test_a_count_of_what_was_changed_in_place_is_graded_with_those_items(tmp_path):
    text = statement("Remove each 0 from xs in-place, and return the count left.", output="4")
    draft = drafted(tmp_path / "p", text, COMPACT)
    draft.save(tmp_path / "p")
    assert topics(draft) == [Topic.IN_PLACE]
    solutions = {
        "AC": "def f(xs):\n    xs[:] = [x for x in xs if x]\n    return len(xs)",
        "WA": "def f(xs): return sum(map(bool, xs))",
    }
    for verdict, solution in solutions.items():
        assert (
            grade(write(tmp_path / "a.py", solution), "--problem", tmp_path / "p")["verdict"]
            == verdict
        )


@pytest.mark.parametrize(
    ("solution", "words"),
    [
        ("def f(xs: list[int]) -> None:\n    print(xs)", "prints is not compared"),
        ("def f(xs: list[int]) -> None:\n    sorted(xs)", "any body would pass"),
        ("def f(xs: list[int], start=None) -> int:\n    return 0", "`start` of f"),
        (TOTAL + "def g(xs, k): return 1", "g is never called"),
        ("class Bag:\n def add(self, n: int) -> int: return n\n def __len__(self): return 0", "__len__"),
    ],
)  # fmt: skip
def test_what_the_interface_would_drop_is_refused(tmp_path, solution, words):
    with pytest.raises(UsageError, match=words):
        drafted(tmp_path, f"Constraints:\n{BOUNDS}", solution)


@pytest.mark.parametrize(
    ("text", "solution", "replies", "setting"),
    [
        (statement("Return the sum of xs.", "[1,2,2,5,9]", "19"), TOTAL, ["xs is wobbly", "xs[i] > 5", "xs is sorted"], "  - xs is sorted"),
        (statement("Return the sum.", bounds=BOUNDS.replace("50", "105")), TOTAL, ["maybe", "y"], "xs[i] <= 10^5"),
        (statement("Return the repeats in xs.", output="[4]"), REPEATS, ["yes"], "compare: any-order "),
        (statement("Modify the input, and return the count.", output="4"), COMPACT, ["yes"], "in_place: xs"),
        (statement("Return the mean. The answer may have a slight error.", output="3.2"), MEAN, ["a", "0.1"], "tolerance: 0.1"),
    ],
)  # fmt: skip
def test_an_answer_settles_its_doubt(tmp_path, text, solution, replies, setting):
    draft, waiting = drafted(tmp_path, text, solution), iter(replies)
    assert not Interview(draft, draft.save(tmp_path), lambda _: "").settle_all()
    assert Interview(draft, draft.save(tmp_path), lambda _: next(waiting)).settle_all()
    assert (draft.save(tmp_path).settings.unsettled, list(waiting)) == ((), [])
    assert setting in (tmp_path / "reference/problem.yaml").read_text()


@pytest.mark.slow
def test_the_questions_are_asked_on_a_terminal_only(tmp_path):
    write(tmp_path / "s.py", REPEATS)
    write(tmp_path / "s.txt", statement("Return the repeats in xs.", output="[4]"))
    options = ["--solution", "s.py", "--statement", "s.txt"]
    assert judge("new", "piped", *options, cwd=tmp_path, input="yes\n").returncode == 1
    ours, theirs = pty.openpty()
    os.write(ours, b"yes\n")
    command = [*JUDGE, "new", "p", *options]
    status = subprocess.call(command, cwd=tmp_path, stdin=theirs, stdout=theirs, timeout=300)
    assert (status, b"Is any order of its items right?" in os.read(ours, 4096)) == (0, True)
    os.close(ours)
    os.close(theirs)
    backwards = write(tmp_path / "a.py", REPEATS.replace("})", "})[::-1]"))
    result = grade(backwards, "--problem", tmp_path / "p")
    assert (result["verdict"], result["total"] > 100) == ("AC", True)


@pytest.mark.parametrize(("task", "doubts"), [("Search", [Topic.RULE]), ("Walk", [])])
def test_a_full_statement_is_doubted_only_where_its_task_suggests_the_pattern(
    tmp_path, task, doubts
):
    prose = f"{task} xs from left to right, adding up what you pass. " + "It is a long way. " * 8
    assert topics(drafted(tmp_path, statement(prose, "[1,2,2,5,9,9]", "28"))) == doubts
