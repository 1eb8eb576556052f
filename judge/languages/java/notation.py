"""How Java is written."""

from judge.languages.notation import Notation, linked_nodes

_FUNCTION = """
class Solution {
    public $returns $name($parameters) {
        $body
    }
}
"""
_CLASS = """
class $owner {
    public $owner($parameters) {
    }

    $members
}
"""
_MEMBER = """
public $returns $name($parameters) {
    $body
}
"""
_STARTER = """
import java.util.*;

class Main {
    public static void main(String[] args) {
        $main
    }
}

$nodes
$stub
"""
_LIST_NODE = """\
class ListNode {
    public int val;
    public ListNode next;

    public ListNode(int val) { this.val = val; }
    public ListNode(int val, ListNode next) {
        this.val = val;
        this.next = next;
    }
}"""
_TREE_NODE = """\
class TreeNode {
    public int val;
    public TreeNode left, right;

    public TreeNode(int val) { this.val = val; }
    public TreeNode(int val, TreeNode left, TreeNode right) {
        this.val = val;
        this.left = left;
        this.right = right;
    }
}"""
_NODE_WITH_LINKS = """\
class Node {
    public int val;<<
    public Node $link;>>

    public Node() {}
    public Node(int val) { this.val = val; }
    public Node(int val<<, Node $link>>) {
        this.val = val;<<
        this.$link = $link;>>
    }
}"""
_NODE_WITH_LIST = """\
class Node {
    public int val;
    public List<Node> $link = new ArrayList<>();

    public Node() {}
    public Node(int val) { this.val = val; }
    public Node(int val, List<Node> $link) {
        this.val = val;
        this.$link = $link;
    }
}"""

NOTATION = Notation(
    types={"float": "double", "bool": "boolean", "string": "String"},
    variable="$type $name = $value;",
    characters="$text.toCharArray()",
    brackets="{}",
    quotes_characters=True,
    long_suffix="L",
    parameter="$type $name",
    function_stub=_FUNCTION,
    class_stub=_CLASS,
    member_stub=_MEMBER,
    body="return $zero;",
    has_defaults=False,
    starter_file="Solution.java",
    starter=_STARTER,
    nodes={
        "ListNode": _LIST_NODE,
        "TreeNode": _TREE_NODE,
        **linked_nodes(_NODE_WITH_LINKS, _NODE_WITH_LIST),
    },
    call="new Solution().$name($arguments)",
    show="System.out.println(Arrays.deepToString(new Object[] {$value}));",
)
