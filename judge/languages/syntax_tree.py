"""Walk a tree-sitter tree into an Outline. Each language's `outline.py` fills in its nodes."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from tree_sitter import Language, Node, Parser

from judge.languages.outline import Class, Function, Outline, Piece

Scope = tuple[str, ...]
# The grammars name their nodes alike. What matches none of these is a statement.
_PIECE_KINDS = {
    "package": "package",
    "import": "import|include|using",
    "export": "export",
    "class": "class|struct|interface|enum|record|namespace|type_",
    "function": "function|method",
}


class Outliner:
    """A `visit_TYPE` method handles one type of node. Other nodes pass on to their children."""

    grammar: ClassVar[Any]
    bodies: ClassVar[tuple[str, ...]]  # types of node that hold code, and so no entry point

    def __init__(self, text: str) -> None:
        self._data = text.encode(errors="replace")
        self._is_ascii = text.isascii()
        self.classes: list[Class] = []
        self.functions: list[Function] = []
        self.marks: list[Piece] = []

    @classmethod
    def serve(cls) -> None:
        """Answer the one request that `parsing.parse` sends."""
        with os.fdopen(3, "rb") as requests, os.fdopen(4, "w") as replies:
            print(json.dumps(cls(json.loads(requests.readline())).outline()), file=replies)

    def outline(self) -> Outline:
        root = Parser(Language(self.grammar)).parse(self._data).root_node
        self.visit(root, ())
        pieces = [self.piece(_kind_of(node), node) for node in children(root)]
        return Outline(pieces, self.classes, self.functions, self.marks, not root.has_error)

    def visit(self, node: Node, scope: Scope) -> None:
        if node.type not in self.bodies:
            getattr(self, f"visit_{node.type}", self.visit_children)(node, scope)

    def visit_children(self, node: Node | None, scope: Scope) -> None:
        for child in node.children if node else ():
            self.visit(child, scope)

    def add_class(self, node: Node, scope: Scope, bases: Sequence[Node] = ()) -> None:
        scope += (self.text(node, "name") or "default",)
        self.classes.append(Class(".".join(scope), list(map(self.text, bases))))
        self.visit_children(node.child_by_field_name("body"), scope)

    def add_function(self, node: Node, scope: Scope, name: str, *shape: Any, **more: Any) -> None:
        line = node.start_point[0] + 1
        self.functions.append(Function(".".join(scope), name, line, *shape, **more))

    def mark(self, kind: str, node: Node, name: str = "", *, until: bytes = b"") -> None:
        self.marks.append(self.piece(kind, node, name, until))

    def piece(self, kind: str, node: Node, name: str = "", until: bytes = b"") -> Piece:
        """The piece also takes in what the pattern `until` matches right after the node."""
        end = node.end_byte
        if until and (found := re.match(until, self._data[end : end + 300])):
            end += found.end()
        return Piece(kind, self._offset(node.start_byte), self._offset(end), name)

    def text(self, node: Node | None, field: str = "") -> str:
        node = node.child_by_field_name(field) if node and field else node
        return self._data[node.start_byte : node.end_byte].decode() if node else ""

    def _offset(self, byte: int) -> int:
        return byte if self._is_ascii else len(self._data[:byte].decode(errors="ignore"))


def _kind_of(node: Node) -> str:
    kinds = (kind for kind, words in _PIECE_KINDS.items() if re.search(words, node.type))
    return next(kinds, "statement")


def children(node: Node | None, *types: str) -> list[Node]:
    """Return the named children that are of `types`, or else all but the comments."""
    nodes = node.named_children if node else []
    return [n for n in nodes if (n.type in types if types else "comment" not in n.type)]


def descendants(node: Node, *types: str) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        if (node := waiting.pop()).type in types:
            yield node
        waiting += reversed(node.named_children)
