"""Lay out an input and its answers for drawing, cropped around what matters."""

import itertools
from dataclasses import replace
from typing import Any

from judge.feedback.difference import shown
from judge.problem.interface import matches
from judge.problem.problem import Case, Problem
from judge.results import Panel
from judge.safe_text import one_line, shorten

Cells = frozenset[tuple[int, int]]
Window = tuple[range, range]

# Three such windows fit side by side in 80 columns.
_WINDOW_ROWS, _WINDOW_COLUMNS = 10, 7
_TEXT_LIMIT = 400


def failure_panels(
    problem: Problem, case: Case, answered: bool, actual: Any, place: tuple[int, ...]
) -> tuple[Panel, ...]:
    pointed = pointed_cells(problem, case)
    focus = (*place, 0, 0)[:2] if place else min(pointed, default=(0, 0))
    grids = [value for value in (case.expected, *case.input.values()) if is_grid(value)]
    window = _window_around(focus, grids[0] if grids else [[]])
    panels = input_panels(problem, case, window)
    both_grids = answered and is_grid(case.expected) and is_grid(actual)
    # Only quotes can show that 1 is not "1".
    quoted = both_grids and any(type(cell) in (int, float) for row in actual for cell in row)
    wrong = _wrong_cells(case.expected, actual, window) if both_grids else frozenset()
    panels.append(replace(panel("expected", case.expected, window, quoted=quoted), wrong=wrong))
    if answered:
        panels.append(replace(panel("actual", actual, window, quoted=quoted), wrong=wrong))
    return tuple(panels)


def input_panels(problem: Problem, case: Case, window: Window | None = None) -> list[Panel]:
    pointed = pointed_cells(problem, case)
    return [replace(panel(*named, window), pointed=pointed) for named in case.input.items()]


def panel(title: str, value: Any, window: Window | None = None, *, quoted: bool = False) -> Panel:
    if not is_grid(value):
        return Panel(title, text=one_line(shown(value, _TEXT_LIMIT)))
    height, width = len(value), max(map(len, value))
    rows, columns = window or (range(height), range(width))
    rows = range(min(rows.start, height - 1), min(rows.stop, height))
    columns = range(min(columns.start, width - 1), min(columns.stop, width))
    cells = tuple(
        tuple(_cell_text(value[r][c], quoted) if c < len(value[r]) else "" for c in columns)
        for r in rows
    )
    return Panel(title, cells=cells, top=rows.start, left=columns.start, size=(height, width))


def is_grid(value: Any) -> bool:
    return type(value) is list and all(type(row) is list for row in value) and any(value)


def pointed_cells(problem: Problem, case: Case) -> Cells:
    pointed = problem.hooks.pointed
    if pointed is None:
        return frozenset()
    with problem.hooks.running():
        return frozenset((row, column) for row, column in pointed(*problem.arguments(case.input)))


def _window_around(focus: tuple[int, ...], grid: list[list[Any]]) -> Window:
    def span(centre: int, length: int, most: int) -> range:
        start = max(0, min(centre - most // 2, length - most))
        return range(start, start + most)

    width = max(map(len, grid))
    return span(focus[0], len(grid), _WINDOW_ROWS), span(focus[1], width, _WINDOW_COLUMNS)


def _wrong_cells(expected: list[list[Any]], actual: list[list[Any]], window: Window) -> Cells:
    def at(grid: list[list[Any]], row: int, column: int) -> list[Any]:
        return grid[row][column : column + 1] if row < len(grid) else []

    cells = itertools.product(*window)
    return frozenset((r, c) for r, c in cells if not matches(at(expected, r, c), at(actual, r, c)))


def _cell_text(cell: Any, quoted: bool) -> str:
    plain = type(cell) is str and cell.strip() and not quoted
    return shorten(one_line(cell[:20] if plain else shown(cell)), 12)
