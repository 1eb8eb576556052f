# Written by `judge generate` (8024d637, d2750ef4). Add your own cases in another file.
format: 1
points: 30
time_seconds: {cpp: 0.5, go: 0.5, java: 1, csharp: 1, javascript: 1.5, typescript: 1.5}
cases:
  - name: "1"
    input:
      nums: [-6]
    expected: [-6]
  - name: "2"
    input:
      nums: [1, 0]
    expected: [1, 0]
  - name: "3"
    input:
      nums: [3, 2]
    expected: [3, 2]
  - name: "4"
    input:
      nums: [0, 2]
    expected: [2, 0]
  - name: "5"
    input:
      nums: [3, 3]
    expected: [3, 3]
  - name: "6"
    input:
      nums: [2, 3]
    expected: [2, 3]
  - name: "7"
    input:
      nums: [1, 1]
    expected: [1, 1]
  - name: "8"
    input:
      nums: [-8, 4]
    expected: [-8, 4]
  - name: "9"
    input:
      nums: [-7, 1]
    expected: [-7, 1]
  - name: "10"
    input:
      nums: [-9, 9]
    expected: [-9, 9]
  - name: "11"
    input:
      nums: [0, -1]
    expected: [-1, 0]
  - name: "12"
    input:
      nums: [-1, -1]
    expected: [-1, -1]
  - name: "13"
    input:
      nums: [0, 1, 0]
    expected: [1, 0, 0]
  - name: "14"
    input:
      nums: [2, 3, 0]
    expected: [2, 3, 0]
  - name: "15"
    input:
      nums: [4, 4, 5]
    expected: [4, 4, 5]
  - name: "16"
    input:
      nums: [2, -5, 3]
    expected: [2, -5, 3]
  - name: "17"
    input:
      nums: [6, 3, -4]
    expected: [6, 3, -4]
  - name: "18"
    input:
      nums: [-9, 8, 9]
    expected: [-9, 8, 9]
  - name: "19"
    input:
      nums: [-5, 7, 6]
    expected: [-5, 7, 6]
  - name: "20"
    input:
      nums: [-3, 2, 6]
    expected: [-3, 2, 6]
  - name: "21"
    input:
      nums: [0, 1, 0, 2]
    expected: [1, 2, 0, 0]
  - name: "22"
    input:
      nums: [-1, -1, 1]
    expected: [-1, -1, 1]
  - name: "23"
    input:
      nums: [1, 0, 3, 0]
    expected: [1, 3, 0, 0]
  - name: "24"
    input:
      nums: [-3, -2, 1]
    expected: [-3, -2, 1]
  - name: "25"
    input:
      nums: [1, -1, -1]
    expected: [1, -1, -1]
  - name: "26"
    input:
      nums: [-1, 1, -2]
    expected: [-1, 1, -2]
  - name: "27"
    input:
      nums: [5, 5, 7, 9]
    expected: [5, 5, 7, 9]
  - name: "28"
    input:
      nums: [-2, -4, 7]
    expected: [-2, -4, 7]
  - name: "29"
    input:
      nums: [1, 1, 0, 1]
    expected: [1, 1, 1, 0]
  - name: "30"
    input:
      nums: [0, 1, -1, 1]
    expected: [1, -1, 1, 0]
  - name: "31"
    input:
      nums: [0, -1, 2, 2]
    expected: [-1, 2, 2, 0]
  - name: "32"
    input:
      nums: [2, 0, 3, 1, 3]
    expected: [2, 3, 1, 3, 0]
  - name: "33"
    input:
      nums: [0, 0, 0, 0, 1]
    expected: [1, 0, 0, 0, 0]
  - name: "34"
    input:
      nums: [-1, 5, -2, 3]
    expected: [-1, 5, -2, 3]
  - name: "35"
    input:
      nums: [-1, 1, -1, 1]
    expected: [-1, 1, -1, 1]
  - name: "36"
    input:
      nums: [9, -6, 9, -6]
    expected: [9, -6, 9, -6]
  - name: "37"
    input:
      nums: [0, 1, 0, 1, 0]
    expected: [1, 1, 0, 0, 0]
  - name: "38"
    input:
      nums: [-1, -2, 9, 5]
    expected: [-1, -2, 9, 5]
  - name: "39"
    input:
      nums: [0, 2, 3, -1, 2]
    expected: [2, 3, -1, 2, 0]
  - name: "40"
    input:
      nums: [0, -1, -1, -1]
    expected: [-1, -1, -1, 0]
  - name: "41"
    input:
      nums: [2, -7, -4, -5]
    expected: [2, -7, -4, -5]
  - name: "42"
    input:
      nums: [2, 0, -1, 5, 0]
    expected: [2, -1, 5, 0, 0]
  - name: "43"
    input:
      nums: [-3, 8, 0, 6, 8]
    expected: [-3, 8, 6, 8, 0]
  - name: "44"
    input:
      nums: [9, 4, 1, 4, 3, 4]
    expected: [9, 4, 1, 4, 3, 4]
  - name: "45"
    input:
      nums: [2, 2, -4, 1, -2]
    expected: [2, 2, -4, 1, -2]
  - name: "46"
    input:
      nums: [9, 9, 9, 9, 9, 8]
    expected: [9, 9, 9, 9, 9, 8]
  - name: "47"
    input:
      nums: [-7, -6, 1, 1, 2]
    expected: [-7, -6, 1, 1, 2]
  - name: "48"
    input:
      nums: [1, 2, 0, 0, 0, 1]
    expected: [1, 2, 1, 0, 0, 0]
  - name: "49"
    input:
      nums: [0, -1, -1, 1, -1]
    expected: [-1, -1, 1, -1, 0]
  - name: "50"
    input:
      nums: [-2, 4, -2, 4, -2]
    expected: [-2, 4, -2, 4, -2]
  - name: "51"
    input:
      nums: [0, 1, -1, 1, 0, 0]
    expected: [1, -1, 1, 0, 0, 0]
  - name: "52"
    input:
      nums: [9, 8, 9, -9, 8, 9]
    expected: [9, 8, 9, -9, 8, 9]
  - name: "53"
    input:
      nums: [-8, -9, -8, 9, 9]
    expected: [-8, -9, -8, 9, 9]
  - name: "54"
    input:
      nums: [9, 1, -6, -6, 0, 8]
    expected: [9, 1, -6, -6, 8, 0]
  - name: "55"
    input:
      nums: [1, 7, 0, 2, 1, 2, 6]
    expected: [1, 7, 2, 1, 2, 6, 0]
  - name: "56"
    input:
      nums: [1, 4, 7, 7, 7, 5, 3]
    expected: [1, 4, 7, 7, 7, 5, 3]
  - name: "57"
    input:
      nums: [-1, -1, -1, 2, -1]
    expected: [-1, -1, -1, 2, -1]
  - name: "58"
    input:
      nums: [9, 2, 0, 6, 2, 7, 0]
    expected: [9, 2, 6, 2, 7, 0, 0]
  - name: "59"
    input:
      nums: [-7, -6, -8, 5, -1]
    expected: [-7, -6, -8, 5, -1]
  - name: "60"
    input:
      nums: [-1, 1, -1, 0, -1, 0]
    expected: [-1, 1, -1, -1, 0, 0]
  - name: "61"
    input:
      nums: [1, 3, 3, 0, 3, 3, -2]
    expected: [1, 3, 3, 3, 3, -2, 0]
  - name: "62"
    input:
      nums: [0, 0, 1, -1, 1, 0, 0]
    expected: [1, -1, 1, 0, 0, 0, 0]
  - name: "63"
    input:
      nums: [-9, 2, -4, 0, -2, 0]
    expected: [-9, 2, -4, -2, 0, 0]
  - name: "64"
    input:
      nums: [0, 0, 1, 1, 1, 1, 1, 0]
    expected: [1, 1, 1, 1, 1, 0, 0, 0]
  - name: "65"
    input:
      nums: [1, 2, 1, 2, 1, 1, 3, 3]
    expected: [1, 2, 1, 2, 1, 1, 3, 3]
  - name: "66"
    input:
      nums: [-6, 1, 4, -6, 0, 0, 0]
    expected: [-6, 1, 4, -6, 0, 0, 0]
  - name: "67"
    input:
      nums: [1, -6, 9, -1, 0, 5, 0]
    expected: [1, -6, 9, -1, 5, 0, 0]
  - name: "68"
    input:
      nums: [-8, -3, -9, -3, 2, 5]
    expected: [-8, -3, -9, -3, 2, 5]
  - name: "69"
    input:
      nums: [2, 3, 3, 0, 1, 1, 0, 3]
    expected: [2, 3, 3, 1, 1, 3, 0, 0]
  - name: "70"
    input:
      nums: [-9, -8, -2, 5, -7, -8]
    expected: [-9, -8, -2, 5, -7, -8]
  - name: "71"
    input:
      nums: [-4, 7, -4, 5, -1, 2, 1]
    expected: [-4, 7, -4, 5, -1, 2, 1]
  - name: "72"
    input:
      nums: [-1, 1, 1, 0, 1, -1, 0, 0]
    expected: [-1, 1, 1, 1, -1, 0, 0, 0]
  - name: "73"
    input:
      nums: [0, 2, -1, 2, 0, -1, 3, 0, 1]
    expected: [2, -1, 2, -1, 3, 1, 0, 0, 0]
  - name: "74"
    input:
      nums: [4, 5, 4, 4, 2, 3, 4, -1, 5, 0]
    expected: [4, 5, 4, 4, 2, 3, 4, -1, 5, 0]
  - name: "75"
    input:
      nums: [9, 2, -1, 0, 1, 1, -5, -1, -4]
    expected: [9, 2, -1, 1, 1, -5, -1, -4, 0]
  - name: "76"
    input:
      nums: [0, 3, 1, 1, -1, 3, 3, 0, 0, -1, 2]
    expected: [3, 1, 1, -1, 3, 3, -1, 2, 0, 0, 0]
  - name: "77"
    input:
      nums: [-9, -8, -6, -4, -3, 4, 6, 7, 7, 7]
    expected: [-9, -8, -6, -4, -3, 4, 6, 7, 7, 7]
  - name: "78"
    input:
      nums: [0, -1, 0, -1, 0, -1, 0, -1, 0, -1, 0, -1]
    expected: [-1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0]
  - name: "79"
    input:
      nums: [-1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1]
    expected: [-1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1]
  - name: "80"
    input:
      nums: [-5, -9, 1, 1, -7, 6, 7, -3, 6, 5, 4, -8, 1, -1, 3, 3]
    expected: [-5, -9, 1, 1, -7, 6, 7, -3, 6, 5, 4, -8, 1, -1, 3, 3]
