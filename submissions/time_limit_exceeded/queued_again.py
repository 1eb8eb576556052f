"""Marks a cell when it leaves the queue, so its neighbours queue it many times before that."""


class Solution:
    def updateBoard(self, board, click):
        if board[click[0]][click[1]] == "M":
            board[click[0]][click[1]] = "X"
            return board
        line = deque([click])
        while line:
            y, x = line.popleft()
            near = list(product(range(max(y - 1, 0), min(y + 2, len(board))),
                                range(max(x - 1, 0), min(x + 2, len(board[0])))))
            board[y][x] = "B12345678"[sum(board[j][i] == "M" for j, i in near)]
            if board[y][x] == "B":
                line += [(j, i) for j, i in near if board[j][i] == "E"]
        return board
