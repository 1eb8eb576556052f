"""Read YAML values by a declared type, never by YAML's guesses."""

import contextlib
import re
from typing import Any

from judge.documents.bulk import Bulk, integers_as_json
from judge.documents.yaml_tree import Node
from judge.values.linked_types import LinkedType
from judge.values.types import (
    BOOL,
    CHAR,
    FLOAT,
    INT,
    LONG,
    VOID,
    ArrayType,
    TupleType,
    Type,
    encode,
)

FORMAT = 1
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_NULLS = ("null", "Null", "NULL", "None", "~")


def read_value(node: Node, kind: Type, what: str) -> Any:
    if isinstance(node.value, Bulk):
        if node.value.has_only_ints and kind in (ArrayType(INT), ArrayType(LONG)):
            return node.value.data
        # If the quick way fails, the usual one is more lenient, and names the faulty item.
        with contextlib.suppress(ValueError):
            return kind.checked(node.value.data)
        node = node.parsed(node.value.text)
    if not kind.is_mutable:
        return _read_scalar(node, kind, what)
    if isinstance(node.value, str) and kind.leaf is CHAR and kind.depth <= 2:
        return _read_characters(node, node.value, kind, what)
    if isinstance(node.value, str) and node.value.startswith("["):
        node = node.parsed(node.value)
    if isinstance(kind, TupleType):
        return _read_tuple(node, kind, what)
    if isinstance(kind, ArrayType):
        items = enumerate(node.items(f"{what}, of type {kind},"))
        return [read_value(item, kind.element, f"{what}[{i}]") for i, item in items]
    if isinstance(kind, LinkedType):
        return _read_linked(node, kind, what)
    return _read_nodes(node, kind, what)


def json_of(node: Node, kind: Type, value: Any) -> bytes:
    """Return `value` as JSON. A long array of integers has a quicker way."""
    is_integers = kind.leaf in (INT, LONG)
    if is_integers and isinstance(node.value, Bulk) and '"' not in node.value.text:
        return integers_as_json(node.value)
    return encode(value)


def read_number(node: Node, what: str, *, least: float, most: float) -> float:
    number: float = read_value(node, FLOAT, what)
    if not least <= number <= most:
        raise node.error(f"{what} must be from {least:g} to {most:,.0f}, not {node.value}")
    return number


def check_format(root: Node) -> None:
    """Refuse a newer format before its keys can be taken for mistakes."""
    if node := root.mapping("the file").get("format"):
        number = read_value(node, INT, "format")
        if number != FORMAT:
            advice = "; upgrade the judge" if number > FORMAT else ""
            raise node.error(f"this judge reads format {FORMAT}, not format {number}{advice}")


def _is_null(node: Node) -> bool:
    return node.value in _NULLS and not node.style


def _read_tuple(node: Node, kind: TupleType, what: str) -> list[Any]:
    items = node.items(what)
    # Some statements write [null] for a call with no arguments.
    if not kind.items and all(map(_is_null, items)):
        return []
    if len(items) != len(kind.items):
        raise node.error(f"{what} must be a list of {len(kind.items)}, not of {len(items)}")
    pairs = enumerate(zip(items, kind.items, strict=True))
    return [read_value(item, inner, f"{what}[{i}]") for i, (item, inner) in pairs]


def _read_nodes(node: Node, kind: Type, what: str) -> Any:
    if isinstance(node.value, str) and not _is_null(node):
        cause = f"for one of its nodes, use the type `{kind} by value`"
        raise node.error(f"{what} must be an array that holds a whole {kind}: {cause}")
    items = [] if _is_null(node) else node.items(f"{what}, of type {kind},")
    values = [
        None if _is_null(item) else _read_scalar(item, INT, f"{what}[{i}]")
        for i, item in enumerate(items)
    ]
    try:
        return kind.checked(values)
    except ValueError as error:
        raise node.error(f"{what}: {error}") from error


def _read_linked(node: Node, kind: Type, what: str) -> Any:
    def integers(part: Node) -> Any:
        if _is_null(part):
            return None
        if isinstance(part.value, str):
            return _read_scalar(part, INT, what)
        return (
            part.value.data if isinstance(part.value, Bulk) else [*map(integers, part.items(what))]
        )

    try:
        return kind.checked(integers(node))
    except ValueError as error:
        raise node.error(f"{what}: {error}") from error


def _read_characters(node: Node, text: str, kind: Type, what: str) -> Any:
    if not text and not node.style:
        raise node.error(f"{what} has no value")
    if kind.depth == 1 and text.isascii():
        return list(text)
    # Outside a literal block or quotes, YAML has already turned line ends into spaces.
    rows = text.split() if node.style in ("", ">") else text.rstrip("\n").split("\n")
    try:
        return kind.checked(list(text) if kind.depth == 1 else [list(row.rstrip()) for row in rows])
    except ValueError as error:
        raise node.error(f"{what}: {error}") from error


def _read_scalar(node: Node, kind: Type, what: str) -> Any:
    text = node.text(f"{what}, of type {kind},")
    if not text and not node.style:
        raise node.error(f"{what} has no value")
    value: Any = text
    is_integer = kind in (INT, LONG) or kind.is_translated
    if is_integer and re.fullmatch(r"[-+]?\d{1,20}", text):
        value = int(text)
    elif kind is FLOAT and re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", text):
        value = float(text)
    elif kind is BOOL:
        value = _BOOLEANS.get(text.lower(), text)
    elif (kind is VOID or kind.is_translated) and _is_null(node):
        value = None
    try:
        return kind.checked(value)
    except ValueError as error:
        raise node.error(f"{what}: {error}") from error
