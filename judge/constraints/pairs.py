"""Rules that tie one argument to another: it is one of its items, or has them in another order."""

from dataclasses import dataclass
from typing import Any

from judge.constraints import shapes
from judge.constraints.expressions import Term
from judge.constraints.rules import Property, Values, compiled, in_order
from judge.constraints.stable_random import StableRandom
from judge.constraints.style import Stuck, Style
from judge.values import nodes


@dataclass(frozen=True)
class Pair(Property):
    """Both terms are whole parameters. The first is drawn anew from the `other`."""

    other: Term

    @property
    def terms(self) -> tuple[Term, ...]:
        return (self.term, self.other)

    def holds(self, values: Values) -> bool:
        return self.go_together(*(compiled(term.code)(values) for term in self.terms))

    def go_together(self, own: Any, other: Any) -> bool:
        raise NotImplementedError

    def fitted(self, chance: StableRandom, style: Style, own: Any, other: Any) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Among(Pair):
    """A value, or each item of an array, is an item of the other."""

    def go_together(self, own: Any, other: Any) -> bool:
        return set(own) <= set(other) if type(own) is list else own in other

    def fitted(self, chance: StableRandom, style: Style, own: Any, other: Any) -> Any:
        if not other:
            raise Stuck
        if type(own) is not list:
            return chance.pick(other)
        if len(set(own)) < len(own):
            return [chance.pick(other) for _ in own]
        return chance.shuffled(dict.fromkeys(other))[: len(own)]


@dataclass(frozen=True)
class NotAmong(Pair):
    def go_together(self, own: Any, other: Any) -> bool:
        return set(own).isdisjoint(other) if type(own) is list else own not in other

    def fitted(self, chance: StableRandom, style: Style, own: Any, other: Any) -> Any:
        taken = set(other)
        return [item for item in own if item not in taken] if type(own) is list else own


@dataclass(frozen=True)
class Contained(Pair):
    """Its items come in the other in the same order."""

    has_gaps: bool

    def go_together(self, own: Any, other: Any) -> bool:
        if self.has_gaps:
            rest = iter(other)
            return all(item in rest for item in own)
        return own in other

    def fitted(self, chance: StableRandom, style: Style, own: Any, other: Any) -> Any:
        count = min(len(own), len(other))
        start = chance.between(0, len(other) - count)
        if not self.has_gaps:
            return other[start : start + count]
        items = [other[at] for at in sorted(chance.sample(0, len(other) - 1, count))]
        return "".join(items) if type(other) is str else items


@dataclass(frozen=True)
class Rearranged(Pair):
    def go_together(self, own: Any, other: Any) -> bool:
        return sorted(own) == sorted(other)

    def fitted(self, chance: StableRandom, style: Style, own: Any, other: Any) -> Any:
        items = chance.shuffled(other)
        return "".join(items) if type(other) is str else items


@dataclass(frozen=True)
class Traversals(Pair):
    """Two orders of one binary tree with distinct values. Each is "pre", "in" or "post"."""

    orders: tuple[str, str]

    def go_together(self, own: Any, other: Any) -> bool:
        if sorted(own) != sorted(other):
            return False
        listed = dict(zip(self.orders, (own, other), strict=True))
        if "in" not in listed:
            return _are_pre_and_post(listed["pre"], listed["post"])
        if "pre" in listed:
            return _are_pre_and_in(listed["pre"], listed["in"])
        return _are_pre_and_in(listed["post"][::-1], listed["in"][::-1])

    def fitted(self, chance: StableRandom, style: Style, own: Any, other: Any) -> Any:
        shape = shapes.binary_tree(chance, list(range(len(other))), style.shape, False)
        root = nodes.build_tree(shape)
        for node, value in zip(_traversed(root, self.orders[1]), other, strict=True):
            node.val = value
        return [node.val for node in _traversed(root, self.orders[0])]


def _traversed(root: Any, order: str) -> list[Any]:
    if order == "in":
        return list(in_order(root))
    found, waiting = [], [root]
    while waiting:
        if node := waiting.pop():
            found.append(node)
            waiting += (node.right, node.left) if order == "pre" else (node.left, node.right)
    return found if order == "pre" else found[::-1]


def _are_pre_and_in(preorder: list[int], inorder: list[int]) -> bool:
    path, done = [], 0
    for value in preorder:
        path.append(value)
        while path and path[-1] == inorder[done]:
            path.pop()
            done += 1
    return not path


def _are_pre_and_post(preorder: list[int], postorder: list[int]) -> bool:
    # Each node on the path, with how many more children it may have. One root lies above them.
    path: list[list[Any]] = [[None, 1]]
    done = 0
    for value in preorder:
        path[-1][1] -= 1
        if path[-1][1] < 0:
            return False
        path.append([value, 2])
        while path[1:] and path[-1][0] == postorder[done]:
            path.pop()
            done += 1
    return len(path) == 1
