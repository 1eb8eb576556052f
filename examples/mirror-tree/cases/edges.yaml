# Written by `judge generate` (062b53f1, 6ee17502). Add your own cases in another file.
format: 1
points: 20
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "single"
    input:
      root: [2]
    expected: [2]
  - name: "two"
    input:
      root: [84, null, -93]
    expected: [84, -93]
  - name: "all-equal"
    input:
      root: [-1, null, -1, -1, -1, -1, null, -1, null, null, -1]
    expected: [-1, -1, null, -1, -1, null, -1, null, -1, null, null, -1]
  - name: "sorted"
    input:
      root: [-2, null, -1, null, -1, null, -1, null, 1, null, 1, null, 2, null, 7]
    expected: [-2, -1, null, -1, null, -1, null, 1, null, 1, null, 2, null, 7]
  - name: "reversed"
    input:
      root: [7, 5, null, 5, null, 2, null, -1, null, -1, null, -2, null, -2]
    expected: [7, null, 5, null, 5, null, 2, null, -1, null, -1, null, -2, null, -2]
  - name: "lowest-values"
    input:
      root: [-99, -99, -99, -99, null, null, -99, null, null, null, -99]
    expected: [-99, -99, -99, -99, null, null, -99, -99]
  - name: "low-values-high-scalars"
    input:
      root: [-99, null, -99, -99, -99, null, -99, null, null, null, -99]
    expected: [-99, -99, null, -99, -99, null, null, -99, null, -99]
  - name: "high-values-low-scalars"
    input:
      root: [99, null, 99, null, 99, 99, null, 99, 99]
    expected: [99, 99, null, 99, null, null, 99, 99, 99]
  - name: "extremes"
    input:
      root: [-98, -99, 99, -99, 99, 99, -99, null, null, -99, null, null, null, null, -98]
    expected: [-98, 99, -99, -99, 99, 99, -99, -98, null, null, null, null, -99]
  - name: "overflow"
    input:
      root: [99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99]
    expected: [99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 99, 99, 99, 99, 99, 99, 99, 99, 99]
  - name: "odd-first"
    input:
      root: [2, 1, 1, null, 1, 1, 1, 1, 1, null, null, null, null, null, null, null, 1]
    expected: [2, 1, 1, 1, 1, 1, null, null, null, null, null, 1, 1, 1]
  - name: "odd-last"
    input:
      root: [1, 1, 1, null, 1, 1, null, 1, null, 1, null, 1, null, null, 2]
    expected: [1, 1, 1, null, 1, 1, null, null, 1, null, 1, 2, null, null, 1]
  - name: "path"
    input:
      root: [2, -1, null, 0, null, 1, null, 3, null, -1, null, 2, null, -1, null, -1, null, -1, null, 0, null, -1, null, 1, null, 2, null, 1, null, 1, null, 3, null, -1, null, -1, null, 3, null, -1, null, 3, null, 3, null, -1]
    expected: [2, null, -1, null, 0, null, 1, null, 3, null, -1, null, 2, null, -1, null, -1, null, -1, null, 0, null, -1, null, 1, null, 2, null, 1, null, 1, null, 3, null, -1, null, -1, null, 3, null, -1, null, 3, null, 3, null, -1]
  - name: "root[i]=-99"
    input:
      root: [-99, 1, 0, null, 3]
    expected: [-99, 0, 1, null, null, 3]
  - name: "root[i]=99"
    input:
      root: [3, 0, 99, null, null, 0]
    expected: [3, 99, 0, null, 0]
