"""Read an input as a statement writes it: `nums = [2,7], target = 9`, or just the values."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.documents.bulk import DECODER, Bulk
from judge.documents.yaml_tree import Node

_HEADING = re.compile(r"\s*(Input\b:?(?!\s*=))?")
_NAME = re.compile(r"[\s,]*(?:([A-Za-z_]\w*)\s*=\s*)?")
_SEPARATOR = re.compile(r"\s*(,|\Z)|\s+")
_NEXT_NAME = re.compile(r",\s*[A-Za-z_]\w*\s*=|\n|\Z")
_QUOTED = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.|'')*' """
_WHOLE = re.compile(rf"{_QUOTED} | (True|False|None)(?=\s*(,|\n|\Z))", re.VERBOSE)
_QUOTED_OR_BRACKET = re.compile(rf"{_QUOTED} | [][()]", re.VERBOSE)


class Written(NamedTuple):
    """One value."""

    text: str
    json: Bulk | None  # unless it is spelt in another way, as in ['a', True]
    end: int


def assignments(text: str) -> Iterator[tuple[str | None, Written]]:
    """Yield each value, after its name if it has one."""
    text = text.rstrip().removesuffix(",")
    position = _matched(_HEADING, text, 0).end()
    while position < len(text):
        name = _matched(_NAME, text, position)
        value = value_at(text, name.end())
        yield name[1], value
        position = value.end


def value_at(text: str, start: int) -> Written:
    with contextlib.suppress(ValueError, RecursionError):
        data, end = DECODER.raw_decode(text, start)
        if _SEPARATOR.match(text, end):
            return Written(text[start:end], Bulk(text[start:end], data), end)
    end = _closed_at(text, start)
    if not (end and _SEPARATOR.match(text, end)):
        # Bare words go on to the next name.
        end = next(_NEXT_NAME.finditer(text, start)).start()
    return Written(text[start:end], None, end)


def split_example(node: Node, text: str, names: Sequence[str]) -> Node:
    """Return a mapping from each name to its value, which is still to be read by its type."""
    values: dict[str, Node] = {}
    for stated, value in assignments(text):
        name = stated or next((name for name in names if name not in values), None)
        if name is None or name in values:
            raise node.error(f"the input must give {', '.join(names)} once each, and nothing else")
        if not value.text.strip():
            raise node.error(f"{name} has no value")
        own = node._replace(value=value.json) if value.json else node.parsed(value.text)
        values[name] = own._replace(key_line=node.line)
    return node._replace(value=values)


def _closed_at(text: str, start: int) -> int:
    """Return where a value in quotes or brackets ends, or 0."""
    if whole := _WHOLE.match(text, start):
        return whole.end()
    if not text.startswith(("[", "("), start):
        return 0
    depth = 0
    for token in _QUOTED_OR_BRACKET.finditer(text, start):
        depth += {"[": 1, "(": 1, "]": -1, ")": -1}.get(token[0], 0)
        if depth == 0:
            return token.end()
    return 0


def _matched(pattern: re.Pattern[str], text: str, start: int) -> re.Match[str]:
    found = pattern.match(text, start)
    assert found  # these patterns also match nothing
    return found
