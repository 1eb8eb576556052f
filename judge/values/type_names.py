"""Read a type as problem.yaml spells it."""

from judge.values.linked_types import (
    CYCLE_INDEX,
    GRAPH_NODE,
    NARY_NODE,
    RANDOM_NODE,
    LinkedType,
    Pointer,
)
from judge.values.two_way_types import (
    DOUBLY_NODE,
    MULTILEVEL_NODE,
    NEXT_LEVELS,
    NEXT_NODE,
    PARENT_NODE,
)
from judge.values.types import (
    BOOL,
    CHAR,
    FLOAT,
    INT,
    LIST_NODE,
    LONG,
    STRING,
    TREE_NODE,
    NodeType,
    Type,
    nested,
)

# A solution calls each of these `Node`. One whose links are all among another's comes after it.
LINKED_TYPES: tuple[LinkedType, ...] = (
    RANDOM_NODE,
    NARY_NODE,
    GRAPH_NODE,
    MULTILEVEL_NODE,
    PARENT_NODE,
    NEXT_NODE,
    DOUBLY_NODE,
)
NODE_TYPES = (LIST_NODE, TREE_NODE, *LINKED_TYPES)
# A case can name one node of these by its value.
POINTED_AT: tuple[NodeType | LinkedType, ...] = (
    LIST_NODE,
    TREE_NODE,
    NARY_NODE,
    PARENT_NODE,
    DOUBLY_NODE,
)
_SCALARS = (INT, LONG, FLOAT, BOOL, CHAR, STRING)
_LEAVES = {kind.name: kind for kind in (*_SCALARS, *NODE_TYPES)}
# These cannot stand in an array.
_SINGLE = (
    CYCLE_INDEX,
    NEXT_LEVELS,
    PARENT_NODE.unpassed(),
    DOUBLY_NODE.unpassed(),
    *map(Pointer, POINTED_AT),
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
