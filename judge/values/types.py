"""The types of arguments and answers. A value's plain form is what JSON can hold.

A type is a scalar, a node, or an array or tuple of other types. Each can check a plain value, and
turn it into what a Python solution works with and back. A driver is sent the plain form, except for
the types of linked_types.py, which have a wire form.
"""

import json
import math
from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from judge.values import linked, nodes
from judge.values.linked import Heap

_MANY = 50
# A char is one byte in C++ and Go.
_ASCII = frozenset(map(chr, range(128)))


class Type:
    name: str  # as problem.yaml spells it
    depth = 0  # how many arrays lie around the leaf
    is_translated = False  # its wire form is not its plain form
    holds_only_scalars = False  # it is an array of them, of any depth
    is_passed = True  # otherwise it only says how other arguments are linked

    def __repr__(self) -> str:
        return self.name

    @property
    def leaf(self) -> "Type":
        """What is left without the arrays: `int` for `int[][]`."""
        return self

    @property
    def form(self) -> "Type":
        """The type that it is written like: `TreeNode` for a tree with further links."""
        return self

    @property
    def has_nodes(self) -> bool:
        return isinstance(self.leaf, NodeType)

    @property
    def is_mutable(self) -> bool:
        """A solution can change an argument of this type in place."""
        return not isinstance(self, Scalar)

    def with_leaf(self, leaf: "Type") -> "Type":
        return leaf

    def checked(self, value: Any) -> Any:
        """Return a plain copy of `value`, or raise ValueError if it is not of this type."""
        raise NotImplementedError

    def all_checked(self, values: Sequence[Any]) -> list[Any]:
        return list(map(self.checked, values))

    def accepts(self, value: Any) -> bool:
        try:
            self.checked(value)
        except ValueError:
            return False
        return True

    @property
    def passed(self) -> "Type":
        """The type that a solution declares for it."""
        return self

    def to_wire(self, value: Any) -> Any:
        return value

    def from_wire(self, sent: Any) -> Any:
        """Raise LinkError, or return what is still to be checked."""
        return sent

    def to_python(self, value: Any, heap: Heap) -> Any:
        """Return a copy of a value in its wire form, as a Python solution has it."""
        return value

    def from_python(self, value: Any) -> Any:
        """Return a copy of what a solution gave, with its nodes as arrays. It is not checked."""
        return value


class Scalar(Type):
    def __init__(self, name: str, test: Callable[[Sequence[Any]], bool]) -> None:
        """`test` takes many values at once, as an array may hold a million."""
        self.name, self._test = name, test

    def checked(self, value: Any) -> Any:
        return self.all_checked([value])[0]

    def all_checked(self, values: Sequence[Any]) -> list[Any]:
        if not self._holds_all(values):
            wrong = next(value for value in values if not self._holds_all([value]))
            raise ValueError(f"{wrong!r:.60} is not a valid {self}")
        return list(map(float, values) if self is FLOAT else values)

    def from_python(self, value: Any) -> Any:
        return None if self is VOID else value

    def _holds_all(self, values: Sequence[Any]) -> bool:
        try:
            return self._test(values)
        except (TypeError, OverflowError, UnicodeError):
            return False


