"""A confined helper that finds the first line on which a file uses each word of a rule."""

import ast
import contextlib
from collections import defaultdict
from collections.abc import Iterator

from judge.languages.python import driver
from judge.languages.python.channel import Channel
from judge.languages.python.indentation import parse_source
from judge.languages.python.usage.constructs import CONSTRUCTS
from judge.languages.python.usage.scopes import FUNCTIONS, Names, Scope, attribute_of


def first_uses(text: str, is_imported: bool) -> dict[str, int]:
    """In a file that `is_imported`, what only runs as a script does not count."""
    tree = parse_source(text, "")[0]
    if is_imported:
        tree.body = [each for each in tree.body if not _is_main_block(each)]
    found: dict[str, int] = {}
    for word, line in sorted(_Finder(tree).uses(), key=lambda use: use[1]):
        found.setdefault(word, line)
    return found


def _is_main_block(node: ast.stmt) -> bool:
    if not isinstance(node, ast.If) or node.orelse:
        return False
    return ast.unparse(node.test) in ("__name__ == '__main__'", "'__main__' == __name__")


class _Finder:
    def __init__(self, tree: ast.Module) -> None:
        self._names = Names(tree)
        self._nodes = list(self._names.scope_of)
        self._classes = {node.name for node in self._nodes if isinstance(node, ast.ClassDef)}
        self._members: dict[str, list[ast.AST]] = defaultdict(list)
        self._holding_own: set[str] = {"self", "cls", "super()", *self._classes}
        for node in self._nodes:
            if isinstance(self._names.scope_of[node].node, ast.ClassDef):
                self._members[getattr(node, "name", "")].append(node)
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                self._members[node.attr].append(node)
        for target, value in self._names.values.items():
            if self._is_own_object(value):
                self._holding_own.add(ast.unparse(target))
        self._annotations = {
            part
            for node in self._nodes
            for field in ("annotation", "returns")
            if getattr(node, field, None)
            for part in ast.walk(getattr(node, field))
        }

    def uses(self) -> Iterator[tuple[str, int]]:
        for node in self._nodes:
            if node not in self._annotations:
                yield from ((word, getattr(node, "lineno", 1)) for word in self._words(node))
        yield from (("recursion", line) for line in self._recursive_calls())

    def _words(self, node: ast.AST) -> Iterator[str]:
        yield from (word for word, kinds in CONSTRUCTS.items() if isinstance(node, kinds))
        if isinstance(node, ast.Import):
            yield from (word for alias in node.names for word in _imports(alias.name))
        elif isinstance(node, ast.ImportFrom):
            yield from (w for alias in node.names for w in _imports(f"{node.module}.{alias.name}"))
        if isinstance(getattr(node, "ctx", None), ast.Store):
            return
        origins = self._names.origins(node)
        for origin in origins:
            yield origin.removeprefix("builtins.")
            yield from () if origin.startswith("builtins.") else _imports(origin)
        if attribute := attribute_of(node):
            owner, name = attribute
            if not (name in self._members and self._is_own_object(owner)):
                yield f".{name}"
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            runs_text = self._names.origins(node.func) & {"builtins.eval", "builtins.exec"}
            if runs_text and isinstance(node.args[0].value, str):
                with contextlib.suppress(SyntaxError, ValueError):
                    yield from first_uses(node.args[0].value.strip(), is_imported=False)

    def _is_own_object(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            return node.func.id in self._classes or node.func.id == "super"
        return isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node) in self._holding_own

    def _recursive_calls(self) -> Iterator[int]:
        """Yield each line on which a function names one that leads back to it."""
        edges: dict[ast.AST, dict[ast.AST, int]] = defaultdict(dict)
        for node in self._nodes:
            for callee in self._functions_named(node):
                if caller := _function_around(self._names.scope_of[node]):
                    edges[caller].setdefault(callee, getattr(node, "lineno", 1))
            if isinstance(node, ast.Lambda) and (
                caller := _function_around(self._names.scope_of[node])
            ):
                edges[caller].setdefault(node, node.lineno)
        for caller, callees in list(edges.items()):
            for callee, line in callees.items():
                reached, waiting = {callee}, [callee]
                while waiting:
                    new = edges.get(waiting.pop(), {}).keys() - reached
                    reached |= new
                    waiting += new
                if caller in reached:
                    yield line

    def _functions_named(self, node: ast.AST, depth: int = 5) -> list[ast.AST]:
        found: list[ast.AST] = []
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            for binding in self._names.bindings(node):
                value = self._names.values.get(binding, binding)
                found += (
                    self._functions_named(value, depth - 1)
                    if depth and value is not binding
                    else []
                )
                found.append(value)
        elif isinstance(node, ast.Attribute):
            # `self.left.size()` recurses, but `self.items.append()` in an `append` does not.
            is_builtins_too = any(hasattr(kind, node.attr) for kind in (list, dict, set, str))
            is_super = isinstance(node.value, ast.Call) and ast.unparse(node.value.func) == "super"
            is_own = self._is_own_object(node.value) or _is_link(node.value)
            if not is_super and (is_own or not (is_builtins_too or self._names.origins(node))):
                found = self._members.get(node.attr, [])
        return [each for each in found if isinstance(each, FUNCTIONS)]


def _is_link(node: ast.expr) -> bool:
    return isinstance(node, ast.Attribute) and node.attr in ("left", "right", "next", "rest")


def _function_around(scope: Scope | None) -> ast.AST | None:
    while scope and not isinstance(scope.node, FUNCTIONS):
        scope = scope.parent
    return scope.node if scope else None


def _imports(dotted: str) -> Iterator[str]:
    parts = dotted.split(".")
    return (f"import {'.'.join(parts[:depth])}" for depth in range(1, len(parts) + 1))


def serve() -> None:
    driver.raise_recursion_limit()
    channel = Channel()
    texts, is_imported = channel.receive()
    found = []
    for text in texts:
        try:
            found.append(first_uses(text, is_imported))
        except (SyntaxError, ValueError):
            found.append({})  # a helper that does not parse cannot run either
    channel.send("value", found)
