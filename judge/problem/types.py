"""The types of arguments and answers. A value's plain form is what JSON can hold."""

import json
import math
import re
from array import array
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from judge.problem import nodes

BASE_TYPES = ("int", "long", "float", "bool", "char", "string", *nodes.LINKS)
_MANY = 50
_INTEGER_CODES = {"int": "i", "long": "q"}
_PYTHON_TYPES: dict[str, set[type]] = {"int": {int}, "long": {int}, "float": {int, float}}
_PYTHON_TYPES |= {"bool": {bool}, "string": {str}, "void": {type(None)}}
# A char is one byte in C++ and Go.
_ASCII = frozenset(map(chr, range(128)))


class ValueType(NamedTuple):
    base: str
    depth: int = 0

    @classmethod
    def parse(cls, text: str) -> "ValueType":
        found = re.fullmatch(r"(\w+)((?:\[\])*)", text.replace(" ", ""))
        if not found or found[1] not in BASE_TYPES:
            raise ValueError(f"{text!r} is not a type; use {', '.join(BASE_TYPES)}, or [] of them")
        return cls(found[1], len(found[2]) // 2)

    def __str__(self) -> str:
        return self.base + "[]" * self.depth

    @property
    def element(self) -> "ValueType":
        return ValueType(self.base, self.depth - 1)

    @property
    def links(self) -> tuple[str, ...]:
        """The fields that lead to other nodes, if this is a node or holds nodes."""
        return nodes.LINKS.get(self.base, ())

    def checked(self, value: Any) -> Any:
        """Return a plain copy of `value`, or raise ValueError if it is not of this type."""
        if self.depth == 0:
            return self._checked_node(value) if self.links else self._checked_items([value])[0]
        if not isinstance(value, list | tuple):
            raise ValueError(f"{value!r:.60} is not a {self}")
        if self.depth == 1 and not self.links:
            return self._checked_items(value)
        return list(map(self.element.checked, value))

    def to_python(self, value: Any, classes: Mapping[str, Any]) -> Any:
        """Return a copy of a plain value as a Python solution has it, with nodes of `classes`."""
        if self.depth == 0:
            return nodes.build(value, self.links, classes[self.base]) if self.links else value
        if self.depth <= 2 and not self.links:
            return value[:] if self.depth == 1 else list(map(list, value))
        element = self.element
        return [element.to_python(item, classes) for item in value]

    def from_python(self, value: Any) -> Any:
        """Return a copy of what a solution gave, with its nodes as arrays. It is not checked."""
        if self.depth and isinstance(value, list | tuple):
            if self.depth == 1 and not self.links:
                return list(value)
            if self.depth == 2 and not self.links and {list}.issuperset(map(type, value)):
                return list(map(list, value))
            return list(map(self.element.from_python, value))
        if self.depth or not self.links:
            return None if self == VOID else value
        try:
            return nodes.flatten(value, self.links)
        except AttributeError:
            inside = " linked to something that is no node" if hasattr(value, "val") else ""
            return {"$type": type(value).__name__ + inside}

    def _checked_items(self, values: Any) -> list[Any]:
        if not self._holds_all(values):
            wrong = next(value for value in values if not self._holds_all([value]))
            raise ValueError(f"{wrong!r:.60} is not a valid {self.base}")
        return list(map(float, values) if self.base == "float" else values)

    def _holds_all(self, values: Any) -> bool:
        """Each test runs in C, as an array may hold a million values."""
        try:
            if self.base == "char":
                return _ASCII.issuperset(values)
            if not _PYTHON_TYPES[self.base].issuperset(map(type, values)):
                return False
            if self.base in _INTEGER_CODES:
                array(_INTEGER_CODES[self.base], values)
            elif self.base == "string":
                "".join(values).encode()  # half a surrogate pair cannot be sent
            return self.base != "float" or all(map(math.isfinite, values))
        except (TypeError, OverflowError, UnicodeError):
            return False

    def _checked_node(self, value: Any) -> list[Any]:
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
        ValueType("int", 1).checked([item for item in values if item is not None])
        return values


VOID = ValueType("void")


class TupleType(NamedTuple):
    """A list whose items each have their own type, such as the results of a row of calls."""

    items: "tuple[Type, ...]"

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
            column = _all_checked(kind, [value[index] for index in indexes])
            for index, item in zip(indexes, column, strict=True):
                copy[index] = item
        return copy

    def to_python(self, value: Any, classes: Mapping[str, Any]) -> list[Any]:
        return [kind.to_python(item, classes) for kind, item in zip(self.items, value, strict=True)]


Type = ValueType | TupleType


def _all_checked(kind: Type, values: list[Any]) -> Any:
    if isinstance(kind, ValueType):
        return ValueType(kind.base, kind.depth + 1).checked(values)
    if (
        not kind.items
        or set(map(type, values)) != {list}
        or set(map(len, values)) != {len(kind.items)}
    ):
        return map(kind.checked, values)
    columns = map(_all_checked, kind.items, map(list, zip(*values, strict=True)))
    return map(list, zip(*columns, strict=True))


def is_of_type(kind: Type, value: Any) -> bool:
    try:
        kind.checked(value)
    except ValueError:
        return False
    return True


def encode(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
