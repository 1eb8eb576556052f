"""Lists and trees whose nodes also link back or sideways. linked.py describes their wire form."""

from collections.abc import Iterator
from typing import Any

from judge.values import linked, nodes
from judge.values.linked_types import LinkedType
from judge.values.nodes import LinkError
from judge.values.types import INT, LIST_NODE, TREE_NODE, NodeType


class WiderNodes(LinkedType):
    """It is written like a list or a tree, from which its one further link follows."""

    def __init__(self, name: str, form: NodeType, links: tuple[str, ...], back: str = "") -> None:
        self.name, self._form, self.links, self._back = name, form, links, back

    @property
    def form(self) -> NodeType:
        return self._form

    def checked(self, value: Any) -> list[Any]:
        return self.form.checked(self._listed(value))

    def built(self, value: Any) -> Any:
        return next(iter(self._made(value)), None)

    def to_wire_from(self, value: Any, start: int) -> list[Any]:
        """Return all of it, but with the node of this value first."""
        first = next(node for node in self._made(value) if node.val == start)
        return list(linked.for_driver(linked.flatten(first, self.links)))

    def plain(self, root: Any, every: list[Any]) -> Any:
        value = self.form.checked(root)
        if self._back:
            _check_links_back(root, self.form.links, self._back)
        return value

    def _made(self, value: list[Any]) -> list[Any]:
        made: list[Any] = []
        nodes.build(value, self.form.links, linked.CLASSES[self.passed.name], made)
        for node in made if self._back else ():
            for child in _targets(node, self.form.links):
                setattr(child, self._back, node)
        return made


class _Levels(LinkedType):
    """A tree as a result: what `next` reaches from the start of each level, and then None."""

    def __init__(self, tree: WiderNodes) -> None:
        self.name, self.links, self.original = f"{tree} by level", tree.links, tree

    def checked(self, value: Any) -> list[Any]:
        items = self._listed(value)
        INT.all_checked(self.values(items))
        return items

    def plain(self, root: Any, every: list[Any]) -> Any:
        TREE_NODE.checked(root)  # raises for a cycle
        items: list[Any] = []
        level = [root] if root else []
        while level:
            items += [*(node.val for node in _followed(level[0])), None]
            if len(items) > 2 * len(every):
                raise LinkError("Its `next` links lead from one level to another.")
            level = [child for node in level for child in _targets(node, TREE_NODE.links)]
        return items


class _Multilevel(LinkedType):
    """Each level ends with None. The next starts with one more for each node before its parent."""

    name, links = "MultilevelNode", ("prev", "next", "child")

    def checked(self, value: Any) -> list[Any]:
        items = nodes.trimmed(self._listed(value))
        INT.all_checked(self.values(items))
        self.built(items)
        return items

    def built(self, value: Any) -> Any:
        head = None
        level: list[Any] = []
        nulls = 0
        for item in value:
            if item is None:
                nulls += 1
                continue
            if nulls > len(level):
                raise ValueError(f"{item} has no parent in the {self}")
            node = linked.MultilevelNode(item)
            if nulls:
                level[nulls - 1].child, level, nulls = node, [], 0
            elif level:
                level[-1].next, node.prev = node, level[-1]
            head = head or node
            level.append(node)
        return head

    def plain(self, root: Any, every: list[Any]) -> Any:
        items: list[Any] = []
        heads = set()
        while root is not None:
            level = list(_followed(root))
            parents = [place for place, node in enumerate(level) if node.child]
            if root in heads or len(parents) > 1:
                raise LinkError(f"The node with value {level[parents[-1]].val} still has a child.")
            _check_links_back(root, ("next",), "prev")
            heads.add(root)
            items += [node.val for node in level]
            if not parents:
                break
            items += [None] * (parents[0] + 1)
            root = level[parents[0]].child
        return items


def _targets(node: Any, links: tuple[str, ...]) -> list[Any]:
    return [target for link in links if (target := getattr(node, link))]


def _followed(node: Any) -> Iterator[Any]:
    seen = set()
    while node is not None:
        if node in seen:
            raise LinkError(f"Its `next` links form a cycle, at the node with value {node.val}.")
        seen.add(node)
        yield node
        node = node.next


def _check_links_back(root: Any, links: tuple[str, ...], back: str) -> None:
    """The `links` must have no cycle."""
    pairs: list[tuple[Any, Any]] = [(root, None)] if root else []
    for node, before in pairs:
        if getattr(node, back) is not before:
            wanted = f"the node with value {before.val}" if before else "nothing"
            raise LinkError(f"`{back}` of the node with value {node.val} should lead to {wanted}.")
        pairs += [(child, node) for child in _targets(node, links)]


DOUBLY_NODE = WiderNodes("DoublyNode", LIST_NODE, ("prev", "next"), back="prev")
PARENT_NODE = WiderNodes("ParentNode", TREE_NODE, ("left", "right", "parent"), back="parent")
NEXT_NODE = WiderNodes("NextNode", TREE_NODE, ("left", "right", "next"))
NEXT_LEVELS = _Levels(NEXT_NODE)
MULTILEVEL_NODE = _Multilevel()
