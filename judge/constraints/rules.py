"""What a constraint can say about an input, and whether an input obeys."""

import functools
import itertools
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from judge.constraints.expressions import FUNCTIONS, Expression, NotUnderstood, Term, loops
from judge.values import nodes
from judge.values.linked_types import NARY_NODE

# Each parameter under its name in a term's code. A tree is there as its values, and also whole.
Values = dict[str, Any]


def whole(name: str) -> str:
    return f"whole_{name}"


@functools.cache
def compiled(code: str) -> Callable[[Values], Any]:
    """The code is put together by `expressions.py`, and holds none of a line's own text."""
    function = compile(code, "<constraint>", "eval")
    return lambda values: eval(function, values)


def new_values() -> Values:
    return {"__builtins__": FUNCTIONS}


@dataclass(frozen=True)
class Relation:
    left: Expression
    operator: str  # <, <=, == or !=
    right: Expression

    def __post_init__(self) -> None:
        clauses = loops(self._quantified)
        if any(f"for {i} " not in clauses for i in (*self.left.indexes, *self.right.indexes)):
            raise NotUnderstood

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.left.terms + self.right.terms

    @property
    def code(self) -> str:
        return f"{self.left.code} {self.operator} {self.right.code}"

    def holds(self, values: Values) -> bool:
        try:
            return bool(self._test(values))
        except IndexError:
            # It speaks of an item that is not there. Whether one must be is another rule's to say.
            return True
        except ZeroDivisionError:
            return False

    @functools.cached_property
    def _test(self) -> Callable[[Values], Any]:
        sides = (self.left, self.right)
        shares_an_index = set(self.left.indexes) & set(self.right.indexes)
        if all(side.indexes or side.is_total for side in sides) and not shares_an_index:
            # In one loop, `a[i] < b[j]` and `a[i] < sum(b)` would take quadratic time.
            left, right = map(_every_value, sides)
            return lambda values: _all_pairs(left(values), self.operator, right(values))
        clauses = loops(self._quantified)
        return compiled(f"all({self.code}{clauses})" if clauses else self.code)

    @property
    def _quantified(self) -> tuple[Term, ...]:
        return tuple(t for side in (self.left, self.right) if not side.is_total for t in side.terms)


@dataclass(frozen=True)
class Property:
    """Something that holds for each value that `term` stands for."""

    term: Term

    @property
    def terms(self) -> tuple[Term, ...]:
        return (self.term,)

    def holds(self, values: Values) -> bool:
        try:
            return all(map(self.accepts, self._each(values)))
        except IndexError:
            return True

    def accepts(self, value: Any) -> bool:
        raise NotImplementedError

    @functools.cached_property
    def _each(self) -> Callable[[Values], Iterable[Any]]:
        return compiled(f"[{self.term.code}{loops(self.terms)}]")


@dataclass(frozen=True)
class OneOf(Property):
    choices: tuple[Any, ...]

    def accepts(self, value: Any) -> bool:
        return value in self._members

    @functools.cached_property
    def _members(self) -> frozenset[Any]:
        return frozenset(self.choices)


@dataclass(frozen=True)
class InFormat(OneOf):
    """The choices are all times of day, or all dates."""


@dataclass(frozen=True)
class Distinct(Property):
    """The items of an array differ; with `columns`, the rows differ in those."""

    columns: tuple[int, ...] = ()
    unordered: bool = False  # [1, 2] repeats [2, 1]

    def identity(self, item: Any) -> Any:
        if type(item) is not list:
            return item
        parts = [item[column] for column in self.columns] if self.columns else item
        parts = sorted(parts) if self.unordered else parts
        return repr(parts) if parts and type(parts[0]) is list else tuple(parts)

    def accepts(self, value: Any) -> bool:
        return len(set(map(self.identity, value))) == len(value)


@dataclass(frozen=True)
class Sorted(Property):
    descending: bool = False
    column: int | None = None

    def sort_key(self, item: Any) -> Any:
        return item if self.column is None else item[self.column]

    def accepts(self, value: Any) -> bool:
        keys = list(map(self.sort_key, value))
        return all(map(operator.ge if self.descending else operator.le, keys, keys[1:]))


@dataclass(frozen=True)
class Words(Property):
    """Single spaces between words, and none at either end."""

    def accepts(self, value: Any) -> bool:
        return not re.search("^ | $|  ", "".join(value))


@dataclass(frozen=True)
class NoLeadingZero(Property):
    def accepts(self, value: Any) -> bool:
        return len(value) < 2 or value[0] not in (0, "0")


