# Written by `judge generate` (e03a0a3c, ac9d7aaf). Add your own cases in another file.
format: 1
points: 10
scoring: all-or-nothing
time_seconds: {cpp: 0.5, go: 0.5}
cases:
  - name: "smallest"
    input:
      prices: [1, 1]
      budget: 2
    expected: [0, 1]
  - name: "smallest-with-high-values"
    input:
      prices: [99, 99]
      budget: 198
    expected: [0, 1]
  - name: "sorted"
    input:
      prices: [2, 3, 4, 4, 4, 6, 6, 12]
      budget: 15
    expected: [1, 7]
  - name: "lowest-values"
    input:
      prices: [1, 1, 1, 1, 1, 1]
      budget: 2
    expected: [0, 1]
  - name: "extremes"
    input:
      prices: [99, 1, 2, 1, 99, 99, 1, 1, 98]
      budget: 3
    expected: [1, 2]
  - name: "overflow"
    input:
      prices: [99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99]
      budget: 198
    expected: [0, 1]