class NodeType(Type):
    """A linked list or a binary tree. Its plain form is described in nodes.py."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.links = nodes.LINKS[name]

    def checked(self, value: Any) -> list[Any]:
        if value is None or hasattr(value, "val"):
            value = self.from_python(value)
        if not isinstance(value, list | tuple):
            raise ValueError(f"{value!r:.60} is not a {self}")
        values, width = nodes.trimmed(list(value)), len(self.links)
        openings = 1
        for item in values:
            if openings == 0:
                raise ValueError(f"{item!r:.30} has no parent in the {self}")
            openings += -1 if item is None or type(item) is dict else width - 1
        if dict in map(type, values):
            values = nodes.unshared(values, width)
        INT.all_checked([item for item in values if item is not None])
        return values

    def to_python(self, value: Any, heap: Heap) -> Any:
        has_links_back = bool(value) and type(value[-1]) is list
        build = linked.build if has_links_back else nodes.build
        return build(value, self.links, heap.classes[self.name], heap.given)

    def from_python(self, value: Any) -> Any:
        try:
            return nodes.flatten(value, self.links)
        except AttributeError:
            inside = " linked to something that is no node" if hasattr(value, "val") else ""
            return {"$type": type(value).__name__ + inside}


class ArrayType(Type):
    def __init__(self, element: Type) -> None:
        self.element = element
        self.name, self.depth = f"{element}[]", element.depth + 1
        self.holds_only_scalars = isinstance(element.leaf, Scalar)
        # Rows and grids of scalars are copied without a call for each value.
        self._is_row = isinstance(element, Scalar)
        self._is_grid: bool = isinstance(element, ArrayType) and element._is_row

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ArrayType) and self.element == other.element

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def leaf(self) -> Type:
        return self.element.leaf

    def with_leaf(self, leaf: Type) -> Type:
        return ArrayType(self.element.with_leaf(leaf))

    def checked(self, value: Any) -> list[Any]:
        if not isinstance(value, list | tuple):
            raise ValueError(f"{value!r:.60} is not a {self}")
        return self.element.all_checked(value)

    def to_wire(self, value: Any) -> Any:
        return list(map(self.element.to_wire, value)) if self.leaf.is_translated else value

    def from_wire(self, sent: Any) -> Any:
        if self.leaf.is_translated and type(sent) is list:
            return list(map(self.element.from_wire, sent))
        return sent

    def to_python(self, value: Any, heap: Heap) -> Any:
        if heap.is_spare and self.holds_only_scalars:
            return value
        if self._is_row:
            return value[:]
        if self._is_grid:
            return list(map(list, value))
        return [self.element.to_python(item, heap) for item in value]

    def from_python(self, value: Any) -> Any:
        if not isinstance(value, list | tuple):
            return value
        if self._is_row:
            return list(value)
        if self._is_grid and _are(value, list):
            return list(map(list, value))
        return list(map(self.element.from_python, value))


class TupleType(Type):
    """A list whose items each have their own type, such as the results of a row of calls."""

    name = "tuple"

    def __init__(self, items: Sequence[Type]) -> None:
        self.items = items

    def checked(self, value: Any) -> list[Any]:
        if not isinstance(value, list | tuple) or len(value) != len(self.items):
            raise ValueError(f"{value!r:.60} is not a list of {len(self.items)} values")
        if len(value) < _MANY:
            return [kind.checked(item) for kind, item in zip(self.items, value, strict=True)]
        # Items of one type are checked together, which is many times faster.
        places = defaultdict(list)
        for index, kind in enumerate(self.items):
            places[kind].append(index)
        copy = list(value)
        for kind, indexes in places.items():
            column = kind.all_checked([value[index] for index in indexes])
            for index, item in zip(indexes, column, strict=True):
                copy[index] = item
        return copy

    def all_checked(self, values: Sequence[Any]) -> list[Any]:
        is_table = _are(values, list) and set(map(len, values)) == {len(self.items)}
        if not (is_table and self.items):
            return super().all_checked(values)
        columns = zip(self.items, zip(*values, strict=True), strict=True)
        checked = [kind.all_checked(column) for kind, column in columns]
        return list(map(list, zip(*checked, strict=True)))

    def to_wire(self, value: Any) -> list[Any]:
        return [kind.to_wire(item) for kind, item in zip(self.items, value, strict=True)]

    def from_wire(self, sent: Any) -> Any:
        if type(sent) is not list or len(sent) != len(self.items):
            return sent
        return [kind.from_wire(item) for kind, item in zip(self.items, sent, strict=True)]

    def to_python(self, value: Any, heap: Heap) -> list[Any]:
        return [kind.to_python(item, heap) for kind, item in zip(self.items, value, strict=True)]


def _are(values: Sequence[Any], *python_types: type) -> bool:
    return set(python_types).issuperset(map(type, values))


def _are_integers(values: Sequence[Any], array_code: str) -> bool:
    array(array_code, values)  # raises OverflowError if one does not fit
    return _are(values, int)


def _are_floats(values: Sequence[Any]) -> bool:
    return _are(values, int, float) and all(map(math.isfinite, values))


def _are_strings(values: Sequence[Any]) -> bool:
    "".join(values).encode()  # raises UnicodeError for half a surrogate pair, which cannot be sent
    return _are(values, str)


INT = Scalar("int", lambda values: _are_integers(values, "i"))
LONG = Scalar("long", lambda values: _are_integers(values, "q"))
FLOAT = Scalar("float", _are_floats)
BOOL = Scalar("bool", lambda values: _are(values, bool))
CHAR = Scalar("char", _ASCII.issuperset)
STRING = Scalar("string", _are_strings)
VOID = Scalar("void", lambda values: _are(values, type(None)))
LIST_NODE, TREE_NODE = NodeType("ListNode"), NodeType("TreeNode")


def nested(leaf: Type, depth: int) -> Type:
    for _ in range(depth):
        leaf = ArrayType(leaf)
    return leaf


def encode(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
