public class Shapes(int seed) {
    readonly IList<IList<int>> kept = new List<IList<int>>();

    public ListNode Reverse(ListNode head) {
        ListNode done = null;
        for (; head != null; head = head.next) done = new ListNode(head.val, done);
        return done;
    }
    public ListNode Loop(ListNode head) => head.next.next = head;
    public TreeNode Knot(TreeNode root) => root.left.right = root;
    public TreeNode Twin(TreeNode root) => new TreeNode(seed, root, root);
    public int Depth(TreeNode root) => root == null ? 0 : 1 + Math.Max(Depth(root.left), Depth(root.right));
    public ListNode[] Lists(ListNode[] items) => items;
    public IList<TreeNode> Trees(IList<TreeNode> items) => items;
    public IList<IList<long>> Longs(IList<IList<long>> items) => items;
    public void Add(List<int> row) => kept.Add(row);
    public IList<IList<int>> Rows() => kept;
}

public class Solution {
    public void Flip(int[] nums) => Array.Reverse(nums);
    public int Stamp(char[] letters) { letters[0] = 'x'; return letters.Length; }
    public void Swap(TreeNode root) => (root.left, root.right) = (root.right, root.left);
}
