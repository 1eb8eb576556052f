"""Known mistakes. To add one, append a `Mistake` with a function that makes it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from judge import Mistake

from .boards import (
    AROUND,
    SIDES,
    Board,
    Input,
    cells_holding,
    fresh,
    neighbours,
    played,
    position,
)
from .flawed import Flawed
from .stable_random import StableRandom

_correct = Flawed()


def probes() -> Iterator[Input]:
    """Small positions that tell the mistakes from one another, and from unknown ones."""
    chance = StableRandom("probes")
    for height, width in ((1, 1), (1, 4), (4, 1), (2, 5), (5, 3), (3, 3), (4, 4)):
        yield position(fresh(height, width), (height // 2, width - 1))
    for row, col in neighbours(fresh(3, 3), (1, 1)):
        yield position(fresh(3, 3, [(row, col)]), (1, 1))
        yield position(fresh(3, 3, [(row, col)]), (2 - row, 2 - col))
    for row, col in ((0, 0), (0, 3), (3, 0), (3, 3)):
        yield position(fresh(4, 4, [(3 - row, col), (row, 3 - col)]), (row, col))
    for row, col in ((0, 0), (0, 2), (2, 0), (2, 2)):
        yield position(fresh(3, 3, [(2 - row, col), (row, 2 - col)]), (row, col))
        yield position(fresh(3, 3, [(2 - row, 1), (1, 2 - col)]), (row, col))
    for height, width in ((2, 3), (3, 2), (3, 6), (6, 3), (4, 4), (5, 5), (4, 7), (7, 5), (7, 7)):
        for density in (0.06, 0.2):
            board = chance.board(height, width, density)
            yield position(board, chance.spreading_click(board))
        yield position(board, chance.pick(cells_holding(board, "M")))
        board = played(board, [chance.pick(cells_holding(board, "E"))])
        yield position(board, chance.pick(cells_holding(board, "E") or cells_holding(board, "M")))


def _counts_round_the_edge(axes: tuple[int, ...], board: Board, click: list[int]) -> Any:
    """Where a flood wraps, the result depends on the order of visits, so there is no one answer."""
    Flawed(count_from=-1, reach=0, axes=axes)(board, click)
    return NotImplemented if board[click[0]][click[1]] == "B" else board


def _returns_only_for_a_mine(board: Board, click: list[int]) -> Board | None:
    return _correct(board, click) if board[click[0]][click[1]] == "M" else None


def _returns_except_for_a_mine(board: Board, click: list[int]) -> Board | None:
    return None if board[click[0]][click[1]] == "M" else _correct(board, click)


def _returns_only_after_a_flood(board: Board, click: list[int]) -> Board | None:
    return board if _correct(board, click)[click[0]][click[1]] == "B" else None


def _returns_except_for_a_digit(board: Board, click: list[int]) -> Board | None:
    return None if _correct(board, click)[click[0]][click[1]].isdigit() else board


def _returns_it_transposed(board: Board, click: list[int]) -> Board:
    return [list(column) for column in zip(*_correct(board, click), strict=True)]


def _shows_every_mine(board: Board, click: list[int]) -> Board:
    if board[click[0]][click[1]] != "M":
        return _correct(board, click)
    return [["X" if cell == "M" else cell for cell in row] for row in board]


def _without_each_direction(*uses: str) -> list[Flawed]:
    shortened = [tuple(step for step in AROUND if step != missing) for missing in AROUND]
    settings: list[dict[str, Any]] = [dict.fromkeys(uses, steps) for steps in shortened]
    return [Flawed(**setting) for setting in settings]


MISTAKES = [
    Mistake(
        name="counting without diagonals",
        hint="The digits count only the mines on a cell's four sides. The four diagonal neighbours "
        "count too.",
        solutions=[Flawed(count=SIDES)],
    ),
    Mistake(
        name="spreading without diagonals",
        hint="The reveal spreads to four sides only. Every B uncovers its diagonal neighbours too.",
        solutions=[Flawed(spread=SIDES)],
    ),
    Mistake(
        name="no diagonals at all",
        hint="Diagonal neighbours are neither counted nor uncovered. A cell has eight neighbours.",
        solutions=[Flawed(count=SIDES, spread=SIDES)],
    ),
    Mistake(
        name="one direction missing",
        hint="The neighbour in one of the eight directions is never counted or never uncovered. An "
        "offset may be missing or repeated, or a loop may end early.",
        solutions=[
            *_without_each_direction("count", "spread"),
            *_without_each_direction("count"),
            *_without_each_direction("spread"),
        ],
    ),
    Mistake(
        name="flooding before counting",
        hint="Cells that touch a mine become B and flood on, as if their count were 0. The count "
        "may always come out as 0, or be taken too late or not at all.",
        solutions=[
            Flawed(counts_cell=lambda clicked: False),
            Flawed(counts_cell=lambda clicked: clicked),
            Flawed(counts_cell=lambda clicked: not clicked),
        ],
    ),
    Mistake(
        name="spreading past a digit",
        hint="The flood goes on past cells that show a digit, though only a B spreads. The "
        "neighbours may be visited whatever the count is.",
        solutions=[
            Flawed(digit_spreads=lambda clicked: True),
            Flawed(digit_spreads=lambda clicked: clicked),
            Flawed(digit_spreads=lambda clicked: not clicked),
        ],
    ),
    Mistake(
        name="revealing only the clicked cell",
        hint="Only the clicked cell changes, though a B uncovers its neighbours too. They may "
        "never be visited, or be taken for visited already.",
        solutions=[Flawed(reach=0)],
    ),
    Mistake(
        name="revealing only one ring",
        hint="The reveal stops one step from the click, though each new B uncovers its own "
        "neighbours. A new B may never be visited in its turn.",
        solutions=[Flawed(reach=1)],
    ),
    Mistake(
        name="border digits left covered",
        hint="Cells beside a mine stay covered when the flood reaches them, though they must show "
        "their digit. The count may never be stored.",
        solutions=[
            Flawed(marks_digit=lambda clicked: clicked),
            Flawed(marks_digit=lambda _: False),
        ],
    ),
    Mistake(
        name="negative indexes wrapping round",
        hint="Cells at one edge act as neighbours of those at the opposite edge. An index may "
        "become negative and wrap round, or be taken modulo the size.",
        solutions=[
            form
            for axes in ((0, 1), (0,), (1,))
            for form in (
                partial(_counts_round_the_edge, axes),
                Flawed(spread_from=-1, axes=axes),
                Flawed(spread_from=-100, axes=axes),
            )
        ],
    ),
    Mistake(
        name="bounds off by one",
        hint="The first or last row and column are never counted or never uncovered. A bounds "
        "check may be off by one: indexes run from 0 to the length minus 1.",
        solutions=[
            Flawed(count_from=1, spread_from=1),
            Flawed(count_from=1),
            Flawed(spread_from=1),
            Flawed(unreached=1),
        ],
    ),
    Mistake(
        name="rows and columns swapped",
        hint="The answers fit a board or a click with rows and columns swapped. The click is [row, "
        "column], and the board's length is its number of rows.",
        solutions=[Flawed(swap_click=True), Flawed(swap_sides=True), _returns_it_transposed],
    ),
    Mistake(
        name='"0" for B',
        hint='A cell that touches no mine comes back as "0" (zero). It must be "B".',
        solutions=[Flawed(blank="0"), Flawed(blank="0", reach=0)],
    ),
    Mistake(
        name="integers for digits",
        hint="Counts come back as numbers, or as the wrong characters. A digit must be a "
        'character: "1", not the number 1.',
        solutions=[Flawed(digit=int), Flawed(digit=chr), Flawed(digit=lambda n: ord("0") + n)],
    ),
    Mistake(
        name="a mine left as M",
        hint='A clicked mine comes back as "M", but must be "X". The change may be missing, be a '
        "comparison, or be made to a copy.",
        solutions=[Flawed(clicked_mine="M")],
    ),
    Mistake(
        name="every mine shown",
        hint="A click on a mine turns every mine into X. Only the clicked one changes.",
        solutions=[_shows_every_mine],
    ),
    Mistake(
        name="no return value",
        hint="For some or all clicks, nothing comes back. A path may lack its `return`, or return "
        "the result of a helper that gives none.",
        solutions=[
            lambda board, click: None,
            _returns_only_for_a_mine,
            _returns_except_for_a_mine,
            _returns_only_after_a_flood,
            _returns_except_for_a_digit,
        ],
    ),
]
