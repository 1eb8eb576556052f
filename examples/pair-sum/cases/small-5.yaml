# Written by `judge generate` (e03a0a3c, 1eaba0a4). Add your own cases in another file.
format: 1
points: 9
scoring: all-or-nothing
time_seconds: {cpp: 0.5, go: 0.5}
cases:
  - name: "1"
    input:
      prices: [16, 14, 15, 4, 15, 2, 12, 18, 7, 4, 17, 19, 12, 13, 5, 14, 6, 8, 2, 8, 7, 10, 14, 19]
      budget: 14
    expected: [5, 6]
  - name: "2"
    input:
      prices: [65, 2, 2, 1, 7, 5, 84, 2, 60, 34, 88, 39, 31, 4, 56, 17, 28, 1, 1, 3, 31, 6, 8, 93, 3]
      budget: 96
    expected: [0, 12]
  - name: "3"
    input:
      prices: [99, 98, 2, 1, 99, 2, 1, 98, 1, 99, 98, 99, 99, 1, 1, 99, 2, 99, 2, 99, 1, 99, 1, 2, 2, 1]
      budget: 4
    expected: [2, 5]
  - name: "4"
    input:
      prices: [60, 79, 2, 51, 46, 76, 73, 15, 47, 73, 48, 30, 34, 47, 52, 59, 78, 17, 90, 87, 89, 79]
      budget: 134
    expected: [13, 19]
  - name: "5"
    input:
      prices: [4, 9, 14, 24, 3, 5, 19, 25, 14, 10, 35, 34, 23, 26, 10, 38, 24, 19, 27, 24, 39, 14, 11, 22, 20, 36]
      budget: 35
    expected: [7, 9]
  - name: "6"
    input:
      prices: [17, 14, 19, 3, 4, 19, 5, 10, 12, 11, 20, 11, 18, 20, 1, 11, 7, 13, 16, 14, 5, 20, 20, 15, 10, 18, 2, 15, 8, 2]
      budget: 12
    expected: [11, 14]
