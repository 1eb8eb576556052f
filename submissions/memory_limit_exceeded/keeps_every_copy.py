"""Keeps a history for undo, and never moves on."""


class Solution:
    def updateBoard(self, board, click):
        history = []
        while board[click[0]][click[1]] in "EM":
            history.append(board * 10_000)
        return board
