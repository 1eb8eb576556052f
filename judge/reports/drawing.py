"""Draw panels as text, readable without colour."""

import itertools
import re
import textwrap
from collections.abc import Sequence

from judge.results import Panel
from judge.safe_text import harmless

WIDTH = 80
_GAP = "   "


def paint(text: str, code: str, colour: bool) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if colour else text


def wrapped(text: str, indent: str = "") -> list[str]:
    """Fold long lines, keeping the indentation of each."""
    lines = []
    for line in text.expandtabs(4).split("\n"):
        hanging = indent + " " * min(len(line) - len(line.lstrip()), WIDTH // 2)
        folded = [indent + line]
        if len(folded[0]) > WIDTH:
            folded = textwrap.wrap(
                line,
                WIDTH,
                initial_indent=indent,
                subsequent_indent=hanging,
                break_on_hyphens=False,
            )
        # Folding can bring what looks like a log command to the start of a line.
        lines += [harmless(part.rstrip()) for part in folded]
    return lines


def draw(panels: Sequence[Panel], *, colour: bool = False) -> list[str]:
    """Return the grids side by side as far as they fit, then the other values, then a key."""
    grids = [panel for panel in panels if panel.cells]
    lines: list[str] = []
    row: list[list[str]] = []
    for block in map(_grid_lines, grids):
        if row and sum(len(other[0]) + len(_GAP) for other in row) + len(block[0]) > WIDTH:
            lines += [*_side_by_side(row), ""]
            row = []
        row.append(block)
    lines += _side_by_side(row)
    if colour:
        lines = [_coloured(line) for line in lines]
    for panel in panels:
        if not panel.cells:
            lines += wrapped(f"{panel.title} = {panel.text}")
    return lines + wrapped(caption(grids)) if caption(grids) else lines


def caption(grids: Sequence[Panel], *, with_marks: bool = True) -> str:
    parts = []
    if with_marks and any(
        _shows_any(panel, panel.pointed) for panel in grids if not _is_wide(panel)
    ):
        parts.append("[ ] marks the chosen cell.")
    if with_marks and any(panel.wrong for panel in grids):
        parts.append("* * marks a difference.")
    if cropped := next((panel for panel in grids if panel.cropped), None):
        parts.append("Cropped from {}x{}.".format(*cropped.size))
    return " ".join(parts)


def _shows_any(panel: Panel, cells: frozenset[tuple[int, int]]) -> bool:
    return any(r in panel.rows and c in panel.columns for r, c in cells)


def _is_wide(panel: Panel) -> bool:
    single = all(len(text) == 1 for row in panel.cells for text in row)
    return single and 3 + 3 * len(panel.columns) > WIDTH


def _grid_lines(panel: Panel) -> list[str]:
    margin = len(str(panel.rows[-1])) + 1
    body = _packed(panel) if _is_wide(panel) else _spaced(panel)
    labels = [""] * (len(body) - len(panel.rows)) + [str(row) for row in panel.rows]
    lines = [
        panel.title,
        *(f"{label:>{margin - 1}} {text}" for label, text in zip(labels, body, strict=True)),
    ]
    width = max(map(len, lines))
    return [line.ljust(width) for line in lines]


def _spaced(panel: Panel) -> list[str]:
    inner = max(len(text) for row in panel.cells for text in row)
    inner = max(inner, len(str(panel.columns[-1])) - 1)
    lines = ["".join(f"{column:>{inner + 1}} " for column in panel.columns)]
    for r, row in zip(panel.rows, panel.cells, strict=True):
        cells = []
        for c, text in zip(panel.columns, row, strict=True):
            left, right = (
                "**" if (r, c) in panel.wrong else "[]" if (r, c) in panel.pointed else "  "
            )
            cells.append(f"{left}{text:>{inner}}{right}")
        lines.append("".join(cells))
    return lines


def _packed(panel: Panel) -> list[str]:
    """One column a cell, under a ruler of tens and units."""
    tens = "".join(" " if column % 10 else str(column // 10 % 10) for column in panel.columns)
    units = "".join(str(column % 10) for column in panel.columns)
    return [tens, units, *map("".join, panel.cells)]


def _side_by_side(blocks: list[list[str]]) -> list[str]:
    return [
        _GAP.join(
            (line or "").ljust(len(block[0])) for line, block in zip(lines, blocks, strict=True)
        ).rstrip()
        for lines in itertools.zip_longest(*blocks)
    ]


def _coloured(line: str) -> str:
    return re.sub(r"\*[^*]{1,12}\*", lambda found: paint(found[0], "1;31", True), line)
