"""Bound the time lost to cases that go over a limit, without one group paying for another."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from judge.results import Verdict

OVER_LIMIT = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
SKIP_REASON = (
    "SKIP marks a case that was not run to its end, and it earns nothing. A group stops once two "
    "of its cases have gone over a limit. After the first two such cases, the other groups still "
    "run, with a shorter time limit."
)
_OVERRUNS_PER_GROUP = 2
_OVERRUNS_AT_FULL_LIMIT = 2
_TIME_LIMITS_TO_LOSE = 4
# Enough for a runtime that has just restarted to warm up.
_LEAST_SECONDS = 0.1
# A group whose cases pass slowly is not looping, so its next case may take this much longer.
_GROWTH = 4


class OverrunBudget:
    """Gives each case its time limit. `groups` has the group of every case that is to run."""

    def __init__(self, time_limit: float, groups: Iterable[str]) -> None:
        self._time_limit = time_limit
        self._spare_seconds = _TIME_LIMITS_TO_LOSE * time_limit
        self._cases_left = Counter(groups)
        self._overruns: Counter[str] = Counter()
        self._slowest_pass: dict[str, float] = defaultdict(float)

    def seconds_for(self, group: str) -> float:
        """Return the time limit for the next case of `group`, or 0 if the group has stopped."""
        if self._overruns[group] >= _OVERRUNS_PER_GROUP:
            return 0
        shorter = max(self._share(), _GROWTH * self._slowest_pass[group], _LEAST_SECONDS)
        return min(self._time_limit, shorter)

    def record(self, group: str, verdict: Verdict, seconds: float) -> None:
        if verdict in OVER_LIMIT:
            # Time granted beyond the share is not taken from other groups.
            self._spare_seconds -= min(seconds, self._share())
            self._overruns[group] += 1
        elif verdict is Verdict.AC:
            self._slowest_pass[group] = max(self._slowest_pass[group], seconds)
        self._cases_left[group] -= 1

    def _share(self) -> float:
        if self._overruns.total() < _OVERRUNS_AT_FULL_LIMIT:
            return self._time_limit
        possible_overruns = sum(
            min(left, _OVERRUNS_PER_GROUP - self._overruns[group])
            for group, left in self._cases_left.items()
        )
        return self._spare_seconds / possible_overruns
