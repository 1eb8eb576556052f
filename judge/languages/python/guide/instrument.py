"""Add counters to a syntax tree: of the work that it does, and of how its tests come out.

Work is the size of the code that has run, in nodes of the tree. Unlike time, it is the same on
every machine. It does not see into built-in functions.
"""

import ast
import itertools
from typing import Any

from judge.languages.python.usage.constructs import COMPREHENSIONS

SPEND, TEST, COMPARE = "_judge_spend", "_judge_test", "_judge_compare"
OPERATORS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
_OWN_COUNTER = (ast.For, ast.While, ast.FunctionDef, ast.Lambda, *COMPREHENSIONS)
_CALL_WORK = 12
_UNREPEATABLE = (ast.Call, ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom)


def instrumented(source: str, watches_tests: bool) -> ast.Module:
    tree = _Spending().visit(ast.parse(source))
    if watches_tests:
        tree = _Watching().visit(tree)
    return ast.fix_missing_locations(tree)  # type: ignore[no-any-return]


def _call(name: str, *arguments: Any) -> ast.Call:
    nodes = [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Name(name, ast.Load()), nodes, [])  # type: ignore[arg-type]


def _size(node: ast.AST) -> int:
    """Leave out what has a counter of its own. Of two branches, about half runs."""
    size = 0
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, _OWN_COUNTER):
            own = isinstance(child, ast.expr | ast.stmt) + _size(child)
            size += own // 2 if isinstance(node, ast.If) and child is not node.test else own
    return size


class _Spending(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        size = _size(node) if isinstance(node, _OWN_COUNTER) else 0
        super().generic_visit(node)
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.Expr(_call(SPEND, size)))
        elif isinstance(node, ast.FunctionDef):
            node.body.insert(0, ast.Expr(_call(SPEND, size + _CALL_WORK)))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [_call(SPEND, size + _CALL_WORK), node.body])
        elif isinstance(node, COMPREHENSIONS):
            node.generators[-1].ifs.insert(0, _call(SPEND, size // 2 + 1))
        return node


class _Watching(ast.NodeTransformer):
    def __init__(self) -> None:
        self._sites = itertools.count()

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.If | ast.While | ast.IfExp):
            node.test = self._tested(node.test)
        elif isinstance(node, ast.comprehension):
            node.ifs = list(map(self._tested, node.ifs))
        elif isinstance(node, ast.BoolOp):
            node.values[:-1] = map(self._tested, node.values[:-1])
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        inner = (part for middle in node.comparators[:-1] for part in ast.walk(middle))
        can_split = not any(isinstance(part, _UNREPEATABLE) for part in inner)
        if not can_split or not all(isinstance(each, OPERATORS) for each in node.ops):
            return self._tested(node)
        pairs = itertools.pairwise([node.left, *node.comparators])
        links: list[ast.expr] = [
            _call(COMPARE, next(self._sites), OPERATORS.index(type(each)), *pair)
            for each, pair in zip(node.ops, pairs, strict=True)
        ]
        return ast.BoolOp(ast.And(), links) if links[1:] else links[0]

    def _tested(self, test: ast.expr) -> ast.expr:
        is_ours = isinstance(test, ast.Call) and getattr(test.func, "id", "").startswith("_judge")
        return test if is_ours else _call(TEST, next(self._sites), test)
