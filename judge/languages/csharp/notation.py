"""How C# is written."""

from judge.languages.notation import Notation, linked_nodes

_FUNCTION = """
public class Solution {
    public $returns $name($parameters) {
        $body
    }
}
"""
_CLASS = """
public class $owner {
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
using System;
using System.Collections.Generic;
using System.Linq;

$nodes
$stub

class Program {
    static void Main() {
        $main
    }
}
"""
_LIST_NODE = """\
public class ListNode {
    public int val;
    public ListNode next;

    public ListNode(int val) { this.val = val; }
    public ListNode(int val, ListNode next) {
        this.val = val;
        this.next = next;
    }
}"""
_TREE_NODE = """\
public class TreeNode {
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
public class Node {
    public int val;<<
    public Node $link;>>

    public Node(int val = 0<<, Node $link = null>>) {
        this.val = val;<<
        this.$link = $link;>>
    }
}"""
_NODE_WITH_LIST = """\
public class Node {
    public int val;
    public IList<Node> $link;

    public Node(int val = 0, IList<Node> $link = null) {
        this.val = val;
        this.$link = $link ?? new List<Node>();
    }
}"""

NOTATION = Notation(
    types={"float": "double"},
    variable="$type $name = $value;",
    characters="$text.ToCharArray()",
    quotes_characters=True,
    parameter="$type $name",
    function_stub=_FUNCTION,
    class_stub=_CLASS,
    member_stub=_MEMBER,
    body="return default;",
    capitalises=True,
    starter_file="Solution.cs",
    starter=_STARTER,
    nodes={
        "ListNode": _LIST_NODE,
        "TreeNode": _TREE_NODE,
        **linked_nodes(_NODE_WITH_LINKS, _NODE_WITH_LIST),
    },
    call="new Solution().$name($arguments)",
    show="Console.WriteLine($value);",
)
