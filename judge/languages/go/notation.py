"""How Go is written."""

from judge.languages.notation import Notation, linked_nodes

_FUNCTION = """
func $name($parameters) $returns {
    $body
}
"""
_CLASS = """
type $owner struct {
}

func Constructor($parameters) $owner {
    return $owner{}
}

$members
"""
_MEMBER = """
func (this *$owner) $name($parameters) $returns {
    $body
}
"""
_STARTER = """
package main

import "fmt"

$nodes
$stub

func main() {
    $main
}
"""
NODES = {
    "ListNode": "type ListNode struct { Val int; Next *ListNode }",
    "TreeNode": "type TreeNode struct { Val int; Left, Right *TreeNode }",
}

NOTATION = Notation(
    types={
        "long": "int64",
        "float": "float64",
        "char": "byte",
        "void": "",
        "Node": "*Node",
        "ListNode": "*ListNode",
        "TreeNode": "*TreeNode",
    },
    array="[]$item",
    variable="$name := $type$value",
    single_variable="var $name $type = $value",
    node="&$type{$fields}",
    characters="[]byte($text)",
    brackets="{}",
    quotes_characters=True,
    null="nil",
    parameter="$name $type",
    function_stub=_FUNCTION,
    class_stub=_CLASS,
    member_stub=_MEMBER,
    body="var answer $type\nreturn answer",
    has_defaults=False,
    capitalises_members=True,
    starter_file="solution.go",
    starter=_STARTER,
    nodes={
        **NODES,
        **linked_nodes(
            "type Node struct { Val int<<; $Link *Node>> }",
            "type Node struct { Val int; $Link []*Node }",
        ),
    },
    call="$name($arguments)",
    construction="Constructor($arguments)",
    show="fmt.Println($value)",
    statement_end="",
)
