"""Read a type as problem.yaml spells it."""

from judge.values.linked_types import CYCLE_INDEX, LINKED_TYPES, NARY_NODE, NODE_TYPES, Pointer
from judge.values.types import (
    BOOL,
    CHAR,
    FLOAT,
    INT,
    LIST_NODE,
    LONG,
    STRING,
    TREE_NODE,
    Type,
    nested,
)

_LEAVES = {kind.name: kind for kind in (INT, LONG, FLOAT, BOOL, CHAR, STRING, *NODE_TYPES)}
# These cannot stand in an array.
_SINGLE = (
    CYCLE_INDEX,
    *(Pointer(kind) for kind in (LIST_NODE, TREE_NODE, NARY_NODE)),
    Pointer(LIST_NODE, by_index=True),
    *(kind.as_copy() for kind in LINKED_TYPES),
)


def parse_type(text: str) -> Type:
    name, depth = text.replace(" ", ""), 0
    for kind in _SINGLE:
        if name == kind.name.replace(" ", ""):
            return kind
    while name.endswith("[]"):
        name, depth = name.removesuffix("[]"), depth + 1
    if name not in _LEAVES:
        raise ValueError(f"{text!r} is not a type; use {', '.join(_LEAVES)}, or [] of them")
    return nested(_LEAVES[name], depth)
