"""A group's `scoring`, and its time limit for each language."""

import pytest
from support.harness import function, grade, judge, make_problem, write

CASES = "cases: [{input: n = 1, expected: 1}, {input: n = 2, expected: 2}]"
SPINS = "import time\ndef f(n):\n    end = time.process_time() + 0.3\n    while time.process_time() < end: pass\n    return n"


def problem_with(folder, settings):
    problem = make_problem(folder, function("f", "int", n="int"), {"zero": ({"n": 0}, 0)})
    write(folder / "cases/more.yaml", f"points: 8\n{settings}\n{CASES}")
    return problem


@pytest.mark.parametrize(
    ("settings", "score"), [("", 5), ("scoring: share", 5), ("scoring: All or nothing", 1)]
)
def test_half_of_a_group_also_in_its_handout(tmp_path, settings, score):
    problem = problem_with(tmp_path / "p", settings)
    judge("handout", *problem, "-o", tmp_path / "out")
    half = write(tmp_path / "a.py", "def f(n): return n % 2")
    for folder in ("p", "out"):
        result = grade(half, "--problem", tmp_path / folder)
        is_told = any("only if every case passes: more" in note for note in result["notes"])
        assert (result["score"], result["passed"], is_told) == (score, 2, score == 1)
    assert grade(write(tmp_path / "b.py", "def f(n): return n"), *problem)["score"] == 9


@pytest.mark.parametrize(
    ("limits", "verdict"),
    [("{Python: 0.05}", "TLE"), ("{C++: 0.05}", "AC"), ("{default: 0.05, python: 4}", "AC")],
)
def test_a_limit_holds_for_its_own_language(tmp_path, limits, verdict):
    problem = problem_with(tmp_path / "p", f"time_seconds: {limits}")
    assert grade(write(tmp_path / "a.py", SPINS), *problem)["verdict"] == verdict


@pytest.mark.parametrize(
    ("settings", "words"),
    [("scoring: most", "share or all-or-nothing"), ("time_seconds: {cobol: 1}", "no language")],
)
def test_an_unknown_word_is_refused(tmp_path, settings, words):
    done = judge("show", "more", *problem_with(tmp_path, settings))
    assert (done.returncode, words in done.stderr) == (2, True)


def test_show_gives_a_group_s_limits(tmp_path):
    problem = problem_with(tmp_path, "time_seconds: {C++: 0.5, default: 6}")
    assert "cpp 0.5 s, default 6 s" in judge("show", "more", *problem).stderr


def test_a_class_table_gives_a_shared_note_once_with_every_name(tmp_path):
    problem = problem_with(tmp_path / "p", "scoring: all-or-nothing")
    bodies = {"ann": "n % 2", "bob": "n & 1", "cy": "n"}
    for name, body in bodies.items():
        write(tmp_path / f"class/{name}.py", f"class Solution:\n    def f(self, n): return {body}")
    table = judge("run", tmp_path / "class", *problem).stdout
    assert "\nann, bob:\n  These groups earn points only if" in table
    assert table.count("These groups") == 1
