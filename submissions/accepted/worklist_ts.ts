type Cell = [row: number, col: number];

function updateBoard(board: string[][], click: number[]): string[][] {
  const work: Cell[] = [[click[0], click[1]]];
  for (const [row, col] of work) {
    if (board[row][col] === "M") board[row][col] = "X";
    if (board[row][col] !== "E") continue;
    const covered: Cell[] = [];
    let mines = 0;
    for (const r of [row - 1, row, row + 1]) {
      for (const c of [col - 1, col, col + 1]) {
        if (board[r]?.[c] === "M") mines += 1;
        if (board[r]?.[c] === "E") covered.push([r, c]);
      }
    }
    board[row][col] = mines > 0 ? `${mines}` : "B";
    if (mines === 0) work.push(...covered);
  }
  return board;
}
