"""Take long JSON arrays out of a YAML text, since `json` reads them fifty times as fast."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

MARK = "\uf8fe"  # a private-use character
_LEAST_CHARACTERS = 500
# An array that does not start with an object, and that may be long enough.
_START = re.compile(r'\[(?=[\s\[]{0,200}[-\d"tfn\]])(?![^]["]{0,400}\])')
_BRACKETS = re.compile(r"[\s\[]+")


@dataclass(frozen=True, slots=True)
class Bulk:
    text: str
    data: Any


def _refuse(_: Any) -> Any:
    raise ValueError("this is left to the YAML parser")


DECODER = json.JSONDecoder(object_hook=_refuse, parse_constant=_refuse)


def set_bulk_aside(text: str, kept: Collection[int]) -> tuple[str, dict[int, Bulk]]:
    """Put `[MARK offset]` in each array's place, keeping line numbers, unless it is `kept`."""
    parts, bulks = [], {}
    copied = position = 0
    if MARK in text:
        return text, {}
    while found := _START.search(text, position):
        start = found.start()
        try:
            data, position = DECODER.scan_once(text, start)  # type: ignore[attr-defined]
        except (StopIteration, ValueError, RecursionError):
            position = _BRACKETS.match(text, start).end()  # type: ignore[union-attr]
            continue
        if position - start >= _LEAST_CHARACTERS and start not in kept:
            bulk = bulks[start] = Bulk(text[start:position], data)
            # The closing bracket keeps its indentation, in case this is inside a block of text.
            last_line = bulk.text.rpartition("\n")[2] if "\n" in bulk.text else ""
            indent = " " * (len(last_line) - len(last_line.lstrip()))
            parts += [
                text[copied:start],
                f"[{MARK}{start}",
                "\n" * bulk.text.count("\n"),
                indent,
                "]",
            ]
            copied = position
    return "".join(parts) + text[copied:], bulks
