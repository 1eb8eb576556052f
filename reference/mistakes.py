"""Known mistakes. To add one, append a `Mistake` with a function that makes it."""

from collections.abc import Iterator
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
from .generators import open_board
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


def _counts_round_the_edge(board: Board, click: list[int]) -> Any:
    """Where a flood wraps, the result depends on the order of visits, so there is no one answer."""
    Flawed(count_from=-1, reach=0)(board, click)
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
        hint="Mines are counted on four sides only. Count the four diagonal neighbours too.",
        solutions=[Flawed(count=SIDES)],
    ),
    Mistake(
        name="spreading without diagonals",
        hint="The reveal spreads to four sides only. Every B uncovers its diagonal neighbours too.",
        solutions=[Flawed(spread=SIDES)],
    ),
    Mistake(
        name="no diagonals at all",
        hint="Diagonals are left out of both counting and spreading. A cell has eight neighbours.",
        solutions=[Flawed(count=SIDES, spread=SIDES)],
    ),
    Mistake(
        name="one direction missing",
        hint="One of the eight directions is never looked at. Check your list of offsets for a "
        "missing or repeated one.",
        solutions=[
            *_without_each_direction("count", "spread"),
            *_without_each_direction("count"),
            *_without_each_direction("spread"),
        ],
    ),
    Mistake(
        name="flooding before counting",
        hint="A cell becomes B and floods on before its mines are counted. Count first, and flood "
        "only when the count is zero.",
        solutions=[
            Flawed(counts_cell=lambda clicked: False),
            Flawed(counts_cell=lambda clicked: clicked),
            Flawed(counts_cell=lambda clicked: not clicked),
        ],
    ),
    Mistake(
        name="spreading past a digit",
        hint="The flood spreads on past cells that show a digit. Count a cell's mines before "
        "visiting its neighbours, and stop at a digit: only a B spreads.",
        solutions=[
            Flawed(digit_spreads=lambda clicked: True),
            Flawed(digit_spreads=lambda clicked: clicked),
            Flawed(digit_spreads=lambda clicked: not clicked),
        ],
    ),
    Mistake(
        name="revealing only the clicked cell",
        hint="Only the clicked cell is revealed. When it is a B, its neighbours are revealed too, "
        "and so on.",
        solutions=[Flawed(reach=0)],
    ),
    Mistake(
        name="revealing only one ring",
        hint="The reveal stops one step from the click. Each new B uncovers its own neighbours.",
        solutions=[Flawed(reach=1)],
    ),
    Mistake(
        name="border digits left covered",
        hint="Cells beside a mine stay covered when the flood reaches them. They must show their "
        "digit.",
        solutions=[
            Flawed(marks_digit=lambda clicked: clicked),
            Flawed(marks_digit=lambda _: False),
        ],
    ),
    Mistake(
        name="negative indexes wrapping round",
        hint="A negative index wraps round to the far edge of the board. Check that the row and "
        "the column are at least 0.",
        solutions=[
            _counts_round_the_edge,
            Flawed(spread_from=-1),
            Flawed(spread_from=-100),
        ],
    ),
    Mistake(
        name="bounds off by one",
        hint="The bounds check shuts out the first or last row and column. Indexes run from 0 to "
        "the length minus 1.",
        solutions=[
            Flawed(count_from=1, spread_from=1),
            Flawed(count_from=1),
            Flawed(spread_from=1),
            Flawed(unreached=1),
        ],
    ),
    Mistake(
        name="rows and columns swapped",
        hint="Rows and columns are swapped. The click is [row, column]; the board's length is its "
        "number of rows, and a row's length is its number of columns.",
        solutions=[Flawed(swap_click=True), Flawed(swap_sides=True), _returns_it_transposed],
    ),
    Mistake(
        name='"0" for B',
        hint='A cell that touches no mine is written as "0" (zero). It must be "B".',
        solutions=[Flawed(blank="0"), Flawed(blank="0", reach=0)],
    ),
    Mistake(
        name="integers for digits",
        hint='Counts are stored as integers. A digit must be a character: "1", not the number 1.',
        solutions=[Flawed(digit=int), Flawed(digit=chr), Flawed(digit=lambda n: ord("0") + n)],
    ),
    Mistake(
        name="a mine left as M",
        hint='A clicked mine is left as "M". It must become "X".',
        solutions=[Flawed(clicked_mine="M")],
    ),
    Mistake(
        name="every mine shown",
        hint="A click on a mine turns every mine into X. Only the clicked one changes.",
        solutions=[_shows_every_mine],
    ),
    Mistake(
        name="no return value",
        hint="The method ends without returning the board. Return it on every path, even when "
        "you change it in place.",
        solutions=[
            lambda board, click: None,
            _returns_only_for_a_mine,
            _returns_except_for_a_mine,
            _returns_only_after_a_flood,
            _returns_except_for_a_digit,
        ],
    ),
    Mistake(
        name="cells queued again and again",
        hint="The same cells are queued again and again, so the time grows exponentially. Mark a "
        "cell as visited when you queue it, and never unmark it.",
        # On a strip, each added column multiplies the paths but barely adds to the size.
        explodes_on=[open_board(4, width) for width in range(4, 41)],
    ),
]
