"""How JavaScript is written."""

from judge.languages.notation import Notation, linked_nodes

_FUNCTION = """
var $name = function ($parameters) {
};
"""
_CLASS = """
class $owner {
    constructor($parameters) {
    }

    $members
}
"""
_MEMBER = """
$name($parameters) {
}
"""
_STARTER = """
$nodes
$stub

if (require.main === module) {
    $main
}
"""
_LIST_NODE = """\
function ListNode(val = 0, next = null) {
    Object.assign(this, { val, next });
}"""
_TREE_NODE = """\
function TreeNode(val = 0, left = null, right = null) {
    Object.assign(this, { val, left, right });
}"""
_NODE_WITH_LINKS = """\
function _Node(val = 0<<, $link = null>>) {
    Object.assign(this, { val<<, $link>> });
}"""
_NODE_WITH_LIST = """\
function _Node(val = 0, $link = []) {
    Object.assign(this, { val, $link });
}"""

NOTATION = Notation(
    types={
        "int": "number",
        "long": "number",
        "float": "number",
        "bool": "boolean",
        "char": "string",
        "Node": "_Node",
    },
    variable="const $name = $value;",
    characters="[...$text]",
    no_value="undefined or null",
    parameter="$name",
    function_stub=_FUNCTION,
    class_stub=_CLASS,
    member_stub=_MEMBER,
    starter_file="solution.js",
    starter=_STARTER,
    nodes={
        "ListNode": _LIST_NODE,
        "TreeNode": _TREE_NODE,
        **linked_nodes(_NODE_WITH_LINKS, _NODE_WITH_LIST),
    },
    call="$name($arguments)",
    show="console.log($value);",
)
