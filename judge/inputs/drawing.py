"""Draw one input in a given style, each value within the bounds that earlier ones leave it.

What cannot be met in that way is left to chance: the caller checks the input, and draws again.
"""

import contextlib
import functools
import math
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from judge.inputs import shapes
from judge.inputs.bounds import Bound, Bounds
from judge.inputs.stable_random import StableRandom
from judge.problem.constraints import with_arguments
from judge.problem.expressions import Term
from judge.problem.rules import (
    Distinct,
    Graph,
    Holds,
    NoLeadingZero,
    SearchTree,
    Sorted,
    Values,
    Words,
    compiled,
)

# For what no constraint bounds.
_USUAL_RANGE, _USUAL_LENGTH = 1000, 100
_TRIES = 20
# What evaluating a bound raises while one of its terms is still to be drawn.
_UNKNOWN = (NameError, TypeError, IndexError, ArithmeticError)
_DECIMALS = 1000


class Stuck(Exception):
    """The values drawn so far leave no legal one for the next."""


@dataclass(frozen=True)
class Style:
    """`values` and `scalars` are each narrow, wide, log, least, most, middle or ends."""

    size: int  # the longest that anything may be, if the constraints allow
    lengths: str = "any"  # or least, or most
    values: str = "narrow"  # the items of arrays
    scalars: str = "narrow"
    width: int = 5  # how many values a narrow choice has
    order: str = ""  # or sorted, reversed, equal
    shape: str = ""  # of a tree or a graph: left, right or full
    pinned: tuple[Term, float] | None = None
    most_items: int = 500_000


