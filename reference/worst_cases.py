"""50x50 positions, each aimed at one weakness."""

from collections.abc import Iterator

from .boards import LONGEST_SIDE, Board, Cell, Input, cells_holding, fresh, played, position
from .stable_random import StableRandom

_SIDE = LONGEST_SIDE
_LAST = _SIDE - 1


def worst_cases(chance: StableRandom) -> Iterator[tuple[str, Input]]:
    def inner() -> int:
        return chance.between(10, 39)

    def mined(*mines: Cell) -> Board:
        return fresh(_SIDE, _SIDE, mines)

    # One flood of 2,500 cells overflows shallow stacks and fixed queues.
    yield "deepest-recursion", position(mined(), (0, 0))
    yield "deepest-recursion-backwards", position(mined(), (_LAST, _LAST))
    yield "widest-frontier", position(mined(), (chance.between(23, 26), chance.between(23, 26)))

    # A mine or two defeats a shortcut for the empty board, and leaves the flood as large.
    yield "nearly-empty-far-corner", position(mined((_LAST, _LAST)), (0, chance.between(0, 3)))
    yield "nearly-empty-one-mine", position(mined((inner(), inner())), (_LAST, 0))
    yield "nearly-empty-pocket", position(mined((1, 1), (48, 48)), (inner(), inner()))

    # Paths hundreds of cells long outlast a capped depth, or a capped number of sweeps.
    yield "winding-corridor", position(_winding(), (0, chance.between(0, 3)))
    sideways = [list(column) for column in zip(*_winding(), strict=True)]
    yield "winding-corridor-backwards", position(sideways, (chance.between(0, 3), _LAST))
    yield "spiral-corridor", position(_spiral(), (0, chance.between(0, 3)))
    yield "diagonal-corridor", position(_diagonal(), (step := chance.between(0, _LAST), step))

    # Off-by-one bounds, and keys that collide only at large coordinates.
    border = [(_LAST, i) for i in range(chance.between(0, 3), _SIDE, 5)]
    yield "last-row-and-column-mined", position(mined(*border, *(m[::-1] for m in border)), (9, 9))
    wall = [(47, i) for i in range(48)] + [(i, 47) for i in range(48)]
    yield "last-row-and-column-only", position(mined(*wall), (_LAST, inner()))
    yield "last-cell-is-a-mine", position(mined((_LAST, _LAST), (inner(), 0)), (_LAST, _LAST))
    yield (
        "last-cell-is-a-digit",
        position(mined((48, 48), (_LAST, 48), (0, inner())), (_LAST, _LAST)),
    )

    row, col = inner(), inner()
    crowded = [["M"] * _SIDE for _ in range(_SIDE)]
    crowded[row][col] = "E"
    yield "dense-one-safe-cell", position(crowded, (row, col))
    dense = chance.board(_SIDE, _SIDE, 0.6)
    for r in range(row - 4, row + 5):
        dense[r][col - 4 : col + 5] = ["E"] * 9
    yield "dense-with-a-clearing", position(dense, (row, col))

    lattice = mined(*((r, c) for r in range(2, _SIDE, 4) for c in range(2, _SIDE, 4)))
    yield "most-digits", position(lattice, (4 * chance.between(0, 12), 0))
    for name, density in (("ragged-coast", 0.04), ("narrow-straits", 0.09)):
        board = chance.board(_SIDE, _SIDE, density)
        clicks = [chance.spreading_click(board) for _ in range(5)]
        best = min(clicks, key=lambda click: len(cells_holding(played(board, [click]), "E")))
        yield name, position(board, best)

    split = chance.between(18, 30)
    halves = played(mined(*((r, split) for r in range(_SIDE)), (inner(), 42)), [(0, 0)])
    yield "second-half-of-a-game", position(halves, (_LAST, _LAST))
    yield "mine-late-in-a-game", position(halves, (inner(), split))


def _winding() -> Board:
    """Walls on every fourth row, open at alternate ends, leave a path one cell wide."""
    walls = [
        (row, col)
        for turn, row in enumerate(range(2, _SIDE - 2, 4))
        for col in (range(2, _SIDE) if turn % 2 else range(_SIDE - 2))
    ]
    return fresh(_SIDE, _SIDE, walls)


def _spiral() -> Board:
    wall = []
    row, col, down, right = 2, -1, 0, 1
    for length in (48, *(side for side in range(45, 3, -4) for _ in range(2))):
        for _ in range(length):
            row, col = row + down, col + right
            wall.append((row, col))
        down, right = right, -down
    return fresh(_SIDE, _SIDE, wall)


def _diagonal() -> Board:
    """Its blank cells meet only at their corners."""
    cells = cells_holding(fresh(_SIDE, _SIDE), "E")
    return fresh(_SIDE, _SIDE, [(r, c) for r, c in cells if abs(r - c) == 3])
