# Written by `judge generate` (062b53f1, 39b8ec4e). Add your own cases in another file.
format: 1
points: 30
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "1"
    input:
      root: [3]
    expected: [3]
  - name: "2"
    input:
      root: [-1]
    expected: [-1]
  - name: "3"
    input:
      root: [-79]
    expected: [-79]
  - name: "4"
    input:
      root: [-60]
    expected: [-60]
  - name: "5"
    input:
      root: [2, 3]
    expected: [2, null, 3]
  - name: "6"
    input:
      root: [0, 2]
    expected: [0, null, 2]
  - name: "7"
    input:
      root: [1, 1]
    expected: [1, null, 1]
  - name: "8"
    input:
      root: [11, -4]
    expected: [11, null, -4]
  - name: "9"
    input:
      root: [-9, 10]
    expected: [-9, null, 10]
  - name: "10"
    input:
      root: [19, 12]
    expected: [19, null, 12]
  - name: "11"
    input:
      root: [0, 9, 6]
    expected: [0, 6, 9]
  - name: "12"
    input:
      root: [0, 0, 1]
    expected: [0, 1, 0]
  - name: "13"
    input:
      root: [0, 0, 0, 0]
    expected: [0, 0, 0, null, null, null, 0]
  - name: "14"
    input:
      root: [-1, 1, -1]
    expected: [-1, -1, 1]
  - name: "15"
    input:
      root: [1, 0, 3, 0]
    expected: [1, 3, 0, null, null, null, 0]
  - name: "16"
    input:
      root: [-3, -2, 1]
    expected: [-3, 1, -2]
  - name: "17"
    input:
      root: [-1, 1, -2]
    expected: [-1, -2, 1]
  - name: "18"
    input:
      root: [-2, -4, 7]
    expected: [-2, 7, -4]
  - name: "19"
    input:
      root: [4, null, 4]
    expected: [4, 4]
  - name: "20"
    input:
      root: [-5, 20, 21]
    expected: [-5, 21, 20]
  - name: "21"
    input:
      root: [18, 18, 22]
    expected: [18, 22, 18]
  - name: "22"
    input:
      root: [0, null, -1]
    expected: [0, -1]
  - name: "23"
    input:
      root: [40, null, 0]
    expected: [40, 0]
  - name: "24"
    input:
      root: [-1, null, -1]
    expected: [-1, -1]
  - name: "25"
    input:
      root: [-99, null, 99]
    expected: [-99, 99]
  - name: "26"
    input:
      root: [-69, null, 12]
    expected: [-69, 12]
  - name: "27"
    input:
      root: [0, -1, -1, 1, -1]
    expected: [0, -1, -1, null, null, -1, 1]
  - name: "28"
    input:
      root: [1, 1, null, -9, 1]
    expected: [1, null, 1, 1, -9]
  - name: "29"
    input:
      root: [2, 0, 5, null, -1]
    expected: [2, 5, 0, null, null, -1]
  - name: "30"
    input:
      root: [0, 0, 1, -1, 1, 0, 0]
    expected: [0, 1, 0, 0, 0, 1, -1]
  - name: "31"
    input:
      root: [4, null, 2, 16, 25]
    expected: [4, 2, null, 25, 16]
  - name: "32"
    input:
      root: [0, null, 1, null, 0]
    expected: [0, 1, null, 0]
  - name: "33"
    input:
      root: [90, 18, 0, 28, 5, 32]
    expected: [90, 0, 18, null, 32, 5, 28]
  - name: "34"
    input:
      root: [64, 23, 39, 37, 36, 30]
    expected: [64, 39, 23, null, 30, 36, 37]
  - name: "35"
    input:
      root: [0, -1, null, null, -1]
    expected: [0, null, -1, -1]
  - name: "36"
    input:
      root: [0, 1, 1, 0, null, -1, 0]
    expected: [0, 1, 1, 0, -1, null, 0]
  - name: "37"
    input:
      root: [1, null, -1, null, -1]
    expected: [1, -1, null, -1]
  - name: "38"
    input:
      root: [1, 0, 1, null, null, 1]
    expected: [1, 1, 0, null, 1]
  - name: "39"
    input:
      root: [2, 2, null, -4, null, 1]
    expected: [2, null, 2, null, -4, null, 1]
  - name: "40"
    input:
      root: [-1, -1, -1, null, -1, 2]
    expected: [-1, -1, -1, null, 2, -1]
  - name: "41"
    input:
      root: [-98, -99, 99, null, -98]
    expected: [-98, 99, -99, null, null, -98]
  - name: "42"
    input:
      root: [-99, null, 98, null, 99]
    expected: [-99, 98, null, 99]
  - name: "43"
    input:
      root: [0, 2, 3, -1, null, null, 2]
    expected: [0, 3, 2, 2, null, null, -1]
  - name: "44"
    input:
      root: [17, null, -70, null, -42]
    expected: [17, -70, null, -42]
  - name: "45"
    input:
      root: [-2, null, 9, -25, null, 33]
    expected: [-2, 9, null, null, -25, null, 33]
  - name: "46"
    input:
      root: [1, 0, 2, null, 0, 0, null, 1]
    expected: [1, 2, 0, null, 0, 0, null, null, null, null, 1]
  - name: "47"
    input:
      root: [99, 99, 99, 99, null, 99, 98]
    expected: [99, 99, 99, 98, 99, null, 99]
  - name: "48"
    input:
      root: [0, null, 11, 10, 4, null, 12]
    expected: [0, 11, null, 4, 10, null, null, 12]
  - name: "49"
    input:
      root: [-66, 1, 49, null, -64, 0, 4, 1]
    expected: [-66, 49, 1, 4, 0, -64, null, null, null, null, null, null, 1]
  - name: "50"
    input:
      root: [0, null, -1, null, 2, null, 2]
    expected: [0, -1, null, 2, null, 2]
  - name: "51"
    input:
      root: [0, 3, 1, 1, -1, 3, 3, 0, 0, -1, 2]
    expected: [0, 1, 3, 3, 3, -1, 1, null, null, null, null, 2, -1, 0, 0]
  - name: "52"
    input:
      root: [62, 62, -12, null, null, -12]
    expected: [62, -12, 62, null, -12]
  - name: "53"
    input:
      root: [-1, null, 1, 0, -1, 0, null, -1]
    expected: [-1, 1, null, -1, 0, null, -1, null, 0]
  - name: "54"
    input:
      root: [-1, null, 1, null, -1, null, 1]
    expected: [-1, 1, null, -1, null, 1]
  - name: "55"
    input:
      root: [0, 1, null, 0, 0, null, null, 1]
    expected: [0, null, 1, 0, 0, null, 1]
  - name: "56"
    input:
      root: [98, -98, null, -99, null, -99]
    expected: [98, null, -98, null, -99, null, -99]
  - name: "57"
    input:
      root: [-6, 6, 2, 0, null, null, null, 3, 3]
    expected: [-6, 2, 6, null, null, null, 0, 3, 3]
  - name: "58"
    input:
      root: [1, null, 4, 7, null, 5, 7, 3, null, 7]
    expected: [1, 4, null, null, 7, 7, 5, null, 7, null, 3]
  - name: "59"
    input:
      root: [-7, -9, -6, null, null, null, 18, 5]
    expected: [-7, -6, -9, 18, null, null, null, null, 5]
  - name: "60"
    input:
      root: [2, null, 0, null, 3, null, 1, null, 3]
    expected: [2, 0, null, 3, null, 1, null, 3]
  - name: "61"
    input:
      root: [62, 23, null, -14, null, 15, -15, 60]
    expected: [62, null, 23, null, -14, -15, 15, null, null, null, 60]
  - name: "62"
    input:
      root: [1, 2, null, 1, 2, 1, 1, null, null, 3, 3]
    expected: [1, null, 2, 2, 1, null, null, 1, 1, null, null, 3, 3]
  - name: "63"
    input:
      root: [-99, null, -84, -20, 57, null, -85, -69]
    expected: [-99, -84, null, 57, -20, null, -69, -85]
  - name: "64"
    input:
      root: [-2, 4, 4, null, -2, null, null, null, -2]
    expected: [-2, 4, 4, null, null, -2, null, -2]
  - name: "65"
    input:
      root: [27, null, 33, null, 0, 2, null, null, 2, 4]
    expected: [27, 33, null, 0, null, null, 2, 2, null, null, 4]
  - name: "66"
    input:
      root: [-79, null, -33, -95, -33, null, null, 20]
    expected: [-79, -33, null, -33, -95, null, 20]
  - name: "67"
    input:
      root: [1, 3, 3, null, null, 3, 0, -2, null, null, 3]
    expected: [1, 3, 3, 0, 3, null, null, 3, null, null, -2]
  - name: "68"
    input:
      root: [99, 98, 98, null, 99, null, null, null, -99]
    expected: [99, 98, 98, null, null, 99, null, -99]
  - name: "69"
    input:
      root: [-21, null, -15, 29, 21, null, null, null, 21]
    expected: [-21, -15, null, 21, 29, 21]
  - name: "70"
    input:
      root: [1, -2, -17, 0, null, 21, 0, null, null, null, 10]
    expected: [1, -17, -2, 0, 21, null, 0, null, null, 10]
  - name: "71"
    input:
      root: [2, 3, 3, 0, 0, 1, 1, null, null, null, null, null, 3]
    expected: [2, 3, 3, 1, 1, 0, 0, null, null, 3]
  - name: "72"
    input:
      root: [-4, null, 7, -4, null, 5, null, null, -1, null, 2, 1]
    expected: [-4, 7, null, null, -4, null, 5, -1, null, 2, null, null, 1]
  - name: "73"
    input:
      root: [-1, 1, 1, 0, null, -1, 1, null, 0, null, null, null, 0]
    expected: [-1, 1, 1, 1, -1, null, 0, 0, null, null, null, 0]
  - name: "74"
    input:
      root: [96, -1, 5, 1, -51, 0, null, null, null, null, null, 1, 2]
    expected: [96, 5, -1, null, 0, -51, 1, 2, 1]
  - name: "75"
    input:
      root: [-6, -5, null, 0, -2, 11, null, 7, 1, null, null, 11, 9, 10]
    expected: [-6, null, -5, -2, 0, 1, 7, null, 11, null, 10, 9, 11]
  - name: "76"
    input:
      root: [0, 0, 1, 1, 1, null, null, null, null, null, 1, null, 1, null, 0]
    expected: [0, 1, 0, null, null, 1, 1, 1, null, null, null, 1, null, 0]
  - name: "77"
    input:
      root: [4, 5, 4, 4, null, null, 3, 2, null, -1, null, 4, null, null, null, 0, 5]
    expected: [4, 4, 5, 3, null, null, 4, null, -1, null, 2, null, null, null, 4, 5, 0]
  - name: "78"
    input:
      root: [0, 0, -1, -1, null, -1, -1, null, 0, null, null, -1, 0, 0, -1, null, null, null, 0]
    expected: [0, -1, 0, -1, -1, null, -1, 0, -1, null, null, 0, null, 0, null, null, null, -1, 0]
  - name: "79"
    input:
      root: [-1, 1, 1, null, null, null, -1, -1, 1, 1, -1, null, -1, null, null, null, null, -1, 1, null, null, null, -1, null, 1]
    expected: [-1, 1, 1, -1, null, null, null, 1, -1, -1, null, -1, 1, 1, -1, null, null, null, null, -1, null, null, null, 1]
  - name: "80"
    input:
      root: [-4, -13, 8, 19, 8, 1, null, null, 16, 15, -7, 19, null, 4, null, -10, null, null, 22, null, null, 13, 13, null, null, 8]
    expected: [-4, 8, -13, null, 1, 8, 19, null, 19, -7, 15, 16, null, null, null, 22, null, null, -10, null, 4, null, 8, null, null, 13, 13]