@dataclass(frozen=True)
class Holds(Property):
    """An array or a string has one item a number of times."""

    item: Any
    least: int
    most: float

    def accepts(self, value: Any) -> bool:
        count = (
            sum(row.count(self.item) for row in value)
            if _is_nested(value)
            else value.count(self.item)
        )
        return bool(self.least <= count <= self.most)


@dataclass(frozen=True)
class SearchTree(Property):
    def holds(self, values: Values) -> bool:
        root = nodes.build_tree(values[whole(self.term.name)])
        return all(a.val < b.val for a, b in itertools.pairwise(in_order(root)))


@dataclass(frozen=True)
class CompleteTree(Property):
    """Every level is full but the last, which fills from the left."""

    def holds(self, values: Values) -> bool:
        return None not in values[whole(self.term.name)]


@dataclass(frozen=True)
class PerfectTree(CompleteTree):
    """The last level is full too."""

    def holds(self, values: Values) -> bool:
        count = len(values[whole(self.term.name)])
        return super().holds(values) and (count + 1).bit_count() == 1


@dataclass(frozen=True)
class Height(Property):
    most: int  # levels of a tree
    is_nary: bool

    def holds(self, values: Values) -> bool:
        items = values[whole(self.term.name)]
        root = NARY_NODE.built(items) if self.is_nary else nodes.build_tree(items)
        level, height = [root] if root else [], 0
        while level:
            families = (n.children if self.is_nary else (n.left, n.right) for n in level)
            level, height = [child for family in families for child in family if child], height + 1
        return height <= self.most


@dataclass(frozen=True)
class Graph(Property):
    """The first two columns of the rows are edges, over the nodes from `first` to `last`."""

    kind: str  # tree, connected or acyclic; the last is directed
    first: Expression
    last: Expression

    def labels(self, values: Values) -> range:
        return range(
            int(compiled(self.first.code)(values)), int(compiled(self.last.code)(values)) + 1
        )

    def holds(self, values: Values) -> bool:
        labels, edges = self.labels(values), [row[:2] for row in compiled(self.term.code)(values)]
        if not all(len(edge) == 2 and edge[0] in labels and edge[1] in labels for edge in edges):
            return False
        if self.kind == "acyclic":
            return _is_acyclic(edges)
        has_enough = len(edges) == len(labels) - 1 or (
            self.kind != "tree" and len(edges) >= len(labels)
        )
        return has_enough and _joins(edges) == len(labels) - 1


Rule = Relation | Property


@dataclass(frozen=True)
class CallLimit:
    """How often these methods of a class may be called, together."""

    methods: Sequence[str]
    most: Expression


@dataclass(frozen=True)
class Promise:
    """Something that only running the reference can check. kinds/function/promises.py does."""

    kind: Literal["valid calls", "an answer", "one answer", "one set of indexes"]
    methods: tuple[str, ...] = ()  # those whose calls may be invalid


@dataclass(frozen=True)
class AnswerLimit:
    """An input is illegal if a number in its answer is larger than this."""

    most: int


def in_order(root: Any) -> Iterator[Any]:
    path: list[Any] = []
    while root or path:
        if root:
            path.append(root)
            root = root.left
        else:
            yield path[-1]
            root = path.pop().right


def _every_value(side: Expression) -> Callable[[Values], list[Any]]:
    return compiled(f"[{side.code}{'' if side.is_total else loops(side.terms)}]")


def _all_pairs(left: list[Any], relation: str, right: list[Any]) -> bool:
    """Tell whether each value on the left has the relation to each on the right."""
    if not left or not right:
        return True
    if relation == "==":
        return all(value == left[0] for value in left + right)
    if relation == "!=":
        return set(map(_hashable, left)).isdisjoint(map(_hashable, right))
    return bool(max(left) < min(right) if relation == "<" else max(left) <= min(right))


def _hashable(value: Any) -> Any:
    return tuple(map(_hashable, value)) if type(value) is list else value


def _is_nested(value: Any) -> bool:
    return type(value) is list and bool(value) and type(value[0]) in (list, str)


def _joins(edges: list[list[int]]) -> int:
    """Count the edges that join two parts."""
    parents: dict[int, int] = {}

    def root_of(node: int) -> int:
        while node in parents:
            parents[node] = parents.get(parents[node], parents[node])
            node = parents[node]
        return node

    for a, b in edges:
        if (a := root_of(a)) != (b := root_of(b)):
            parents[a] = b
    return len(parents)


def _is_acyclic(edges: list[list[int]]) -> bool:
    import graphlib

    sorter: graphlib.TopologicalSorter[int] = graphlib.TopologicalSorter()
    for a, b in edges:
        sorter.add(a, b)
    try:
        sorter.prepare()
    except graphlib.CycleError:
        return False
    return True
