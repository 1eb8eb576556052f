"""What instrumented code calls, and the features of a run that come of it."""

import operator
from typing import Any

from judge.languages.python.guide.instrument import COMPARE, SPEND, TEST

_OPERATIONS = (operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne)
# A test is false or true. Two integers may also be equal, next to each other, or further apart.
_EQUAL, _NEAREST = 4, 7
_EVENTS_PER_SITE = 8
# A feature is an event, and a level above 0 says roughly how often it happened or how near it came.
LEVELS = 64


class TooMuchWork(BaseException):
    """Not an Exception, which a solution would be likelier to catch."""


class Counters:
    def __init__(self) -> None:
        self.left = 0
        self._events: dict[int, int] = {}
        self._nearest: dict[int, int] = {}

    def names(self) -> dict[str, Any]:
        return {SPEND: self._spend, TEST: self._test, COMPARE: self._compare}

    def start(self, most_work: int) -> None:
        self.left, self._events, self._nearest = most_work, {}, {}

    def features(self) -> list[int]:
        found = []
        for event, count in self._events.items():
            found += [event * LEVELS, event * LEVELS + min(count.bit_length(), 5)]
        for site, distance in self._nearest.items():
            event = site * _EVENTS_PER_SITE + _NEAREST
            found.append(event * LEVELS + min(distance.bit_length() + 1, LEVELS - 1))
        return found

    def gaps(self) -> list[tuple[int, int]]:
        """Return each comparison of integers with how near they came to being equal."""
        return list(self._nearest.items())

    def _spend(self, work: int) -> bool:
        self.left -= work
        if self.left < 0:
            raise TooMuchWork
        return True

    def _test(self, site: int, value: Any) -> Any:
        event = site * _EVENTS_PER_SITE + bool(value)
        self._events[event] = self._events.get(event, 0) + 1
        return value

    def _compare(self, site: int, operation: int, left: Any, right: Any) -> Any:
        result = _OPERATIONS[operation](left, right)
        if type(left) is int and type(right) is int:
            gap = left - right
            event = site * _EVENTS_PER_SITE + _EQUAL + max(-2, min(2, gap))
            self._events[event] = self._events.get(event, 0) + 1
            if abs(gap) < self._nearest.get(site, 1 << 64):
                self._nearest[site] = abs(gap)
            return result
        # A library's comparison may give an array, which has no truth value.
        return self._test(site, result) if type(result) is bool else result
