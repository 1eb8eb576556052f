"""How C++ is written."""

from judge.languages.notation import Notation, linked_nodes
from judge.languages.toolchains import driver_files

_FUNCTION = """
class Solution {
public:
    $returns $name($parameters) {
        $body
    }
};
"""
_CLASS = """
class $owner {
public:
    $owner($parameters) {
    }

    $members
};
"""
_MEMBER = """
$returns $name($parameters) {
    $body
}
"""
_STARTER = """
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

$nodes
$stub

int main() {
    $main
}
"""
_HEADERS = driver_files(__file__, "ListNode.hpp", "TreeNode.hpp")
_NODE_WITH_LINKS = """\
struct Node {
    int val;<<
    Node* $link;>>
    Node(int val = 0<<, Node* $link = nullptr>>)
        : val(val)<<, $link($link)>> {}
};"""
_NODE_WITH_LIST = """\
struct Node {
    int val;
    std::vector<Node*> $link;
    Node(int value = 0, std::vector<Node*> others = {}) : val(value), $link(others) {}
};"""

NOTATION = Notation(
    types={
        "long": "long long",
        "float": "double",
        "Node": "Node*",
        "ListNode": "ListNode*",
        "TreeNode": "TreeNode*",
    },
    array="vector<$item>",
    variable="$type $name = $value;",
    brackets="{}",
    quotes_characters=True,
    null="nullptr",
    parameter="$type$ref $name",
    function_stub=_FUNCTION,
    class_stub=_CLASS,
    member_stub=_MEMBER,
    body="return {};",
    starter_file="solution.cpp",
    starter=_STARTER,
    nodes={name.removesuffix(".hpp"): text.strip() for name, text in _HEADERS.items()}
    | linked_nodes(_NODE_WITH_LINKS, _NODE_WITH_LIST),
    call="Solution().$name($arguments)",
    show="[[maybe_unused]] auto answer = $value;",
)
