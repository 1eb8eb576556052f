// The classes that LeetCode gives a C# solution. The compiler prefers a submission's own.

public class ListNode {
    public int val;
    public ListNode next;

    public ListNode(int val = 0, ListNode next = null) => (this.val, this.next) = (val, next);
}

public class TreeNode {
    public int val;
    public TreeNode left, right;

    public TreeNode(int val = 0, TreeNode left = null, TreeNode right = null) =>
        (this.val, this.left, this.right) = (val, left, right);
}

// For the alarms of a debugging build.
public static class JudgeClock {
    static readonly System.Diagnostics.Stopwatch watch = System.Diagnostics.Stopwatch.StartNew();
    public static double Now => watch.Elapsed.TotalSeconds;
}
