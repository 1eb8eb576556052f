func updateBoard(board [][]byte, click []int) [][]byte {
	type cell struct{ row, col int }
	around := func(at cell, symbol byte) (found []cell) {
		for row := max(at.row-1, 0); row < min(at.row+2, len(board)); row++ {
			for col := max(at.col-1, 0); col < min(at.col+2, len(board[row])); col++ {
				if board[row][col] == symbol {
					found = append(found, cell{row, col})
				}
			}
		}
		return found
	}
	for stack := []cell{{click[0], click[1]}}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch board[at.row][at.col] {
		case 'M':
			board[at.row][at.col] = 'X'
		case 'E':
			mines := len(around(at, 'M'))
			board[at.row][at.col] = "B12345678"[mines]
			if mines == 0 {
				stack = append(stack, around(at, 'E')...)
			}
		}
	}
	return board
}
