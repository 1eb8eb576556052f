"""Tell which names a Python statement defines, uses and changes."""

import ast
import functools

from judge.source.outline import Piece

_END = ast.AST()  # of a list of nodes, such as a block
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_SCOPES = (*_FUNCTIONS, ast.ClassDef, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def with_names(piece: Piece, statement: ast.AST) -> Piece:
    defines, uses, changes = (tuple(sorted(names)) for names in _names([statement]))
    return piece._replace(defines=defines, uses=uses, changes=changes)


@functools.lru_cache(64)
def _names_inside(scope: ast.AST) -> tuple[set[str], set[str], set[str]]:
    """A method is asked about twice: by itself, and as a part of its class."""
    return _names(list(ast.iter_child_nodes(scope)))


def _names(waiting: list[ast.AST]) -> tuple[set[str], set[str], set[str]]:
    """Return what these nodes of one scope bind, and what they read and change."""
    bound: set[str] = set()
    read: set[str] = set()
    changed: set[str] = set()
    shared: set[str] = set()
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else bound).add(node.id)
            continue
        if isinstance(node, _SCOPES):
            bound.update([node.name] if hasattr(node, "name") else [])
            own, inner, inner_changed = _names_inside(node)
            # A class's names are not in scope in its methods.
            own = set() if isinstance(node, ast.ClassDef) else {n for n in own if n[0] != "."}
            read |= inner - own
            changed |= inner_changed - own
            continue
        if isinstance(node, ast.Attribute):
            (read if isinstance(node.ctx, ast.Load) else bound).add(f".{node.attr}")
        if isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Global):
            shared.update(node.names)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            changed.add(_leftmost(node.func))
        elif isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            changed.add(_leftmost(node))
        waiting += ast.iter_child_nodes(node)
    return bound - shared, read | shared, (changed | shared) - {""}


def _leftmost(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def tokens_and_declared(tree: ast.AST) -> tuple[list[str], set[str]]:
    """Return the tree as words, without docstrings and annotations, and the names that it binds."""
    tokens, declared, waiting = [], set(), [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            continue
        children: list[ast.AST] = []
        for field, value in ast.iter_fields(node):
            if field in ("id", "arg", "name", "attr", "module") and value:
                tokens.append(value)
                is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
                if is_stored or isinstance(node, ast.arg | ast.FunctionDef | ast.ClassDef):
                    declared.add(value)
            elif field not in ("annotation", "returns", "ctx"):
                for item in value if type(value) is list else [value]:
                    if isinstance(item, ast.AST):
                        children.append(item)
                    else:
                        tokens.append(item if field == "names" else repr(item))
                children += [_END] if type(value) is list else []
        tokens.append(f"<{type(node).__name__}>")
        waiting += reversed(children)
    return tokens, declared
