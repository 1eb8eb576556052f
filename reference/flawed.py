"""A solution with a switch for each way of getting it wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .boards import AROUND, Board, Cell


@dataclass(frozen=True, kw_only=True)
class Flawed:
    """With no argument given, this is a correct solution."""

    count: tuple[Cell, ...] = AROUND
    spread: tuple[Cell, ...] = AROUND
    count_from: int = 0  # the lowest index that passes the bounds check
    spread_from: int = 0
    axes: tuple[int, ...] = (0, 1)  # those two hold for rows (0), columns (1) or both
    unreached: int = 0  # how many of the last rows and columns the bounds check shuts out
    swap_click: bool = False
    swap_sides: bool = False
    blank: Any = "B"
    digit: Callable[[int], Any] = str
    clicked_mine: str = "X"
    digit_spreads: Callable[[bool], bool] = lambda clicked: False
    counts_cell: Callable[[bool], bool] = lambda clicked: True
    marks_digit: Callable[[bool], bool] = lambda clicked: True
    reach: int | None = None  # how far from the click it spreads

    def __call__(self, board: Board, click: list[int]) -> Board:
        row, col = reversed(click) if self.swap_click else click
        if board[row][col] == "M":
            board[row][col] = self.clicked_mine
            return board
        waiting = [(row, col, 0)]
        for row, col, distance in waiting:
            if board[row][col] != "E":
                continue
            clicked = distance == 0
            counted = self._near(board, row, col, self.count, self.count_from)
            mines = sum(board[r][c] == "M" for r, c in counted) if self.counts_cell(clicked) else 0
            if not mines:
                board[row][col] = self.blank
            elif self.marks_digit(clicked):
                board[row][col] = self.digit(mines)
            if distance != self.reach and (not mines or self.digit_spreads(clicked)):
                near = self._near(board, row, col, self.spread, self.spread_from)
                waiting += [(r, c, distance + 1) for r, c in near]
        return board

    def _near(
        self, board: Board, row: int, col: int, steps: tuple[Cell, ...], lowest: int
    ) -> list[Cell]:
        height, width = len(board) - self.unreached, len(board[0]) - self.unreached
        if self.swap_sides:
            height, width = width, height
        moved = [(row + down, col + right) for down, right in steps]
        top, left = (lowest if axis in self.axes else 0 for axis in (0, 1))
        return [(r, c) for r, c in moved if top <= r < height and left <= c < width]
