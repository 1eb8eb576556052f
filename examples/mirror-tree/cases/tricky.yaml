# Written by `judge generate` (062b53f1, acb062cf). Add your own cases in another file.
format: 1
points: 15
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "1"
    input:
      root: [0, 5, 5, -1, -1, null, 2, null, null, -1, -2, -2, null, null, null, null, null, 5, null, -1, 0]
    expected: [0, 5, 5, 2, null, -1, -1, null, -2, -2, -1, null, null, null, 5, null, null, null, null, 0, -1]
  - name: "2"
    input:
      root: [-3, null, 4, null, -2, null, 3, null, 2]
    expected: [-3, 4, null, -2, null, 3, null, 2]
  - name: "3"
    input:
      root: [12, 0, 5, null, 47, -52, null, -5]
    expected: [12, 5, 0, null, -52, 47, null, null, null, null, -5]
  - name: "4"
    input:
      root: [1, null, 3, 15, 14, null, null, 0, null, null, 5]
    expected: [1, 3, null, 14, 15, null, 0, null, null, 5]
  - name: "5"
    input:
      root: [1]
    expected: [1]
  - name: "6"
    input:
      root: [2, -1, 1, null, null, null, 1]
    expected: [2, 1, -1, 1]
  - name: "7"
    input:
      root: [99, null, 99]
    expected: [99, 99]
  - name: "8"
    input:
      root: [2, 2, -1]
    expected: [2, -1, 2]
  - name: "9"
    input:
      root: [2, null, 2, 2]
    expected: [2, 2, null, null, 2]
  - name: "10"
    input:
      root: [1, 0, -1, 0, null, -1, null, null, 0, null, 1]
    expected: [1, -1, 0, null, -1, null, 0, 1, null, 0]
  - name: "11"
    input:
      root: [99, 99, -99]
    expected: [99, -99, 99]
  - name: "12"
    input:
      root: [2, null, 2]
    expected: [2, 2]
  - name: "13"
    input:
      root: [98, null, -99, null, -99, null, -99]
    expected: [98, -99, null, -99, null, -99]
  - name: "14"
    input:
      root: [-1, 3, null, 0]
    expected: [-1, null, 3, null, 0]
  - name: "15"
    input:
      root: [7, null, 4]
    expected: [7, 4]
  - name: "16"
    input:
      root: [99, 99, 99]
    expected: [99, 99, 99]
  - name: "17"
    input:
      root: [26, 9, 10, 18, 6, 14, 23, null, null, null, null, null, null, null, 11, 25]
    expected: [26, 10, 9, 23, 14, 6, 18, 11, null, null, null, null, null, null, null, null, 25]
  - name: "18"
    input:
      root: [-1, -2, 1, 1, 5, null, 3, null, null, 1, null, 1, null, 4, null, null, null, null, 1]
    expected: [-1, 1, -2, 3, null, 5, 1, null, 1, null, 1, null, null, null, null, null, 4, 1]
  - name: "19"
    input:
      root: [0, 0]
    expected: [0, null, 0]
  - name: "20"
    input:
      root: [1, 0, -1, null, 1, null, null, null, 1]
    expected: [1, -1, 0, null, null, 1, null, 1]
  - name: "21"
    input:
      root: [5, null, -1, -1, 3]
    expected: [5, -1, null, 3, -1]
  - name: "22"
    input:
      root: [6, null, 1, -12, 6, 0, -5, null, null, -13, -11, 10, null, null, null, null, null, null, -4]
    expected: [6, 1, null, 6, -12, null, null, -5, 0, null, 10, -11, -13, -4]
  - name: "23"
    input:
      root: [3, 5, null, -1, null, 4]
    expected: [3, null, 5, null, -1, null, 4]
  - name: "24"
    input:
      root: [0, null, 2, null, -1, null, 2, null, 0, null, -1, null, 3, null, 0]
    expected: [0, 2, null, -1, null, 2, null, 0, null, -1, null, 3, null, 0]
  - name: "hardest"
    input:
      root: [1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, -1, 1, 0, 2, 0, 1]
    expected: [1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 1, 0, 2, 0]
  - name: "highest-answer"
    input:
      root: [64, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 3, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 4, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 60, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 3, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, null, -23]
    expected: [64, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 4, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 3, 59, 59, 59, 3, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 60, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, -23, null, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59, 59]
