class Shapes {
    private final int seed;
    private final List<List<Integer>> kept = new ArrayList<>();

    public Shapes(int seed) { this.seed = seed; }

    public ListNode reverse(ListNode head) {
        ListNode done = null;
        for (; head != null; head = head.next) done = new ListNode(head.val, done);
        return done;
    }
    public ListNode loop(ListNode head) { return head.next.next = head; }
    public TreeNode knot(TreeNode root) { return root.left.right = root; }
    public TreeNode twin(TreeNode root) { return new TreeNode(seed, root, root); }
    public int depth(TreeNode root) { return root == null ? 0 : 1 + Math.max(depth(root.left), depth(root.right)); }
    public ListNode[] lists(ListNode[] items) { return items; }
    public List<TreeNode> trees(List<TreeNode> items) { return items; }
    public List<long[]> longs(List<long[]> items) { return items; }
    public void add(List<Integer> row) { kept.add(row); }
    public List<List<Integer>> rows() { return kept; }
}

class Solution {
    public void flip(int[] nums) {
        for (int i = 0, j = nums.length - 1; i < j; i++, j--) nums[i] += nums[j] - (nums[j] = nums[i]);
    }
    public int stamp(char[] letters) { letters[0] = 'x'; return letters.length; }
    public void swap(TreeNode root) { TreeNode left = root.left; root.left = root.right; root.right = left; }
}
