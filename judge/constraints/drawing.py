"""Draw the arguments of one call: first its numbers and lengths, and then its items.

What cannot be met in that way is left to chance: the caller checks the input, and draws again.
"""

import contextlib
import functools
from collections.abc import Callable, Sequence
from typing import Any

from judge.constraints import shapes
from judge.constraints.arranging import Arranger, are_edges
from judge.constraints.bounds import Bounds
from judge.constraints.constraints import with_arguments
from judge.constraints.expressions import ANY, Term, holds_nodes
from judge.constraints.pairs import Pair
from judge.constraints.picking import NOT_YET_KNOWN, TRIES, Picker, Place
from judge.constraints.rules import (
    CompleteTree,
    Distinct,
    Graph,
    Height,
    PerfectTree,
    SearchTree,
    Values,
    compiled,
)
from judge.constraints.stable_random import StableRandom
from judge.constraints.style import Stuck, Style
from judge.constraints.tables import fill_by_columns
from judge.values.types import FLOAT, INT, LIST_NODE, LONG, STRING, TREE_NODE, ArrayType, Type

_MANY_ROWS = 200


class Drawing:
    def __init__(self, bounds: Bounds, style: Style, chance: StableRandom, seed: str) -> None:
        self._bounds, self._chance = bounds, chance
        self._picker = Picker(bounds, style, chance, seed)
        self._arranger = Arranger(bounds, self._picker, chance)
        self._first = _drawn_first(bounds)
        self._scalars = [n for n in bounds.method.parameters if not bounds.type_of(Term(n)).depth]

    def arguments(self, values: Values) -> list[Any]:
        """They are also put into `values`, which may hold those of a constructor."""
        method = self._bounds.method
        self._picker.values = values
        for name in method.parameters:
            values.pop(f"_{name}", None)
        for term, is_size in self._first:
            self._draw_first(term, is_size)
        bounds, style = self._bounds, self._picker.style
        # A number that is bounded by an array's items comes after them.
        for name in sorted(method.parameters, key=lambda each: bounds.rests_on_items(Term(each))):
            if bounds.type_of(Term(name)).depth or f"_{name}" not in values:
                self._draw_into(values, f"_{name}", name, ())
        if style.odd:
            self._make_one_odd(*style.odd)
        for rule in bounds.rules:
            if isinstance(rule, Pair):
                own, other = (term.code for term in rule.terms)
                values[own] = rule.fitted(self._chance, style, values[own], values[other])
        kinds = method.parameters.items()
        arguments = [self._finished(name, kind, values[f"_{name}"]) for name, kind in kinds]
        if method.defaults and style.scalars == "narrow":
            # Some calls leave out what they may.
            count = self._chance.between(len(arguments) - len(method.defaults), len(arguments))
            arguments = method.padded(arguments[:count])
        with_arguments(values, method, arguments)
        return arguments

    def _mode_of_scalar(self, name: str) -> str:
        mode = self._picker.style.scalars
        if mode != "apart":
            return mode
        return "least" if (len(self._scalars) - self._scalars.index(name)) % 2 == 0 else "most"

    def _draw_first(self, term: Term, is_size: bool) -> None:
        """Draw a number, or the length of an array or of its first row."""
        picker, place = self._picker, (0,) * len(term.indexes)
        holder: Any = picker.values
        slot: str | int = f"_{term.name}"
        rows = 1
        if place:
            holder, slot = holder[slot], 0
            rows = len(holder)
        if not rows:
            return

        def passes(number: Any) -> bool:
            # A range has a length without taking the room.
            holder[slot] = range(number) if term.is_length else number
            return self._is_consistent(term)

        key = self._bounds.key(term.name, place, term.is_length)
        if is_size:
            number = picker.length(key, place, rows)
        else:
            number = picker.single(key, place, self._mode_of_scalar(term.name))
        if not passes(number):
            least, _ = picker.limits(key, place)
            number = _nearest(number, least, passes)
        if term.is_length:
            holder[slot] = [None] * number

    def _is_consistent(self, term: Term) -> bool:
        for code in self._bounds.joint(term):
            with contextlib.suppress(*NOT_YET_KNOWN):
                if not compiled(code)(self._picker.values):
                    return False
        return True

    def _draw_into(self, holder: Any, slot: Any, name: str, place: Place, rows: int = 1) -> None:
        """Set `holder[slot]`. An array goes in before it is filled, as bounds may look into it."""
        bounds, picker = self._bounds, self._picker
        key = bounds.key(name, place)
        kind = bounds.type_of(key)
        if not kind.depth or bounds.choices(key):
            is_scalar = not place and not kind.depth
            mode = self._mode_of_scalar(name) if is_scalar else picker.style.values
            holder[slot] = picker.single(key, place, mode)
            return
        has_length = not place or (place == (0,) and holder[slot] is not None)
        if not has_length:
            holder[slot] = [None] * picker.length(key.length(), place, rows)
        items = holder[slot]
        self._fill(items, key, place, rows * len(items))
        if bounds.has_properties(key) or not place:
            self._arranger.arrange(items, key)
        if kind.depth == 1 and bounds.scope.types[name].leaf is STRING:
            holder[slot] = "".join(items)

    def _fill(self, items: list[Any], key: Term, place: Place, rows: int) -> None:
        rules = self._bounds.properties(key, Distinct)
        item_key = self._bounds.key(key.name, (*place, -1))
        if self._are_alike(item_key):
            items[:] = self._picker.many(item_key, (*place, 0), len(items), bool(rules))
            return
        missing: Sequence[int] = range(len(items))
        if not place and len(items) > _MANY_ROWS:
            missing = fill_by_columns(self._bounds, self._picker, items, key.name, rules)
        if rules:
            self._fill_distinct(items, missing, key.name, place, rows, rules)
        else:
            for index in missing:
                self._draw_into(items, index, key.name, (*place, index), rows)

    def _are_alike(self, item_key: Term) -> bool:
        """Tell whether an array's items are single values whose bounds do not go by their place."""
        bounds, level = self._bounds, len(item_key.indexes) - 1
        if bounds.type_of(item_key).depth:
            return False
        if any((name, depth) == (item_key.name, level) for name, depth, _ in bounds.fixed):
            return False
        return not any(bound.limit.indexes or bound.sign == "!=" for bound in bounds.of(item_key))

    def _fill_distinct(
        self,
        items: list[Any],
        missing: Sequence[int],
        name: str,
        place: Place,
        rows: int,
        rules: list[Distinct],
    ) -> None:
        picker, style = self._picker, self._picker.style
        drawn = set(range(len(items))).difference(missing) if missing else ()
        taken = {(at, rule.identity(items[i])) for at, rule in enumerate(rules) for i in drawn}
        for index in missing:
            for attempt in range(10 * TRIES):
                picker.style = _loosened(style, attempt)
                self._draw_into(items, index, name, (*place, index), rows)
                picker.style = style
                marks = {(at, rule.identity(items[index])) for at, rule in enumerate(rules)}
                if taken.isdisjoint(marks):
                    taken |= marks
                    break
            else:
                # There are no more different items, and fewer may do.
                del items[index:]
                return

    def _make_one_odd(self, which: int, end: int) -> None:
        """Change the first or last single value of the first or last array."""
        bounds, values = self._bounds, self._picker.values
        names = [name for name in bounds.method.parameters if bounds.type_of(Term(name)).depth]
        names = [name for name in names if not bounds.properties(Term(name), Graph)]
        if names:
            slot = f"_{names[which]}"
            values[slot] = self._with_odd_end(values[slot], names[which], (), end)

    def _with_odd_end(self, value: Any, name: str, place: Place, end: int) -> Any:
        key = self._bounds.key(name, place)
        if not self._bounds.type_of(key).depth or self._bounds.choices(key):
            return self._picker.other_than(key, place, value)
        items = list(value)
        if items:
            items[end] = self._with_odd_end(items[end], name, (*place, end % len(items)), end)
        return "".join(items) if type(value) is str else items

    def _finished(self, name: str, kind: Type, value: Any) -> Any:
        """A tree or a graph is drawn as an array of its values, and gets its shape here."""
        if kind.leaf.form is LIST_NODE or not holds_nodes(kind):
            return value
        if isinstance(kind, ArrayType):
            return [self._finished(name, kind.element, item) for item in value]
        shape = self._picker.style.shape
        heights = [rule.most for rule in self._bounds.properties(Term(name), Height)]
        if heights and len(value) > min(heights):
            value, shape = (value[: min(heights)], shape) if shape == "left" else (value, "full")
        if kind.form is not TREE_NODE:
            return shapes.with_links(self._chance, kind, value, shape)
        if self._bounds.properties(Term(name), CompleteTree):
            shape = "full"
        if self._bounds.properties(Term(name), PerfectTree):
            value = value[: 2 ** ((len(value) + 1).bit_length() - 1) - 1]
        is_search_tree = bool(self._bounds.properties(Term(name), SearchTree))
        return shapes.binary_tree(self._chance, value, shape, is_search_tree)


