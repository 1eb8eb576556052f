"""Read YAML values by a declared type, never by YAML's guesses."""

import re
from typing import Any

from judge.problem.interface import ValueType
from judge.problem.yaml_tree import Node

FORMAT = 1
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


def read_value(node: Node, kind: ValueType, what: str) -> Any:
    if kind.depth == 0:
        return _read_single(node, kind, what)
    if isinstance(node.value, str) and kind.base == "char" and kind.depth <= 2:
        return _read_characters(node, node.value, kind, what)
    element = kind.element
    items = node.items(f"{what}, of type {kind},")
    return [read_value(item, element, f"{what}[{i}]") for i, item in enumerate(items)]


def read_number(node: Node, what: str, *, least: float, most: float) -> float:
    number: float = read_value(node, ValueType("float"), what)
    if not least <= number <= most:
        raise node.error(f"{what} must be from {least:g} to {most:,.0f}, not {node.value}")
    return number


def check_format(root: Node) -> None:
    """Refuse a newer format before its keys can be taken for mistakes."""
    if node := root.mapping("the file").get("format"):
        number = read_value(node, ValueType("int"), "format")
        if number != FORMAT:
            advice = "; upgrade the judge" if number > FORMAT else ""
            raise node.error(f"this judge reads format {FORMAT}, not format {number}{advice}")


def _read_characters(node: Node, text: str, kind: ValueType, what: str) -> Any:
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


def _read_single(node: Node, kind: ValueType, what: str) -> Any:
    text = node.text(f"{what}, of type {kind},")
    if not text and not node.style:
        raise node.error(f"{what} has no value")
    value: Any = text
    if kind.base in ("int", "long") and re.fullmatch(r"[-+]?\d{1,20}", text):
        value = int(text)
    elif kind.base == "float" and re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", text):
        value = float(text)
    elif kind.base == "bool":
        value = _BOOLEANS.get(text.lower(), text)
    try:
        return kind.checked(value)
    except ValueError as error:
        raise node.error(f"{what}: {error}") from error
