"""Give drawn values the shape that a rule or a type asks for: a tree, a graph, words."""

from collections.abc import Callable
from typing import Any

from judge.constraints.forms import mirrored
from judge.constraints.rules import Holds, in_order
from judge.constraints.stable_random import StableRandom
from judge.constraints.style import Style
from judge.values import nodes
from judge.values.linked import NaryNode
from judge.values.linked_types import NARY_NODE, RANDOM_NODE
from judge.values.two_way_types import MULTILEVEL_NODE
from judge.values.types import Type

_SIDES = nodes.LINKS["TreeNode"]


def _zigzag(items: list[Any]) -> list[Any]:
    ordered, half = sorted(items), (len(items) + 1) // 2
    items[::2], items[1::2] = ordered[:half], ordered[half:][::-1]
    return items


def _mountain(items: list[Any]) -> list[Any]:
    ordered = sorted(items)
    return ordered[::2] + ordered[1::2][::-1]


def _runs(items: list[Any]) -> list[Any]:
    """A few long runs of equal items."""
    length = max(2, len(items) // 5)
    return [items[at - at % length] for at in range(len(items))]


def _periodic(items: list[Any]) -> list[Any]:
    period = 2 if items[:1] != items[1:2] else 3
    return [items[at % period] for at in range(len(items))]


ORDERS: dict[str, Callable[[list[Any]], list[Any]]] = {
    "sorted": sorted,
    "reversed": lambda items: sorted(items, reverse=True),
    "zigzag": _zigzag,
    "mountain": _mountain,
    "valley": lambda items: (
        _mountain(items)[len(items) // 2 :] + _mountain(items)[: len(items) // 2]
    ),
    "runs": _runs,
    "periodic": _periodic,
    "mirrored": mirrored,
}


def snake(rows: list[Any], path: Any, wall: Any) -> None:
    """Fill a grid with one path that winds through all of it."""
    for number, row in enumerate(rows):
        cells = [wall if number % 2 else path] * len(row)
        if cells:
            cells[-1 if number % 4 == 1 else 0] = path
        rows[number] = "".join(cells) if type(row) is str else cells


def with_links(chance: StableRandom, kind: Type, values: list[int], shape: str) -> list[Any]:
    """Return the plain form of an n-ary tree, a graph, or a list with further links."""
    count = len(values)
    if kind is MULTILEVEL_NODE:
        return _in_levels(chance, values, shape)
    if kind is RANDOM_NODE:
        targets = (chance.between(-1 - count // 4, count - 1) for _ in values)
        return [[value, None if at < 0 else at] for value, at in zip(values, targets, strict=True)]
    edges = [(_parent_of(chance, child, shape), child) for child in range(1, count)]
    if kind is NARY_NODE:
        made = list(map(NaryNode, values))
        for parent, child in edges:
            made[parent].children.append(made[child])
        return NARY_NODE.checked(made[0] if made else None)
    for _ in range(0 if shape else chance.between(0, 2 * count)):
        edges.append((chance.between(0, count - 1), chance.between(0, count - 1)))
    rows: list[set[int]] = [set() for _ in values]
    for a, b in edges:
        if a != b:
            rows[a].add(b + 1)
            rows[b].add(a + 1)
    return list(map(sorted, rows))


def _in_levels(chance: StableRandom, values: list[int], shape: str) -> list[Any]:
    """Left makes every node the child of the one before, and right makes one level."""
    items: list[Any] = []
    width = 0
    for value in values:
        goes_down = shape == "left" or (shape != "right" and chance.between(0, 2) == 0)
        if width and goes_down:
            items += [None] * chance.between(1, width)
            width = 0
        items.append(value)
        width += 1
    return items


def _parent_of(chance: StableRandom, child: int, shape: str) -> int:
    """Left makes a path, and right a star."""
    anywhere = chance.between(0, child - 1)
    return {"left": child - 1, "right": 0, "full": (child - 1) // 2}.get(shape, anywhere)


def binary_tree(
    chance: StableRandom, values: list[int], shape: str, is_search_tree: bool
) -> list[Any]:
    """Return it level by level. `shape` is left, right, full, or anything else for a random one."""
    made = [nodes.TreeNode(value) for value in values]
    openings = [(node, side) for node in made[:1] for side in _SIDES]
    for number, node in enumerate(made[1:]):
        anywhere = chance.between(0, len(openings) - 1)
        at = {"left": -2, "right": -1, "full": number}.get(shape, anywhere)
        setattr(*openings[at], node)
        if shape != "full":
            openings[at] = openings[-1]
            openings.pop()
        openings += [(node, side) for side in _SIDES]
    root = made[0] if made else None
    if is_search_tree:
        for node, value in zip(in_order(root), sorted(values), strict=True):
            node.val = value
    return nodes.flatten(root, _SIDES)


def lay_edges(
    chance: StableRandom, rows: list[list[Any]], kind: str, labels: range, style: Style
) -> None:
    """Overwrite the ends of the edges. A parent comes before its child, from the first label on.

    The edges of a tree come first, so that any others can be cut off.
    """
    if not labels or len(labels) > 10**6:
        return
    if kind == "acyclic" and not style.shape:
        rank = {label: place for place, label in enumerate(chance.shuffled(labels))}
        for row in rows:
            row[:2] = sorted(row[:2], key=lambda label: rank.get(label, 0))
        return
    order = list(labels)
    if style.scalars != "apart" and kind != "acyclic" and chance.between(0, 1):
        order[1:] = chance.shuffled(order[1:])
    children = range(1, len(order))
    edges = [[order[_parent_of(chance, child, style.shape)], order[child]] for child in children]
    if len(rows) > len(edges):
        taken = set(map(frozenset, edges))
        others = (row[:2] for row in rows if frozenset(row[:2]) not in taken)
        edges += map(sorted, others) if kind == "acyclic" else others
    del rows[len(edges) :]
    for row, ends in zip(rows, edges, strict=False):
        row[:2] = ends


def spaced_as_words(chance: StableRandom, characters: list[str], letters: list[str]) -> None:
    for at, character in enumerate(characters):
        is_misplaced = at in (0, len(characters) - 1) or characters[at - 1] == " "
        if character == " " and is_misplaced and letters:
            characters[at] = chance.pick(letters)


def with_count(chance: StableRandom, rows: list[list[Any]], rule: Holds, spare: list[Any]) -> None:
    """Put the rule's item in more cells, or `spare` ones in its place."""
    cells = [(row, at) for row in rows for at in range(len(row))]
    own = chance.shuffled(cell for cell in cells if cell[0][cell[1]] == rule.item)
    for row, at in own[int(min(rule.most, len(own))) :] if spare else ():
        row[at] = chance.pick(spare)
    for _ in range(rule.least - len(own) if cells else 0):
        row, at = chance.pick(cells)
        row[at] = rule.item


def with_sum(chance: StableRandom, rows: list[list[int]], total: int, allowed: range) -> None:
    """Move items, as far as they may go, until they add up to `total`."""
    lacking = total - sum(map(sum, rows))
    cells = chance.shuffled((row, at) for row in rows for at in range(len(row)))
    for row, at in cells if allowed else ():
        moved = max(allowed[0], min(allowed[-1], row[at] + lacking))
        lacking -= moved - row[at]
        row[at] = moved