def _loosened(style: Style, attempt: int) -> Style:
    """After a repeat: there may be too few values of the style's kind."""
    if attempt == 0 or (style.odd and style.values == "one"):
        return style
    return Style(style.size, values="wide" if attempt > 3 else "narrow", width=3 * style.width)


@functools.lru_cache(64)
def _drawn_first(bounds: Bounds) -> list[tuple[Term, bool]]:
    """Return the numbers and lengths that come before any item, and whether each is a size."""
    mentioned = [term for relation in bounds.relations for term in relation.terms]
    terms = []
    for name in bounds.method.parameters:
        kind = bounds.type_of(Term(name))
        if kind in (INT, LONG, FLOAT) and not bounds.rests_on_items(Term(name)):
            terms.append(Term(name))
        elif kind.depth and not bounds.choices(Term(name)):
            terms.append(Term(name).length())
            first_row = Term(name, ("0",)).length()
            if first_row in mentioned:
                terms.append(first_row)
    sources = _sources_of_lengths(bounds)
    terms.sort(key=lambda term: (term not in sources, not term.is_length))
    return [(term, term.is_length or term in sources) for term in terms]


def _sources_of_lengths(bounds: Bounds) -> set[Term]:
    """With `edges.length == n - 1`, the length can follow from n, but not n from the length.

    The number of nodes that edges run between is a size too.
    """
    sources: set[Term] = set()
    for name in bounds.method.parameters:
        if are_edges(bounds, Term(name)):
            limits = (bound.limit for bound in bounds.of(Term(name, (ANY, "1"))))
            terms = (term for limit in limits for term in limit.terms)
            sources.update(term for term in terms if not (term.indexes or term.is_length))
    for relation in bounds.relations:
        for side, other in ((relation.left, relation.right), (relation.right, relation.left)):
            if other.term and other.term.is_length and not side.term:
                sources.update(term for term in side.terms if not term.indexes)
    return sources


def _nearest(number: Any, least: float, passes: Callable[[Any], bool]) -> Any:
    """Try the neighbours, as for an even number, and then halve, as for `m * n <= 100`."""
    if type(number) is int:
        for step in range(1, TRIES):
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
