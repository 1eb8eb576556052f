format: 1
points: 3
cases:
  - name: three
    input: {numbers: [1, 2, 3]}
    expected: 6
  - input: {numbers: [0]}
