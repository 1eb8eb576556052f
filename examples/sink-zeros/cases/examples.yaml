# The answer is nums after the call.
points: 10
cases:
  - name: scattered
    input: nums = [0,7,0,2,9]
    expected: [7, 2, 9, 0, 0]
  - name: no-zero
    input: nums = [3,-1,1]
    expected: [3, -1, 1]
