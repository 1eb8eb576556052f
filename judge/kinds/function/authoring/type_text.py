"""Work out a type from how any language writes it, or else from values that have it."""

import re
from collections.abc import Iterator
from typing import Any

from judge.errors import UsageError
from judge.values.type_names import LINKED_TYPES
from judge.values.types import (
    BOOL,
    CHAR,
    FLOAT,
    INT,
    LIST_NODE,
    LONG,
    STRING,
    TREE_NODE,
    VOID,
    ArrayType,
    Type,
    nested,
)

_SPELLINGS = {
    INT: "int integer int32 uint32 uint32_t unsigned number",
    LONG: "long int64 int64_t size_t bigint",
    FLOAT: "float double float64",
    BOOL: "bool boolean",
    CHAR: "char character byte",
    STRING: "str string",
    VOID: "void",
    LIST_NODE: "listnode",
    TREE_NODE: "treenode",
}
_LEAVES = {word: kind for kind, words in _SPELLINGS.items() for word in words.split()}
_ARRAYS = ("list", "sequence", "vector", "ilist", "arraylist", "array")
_IDLE = ("optional", "typing", "std", "none", "null", "undefined", "ref", "struct")


def written_type(text: str, what: str, source: str) -> Type:
    """The `source` shows what kind of node a `Node` is."""
    words = [word for word in re.findall(r"\w+", text.lower()) if word not in _IDLE]
    depth = text.count("[]") + sum(word in _ARRAYS for word in words)
    leaves = {_leaf(word, source) for word in words if word not in _ARRAYS}
    if LONG in leaves:
        leaves.discard(INT)  # as in `long int`
    leaf = leaves.pop() if words and leaves else None
    if not words:
        return VOID
    if leaf is None or leaves:
        raise UsageError(
            f"{what} has the type {text}, which a problem cannot have. It may use int, float, "
            "bool, str, the nodes of a list, a tree or a graph, and lists of them"
        )
    return nested(leaf, depth)


def _leaf(word: str, source: str) -> Type | None:
    if word not in ("node", "_node"):
        return _LEAVES.get(word)
    words = set(re.findall(r"\w+", source.lower()))
    # These are also usual names for a variable.
    words -= {"prev", "parent"} - set(re.findall(r"(?:\.|->)(\w+)", source.lower()))
    fitting = [kind for kind in LINKED_TYPES if words.issuperset(kind.links)]
    return fitting[0] if fitting else None


def type_of(values: list[Any]) -> Type | None:
    lists = [value for value in values if type(value) is list]
    if lists:
        element = type_of([item for value in lists for item in value])
        return ArrayType(element) if element else None
    names = {type(value).__name__ for value in values}
    if names == {"int", "float"}:
        return FLOAT
    return _LEAVES.get(names.pop()) if len(names) == 1 else None


def single_values(value: Any) -> Iterator[Any]:
    if type(value) is list:
        for item in value:
            yield from single_values(item)
    elif value is not None:
        yield value
