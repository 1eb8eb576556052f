"""Graphs, n-ary trees, lists with random links or a cycle, and nodes that stand for others.

Their plain forms are those of LeetCode's examples. linked.py describes their wire form.
"""

import copy
from typing import Any

from judge.values import linked, nodes
from judge.values.linked import Heap
from judge.values.nodes import LinkError
from judge.values.types import INT, NodeType, Type, nested

NODE_CLASS = "Node"  # what a solution calls each of these


class LinkedType(Type):
    links: tuple[str, ...]
    is_translated = True
    is_copy = False  # as an answer, it may hold none of the nodes that were given
    original: "LinkedType | None" = None  # the type of which this is a variant

    def values(self, value: Any) -> list[int]:
        """Return the value of each node."""
        return [item for item in value if item is not None]

    def built(self, value: Any) -> Any:
        """Return the first of the judge's own nodes, for a plain value."""
        raise NotImplementedError

    def plain(self, root: Any, every: list[Any]) -> Any:
        """Raise LinkError unless the nodes are of this type."""
        raise NotImplementedError

    def as_copy(self) -> "LinkedType":
        other = self._variant("new")
        other.is_copy = True
        return other

    def unpassed(self) -> "LinkedType":
        """A solution gets only single nodes of it, and finds the others by their links."""
        other = self._variant("unpassed")
        other.is_passed = False
        return other

    def _variant(self, word: str) -> "LinkedType":
        other = copy.copy(self)
        other.name, other.original = f"{word} {self.name}", self
        return other

    @property
    def passed(self) -> Type:
        return self.original or self

    def to_wire(self, value: Any) -> list[Any]:
        return list(linked.for_driver(linked.flatten(self.built(value), self.links)))

    def from_wire(self, sent: Any) -> Any:
        if type(sent) is not list:
            return sent
        for item in sent:
            if type(item) is dict and "$given" in item:
                original = f"the node with value {item.get('val')!r:.30} is one that it was given"
                raise LinkError(f"The answer must be a copy, but {original}.")
        every: list[Any] = []
        try:
            items = list(linked.for_driver(sent))
            root = linked.build(items, self.links, linked.CLASSES[self.passed.name], every)
        except IndexError:
            raise LinkError("A list of nodes holds something that is no node.") from None
        return self.plain(root, every)

    def to_python(self, value: Any, heap: Heap) -> Any:
        node_class = heap.classes.get(NODE_CLASS) or linked.CLASSES[self.passed.name]
        return linked.build(value, self.links, node_class, heap.given)

    def from_python(self, value: Any) -> Any:
        return flattened(value, self.links, [])

    def _listed(self, value: Any) -> list[Any]:
        """A hook may give real nodes."""
        if value is None or hasattr(value, "val"):
            value = self.from_wire(self.from_python(value))
        if not isinstance(value, list | tuple):
            raise ValueError(f"{value!r:.60} is not a {self}")
        return list(value)


class _RandomList(LinkedType):
    """Each node is [its value, the index that its random link leads to or None]."""

    name, links = "RandomNode", ("next", "random")

    def checked(self, value: Any) -> list[Any]:
        rows = self._listed(value)
        for row in rows:
            if not isinstance(row, list | tuple) or len(row) != 2:
                raise ValueError(f"{row!r:.60} is not a value with an index or null")
            if row[1] is not None and not 0 <= INT.checked(row[1]) < len(rows):
                raise ValueError(f"the list has no node {row[1]}")
        return [[INT.checked(val), target] for val, target in rows]

    def values(self, value: Any) -> list[int]:
        return [row[0] for row in value]

    def built(self, value: Any) -> Any:
        made = [linked.RandomNode(val) for val, _ in value]
        for node, following, (_, target) in zip(made, [*made[1:], None], value, strict=False):
            node.next, node.random = following, None if target is None else made[target]
        return made[0] if made else None

    def plain(self, root: Any, every: list[Any]) -> Any:
        places: dict[Any, int] = {}
        while root is not None:
            if root in places:
                raise LinkError(f"The list has a cycle, back to the node with value {root.val}.")
            places[root], root = len(places), root.next
        if len(places) < len(every):
            raise LinkError("A random link leads to a node that is not in the list.")
        return [[node.val, places.get(node.random)] for node in places]


