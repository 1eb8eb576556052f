"""How Python is written."""

from dataclasses import replace

from judge.languages.notation import Notation, linked_nodes

_FUNCTION = """
class Solution:
    def $name(self, $parameters) -> $returns:
        ...
"""
_CLASS = """
class $owner:
    def __init__(self, $parameters):
        ...

    $members
"""
_MEMBER = """
def $name(self, $parameters) -> $returns:
    ...
"""
_STARTER = """
from typing import List, Optional


$nodes
$stub


if __name__ == "__main__":
    $main
"""
_LIST_NODE = """\
class ListNode:
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next
"""
_TREE_NODE = """\
class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right
"""
_NODE_WITH_LINKS = """\
class Node:
    def __init__(self, val=0<<, $link=None>>):
        self.val = val<<
        self.$link = $link>>
"""
_NODE_WITH_LIST = """\
class Node:
    def __init__(self, val=0, $link=None):
        self.val, self.$link = val, [] if $link is None else $link
"""

NOTATION = Notation(
    types={
        "long": "int",
        "char": "str",
        "string": "str",
        "void": "None",
        "Node": "Optional[Node]",
        "ListNode": "Optional[ListNode]",
        "TreeNode": "Optional[TreeNode]",
    },
    array="List[$item]",
    variable="$name = $value",
    node="$type($fields)",
    characters="list($text)",
    booleans=("False", "True"),
    null="None",
    parameter="$name: $type",
    function_stub=_FUNCTION,
    class_stub=_CLASS,
    member_stub=_MEMBER,
    starter_file="solution.py",
    starter=_STARTER,
    nodes={
        "ListNode": _LIST_NODE,
        "TreeNode": _TREE_NODE,
        **linked_nodes(_NODE_WITH_LINKS, _NODE_WITH_LIST),
    },
    call="Solution().$name($arguments)",
    construction="$name($arguments)",
    show="print($value)",
    statement_end="",
)
# For a problem whose reference is a function outside any class.
PLAIN = replace(
    NOTATION, function_stub="def $name($parameters) -> $returns:\n    ...", call="$name($arguments)"
)
