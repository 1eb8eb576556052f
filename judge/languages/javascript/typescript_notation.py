"""How TypeScript is written, where that differs from JavaScript."""

from dataclasses import replace

from judge.languages.javascript.notation import NOTATION
from judge.languages.notation import linked_nodes

_FUNCTION = """
function $name($parameters): $returns {
    $body
}
"""
_MEMBER = """
$name($parameters): $returns {
    $body
}
"""
_STARTER = """
$nodes
$stub

function main() {
    $main
}

main();
"""
_LIST_NODE = """\
class ListNode {
    constructor(
        public val = 0,
        public next: ListNode | null = null,
    ) {}
}"""
_TREE_NODE = """\
class TreeNode {
    constructor(
        public val = 0,
        public left: TreeNode | null = null,
        public right: TreeNode | null = null,
    ) {}
}"""
_NODE_WITH_LINKS = """\
class _Node {
    constructor(
        public val = 0,<<
        public $link: _Node | null = null,>>
    ) {}
}"""
_NODE_WITH_LIST = """\
class _Node {
    constructor(
        public val = 0,
        public $link: _Node[] = [],
    ) {}
}"""

TYPED_NOTATION = replace(
    NOTATION,
    parameter="$name: $type",
    function_stub=_FUNCTION,
    member_stub=_MEMBER,
    body="return undefined as unknown as $type;",
    starter_file="solution.ts",
    starter=_STARTER,
    nodes={
        "ListNode": _LIST_NODE,
        "TreeNode": _TREE_NODE,
        **linked_nodes(_NODE_WITH_LINKS, _NODE_WITH_LIST),
    },
)
