format: 1
name: minesweeper
method: updateBoard
parameters: {board: "char[][]", click: "int[]"}
returns: "char[][]"
limits: {time_seconds: 4, memory_mib: 256}
