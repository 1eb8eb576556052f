"""Line up cells in columns. A library for this would take longer to import than a run to grade."""

import re
import unicodedata
from collections.abc import Sequence

from judge.reports.text_panels import WIDTH

_COLOUR = re.compile("\x1b\\[[\\d;]*m")


def table(headers: Sequence[str], rows: Sequence[Sequence[str]], text_columns: int) -> str:
    """The other columns align to the right. In too wide a table, the first is cut at its start."""
    if not rows:
        return ""
    excess = sum(_widths(headers, rows)) + 2 * (len(headers) - 1) - WIDTH
    if excess > 0:
        room = max(12, max(len(row[0]) for row in rows) - excess)
        rows = [[tail(row[0], room), *row[1:]] for row in rows]
    widths = _widths(headers, rows)
    lines = []
    for row in [headers, ["-" * width for width in widths], *rows]:
        cells = []
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - _width(cell))
            cells.append(cell + padding if column < text_columns else padding + cell)
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def tail(text: str, room: int) -> str:
    return text if len(text) <= room else "..." + text[3 - room :]


def _widths(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> list[int]:
    columns = zip(headers, *rows, strict=True)
    return [max(_width(header) + 2, *map(_width, cells)) for header, *cells in columns]


def _width(text: str) -> int:
    """In a terminal, a Chinese character takes two places and an accent none."""
    letters = [each for each in _COLOUR.sub("", text) if not unicodedata.combining(each)]
    return len(letters) + sum(unicodedata.east_asian_width(each) in "WF" for each in letters)
