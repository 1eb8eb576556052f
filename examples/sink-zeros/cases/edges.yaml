# Written by `judge generate` (8024d637, 31f3ae5d). Add your own cases in another file.
format: 1
points: 20
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "smallest"
    input:
      nums: [-9]
    expected: [-9]
  - name: "smallest-with-high-values"
    input:
      nums: [9]
    expected: [9]
  - name: "single"
    input:
      nums: [2]
    expected: [2]
  - name: "two"
    input:
      nums: [8, -9]
    expected: [8, -9]
  - name: "all-equal"
    input:
      nums: [-1, -1, -1, -1, -1, -1, -1]
    expected: [-1, -1, -1, -1, -1, -1, -1]
  - name: "sorted"
    input:
      nums: [-2, -1, -1, -1, 1, 1, 2, 7]
    expected: [-2, -1, -1, -1, 1, 1, 2, 7]
  - name: "reversed"
    input:
      nums: [7, 5, 5, 2, -1, -1, -2, -2]
    expected: [7, 5, 5, 2, -1, -1, -2, -2]
  - name: "lowest-values"
    input:
      nums: [-9, -9, -9, -9, -9, -9]
    expected: [-9, -9, -9, -9, -9, -9]
  - name: "high-values-low-scalars"
    input:
      nums: [9, 9, 9, 9, 9, 9]
    expected: [9, 9, 9, 9, 9, 9]
  - name: "extremes"
    input:
      nums: [-8, 9, -9, -8, -9, 9, 9, -9, -9]
    expected: [-8, 9, -9, -8, -9, 9, 9, -9, -9]
  - name: "overflow"
    input:
      nums: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]
    expected: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]
  - name: "odd-first"
    input:
      nums: [2, 1, 1, 1, 1, 1, 1, 1, 1]
    expected: [2, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "odd-last"
    input:
      nums: [1, 1, 1, 1, 1, 1, 1, 1, 2]
    expected: [1, 1, 1, 1, 1, 1, 1, 1, 2]
  - name: "path"
    input:
      nums: [2, -1, 0, 1, 3, -1, 2, -1, -1, -1, 0, -1, 1, 2, 1, 1, 3, -1, -1, 3, -1, 3, 3, -1]
    expected: [2, -1, 1, 3, -1, 2, -1, -1, -1, -1, 1, 2, 1, 1, 3, -1, -1, 3, -1, 3, 3, -1, 0, 0]
  - name: "nums.length=1"
    input:
      nums: [-1]
    expected: [-1]
  - name: "nums[i]=-9"
    input:
      nums: [3, 1, 0, -9]
    expected: [3, 1, -9, 0]
  - name: "nums[i]=9"
    input:
      nums: [1, 9, 1, -1]
    expected: [1, 9, 1, -1]
