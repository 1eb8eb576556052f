# A case makes one object and calls it in order. A call with no result gives null.
points: 10
cases:
  - name: reading-counts-as-use
    input:
      calls: [Shelf, put, put, get, put, get, get]
      arguments: [[2], [1, 10], [2, 20], [1], [3, 30], [2], [1]]
    expected: [null, null, null, 10, null, -1, 10]
  - name: overwriting-counts-as-use
    input: |
      ["Shelf", "put", "put", "put", "put", "get", "get"]
      [[2], [1, 10], [2, 20], [1, 11], [3, 30], [1], [2]]
    expected: [null, null, null, null, null, 11, -1]
