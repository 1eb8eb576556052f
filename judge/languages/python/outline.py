"""Outline a Python file."""

import ast
import itertools

from judge.languages.outline import Class, Function, Outline, Piece
from judge.languages.python.indentation import parse_source

_PIECE_KINDS: dict[type, str] = {ast.ClassDef: "class", ast.FunctionDef: "function"}
_PIECE_KINDS |= {ast.Import: "import", ast.ImportFrom: "import"}


def outline(text: str) -> Outline:
    try:
        tree, notes = parse_source(text, "")
    except (SyntaxError, ValueError):
        return Outline()
    offsets = [0, *itertools.accumulate(len(line) + 1 for line in text.split("\n"))]
    pieces = []
    for node in tree.body:
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
        kind = _PIECE_KINDS.get(type(node), "statement")
        pieces.append(Piece(kind, offsets[first - 1], offsets[node.end_lineno or first] - 1))
    finder = _Finder()
    finder.visit(tree)
    return Outline(pieces, finder.classes, list(finder.functions.values()), [], True, notes)


class _Finder(ast.NodeVisitor):
    """As in Python itself, a later definition replaces an earlier one."""

    def __init__(self) -> None:
        self.classes: list[Class] = []
        self.functions: dict[str, Function] = {}
        self._scope: list[str] = []

    def visit_If(self, node: ast.If) -> None:
        names = [part.id for part in ast.walk(node.test) if isinstance(part, ast.Name)]
        for statement in node.orelse if "__name__" in names else node.body + node.orelse:
            self.visit(statement)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        name, bases = ".".join([*self._scope, node.name]), list(map(_dotted, node.bases))
        if name not in bases:
            self.functions = {key: f for key, f in self.functions.items() if f.owner != name}
        self.classes.append(Class(name, bases))
        self._scope.append(node.name)
        self.generic_visit(node)
        self._scope.pop()

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        decorators = set(map(_dotted, node.decorator_list))
        self._add(node.name, node.lineno, node.args, static="staticmethod" in decorators)

    def visit_Assign(self, node: ast.Assign) -> None:
        for name in filter(None, map(_dotted, node.targets)):
            self._add(name, node.lineno, getattr(node.value, "args", None))
            if alias := _dotted(node.value):
                self.classes.append(Class(".".join([*self._scope, name]), [alias]))

    def _add(self, path: str, line: int, arguments: object, *, static: bool = False) -> None:
        *owners, name = [*self._scope, *path.split(".")]
        function = Function(".".join(owners), name, line, is_method=bool(owners))
        if isinstance(arguments, ast.arguments):
            names = [argument.arg for argument in arguments.posonlyargs + arguments.args]
            is_method = bool(owners) or names[:1] == ["self"]
            names = names[1:] if is_method and not static else names
            shape = [""] * len(names), len(names) - len(arguments.defaults), bool(arguments.vararg)
            function = Function(function.owner, name, line, is_method, *shape)
        self.functions[str(function)] = function


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute) and (owner := _dotted(node.value)):
        return f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""
