"""The method a solution must define, and the values that pass through it."""

import json
import math
import re
from dataclasses import dataclass
from typing import Any

FLOAT_TOLERANCE = 1e-5
BASE_TYPES = ("int", "long", "float", "bool", "char", "string")
_INTEGER_BITS = {"int": 32, "long": 64}


@dataclass(frozen=True)
class ValueType:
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

    def checked(self, value: Any) -> Any:
        """Return a plain copy of `value`, or raise ValueError if it is not of this type."""
        if self.depth:
            if not isinstance(value, list | tuple):
                raise ValueError(f"{value!r:.60} is not a {self}")
            if self.depth == 1 and self.base == "char" and _are_characters(value):
                return list(value)
            element = self.element
            return [element.checked(item) for item in value]
        if not self._holds(value):
            raise ValueError(f"{value!r:.60} is not a valid {self}")
        return float(value) if self.base == "float" else value

    def _holds(self, value: Any) -> bool:
        if bits := _INTEGER_BITS.get(self.base):
            return type(value) is int and -(2 ** (bits - 1)) <= value < 2 ** (bits - 1)
        if self.base == "float":
            return type(value) in (int, float) and math.isfinite(value)
        if self.base == "char":
            return _are_characters([value])
        return type(value) is (bool if self.base == "bool" else str)


# A char is one byte in C++ and Go.
_ASCII = frozenset(map(chr, range(128)))


def _are_characters(values: list[Any] | tuple[Any, ...]) -> bool:
    try:
        return _ASCII.issuperset(values)
    except TypeError:
        return False


@dataclass(frozen=True)
class Interface:
    method: str
    parameters: dict[str, ValueType]
    returns: ValueType


def encode(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def matches(expected: Any, actual: Any) -> bool:
    """Compare plain data: floats within the tolerance, all else exactly and of the same type."""
    if type(expected) is list:
        same_shape = type(actual) is list and len(actual) == len(expected)
        return same_shape and all(map(matches, expected, actual))
    if type(expected) is float:
        # Subtracting would overflow on a huge integer, so compare with the bounds.
        margin = FLOAT_TOLERANCE * max(1.0, abs(expected))
        return type(actual) in (int, float) and expected - margin <= actual <= expected + margin
    return type(actual) is type(expected) and bool(actual == expected)


def first_difference(expected: Any, actual: Any) -> tuple[tuple[int, ...], Any, Any]:
    """For values that do not match, return the indexes where they part and what each has there."""
    path: tuple[int, ...] = ()
    while type(expected) is list and type(actual) is list and len(expected) == len(actual):
        index = next(i for i, item in enumerate(expected) if not matches(item, actual[i]))
        path, expected, actual = (*path, index), expected[index], actual[index]
    return path, expected, actual
