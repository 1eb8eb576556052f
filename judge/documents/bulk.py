"""Take long arrays out of a YAML text, since `json` reads them fifty times as fast."""

import json
import re
from collections.abc import Collection
from typing import Annotated, Any, NamedTuple

MARK = "\uf8fe"  # a private-use character
_LEAST_CHARACTERS = 500
# An array that does not start with an object, and that may be long enough.
_START = re.compile(r'\[(?=[\s\[]{0,200}[-\d"tfn\]])(?![^]["]{0,400}\])')
_ITEM = r"(?:0|-?[1-9][0-9]{0,18}|null)"
_RUN = re.compile(rf"(?m)^( *)- {_ITEM}\n(?:\1- {_ITEM}\n){{99,}}")
_ROW_OF_NUMBERS = re.compile(r"\[[-\d,\s]{400}")
_LARGE_FILE = 2 << 20
_BRACKETS = re.compile(r"[\s\[]+")


class Bulk(NamedTuple):
    text: str
    data: Any
    has_only_ints: bool = False  # it is known to be a row of 32-bit integers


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
            bulk = _array_at(text, start)
        except (StopIteration, ValueError, RecursionError):
            position = _BRACKETS.match(text, start).end()  # type: ignore[union-attr]
            continue
        position = start + len(bulk.text)
        if len(bulk.text) >= _LEAST_CHARACTERS and start not in kept:
            bulks[start] = bulk
            parts += [text[copied:start], f"[{MARK}{start}", _layout_of(bulk.text), "]"]
            copied = position
    return _set_runs_aside("".join(parts) + text[copied:], kept, bulks), bulks


def _layout_of(array: str) -> str:
    """Return its line ends, and the last line's indentation, which a block of text would need."""
    if "\n" not in array:
        return ""
    last_line = array.rpartition("\n")[2]
    return "\n" * array.count("\n") + " " * (len(last_line) - len(last_line.lstrip()))


def _array_at(text: str, start: int) -> Bulk:
    # msgspec is three times as fast, which makes up for importing it only in a large file.
    if len(text) >= _LARGE_FILE and _ROW_OF_NUMBERS.match(text, start):
        row = text[start : text.find("]", start) + 1]
        if (data := integers_in(row, bits=32)) is not None:
            return Bulk(row, data, has_only_ints=True)
    data, end = DECODER.scan_once(text, start)  # type: ignore[attr-defined]
    return Bulk(text[start:end], data)


def integers_in(text: str | bytes, bits: int) -> list[int] | None:
    """Read and check a JSON array in one pass. Return None if it holds anything else."""
    import msgspec

    integer: Any = Annotated[int, msgspec.Meta(ge=-(2 ** (bits - 1)), le=2 ** (bits - 1) - 1)]
    try:
        return msgspec.json.decode(text, type=list[integer])
    except (msgspec.DecodeError, UnicodeError):
        return None


def integers_as_json(bulk: Bulk) -> bytes:
    """Return an array of integers without spaces, sooner than `json` would write it."""
    if not bulk.has_only_ints:
        return bulk.text.encode().translate(None, b" \t\n")
    import msgspec

    return msgspec.json.encode(bulk.data)


def _set_runs_aside(text: str, kept: Collection[int], bulks: dict[int, Bulk]) -> str:
    """Put one item, `MARK -line`, in the place of each long run of `- 12` lines."""
    line, counted = 1, 0

    def replaced(run: re.Match[str]) -> str:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, run.start()), run.start()
        if -line in kept:
            return run[0]
        items = run[0].removesuffix("\n").replace(f"{run[1]}- ", "").replace("\n", ",\n")
        bulks[-line] = Bulk(f"[{items}]", json.loads(f"[{items}]"))
        return f"{run[1]}- {MARK}{-line}" + "\n" * run[0].count("\n")

    return _RUN.sub(replaced, text)


def joined(items: list[Bulk | str]) -> Bulk | None:
    """Return the array of the runs and the plain items among them, if those are simple too."""
    if not all(isinstance(item, Bulk) or re.fullmatch(_ITEM, item) for item in items):
        return None
    parts = [p if isinstance(p, Bulk) else Bulk(f"[{p}]", [json.loads(p)]) for p in items]
    text = ",\n".join(part.text[1:-1] for part in parts)
    return Bulk(f"[{text}]", [value for part in parts for value in part.data])
