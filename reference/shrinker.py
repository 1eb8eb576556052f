"""Simpler fair positions to try in place of one that fails."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from .boards import Board, Cell, Input, cells_holding, fresh, played, position

_Item = TypeVar("_Item")
_TINY_SIZES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 4), (4, 1), (2, 3), (3, 2))


def smaller(board: Board, click: list[int]) -> Iterator[Input]:
    """Yield the boldest simplifications first."""
    height, width = len(board), len(board[0])
    at = (click[0], click[1])
    yield from _tiny_positions(below=height * width)
    rows, cols = range(height), range(width)
    for kept_rows, kept_cols in _windows(rows, cols):
        yield from _cut_down(board, at, kept_rows, kept_cols)

    mines, uncovered = cells_holding(board, "M"), cells_holding(board, "B12345678")
    if uncovered:
        yield position(fresh(height, width, mines), at)
    for kept in _with_a_run_removed(mines):
        yield from _replayed(fresh(height, width, kept), uncovered, at)
    for kept in _with_a_run_removed(uncovered):
        simpler = played(fresh(height, width, mines), kept)
        if simpler != board:
            yield position(simpler, at)


def _tiny_positions(below: int) -> Iterator[Input]:
    """Cutting can get stuck on a large board although a different tiny one fails too."""
    for height, width in _TINY_SIZES:
        if height * width < below:
            cells = cells_holding(fresh(height, width), "E")
            for mines in ([], *([cell] for cell in cells)):
                yield from (position(fresh(height, width, mines), cell) for cell in cells)


def _windows(rows: range, cols: range) -> list[tuple[Sequence[int], Sequence[int]]]:
    windows: list[tuple[Sequence[int], Sequence[int]]] = []
    windows += [(kept, cols) for kept in _with_a_run_removed(rows) if kept]
    windows += [(rows, kept) for kept in _with_a_run_removed(cols) if kept]
    return sorted(windows, key=lambda window: len(window[0]) * len(window[1]))


def _with_a_run_removed(items: Sequence[_Item]) -> Iterator[list[_Item]]:
    """Yield `items` without each half, then each quarter, and so on down to single items."""
    length = len(items)
    while length:
        # Few enough tries at each length that one pass cannot use up the judge's attempts.
        for start in range(0, len(items), max(length, len(items) // 12)):
            yield [*items[:start], *items[start + length :]]
        length //= 2


def _cut_down(
    board: Board, click: Cell, rows: Sequence[int], cols: Sequence[int]
) -> Iterator[Input]:
    cut = [[board[r][c] for c in cols] for r in rows]
    layout = fresh(len(rows), len(cols), cells_holding(cut, "M"))
    nearest = (_nearest(rows, click[0]), _nearest(cols, click[1]))
    yield from _replayed(layout, cells_holding(cut, "B12345678"), nearest)


def _nearest(kept: Sequence[int], wanted: int) -> int:
    return min(range(len(kept)), key=lambda index: abs(kept[index] - wanted))


def _replayed(layout: Board, uncovered: list[Cell], click: Cell) -> Iterator[Input]:
    """Uncover cells by real clicks, which keeps the position fair."""
    board = played(layout, uncovered)
    if board[click[0]][click[1]] in "EM":
        yield position(board, click)
