# Written by `judge generate` (e03a0a3c, d5e396ba). Add your own cases in another file.
format: 1
points: 15
scoring: all-or-nothing
time_seconds: {cpp: 0.5, go: 0.5}
cases:
  - name: "1"
    input:
      prices: [15, 2, 84, 1, 42, 25, 3, 1, 64, 4, 30, 2, 87, 55]
      budget: 2
    expected: [3, 7]
  - name: "2"
    input:
      prices: [3, 30, 8, 3, 28, 5, 21, 6, 15, 7, 13, 8, 8, 8]
      budget: 9
    expected: [3, 7]
  - name: "3"
    input:
      prices: [98, 1, 1, 1, 99]
      budget: 197
    expected: [0, 4]
  - name: "4"
    input:
      prices: [98, 1, 1, 51, 99]
      budget: 197
    expected: [0, 4]
  - name: "5"
    input:
      prices: [6, 8, 8, 1, 8, 6, 3, 2, 5, 2, 1]
      budget: 6
    expected: [3, 8]
  - name: "6"
    input:
      prices: [48, 53, 4, 2, 9, 50, 62, 10, 1, 63, 83]
      budget: 3
    expected: [3, 8]
  - name: "7"
    input:
      prices: [8, 3, 16, 4, 20, 8, 12]
      budget: 15
    expected: [1, 6]
  - name: "8"
    input:
      prices: [8, 3, 16, 5, 20, 8, 12]
      budget: 15
    expected: [1, 6]
  - name: "9"
    input:
      prices: [1, 3, 3, 3, 5, 2, 5, 3, 4, 1]
      budget: 10
    expected: [4, 6]
  - name: "10"
    input:
      prices: [8, 4, 20, 8, 12, 8, 3]
      budget: 15
    expected: [4, 6]
  - name: "11"
    input:
      prices: [15, 2, 14, 1, 20, 9, 24, 10, 3, 39]
      budget: 41
    expected: [1, 9]
  - name: "12"
    input:
      prices: [3, 8, 7, 6, 1, 2, 7, 5, 5, 8, 8, 5, 5, 3]
      budget: 16
    expected: [1, 9]
  - name: "13"
    input:
      prices: [1, 12, 1, 12, 6, 10, 7, 7]
      budget: 8
    expected: [2, 6]
  - name: "14"
    input:
      prices: [2, 1, 4, 2, 2, 1, 4, 4, 1, 2, 4, 4, 1]
      budget: 8
    expected: [2, 6]
  - name: "15"
    input:
      prices: [20, 20, 19, 13, 11, 9, 4, 3]
      budget: 28
    expected: [2, 5]
  - name: "16"
    input:
      prices: [12, 15, 18, 7, 10, 18]
      budget: 36
    expected: [2, 5]
  - name: "17"
    input:
      prices: [24, 3, 23, 1, 2, 12, 7, 6]
      budget: 36
    expected: [0, 5]
  - name: "18"
    input:
      prices: [3, 5, 4, 5, 4, 1]
      budget: 4
    expected: [0, 5]
  - name: "19"
    input:
      prices: [9, 13, 21, 34, 3, 31, 16, 14, 40, 7, 40]
      budget: 25
    expected: [0, 6]
  - name: "20"
    input:
      prices: [3, 30, 2, 28, 5, 21, 6, 15, 7, 13, 8, 8, 8]
      budget: 9
    expected: [0, 6]
  - name: "21"
    input:
      prices: [3, 1, 28, 3, 17, 96, 16, 1, 44, 11, 1]
      budget: 14
    expected: [3, 9]
  - name: "22"
    input:
      prices: [15, 2, 14, 1, 20, 9, 24, 10, 3, 39]
      budget: 40
    expected: [3, 9]
  - name: "23"
    input:
      prices: [5, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1]
      budget: 6
    expected: [5, 6]
  - name: "24"
    input:
      prices: [3, 4, 2, 3, 4, 3, 1, 3]
      budget: 4
    expected: [5, 6]
  - name: "25"
    input:
      prices: [3, 8, 7, 6, 1, 2, 7, 5, 5, 8, 8, 5, 5, 3]
      budget: 3
    expected: [4, 5]
  - name: "26"
    input:
      prices: [4, 4, 3, 3, 2, 1, 1, 2, 2, 3, 3, 4]
      budget: 3
    expected: [4, 5]
  - name: "27"
    input:
      prices: [12, 18, 25, 23, 11, 24, 9, 31, 7, 16]
      budget: 32
    expected: [3, 6]
  - name: "28"
    input:
      prices: [20, 19, 20, 15, 5, 13, 1, 7, 17, 18, 7, 14, 16]
      budget: 16
    expected: [3, 6]
  - name: "29"
    input:
      prices: [4, 1, 11, 2, 3, 26]
      budget: 4
    expected: [1, 4]
  - name: "30"
    input:
      prices: [20, 18, 15, 20, 6, 7, 3, 9, 9]
      budget: 24
    expected: [1, 4]
  - name: "31"
    input:
      prices: [6, 1, 1, 6, 4]
      budget: 5
    expected: [2, 4]
  - name: "32"
    input:
      prices: [4, 2, 4, 2, 3, 2, 2]
      budget: 7
    expected: [2, 4]
  - name: "33"
    input:
      prices: [20, 16, 6, 2, 13, 1, 8, 16, 13, 5, 8, 20, 5, 1, 3, 12]
      budget: 3
    expected: [3, 5]
  - name: "34"
    input:
      prices: [9, 5, 8, 7, 11, 1, 1]
      budget: 8
    expected: [3, 5]
  - name: "35"
    input:
      prices: [11, 8, 11, 3, 3, 1, 9, 1, 1, 1]
      budget: 6
    expected: [3, 4]
  - name: "36"
    input:
      prices: [3, 66, 38, 32, 49, 82, 85, 91]
      budget: 81
    expected: [3, 4]
  - name: "37"
    input:
      prices: [5, 1, 2, 8]
      budget: 13
    expected: [0, 3]
  - name: "38"
    input:
      prices: [1, 2, 2, 1]
      budget: 2
    expected: [0, 3]
  - name: "39"
    input:
      prices: [8, 2, 7, 6, 2]
      budget: 13
    expected: [2, 3]
  - name: "40"
    input:
      prices: [4, 1, 4, 2, 1, 5, 2, 3, 3]
      budget: 6
    expected: [2, 3]
  - name: "41"
    input:
      prices: [8, 2, 8, 5, 2, 1, 8, 2, 3, 1, 2, 2]
      budget: 7
    expected: [1, 3]
  - name: "42"
    input:
      prices: [5, 7, 11, 3, 11, 10]
      budget: 10
    expected: [1, 3]
  - name: "43"
    input:
      prices: [1, 8, 4, 4, 7, 6, 4, 4, 4, 2]
      budget: 5
    expected: [0, 2]
  - name: "44"
    input:
      prices: [1, 3, 1]
      budget: 2
    expected: [0, 2]
  - name: "45"
    input:
      prices: [1, 1, 3, 1, 3]
      budget: 4
    expected: [1, 2]
  - name: "46"
    input:
      prices: [2, 5, 3, 5, 1, 4]
      budget: 8
    expected: [1, 2]
  - name: "hardest"
    input:
      prices: [6, 8, 8, 2, 8, 6, 3, 2, 5, 2, 1]
      budget: 6
    expected: [8, 10]
  - name: "highest-answer"
    input:
      prices: [20, 18, 15, 20, 6, 7, 3, 9, 9, 20]
      budget: 25
    expected: [1, 5]
  - name: "49"
    input:
      prices: [79, 11, 42, 96, 57, 92, 9, 14, 7, 95, 79, 63, 33, 42, 60, 39, 15, 28, 46, 21, 66, 47, 26, 25, 75, 37, 53, 77, 17]
      budget: 21
    expected: [7, 8]
  - name: "50"
    input:
      prices: [31, 29, 38, 16, 18, 31, 10, 21, 8, 1, 2, 12, 11, 4, 12, 24, 37, 4, 21, 24, 6, 34, 24, 28, 3, 23, 12, 5, 28, 31, 31, 36]
      budget: 5
    expected: [9, 13]
  - name: "51"
    input:
      prices: [6, 75, 16, 55, 8, 80, 8, 40, 78, 72, 50, 25, 4, 28, 43, 76, 37, 79, 96, 7, 51, 94, 12, 18, 93, 71, 6, 85, 7, 99, 83, 39]
      budget: 29
    expected: [11, 12]
  - name: "52"
    input:
      prices: [17, 15, 16, 6, 9, 7, 8, 7, 20, 13, 3, 7, 14, 9, 19, 3, 14, 11, 20, 5, 16, 11, 7, 13, 4, 2, 2, 19, 14, 4, 17, 8, 5, 14, 5, 18, 6, 1, 17, 7]
      budget: 16
    expected: [4, 5]
  - name: "53"
    input:
      prices: [4, 2, 1, 1, 1, 2, 1, 4, 1, 1, 3, 4, 4, 3, 3, 3, 2, 1, 4, 4, 2, 1, 2, 2, 4, 2, 3, 3, 3, 3, 3, 1, 2, 4, 3, 3, 1, 4, 2, 1, 4, 1, 3, 2, 3, 4, 4, 2, 3, 2, 3, 2]
      budget: 7
    expected: [7, 10]
  - name: "54"
    input:
      prices: [1, 2, 32, 6, 5, 1, 4, 2, 6, 2, 11, 2, 78, 33, 10, 1, 45, 13, 1, 7, 39, 1, 1, 1, 8, 1, 5, 4, 2, 95, 1, 3, 64, 1, 1, 62, 3, 57, 3, 5, 82, 30, 11, 46, 13]
      budget: 106
    expected: [10, 29]
  - name: "55"
    input:
      prices: [85, 56, 78, 84, 80, 56, 76, 8, 87, 65, 43, 46, 80, 52, 5, 72, 27, 87, 43, 5, 14, 18, 44, 53, 20, 8, 64, 54, 71, 98, 2, 95, 59, 12, 71, 79, 27, 99, 40, 40, 5, 41, 45]
      budget: 25
    expected: [19, 24]
  - name: "56"
    input:
      prices: [18, 50, 13, 20, 82, 13, 26, 85, 79, 97, 17, 14, 99, 52, 16, 26, 51, 18, 11, 33, 20, 29, 25, 32, 18, 61, 16, 63, 8, 93, 40, 21, 3, 28, 47, 18, 84, 77, 84, 18, 60, 43]
      budget: 14
    expected: [18, 32]
  - name: "57"
    input:
      prices: [27, 58, 2, 32, 1, 28, 10, 2, 22, 2, 14, 4, 1, 8, 4, 60, 15, 2, 29, 19, 69, 2, 25, 8, 7, 2, 13, 1, 1, 1, 79, 2, 3, 23, 13, 3, 68, 2, 1, 26, 13, 2, 1, 17, 25, 4, 29, 7, 52, 31, 72, 8, 5]
      budget: 5
    expected: [4, 11]
  - name: "58"
    input:
      prices: [97, 95, 93, 93, 89, 82, 78, 72, 71, 67, 65, 64, 63, 61, 57, 52, 49, 47, 45, 42, 38, 36, 32, 29, 29, 28, 24, 22, 19, 11, 5, 3, 1, 5, 10, 19, 20, 23, 27, 28, 29, 31, 33, 36, 41, 45, 46, 48, 50, 56, 57, 63, 63, 64, 65, 67, 72, 73, 79, 89, 89, 93, 94, 97]
      budget: 15
    expected: [33, 34]
  - name: "59"
    input:
      prices: [3, 1]
      budget: 4
    expected: [0, 1]
  - name: "60"
    input:
      prices: [3, 2, 1, 1]
      budget: 3
    expected: [1, 2]
  - name: "61"
    input:
      prices: [1, 16, 1, 16]
      budget: 2
    expected: [0, 2]
  - name: "62"
    input:
      prices: [3, 2, 4, 4, 3, 4]
      budget: 8
    expected: [2, 3]
  - name: "63"
    input:
      prices: [17, 16, 1, 7, 7, 15, 19, 15, 12, 5]
      budget: 14
    expected: [3, 4]
  - name: "64"
    input:
      prices: [5, 1, 4, 2, 5]
      budget: 7
    expected: [0, 3]
  - name: "65"
    input:
      prices: [2, 2, 1]
      budget: 4
    expected: [0, 1]
  - name: "66"
    input:
      prices: [3, 2, 4, 3, 4]
      budget: 6
    expected: [1, 2]
  - name: "67"
    input:
      prices: [5, 6, 2, 5, 1, 1]
      budget: 7
    expected: [0, 2]
  - name: "68"
    input:
      prices: [1, 3, 1, 2, 1, 2, 2, 3]
      budget: 3
    expected: [2, 3]
  - name: "69"
    input:
      prices: [2, 2, 2]
      budget: 4
    expected: [0, 1]
  - name: "70"
    input:
      prices: [2, 1, 1, 1, 2]
      budget: 2
    expected: [1, 2]
  - name: "71"
    input:
      prices: [3, 6, 3, 4, 8, 2, 5]
      budget: 6
    expected: [0, 2]
  - name: "72"
    input:
      prices: [11, 7, 9, 16, 18, 14, 18, 16, 9, 7, 11]
      budget: 25
    expected: [2, 3]
  - name: "73"
    input:
      prices: [4, 1, 2, 1]
      budget: 5
    expected: [0, 1]
  - name: "74"
    input:
      prices: [3, 2, 8, 3, 6]
      budget: 10
    expected: [1, 2]
  - name: "75"
    input:
      prices: [80, 49, 46, 45, 98, 33, 19, 68, 9, 66]
      budget: 126
    expected: [0, 2]
  - name: "76"
    input:
      prices: [1, 1, 1, 2]
      budget: 2
    expected: [0, 1]
  - name: "77"
    input:
      prices: [3, 1, 1, 1, 1, 1]
      budget: 2
    expected: [1, 2]
  - name: "78"
    input:
      prices: [2, 4, 2, 3]
      budget: 6
    expected: [0, 1]
  - name: "79"
    input:
      prices: [3, 1, 2, 1, 2, 3, 3]
      budget: 3
    expected: [1, 2]
  - name: "80"
    input:
      prices: [2, 5, 2, 3, 1]
      budget: 7
    expected: [0, 1]
  - name: "81"
    input:
      prices: [1, 1, 2, 1, 1, 2, 1]
      budget: 3
    expected: [1, 2]
  - name: "82"
    input:
      prices: [3, 2, 3, 2, 2]
      budget: 5
    expected: [0, 1]
  - name: "83"
    input:
      prices: [6, 6, 3, 6, 6, 1, 2, 2]
      budget: 9
    expected: [1, 2]
  - name: "84"
    input:
      prices: [1, 1, 4, 1, 4]
      budget: 2
    expected: [0, 1]
  - name: "85"
    input:
      prices: [5, 3, 3, 1, 5, 5, 2, 2, 1, 4, 3]
      budget: 6
    expected: [1, 2]
  - name: "86"
    input:
      prices: [4, 3, 4, 3, 3]
      budget: 7
    expected: [0, 1]
  - name: "87"
    input:
      prices: [7, 8, 8, 5, 2, 2, 7, 1, 5, 7, 1, 6]
      budget: 16
    expected: [1, 2]
  - name: "88"
    input:
      prices: [4, 7, 4, 4, 1]
      budget: 11
    expected: [0, 1]
  - name: "89"
    input:
      prices: [3, 1, 3, 2, 2, 3]
      budget: 4
    expected: [0, 1]
  - name: "90"
    input:
      prices: [4, 2, 2, 2, 3, 3]
      budget: 6
    expected: [0, 1]
  - name: "91"
    input:
      prices: [2, 3, 1, 3, 2, 2, 2]
      budget: 5
    expected: [0, 1]
  - name: "92"
    input:
      prices: [4, 4, 14, 14, 4, 4]
      budget: 8
    expected: [0, 1]
  - name: "93"
    input:
      prices: [2, 2, 5, 5, 2, 4, 4]
      budget: 4
    expected: [0, 1]
  - name: "94"
    input:
      prices: [1, 1, 2, 2, 2, 2, 2, 1]
      budget: 2
    expected: [0, 1]
  - name: "95"
    input:
      prices: [7, 5, 1, 5, 5, 4, 7, 4]
      budget: 12
    expected: [0, 1]
  - name: "96"
    input:
      prices: [1, 6, 7, 4, 6, 8, 7, 1, 7, 7]
      budget: 7
    expected: [0, 1]
  - name: "97"
    input:
      prices: [8, 7, 7, 5, 6, 7, 2, 8, 3, 3]
      budget: 15
    expected: [0, 1]
  - name: "98"
    input:
      prices: [2, 3, 6, 20, 30, 60, 81, 47, 21, 8, 5, 3]
      budget: 5
    expected: [0, 1]