class Drawing:
    """Draws the arguments of one call into `values`."""

    def __init__(self, bounds: Bounds, style: Style, chance: StableRandom, seed: str) -> None:
        self._bounds, self._style, self._chance, self._seed = bounds, style, chance, seed
        self._values: Values = {}
        self._room = style.most_items
        self._letters = functools.cache(self._few)
        self._drawers: dict[tuple[Term, str, int], Callable[[], Any]] = {}
        self._order = _order_of_drawing(bounds)

    def arguments(self, values: Values) -> list[Any]:
        method, self._values = self._bounds.method, values
        for name in method.parameters:
            values.pop(f"_{name}", None)
        for term, is_size in self._order:
            self._draw_first(term, is_size)
        arguments = []
        for name, kind in method.parameters.items():
            if self._bounds.type_of(Term(name)).depth or f"_{name}" not in values:
                self._draw_into(values, f"_{name}", name, ())
            arguments.append(self._finished(name, values[f"_{name}"], kind.depth))
        with_arguments(values, method, arguments)
        return arguments

    def _draw_first(self, term: Term, is_size: bool) -> None:
        """Draw a number, or the length of an array or of its first row."""
        values, name, place = self._values, f"_{term.name}", (0,) * len(term.indexes)
        if place and not values[name]:
            return
        key = self._bounds.key(term.name, place, term.is_length)
        holder: Any = values[name] if place else values
        at = 0 if place else name

        def passes(number: Any) -> bool:
            # A range has a length without taking the room.
            holder[at] = range(number) if term.is_length else number
            return self._is_consistent(term)

        rows = len(values[name]) if place else 1
        if is_size:
            number = self._length(key, *self._limits(key, place), rows)
        else:
            number = self._single(key, place, self._style.scalars)
        if not passes(number):
            number = _nearest(number, self._limits(key, place)[0], passes)
        if term.is_length:
            holder[at] = [None] * number

    def _is_consistent(self, term: Term) -> bool:
        for code in self._bounds.joint(term):
            with contextlib.suppress(*_UNKNOWN):
                if not compiled(code)(self._values):
                    return False
        return True

    def _draw_into(
        self, holder: Any, at: Any, name: str, place: tuple[int, ...], rows: int = 1
    ) -> None:
        bounds, key = self._bounds, self._bounds.key(name, place)
        kind = bounds.type_of(key)
        if not kind.depth or bounds.choices(key):
            holder[at] = self._single(
                key, place, self._style.values if place else self._style.scalars
            )
            return
        if not place or (holder[at] is not None and place == (0,)):
            items = holder[at]
        else:
            size = key.length()
            items = holder[at] = [None] * self._length(size, *self._limits(size, place), rows)
        self._fill(items, key, place, rows * len(items))
        self._arrange(items, key)
        if kind == ("char", 1) and bounds.scope.types[name].base == "string":
            holder[at] = "".join(items)

    def _fill(self, items: list[Any], key: Term, place: tuple[int, ...], rows: int) -> None:
        bounds, name = self._bounds, key.name
        rules = bounds.properties(key, Distinct)
        inner = bounds.key(name, (*place, -1))
        is_uniform = not any(fixed[:2] == (name, len(place)) for fixed in bounds.fixed)
        is_single = not bounds.type_of(inner).depth
        if (
            is_single
            and is_uniform
            and not any(b.limit.indexes or b.sign == "!=" for b in bounds.of(inner))
        ):
            items[:] = self._many(inner, (*place, 0), len(items), bool(rules))
            return
        seen: list[set[Any]] = [set() for _ in rules]
        for index in range(len(items)):
            for attempt in range(_TRIES * 10 if rules else 1):
                style = self._style
                if attempt:
                    # There may be too few values of the style's kind.
                    self._style = Style(
                        style.size,
                        "any",
                        "wide" if attempt > 3 else "narrow",
                        width=style.width * 3,
                    )
                self._draw_into(items, index, name, (*place, index), rows)
                self._style = style
                marks = [rule.identity(items[index]) for rule in rules]
                if not any(mark in taken for mark, taken in zip(marks, seen, strict=True)):
                    break
            else:
                # There are no more different items, and fewer may do.
                del items[index:]
                return
            for mark, taken in zip(marks if rules else (), seen, strict=True):
                taken.add(mark)

    def _many(self, key: Term, place: tuple[int, ...], count: int, is_distinct: bool) -> list[Any]:
        chance, style, mode = self._chance, self._style, self._style.values
        choices, base = self._choices(key), self._bounds.type_of(key).base
        if is_distinct and choices:
            found = chance.shuffled(choices)[:count]
        elif is_distinct and base != "float":
            least, most = map(int, self._limits(key, place)) if count else (0, 0)
            spare = count + (style.width if mode == "narrow" else 0)
            if mode == "most":
                least = max(least, most - spare + 1)
            elif mode in ("narrow", "least"):
                least, most = _window(least, most, spare, mode == "least")
            found = chance.sample(least, most, count)
        elif count:
            draw = self._drawer(key, place, mode)
            found = [draw()] * count if style.order == "equal" else [draw() for _ in range(count)]
        else:
            found = []
        if len(found) < count:
            raise Stuck
        if style.pinned and style.pinned[0] == key and found and style.pinned[1] not in found:
            found[chance.between(0, count - 1)] = self._drawer(key, place, "pinned")()
        return sorted(found, reverse=style.order == "reversed") if style.order else found

    def _arrange(self, items: list[Any], key: Term) -> None:
        bounds, chance = self._bounds, self._chance
        if not bounds.has_properties(key):
            return
        for graph in bounds.properties(key, Graph):
            shapes.lay_edges(chance, items, graph, graph.labels(self._values), self._style.shape)
            if any(b.margin and b.limit.indexes for b in bounds.of(Term(key.name, ("*", "0")))):
                for row in items:
                    row[:2] = sorted(row[:2])
        allowed = self._choices(Term(key.name, (*key.indexes, "*")))
        if bounds.properties(key, Words):
            shapes.spaced_as_words(
                chance,
                items,
                [c for c in self._letters(allowed) if c != " "] or [c for c in allowed if c != " "],
            )
        if bounds.properties(key, NoLeadingZero) and items[1:] and items[0] in (0, "0"):
            items[0] = 1 if items[0] == 0 else "1"
        for rule in bounds.properties(key, Holds):
            self._plant(items, rule, key)
        for order in bounds.properties(key, Sorted):
            items.sort(key=order.sort_key, reverse=order.descending)

    def _plant(self, items: list[Any], rule: Holds, key: Term) -> None:
        depth = self._bounds.type_of(key).depth
        rows = [list(row) for row in items] if depth == 2 else [items]
        cells = [(row, at) for row in rows for at in range(len(row))]
        others = [
            c for c in self._choices(Term(key.name, (*key.indexes, *"*" * depth))) if c != rule.item
        ]
        taken = {each.item for each in self._bounds.properties(key, Holds)}
        for row, at in (
            cells if rule.exactly_once and (others := [c for c in others if c not in taken]) else ()
        ):
            row[at] = self._chance.pick(others) if row[at] == rule.item else row[at]
        if cells and not any(rule.item in row for row in rows):
            row, at = self._chance.pick(cells)
            row[at] = rule.item
        if depth == 2:
            items[:] = [
                "".join(new) if type(old) is str else new
                for old, new in zip(items, rows, strict=True)
            ]

    def _finished(self, name: str, value: Any, depth: int) -> Any:
        if self._bounds.scope.types[name].base != "TreeNode":
            return value
        if depth:
            return [self._finished(name, item, depth - 1) for item in value]
        is_search_tree = bool(self._bounds.properties(Term(name), SearchTree))
        return shapes.binary_tree(self._chance, value, self._style.shape, is_search_tree)

    def _length(self, key: Term, least: float, most: float, rows: int) -> int:
        """`rows` arrays of this length must share the room."""
        style = self._style
        if least == 0 and not any(bound.sign == ">=" for bound in self._bounds.of(key)):
            # Nothing says that it may be empty.
            least = min(1, most)
        if style.pinned and style.pinned[0] == key and least <= style.pinned[1] <= most:
            least = most = style.pinned[1]
        if least > most or least * rows > 4 * self._room:
            raise Stuck
        most = max(
            least, min(most, max(style.size, least + style.size // 3), self._room // max(rows, 1))
        )
        if style.lengths == "any":
            return max(self._chance.between(int(least), int(most)) for _ in range(2))
        return int(least if style.lengths == "least" else most)

    def _single(self, key: Term, place: tuple[int, ...], mode: str) -> Any:
        pinned = self._style.pinned
        mode = "pinned" if pinned and pinned[0] == key else mode
        if not self._bounds.moving(key):
            known = (key, mode, self._style.width)
            if known not in self._drawers:
                self._drawers[known] = self._drawer(key, place, mode)
            return self._drawers[known]()
        draw = self._drawer(key, place, mode)
        value = draw()
        barred = [self._evaluated(b, place) for b in self._bounds.moving(key) if b.sign == "!="]
        for attempt in range(_TRIES if value in barred else 0):
            if (
                value := (draw if attempt < 3 else self._drawer(key, place, "wide"))()
            ) not in barred:
                break
        return value

    def _drawer(self, key: Term, place: tuple[int, ...], mode: str) -> Callable[[], Any]:
        chance, style = self._chance, self._style
        if choices := self._choices(key):
            ends = {"least": choices[:1], "most": choices[-1:], "ends": (choices[0], choices[-1])}
            chosen = self._letters(choices) if mode == "narrow" else ends.get(mode, choices)
            return lambda: chance.pick(chosen)
        scale = _DECIMALS if self._bounds.type_of(key).base == "float" else 1
        low, high = self._limits(key, place)
        least, most = math.ceil(low * scale), math.floor(high * scale)
        if least > most:
            raise Stuck
        width = (style.width if place else max(2 * style.width, style.size)) * scale
        if mode == "pinned" and style.pinned:
            least = most = max(least, min(most, round(style.pinned[1] * scale)))
        elif mode == "narrow":
            least, most = _window(least, most, width, False)
        elif mode in ("least", "most", "middle"):
            least = most = {"least": least, "most": most}.get(mode, (least + most) // 2)

        def draw() -> int:
            if mode == "ends":
                step = min(chance.between(0, 3) // 3, most - least)
                return chance.pick((least + step, most - step))
            if mode == "log":
                bits = chance.between(1, (most - least).bit_length() + 1)
                return chance.between(*_window(least, most, 1 << bits, False))
            return chance.between(least, most)

        return draw if scale == 1 else lambda: draw() / scale

    def _choices(self, key: Term) -> tuple[Any, ...]:
        base = self._bounds.type_of(key).base
        usual = {"bool": (False, True), "char": tuple(string.ascii_lowercase)}.get(base, ())
        return self._bounds.choices(key) or usual

    def _few(self, choices: tuple[Any, ...]) -> Sequence[Any]:
        """The same few for every argument, so that they have something in common."""
        chance = StableRandom(self._seed)
        order = chance.shuffled(choices) if chance.between(0, 1) else list(choices)
        marks = [c for c in choices if type(c) is str and not c.isalnum()]
        count = max(2, self._style.width) if len(choices) > 4 else len(choices)
        few, marks = order[:count], chance.shuffled(marks)[:3]
        if len(choices) > 4:
            few += marks
        # One of them is more common than the others.
        return few + [chance.pick(few)] * chance.pick((0, 0, 1, 3))

    def _limits(self, key: Term, place: tuple[int, ...]) -> tuple[float, float]:
        least, most = self._bounds.range(key)
        step = 1 / _DECIMALS if self._bounds.type_of(key).base == "float" else 1
        for bound in self._bounds.moving(key):
            if bound.sign != "!=":
                limit = self._evaluated(bound, place)
                if limit is not None and bound.sign == ">=":
                    least = max(least, limit + step * bound.margin)
                elif limit is not None:
                    most = min(most, limit - step * bound.margin)
        if math.isinf(most):
            most = max(least, 0) + (_USUAL_LENGTH if key.is_length else _USUAL_RANGE)
        if math.isinf(least):
            least = min(most, 0) - _USUAL_RANGE
        return (math.ceil(least), math.floor(most)) if step == 1 else (least, most)

    def _evaluated(self, bound: Bound, place: tuple[int, ...]) -> Any:
        values = self._values
        values.update(zip(bound.term.indexes, place, strict=True))
        try:
            return compiled(bound.code)(values)
        except _UNKNOWN:
            return None
        finally:
            for index in bound.term.indexes:
                values.pop(index, None)


def _order_of_drawing(bounds: Bounds) -> list[tuple[Term, bool]]:
    """Return the numbers and lengths that come before any item, and whether each is a size."""
    mentioned = [term for relation in bounds.relations for term in relation.terms]
    terms = []
    for name in bounds.method.parameters:
        kind, first_row = bounds.type_of(Term(name)), Term(name, ("0",), True)
        if kind.depth and not bounds.choices(Term(name)):
            terms += [Term(name).length(), *([first_row] if first_row in mentioned else [])]
        elif not kind.depth and kind.base in ("int", "long", "float"):
            terms.append(Term(name))
    # With `edges.length == n - 1`, the length can follow from n, but not n from the length.
    sources = {
        term
        for relation in bounds.relations
        for side, other in ((relation.left, relation.right), (relation.right, relation.left))
        if other.term and other.term.is_length and not side.term
        for term in side.terms
        if not term.indexes
    }
    terms.sort(key=lambda term: (term not in sources, not term.is_length))
    return [(term, term.is_length or term in sources) for term in terms]


def _window(least: int, most: int, width: int, from_least: bool) -> tuple[int, int]:
    """Return up to `width` neighbouring values, as near to 0 as may be."""
    start = least if from_least else max(least, min(-(width // 3), most - width + 1))
    return start, min(most, start + width - 1)


def _nearest(number: Any, least: float, passes: Callable[[Any], bool]) -> Any:
    """Try the neighbours, as for an even number, and then halve, as for `m * n <= 100`."""
    if type(number) is int:
        for step in range(1, _TRIES):
            for near in (number - step, number + step):
                if near >= least and passes(near):
                    return near
        low, high = int(least), number
        if passes(low):
            while low + 1 < high:
                middle = (low + high) // 2
                low, high = (middle, high) if passes(middle) else (low, middle)
            return low if passes(low) else number
    raise Stuck
