"""List every edit to a text, or the mutants that the likeliest make."""

import ast
import contextlib
import warnings
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge.languages.python.edits.edit import KINDS, MUTANT_KINDS, Edit
from judge.languages.python.edits.expressions import EXPRESSION_EDITS
from judge.languages.python.edits.places import place_edits
from judge.languages.python.edits.statements import block_edits
from judge.languages.python.edits.text import SCOPES, Text, variables_of


def edits(source: str, is_main: bool = False) -> list[Edit]:
    """Return them likeliest first. Some do not compile. `is_main` lets a `__main__` block run."""
    found: dict[tuple[int, int, str], Edit] = {}
    for edit in _walk(Text(source), is_main):
        if edit.text != source[edit.start : edit.end]:
            found.setdefault((edit.start, edit.end, edit.text), edit)
    return sorted(found.values(), key=lambda edit: (KINDS.index(edit.kind), edit.line))


@dataclass(frozen=True)
class Mutant:
    source: str
    change: str


def mutants(
    source: str, kinds: Container[str] = MUTANT_KINDS, most: int | None = None
) -> list[Mutant]:
    found = {ast.dump(ast.parse(source)): Mutant(source, "")}
    for edit in [each for each in edits(source) if each.kind in kinds][:most]:
        with contextlib.suppress(SyntaxError), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            mutant = Mutant(edit.applied(source), f"line {edit.line}: {edit.described(source)}")
            found.setdefault(ast.dump(ast.parse(mutant.source)), mutant)
    return list(found.values())[1:]


class _Scope(NamedTuple):
    """The variables at one place of the text."""

    names: list[str]  # innermost first
    first_set: Mapping[str, int] = {}  # the line, for those of the innermost function
    last_line: int = 0  # no later line of that function can have run
    is_in_loop: bool = False

    def inside(self, node: ast.AST) -> "_Scope":
        if isinstance(node, SCOPES | ast.Module):
            own = variables_of(node)
            names = list(dict.fromkeys([*own, *self.names]))
            is_plain = isinstance(node, ast.FunctionDef) and not any(
                isinstance(each, ast.Global | ast.Nonlocal) for each in ast.walk(node)
            )
            return _Scope(names, own if is_plain else {})
        if isinstance(node, ast.stmt) and not self.is_in_loop:
            is_loop = isinstance(node, ast.For | ast.While)
            return self._replace(last_line=node.end_lineno or 0, is_in_loop=is_loop)
        return self

    def lacks(self, name: str) -> bool:
        """Tell whether this variable cannot have a value yet."""
        return self.first_set.get(name, 0) > self.last_line


def _walk(text: Text, is_main: bool) -> Iterator[Edit]:
    waiting: list[tuple[ast.AST, _Scope]] = [(text.tree, _Scope([]).inside(text.tree))]
    for parent, scope in waiting:
        for field, children in _children(parent):
            if isinstance(children[0], ast.stmt):
                children = [child for child in children if _is_run(child, is_main)]
                yield from block_edits(text, parent, children, scope.names)
            for node in children:
                if type(node) in EXPRESSION_EDITS:
                    own = EXPRESSION_EDITS[type(node)](text, node, scope.names)
                    yield from (edit for edit in own if not scope.lacks(edit.text))
                if isinstance(node, ast.expr):
                    yield from place_edits(text, parent, field, node, scope.names)
                waiting.append((node, scope.inside(node)))


def _children(parent: ast.AST) -> Iterator[tuple[str, list[Any]]]:
    """Yield each field with its nodes. Annotations and f-strings are left alone."""
    for field, value in ast.iter_fields(parent):
        values = value if isinstance(value, list) else [value]
        nodes = [v for v in values if isinstance(v, ast.AST) and not isinstance(v, ast.JoinedStr)]
        if nodes and field not in ("annotation", "returns"):
            yield field, nodes


def _is_run(node: ast.stmt, is_main: bool) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_main_block = isinstance(node, ast.If) and "__name__" in ast.dump(node.test)
    return not is_docstring and (is_main or not is_main_block)
