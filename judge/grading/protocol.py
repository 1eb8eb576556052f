"""Read a driver's reply. The submission shares its process, so every byte is untrusted."""

import itertools
import json
import re
from dataclasses import dataclass
from typing import Any

from judge.languages.entry import Entry
from judge.safe_text import shorten

_MOST_DEPTH = 64
_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')


class Malformed(Exception):
    """The bytes are not something that a driver would send."""


@dataclass(frozen=True)
class Failure:
    kind: str
    message: str
    frames: tuple[tuple[int, str], ...]  # line and function, innermost last


def parse(reply: bytes, expected_tag: str) -> Any:
    """Return the value behind `expected_tag`, or the Failure that came instead."""
    tag, _, text = reply.decode(errors="replace").partition(" ")
    if tag not in (expected_tag, "error"):
        raise Malformed
    if text.count("[") + text.count("{") > _MOST_DEPTH:
        brackets = re.findall(r"[][{}]", _STRING.sub("", text))
        depths = itertools.accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if max(depths, default=0) > _MOST_DEPTH:
            if tag == "value":
                return {"$type": f"list nested more than {_MOST_DEPTH} deep"}
            raise Malformed
    try:
        value = json.loads(text)
    except ValueError as error:
        raise Malformed from error
    return _failure(value) if tag == "error" else value


def entries_and_notes(loaded: Any) -> tuple[list[Entry] | None, tuple[str, ...]]:
    """The entries are None where the entry point was bound when the program was built."""
    try:
        notes = tuple(shorten(str(note), 200) for note in loaded.get("notes", [])[:3])
        if "entries" not in loaded:
            return None, notes
        entries = [
            Entry(shorten(str(owner), 200), shorten(str(name), 200), fits is True)
            for owner, name, fits in loaded["entries"]
        ]
    except (AttributeError, TypeError, ValueError, KeyError) as error:
        raise Malformed from error
    return entries, notes


def _failure(value: Any) -> Failure:
    try:
        frames = tuple(
            (line, shorten(str(function), 80))
            for line, function in value.get("frames", [])
            if type(line) is int and 0 < line < 10**7
        )
        return Failure(str(value["kind"]), shorten(str(value["message"]), 2000), frames)
    except (AttributeError, TypeError, ValueError, KeyError) as error:
        raise Malformed from error
