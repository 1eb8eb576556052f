"""Run a corpus through a runner, and add up the points."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from judge.grading.overruns import OverrunBudget
from judge.grading.runner import Runner
from judge.grading.verdicts import Outcome
from judge.problem.corpus import Case, Corpus, Group
from judge.results import GroupResult, Verdict

SKIPPED = Outcome(Verdict.SKIP)


@dataclass(frozen=True, slots=True)
class Attempt:
    case: Case
    outcome: Outcome


def run_cases(runner: Runner, cases: Sequence[Case]) -> list[Attempt]:
    """Only the first case with each verdict keeps its details, which bounds the memory held."""
    attempts = []
    seen = set()
    time_limit = runner.limits.time_seconds
    budget = OverrunBudget(time_limit, (case.group for case in cases))
    for case in cases:
        seconds = budget.seconds_for(case.group)
        outcome = runner.ask(case.question, seconds) if seconds else SKIPPED
        timed_out = outcome.verdict is Verdict.TLE
        budget.record(case.group, outcome.verdict, seconds if timed_out else outcome.cpu_ms / 1000)
        if timed_out and seconds < time_limit:
            # It might have finished within the real limit.
            outcome = SKIPPED
        if outcome.verdict in seen and (outcome.printed or outcome.verdict is not Verdict.AC):
            outcome = replace(outcome, printed=b"", value=None, message="")
        seen.add(outcome.verdict)
        attempts.append(Attempt(case, outcome))
    return attempts


def first_verdict(outcomes: Sequence[Outcome]) -> Verdict:
    return next((o.verdict for o in outcomes if o.verdict is not Verdict.AC), Verdict.AC)


def score_groups(
    corpus: Corpus, attempts: Sequence[Attempt]
) -> tuple[tuple[GroupResult, ...], float]:
    """Return each group's result, and the total score."""
    by_group = defaultdict(list)
    for attempt in attempts:
        by_group[attempt.case.group].append(attempt.outcome)
    results, earned = [], Fraction(0)
    for group in corpus.groups:
        outcomes = by_group[group.name]
        passed = sum(outcome.verdict is Verdict.AC for outcome in outcomes)
        share = group.points * passed / len(group.cases)
        earned += share
        result = replace(
            ungraded_group(group, first_verdict(outcomes)),
            score=_rounded(share, group.points, complete=passed == len(outcomes)),
            passed=passed,
            slowest_ms=max(outcome.cpu_ms for outcome in outcomes),
            memory_kib=max(outcome.memory_kib for outcome in outcomes),
        )
        results.append(result)
    complete = all(result.verdict is Verdict.AC for result in results)
    return tuple(results), _rounded(earned, corpus.points, complete=complete)


def ungraded_group(group: Group, verdict: Verdict) -> GroupResult:
    score = None if verdict is Verdict.JE else 0
    return GroupResult(
        group.name, group.hidden, verdict, score, as_number(group.points), 0, len(group.cases), 0, 0
    )


def as_number(points: Fraction) -> float:
    return int(points) if points.denominator == 1 else float(points)


def _rounded(earned: Fraction, most: Fraction, *, complete: bool) -> float:
    """Round down to hundredths. A failure stays below the maximum, even in a group worth 0."""
    if complete:
        return as_number(most)
    hundredths = min(math.floor(earned * 100), math.ceil(most * 100) - 1)
    return as_number(Fraction(max(hundredths, 0), 100))
