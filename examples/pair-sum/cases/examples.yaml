points: 10
cases:
  - name: one-pair
    input: prices = [4,9,1,6], budget = 15
    expected: [3, 1]
  - name: several-pairs
    input: prices = [5,2,8,5,3,7], budget = 10
