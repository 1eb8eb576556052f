const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));

var updateBoard = function (board, [row, col]) {
  if (board[row][col] === "M") {
    board[row][col] = "X";
    return board;
  }
  const mines = STEPS.filter(([down, right]) => board[row + down]?.[col + right] === "M").length;
  board[row][col] = "B12345678"[mines];
  STEPS.forEach(([down, right]) => {
    if (mines === 0 && board[row + down]?.[col + right] === "E") {
      updateBoard(board, [row + down, col + right]);
    }
  });
  return board;
};
