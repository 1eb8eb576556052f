"""Seeded choices that come out the same on every Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


class StableRandom:
    def __init__(self, seed: str) -> None:
        # Python promises a stable sequence for `random()` alone.
        self.fraction = random.Random(seed).random

    def between(self, least: int, most: int) -> int:
        count = most - least + 1
        drawn, bits = int(self.fraction() * 2**53), 53
        # One fraction has too few bits to reach every number of a wider range.
        while count > 1 << bits:
            drawn, bits = drawn << 53 | int(self.fraction() * 2**53), bits + 53
        return least + (drawn * count >> bits)

    def many_between(self, least: int, most: int, count: int) -> list[int]:
        size, fraction = most - least + 1, self.fraction
        if size > 1 << 40:
            return [self.between(least, most) for _ in range(count)]
        return [least + int(fraction() * size) for _ in range(count)]

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        items, fraction = list(items), self.fraction
        for at in range(1, len(items)):
            other = int(fraction() * (at + 1))
            items[at], items[other] = items[other], items[at]
        return items

    def sample(self, least: int, most: int, count: int) -> list[int]:
        """Return distinct numbers, or all that there are."""
        if most - least < 3 * count:
            return self.shuffled(range(least, most + 1))[:count]
        found: dict[int, None] = {}
        while len(found) < count:
            found |= dict.fromkeys(self.many_between(least, most, count - len(found)))
        return list(found)
