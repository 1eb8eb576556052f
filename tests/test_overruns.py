"""Cases over a limit cost a bounded time, and cost other groups nothing."""

import json
from xml.etree import ElementTree

import pytest
from harness import PROBLEMS, case_file, grade, judge, write

from judge.grading.overruns import OverrunBudget
from judge.results import Verdict

BURNER = """
import time
def act(what, target):
    end = time.process_time() + float(what)
    while time.process_time() < end: pass
    return 0
"""
ENDLESS = 99


def simulate(cases, limit=4):
    """Run (group, seconds) pairs; return each group's passes, and the time lost to overruns."""
    budget = OverrunBudget(limit, (group for group, _ in cases))
    passed, lost = {group: 0 for group, _ in cases}, 0
    for group, needed in cases:
        allowed = budget.seconds_for(group)
        verdict = Verdict.AC if needed <= allowed else Verdict.TLE if allowed else Verdict.SKIP
        budget.record(group, verdict, min(needed, allowed))
        passed[group] += verdict is Verdict.AC
        lost += allowed * (verdict is Verdict.TLE)
    return passed, lost


@pytest.mark.parametrize("groups", [2, 3, 11, 40])
def test_an_endless_loop_costs_four_limits(groups):
    cases = [(group, ENDLESS) for _ in range(20) for group in range(groups)]
    assert simulate(cases)[1] == pytest.approx(16)


@pytest.mark.parametrize(
    "times",
    [[0.01, ENDLESS, 0.01, ENDLESS, 0.01], [0.3] * 5, [0.3, 1, 3.9, 4.1, 3.9], [ENDLESS, 0.2]],
)
def test_a_group_earns_the_same_wherever_it_stands(times):
    own = [("own", seconds) for seconds in times]
    others = [(group, ENDLESS) for _ in range(3) for group in range(10)]
    alone = simulate(own)[0]["own"]
    assert alone > 0
    for place in range(len(others) + 1):
        assert simulate(others[:place] + own + others[place:])[0]["own"] == alone


def test_the_last_group_gets_the_full_limit_if_the_others_lost_little():
    assert simulate([("a", ENDLESS)] * 9 + [("b", 0.1)] * 9 + [("c", 3.9)] * 9)[0]["c"] == 9


def group(folder, name, *seconds, **settings):
    inputs = {f"c{i}": {"what": f"{s:05.2f}", "target": ""} for i, s in enumerate(seconds)}
    return ["--cases", case_file(folder / f"{name}.yaml", inputs, **settings)]


@pytest.mark.parametrize("name", ["large", "xlarge"])
def test_slow_groups_do_not_forfeit_others_whatever_their_name(tmp_path, name):
    cases = group(tmp_path, name, ENDLESS, ENDLESS, 0) + group(tmp_path, "small", 0, 0, 0, 0.02)
    cases += group(tmp_path, "private", 0, ENDLESS, 0, hidden=True)
    file = write(tmp_path / "a.py", BURNER)
    result = grade(file, "--problem", PROBLEMS / "acts", *cases, "--time-limit", "0.3")
    scores = {group["name"]: group["score"] for group in result["groups"]}
    assert scores == {name: 0, "small": 4, "private": 2}


def test_every_report_that_shows_skip_says_why(tmp_path):
    cases = [part for name in "abcd" for part in group(tmp_path, name, *[ENDLESS] * 3)]
    names = ["table", "json", "junit", "markdown", "gradescope", "feedback"]
    reports = [f"--report={name}={name}" for name in names]
    options = ["--problem", PROBLEMS / "acts", "--time-limit", "0.2", *cases, *reports]
    judge("run", write(tmp_path / "a.py", BURNER), *options, cwd=tmp_path)
    [result] = json.loads((tmp_path / "json").read_text())["submissions"]
    reason = result["skip_reason"]
    assert [case["verdict"] for case in result["cases"]] == ["TLE"] * 2 + ["SKIP"] * 10
    assert "over a limit" in reason
    for name in ("table", "markdown", "feedback/a.html"):
        assert reason in " ".join((tmp_path / name).read_text().split())
    skipped = ElementTree.parse(tmp_path / "junit").iter("skipped")
    assert {element.get("message") for element in skipped} == {reason}
    assert reason in json.loads((tmp_path / "gradescope").read_text())["tests"][-1]["output"]
