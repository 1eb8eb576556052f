# Written by `judge generate` (12a94f96, b96e9778). Add your own cases in another file.
format: 1
points: 30
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "1"
    input:
      calls: ["Shelf", "get"]
      arguments: [[1], [2]]
    expected: [null, -1]
  - name: "2"
    input:
      calls: ["Shelf", "get"]
      arguments: [[7], [8]]
    expected: [null, -1]
  - name: "3"
    input:
      calls: ["Shelf", "put"]
      arguments: [[2], [3, 1]]
    expected: [null, null]
  - name: "4"
    input:
      calls: ["Shelf", "get", "get"]
      arguments: [[6], [8], [10]]
    expected: [null, -1, -1]
  - name: "5"
    input:
      calls: ["Shelf", "put", "get"]
      arguments: [[21], [13, 22], [0]]
    expected: [null, null, -1]
  - name: "6"
    input:
      calls: ["Shelf", "put", "get"]
      arguments: [[7], [22, 36], [24]]
    expected: [null, null, -1]
  - name: "7"
    input:
      calls: ["Shelf", "put", "put"]
      arguments: [[12], [58, 58], [31, 4]]
    expected: [null, null, null]
  - name: "8"
    input:
      calls: ["Shelf", "put", "get", "get"]
      arguments: [[8], [1, 1], [5], [5]]
    expected: [null, null, -1, -1]
  - name: "9"
    input:
      calls: ["Shelf", "get", "get", "get"]
      arguments: [[15], [13], [10], [2]]
    expected: [null, -1, -1, -1]
  - name: "10"
    input:
      calls: ["Shelf", "put", "get", "put"]
      arguments: [[1], [4, 6], [2], [6, 1]]
    expected: [null, null, -1, null]
  - name: "11"
    input:
      calls: ["Shelf", "get", "get", "put", "get"]
      arguments: [[5], [1], [0], [3, 4], [5]]
    expected: [null, -1, -1, null, -1]
  - name: "12"
    input:
      calls: ["Shelf", "put", "put", "put"]
      arguments: [[11], [3, 5], [14, 1], [6, 12]]
    expected: [null, null, null, null]
  - name: "13"
    input:
      calls: ["Shelf", "put", "put", "put"]
      arguments: [[10], [7, 4], [4, 10], [10, 6]]
    expected: [null, null, null, null]
  - name: "14"
    input:
      calls: ["Shelf", "get", "get", "put", "put"]
      arguments: [[3], [0], [1], [1, 4], [5, 6]]
    expected: [null, -1, -1, null, null]
  - name: "15"
    input:
      calls: ["Shelf", "put", "put", "put"]
      arguments: [[2], [58, 17], [12, 31], [0, 64]]
    expected: [null, null, null, null]
  - name: "16"
    input:
      calls: ["Shelf", "put", "get", "get", "get"]
      arguments: [[1], [36, 39], [8], [40], [28]]
    expected: [null, null, -1, -1, -1]
  - name: "17"
    input:
      calls: ["Shelf", "put", "put", "put", "put"]
      arguments: [[4], [1, 5], [2, 0], [5, 1], [5, 1]]
    expected: [null, null, null, null, null]
  - name: "18"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "get"]
      arguments: [[4], [1], [1, 1], [1], [5, 2], [1]]
    expected: [null, -1, null, 1, null, 1]
  - name: "19"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "put"]
      arguments: [[2], [3], [3, 2], [2], [4, 1], [3, 4]]
    expected: [null, -1, null, -1, null, null]
  - name: "20"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "put"]
      arguments: [[5], [8], [9], [5], [9], [3], [5, 2]]
    expected: [null, -1, -1, -1, -1, -1, null]
  - name: "21"
    input:
      calls: ["Shelf", "get", "put", "get", "get", "get", "get"]
      arguments: [[3], [2], [1, 3], [1], [2], [1], [1]]
    expected: [null, -1, null, 3, -1, 3, 3]
  - name: "22"
    input:
      calls: ["Shelf", "put", "get", "put", "get", "put", "get"]
      arguments: [[5], [1, 4], [2], [3, 1], [2], [7, 4], [5]]
    expected: [null, null, -1, null, -1, null, -1]
  - name: "23"
    input:
      calls: ["Shelf", "get", "put", "get", "get", "put"]
      arguments: [[20], [26], [21, 14], [28], [13], [14, 72]]
    expected: [null, -1, null, -1, -1, null]
  - name: "24"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "put", "get"]
      arguments: [[18], [43], [42], [1], [13], [4, 69], [57]]
    expected: [null, -1, -1, -1, -1, null, -1]
  - name: "25"
    input:
      calls: ["Shelf", "get", "get", "get", "put", "get", "put"]
      arguments: [[4], [1], [0], [1], [60, 98], [0], [60, 99]]
    expected: [null, -1, -1, -1, null, -1, null]
  - name: "26"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "get", "put"]
      arguments: [[1], [5, 1], [0], [1, 6], [6, 3], [4], [1, 4]]
    expected: [null, null, -1, null, null, -1, null]
  - name: "27"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "put", "put"]
      arguments: [[1], [0], [2, 1], [0], [4, 2], [5, 0], [3, 1]]
    expected: [null, -1, null, -1, null, null, null]
  - name: "28"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "get", "get"]
      arguments: [[2], [57], [30, 12], [19], [1, 29], [58], [36]]
    expected: [null, -1, null, -1, null, -1, -1]
  - name: "29"
    input:
      calls: ["Shelf", "get", "get", "get", "put", "get", "put", "get"]
      arguments: [[1], [1], [0], [1], [60, 99], [0], [60, 0], [59]]
    expected: [null, -1, -1, -1, null, -1, null, -1]
  - name: "30"
    input:
      calls: ["Shelf", "get", "put", "get", "get", "get", "get", "get", "put"]
      arguments: [[6], [5], [4, 7], [2], [4], [5], [1], [3], [5, 2]]
    expected: [null, -1, null, -1, 7, -1, -1, -1, null]
  - name: "31"
    input:
      calls: ["Shelf", "get", "put", "get", "get", "get", "put", "get", "get"]
      arguments: [[5], [4], [3, 5], [2], [4], [1], [4, 6], [2], [5]]
    expected: [null, -1, null, -1, -1, -1, null, -1, -1]
  - name: "32"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "get", "get", "put"]
      arguments: [[5], [27], [15], [12, 68], [50], [55], [43], [18, 9]]
    expected: [null, -1, -1, null, -1, -1, -1, null]
  - name: "33"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "put", "get", "get", "get"]
      arguments: [[8], [6], [3], [4, 18], [0], [7, 27], [34], [56], [2]]
    expected: [null, -1, -1, null, -1, null, -1, -1, -1]
  - name: "34"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "put", "put", "put"]
      arguments: [[5], [0], [9], [7, 20], [22], [10, 1], [6, 13], [14, 21]]
    expected: [null, -1, -1, null, -1, null, null, null]
  - name: "35"
    input:
      calls: ["Shelf", "get", "get", "get", "put", "get", "get", "get", "get", "put"]
      arguments: [[8], [4], [6], [2], [7, 0], [1], [9], [4], [3], [3, 1]]
    expected: [null, -1, -1, -1, null, -1, -1, -1, -1, null]
  - name: "36"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "put", "get", "get", "get"]
      arguments: [[6], [1], [0], [0], [1], [0], [60, 98], [60], [0], [60]]
    expected: [null, -1, -1, -1, -1, -1, null, 98, -1, 98]
  - name: "37"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "get", "get", "get"]
      arguments: [[4], [5, 9], [6, 9], [21, 3], [8, 0], [5, 23], [2], [18], [16]]
    expected: [null, null, null, null, null, null, -1, -1, -1]
  - name: "38"
    input:
      calls: ["Shelf", "put", "get", "put", "get", "get", "get", "get", "get", "get", "put"]
      arguments: [[8], [5, 1], [9], [5, 2], [4], [3], [3], [0], [7], [0], [9, 2]]
    expected: [null, null, -1, null, -1, -1, -1, -1, -1, -1, null]
  - name: "39"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "get", "get", "get", "put"]
      arguments: [[6], [20], [28, 31], [6, 4], [13, 19], [18], [39], [36], [30, 22]]
    expected: [null, -1, null, null, null, -1, -1, -1, null]
  - name: "40"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "put", "get", "get", "get", "get"]
      arguments: [[1], [3, 0], [1], [11, 12], [7, 13], [5, 9], [10], [1], [8], [14]]
    expected: [null, null, -1, null, null, null, -1, -1, -1, -1]
  - name: "41"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "get", "put", "put", "put", "get"]
      arguments: [[5], [3, 0], [1, 2], [0, 0], [0, 5], [0], [3, 5], [1, 0], [4, 3], [0]]
    expected: [null, null, null, null, null, 5, null, null, null, 5]
  - name: "42"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "put", "put", "get", "put", "get"]
      arguments: [[12], [14, 4], [0], [9, 2], [4, 2], [9, 3], [14, 4], [9], [8, 8], [0]]
    expected: [null, null, -1, null, null, null, null, 3, null, -1]
  - name: "43"
    input:
      calls: ["Shelf", "get", "put", "put", "get", "get", "get", "get", "put", "get"]
      arguments: [[28], [55], [58, 77], [40, 30], [21], [19], [1], [49], [37, 8], [14]]
    expected: [null, -1, null, null, -1, -1, -1, -1, null, -1]
  - name: "44"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "put", "put", "put", "get"]
      arguments: [[15], [9], [60, 62], [45, 31], [51, 14], [49, 79], [0, 80], [4, 42], [59]]
    expected: [null, -1, null, null, null, null, null, null, -1]
  - name: "45"
    input:
      calls: ["Shelf", "put", "put", "put", "get", "put", "put", "put", "get"]
      arguments: [[22], [0, 69], [19, 76], [42, 75], [55], [45, 48], [51, 28], [59, 35], [22]]
    expected: [null, null, null, null, -1, null, null, null, -1]
  - name: "46"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "put", "get", "put", "put", "put"]
      arguments: [[3], [22], [22, 9], [23, 18], [2, 2], [0, 4], [20], [1, 4], [14, 7], [20, 15]]
    expected: [null, -1, null, null, null, null, -1, null, null, null]
  - name: "47"
    input:
      calls: ["Shelf", "get", "get", "put", "put", "get", "get", "put", "get", "put", "put", "get"]
      arguments: [[4], [5], [0], [4, 1], [2, 0], [3], [4], [2, 2], [0], [3, 3], [1, 4], [0]]
    expected: [null, -1, -1, null, null, -1, 1, null, -1, null, null, -1]
  - name: "48"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "put", "get", "get", "get", "put", "get", "get", "put"]
      arguments: [[4], [14], [15], [12], [1], [0, 9], [9], [2], [2], [2, 6], [13], [5], [4, 9]]
    expected: [null, -1, -1, -1, -1, null, -1, -1, -1, null, -1, -1, null]
  - name: "49"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "get", "put", "put", "put", "put"]
      arguments: [[2], [9, 1], [2, 14], [16, 13], [19, 16], [20], [8, 15], [7, 23], [11, 12], [13, 12]]
    expected: [null, null, null, null, null, -1, null, null, null, null]
  - name: "50"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "put", "get", "put", "get", "get", "get", "put", "get"]
      arguments: [[17], [2], [0], [1, 11], [35], [4, 1], [11], [47, 7], [15], [1], [11], [0, 6], [5]]
    expected: [null, -1, -1, null, -1, null, -1, null, -1, 11, -1, null, -1]
  - name: "51"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "put", "put", "put", "get", "put", "put", "put", "get"]
      arguments: [[5], [3], [0, 4], [9, 4], [4, 0], [5, 4], [8, 6], [5, 7], [2], [1, 8], [7, 3], [6, 1], [6]]
    expected: [null, -1, null, null, null, null, null, null, -1, null, null, null, 1]
  - name: "52"
    input:
      calls: ["Shelf", "get", "get", "put", "put", "put", "put", "get", "put", "put", "put"]
      arguments: [[4], [59], [52], [44, 30], [37, 25], [27, 23], [38, 32], [33], [39, 35], [41, 57], [29, 42]]
    expected: [null, -1, -1, null, null, null, null, -1, null, null, null]
  - name: "53"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "put", "put", "put", "put", "get", "put"]
      arguments: [[5], [13, 98], [25, 42], [46], [12, 96], [6, 71], [52, 25], [45, 27], [55, 22], [24], [1, 86]]
    expected: [null, null, null, -1, null, null, null, null, null, -1, null]
  - name: "54"
    input:
      calls: ["Shelf", "put", "get", "get", "put", "put", "put", "get", "get", "put", "put", "put", "put", "put"]
      arguments: [[6], [5, 0], [3], [3], [1, 5], [0, 5], [1, 5], [4], [1], [4, 5], [1, 2], [4, 3], [5, 0], [0, 4]]
    expected: [null, null, -1, -1, null, null, null, -1, 5, null, null, null, null, null]
  - name: "55"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "get", "put", "get", "put", "get", "put", "get", "get", "get", "get"]
      arguments: [[4], [6, 0], [0], [2, 4], [4, 0], [7], [4, 7], [4], [6, 7], [3], [0, 3], [7], [3], [6], [6]]
    expected: [null, null, -1, null, null, -1, null, 7, null, -1, null, -1, -1, 7, 7]
  - name: "56"
    input:
      calls: ["Shelf", "get", "get", "put", "put", "put", "put", "get", "get", "put", "get", "get", "put"]
      arguments: [[11], [45], [56], [30, 58], [53, 28], [1, 18], [4, 74], [4], [31], [57, 70], [12], [58], [20, 68]]
    expected: [null, -1, -1, null, null, null, null, 74, -1, null, -1, -1, null]
  - name: "57"
    input:
      calls: ["Shelf", "get", "get", "put", "put", "get", "put", "put", "put", "get", "put", "put", "get", "get", "put", "get"]
      arguments: [[4], [3], [1], [4, 2], [4, 9], [2], [5, 9], [4, 9], [5, 9], [0], [6, 5], [9, 4], [2], [5], [11, 9], [1]]
    expected: [null, -1, -1, null, null, -1, null, null, null, -1, null, null, -1, 9, null, -1]
  - name: "58"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "put", "get", "put", "put", "put", "put", "put", "put", "put", "put"]
      arguments: [[2], [4], [0], [0], [3], [6], [4, 9], [8], [2, 4], [0, 2], [4, 7], [0, 3], [5, 6], [5, 3], [8, 4], [2, 4]]
    expected: [null, -1, -1, -1, -1, -1, null, -1, null, null, null, null, null, null, null, null]
  - name: "59"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "get", "get", "put", "put", "put", "put", "put", "put", "put"]
      arguments: [[3], [60, 0], [60], [60, 0], [60, 0], [0], [60], [0, 98], [0, 0], [0, 99], [60, 99], [60, 98], [0, 0], [60, 1]]
    expected: [null, null, 0, null, null, -1, 0, null, null, null, null, null, null, null]
  - name: "60"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "get", "get", "get", "put", "put", "put", "get", "put", "put"]
      arguments: [[8], [32], [20], [19], [29], [15], [32], [30], [12], [22, 39], [28, 33], [14, 38], [32], [30, 5], [1, 7]]
    expected: [null, -1, -1, -1, -1, -1, -1, -1, -1, null, null, null, -1, null, null]
  - name: "61"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get"]
      arguments: [[27], [58], [11], [32], [28], [14], [56], [48], [48], [49, 84], [31, 55], [52], [23], [52], [5], [21]]
    expected: [null, -1, -1, -1, -1, -1, -1, -1, -1, null, null, -1, -1, -1, -1, -1]
  - name: "62"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "get", "get", "put", "put", "put", "get", "get", "put", "put", "get"]
      arguments: [[21], [12, 19], [7, 24], [2], [30, 6], [26], [16], [8, 33], [9, 35], [8, 35], [34], [16], [7, 39], [33, 9], [15]]
    expected: [null, null, null, -1, null, -1, -1, null, null, null, -1, -1, null, null, -1]
  - name: "63"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "put", "put", "put", "put", "put", "get", "get", "get", "get", "get", "get"]
      arguments: [[2], [4, 5], [9, 9], [9, 3], [3, 0], [5, 3], [8, 3], [4, 0], [3, 2], [4, 7], [8, 9], [3], [3], [9], [5], [5], [1]]
    expected: [null, null, null, null, null, null, null, null, null, null, null, -1, -1, -1, -1, -1, -1]
  - name: "64"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "get", "get", "put", "get", "put", "put", "put", "get", "get", "put", "get", "get", "get"]
      arguments: [[6], [4, 2], [5, 2], [4, 1], [0, 5], [5], [4], [0, 3], [5], [3, 0], [0, 4], [4, 3], [5], [3], [3, 4], [1], [5], [4]]
    expected: [null, null, null, null, null, 2, 1, null, 2, null, null, null, 2, 0, null, -1, 2, 3]
  - name: "65"
    input:
      calls: ["Shelf", "get", "get", "get", "get", "get", "get", "put", "get", "put", "get", "get", "get", "get", "put", "get", "get", "get", "get", "get"]
      arguments: [[8], [4], [0], [2], [0], [0], [0], [5, 1], [5], [2, 7], [6], [2], [3], [0], [3, 2], [7], [4], [4], [3], [6]]
    expected: [null, -1, -1, -1, -1, -1, -1, null, 1, null, -1, 7, -1, -1, null, -1, -1, -1, 2, -1]
  - name: "66"
    input:
      calls: ["Shelf", "get", "get", "put", "put", "get", "get", "put", "put", "get", "put", "get", "get", "put", "put", "put"]
      arguments: [[27], [60], [59], [0, 1], [0, 99], [1], [60], [0, 0], [60, 99], [60], [60, 0], [60], [60], [60, 1], [59, 0], [59, 99]]
    expected: [null, -1, -1, null, null, -1, -1, null, null, 99, null, 0, 0, null, null, null]
  - name: "67"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "put", "put", "put", "put", "put", "put", "put", "get", "put", "put", "put"]
      arguments: [[9], [11, 1], [1, 2], [2], [4, 10], [1, 19], [3, 63], [11, 6], [41, 6], [21, 2], [15, 42], [6, 46], [0], [2, 0], [32, 3], [0, 1]]
    expected: [null, null, null, -1, null, null, null, null, null, null, null, null, -1, null, null, null]
  - name: "68"
    input:
      calls: ["Shelf", "get", "put", "put", "put", "get", "put", "put", "get", "get", "get", "put", "get", "put", "put", "get", "get", "put", "get"]
      arguments: [[11], [5], [10, 11], [6, 5], [5, 8], [0], [7, 6], [4, 1], [5], [7], [10], [1, 0], [2], [6, 3], [11, 3], [1], [5], [11, 7], [3]]
    expected: [null, -1, null, null, null, -1, null, null, 8, 6, 11, null, -1, null, null, 0, 8, null, -1]
  - name: "69"
    input:
      calls: ["Shelf", "get", "get", "put", "put", "get", "put", "get", "get", "get", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get"]
      arguments: [[7], [2], [2], [4, 2], [4, 1], [0], [6, 5], [0], [1], [6], [1], [0], [5], [2], [2], [0], [4, 2], [1, 3], [0], [6], [1], [2]]
    expected: [null, -1, -1, null, null, -1, null, -1, -1, 5, -1, -1, -1, -1, -1, -1, null, null, -1, 5, 3, -1]
  - name: "70"
    input:
      calls: ["Shelf", "put", "get", "put", "put", "put", "get", "get", "get", "get", "get", "put", "get", "put", "put", "get", "put", "put"]
      arguments: [[5], [20, 59], [28], [39, 69], [51, 75], [17, 46], [20], [53], [30], [60], [7], [13, 72], [50], [50, 13], [20, 9], [33], [22, 3], [13, 26]]
    expected: [null, null, -1, null, null, null, 59, -1, -1, -1, -1, null, -1, null, null, -1, null, null]
  - name: "71"
    input:
      calls: ["Shelf", "put", "get", "put", "get", "put", "put", "put", "get", "put", "put", "put", "put", "get", "get", "get", "get", "put", "get", "put"]
      arguments: [[11], [5, 1], [1], [55, 64], [26], [0, 38], [5, 0], [1, 0], [1], [3, 7], [3, 15], [2, 19], [2, 94], [1], [24], [1], [1], [8, 2], [5], [6, 46]]
    expected: [null, null, -1, null, -1, null, null, null, 0, null, null, null, null, 0, -1, 0, 0, null, 0, null]
  - name: "72"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "get", "put", "get", "put", "get", "put", "get", "get", "put", "put", "put", "get", "get", "put", "get", "put", "put"]
      arguments: [[8], [4], [10], [3, 3], [6], [8], [5, 11], [2], [10, 3], [9], [9, 6], [11], [1], [6, 5], [1, 10], [0, 8], [1], [7], [9, 4], [11], [2, 0], [2, 8]]
    expected: [null, -1, -1, null, -1, -1, null, -1, null, -1, null, -1, -1, null, null, null, 10, -1, null, -1, null, null]
  - name: "73"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "put", "get", "put", "put", "put", "put", "put", "get", "get", "put", "put", "put", "put", "put", "put"]
      arguments: [[8], [0], [24, 7], [5], [27, 1], [2, 0], [3], [13, 56], [1, 78], [2, 0], [2, 1], [23, 84], [0], [56], [29, 3], [13, 41], [6, 2], [14, 0], [7, 16], [51, 18]]
    expected: [null, -1, null, -1, null, null, -1, null, null, null, null, null, -1, -1, null, null, null, null, null, null]
  - name: "74"
    input:
      calls: ["Shelf", "put", "put", "put", "put", "put", "put", "get", "put", "put", "put", "put", "put", "put", "put", "put", "put", "get", "put", "put", "get"]
      arguments: [[5], [10, 59], [0, 52], [4, 1], [1, 2], [1, 1], [1, 6], [24], [4, 24], [1, 19], [1, 54], [13, 60], [2, 1], [11, 21], [9, 1], [0, 16], [14, 1], [2], [6, 95], [1, 80], [50]]
    expected: [null, null, null, null, null, null, null, -1, null, null, null, null, null, null, null, null, null, 1, null, null, -1]
  - name: "75"
    input:
      calls: ["Shelf", "get", "get", "get", "put", "put", "get", "put", "put", "put", "put", "get", "get", "get", "put", "put", "get", "put", "get", "put", "put", "get"]
      arguments: [[1], [23], [22], [18], [18, 15], [18, 10], [20], [14, 14], [9, 6], [11, 13], [4, 14], [13], [19], [22], [17, 17], [15, 17], [4], [13, 9], [3], [9, 4], [20, 19], [12]]
    expected: [null, -1, -1, -1, null, null, -1, null, null, null, null, -1, -1, -1, null, null, -1, null, -1, null, null, -1]
  - name: "76"
    input:
      calls: ["Shelf", "put", "get", "put", "get", "get", "put", "put", "get", "put", "put", "put", "put", "put", "put", "put", "put", "put", "put", "put", "get", "get", "put", "get", "get", "get"]
      arguments: [[12], [3, 10], [1], [1, 4], [3], [2], [11, 4], [2, 2], [9], [4, 9], [7, 9], [4, 4], [1, 4], [3, 2], [8, 1], [0, 5], [3, 3], [2, 1], [7, 9], [6, 6], [0], [4], [7, 0], [5], [9], [11]]
    expected: [null, null, -1, null, 10, -1, null, null, -1, null, null, null, null, null, null, null, null, null, null, null, 5, 4, null, -1, -1, 4]
  - name: "77"
    input:
      calls: ["Shelf", "get", "put", "get", "put", "put", "get", "get", "put", "get", "get", "put", "get", "get", "get", "get", "get", "get", "get", "put", "get", "get", "put", "get", "put", "get", "get", "get", "get", "get", "get", "get", "get"]
      arguments: [[2], [8], [13, 14], [6], [10, 7], [6, 3], [8], [9], [6, 10], [11], [6], [0, 9], [2], [8], [3], [0], [6], [4], [9], [4, 5], [0], [10], [1, 2], [9], [0, 5], [11], [4], [6], [2], [6], [12], [3], [7]]
    expected: [null, -1, null, -1, null, null, -1, -1, null, -1, 10, null, -1, -1, -1, 9, 10, -1, -1, null, -1, -1, null, -1, null, -1, -1, -1, -1, -1, -1, -1, -1]
  - name: "78"
    input:
      calls: ["Shelf", "put", "put", "get", "put", "put", "get", "put", "get", "get", "get", "put", "get", "put", "get", "get", "put", "put", "put", "get", "get", "get", "get", "put", "put", "put", "get", "get", "get", "put"]
      arguments: [[21], [3, 14], [33, 1], [34], [32, 12], [18, 39], [25], [33, 35], [26], [1], [21], [22, 17], [10], [30, 11], [9], [15], [33, 28], [20, 10], [18, 25], [4], [18], [28], [0], [21, 18], [12, 38], [14, 25], [21], [29], [5], [18, 4]]
    expected: [null, null, null, -1, null, null, -1, null, -1, -1, -1, null, -1, null, -1, -1, null, null, null, -1, 25, -1, -1, null, null, null, 18, -1, -1, null]
  - name: "79"
    input:
      calls: ["Shelf", "get", "get", "put", "get", "get", "get", "get", "get", "get", "get", "put", "get", "put", "put", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get", "get", "get", "get", "put", "get", "put", "get", "put", "get", "put", "put", "put", "get"]
      arguments: [[5], [6], [4], [4, 1], [12], [15], [12], [7], [5], [15], [6], [7, 15], [12], [11, 6], [14, 0], [7], [7], [5], [11], [0], [10], [6, 15], [14, 7], [8], [2], [7], [1], [12], [3], [15], [1], [0, 1], [11], [3, 7], [3], [4, 12], [12], [8, 1], [4, 14], [10, 12], [3]]
    expected: [null, -1, -1, null, -1, -1, -1, -1, -1, -1, -1, null, -1, null, null, 15, 15, -1, 6, -1, -1, null, null, -1, -1, 15, -1, -1, -1, -1, -1, null, 6, null, 7, null, -1, null, null, null, 7]
  - name: "80"
    input:
      calls: ["Shelf", "get", "put", "put", "get", "get", "get", "put", "put", "put", "put", "get", "get", "put", "put", "put", "put", "put", "put", "get", "put", "get", "get", "get", "get", "get", "get", "get", "put", "put", "get", "put", "put", "put", "get", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get", "put", "put"]
      arguments: [[2], [32], [49, 70], [48, 59], [4], [26], [40], [45, 10], [13, 13], [48, 15], [54, 42], [60], [25], [47, 72], [44, 24], [35, 71], [48, 32], [51, 57], [44, 65], [32], [51, 71], [43], [7], [51], [14], [38], [29], [42], [44, 42], [18, 4], [22], [20, 74], [17, 30], [20, 59], [40], [20], [28], [11], [16], [41], [11], [5, 39], [9, 9], [6], [2], [4, 25], [19, 45]]
    expected: [null, -1, null, null, -1, -1, -1, null, null, null, null, -1, -1, null, null, null, null, null, null, -1, null, -1, -1, 71, -1, -1, -1, -1, null, null, -1, null, null, null, -1, 59, -1, -1, -1, -1, -1, null, null, -1, -1, null, null]
