hidden: true
cases:
  - input: {numbers: [5, 0]}
