"""Draw panels as text, readable without colour."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from judge.results import Panel, Span
from judge.safe_text import harmless

WIDTH = 80
_GAP = "   "
_RED = "1;31"


class _Block(NamedTuple):
    lines: list[str]
    width: int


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
    """Return the grids and trees side by side as far as they fit, then other values and a key."""
    blocks = [
        _grid_block(p, colour) if p.cells else _text_block(p, colour) for p in panels if is_block(p)
    ]
    rows: list[list[_Block]] = []
    for block in blocks:
        if not rows or sum(other.width + len(_GAP) for other in rows[-1]) + block.width > WIDTH:
            rows.append([])
        rows[-1].append(block)
    lines = [line for row in rows for line in ("", *_side_by_side(row))][1:]
    for panel in (panel for panel in panels if not is_block(panel)):
        if panel.lines:
            lines.append(f"{panel.title} = {_painted(panel.lines[0], colour)}")
        else:
            lines += wrapped(f"{panel.title} = {panel.text}")
    key = caption(panels)
    return lines + wrapped(key) if key else lines


def is_block(panel: Panel) -> bool:
    return bool(panel.cells) or len(panel.lines) > 1


def caption(panels: Sequence[Panel], *, with_marks: bool = True) -> str:
    parts, grids = [], [panel for panel in panels if panel.cells]
    if with_marks and any(shows_any(g, g.pointed) for g in grids if not _is_wide(g)):
        parts.append("[ ] marks the chosen cell.")
    marked = (s.wrong and "*" in s.text for panel in panels for line in panel.lines for s in line)
    if with_marks and (any(grid.wrong for grid in grids) or any(marked)):
        parts.append("* * marks a difference.")
    if cropped := next((grid for grid in grids if grid.cropped), None):
        parts.append("Cropped from {}x{}.".format(*cropped.size))
    if notes := [panel.note for panel in panels if panel.note]:
        parts += ["Shown in part:", *notes]
    return " ".join(parts)


def _painted(line: Sequence[Span], colour: bool) -> str:
    return "".join(paint(span.text, _RED, colour and span.wrong) for span in line)


def _text_block(panel: Panel, colour: bool) -> _Block:
    widths = [sum(len(span.text) for span in line) for line in panel.lines]
    width = max(len(panel.title), *widths)
    padded = (
        _painted(line, colour) + " " * (width - own)
        for line, own in zip(panel.lines, widths, strict=True)
    )
    return _Block([panel.title.ljust(width), *padded], width)


def shows_any(panel: Panel, cells: frozenset[tuple[int, int]]) -> bool:
    return any(r in panel.rows and c in panel.columns for r, c in cells)


def _is_wide(panel: Panel) -> bool:
    single = all(len(text) == 1 for row in panel.cells for text in row)
    return single and 3 + 3 * len(panel.columns) > WIDTH


def _grid_block(panel: Panel, colour: bool) -> _Block:
    body = _packed(panel) if _is_wide(panel) else _spaced(panel, colour)
    labels = [""] * (len(body) - len(panel.rows)) + [str(row) for row in panel.rows]
    margin = len(labels[-1])
    lines = [f"{label:>{margin}} {text}" for label, text in zip(labels, body, strict=True)]
    # The ruler is as wide as every row, and is never coloured.
    width = max(len(panel.title), len(lines[0]))
    padding = " " * (width - len(lines[0]))
    return _Block([panel.title.ljust(width), *(line + padding for line in lines)], width)


def _spaced(panel: Panel, colour: bool) -> list[str]:
    inner = max(len(text) for row in panel.cells for text in row)
    inner = max(inner, len(str(panel.columns[-1])) - 1)

    def cell(place: tuple[int, int], text: str) -> str:
        if place in panel.wrong:
            return paint(f"*{text:>{inner}}*", _RED, colour)
        return f"[{text:>{inner}}]" if place in panel.pointed else f" {text:>{inner}} "

    lines = ["".join(f"{column:>{inner + 1}} " for column in panel.columns)]
    for r, row in enumerate(panel.cells, panel.top):
        lines.append("".join(cell((r, c), text) for c, text in enumerate(row, panel.left)))
    return lines


def _packed(panel: Panel) -> list[str]:
    """One column a cell, under a ruler of tens and units."""
    tens = "".join(" " if column % 10 else str(column // 10 % 10) for column in panel.columns)
    units = "".join(str(column % 10) for column in panel.columns)
    return [tens, units, *map("".join, panel.cells)]


def _side_by_side(blocks: list[_Block]) -> list[str]:
    height = max(len(block.lines) for block in blocks)
    columns = [b.lines + [" " * b.width] * (height - len(b.lines)) for b in blocks]
    return [_GAP.join(parts).rstrip() for parts in zip(*columns, strict=True)]
