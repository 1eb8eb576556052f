"""The reference solution. It stands alone, so that it can be graded like any submission."""


def spans(length: int) -> list[range]:
    """For each index along a side, return the indexes that are at most one step from it."""
    return [range(max(index - 1, 0), min(index + 2, length)) for index in range(length)]


class Solution:
    def updateBoard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        """Flood out from the click in O(m·n): a cell is queued only once."""
        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
            return board

        rows_near, cols_near = spans(len(board)), spans(len(board[0]))
        # A queued cell is marked B at once, and corrected when its turn comes.
        board[row][col] = "B"
        waiting = [(row, col)]
        while waiting:
            row, col = waiting.pop()
            covered = []
            mines = 0
            for r in rows_near[row]:
                for c in cols_near[col]:
                    cell = board[r][c]
                    if cell == "E":
                        covered.append((r, c))
                    elif cell == "M":
                        mines += 1
            if mines:
                board[row][col] = str(mines)
            else:
                for r, c in covered:
                    board[r][c] = "B"
                waiting += covered
        return board
