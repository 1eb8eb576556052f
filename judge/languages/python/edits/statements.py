"""The edits for a block of statements."""

import ast
import itertools
import re
from collections.abc import Iterator

from judge.languages.python.edits.edit import Edit
from judge.languages.python.edits.text import MOST_NAMES, Text, variables_of

_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Delete)
_JUMPS = (ast.Break, ast.Continue, ast.Return, ast.Pass)
_BLOCKS = (ast.If, ast.For, ast.While)
_KEYWORDS = {"if": ("while", "elif"), "elif": ("if",), "while": ("if",)}


def block_edits(
    text: Text, parent: ast.AST, body: list[ast.stmt], names: list[str]
) -> Iterator[Edit]:
    for before, node in itertools.pairwise([None, *body]):
        assert node
        yield from _of_statement(text, node)
        yield from _of_result(text, node, names)
        if isinstance(before, _BLOCKS):
            yield from text.indented(node, (before.orelse or before.body)[-1].col_offset)
        # A block's only statement cannot leave it.
        if node is body[-1] and before and isinstance(parent, _BLOCKS):
            yield from text.indented(node, parent.col_offset)
    if isinstance(parent, ast.FunctionDef) and body and not isinstance(body[-1], ast.Return):
        yield from _added_returns(text, parent, body)


def _of_statement(text: Text, node: ast.stmt) -> Iterator[Edit]:
    if isinstance(node, _SIMPLE):
        yield from text.replaced("drop", node, "pass")
    if isinstance(node, ast.If):
        yield from text.replaced("call", node, "pass")
    if isinstance(node, ast.Assign):
        yield from text.with_other_operators([node.targets[-1], node.value])
    if isinstance(node, ast.AugAssign):
        yield from text.with_other_operators([node.target, node.value])
    if isinstance(node, _JUMPS):
        yield from text.replaced("name", node, "break", "continue", "return")
    if isinstance(node, ast.If | ast.While):
        start, keyword = text.span(node)[0], re.split(r"\W", text.code(node), maxsplit=1)[0]
        for other in _KEYWORDS[keyword]:
            yield Edit("name", node.lineno, start, start + len(keyword), other)


def _of_result(text: Text, node: ast.stmt, names: list[str]) -> list[Edit]:
    """A result that is lost, printed, or taken from a call that gives none."""
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [value])):
            return text.replaced("return", node, f"return {text.code(value)}")
        case ast.Expr(ast.Compare(_, [ast.Eq()]) as value):
            return text.replaced("operator", node, text.code(value).replace("==", "=", 1))
        case ast.Expr(value):
            code = text.code(value)
            used = [name for name in re.findall(r"\w+", code) if name in names]
            kept = [f"{name} = {code}" for name in used[:1]]
            return text.replaced("return", node, f"return {code}", *kept)
        case ast.Assign(_, ast.Call(ast.Attribute()) as value):
            return text.replaced("call", node, text.code(value))
        case ast.AugAssign(target, ast.Add(), value):
            left, right = text.code(target), text.code(value)
            return text.replaced("call", node, f"{left}.append({right})", f"{right}.append({left})")
        case ast.Return(None):
            return text.replaced("return", node, *(f"return {n}" for n in names[:MOST_NAMES]))
    return []


def _added_returns(text: Text, function: ast.FunctionDef, body: list[ast.stmt]) -> Iterator[Edit]:
    line = body[-1].end_lineno or body[-1].lineno
    end = text.line_starts[line] - 1
    indent = text.lines[body[0].lineno - 1][: body[0].col_offset]
    own = list(variables_of(function))[:MOST_NAMES]
    for value in [*own, *(f"len({name})" for name in own), "0", "-1", "True", "False", "[]"]:
        yield Edit("return", line, end, end, f"\n{indent}return {value}")
