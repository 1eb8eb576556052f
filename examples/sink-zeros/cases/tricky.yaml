# Written by `judge generate` (8024d637, 4b0246c4). Add your own cases in another file.
format: 1
points: 15
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "1"
    input:
      nums: [0, 5, -1, 5, 2, -1, -2, 5, -1, 0, -2, -1]
    expected: [5, -1, 5, 2, -1, -2, 5, -1, -2, -1, 0, 0]
  - name: "2"
    input:
      nums: [-3, 4, -2, 3, 2]
    expected: [-3, 4, -2, 3, 2]
  - name: "3"
    input:
      nums: [2, -2, 0, -5, 4, -2]
    expected: [2, -2, -5, 4, -2, 0]
  - name: "4"
    input:
      nums: [-3, -2, 4, -3, 4, -1, 5]
    expected: [-3, -2, 4, -3, 4, -1, 5]
  - name: "5"
    input:
      nums: [1, 3]
    expected: [1, 3]
  - name: "6"
    input:
      nums: [2, -1, 1, 1, -1]
    expected: [2, -1, 1, 1, -1]
  - name: "7"
    input:
      nums: [9, 9, -9]
    expected: [9, 9, -9]
  - name: "8"
    input:
      nums: [2, -1, 2]
    expected: [2, -1, 2]
  - name: "9"
    input:
      nums: [2, 2, 2]
    expected: [2, 2, 2]
  - name: "10"
    input:
      nums: [1, -1, 0, -1, 0, 1, 0]
    expected: [1, -1, -1, 1, 0, 0, 0]
  - name: "11"
    input:
      nums: [9, -9, 9]
    expected: [9, -9, 9]
  - name: "12"
    input:
      nums: [8, -9, -9, -9]
    expected: [8, -9, -9, -9]
  - name: "13"
    input:
      nums: [-1, 3, 0, 1]
    expected: [-1, 3, 1, 0]
  - name: "14"
    input:
      nums: [7, 4]
    expected: [7, 4]
  - name: "15"
    input:
      nums: [9, 9, 9, -9]
    expected: [9, 9, 9, -9]
  - name: "16"
    input:
      nums: [9, 2, 4, 8, 2, 9, 1, 0, 6, 4]
    expected: [9, 2, 4, 8, 2, 9, 1, 6, 4, 0]
  - name: "17"
    input:
      nums: [-1, -2, 5, 1, 1, 4, 3, 1, 1, 1]
    expected: [-1, -2, 5, 1, 1, 4, 3, 1, 1, 1]
  - name: "18"
    input:
      nums: [0, 0]
    expected: [0, 0]
  - name: "19"
    input:
      nums: [-5, -3]
    expected: [-5, -3]
  - name: "20"
    input:
      nums: [1, 0, -1, 1, 1]
    expected: [1, -1, 1, 1, 0]
  - name: "21"
    input:
      nums: [5, -1, -1, 3]
    expected: [5, -1, -1, 3]
  - name: "22"
    input:
      nums: [0, -3, -9, -3, -9, 0, -5, 2, -5, -8]
    expected: [-3, -9, -3, -9, -5, 2, -5, -8, 0, 0]
  - name: "23"
    input:
      nums: [3, 5, -1, 4]
    expected: [3, 5, -1, 4]
  - name: "24"
    input:
      nums: [2, 2, 0]
    expected: [2, 2, 0]
  - name: "25"
    input:
      nums: [2, 0, 2]
    expected: [2, 2, 0]
  - name: "hardest"
    input:
      nums: [-1, 1, 0, 1, 1, 1, 2, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0, 1, -1]
    expected: [-1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, -1, 0, 0, 0]
  - name: "lowest-answer"
    input:
      nums: [0]
    expected: [0]
