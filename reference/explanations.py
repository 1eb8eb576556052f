"""Say which cell is wrong and by which rule, and show a reveal wave by wave."""

from collections.abc import Iterator

from .boards import Board, Cell, mines_around, neighbours, played


def pointed(board: Board, click: list[int]) -> list[Cell]:
    return [(click[0], click[1])]


def explain(board: Board, click: list[int], expected: Board, actual: Board) -> tuple[Cell, str]:
    """Pick the wrong cell nearest the click, where the trouble most likely began."""
    start = (click[0], click[1])
    wrong = [
        (r, c)
        for r, row in enumerate(expected)
        for c, cell in enumerate(row)
        if actual[r][c] != cell
    ]
    cell = min(wrong, key=lambda at: max(abs(at[0] - start[0]), abs(at[1] - start[1])))
    return cell, _rule(board, start, expected, cell)


def steps(board: Board, click: list[int]) -> Iterator[Board]:
    start = (click[0], click[1])
    final = played(board, [start])
    if final[start[0]][start[1]] == "M":
        final[start[0]][start[1]] = "X"
    wave = {start}
    while wave:
        board = [list(row) for row in board]
        for r, c in wave:
            board[r][c] = final[r][c]
        yield board
        blanks = [(r, c) for r, c in wave if board[r][c] == "B"]
        wave = {
            (r, c) for blank in blanks for r, c in neighbours(board, blank) if board[r][c] == "E"
        }


def _rule(board: Board, click: Cell, expected: Board, cell: Cell) -> str:
    before, after = board[cell[0]][cell[1]], expected[cell[0]][cell[1]]
    if after == "X":
        return "a clicked mine becomes X (rule 1)"
    if board[click[0]][click[1]] == "M":
        return "clicking a mine changes nothing else (rule 1)"
    if before == "M":
        return "a mine stays covered unless it is clicked"
    if before != "E":
        return "it was uncovered before this click, so it does not change"
    if after == "E":
        return "it was not clicked and touches no B, and only a B spreads (rule 3)"
    how = "it was clicked"
    if cell != click:
        row, col = min(
            (at for at in neighbours(board, cell) if expected[at[0]][at[1]] == "B"),
            key=lambda at: abs(at[0] - click[0]) + abs(at[1] - click[1]),
        )
        how = f"the B at row {row}, column {col} uncovers it (rule 3)"
    mines = mines_around(board, cell)
    if not mines:
        return f"{how}, and it touches no mine" + (" (rule 3)" if cell == click else "")
    return f"{how}, and it touches {mines} mine{'s' * (mines > 1)}, diagonals included (rule 2)"
