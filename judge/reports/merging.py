"""Merge saved runs, for a regrade or for a class that was graded in shards."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.errors import UsageError
from judge.reports.plain_text import out_of
from judge.results import About, Result, Run, Total, added
from judge.safe_text import natural, shorten


class _Graded(NamedTuple):
    result: Result
    about: About  # as the run that graded it saw its problem


def merged(runs: Sequence[Run]) -> tuple[Run, list[str]]:
    """Later results replace earlier ones. Also return a line for each total that changed.

    A run may hold only some of the problems.
    """
    if len(runs) == 1:
        return runs[0], []
    whole = max(reversed(runs), key=lambda run: len(run.problems))
    names = [about.name for about in whole.problems]
    students: dict[object, dict[str, _Graded]] = defaultdict(dict)
    changes = []
    for run in runs:
        if not {about.name for about in run.problems} <= set(names):
            raise UsageError(f"results for {whole.name!r} and for {run.name!r} cannot be merged")
        for identity, total in _identified(run.totals):
            own = students[identity]
            before = _total(own, names) if len(own) == len(names) else None
            _add(own, total, run, whole)
            if before and out_of(before) != out_of(after := _total(own, names)):
                changes.append(f"{total.name}: {out_of(before)} to {out_of(after)}")
    problems = tuple(
        _as_all_were_graded(name, list(students.values())) for name in names if students
    )
    run = whole._replace(
        problems=problems or whole.problems,
        results=tuple(_as_one_class(_total(own, names) for own in students.values())),
        sandbox={flag: all(run.sandbox.get(flag) for run in runs) for flag in whole.sandbox},
        interrupted=any(run.interrupted for run in runs),
        shards=tuple(sorted({shard for run in runs for shard in run.shards})),
        date=runs[-1].date,
    )
    return run, changes


def _add(own: dict[str, _Graded], total: Total, run: Run, whole: Run) -> None:
    """A regrade keeps the student's adjustments, unless it brings its own."""
    adjustments = total.adjustments or next((g.result.adjustments for g in own.values()), ())
    for about, result in zip(run.problems, total.results, strict=True):
        # A problem that was graded without its assignment has its own points.
        if len(run.problems) < len(whole.problems) and not run.is_excerpt:
            place = [each.name for each in whole.problems].index(about.name)
            result = _worth(result, whole.results[place].max_score) if whole.results else result
        own[about.name] = _Graded(result, about)
    for name, graded in own.items():
        own[name] = graded._replace(result=replace(graded.result, adjustments=adjustments))


def _worth(result: Result, points: float) -> Result:
    def scaled(score: float | None, most: float) -> tuple[float | None, float]:
        factor = points / (result.max_score or 1)
        new_most = added([round(most * factor, 2)])
        if score is None or score == most:
            return None if score is None else new_most, new_most
        return added([math.floor(round(score * factor * 100, 6)) / 100]), new_most

    groups = []
    for group in result.groups:
        score, most = scaled(group.score, group.max_score)
        groups.append(replace(group, score=score, max_score=most))
    score, _ = scaled(result.score, result.max_score)
    score = points if result.score == result.max_score else score
    return replace(result, score=score, max_score=points, groups=tuple(groups))


def _total(own: dict[str, _Graded], names: Sequence[str]) -> Total:
    return Total(tuple(own[name].result for name in names))


def _as_all_were_graded(name: str, students: Sequence[dict[str, _Graded]]) -> About:
    """Raise UsageError unless every student has this problem, from the same cases."""
    by_cases = defaultdict(list)
    for own in students:
        if name not in own:
            raise UsageError(f"{next(iter(own.values())).result.name} has no result for {name}")
        # The oldest results do not say which cases graded them.
        if own[name].about.cases:
            by_cases[own[name].about.cases, own[name].result.max_score].append(own[name])
    if len(by_cases) > 1:
        fewest = shorten(", ".join(g.result.name for g in min(by_cases.values(), key=len)), 200)
        raise UsageError(
            f"{name} was graded on different cases or points for {fewest} than for the others. "
            "Regrade it for the whole class"
        )
    return next(iter(by_cases.values()), [students[-1][name]])[-1].about


def missing_shards(run: Run) -> list[str]:
    """Name the first few. If the class was split in several ways, one whole split is enough."""
    missing = []
    for count in sorted({shard.of for shard in run.shards}):
        absent = (f"{n}/{count}" for n in range(1, count + 1) if (n, count) not in run.shards)
        missing = list(itertools.islice(absent, 20))
        if not missing:
            break
    return missing


def _identified(totals: Sequence[Total]) -> Iterator[tuple[object, Total]]:
    """A student goes by name and id, and by path as well where those could be someone else's."""
    counts = Counter((total.first.student, total.first.student_id) for total in totals)
    for total in totals:
        result = total.first
        who = result.student, result.student_id
        is_clear = result.student_id or not result.has_namesake
        if result.student and is_clear and counts[who] == 1:
            yield who, total
        else:
            yield (*who, result.path), total


def _as_one_class(totals: Iterable[Total]) -> Iterator[Result]:
    """Sort the students and mark namesakes, as one run of them all would have."""
    ordered = sorted(totals, key=lambda t: (natural(_name(t)), t.first.student_id or ""))
    counts = Counter(_name(total).casefold() for total in ordered)
    for total in ordered:
        has_namesake = bool(_name(total)) and counts[_name(total).casefold()] > 1
        yield from (replace(result, has_namesake=has_namesake) for result in total.results)


def _name(total: Total) -> str:
    return total.first.student or ""
