"""Breadth first, a whole wave at a time."""

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


class Solution:
    def updateBoard(self, board, click):
        cells = {(r, c): cell for r, row in enumerate(board) for c, cell in enumerate(row)}
        wave = {tuple(click)}
        while wave:
            reached = set()
            for row, col in wave:
                around = [(row + down, col + right) for down, right in STEPS]
                mines = [cells.get(near) for near in around].count("M")
                shown = "X" if cells[row, col] == "M" else str(mines) if mines else "B"
                cells[row, col] = board[row][col] = shown
                if shown == "B":
                    reached.update(around)
            wave = {near for near in reached if cells.get(near) == "E"}
        return board
