name: pair-sum
method: pairSum
parameters: {prices: "int[]", budget: int}
returns: "int[]"
limits: {time_seconds: 1}
constraints:
  - 2 <= prices.length <= 10000
  - 1 <= prices[i] <= 99
  - 2 <= budget <= 198
  - An answer always exists
