# Written by `judge generate` (12a94f96, 018f95e9). Add your own cases in another file.
format: 1
points: 20
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "smallest"
    input:
      calls: ["Shelf", "get"]
      arguments: [[1], [0]]
    expected: [null, -1]
  - name: "smallest-with-high-values"
    input:
      calls: ["Shelf", "get"]
      arguments: [[30], [60]]
    expected: [null, -1]
  - name: "single"
    input:
      calls: ["Shelf", "put", "put", "put"]
      arguments: [[7], [8, 4], [4, 6], [8, 5]]
    expected: [null, null, null, null]
  - name: "two"
    input:
      calls: ["Shelf", "get", "put", "get", "get", "put", "get"]
      arguments: [[10], [18], [11, 81], [1], [47], [48, 66], [17]]
    expected: [null, -1, null, -1, -1, null, -1]
  - name: "all-equal"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "get", "get", "get", "get", "get", "put", "get", "put", "get", "get", "put", "get", "get", "put", "get", "get", "put"]
      arguments: [[1], [7, 3], [8, 7], [7, 8], [6, 9], [0], [3], [6], [6], [4], [4, 8], [7], [4, 9], [4], [0], [7, 0], [0], [8], [0, 4], [3], [6], [5, 9]]
    expected: [null, null, null, null, null, -1, -1, 9, 9, -1, null, -1, null, 9, -1, null, -1, -1, null, -1, -1, null]
  - name: "sorted"
    input:
      calls: ["Shelf", "put", "put", "put", "get", "put", "get", "get", "get", "put", "get", "get", "put", "put", "put", "put", "put", "get", "put", "put", "put", "put", "get", "put", "put"]
      arguments: [[14], [7, 10], [6, 3], [6, 0], [3], [19, 15], [10], [0], [8], [2, 20], [4], [10], [22, 11], [11, 13], [1, 18], [12, 20], [0, 21], [17], [7, 8], [7, 18], [18, 7], [6, 18], [10], [10, 16], [6, 16]]
    expected: [null, null, null, null, -1, null, -1, -1, -1, null, -1, -1, null, null, null, null, null, -1, null, null, null, null, -1, null, null]
  - name: "reversed"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "get", "get", "get", "get", "put", "get", "get", "get", "get", "put", "get", "put", "put", "put", "get", "put", "put", "put", "get", "put"]
      arguments: [[8], [13, 7], [19, 0], [23], [15, 11], [21], [15], [23], [21], [4, 2], [17], [22], [1], [12], [7, 22], [5], [13, 6], [17, 5], [15, 16], [15], [2, 22], [1, 18], [1, 1], [5], [22, 3]]
    expected: [null, null, null, -1, null, -1, 11, -1, -1, null, -1, -1, -1, -1, null, -1, null, null, null, 16, null, null, null, -1, null]
  - name: "lowest-values"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "get", "get", "get", "get", "get", "get", "put", "get", "put", "put", "get", "put", "get", "put"]
      arguments: [[1], [0], [0, 0], [0, 0], [0, 0], [0], [0], [0], [0], [0], [0], [0, 0], [0], [0, 0], [0, 0], [0], [0, 0], [0], [0, 0]]
    expected: [null, -1, null, null, null, 0, 0, 0, 0, 0, 0, null, 0, null, null, 0, null, 0, null]
  - name: "low-values-high-scalars"
    input:
      calls: ["Shelf", "put", "get", "get", "put", "put", "put", "put", "get", "put", "put", "put", "put", "get", "get", "get", "put", "get", "put"]
      arguments: [[30], [0, 0], [0], [0], [0, 0], [0, 0], [0, 0], [0, 0], [0], [0, 0], [0, 0], [0, 0], [0, 0], [0], [0], [0], [0, 0], [0], [0, 0]]
    expected: [null, null, 0, 0, null, null, null, null, 0, null, null, null, null, 0, 0, 0, null, 0, null]
  - name: "high-values-low-scalars"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get", "get", "put"]
      arguments: [[1], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60, 99], [60, 99], [60], [60], [60], [60, 99]]
    expected: [null, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, null, null, 99, 99, 99, null]
  - name: "extremes"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "put", "get", "put", "get", "put", "get", "get", "put", "get", "put", "get", "get", "get"]
      arguments: [[2], [60, 0], [60], [0, 0], [59, 1], [60], [60], [0], [0], [0], [60], [60], [60], [0], [60], [60, 0], [60], [0, 0], [60], [60, 0], [60], [60], [0, 0], [1], [0, 0], [0], [0], [60]]
    expected: [null, null, 0, null, null, -1, -1, 0, 0, 0, -1, -1, -1, 0, -1, null, 0, null, 0, null, 0, 0, null, -1, null, 0, 0, 0]
  - name: "overflow"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "get", "get", "get", "put", "get", "get", "put", "put", "get", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "put", "put", "get", "put", "put", "get", "put", "get", "get", "put", "get", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "put", "get", "put", "get", "get", "put", "get", "get", "get", "get", "get", "get", "put", "get", "get", "put", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get", "get", "put", "put", "put", "put", "get", "put", "get", "get", "put", "put", "get", "get", "put", "get", "put"]
      arguments: [[30], [60], [60], [60, 99], [60], [60], [60], [60], [60, 99], [60], [60], [60, 99], [60, 99], [60], [60], [60], [60], [60], [60, 99], [60, 99], [60], [60], [60], [60], [60], [60], [60, 99], [60, 99], [60], [60], [60], [60, 99], [60, 99], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60, 99], [60, 99], [60], [60, 99], [60, 99], [60], [60, 99], [60], [60], [60, 99], [60], [60], [60], [60], [60], [60], [60], [60, 99], [60, 99], [60], [60], [60], [60], [60, 99], [60], [60, 99], [60], [60], [60, 99], [60], [60], [60], [60], [60], [60], [60, 99], [60], [60], [60, 99], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60], [60, 99], [60, 99], [60], [60], [60], [60], [60], [60], [60, 99], [60, 99], [60, 99], [60, 99], [60], [60, 99], [60], [60], [60, 99], [60, 99], [60], [60], [60, 99], [60], [60, 99]]
    expected: [null, -1, -1, null, 99, 99, 99, 99, null, 99, 99, null, null, 99, 99, 99, 99, 99, null, null, 99, 99, 99, 99, 99, 99, null, null, 99, 99, 99, null, null, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, null, null, 99, null, null, 99, null, 99, 99, null, 99, 99, 99, 99, 99, 99, 99, null, null, 99, 99, 99, 99, null, 99, null, 99, 99, null, 99, 99, 99, 99, 99, 99, null, 99, 99, null, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, null, null, 99, 99, 99, 99, 99, 99, null, null, null, null, 99, null, 99, 99, null, null, 99, 99, null, 99, null]
  - name: "odd-first"
    input:
      calls: ["Shelf", "put", "get", "get", "get", "get", "put", "get", "put", "get", "get", "get", "put", "get", "put", "get", "get", "get", "get", "get", "put", "get", "get", "get", "put", "put", "get", "put"]
      arguments: [[4], [1, 1], [1], [1], [1], [1], [1, 1], [1], [1, 1], [1], [1], [1], [1, 1], [1], [1, 1], [1], [1], [1], [1], [1], [1, 1], [1], [1], [1], [1, 1], [1, 1], [1], [1, 1]]
    expected: [null, null, 1, 1, 1, 1, null, 1, null, 1, 1, 1, null, 1, null, 1, 1, 1, 1, 1, null, 1, 1, 1, null, null, 1, null]
  - name: "odd-last"
    input:
      calls: ["Shelf", "get", "get", "get", "put", "get", "get", "get", "get", "put", "get", "get", "get", "get", "get", "put", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "put", "put"]
      arguments: [[10], [1], [1], [1], [1, 1], [1], [1], [1], [1], [1, 1], [1], [1], [1], [1], [1], [1, 1], [1], [1], [1], [1], [1], [1], [1], [1], [1], [1], [1, 1], [1, 1]]
    expected: [null, -1, -1, -1, null, 1, 1, 1, 1, null, 1, 1, 1, 1, 1, null, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, null, null]
  - name: "path"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "put", "put", "put", "put", "put", "put", "put", "get", "get", "put", "put", "get", "put", "get", "get", "get", "put", "put", "get", "put", "put", "get", "put", "get", "put", "get", "put", "get", "get", "put", "get", "put", "put", "get", "get", "get", "put", "put", "put", "put", "get", "get", "put", "put", "put", "get", "get", "get", "put", "get", "get", "put", "get", "put", "get", "get", "put", "put", "get", "get", "put", "put", "put", "get", "put", "put", "put", "get"]
      arguments: [[30], [21], [14, 4], [1, 5], [11, 16], [10, 22], [4, 22], [21, 22], [11, 3], [18, 12], [17, 17], [8, 16], [21], [22], [8, 23], [11, 22], [11], [16, 18], [8], [12], [18], [7, 8], [6, 12], [3], [19, 22], [10, 7], [22], [2, 9], [14], [21, 18], [22], [11, 13], [1], [18], [4, 19], [7], [1, 19], [19, 13], [5], [16], [8], [19, 11], [18, 17], [11, 19], [1, 0], [10], [16], [5, 2], [2, 11], [18, 7], [17], [20], [7], [12, 5], [18], [0], [18, 18], [6], [13, 18], [13], [21], [5, 2], [9, 15], [13], [7], [5, 21], [23, 23], [5, 11], [14], [5, 2], [3, 4], [14, 1], [10]]
    expected: [null, -1, null, null, null, null, null, null, null, null, null, null, 22, -1, null, null, 22, null, 23, -1, 12, null, null, -1, null, null, -1, null, 4, null, -1, null, 5, 12, null, 8, null, null, -1, 18, 23, null, null, null, null, 7, 18, null, null, null, 17, -1, 8, null, 7, -1, null, 12, null, 18, 18, null, null, 18, 8, null, null, null, 4, null, null, null, 7]
  - name: "capacity=1"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "get", "get", "put", "get", "get", "get", "get", "put"]
      arguments: [[1], [3], [2, 3], [8], [6, 0], [8], [1], [1, 3], [7], [5], [6], [7], [3, 9]]
    expected: [null, -1, null, -1, null, -1, -1, null, -1, -1, -1, -1, null]
  - name: "capacity=30"
    input:
      calls: ["Shelf", "put", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get"]
      arguments: [[30], [2, 5], [5], [4], [3], [0], [2, 7], [5, 6], [0], [8], [8], [4], [9]]
    expected: [null, null, -1, -1, -1, -1, null, null, -1, -1, -1, -1, -1]
  - name: "key=0"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "put", "put", "put", "put", "put", "get", "get", "get"]
      arguments: [[2], [0, 2], [0, 2], [0], [0, 8], [0, 0], [0, 3], [0, 7], [0, 0], [0, 2], [0], [0], [0]]
    expected: [null, null, null, 2, null, null, null, null, null, null, 2, 2, 2]
  - name: "key=60"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "get", "put", "put", "get", "put", "get", "put", "put"]
      arguments: [[3], [60, 5], [60, 9], [60, 3], [60, 9], [60], [60, 1], [60, 6], [60], [60, 3], [60], [60, 6], [60, 4]]
    expected: [null, null, null, null, null, 9, null, null, 6, null, 3, null, null]
  - name: "value=0"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "get", "get", "put", "get", "get", "put", "put", "put"]
      arguments: [[10], [1, 0], [0, 0], [1, 0], [4, 0], [1], [4], [9, 0], [6], [0], [8, 0], [0, 0], [8, 0]]
    expected: [null, null, null, null, null, 0, 0, null, -1, 0, null, null, null]
  - name: "value=99"
    input:
      calls: ["Shelf", "put", "put", "get", "get", "put", "put", "put", "put", "put", "put", "put", "put"]
      arguments: [[2], [4, 99], [5, 99], [9], [4], [1, 99], [8, 99], [3, 99], [8, 99], [9, 99], [7, 99], [6, 99], [2, 99]]
    expected: [null, null, null, -1, 99, null, null, null, null, null, null, null, null]
