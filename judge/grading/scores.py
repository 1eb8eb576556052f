"""Decide which cases run, and add up the points."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from judge.grading.verdicts import OVER_LIMIT, Outcome
from judge.problem.case import Case
from judge.problem.corpus import Corpus, Group
from judge.results import GroupResult, Verdict

_OVERRUNS_PER_GROUP = 2


class Grade(NamedTuple):
    verdict: Verdict
    score: float
    groups: tuple[GroupResult, ...]


class Scoring:
    """A group earns the share of its cases that pass, or else all or nothing.

    A contest package has rules of its own.
    """

    skip_reason = (
        "SKIP marks a case that was not run, and it earns nothing. A group stops once two of its "
        "cases have gone over a limit."
    )

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus

    def outcomes(self, run: Callable[[Case], Outcome]) -> list[Outcome]:
        """Return one for each case, in running order."""
        outcomes = []
        overruns: Counter[str] = Counter()
        for case in self.corpus.each_case():
            is_stopped = overruns[case.group] == _OVERRUNS_PER_GROUP
            outcomes.append(Outcome(case, Verdict.SKIP) if is_stopped else run(case))
            overruns[case.group] += outcomes[-1].verdict in OVER_LIMIT
        return outcomes

    def grade(self, outcomes: Sequence[Outcome]) -> Grade:
        passed = Counter(o.case.group for o in outcomes if o.verdict is Verdict.AC)
        shares = {g.name: earned_by(g, passed[g.name]) for g in self.corpus.groups}
        verdict, earned = first_verdict(outcomes), sum(shares.values(), Fraction(0))
        score = rounded(earned, self.corpus.points, complete=verdict is Verdict.AC)
        return Grade(verdict, score, self.group_results(outcomes, shares))

    def notes(self, groups: Sequence[GroupResult]) -> tuple[str, ...]:
        """Say why cases that passed earned nothing."""
        strict = {group.name for group in self.corpus.groups if group.all_or_nothing}
        lost = [g.name for g in groups if g.name in strict and 0 < g.passed < g.total]
        if not lost:
            return ()
        return (f"These groups earn points only if every case passes: {', '.join(lost)}.",)

    def group_results(
        self, outcomes: Sequence[Outcome], earned: Mapping[str, Fraction]
    ) -> tuple[GroupResult, ...]:
        by_group = defaultdict(list)
        for outcome in outcomes:
            by_group[outcome.case.group].append(outcome)
        results = []
        for group in self.corpus.groups:
            own, share = by_group[group.name], earned[group.name]
            result = GroupResult(
                group.name,
                group.hidden,
                first_verdict(own),
                score=rounded(share, group.points, complete=share >= group.points),
                max_score=as_number(group.points),
                passed=sum(outcome.verdict is Verdict.AC for outcome in own),
                total=len(own),
                slowest_ms=max(outcome.cpu_ms for outcome in own),
                memory_kib=max(outcome.memory_kib for outcome in own),
            )
            results.append(result)
        return tuple(results)


def earned_by(group: Group, passed: int) -> Fraction:
    if group.all_or_nothing and passed < len(group.cases):
        return Fraction(0)
    return group.points * passed / len(group.cases)


def first_verdict(outcomes: Sequence[Outcome]) -> Verdict:
    return next((o.verdict for o in outcomes if o.verdict is not Verdict.AC), Verdict.AC)


def ungraded_group(group: Group, verdict: Verdict) -> GroupResult:
    score = None if verdict is Verdict.JE else 0
    return GroupResult(
        group.name,
        group.hidden,
        verdict,
        score,
        as_number(group.points),
        0,
        len(group.cases),
        0.0,
        0,
    )


def as_number(points: Fraction) -> float:
    """A share of an assignment's points may have no end of decimals."""
    if 10**6 % points.denominator:
        points = round(points, 2)
    return int(points) if points.denominator == 1 else float(points)


def rounded(earned: Fraction, most: Fraction, *, complete: bool) -> float:
    """Round down to hundredths. A failure stays below the maximum, even in a group worth 0."""
    if complete:
        return as_number(most)
    hundredths = min(math.floor(earned * 100), math.ceil(most * 100) - 1)
    return as_number(Fraction(max(hundredths, 0), 100))
