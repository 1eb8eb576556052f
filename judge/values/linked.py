"""Nodes with any links, as the judge and a driver send them to each other.

This extends the level-by-level form of nodes.py. A link that holds a list takes items up to the
next None. Three kinds of item stand for a node that is there already:

    [d]                        to a driver: the dth last node that this case has made
    {"$node": n}               from a driver: the node that has n others before it in this answer
    {"$given": n, "val": v}    from a driver, if asked: the node that it made after n others
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from judge.values import nodes

LIST_LINKS = ("children", "neighbors")


class RandomNode:
    def __init__(self, x: Any = 0, next: Any = None, random: Any = None) -> None:
        self.val, self.next, self.random = x, next, random


class NaryNode:
    def __init__(self, val: Any = 0, children: Any = None) -> None:
        self.val, self.children = val, [] if children is None else children


class GraphNode:
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val, self.neighbors = val, [] if neighbors is None else neighbors


class DoublyNode:
    def __init__(self, val: Any = 0, prev: Any = None, next: Any = None) -> None:
        self.val, self.prev, self.next = val, prev, next


class MultilevelNode:
    def __init__(self, val: Any = 0, prev: Any = None, next: Any = None, child: Any = None) -> None:
        self.val, self.prev, self.next, self.child = val, prev, next, child


class ParentNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None, parent: Any = None):
        self.val, self.left, self.right, self.parent = val, left, right, parent


class NextNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None, next: Any = None) -> None:
        self.val, self.left, self.right, self.next = val, left, right, next


_LISTS = (nodes.ListNode, RandomNode, DoublyNode, MultilevelNode)
_TREES = (nodes.TreeNode, NaryNode, ParentNode, NextNode)
CLASSES: dict[str, Any] = {each.__name__: each for each in (*_LISTS, *_TREES, GraphNode)}


class Heap:
    """The classes of a solution's nodes, by name, and the nodes that one case has given it."""

    def __init__(self, classes: Mapping[str, Any] = CLASSES, *, is_spare: bool = False) -> None:
        self.classes = classes
        self.is_spare = is_spare  # nothing else uses the values, so they need not be copied
        self.given: list[Any] = []


def build(items: list[Any], links: Sequence[str], node_class: Any, given: list[Any]) -> Any:
    """Return the first node, or None. Each new one is added to `given`."""
    make, holder = nodes.maker(node_class), nodes.ListNode()
    openings: deque[tuple[Any, str]] = deque([(holder, "next")])
    for item in items:
        owner, link = openings[0]
        if item is None or link not in LIST_LINKS:
            openings.popleft()
        if item is None:
            continue
        if type(item) is list:
            node = given[-item[0]]
        else:
            node = make(item)
            node.val = item
            given.append(node)
            for own in links:
                setattr(node, own, [] if own in LIST_LINKS else None)
                openings.append((node, own))
        if link in LIST_LINKS:
            getattr(owner, link).append(node)
        else:
            setattr(owner, link, node)
    return holder.next


def flatten(root: Any, links: Sequence[str], given: Sequence[Any] = ()) -> list[Any]:
    """Raise AttributeError or TypeError on meeting something that is no node."""
    places = {id(node): place for place, node in enumerate(given)}
    numbers: dict[int, int] = {}
    items: list[Any] = []
    waiting = [root]
    for node in waiting:
        if node is None:
            items.append(None)
        elif id(node) in places:
            items.append({"$given": places[id(node)], "val": node.val})
        elif id(node) in numbers:
            items.append({"$node": numbers[id(node)]})
        else:
            numbers[id(node)] = len(numbers)
            items.append(node.val)
            for link in links:
                target = getattr(node, link)
                waiting += [*(target or ()), None] if link in LIST_LINKS else [target]
    return nodes.trimmed(items)


def for_driver(items: list[Any]) -> Iterator[Any]:
    """Respell what `flatten` gives for `build`. Raise ValueError unless it is well formed."""
    count = 0
    for item in items:
        number = item.get("$node") if type(item) is dict else None
        if type(number) is int and 0 <= number < count:
            yield [count - number]
        elif item is None or type(item) is int:
            count += item is not None
            yield item
        else:
            raise nodes.LinkError("A node's value is not an int.")
