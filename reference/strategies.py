"""Hypothesis strategies for fair positions."""

from hypothesis import strategies as st

from .boards import LONGEST_SIDE, Board, Input, cells_holding, fresh, played, position

_sides = st.one_of(
    st.integers(1, 6), st.integers(1, 16), st.integers(1, LONGEST_SIDE), st.just(LONGEST_SIDE)
)


@st.composite
def _layouts(draw: st.DrawFn) -> Board:
    height, width = draw(_sides), draw(_sides)
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    board = fresh(height, width, draw(st.lists(cells, max_size=12)))
    # A large board has too many cells to draw one by one.
    if density := draw(st.sampled_from([0, 0, 0.02, 0.08, 0.2, 0.5, 0.85])):
        chance = draw(st.randoms(use_true_random=True))
        for row, col in cells_holding(board, "E"):
            if chance.random() < density:
                board[row][col] = "M"
    return board


def _clicks(board: Board) -> st.SearchStrategy[Input]:
    empty, covered = cells_holding(board, "E"), cells_holding(board, "EM")
    cells = st.sampled_from(empty or covered) | st.sampled_from(covered)
    return cells.map(lambda cell: position(board, cell))


def fresh_positions() -> st.SearchStrategy[Input]:
    return _layouts().flatmap(_clicks)


@st.composite
def midgame_positions(draw: st.DrawFn) -> Input:
    board = draw(_layouts())
    for _ in range(draw(st.integers(1, 6))):
        if empty := cells_holding(board, "E"):
            after = played(board, [draw(st.sampled_from(empty))])
            board = after if cells_holding(after, "EM") else board
    return draw(_clicks(board))


def inputs() -> st.SearchStrategy[Input]:
    return fresh_positions() | midgame_positions()
