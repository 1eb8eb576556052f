"""A confined Python process's end of its talk with the judge."""

import gc
import json
import marshal
import os
import string
import sys
from collections.abc import Callable
from typing import Any

_REQUESTS, _REPLIES = 3, 4
_LETTERS = (string.ascii_letters + string.digits).encode()
_PIECE = 1000
_LARGE_CHARACTERS = 100_000


class Channel:
    """Holds its own references, so that a submission's patches do not break it by accident."""

    def __init__(self) -> None:
        self._requests = os.fdopen(_REQUESTS, "rb", 1 << 16)
        self._replies = os.fdopen(_REPLIES, "wb")
        self._prints = (sys.stdout, sys.stderr)
        self._unmarshal = marshal.loads
        self._decode = json.JSONDecoder().raw_decode
        self._encode = json.JSONEncoder(separators=(",", ":"), default=_foreign).encode

    def receive(self) -> Any:
        """An empty line, which asks for `ready` or for the last call's time, gives None."""
        line = self._requests.readline().decode()
        if line.startswith("@"):
            return _without_collecting(self._unmarshal, self._requests.read(int(line[1:])))
        if len(line) >= _LARGE_CHARACTERS:
            return _without_collecting(self._decode, line)[0]
        return None if line == "\n" else self._decode(line)[0]

    def send(self, tag: str, value: Any = None) -> None:
        try:
            text = _quick_json(value) or self._encode(value)
        except (TypeError, ValueError, RecursionError):
            text = self._encode({"$type": f"{type(value).__name__} that is not plain data"})
        for stream in self._prints:
            try:  # noqa: SIM105 - contextlib.suppress costs too much on every case
                stream.flush()
            except (OSError, ValueError):
                pass
        self.write(f"{tag} {text}")

    def write(self, line: str) -> None:
        self._replies.write(f"{line}\n".encode())
        self._replies.flush()


def _without_collecting(read: Callable[[Any], Any], data: str | bytes) -> Any:
    """The collector would walk a large input again and again while it is being built."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return read(data)
    finally:
        if was_enabled:
            gc.enable()


def _quick_json(value: Any) -> str | None:
    """Spell the two usual large answers, in less time than the encoder takes."""
    if type(value) is not list or not value:
        return None
    if type(value[0]) is int:
        return _row_of_integers(value)
    return _grid_of_letters(value) if set(map(type, value)) == {list} and all(value) else None


def _row_of_integers(row: list[Any]) -> str | None:
    """Sorted numbers lie all over the memory. A short piece stays in the processor's cache."""
    texts = []
    for start in range(0, len(row), _PIECE):
        piece = tuple(row[start : start + _PIECE])
        if set(map(type, piece)) != {int}:
            return None
        texts.append("%d," * len(piece) % piece)
    return f"[{''.join(texts)[:-1]}]"


def _grid_of_letters(rows: list[list[Any]]) -> str | None:
    try:
        text = '[["' + '"],["'.join(map('","'.join, rows)) + '"]]'
    except TypeError:
        return None
    # If only its own punctuation is left beside letters and digits, no cell needs an escape.
    punctuation = 3 * sum(map(len, rows)) + 2 * len(rows) + 1
    is_plain = text.isascii() and len(text.encode().translate(None, _LETTERS)) == punctuation
    return text if is_plain else None


def _foreign(value: object) -> dict[str, str]:
    return {"$type": type(value).__name__}
