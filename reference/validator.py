"""Only positions that real play can reach are fair: correct solutions disagree on others."""

from collections import Counter

from .boards import LONGEST_SIDE, Board, cells_holding, neighbours

_UNCOVERED = "B12345678"
_SYMBOLS = frozenset("EM" + _UNCOVERED)


def validate(board: Board, click: list[int]) -> None:
    _check_grid(board)
    if len(click) != 2:
        raise ValueError(f"the click must be [row, column], not {click}")
    row, col = click
    if not (0 <= row < len(board) and 0 <= col < len(board[0])):
        raise ValueError(f"the click {click} is outside the {len(board)}x{len(board[0])} board")
    if board[row][col] not in "EM":
        raise ValueError(f"the click {click} is on {board[row][col]!r}, not on an E or an M")
    _check_uncovered_cells(board)


def bounds(board: Board, click: list[int]) -> dict[str, tuple[int, int, int]]:
    last = LONGEST_SIDE - 1
    return {
        "rows": (len(board), 1, LONGEST_SIDE),
        "columns": (len(board[0]), 1, LONGEST_SIDE),
        "clicked row": (click[0], 0, last),
        "clicked column": (click[1], 0, last),
    }


def _check_grid(board: Board) -> None:
    if not 1 <= len(board) <= LONGEST_SIDE:
        raise ValueError(f"the board has {len(board)} rows, not 1 to {LONGEST_SIDE}")
    width = len(board[0])
    if not 1 <= width <= LONGEST_SIDE:
        raise ValueError(f"the board has {width} columns, not 1 to {LONGEST_SIDE}")
    for r, row in enumerate(board):
        if not _SYMBOLS.issuperset(row):
            c = next(c for c, cell in enumerate(row) if cell not in _SYMBOLS)
            raise ValueError(f"row {r}, column {c} is {row[c]!r}; a cell is E, M, B or 1 to 8")
        if len(row) != width:
            raise ValueError(
                f"the board is ragged: row {r} has {len(row)} cells, row 0 has {width}"
            )


def _check_uncovered_cells(board: Board) -> None:
    uncovered = cells_holding(board, _UNCOVERED)
    if not uncovered:
        return
    mines = Counter(near for mine in cells_holding(board, "M") for near in neighbours(board, mine))
    for r, c in uncovered:
        count = mines.get((r, c), 0)
        if board[r][c] != _UNCOVERED[count]:
            raise ValueError(
                f"row {r}, column {c} is {board[r][c]!r}, but the mines it touches number {count}"
            )
        if count == 0 and any(
            "E" in row[max(c - 1, 0) : c + 2] for row in board[max(r - 1, 0) : r + 2]
        ):
            raise ValueError(
                f"the B at row {r}, column {c} touches an E, which real play would have uncovered"
            )
