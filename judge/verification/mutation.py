"""Make small mechanical changes to Python source, one change to a mutant."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from judge.safe_text import shorten

_OTHER_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.FloorDiv: (ast.Mult,),
    ast.Div: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
_DELETABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue)


@dataclass(frozen=True)
class Mutant:
    source: str
    change: str


def mutants(source: str) -> list[Mutant]:
    tree = ast.parse(source)
    found = {ast.unparse(tree): ""}
    for parent in list(ast.walk(tree)):
        for node in _code_in(parent):
            for other in _changed(node):
                _swap(parent, node, other)
                before, after = (shorten(ast.unparse(n).split("\n")[0], 50) for n in (node, other))
                change = f"line {getattr(node, 'lineno', '?')}: `{before}` to `{after}`"
                found.setdefault(ast.unparse(tree), change)
                _swap(parent, other, node)
    return [Mutant(text, change) for text, change in found.items() if change]


def _code_in(parent: ast.AST) -> list[ast.AST]:
    """Return the children, except under a docstring, which does nothing."""
    children = [] if _is_docstring(parent) else ast.iter_child_nodes(parent)
    return [child for child in children if not _is_docstring(child)]


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _changed(node: ast.AST) -> Iterator[ast.AST]:
    def edited(**fields: Any) -> ast.AST:
        other = copy.copy(node)
        vars(other).update(fields)
        return other

    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (edited(op=kind()) for kind in _OTHER_OPERATORS.get(type(node.op), ()))
    if isinstance(node, ast.Compare):
        for i, operator in enumerate(node.ops):
            for kind in _OTHER_OPERATORS.get(type(operator), ()):
                yield edited(ops=[*node.ops[:i], kind(), *node.ops[i + 1 :]])
    if isinstance(node, ast.Constant):
        yield from (edited(value=value) for value in _other_constants(node.value))
    if isinstance(node, ast.Tuple) and len(node.elts) > 1:
        yield edited(elts=node.elts[::-1])
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.If | ast.IfExp):
        yield from (edited(test=ast.Constant(value)) for value in (True, False))
    if isinstance(node, _DELETABLE):
        yield ast.Pass()


def _other_constants(value: object) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value + 1, value - 1]
    return ["?" if value != "?" else "!"] if isinstance(value, str) else []


def _swap(parent: ast.AST, old: ast.AST, new: ast.AST) -> None:
    for name, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, name, new)
        elif isinstance(value, list):
            value[:] = [new if item is old else item for item in value]
