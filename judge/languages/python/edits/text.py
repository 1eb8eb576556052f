"""A parsed text, and the few ways in which an edit can change it."""

import ast
import itertools
import re
from collections.abc import Iterator
from typing import Any

from judge.languages.python.edits.edit import Edit

# What each may become, likeliest first.
_OPERATORS = {
    "<": "<= > >= != ==", "<=": "< >= > ==", ">": ">= < <= != ==", ">=": "> <= < ==",
    "==": "!= <= >= < >", "!=": "== < >", "in": "not_in", "not in": "in", "is": "is_not ==",
    "is not": "is !=", "and": "or", "or": "and", "+": "- *", "-": "+", "*": "+ // **",
    "/": "// *", "//": "* % /", "%": "//", "**": "*", "&": "| ^", "|": "& ^", "^": "| & **",
    "<<": ">>", ">>": "<<", "=": "+= -=", "+=": "-= = *=", "-=": "+= =", "*=": "+= =",
    "//=": "%= =", "/=": "//=", "%=": "//=", "|=": "&= ^=", "&=": "|=", "^=": "|=",
    "<<=": ">>=", ">>=": "<<=",
}  # fmt: skip
_OPERATOR = re.compile(r"not +in|is +not|[a-z]+|[-+*/%&|^<>=!]+")
_MOST_SWAPPED = 5
MOST_NAMES = 14  # of the variables in scope, that are tried in one place
SCOPES = ast.FunctionDef | ast.Lambda | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Text:
    def __init__(self, source: str) -> None:
        self.source, self.tree = source, ast.parse(source)
        self.lines = source.split("\n")
        self.line_starts = [0, *itertools.accumulate(len(line) + 1 for line in self.lines)]
        # What the text has elsewhere is what a slip was probably meant to be.
        self.index_pairs = re.findall(r"[\[(](\w+)(?:\]\[|, ?)(\w+)[\])]", source)
        self.strings: dict[str, None] = {}
        self.fields: dict[str, None] = {}
        for node in ast.walk(self.tree):
            match node:
                case ast.Constant(str() as value) if len(value) < 12:
                    self.strings[value] = None
                case ast.Attribute(ast.Name("self"), field):
                    self.fields[field] = None

    def code(self, node: ast.expr | ast.stmt) -> str:
        start, end = self.span(node)
        return self.source[start:end]

    def span(self, node: Any) -> tuple[int, int]:
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def replaced(self, kind: str, node: ast.expr | ast.stmt, *texts: str) -> list[Edit]:
        start, end = self.span(node)
        return [Edit(kind, node.lineno, start, end, text) for text in texts]

    def with_other_operators(self, operands: list[ast.expr]) -> Iterator[Edit]:
        for left, right in itertools.pairwise(operands):
            found = _OPERATOR.search(self.source, self.span(left)[1], self.span(right)[0])
            if not found:
                continue
            line = self.source.count("\n", 0, found.start()) + 1
            others = _OPERATORS.get(" ".join(found[0].split()), "").split()
            for rank, other in enumerate(others):
                kind = "operator" if rank < 2 and found[0] != "=" else "bound"
                yield Edit(kind, line, found.start(), found.end(), other.replace("_", " "))

    def swapped(self, kind: str, items: list[ast.expr]) -> Iterator[Edit]:
        if len(items) > _MOST_SWAPPED:
            return
        for first, second in itertools.combinations(items, 2):
            (start, middle), (later, end) = self.span(first), self.span(second)
            text = self.code(second) + self.source[middle:later] + self.code(first)
            yield Edit(kind, first.lineno, start, end, text)

    def indented(self, node: ast.stmt, column: int) -> Iterator[Edit]:
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        margin = lines[0][: node.col_offset]
        if margin.isspace() and column:
            new_margin = margin[0] * column
            moved = [new_margin + ln.removeprefix(margin) if ln.strip() else ln for ln in lines]
            start = self.line_starts[node.lineno - 1]
            end = start + len("\n".join(lines))
            yield Edit("indent", node.lineno, start, end, "\n".join(moved))

    def _offset(self, line: int, byte: int) -> int:
        return self.line_starts[line - 1] + len(self.lines[line - 1].encode()[:byte].decode())


def variables_of(scope: ast.AST) -> dict[str, int]:
    """Return its own, each with the line that first sets it. Inner scopes have theirs."""
    found, waiting = [], list(ast.iter_child_nodes(scope))
    for node in waiting:
        if isinstance(node, ast.arg):
            found.append((node.lineno, node.col_offset, node.arg))
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.append((node.lineno, node.col_offset, node.id))
        elif not isinstance(node, SCOPES | ast.ClassDef):
            waiting += ast.iter_child_nodes(node)
    lines: dict[str, int] = {}
    for line, _, name in sorted(found):
        lines.setdefault(name, line)
    lines.pop("self", None)
    return lines