class _NaryTree(LinkedType):
    """The root and None, and then each node's children in turn, with None after each family."""

    name, links = "NaryNode", ("children",)

    def checked(self, value: Any) -> list[Any]:
        items = nodes.trimmed(self._listed(value))
        if items[1:] and items[1] is not None:
            raise ValueError("an n-ary tree has null after its root")
        families = 1
        for item in items:
            if families == 0:
                raise ValueError(f"{item!r:.30} has no parent in the {self}")
            families += -1 if item is None else 1
        INT.all_checked(self.values(items))
        return items

    def built(self, value: Any) -> Any:
        return linked.build(self.to_wire(value), self.links, linked.NaryNode, [])

    def to_wire(self, value: Any) -> list[Any]:
        return [*value[:1], *value[2:]]

    def plain(self, root: Any, every: list[Any]) -> Any:
        items = linked.flatten(root, self.links)
        if dict in map(type, items):
            raise LinkError("The tree has a node with two parents, or a cycle.")
        return nodes.trimmed([*items[:1], None, *items[1:]])


class _Graph(LinkedType):
    """The neighbours of the nodes 1, 2 and so on. A solution is given node 1."""

    name, links = "GraphNode", ("neighbors",)

    def checked(self, value: Any) -> list[Any]:
        rows = list(map(sorted, nested(INT, 2).checked(self._listed(value))))
        reached = [1] if rows else []
        seen = set(reached)
        for number in reached:
            if not 1 <= number <= len(rows):
                raise ValueError(f"the graph has no node {number}")
            new = set(rows[number - 1]) - seen
            seen |= new
            reached += new
        if len(reached) < len(rows):
            raise ValueError("every node of a graph must be reachable from node 1")
        return rows

    def values(self, value: Any) -> list[int]:
        return list(range(1, len(value) + 1))

    def built(self, value: Any) -> Any:
        made = list(map(linked.GraphNode, self.values(value)))
        for node, row in zip(made, value, strict=True):
            node.neighbors = [made[number - 1] for number in row]
        return made[0] if made else None

    def plain(self, root: Any, every: list[Any]) -> Any:
        ordered = sorted(every, key=lambda node: node.val)
        for number, node in enumerate(ordered, 1):
            if node.val != number:
                fault = (
                    "occurs twice" if 0 < node.val < number else f"is there, but {number} is not"
                )
                raise LinkError(f"In the graph, the node with value {node.val} {fault}.")
        if root and root.val != 1:
            raise LinkError(f"It returned the node with value {root.val}, not the one with 1.")
        return [[other.val for other in node.neighbors] for node in ordered]


class Pointer(Type):
    """One node of the first argument of its type. It is written as its value, or as its index."""

    is_translated = True

    def __init__(self, node: NodeType | LinkedType, by_index: bool = False) -> None:
        self.node, self.by_index = node, by_index
        self.name = f"{node} by {'index' if by_index else 'value'}"

    @property
    def passed(self) -> Type:
        return self.node

    @property
    def is_mutable(self) -> bool:
        return False

    def checked(self, value: Any) -> Any:
        return None if value is None and not self.by_index else INT.checked(value)

    def from_wire(self, sent: Any) -> Any:
        if type(sent) is not list:
            return sent if type(sent) is dict else {"$type": type(sent).__name__}
        if not sent:
            return -1 if self.by_index else None
        if type(sent[0]) is dict:
            return sent[0].get("$given" if self.by_index else "val")
        if self.by_index:
            raise LinkError("It returned a new node, and not one of those that it was given.")
        return sent[0]


class _CycleIndex(Type):
    """The node that the tail of the list before it leads back to, or -1."""

    name = "cycle index"
    is_translated = True
    is_passed = False

    @property
    def is_mutable(self) -> bool:
        return False

    def checked(self, value: Any) -> Any:
        return INT.checked(value)


def flattened(root: Any, links: tuple[str, ...], given: list[Any]) -> Any:
    try:
        return linked.flatten(root, links, given)
    except (AttributeError, TypeError):
        inside = " linked to something that is no node" if hasattr(root, "val") else ""
        return {"$type": type(root).__name__ + inside}


def node_values(kind: Type, value: Any) -> list[int]:
    """Return the values of a list, a tree or a graph."""
    if isinstance(kind, LinkedType):
        return kind.values(value)
    return [item for item in value if item is not None]


RANDOM_NODE, NARY_NODE, GRAPH_NODE = _RandomList(), _NaryTree(), _Graph()
CYCLE_INDEX = _CycleIndex()
