"""Tell which names a Python statement defines, uses and changes."""

import ast
import functools
from typing import Any

from judge.source.outline import Piece

_END = ast.AST()  # of a list of nodes, such as a block
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_SCOPES = {*_FUNCTIONS, ast.ClassDef, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp}
_PARTS = (ast.Attribute, ast.Subscript)
_NAME_FIELDS = {"arg", "name", "attr", "module"}
_IGNORED_FIELDS = {"annotation", "returns", "ctx"}


def with_names(piece: Piece, statement: ast.AST) -> Piece:
    defines, uses, changes = (tuple(sorted(names)) for names in _names([statement]))
    return piece._replace(defines=defines, uses=uses, changes=changes)


@functools.lru_cache(64)
def _names_inside(scope: ast.AST) -> tuple[set[str], set[str], set[str]]:
    """A method is asked about twice: by itself, and as a part of its class."""
    return _names(_children(scope))


def _names(waiting: list[Any]) -> tuple[set[str], set[str], set[str]]:
    """Return what these nodes of one scope bind, and what they read and change."""
    bound: set[str] = set()
    read: set[str] = set()
    changed: set[str] = set()
    shared: set[str] = set()
    while waiting:
        node = waiting.pop()
        kind = type(node)
        if kind is ast.Name:
            (read if type(node.ctx) is ast.Load else bound).add(node.id)
            continue
        if kind in _SCOPES:
            bound.update([node.name] if hasattr(node, "name") else [])
            own, inner, inner_changed = _names_inside(node)
            # A class's names are not in scope in its methods.
            own = set() if kind is ast.ClassDef else {n for n in own if n[0] != "."}
            read |= inner - own
            changed |= inner_changed - own
            continue
        if kind is ast.Attribute:
            (read if type(node.ctx) is ast.Load else bound).add(f".{node.attr}")
        if kind is ast.arg:
            bound.add(node.arg)
        elif kind is ast.alias:
            bound.add(node.asname or node.name.partition(".")[0])
        elif kind is ast.Global:
            shared.update(node.names)
        elif kind is ast.Call and type(node.func) is ast.Attribute:
            changed.add(_leftmost(node.func))
        elif kind in _PARTS and type(node.ctx) is not ast.Load:
            changed.add(_leftmost(node))
        waiting += _children(node)
    return bound - shared, read | shared, (changed | shared) - {""}


def _children(node: ast.AST) -> list[ast.AST]:
    """Quicker than `ast.iter_child_nodes`, and without operators, which hold no name."""
    children = []
    for field in node._fields:
        value = getattr(node, field)
        for item in value if type(value) is list else (value,):
            if isinstance(item, ast.AST) and item._fields:
                children.append(item)
    return children


def _leftmost(node: ast.expr) -> str:
    while isinstance(node, _PARTS):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def tokens_and_declared(tree: ast.AST) -> tuple[list[str], set[str]]:
    """Return the tree as words, without docstrings and annotations, and the names that it binds."""
    tokens: list[str] = []
    declared, waiting = set(), [tree]
    while waiting:
        node = waiting.pop()
        if type(node) is ast.Name:  # the most common by far
            tokens += (node.id, "<Name>")
            if type(node.ctx) is ast.Store:
                declared.add(node.id)
            continue
        if type(node) is ast.Expr and isinstance(node.value, ast.Constant):
            continue
        children: list[ast.AST] = []
        for field in node._fields:
            value = getattr(node, field)
            if field in _NAME_FIELDS and value:
                tokens.append(value)
                is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
                if is_stored or isinstance(node, ast.arg | ast.FunctionDef | ast.ClassDef):
                    declared.add(value)
            elif field not in _IGNORED_FIELDS:
                for item in value if type(value) is list else (value,):
                    if isinstance(item, ast.AST):
                        children.append(item)
                    else:
                        tokens.append(item if field == "names" else repr(item))
                if type(value) is list:
                    children.append(_END)
        tokens.append(f"<{type(node).__name__}>")
        waiting += reversed(children)
    return tokens, declared
