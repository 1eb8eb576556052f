"""Depth first: 2,500 calls deep on the empty board."""


class Solution:
    def updateBoard(self, board, click):
        height, width = len(board), len(board[0])

        def uncover(row, col):
            rows = range(max(row - 1, 0), min(row + 2, height))
            cols = range(max(col - 1, 0), min(col + 2, width))
            mines = sum(board[r][cols.start : cols.stop].count("M") for r in rows)
            board[row][col] = "B12345678"[mines]
            if mines == 0:
                for r in rows:
                    for c in cols:
                        if board[r][c] == "E":
                            uncover(r, c)

        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
        else:
            uncover(row, col)
        return board
