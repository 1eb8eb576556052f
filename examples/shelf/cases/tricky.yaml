# Written by `judge generate` (12a94f96, 1498477f). Add your own cases in another file.
format: 1
points: 15
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "1"
    input:
      calls: ["Shelf", "put", "put", "get", "get", "put", "put", "get", "put", "put", "put", "put", "put", "get"]
      arguments: [[8], [4, 1], [7, 7], [7], [6], [5, 1], [9, 4], [6], [0, 8], [9, 6], [7, 7], [3, 7], [9, 3], [0]]
    expected: [null, null, null, 7, -1, null, null, -1, null, null, null, null, null, 8]
  - name: "2"
    input:
      calls: ["Shelf", "put", "put", "get", "get", "put", "put", "get", "put", "put", "put", "put", "put", "get"]
      arguments: [[8], [4, 1], [7, 7], [7], [6], [5, 1], [9, 4], [6], [0, 8], [9, 0], [7, 7], [3, 7], [9, 3], [0]]
    expected: [null, null, null, 7, -1, null, null, -1, null, null, null, null, null, 8]
  - name: "3"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "get", "get", "put"]
      arguments: [[4], [0], [0, 99], [59], [60, 99], [0], [0], [60, 1]]
    expected: [null, -1, null, -1, null, 99, 99, null]
  - name: "4"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "get", "get", "put"]
      arguments: [[4], [0], [0, 99], [58], [60, 99], [0], [0], [60, 1]]
    expected: [null, -1, null, -1, null, 99, 99, null]
  - name: "5"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "get", "put", "put", "put", "put", "put", "get", "get", "put", "get", "get", "put", "put", "get", "get", "put", "put", "get", "get", "put", "put", "get", "get", "get"]
      arguments: [[11], [7], [13, 11], [6, 7], [13, 0], [13], [2, 11], [3, 12], [4, 13], [8, 0], [5, 13], [7], [0], [5, 6], [7], [3], [3, 8], [15, 5], [0], [13], [4, 12], [8, 13], [3], [15], [6, 9], [5, 4], [1], [9], [0]]
    expected: [null, -1, null, null, null, 0, null, null, null, null, null, -1, -1, null, -1, 12, null, null, -1, 0, null, null, 8, 5, null, null, -1, -1, -1]
  - name: "6"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "get", "put", "put", "put", "put", "put", "get", "get", "put", "get", "get", "put", "put", "get", "get", "put", "put", "get", "get", "put", "put", "get", "get", "get"]
      arguments: [[11], [7], [13, 11], [6, 7], [13, 0], [13], [2, 11], [3, 12], [4, 13], [8, 0], [5, 13], [7], [0], [5, 6], [7], [3], [3, 8], [15, 5], [0], [13], [4, 12], [8, 13], [3], [15], [6, 9], [5, 6], [1], [9], [0]]
    expected: [null, -1, null, null, null, 0, null, null, null, null, null, -1, -1, null, -1, 12, null, null, -1, 0, null, null, 8, 5, null, null, -1, -1, -1]
  - name: "7"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "get", "put", "get", "get", "get", "put", "put", "put", "put", "get", "put"]
      arguments: [[3], [4, 5], [0, 0], [5], [4, 0], [2], [5, 4], [3], [5], [4], [3, 3], [2, 5], [5, 0], [0, 0], [2], [3, 3]]
    expected: [null, null, null, -1, null, -1, null, -1, 4, 0, null, null, null, null, 5, null]
  - name: "8"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "get", "put", "get", "get", "get", "put", "put", "put", "put", "get", "put"]
      arguments: [[17], [4, 5], [0, 0], [5], [4, 0], [2], [5, 4], [3], [5], [4], [3, 3], [2, 5], [5, 0], [0, 0], [2], [3, 3]]
    expected: [null, null, null, -1, null, -1, null, -1, 4, 0, null, null, null, null, 5, null]
  - name: "9"
    input:
      calls: ["Shelf", "put", "get", "get", "put", "get", "get", "get"]
      arguments: [[9], [59, 99], [60], [60], [1, 1], [60], [59], [59]]
    expected: [null, null, -1, -1, null, -1, 99, 99]
  - name: "10"
    input:
      calls: ["Shelf", "put", "get", "get", "put", "get", "get", "get"]
      arguments: [[10], [59, 99], [60], [60], [1, 1], [57], [59], [59]]
    expected: [null, null, -1, -1, null, -1, 99, 99]
  - name: "11"
    input:
      calls: ["Shelf", "put", "put", "get", "put"]
      arguments: [[6], [1, 1], [60, 99], [60], [60, 0]]
    expected: [null, null, null, 99, null]
  - name: "12"
    input:
      calls: ["Shelf", "put", "put", "get", "put"]
      arguments: [[12], [1, 1], [60, 99], [60], [60, 0]]
    expected: [null, null, null, 99, null]
  - name: "13"
    input:
      calls: ["Shelf", "get", "get", "get", "put", "put", "get", "get", "get", "get", "put", "put", "put"]
      arguments: [[10], [22], [6], [0], [22, 16], [17, 23], [20], [21], [23], [22], [14, 15], [0, 5], [0, 17]]
    expected: [null, -1, -1, -1, null, null, -1, -1, -1, 16, null, null, null]
  - name: "14"
    input:
      calls: ["Shelf", "get", "get", "get", "put", "put", "get", "get", "get", "get", "put", "put", "put"]
      arguments: [[10], [6], [6], [0], [22, 16], [17, 23], [20], [21], [23], [22], [14, 15], [0, 5], [0, 17]]
    expected: [null, -1, -1, -1, null, null, -1, -1, -1, 16, null, null, null]
  - name: "15"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "get", "get", "put", "get", "put", "get", "put", "put", "get", "put", "put", "get", "get"]
      arguments: [[13], [0], [14, 44], [1, 0], [14, 0], [41], [0], [1, 61], [3], [2, 4], [46], [0, 61], [7, 8], [2], [26, 1], [6, 21], [4], [14]]
    expected: [null, -1, null, null, null, -1, -1, null, -1, null, -1, null, null, 4, null, null, -1, 0]
  - name: "16"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "get", "get", "put", "get", "put", "get", "put", "put", "get", "put", "put", "get", "get"]
      arguments: [[13], [0], [21, 44], [1, 0], [14, 0], [41], [0], [1, 61], [3], [2, 4], [46], [0, 61], [7, 8], [2], [26, 1], [6, 21], [4], [14]]
    expected: [null, -1, null, null, null, -1, -1, null, -1, null, -1, null, null, 4, null, null, -1, 0]
  - name: "17"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "get"]
      arguments: [[1], [1, 1], [1], [7, 10], [10, 7], [9]]
    expected: [null, null, 1, null, null, -1]
  - name: "18"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "get"]
      arguments: [[6], [1, 1], [1], [7, 11], [10, 7], [9]]
    expected: [null, null, 1, null, null, -1]
  - name: "19"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "get"]
      arguments: [[8], [6], [9], [9], [9], [0], [4]]
    expected: [null, -1, -1, -1, -1, -1, -1]
  - name: "20"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "get"]
      arguments: [[4], [3], [3], [0], [3], [1], [1]]
    expected: [null, -1, -1, -1, -1, -1, -1]
  - name: "21"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "get", "get"]
      arguments: [[6], [6, 21], [19, 9], [2], [18, 21], [20], [5]]
    expected: [null, null, null, -1, null, -1, -1]
  - name: "22"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "get", "get"]
      arguments: [[14], [46, 36], [4, 10], [22], [6, 57], [22], [56]]
    expected: [null, null, null, -1, null, -1, -1]
  - name: "23"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "put", "put", "put", "put", "get", "get", "get", "put", "put", "get", "put", "get", "get", "put", "put", "get", "get", "get", "put", "get", "put", "get", "put", "put"]
      arguments: [[13], [55], [59], [29, 63], [20], [59, 61], [57, 54], [28, 79], [11, 78], [26], [57], [41], [38, 10], [7, 4], [41], [45, 75], [25], [37], [7, 50], [14, 4], [26], [20], [42], [3, 19], [12], [53, 64], [45], [5, 57], [49, 55]]
    expected: [null, -1, -1, null, -1, null, null, null, null, -1, 54, -1, null, null, -1, null, -1, -1, null, null, -1, -1, -1, null, -1, null, 75, null, null]
  - name: "24"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "put", "put", "put", "put", "get", "get", "get", "put", "put", "get", "put", "get", "get", "put", "put", "get", "get", "get", "put", "get", "put", "get", "put", "put"]
      arguments: [[13], [55], [59], [29, 63], [20], [59, 61], [57, 54], [28, 79], [11, 78], [26], [57], [41], [38, 10], [7, 4], [41], [45, 75], [25], [37], [7, 49], [14, 4], [26], [20], [42], [3, 19], [12], [53, 64], [45], [5, 57], [49, 55]]
    expected: [null, -1, -1, null, -1, null, null, null, null, -1, 54, -1, null, null, -1, null, -1, -1, null, null, -1, -1, -1, null, -1, null, 75, null, null]
  - name: "25"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "get", "get", "put", "get", "get", "put", "put", "put", "get", "get", "put", "get", "get", "put", "put", "put", "put", "put", "get", "put", "put", "get", "put", "get", "put"]
      arguments: [[10], [19, 0], [13, 47], [4, 76], [37, 50], [18, 66], [22], [27], [17, 28], [20], [26], [16, 53], [57, 39], [52, 16], [41], [42], [37, 52], [46], [27], [50, 78], [27, 29], [33, 47], [7, 69], [26, 70], [10], [20, 23], [7, 8], [40], [33, 41], [22], [28, 51]]
    expected: [null, null, null, null, null, null, -1, -1, null, -1, -1, null, null, null, -1, -1, null, -1, -1, null, null, null, null, null, -1, null, null, -1, null, -1, null]
  - name: "26"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "get", "get", "put", "get", "get", "put", "put", "put", "get", "get", "put", "get", "get", "put", "put", "put", "put", "put", "get", "put", "put", "get", "put", "get", "put"]
      arguments: [[10], [19, 0], [13, 47], [4, 76], [37, 50], [18, 66], [22], [27], [17, 28], [20], [26], [16, 53], [57, 39], [52, 16], [41], [42], [37, 52], [46], [27], [50, 77], [27, 29], [33, 47], [7, 69], [26, 70], [10], [20, 23], [7, 8], [40], [33, 41], [22], [28, 51]]
    expected: [null, null, null, null, null, null, -1, -1, null, -1, -1, null, null, null, -1, -1, null, -1, -1, null, null, null, null, null, -1, null, null, -1, null, -1, null]
  - name: "27"
    input:
      calls: ["Shelf", "put", "put", "get", "get", "put", "get", "get", "put", "get", "get", "put", "get", "put", "put"]
      arguments: [[13], [15, 13], [16, 2], [23], [15], [7, 4], [19], [10], [18, 22], [3], [2], [1, 5], [22], [19, 10], [9, 1]]
    expected: [null, null, null, -1, 13, null, -1, -1, null, -1, -1, null, -1, null, null]
  - name: "28"
    input:
      calls: ["Shelf", "put", "put", "get", "get", "put", "get", "get", "put", "get", "get", "put", "get", "put", "put"]
      arguments: [[13], [15, 13], [16, 2], [23], [15], [7, 4], [19], [10], [6, 22], [3], [2], [1, 5], [22], [19, 10], [9, 1]]
    expected: [null, null, null, -1, 13, null, -1, -1, null, -1, -1, null, -1, null, null]
  - name: "29"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "put", "get", "put", "get", "get", "put", "get", "put", "put", "get", "put", "get", "get", "get"]
      arguments: [[23], [20], [28], [47], [17], [47, 23], [53], [58, 43], [28], [15], [3, 12], [10], [39, 7], [7, 59], [36], [51, 69], [23], [16], [37]]
    expected: [null, -1, -1, -1, -1, null, -1, null, -1, -1, null, -1, null, null, -1, null, -1, -1, -1]
  - name: "30"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "put", "get", "put", "get", "get", "put", "get", "put", "put", "get", "put", "get", "get", "get"]
      arguments: [[17], [20], [28], [47], [17], [47, 23], [53], [58, 43], [28], [15], [3, 12], [10], [39, 7], [7, 59], [36], [51, 69], [23], [16], [37]]
    expected: [null, -1, -1, -1, -1, null, -1, null, -1, -1, null, -1, null, null, -1, null, -1, -1, -1]
  - name: "31"
    input:
      calls: ["Shelf", "get", "put", "get", "get", "get", "get", "get"]
      arguments: [[2], [7], [13, 9], [11], [10], [11], [5], [21]]
    expected: [null, -1, null, -1, -1, -1, -1, -1]
  - name: "32"
    input:
      calls: ["Shelf", "get", "put", "get", "get", "get", "get", "get"]
      arguments: [[13], [35], [19, 34], [33], [15], [29], [6], [35]]
    expected: [null, -1, null, -1, -1, -1, -1, -1]
  - name: "33"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "get", "get", "get", "put"]
      arguments: [[4], [7], [0], [6], [3], [3], [5], [0], [6], [6, 2]]
    expected: [null, -1, -1, -1, -1, -1, -1, -1, -1, null]
  - name: "34"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "get", "get", "get", "put"]
      arguments: [[4], [7], [0], [6], [6], [6], [6], [6], [6], [6, 2]]
    expected: [null, -1, -1, -1, -1, -1, -1, -1, -1, null]
  - name: "35"
    input:
      calls: ["Shelf", "put", "get", "get", "put", "put", "put", "put", "put", "put", "put", "put", "get", "put", "put", "get", "put", "put", "put", "put", "get", "put"]
      arguments: [[2], [1, 5], [6], [1], [5, 4], [4, 7], [2, 11], [7, 3], [1, 4], [8, 3], [0, 3], [4, 3], [8], [7, 6], [6, 6], [6], [2, 5], [9, 8], [10, 5], [3, 1], [10], [1, 9]]
    expected: [null, null, -1, 5, null, null, null, null, null, null, null, null, -1, null, null, 6, null, null, null, null, 5, null]
  - name: "36"
    input:
      calls: ["Shelf", "put", "get", "get", "put", "put", "put", "put", "put", "put", "put", "put", "get", "put", "put", "get", "put", "put", "put", "put", "get", "put"]
      arguments: [[2], [1, 5], [6], [1], [5, 4], [4, 7], [2, 11], [7, 3], [1, 4], [8, 3], [0, 3], [4, 3], [8], [7, 6], [6, 6], [6], [3, 5], [9, 8], [10, 5], [3, 1], [10], [1, 9]]
    expected: [null, null, -1, 5, null, null, null, null, null, null, null, null, -1, null, null, 6, null, null, null, null, 5, null]
  - name: "37"
    input:
      calls: ["Shelf", "put", "put", "get", "get", "get", "get", "get", "put", "get", "put", "get", "put", "put", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get", "get"]
      arguments: [[6], [12, 4], [12, 5], [6], [6], [5], [15], [13], [12, 4], [15], [6, 2], [8], [13, 5], [14, 0], [1], [13], [0], [7], [5, 0], [6, 7], [9], [6], [7], [12], [5], [15]]
    expected: [null, null, null, -1, -1, -1, -1, -1, null, -1, null, -1, null, null, -1, 5, -1, -1, null, null, -1, 7, -1, 4, 0, -1]
  - name: "38"
    input:
      calls: ["Shelf", "put", "put", "get", "get", "get", "get", "get", "put", "get", "put", "get", "put", "put", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get", "get"]
      arguments: [[6], [4, 4], [12, 5], [6], [6], [5], [15], [13], [12, 4], [15], [6, 2], [8], [13, 5], [14, 0], [1], [13], [0], [7], [5, 0], [6, 7], [9], [6], [7], [12], [5], [15]]
    expected: [null, null, null, -1, -1, -1, -1, -1, null, -1, null, -1, null, null, -1, 5, -1, -1, null, null, -1, 7, -1, 4, 0, -1]
  - name: "39"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "get", "get", "put"]
      arguments: [[3], [60, 98], [0, 99], [0, 99], [59, 99], [0, 0], [59], [1], [0, 99]]
    expected: [null, null, null, null, null, null, 99, -1, null]
  - name: "40"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "get", "get", "put"]
      arguments: [[3], [60, 98], [0, 99], [0, 99], [59, 99], [0, 0], [59], [2], [0, 99]]
    expected: [null, null, null, null, null, null, 99, -1, null]
  - name: "41"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "put", "get", "put"]
      arguments: [[1], [1, 5], [2], [3, 7], [3, 7], [6, 5], [0], [1, 4]]
    expected: [null, null, -1, null, null, null, -1, null]
  - name: "42"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "put", "get", "put"]
      arguments: [[1], [1, 5], [0], [3, 7], [3, 7], [6, 5], [0], [1, 4]]
    expected: [null, null, -1, null, null, null, -1, null]
  - name: "43"
    input:
      calls: ["Shelf", "put", "put", "get"]
      arguments: [[13], [13, 10], [6, 3], [11]]
    expected: [null, null, null, -1]
  - name: "44"
    input:
      calls: ["Shelf", "put", "put", "get"]
      arguments: [[2], [0, 1], [0, 0], [2]]
    expected: [null, null, null, -1]
  - name: "45"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "get"]
      arguments: [[16], [15, 8], [0, 15], [5, 1], [2, 13], [15, 3], [13]]
    expected: [null, null, null, null, null, null, -1]
  - name: "46"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "get"]
      arguments: [[16], [30, 8], [0, 15], [5, 1], [2, 13], [15, 3], [13]]
    expected: [null, null, null, null, null, null, -1]
  - name: "47"
    input:
      calls: ["Shelf", "put", "put", "put"]
      arguments: [[4], [5, 3], [7, 2], [9, 5]]
    expected: [null, null, null, null]
  - name: "48"
    input:
      calls: ["Shelf", "put", "put", "put"]
      arguments: [[7], [22, 3], [18, 4], [23, 36]]
    expected: [null, null, null, null]
  - name: "hardest"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "get", "put", "get", "get", "put", "put", "put", "put", "put", "get", "get", "put", "put", "get", "get", "put", "put", "put", "put", "put", "get", "get", "put", "put", "get", "get", "put", "get", "put", "get", "get", "put", "get", "get", "get", "get", "get", "get", "put", "get", "put", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "get", "put", "get", "put", "get", "get", "get", "get", "get", "get", "put", "get", "get", "put", "get", "put", "get", "get", "put", "get", "put", "get", "put", "put"]
      arguments: [[21], [60, 1], [0, 0], [0], [60, 99], [59], [59, 98], [1], [0], [0, 99], [1, 99], [0, 99], [0, 99], [60, 98], [60], [0], [59, 99], [0, 1], [1], [60], [0, 99], [1, 99], [0, 99], [0, 99], [60, 98], [60], [0], [59, 99], [0, 1], [1], [60], [60, 0], [60], [0, 0], [0], [0], [0, 98], [0], [0], [1], [60], [1], [59], [1, 1], [1], [60, 99], [60], [0], [59], [59], [59], [59], [59], [59], [59], [59], [0], [60], [60, 99], [1], [1, 1], [59], [1], [60], [1], [0], [0], [0, 98], [0], [0], [0, 0], [60], [60, 0], [0], [1], [59, 98], [59], [60, 99], [0], [0, 0], [60, 1]]
    expected: [null, null, null, 0, null, -1, null, -1, 0, null, null, null, null, null, 98, 99, null, null, 99, 98, null, null, null, null, null, 98, 99, null, null, 99, 98, null, 0, null, 0, 0, null, 98, 98, 99, 0, 99, 99, null, 1, null, 99, 98, 99, 99, 99, 99, 99, 99, 99, 99, 98, 99, null, 1, null, 99, 1, 99, 1, 98, 98, null, 98, 98, null, 99, null, 0, 1, null, 98, null, 0, null, null]
  - name: "highest-answer"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "put", "put", "get", "put", "put", "put", "put", "get", "get", "put", "put", "get", "put", "get", "put", "get", "get", "put", "get", "put", "get", "put", "get", "put", "put", "get", "put", "put", "put", "put", "get", "put", "put", "put", "get", "get", "put", "put", "put", "put", "put", "put", "get", "get", "put", "put", "put", "put", "put", "put", "get", "put", "put", "put", "put", "get", "put", "get", "put", "put", "put", "get", "get", "get", "put", "put", "put", "get", "get", "put", "get", "put", "put", "get", "put", "put", "put", "get", "put", "put", "put", "put", "put", "get", "get", "put", "put", "put", "put", "put", "get", "get", "get", "put", "get", "put", "get", "put", "get", "put", "get", "put", "get", "get", "put", "put", "get", "put", "get", "put", "put", "get", "put", "get", "put", "put", "get", "put", "get", "put", "put", "put", "put", "put", "put", "put", "put", "put", "get", "put", "get", "put", "put", "put", "get", "get", "get", "put", "put", "put", "get", "put", "get", "put", "put", "put", "put", "get", "get", "put", "put", "put", "put", "put", "put", "put", "put", "get", "get", "put", "put", "put", "get", "get", "put", "get", "put", "put", "put", "put", "get", "put"]
      arguments: [[29], [37], [51, 9], [50, 7], [52, 45], [56, 52], [23, 33], [6], [26, 30], [55, 23], [48, 3], [53, 31], [47], [12], [5, 28], [36, 46], [16], [0, 48], [40], [43, 62], [56], [47], [6, 8], [38], [45, 52], [42], [0, 9], [18], [13, 46], [2, 27], [19], [52, 8], [9, 1], [19, 58], [40, 54], [51], [58, 35], [26, 21], [23, 31], [26], [28], [2, 7], [5, 23], [9, 39], [11, 49], [45, 31], [5, 59], [17], [2], [2, 17], [45, 18], [51, 41], [42, 2], [15, 53], [23, 0], [48], [39, 34], [52, 16], [2, 44], [25, 8], [8], [11, 62], [49], [43, 14], [2, 51], [41, 9], [35], [26], [26], [21, 31], [46, 23], [59, 20], [5], [4], [43, 22], [19], [39, 24], [27, 39], [48], [11, 0], [22, 14], [24, 6], [59], [29, 0], [21, 25], [8, 11], [59, 2], [48, 37], [35], [10], [16, 24], [58, 28], [2, 60], [32, 7], [32, 54], [9], [60], [51], [58, 62], [30], [50, 6], [33], [11, 50], [8], [19, 22], [54], [9, 11], [44], [14], [3, 37], [19, 38], [2], [36, 63], [35], [49, 10], [58, 25], [19], [29, 22], [8], [5, 58], [52, 19], [31], [48, 53], [17], [54, 32], [58, 17], [23, 0], [59, 35], [23, 4], [9, 34], [54, 30], [59, 6], [59, 22], [10], [24, 20], [29], [16, 50], [40, 50], [17, 23], [12], [50], [2], [57, 31], [26, 0], [19, 27], [50], [8, 54], [59], [17, 40], [33, 48], [23, 4], [32, 31], [43], [20], [41, 19], [34, 10], [46, 6], [18, 21], [7, 63], [15, 37], [14, 23], [32, 3], [60], [14], [60, 5], [57, 7], [36, 53], [9], [25], [43, 26], [9], [12, 47], [25, 13], [14, 53], [26, 21], [49], [33, 16]]
    expected: [null, -1, null, null, null, null, null, -1, null, null, null, null, -1, -1, null, null, -1, null, -1, null, 52, -1, null, -1, null, -1, null, -1, null, null, -1, null, null, null, null, 9, null, null, null, 21, -1, null, null, null, null, null, null, -1, 7, null, null, null, null, null, null, 3, null, null, null, null, -1, null, -1, null, null, null, -1, 21, 21, null, null, null, 59, -1, null, 58, null, null, 3, null, null, null, 20, null, null, null, null, null, -1, -1, null, null, null, null, null, 39, -1, 41, null, -1, null, -1, null, 11, null, -1, null, -1, -1, null, null, 60, null, -1, null, null, 38, null, 11, null, null, -1, null, -1, null, null, null, null, null, null, null, null, null, -1, null, 22, null, null, null, -1, 6, 60, null, null, null, 6, null, 22, null, null, null, null, -1, -1, null, null, null, null, null, null, null, null, -1, 23, null, null, null, 34, -1, null, 34, null, null, null, null, -1, null]
  - name: "lowest-answer"
    input:
      calls: ["Shelf", "put"]
      arguments: [[5], [58, 7]]
    expected: [null, null]
