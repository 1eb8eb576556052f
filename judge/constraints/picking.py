"""Pick one length or single value, within the bounds that earlier ones leave it."""

import functools
import math
import string
from collections.abc import Callable, Sequence
from typing import Any

from judge.constraints import shapes
from judge.constraints.bounds import Bound, Bounds
from judge.constraints.expressions import Term
from judge.constraints.rules import Values, compiled
from judge.constraints.stable_random import StableRandom
from judge.constraints.style import Stuck, Style
from judge.values.types import BOOL, CHAR, FLOAT, STRING, Type

# For what no constraint bounds.
_USUAL_RANGE, _USUAL_LENGTH = 1000, 100
_USUAL_CHOICES: dict[Type, tuple[Any, ...]] = {
    BOOL: (False, True),
    CHAR: tuple(string.ascii_lowercase),
}
_DECIMALS = 1000
_FEW = 20
TRIES = 20
# What evaluating a bound raises while one of its terms is still to be drawn.
NOT_YET_KNOWN = (NameError, TypeError, IndexError, ArithmeticError)

Place = tuple[int, ...]  # a value's indexes in its argument


class Picker:
    """A `key` says which bounds hold for a value. A `mode` is one of a style's, or "pinned"."""

    def __init__(self, bounds: Bounds, style: Style, chance: StableRandom, seed: str) -> None:
        self.style = style
        self.values: Values = {}  # those drawn so far
        self._bounds, self._chance, self._seed = bounds, chance, seed
        self._room = style.most_items
        self.few = functools.cache(self._few)
        self._drawers: dict[tuple[Term, str, int], Callable[[], Any]] = {}

    def length(self, key: Term, place: Place, rows: int) -> int:
        """`rows` arrays of this length must share the room."""
        style = self.style
        least, most = self.limits(key, place)
        if least == 0 and not any(bound.sign == ">=" for bound in self._bounds.of(key)):
            # Nothing says that it may be empty.
            least = min(1, most)
        pinned = style.pinned_at(key)
        if pinned is not None and least <= pinned <= most:
            least = most = pinned
        if least > most or least * rows > 4 * self._room:
            raise Stuck
        wanted = max(style.size, least + style.size // 3)
        most = max(least, min(most, wanted, self._room // max(rows, 1)))
        if style.lengths == "any" or (style.odd and place and self._varies_in_length(key)):
            # The longer of two, as short inputs show less.
            return max(self._chance.between(int(least), int(most)) for _ in range(2))
        if style.lengths == "short":
            return int(max(least, most - 1))
        return int(least if style.lengths == "least" else most)

    def single(self, key: Term, place: Place, mode: str) -> Any:
        if self.style.pinned_at(key) is not None:
            mode = "pinned"
        moving = self._bounds.moving(key)
        if not moving:
            known = (key, mode, self.style.width)
            if known not in self._drawers:
                self._drawers[known] = self._drawer(key, place, mode)
            return self._drawers[known]()
        draw = self._drawer(key, place, mode)
        barred = [self._evaluated(bound, place) for bound in moving if bound.sign == "!="]
        value = draw()
        for attempt in range(TRIES):
            if value not in barred:
                break
            if attempt == 3:
                draw = self._drawer(key, place, "wide")
            value = draw()
        return value

    def many(self, key: Term, place: Place, count: int, is_distinct: bool) -> list[Any]:
        """Return the items of an array, where all have the same bounds."""
        style, choices = self.style, self.choices(key)
        if is_distinct and choices:
            items = self._chance.shuffled(choices)[:count]
        elif is_distinct and self._bounds.type_of(key).leaf is not FLOAT:
            items = self._distinct_integers(key, place, count)
        elif style.values == "consecutive" and not choices and self._is_evenly_drawn(key):
            least, most = _near_zero(*self._ends(key, place, "wide", 1), count)
            items = [least + at % (most - least + 1) for at in range(count)]
        elif count > _FEW and not choices and self._is_evenly_drawn(key):
            items = self._chance.many_between(*self._ends(key, place, style.values, 1), count)
        elif count:
            draw = self._drawer(key, place, style.values)
            items = [draw()] * count if style.order == "equal" else [draw() for _ in range(count)]
        else:
            items = []
        if len(items) < count:
            raise Stuck
        pinned = style.pinned_at(key)
        if items and pinned is not None and pinned not in items:
            value = self._drawer(key, place, "pinned")()
            items[self._chance.between(0, count - 1)] = value
        return shapes.ORDERS[style.order](items) if style.order in shapes.ORDERS else items

    def column(self, key: Term, count: int) -> list[Any]:
        """Return one item for each row of a table, whatever the row's other items are."""
        # With no place, a bound that goes by those is not yet known.
        return self.many(key, (), count, is_distinct=False)

    def other_than(self, key: Term, place: Place, value: Any) -> Any:
        """Return a value next to this one, or else itself."""
        if choices := self.choices(key):
            return next((choice for choice in choices if choice != value), value)
        least, most = self.limits(key, place)
        return value + 1 if value + 1 <= most else max(least, value - 1)

    def _varies_in_length(self, key: Term) -> bool:
        """Words of one letter can differ only in that."""
        return self._bounds.scope.types[key.name].leaf is STRING

    def _is_evenly_drawn(self, key: Term) -> bool:
        is_even = self.style.values not in ("ends", "log") and self.style.order != "equal"
        return is_even and self._bounds.type_of(key).leaf is not FLOAT

    def choices(self, key: Term) -> tuple[Any, ...]:
        """Return () for a number that only has limits."""
        return self._bounds.choices(key) or _USUAL_CHOICES.get(self._bounds.type_of(key).leaf, ())

    def limits(self, key: Term, place: Place, by_neighbours: bool = True) -> tuple[float, float]:
        """Without `by_neighbours`, bounds that go by the value's place are left out."""
        least, most = self._bounds.range(key)
        is_float = self._bounds.type_of(key).leaf is FLOAT
        step = 1 / _DECIMALS if is_float else 1
        for bound in self._bounds.moving(key):
            is_left_out = bound.sign == "!=" or (bound.limit.indexes and not by_neighbours)
            limit = None if is_left_out else self._evaluated(bound, place)
            if limit is None:
                continue
            if bound.sign == ">=":
                least = max(least, limit + step * bound.margin)
            else:
                most = min(most, limit - step * bound.margin)
        if math.isinf(most):
            most = max(least, 0) + (_USUAL_LENGTH if key.is_length else _USUAL_RANGE)
        if math.isinf(least):
            least = min(most, 0) - _USUAL_RANGE
        return (least, most) if is_float else (math.ceil(least), math.floor(most))

    def _distinct_integers(self, key: Term, place: Place, count: int) -> list[int]:
        mode = self.style.values
        least, most = map(int, self.limits(key, place)) if count else (0, 0)
        if mode == "most":
            least = max(least, most - count + 1)
        elif mode == "least":
            most = min(most, least + count - 1)
        elif mode == "consecutive":
            least, most = _near_zero(least, most, count)
        elif mode in ("narrow", "one"):
            least, most = _near_zero(least, most, count + self.style.width)
        return self._chance.sample(least, most, count)

    def _drawer(self, key: Term, place: Place, mode: str) -> Callable[[], Any]:
        """Return a function that draws a value, for use on many."""
        if choices := self.choices(key):
            ends = {"least": choices[:1], "most": choices[-1:], "ends": (choices[0], choices[-1])}
            ends["one"] = choices[:1]
            chosen = self.few(choices) if mode == "narrow" else ends.get(mode, choices)
            return lambda: self._chance.pick(chosen)
        if self._bounds.type_of(key).leaf is FLOAT:
            draw = self._integer_drawer(key, place, mode, _DECIMALS)
            return lambda: draw() / _DECIMALS
        return self._integer_drawer(key, place, mode, 1)

    def _ends(self, key: Term, place: Place, mode: str, scale: int) -> tuple[int, int]:
        """Return the range that this mode draws from."""
        style = self.style
        low, high = self.limits(key, place)
        least, most = math.ceil(low * scale), math.floor(high * scale)
        if least > most:
            raise Stuck
        if mode == "pinned" and style.pinned:
            least = most = max(least, min(most, round(style.pinned[1] * scale)))
        elif mode == "narrow":
            width = style.width if key.indexes else max(2 * style.width, style.size)
            least, most = _near_zero(least, most, width * scale)
        elif mode == "least":
            most = least
        elif mode == "most":
            least = most
        elif mode == "middle":
            least = most = (least + most) // 2
        elif mode == "one":
            least = most = max(least, min(most, scale))
        elif mode == "prime":
            least = most = max(least, _last_prime(most))
        return least, most

    def _integer_drawer(self, key: Term, place: Place, mode: str, scale: int) -> Callable[[], int]:
        chance = self._chance
        least, most = self._ends(key, place, mode, scale)

        def at_an_end() -> int:
            # One in four is the neighbour of an end.
            step = min(chance.between(0, 3) // 3, most - least)
            return chance.pick((least + step, most - step))

        def of_any_magnitude() -> int:
            bits = chance.between(1, (most - least).bit_length() + 1)
            return chance.between(*_near_zero(least, most, 1 << bits))

        if mode == "ends":
            return at_an_end
        if mode == "log":
            return of_any_magnitude
        return lambda: chance.between(least, most)

    def _few(self, choices: tuple[Any, ...]) -> Sequence[Any]:
        """The same few for every argument, so that they have something in common."""
        chance = StableRandom(self._seed)
        few = chance.shuffled(choices) if chance.between(0, 1) else list(choices)
        marks = chance.shuffled(c for c in choices if type(c) is str and not c.isalnum())
        if len(choices) > 4:
            few = few[: max(2, self.style.width)] + marks[:3]
        # One of them is more common than the others.
        return few + [chance.pick(few)] * chance.pick((0, 0, 1, 3))

    def _evaluated(self, bound: Bound, place: Place) -> Any:
        """Return the bound's limit for the value at `place`, or None if it is not yet known."""
        values = self.values
        values.update(zip(bound.term.indexes, place, strict=False))
        try:
            return compiled(bound.code)(values)
        except NOT_YET_KNOWN:
            return None
        finally:
            for index in bound.term.indexes:
                values.pop(index, None)


def _near_zero(least: int, most: int, width: int) -> tuple[int, int]:
    """Return the ends of up to `width` neighbouring values, as near to 0 as may be."""
    start = max(least, min(-(width // 3), most - width + 1))
    return start, min(most, start + width - 1)


@functools.cache
def _last_prime(most: int) -> int:
    """A prime leaves no shortcut to a search for divisors. A rare composite may pass for one."""
    candidates = range(most, max(most - 2000, 7), -1)
    return next((n for n in candidates if all(pow(b, n - 1, n) == 1 for b in (2, 3, 5, 7))), most)
