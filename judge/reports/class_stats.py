"""What a class's results have in common."""

import bisect
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judge.results import Result, Total, Verdict

_SHOWN = 5
_MOST_MISTAKES = 12
_ANSWERED = (Verdict.WA, Verdict.RE)
# On a busy machine the same work varies twofold, so anything closer than this is a tie.
_CLEAR_RATIO, _CLEAR_MS = 2, 10


class Tally(NamedTuple):
    title: str
    members: list[int]  # the indexes of the results that it counts


class ClassSummary(NamedTuple):
    """Of one problem. The table, Markdown and HTML all show this. The largest tally is first."""

    verdicts: list[tuple[Result, int]]  # one with each label, and how many have that
    failed_cases: list[Tally]  # hidden ones count too
    mistakes: list[Tally]
    behaviours: list[Tally]  # each is titled by its mistake, if known, and one counterexample
    same_code: list[list[int]]

    @classmethod
    def of(cls, results: Sequence[Result]) -> "ClassSummary":
        counts = Counter(result.label for result in results)
        order = list(Verdict)
        ranked = sorted(results, key=lambda each: (each.is_missing, order.index(each.verdict)))
        alike = _tallies([str(number)] if number else [] for number in behaviours(results))
        return cls(
            verdicts=[(each, counts[each.label]) for each in {r.label: r for r in ranked}.values()],
            failed_cases=_tallies(map(_failed_labels, results))[:_SHOWN],
            mistakes=_mistakes(results),
            behaviours=[Tally(_described(results, members), members) for _, members in alike],
            same_code=same_code(results),
        )

    @property
    def verdicts_text(self) -> str:
        return ", ".join(
            f"{count} {each.label}".replace("Not", "not") for each, count in self.verdicts
        )


def _tallies(titles_of_each: Iterable[list[str]]) -> list[Tally]:
    members = defaultdict(list)
    for index, titles in enumerate(titles_of_each):
        for title in titles:
            members[title].append(index)
    tallies = [Tally(title, indexes) for title, indexes in members.items()]
    return sorted(tallies, key=lambda tally: len(tally.members), reverse=True)


def _mistakes(results: Sequence[Result]) -> list[Tally]:
    """Those that have a name, and each other way in which several fail alike."""

    def keys(result: Result, behaviour: int | None) -> list[str]:
        if result.verdict in (Verdict.AC, Verdict.JE) or result.is_missing:
            return []
        return [result.mistake or str(behaviour or _cause(result))]

    tallies = []
    for key, members in _tallies(map(keys, results, behaviours(results))):
        first = results[members[0]]
        if first.mistake:
            tallies.append(Tally(key, members))
        elif members[1:]:
            tallies.append(
                Tally(_described(results, members) if first.failed_cases else key, members)
            )
    return tallies[:_MOST_MISTAKES]


def _cause(result: Result) -> str:
    """Return why it failed, without the file and line that a compiler puts first."""
    return re.sub(r"^.{1,200}?:\d+: ", "", result.message.partition("\n")[0])


def _failed_labels(result: Result) -> list[str]:
    if result.verdict is Verdict.AC:
        return []
    return [case.label for case in result.cases if case.verdict not in (Verdict.AC, Verdict.SKIP)]


def _described(results: Sequence[Result], group: Sequence[int]) -> str:
    members = [results[index] for index in group]
    examples = [member.counterexample for member in members if member.counterexample]
    example = min(examples, key=lambda each: ("=" not in each.given, len(each.given)), default=None)
    message = (example.message if example else members[0].message).partition("\n")[0]
    if example:
        message = f"On {example.given}: {message}"
    mistake = members[0].mistake
    return f"{mistake[0].upper()}{mistake[1:]}. {message}" if mistake else message


def faster_than(results: Sequence[Result]) -> list[int | None]:
    """For each result, the percentage of other accepted ones in its language that are slower."""
    times = defaultdict(list)
    for result in sorted(results, key=lambda result: result.cpu_ms):
        if result.verdict is Verdict.AC:
            times[result.language].append(result.cpu_ms)

    def share(result: Result) -> int | None:
        peers = times[result.language]
        if result.verdict is not Verdict.AC or len(peers) < 2:
            return None
        slower = len(peers) - bisect.bisect(peers, result.cpu_ms * _CLEAR_RATIO + _CLEAR_MS)
        return 100 * slower // (len(peers) - 1)

    return [share(result) for result in results]


def shown_faster_than(results: Sequence[Result]) -> list[int | None]:
    """In a language where all times are ties, 0% for everyone would only mislead."""
    shares = list(zip(results, faster_than(results), strict=True))
    ranked = {result.language for result, share in shares if share}
    return [share if result.language in ranked else None for result, share in shares]


def suspect_cases(results: Sequence[Result]) -> list[tuple[str, int]]:
    """Return each case that several nearly accepted submissions fail with the same answer."""
    answers: Counter[tuple[str, int]] = Counter()
    for result in results:
        if result.verdict is Verdict.WA and result.total - result.passed <= _few_of(result.total):
            failed = [case for case in result.cases if case.verdict is not Verdict.AC]
            if all(case.verdict is Verdict.WA for case in failed):
                answers.update((case.label, case.answer) for case in failed)
    # Two who agree are telling only if they are not outvoted.
    least = 2 if sum(result.verdict is Verdict.AC for result in results) <= 2 else 3
    return [(label, count) for (label, _), count in answers.most_common(_SHOWN) if count >= least]


def _few_of(total: int) -> int:
    return max(1, total // 40) if total > 1 else 0


def behaviours(results: Sequence[Result]) -> list[int | None]:
    """Give one number to failing submissions with the same answers on the visible cases."""
    numbers: dict[object, int] = {}

    def number(result: Result) -> int | None:
        failed = result.failed_cases
        if not failed:
            return None
        answers = [(c.label, c.verdict, c.answer) for c in failed if c.verdict in _ANSWERED]
        # Which overruns are cut short depends on the clock, so only the first one counts.
        key = result.verdict, tuple(answers) or failed[0].label
        return numbers.setdefault(key, len(numbers) + 1)

    return list(map(number, results))


def distribution(results: Sequence[Result | Total]) -> list[tuple[str, int]]:
    """Count scores by tenths of their maximum. Full marks have a bar of their own."""
    scores = ((result.score, result.max_score) for result in results)
    tenths = Counter(int(10 * s / most) if most else 0 for s, most in scores if s is not None)
    return [*((f"{10 * tenth}+", tenths[tenth]) for tenth in range(10)), ("100", tenths[10])]


def same_code(results: Sequence[Result]) -> list[list[int]]:
    """Return the indexes of each set of submissions to one problem that are the same program."""
    groups = defaultdict(list)
    for index, result in enumerate(results):
        if result.fingerprint:
            groups[result.language, result.fingerprint].append(index)
    return [group for group in groups.values() if group[1:]]
