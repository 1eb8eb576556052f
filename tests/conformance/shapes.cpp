class Shapes {
    int seed;
    vector<vector<int>> kept;

public:
    Shapes(int seed) : seed(seed) {}

    ListNode* reverse(ListNode* head) {
        ListNode* done = nullptr;
        for (; head; head = head->next) done = new ListNode(head->val, done);
        return done;
    }
    ListNode* loop(ListNode* head) { return head->next->next = head; }
    TreeNode* knot(TreeNode* root) { return root->left->right = root; }
    TreeNode* twin(TreeNode* root) { return new TreeNode(seed, root, root); }
    int depth(const TreeNode* root) const { return root ? 1 + max(depth(root->left), depth(root->right)) : 0; }
    vector<ListNode*> lists(vector<ListNode*>& items) { return items; }
    vector<TreeNode*> trees(vector<TreeNode*> items) { return items; }
    vector<vector<long>> longs(const vector<vector<long>>& items) { return items; }
    void add(vector<int> row) { kept.push_back(row); }
    const vector<vector<int>>& rows() { return kept; }
};

class Solution {
public:
    void flip(vector<int>& nums) { reverse(nums.begin(), nums.end()); }
    int stamp(vector<char>& letters) { letters[0] = 'x'; return letters.size(); }
    void swap(TreeNode* root) { std::swap(root->left, root->right); }
};
