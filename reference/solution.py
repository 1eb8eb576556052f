"""The reference solution. It stands alone, so that it can be graded like any submission."""


class Solution:
    def updateBoard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        """Flood out from the click in O(m·n): a cell is queued only once."""
        height, width = len(board), len(board[0])
        row, col = click
        if board[row][col] == "M":
            board[row][col] = "X"
            return board

        # A queued cell is marked B at once, and corrected when its turn comes.
        board[row][col] = "B"
        waiting = [(row, col)]
        while waiting:
            row, col = waiting.pop()
            covered = []
            mines = 0
            for r in (row - 1, row, row + 1):
                for c in (col - 1, col, col + 1):
                    if 0 <= r < height and 0 <= c < width:
                        if board[r][c] == "M":
                            mines += 1
                        elif board[r][c] == "E":
                            covered.append((r, c))
            if mines:
                board[row][col] = str(mines)
            else:
                for r, c in covered:
                    board[r][c] = "B"
                waiting += covered
        return board
