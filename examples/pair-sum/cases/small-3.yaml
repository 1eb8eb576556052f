# Written by `judge generate` (e03a0a3c, 87224493). Add your own cases in another file.
format: 1
points: 9
scoring: all-or-nothing
time_seconds: {cpp: 0.5, go: 0.5}
cases:
  - name: "1"
    input:
      prices: [2, 1, 4, 2, 2, 1, 5, 4, 1, 2, 4, 4, 1]
      budget: 8
    expected: [2, 7]
  - name: "2"
    input:
      prices: [20, 18, 15, 20, 6, 7, 3, 9, 9, 20]
      budget: 24
    expected: [1, 4]
  - name: "3"
    input:
      prices: [3, 6, 8, 5, 11, 11, 2, 2, 9, 11, 8, 3, 11]
      budget: 6
    expected: [0, 11]
  - name: "4"
    input:
      prices: [3, 30, 3, 28, 5, 21, 6, 15, 7, 13, 8, 8, 8]
      budget: 9
    expected: [2, 6]
  - name: "5"
    input:
      prices: [1, 1, 1, 2, 4, 10, 15, 49, 40, 14, 8, 2, 2, 1, 1]
      budget: 9
    expected: [2, 10]
  - name: "6"
    input:
      prices: [37, 37, 35, 33, 33, 33, 32, 30, 25, 24, 24, 23, 21, 6, 2]
      budget: 31
    expected: [8, 13]
