// The classes that LeetCode gives a Java solution. A submission's own come first on the class path.

import java.util.Objects;

class ListNode {
    int val;
    ListNode next;

    ListNode() {}
    ListNode(int val) { this(val, null); }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}

class TreeNode {
    int val;
    TreeNode left, right;

    TreeNode() {}
    TreeNode(int val) { this(val, null, null); }
    TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}

class Pair<K, V> {
    private final K key;
    private final V value;

    public Pair(K key, V value) { this.key = key; this.value = value; }
    public K getKey() { return key; }
    public V getValue() { return value; }

    @Override public boolean equals(Object other) {
        return other instanceof Pair
            && Objects.equals(key, ((Pair<?, ?>) other).key)
            && Objects.equals(value, ((Pair<?, ?>) other).value);
    }
    @Override public int hashCode() { return Objects.hashCode(key) * 61 + Objects.hashCode(value); }
    @Override public String toString() { return key + "=" + value; }
}
