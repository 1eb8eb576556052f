class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {
        const int height = board.size(), width = board[0].size();
        auto holds = [&](int r, int c, char symbol) {
            return r >= 0 && r < height && c >= 0 && c < width && board[r][c] == symbol;
        };
        if (holds(click[0], click[1], 'M')) board[click[0]][click[1]] = 'X';
        queue<pair<int, int>> next;
        for (next.emplace(click[0], click[1]); !next.empty(); next.pop()) {
            auto [row, col] = next.front();
            if (!holds(row, col, 'E')) continue;
            int mines = 0;
            for (int down : {-1, 0, 1})
                for (int right : {-1, 0, 1}) mines += holds(row + down, col + right, 'M');
            board[row][col] = "B12345678"[mines];
            if (mines > 0) continue;
            for (int down : {-1, 0, 1})
                for (int right : {-1, 0, 1}) next.emplace(row + down, col + right);
        }
        return board;
    }
};
