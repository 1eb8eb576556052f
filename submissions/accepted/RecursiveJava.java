class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        uncover(board, click[0], click[1]);
        return board;
    }

    private void uncover(char[][] board, int row, int col) {
        if (cell(board, row, col) != 'E') return;
        int mines = 0;
        for (int i = 0; i < 9; i++) {
            if (cell(board, row + i / 3 - 1, col + i % 3 - 1) == 'M') mines++;
        }
        board[row][col] = "B12345678".charAt(mines);
        for (int i = 0; i < 9 && mines == 0; i++) uncover(board, row + i / 3 - 1, col + i % 3 - 1);
    }

    private char cell(char[][] board, int row, int col) {
        boolean inside = row >= 0 && row < board.length && col >= 0 && col < board[row].length;
        return inside ? board[row][col] : ' ';
    }
}
