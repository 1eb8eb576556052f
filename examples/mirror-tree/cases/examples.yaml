# A tree is written level by level, with null for a missing child.
points: 10
cases:
  - name: full
    input: root = [8,3,12,1,5,10,14]
    expected: [8, 12, 3, 14, 10, 5, 1]
  - name: lopsided
    input: {root: [1, 2, null, 3]}
    expected: [1, null, 2, null, 3]
  - name: empty
    input: {root: []}
    expected: []
