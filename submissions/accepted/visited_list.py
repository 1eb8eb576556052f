"""Correct but quadratic, because `in` searches a list. Try `judge scale` on it."""


class Solution:
    def updateBoard(self, board, click):
        if board[click[0]][click[1]] == "M":
            board[click[0]][click[1]] = "X"
            return board
        visited = [tuple(click)]
        for row, col in visited:
            around = [(row + i // 3 - 1, col + i % 3 - 1) for i in range(9)]
            around = [(r, c) for r, c in around if 0 <= r < len(board) and 0 <= c < len(board[0])]
            count = len([1 for r, c in around if board[r][c] == "M"])
            board[row][col] = str(count) if count else "B"
            for r, c in around:
                if count == 0 and board[r][c] == "E" and (r, c) not in visited:
                    visited.append((r, c))
        return board
