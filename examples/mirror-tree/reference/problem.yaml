name: mirror-tree
method: mirror
parameters: {root: TreeNode}
returns: TreeNode
constraints:
  - The number of nodes in the tree is in the range [0, 200]
  - -99 <= Node.val <= 99
