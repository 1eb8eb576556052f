class Solution:
    def padRows(self, rows, fill):
        return [[fill] * (max(map(len, rows)) - len(row)) + row for row in rows]
