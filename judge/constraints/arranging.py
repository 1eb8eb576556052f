"""Change a drawn array so that it has its properties, and the shape that the style asks for."""

from typing import Any

from judge.constraints import shapes
from judge.constraints.bounds import Bounds
from judge.constraints.expressions import ANY, Term, single
from judge.constraints.forms import HasForm
from judge.constraints.picking import Picker
from judge.constraints.rules import Graph, Holds, NoLeadingZero, Sorted, Words
from judge.constraints.stable_random import StableRandom
from judge.values.types import INT, nested


class Arranger:
    def __init__(self, bounds: Bounds, picker: Picker, chance: StableRandom) -> None:
        self._bounds, self._picker, self._chance = bounds, picker, chance

    def arrange(self, items: list[Any], key: Term) -> None:
        bounds, style = self._bounds, self._picker.style
        if style.shape == "snake":
            self._lay_snake(items, key)
        graphs = bounds.properties(key, Graph)
        for graph in graphs:
            self._lay_edges(items, key, graph.kind, graph.labels(self._picker.values))
        if style.shape and not graphs and are_edges(bounds, key):
            self._lay_edges(items, key, "", self._range_of(Term(key.name, (ANY, "0")), (0, 0)))
        if bounds.properties(key, Words):
            self._space_as_words(items, key)
        if bounds.properties(key, NoLeadingZero) and len(items) > 1 and items[0] in (0, "0"):
            items[0] = 1 if items[0] == 0 else "1"
        for holds in bounds.properties(key, Holds):
            self._plant(items, holds, key)
        for total in self._fixed_totals(key):
            rows = items if bounds.type_of(key).depth == 2 else [items]
            shapes.with_sum(self._chance, rows, total, self._range_of_leaves(key))
        for rule in bounds.properties(key, HasForm):
            items[:] = rule.form.made(self._chance, items, self._range_of_leaves(key))
        for order in bounds.properties(key, Sorted):
            items.sort(key=order.sort_key, reverse=order.descending)

    def _fixed_totals(self, key: Term) -> list[int]:
        """Chance alone would hardly ever meet `sum(grid) == 9`."""
        if key.indexes or self._bounds.type_of(key) not in (nested(INT, 1), nested(INT, 2)):
            return []
        total = self._bounds.scope.total(single(key))
        equations = (r for r in self._bounds.relations if r.operator == "==" and r.left == total)
        return [int(r.right.code) for r in equations if r.right.code.isdecimal()]

    def _range_of(self, key: Term, place: tuple[int, ...]) -> range:
        """Bounds that go by a value's neighbours are left to the final check."""
        least, most = self._picker.limits(key, place, by_neighbours=False)
        return range(int(least), int(most) + 1)

    def _range_of_leaves(self, key: Term) -> range:
        kind = self._bounds.type_of(key)
        if kind.leaf is not INT:
            return range(0)
        place = (0,) * (kind.depth - 1) + (1 if kind.depth == 1 else 0,)
        return self._range_of(self._bounds.key(key.name, (0,) * len(key.indexes) + place), ())

    def _lay_edges(self, rows: list[Any], key: Term, kind: str, labels: range) -> None:
        style = self._picker.style
        if not kind:
            # With `u < v`, the last node is never the first end.
            labels = range(labels.start, self._range_of(Term(key.name, (ANY, "1")), ()).stop)
        shapes.lay_edges(self._chance, rows, kind, labels, style)
        if style.shape:
            # Further edges would be shortcuts.
            least, _ = self._picker.limits(key.length(), ())
            del rows[int(max(least, len(labels) - 1)) :]
        rows[:] = self._chance.shuffled(rows)
        if self._bounds.is_below(Term(key.name, (ANY, "0")), Term(key.name, (ANY, "1"))):
            for row in rows:
                row[:2] = sorted(row[:2])

    def _lay_snake(self, rows: list[Any], key: Term) -> None:
        if self._bounds.type_of(key).depth == 2 and not key.indexes:
            cell = Term(key.name, (ANY, ANY))
            choices = self._picker.choices(cell) or self._picker.limits(cell, (), False)
            shapes.snake(rows, *self._chance.shuffled([choices[0], choices[:2][-1]]))

    def _space_as_words(self, characters: list[str], key: Term) -> None:
        allowed = self._picker.choices(Term(key.name, (*key.indexes, ANY)))
        letters = [each for each in self._picker.few(allowed) if each != " "]
        letters = letters or [each for each in allowed if each != " "]
        shapes.spaced_as_words(self._chance, characters, letters)

    def _plant(self, items: list[Any], rule: Holds, key: Term) -> None:
        """Make an array or a grid hold the rule's item."""
        depth = self._bounds.type_of(key).depth
        rows = [list(row) for row in items] if depth == 2 else [items]
        choices = self._picker.choices(Term(key.name, key.indexes + (ANY,) * depth))
        planted = {each.item for each in self._bounds.properties(key, Holds)}
        spare = [choice for choice in choices if choice not in planted]
        shapes.with_count(self._chance, rows, rule, spare)
        if depth == 2:
            for index, row in enumerate(rows):
                items[index] = "".join(row) if type(items[index]) is str else row


def are_edges(bounds: Bounds, key: Term) -> bool:
    """Tell whether a table's first two columns are bounded by another argument, as nodes are."""
    if key.indexes or bounds.type_of(key) != nested(INT, 2):
        return False
    least, most = bounds.range(Term(key.name, (ANY,), is_length=True))
    end = Term(key.name, (ANY, "1"))
    limits = (bound.limit for bound in bounds.of(end) if bound.sign == "<=")
    by_another = any(term.name != key.name for limit in limits for term in limit.terms)
    return by_another and 2 <= least == most and bounds.range(end)[1] <= 10**6
