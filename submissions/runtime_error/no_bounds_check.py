"""Looks past the last row."""


class Solution:
    def updateBoard(self, board, click):
        row, col = click
        print("clicked", row, col)
        board[row][col] = str(self.count(board, row, col))
        return board

    def count(self, board, row, col):
        mines = 0
        for down, right in product((-1, 0, 1), repeat=2):
            mines += board[row + down][col + right] == "M"
        return mines
