# Written by `judge generate` (e03a0a3c, 8ffb0488). Add your own cases in another file.
format: 1
points: 9
scoring: all-or-nothing
time_seconds: {cpp: 0.5, go: 0.5}
cases:
  - name: "1"
    input:
      prices: [3, 7, 2, 6, 1, 8, 5]
      budget: 3
    expected: [2, 4]
  - name: "2"
    input:
      prices: [1, 2, 3, 5, 13, 9, 4, 2, 1]
      budget: 7
    expected: [1, 3]
  - name: "3"
    input:
      prices: [11, 10, 8, 5, 4, 6, 9, 11]
      budget: 11
    expected: [3, 5]
  - name: "4"
    input:
      prices: [1, 5, 55, 94, 8, 2, 54, 37]
      budget: 7
    expected: [1, 5]
  - name: "5"
    input:
      prices: [8, 2, 8, 5, 2, 1, 8, 2, 3, 1, 2, 2]
      budget: 8
    expected: [3, 8]
  - name: "6"
    input:
      prices: [6, 3, 3, 2, 1, 4, 2, 6, 2, 3, 2, 1]
      budget: 10
    expected: [0, 5]
