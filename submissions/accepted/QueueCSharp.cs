public class Solution {
    public char[][] UpdateBoard(char[][] board, int[] click) {
        IEnumerable<(int, int)> Around(int row, int col, char symbol) {
            for (int r = Math.Max(row - 1, 0); r <= row + 1 && r < board.Length; r++)
                for (int c = Math.Max(col - 1, 0); c <= col + 1 && c < board[r].Length; c++)
                    if (board[r][c] == symbol) yield return (r, c);
        }

        var next = new Queue<(int Row, int Col)>([(click[0], click[1])]);
        while (next.TryDequeue(out var at)) {
            ref char cell = ref board[at.Row][at.Col];
            if (cell == 'M') cell = 'X';
            if (cell != 'E') continue;
            cell = "B12345678"[Around(at.Row, at.Col, 'M').Count()];
            if (cell == 'B') foreach (var near in Around(at.Row, at.Col, 'E')) next.Enqueue(near);
        }
        return board;
    }
}
