"""Give drawn values the shape that a rule or a type asks for: a tree, a graph, words."""

from typing import Any

from judge.inputs.stable_random import StableRandom
from judge.problem import nodes, prelude
from judge.problem.rules import Graph, in_order

_SIDES = nodes.LINKS["TreeNode"]


def binary_tree(
    chance: StableRandom, values: list[int], shape: str, is_search_tree: bool
) -> list[Any]:
    """Return it level by level. `shape` is left, right, full, or anything else for a random one."""
    made = [prelude.TreeNode(value) for value in values]
    openings = [(node, side) for node in made[:1] for side in _SIDES]
    for number, node in enumerate(made[1:]):
        at = {"left": -2, "right": -1, "full": number}.get(
            shape, chance.between(0, len(openings) - 1)
        )
        setattr(*openings[at], node)
        if shape != "full":
            openings[at] = openings[-1]
            openings.pop()
        openings += [(node, side) for side in _SIDES]
    root = made[0] if made else None
    for node, value in zip(in_order(root), sorted(values), strict=True) if is_search_tree else ():
        node.val = value
    return nodes.flatten(root, _SIDES)


def lay_edges(
    chance: StableRandom, rows: list[list[Any]], graph: Graph, labels: range, shape: str
) -> None:
    """Overwrite the ends of the edges. A parent comes before its child, from the first label on."""
    if not labels or len(labels) > 10**6:
        return
    order = [labels[0], *chance.shuffled(labels[1:])] if chance.between(0, 1) else list(labels)
    if graph.kind == "acyclic":
        rank = {label: place for place, label in enumerate(chance.shuffled(labels))}
        for row in rows:
            row[:2] = sorted(row[:2], key=lambda label: rank.get(label, 0))
        return
    edges = [
        [
            order[
                {"left": n - 1, "right": 0, "full": (n - 1) // 2}.get(
                    shape, chance.between(0, n - 1)
                )
            ],
            order[n],
        ]
        for n in range(1, len(order))
    ]
    taken = set(map(frozenset, edges))
    others = [row[:2] for row in rows if frozenset(row[:2]) not in taken]
    for row, ends in zip(rows, edges + others, strict=False):
        row[:2] = ends
    rows[:] = chance.shuffled(rows)


def spaced_as_words(chance: StableRandom, characters: list[str], letters: list[str]) -> None:
    for at, character in enumerate(characters):
        is_misplaced = at in (0, len(characters) - 1) or characters[at - 1] == " "
        if character == " " and is_misplaced and letters:
            characters[at] = chance.pick(letters)
