# Written by `judge generate` (e03a0a3c, 0cc1dcad). Add your own cases in another file.
format: 1
points: 9
scoring: all-or-nothing
time_seconds: {cpp: 0.5, go: 0.5}
cases:
  - name: "1"
    input:
      prices: [2, 12, 5, 7, 4, 19, 4, 1, 13, 2, 8, 5, 12, 8, 16, 14, 9, 16]
      budget: 35
    expected: [5, 14]
  - name: "2"
    input:
      prices: [11, 6, 11, 11, 1, 8, 12, 5, 6, 1, 5, 2, 12, 1, 8, 8, 7, 3, 8, 9]
      budget: 23
    expected: [3, 6]
  - name: "3"
    input:
      prices: [18, 18, 15, 10, 19, 2, 7, 16, 1, 10, 9, 18, 1, 10, 1, 9, 2, 10]
      budget: 19
    expected: [1, 8]
  - name: "4"
    input:
      prices: [69, 19, 43, 12, 68, 54, 85, 25, 18, 69, 98, 85, 48, 77, 91, 70]
      budget: 93
    expected: [4, 7]
  - name: "5"
    input:
      prices: [11, 11, 11, 11, 11, 11, 11, 11, 6, 1, 5, 2, 12, 1, 8, 8, 7, 3, 8, 9]
      budget: 23
    expected: [7, 12]
  - name: "6"
    input:
      prices: [4, 6, 6, 6, 7, 8, 5, 8, 8, 3, 2, 1, 3, 1, 6, 7, 8, 2, 8, 4, 7, 8, 6, 8, 1, 3, 5, 7, 2, 3]
      budget: 3
    expected: [10, 11]
