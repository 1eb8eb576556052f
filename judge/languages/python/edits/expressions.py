"""The edits for each type of expression. `names` are the variables in scope, innermost first."""

import ast
import builtins
import difflib
import itertools
import re
import string
from collections.abc import Callable, Iterator
from typing import Any

from judge.languages.python.edits.edit import Edit
from judge.languages.python.edits.text import MOST_NAMES, Text

_ALIKE = """
    min,max,sum any,all append,extend,appendleft,add pop,popleft,remove left,right,next
    keys,values,items sort,reverse sorted,reversed,list lower,upper bisect_left,bisect_right
    floor,ceil startswith,endswith find,rfind,index,count heappush,heappop,nlargest,nsmallest
"""
_OTHERS = {word: group.split(",") for group in _ALIKE.split() for word in group.split(",")}
_COMMUTATIVE = (ast.Mult, ast.BitAnd, ast.BitOr, ast.BitXor)


def _comparison(text: Text, node: ast.Compare, names: list[str]) -> Iterator[Edit]:
    yield from text.with_other_operators([node.left, *node.comparators])


def _and_or(text: Text, node: ast.BoolOp, names: list[str]) -> Iterator[Edit]:
    yield from text.with_other_operators(node.values)
    yield from text.swapped("call", node.values)
    word = " and " if isinstance(node.op, ast.And) else " or "
    for kept in itertools.combinations(node.values, len(node.values) - 1):
        yield from text.replaced("condition", node, word.join(f"({text.code(v)})" for v in kept))


def _arithmetic(text: Text, node: ast.BinOp, names: list[str]) -> Iterator[Edit]:
    sides = [node.left, node.right]
    yield from text.with_other_operators(sides)
    yield from text.replaced("bound", node, *(f"({text.code(side)})" for side in sides))
    if not isinstance(node.op, _COMMUTATIVE):
        yield from text.swapped("call" if isinstance(node.op, ast.Add) else "order", sides)


def _negation(text: Text, node: ast.UnaryOp, names: list[str]) -> Iterator[Edit]:
    yield from text.replaced("condition", node, f"({text.code(node.operand)})")


def _constant(text: Text, node: ast.Constant, names: list[str]) -> Iterator[Edit]:
    value = node.value
    if isinstance(value, bool):
        yield from text.replaced("constant", node, str(not value))
    elif isinstance(value, int | float):
        yield from text.replaced("constant", node, str(value + 1), str(value - 1))
        yield from text.replaced("bound", node, "0", "1", "-1", "2", str(-value))
    elif isinstance(value, str):
        yield from text.replaced("constant", node, repr("?" if value != "?" else "!"))
        yield from text.replaced("name", node, *map(repr, [*text.strings, value.swapcase(), ""]))
        if value.isdecimal():
            yield from text.replaced("call", node, value)
        if len(value) == 1:
            letters = string.ascii_letters + string.digits
            yield from text.replaced("letter", node, *map(repr, letters))
    elif value is None:
        yield from text.replaced("name", node, *names[:MOST_NAMES], "0", "[]")


def _name(text: Text, node: ast.Name, names: list[str]) -> Iterator[Edit]:
    name, variables = node.id, names[:MOST_NAMES]
    alike = _OTHERS.get(name, [])
    if name in names:
        yield from text.replaced("name", node, *alike, *variables)
    elif hasattr(builtins, name):
        yield from text.replaced("name", node, *alike)
    else:
        close = difflib.get_close_matches(name, [*names, *dir(builtins)])
        yield from text.replaced("name", node, *close, *alike, *variables, f"self.{name}")


def _attribute(text: Text, node: ast.Attribute, names: list[str]) -> Iterator[Edit]:
    code = text.code(node)
    others = list(text.fields) if text.code(node.value) == "self" else _OTHERS.get(node.attr, [])
    yield from text.replaced("name", node, *(code.removesuffix(node.attr) + o for o in others))
    if node.attr in _OTHERS:
        yield from text.replaced("call", node, f"{code}()")


def _sequence(text: Text, node: ast.Tuple | ast.List, names: list[str]) -> Iterator[Edit]:
    if isinstance(node, ast.Tuple) and not node.elts:
        yield from text.replaced("call", node, "[]")
    yield from text.swapped("order", node.elts)


def _call(text: Text, node: ast.Call, names: list[str]) -> Iterator[Edit]:
    yield from text.swapped("order", node.args)
    if node.args:
        yield from text.replaced("call", node, text.code(node.args[0]))
    if re.search(r"\bsort(ed)?$", text.code(node.func)):
        comma = ", " if node.args or node.keywords else ""
        yield from text.replaced("call", node, f"{text.code(node)[:-1]}{comma}reverse=True)")


def _subscript(text: Text, node: ast.Subscript, names: list[str]) -> Iterator[Edit]:
    owner, index = node.value, node.slice
    if isinstance(owner, ast.Attribute) and owner.attr in _OTHERS:
        yield from text.replaced("call", node, f"{text.code(owner)}({text.code(index)})")
    elif isinstance(owner, ast.Subscript):
        yield from text.swapped("order", [owner.slice, index])
        # A row and a column are mistaken together, as in board[r][c] for board[i][j].
        grid = text.source[text.span(node)[0] : text.span(owner.slice)[0]]
        for pair in dict.fromkeys([*text.index_pairs, *itertools.pairwise(names[:MOST_NAMES])]):
            if set(pair) <= set(names):
                yield from text.replaced("name", node, grid + "][".join(pair) + "]")


EXPRESSION_EDITS: dict[type, Callable[[Text, Any, list[str]], Iterator[Edit]]] = {
    ast.Compare: _comparison,
    ast.BoolOp: _and_or,
    ast.BinOp: _arithmetic,
    ast.UnaryOp: _negation,
    ast.Constant: _constant,
    ast.Name: _name,
    ast.Attribute: _attribute,
    ast.Tuple: _sequence,
    ast.List: _sequence,
    ast.Call: _call,
    ast.Subscript: _subscript,
}
