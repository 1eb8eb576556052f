"""Counts all eight neighbours, but spreads to only four."""


class Solution:
    def updateBoard(self, board, click):
        row, col = click
        if not (0 <= row < len(board) and 0 <= col < len(board[0])):
            return board
        if board[row][col] == "M":
            board[row][col] = "X"
        elif board[row][col] == "E":
            nearby = [line[max(col - 1, 0) : col + 2] for line in board[max(row - 1, 0) : row + 2]]
            board[row][col] = "B12345678"[sum(line.count("M") for line in nearby)]
            if board[row][col] == "B":
                for step in ([row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]):
                    self.updateBoard(board, step)
        return board
