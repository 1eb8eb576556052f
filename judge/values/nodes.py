"""Linked lists and binary trees, to and from arrays.

Both are written level by level, with None for a missing child, so a list is just its values. A
node that was already written appears as {"$node": n}, where n counts the nodes before it.
"""

from collections import deque
from collections.abc import Callable
from typing import Any

LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}
_MOST_NODES = 2_000_000


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class LinkError(ValueError):
    """The nodes are linked in a way that their type does not allow. The text is for a student."""


def maker(node_class: Any) -> Callable[[int], Any]:
    """`node_class` may be a student's own, with any constructor."""
    try:
        node_class(0)
    except TypeError:
        return lambda _: node_class.__new__(node_class)
    return node_class  # type: ignore[no-any-return]


def build(values: list[Any], links: tuple[str, ...], node_class: Any, given: list[Any]) -> Any:
    """Return the first node, or None. Each node is added to `given`."""
    make = maker(node_class)
    nodes = [None if value is None else make(value) for value in values]
    given += [node for node in nodes if node is not None]
    children = iter(nodes[1:])
    for node, value in zip(nodes, values, strict=True):
        if value is not None:
            node.val = value  # type: ignore[union-attr]
            for link in links:
                setattr(node, link, next(children, None))
    return nodes[0] if nodes else None


def build_tree(values: list[Any]) -> Any:
    """Return the root, or None. The nodes are the judge's own."""
    return build(values, LINKS["TreeNode"], TreeNode, [])


def flatten(root: Any, links: tuple[str, ...]) -> list[Any]:
    """Raise AttributeError on meeting something that is no node."""
    values: list[Any] = []
    numbers: dict[int, int] = {}
    nodes = [root]
    for node in nodes:
        if node is None:
            values.append(None)
        elif id(node) in numbers:
            values.append({"$node": numbers[id(node)]})
        else:
            numbers[id(node)] = len(numbers)
            values.append(node.val)
            nodes += [getattr(node, link) for link in links]
    return trimmed(values)


def trimmed(values: list[Any]) -> list[Any]:
    while values and values[-1] is None:
        values.pop()
    return values


def unshared(values: list[Any], width: int) -> list[Any]:
    """Write shared subtrees out in full. `width` is the number of links that a node has."""
    own = [value for value in values if value is not None and type(value) is not dict]
    numbers = iter(range(len(own)))
    slots: list[Any] = []  # the number of the node that each value stands for
    for value in values:
        if type(value) is dict:
            slots.append(value.get("$node", -1))
        else:
            slots.append(None if value is None else next(numbers))
    if not all(slot is None or (type(slot) is int and 0 <= slot < len(own)) for slot in slots):
        raise ValueError("a node's value is not an int")
    slots += [None] * (width * len(own) + 1 - len(slots))
    children = [slots[1 + width * n : 1 + width * (n + 1)] for n in range(len(own))]
    _refuse_cycle(children, own, "linked list" if width == 1 else "tree")
    written: list[Any] = []
    waiting = deque(slots[:1])
    while waiting:
        number = waiting.popleft()
        written.append(None if number is None else own[number])
        waiting += [] if number is None else children[number]
        if len(written) > width * _MOST_NODES:
            raise ValueError("the tree is too large")
    return trimmed(written)


def _refuse_cycle(children: list[list[Any]], values: list[Any], noun: str) -> None:
    path, finished = {0}, set()
    stack = [(0, iter(children[0]))]
    while stack:
        number, rest = stack[-1]
        child = next((c for c in rest if c is not None and c not in finished), None)
        if child in path:
            ends = (f"the node with value {values[end]!r:.30}" for end in (number, child))
            raise LinkError("The {} has a cycle: {} leads back to {}.".format(noun, *ends))
        if child is None:
            path.remove(number)
            finished.add(stack.pop()[0])
        else:
            path.add(child)
            stack.append((child, iter(children[child])))
