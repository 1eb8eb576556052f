struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode(int value = 0, TreeNode* before = nullptr, TreeNode* after = nullptr)
        : val(value), left(before), right(after) {}
};
