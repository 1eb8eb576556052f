"""Prints in a loop whose condition never changes."""


class Solution:
    def updateBoard(self, board, click):
        waiting = [click]
        while waiting:
            print("still to do:", waiting, "on", board)
        return board
