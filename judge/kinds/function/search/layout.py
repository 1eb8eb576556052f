"""Put the cases in groups, and give each its points and time limits."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from judge.authoring.author import NewGroup
from judge.kinds.function.search.answers import Found
from judge.kinds.function.search.oracle import WORK_PER_SECOND
from judge.problem.case import OTHER_LANGUAGES, Case
from judge.problem.limits import Limits

# With the examples' 10, each makes 100.
_POINTS = {"edges": 20, "small": 30, "tricky": 15, "large": 25}
_STRICT_POINTS = {"edges": 10, "small": 45, "tricky": 15, "large": 20}
EXAMPLE_POINTS = 10
MOST_FOR_A_CONSTANT = 20  # in percent
_PARTS, _CASES_PER_PART = 5, 6
# The least limit in each language, and how many times the reference's time in Python it has.
_ROOM = {
    "cpp": (0.5, 1),
    "go": (0.5, 1),
    "java": (1, 2),
    "csharp": (1, 2),
    "javascript": (1.5, 3),
    "typescript": (1.5, 3),
}
PYTHON_ROOM = 5
_STEPS = (0.5, 1, 1.5, 2, 3, 4, 6, 8, 10)
_WORK_PER_BYTE = 3  # for reading the input
# A group is tiny if the largest input is this many times its own, and the reference is this quick.
_TINY_RATIO, _TINY_WORK, _TINY_SECONDS = 20, WORK_PER_SECOND // 20, 1


def time_limits(every: Iterable[Found], usual: float) -> dict[str, float]:
    """Return those that differ from the problem's `usual` one."""
    works = (found.work + _WORK_PER_BYTE * found.case.size for found in every)
    seconds = max(works, default=0) / WORK_PER_SECOND
    limits = {}
    # An author's own limit is never raised.
    if PYTHON_ROOM * seconds > usual == Limits().time_seconds:
        usual = limits[OTHER_LANGUAGES] = _rounded_up(PYTHON_ROOM * seconds)
    for language, (least, times) in _ROOM.items():
        if (own := _rounded_up(max(least, times * seconds))) < usual:
            limits[language] = own
    return limits


def _rounded_up(seconds: float) -> float:
    return next((step for step in _STEPS if step >= seconds), _STEPS[-1])


def laid_out(
    chosen: dict[str, list[Found]], examples: Sequence[Case], limits: dict[str, float], usual: float
) -> list[NewGroup]:
    """Every group that a corpus could have is there, so that an empty one replaces an old file."""
    cases = {name: [found.case for found in own] for name, own in chosen.items()}
    parts: dict[str, list[Case]] = {f"small-{number + 1}": [] for number in range(_PARTS)}
    is_strict = _earned_by_a_constant(cases, examples) > MOST_FOR_A_CONSTANT
    weights = dict(_STRICT_POINTS if is_strict else _POINTS)
    if is_strict:
        _deal(cases, parts)
        used = [name for name, own in parts.items() if own]
        weights |= dict.fromkeys(used, weights["small"] // (len(used) or 1))
    points = _shared_out({name: weights[name] for name, own in (cases | parts).items() if own})
    largest = max((case.size for case in cases["large"]), default=0)
    light = [found for name, own in chosen.items() if name != "large" for found in own]
    is_tiny = all(f.case.size * _TINY_RATIO <= largest and f.work < _TINY_WORK for f in light)
    groups = []
    for name, own in (cases | parts).items():
        numbered = [replace(case, name=case.name or str(n)) for n, case in enumerate(own, 1)]
        group = NewGroup(name, points.get(name), numbered, all_or_nothing=is_strict)
        group.time_seconds = limits
        if name != "large" and is_tiny and usual > _TINY_SECONDS:
            # An endless loop then costs less. A solution that passes the large cases is far below.
            group.time_seconds = {OTHER_LANGUAGES: _TINY_SECONDS}
        groups.append(group)
    return groups


def _shared_out(weights: dict[str, int]) -> dict[str, int]:
    """A problem with few legal inputs has few groups, and still 100 points."""
    total = 100 - EXAMPLE_POINTS
    points = {name: total * weight // sum(weights.values()) for name, weight in weights.items()}
    for name in list(points)[: total - sum(points.values())]:
        points[name] += 1
    return points


def each_answer_in_turn(cases: Iterable[Case]) -> list[Case]:
    by_answer = defaultdict(list)
    for case in cases:
        by_answer[case.expected_json].append(case)
    return list(filter(None, itertools.chain(*itertools.zip_longest(*by_answer.values()))))


def _earned_by_a_constant(cases: dict[str, list[Case]], examples: Sequence[Case]) -> float:
    """Return the most, in percent, if each group earned the share of its cases."""
    groups = [(_POINTS[name], own) for name, own in cases.items()] + [
        (EXAMPLE_POINTS, list(examples))
    ]
    earned: dict[bytes, float] = defaultdict(float)
    for points, own in groups:
        for case in own:
            earned[case.expected_json] += points / len(own)
    # Where every answer is the same, no way of scoring can help.
    return 100 * max(earned.values()) / sum(earned.values()) if len(earned) > 1 else 0


def _deal(cases: dict[str, list[Case]], parts: dict[str, list[Case]]) -> None:
    """Make short groups of ordinary cases, so that a rare fault loses few. None has one answer."""
    waiting = each_answer_in_turn(cases["small"])
    for own in parts.values():
        if len({case.expected_json for case in waiting[:_CASES_PER_PART]}) > 1:
            own += waiting[:_CASES_PER_PART]
            del waiting[:_CASES_PER_PART]
    if any(parts.values()):
        cases["small"], cases["tricky"] = [], cases["tricky"] + waiting
    every = [*cases.values(), *parts.values()]
    for own in every:
        if len({case.expected_json for case in own}) == 1:
            own += _spare_case(every, own[0].expected_json)


def _spare_case(groups: list[list[Case]], unlike: bytes) -> list[Case]:
    """Take a small case with another answer out of a group that can do without it, or copy one."""
    others = [(own, c) for own in groups for c in own if c.expected_json != unlike]
    for own, case in sorted(others, key=lambda pair: pair[1].size):
        if Counter(each.expected_json for each in own)[case.expected_json] > 1:
            own.remove(case)
            return [replace(case, name="other-answer")]
    return [replace(case, name="other-answer") for _, case in others[:1]]
