from collections import deque


class Solution:
    def updateBoard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
            return board
        queue = deque([(row, col)])
        seen = {(row, col)}
        while queue:
            row, col = queue.popleft()
            around = [
                (r, c)
                for r in range(max(row - 1, 0), min(row + 2, len(board)))
                for c in range(max(col - 1, 0), min(col + 2, len(board[0])))
            ]
            mines = sum(board[r][c] == "M" for r, c in around)
            board[row][col] = str(mines) if mines else "B"
            for r, c in around:
                if not mines and board[r][c] == "E" and (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c))
        return board
