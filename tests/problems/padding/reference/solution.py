class Solution:
    def padRows(self, rows, fill):
        width = max(map(len, rows), default=0)
        return [row + [fill] * (width - len(row)) for row in rows]
