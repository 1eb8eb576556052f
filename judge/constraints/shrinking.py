"""Propose simpler inputs from the types alone, boldest first. The caller skips illegal ones."""

import itertools
from collections.abc import Iterator
from typing import Any

from judge.values import nodes
from judge.values.interface import Input, Interface
from judge.values.linked_types import GRAPH_NODE, RANDOM_NODE, LinkedType
from judge.values.types import INT, LIST_NODE, STRING, TREE_NODE, ArrayType, Type

_SIDES = nodes.LINKS["TreeNode"]
# Beyond this many, only whole stretches are tried.
_MOST_SINGLY = 60


def smaller(interface: Interface, named: Input) -> Iterator[Input]:
    if not interface.members:
        kinds = list(interface.entry.parameters.values())
        for values in _simpler_arguments(kinds, list(named.values())):
            yield dict(zip(named, values, strict=True))
        return
    calls, arguments = named["calls"], named["arguments"]
    for start, end in _stretches(len(calls) - 1):
        yield {key: _without(values, start + 1, end + 1) for key, values in named.items()}
    for at, (method, given) in enumerate(itertools.islice(interface.calls(named), _MOST_SINGLY)):
        for values in _simpler_arguments(list(method.parameters.values()), given):
            yield {"calls": calls, "arguments": _with(arguments, at, values)}
    yield from ({"calls": calls, "arguments": each} for each in _renumbered(arguments))


def _simpler_arguments(kinds: list[Type], values: list[Any]) -> Iterator[list[Any]]:
    sized = [at for at, kind in enumerate(kinds) if is_sequence(kind)]
    # Rounds over the arguments, so that each is halved before any loses a single item.
    cuts = [[(at, *cut) for cut in _stretches(len(values[at]))] for at in sized]
    for at, start, end in filter(None, itertools.chain.from_iterable(itertools.zip_longest(*cuts))):
        length = len(values[at])
        alone = _with(values, at, _without(values[at], start, end))
        alike = [
            _without(v, start, end) if i in sized and len(v) == length else v
            for i, v in enumerate(values)
        ]
        for cut in (alone, alike):
            yield cut
            # A number may count the items, or be an index.
            yield [v - (end - start) if type(v) is int and abs(v - length) < 2 else v for v in cut]
            yield [
                max(1, v - (end - start)) if type(v) is int and 1 < v < length else v for v in cut
            ]
        # What is left of a permutation must be numbered anew.
        yield from _renumbered(alone)
    yield from _renumbered(values)
    for at, kind in enumerate(kinds):
        yield from (_with(values, at, value) for value in _simpler(kind, values[at], cut=False))


def _simpler(kind: Type, value: Any, cut: bool = True) -> Iterator[Any]:
    if kind.form is TREE_NODE:
        yield from _smaller_trees(value)
    if isinstance(kind.form, LinkedType):
        yield from _fewer_nodes(kind.form, value)
        return
    if is_sequence(kind) and cut:
        yield from (_without(value, *stretch) for stretch in _stretches(len(value)))
    if kind.depth == 2 and len(set(map(len, value))) == 1:
        for start, end in _stretches(len(value[0])):
            yield [_without(row, start, end) for row in value]
            yield [_without(row, start, end) for row in _without(value, start, end)]
    if type(value) is list:
        inner = kind.element if isinstance(kind, ArrayType) else INT
        for at, item in enumerate(value[:_MOST_SINGLY]):
            if item is not None:
                yield from (_with(value, at, each) for each in _simpler(inner, item))
    elif type(value) is str:
        for old in sorted(set(value), reverse=True)[:_MOST_SINGLY]:
            yield from (value.replace(old, new) for new in ("0", "a", min(value)) if new < old)
    elif type(value) is bool:
        if value:
            yield False
    else:
        whole, sign = int(value), 1 if value > 0 else -1
        steps = (abs(whole) >> shift for shift in range(1, abs(whole).bit_length(), 2))
        options = (0, 1, 2, -value, whole, *(whole - sign * step for step in (*steps, 1)))
        yield from (n for n in dict.fromkeys(options) if (abs(n), n < 0) < (abs(value), value < 0))


def _smaller_trees(values: list[Any]) -> Iterator[list[Any]]:
    """A node gives way to one of its children, or to nothing."""
    above = nodes.TreeNode(0, nodes.build_tree(values))
    places = [(above, "left")]
    for parent, side in itertools.islice(places, 2 * _MOST_SINGLY):
        if node := getattr(parent, side):
            for other in (None, *filter(None, (node.left, node.right))):
                setattr(parent, side, other)
                yield nodes.flatten(above.left, _SIDES)
            setattr(parent, side, node)
            places += [(node, each) for each in _SIDES]
    yield from (values[: len(values) // parts] for parts in (2, 4) if len(values) > _MOST_SINGLY)


def _fewer_nodes(kind: LinkedType, value: list[Any]) -> Iterator[list[Any]]:
    """The last nodes go, and every link to them."""
    for count in dict.fromkeys((len(value) // 4, len(value) // 2, max(0, len(value) - 1))):
        kept = value[:count]
        if kind is GRAPH_NODE:
            kept = [[number for number in row if number <= count] for row in kept]
        elif kind is RANDOM_NODE:
            kept = [[val, None if at is None or at >= count else at] for val, at in kept]
        if count < len(value):
            yield kept


def _renumbered(values: list[Any]) -> Iterator[list[Any]]:
    """Put small numbers for large ones everywhere at once, keeping their order."""

    def numbers(value: Any) -> Iterator[int]:
        if type(value) is int:
            yield value
        elif type(value) is list:
            for item in value:
                yield from numbers(item)

    def mapped(value: Any, ranks: dict[int, int]) -> Any:
        if type(value) is list:
            return [mapped(item, ranks) for item in value]
        return ranks[value] if type(value) is int else value

    found = sorted(set(numbers(values)))
    for first in (0, 1):
        ranks = {number: rank for rank, number in enumerate(found, first)}
        if sum(ranks.values()) < sum(map(abs, found)):
            yield mapped(values, ranks)


def is_sequence(kind: Type) -> bool:
    return bool(kind.depth) or kind.form in (STRING, LIST_NODE)


def _stretches(length: int) -> Iterator[tuple[int, int]]:
    size = length
    while size and length <= size * _MOST_SINGLY:
        yield from ((start, min(start + size, length)) for start in range(0, length, size)[::-1])
        # Pairs too, for what must stay even or balanced.
        size = 2 if size == 3 else size // 2


def _without(items: Any, start: int, end: int) -> Any:
    return items[:start] + items[end:]


def _with(items: list[Any], at: int, item: Any) -> list[Any]:
    return [*items[:at], item, *items[at + 1 :]]
