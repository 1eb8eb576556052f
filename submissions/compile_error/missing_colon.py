class Solution:
    def updateBoard(self, board, click):
        if board[click[0]][click[1]] == "M"
            board[click[0]][click[1]] = "X"
        return board
