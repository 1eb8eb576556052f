cases:
  - name: ragged
    input: {rows: [[1, 2, 3], [4]], fill: 0}
    expected: [[1, 2, 3], [4, 0, 0]]
  - input: {rows: [], fill: 1}
  - input: {rows: [[], [5000000000]], fill: -1}
