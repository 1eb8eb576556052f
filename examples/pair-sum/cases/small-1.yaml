# Written by `judge generate` (e03a0a3c, 7f6d34dc). Add your own cases in another file.
format: 1
points: 9
scoring: all-or-nothing
time_seconds: {cpp: 0.5, go: 0.5}
cases:
  - name: "1"
    input:
      prices: [2, 1]
      budget: 3
    expected: [0, 1]
  - name: "2"
    input:
      prices: [5, 6, 2]
      budget: 8
    expected: [1, 2]
  - name: "3"
    input:
      prices: [3, 2, 3, 2]
      budget: 6
    expected: [0, 2]
  - name: "4"
    input:
      prices: [6, 3, 2, 2]
      budget: 4
    expected: [2, 3]
  - name: "5"
    input:
      prices: [2, 2, 3, 3, 5]
      budget: 8
    expected: [3, 4]
  - name: "6"
    input:
      prices: [2, 1, 1, 2, 2]
      budget: 4
    expected: [0, 3]
