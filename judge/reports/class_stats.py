"""What a class's results have in common."""

import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence

from judge.results import Result, Verdict

_SHOWN = 5
# On a busy machine the same work varies twofold, so anything closer than this is a tie.
_CLEAR_RATIO, _CLEAR_MS = 2, 10


def verdict_counts(results: Sequence[Result]) -> list[tuple[Verdict, int]]:
    counts = Counter(result.verdict for result in results)
    return [(verdict, counts[verdict]) for verdict in Verdict if counts[verdict]]


def tally(results: Sequence[Result]) -> str:
    return ", ".join(f"{count} {verdict}" for verdict, count in verdict_counts(results))


def most_failed_cases(results: Sequence[Result]) -> list[tuple[str, int]]:
    cases = (case for result in results if result.verdict != Verdict.AC for case in result.cases)
    failed = (case.label for case in cases if case.verdict not in (Verdict.AC, Verdict.SKIP))
    return Counter(failed).most_common(_SHOWN)


def common_mistakes(results: Sequence[Result]) -> list[tuple[str, int]]:
    return Counter(result.mistake for result in results if result.mistake).most_common()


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
