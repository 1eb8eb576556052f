"""Tell a student's own names from those that lead to a built-in or to a module."""

import ast
import builtins
import importlib
import sys
from collections import defaultdict
from collections.abc import Iterator

from judge.languages.python.usage.constructs import COMPREHENSIONS
from judge.values.prelude import prelude_names

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_PRELUDE = prelude_names()
_MOST_ALIASES = 20  # in a row


class Scope:
    def __init__(self, node: ast.AST, parent: "Scope | None") -> None:
        self.node, self.parent = node, parent
        self.bindings: dict[str, list[ast.AST]] = defaultdict(list)
        self.outer_names: set[str] = set()  # declared global or nonlocal


class Names:
    def __init__(self, tree: ast.Module) -> None:
        self.scope_of: dict[ast.AST, Scope] = {}
        self.values: dict[ast.AST, ast.expr] = {}  # what each plain target is assigned
        self._imported: dict[ast.AST, str] = {}
        self._starred: list[str] = []
        self._top = Scope(tree, None)
        waiting: list[tuple[ast.AST, Scope]] = [(tree, self._top)]
        while waiting:
            node, scope = waiting.pop()
            self.scope_of[node] = scope
            self._bind(node, scope)
            waiting += reversed(list(_children(node, scope)))

    def bindings(self, name: ast.Name) -> list[ast.AST]:
        """Return where the file gives this name its value. A built-in has no such place."""
        start = self.scope_of[name]
        scope: Scope | None = start
        while scope:
            found = scope.bindings.get(name.id, [])
            if isinstance(scope.node, ast.ClassDef) and scope is not start:
                found = []
            elif scope is start and isinstance(scope.node, ast.Module | ast.ClassDef):
                # Here a name is still the built-in until it is assigned, as in `max = max`.
                found = [each for each in found if self._is_bound_before(each, name)]
            if found:
                return found
            scope = scope.parent
        return []

    def origins(self, node: ast.AST, depth: int = _MOST_ALIASES) -> set[str]:
        """Return what an expression may stand for, such as builtins.sorted or math.sqrt."""
        if not depth:
            return set()
        if attribute := attribute_of(node):
            owner, name = attribute
            return {f"{origin}.{name}" for origin in self.origins(owner, depth - 1)}
        if isinstance(node, ast.Call) and (module := _first_text(node)):
            loaders = {"builtins.__import__", "importlib.import_module"}
            return {module} if loaders & self.origins(node.func, depth - 1) else set()
        if not isinstance(node, ast.Name):
            return set()
        bindings = self.bindings(node)
        if not bindings:
            return self._unbound(node.id)
        found = {self._imported[each] for each in bindings if each in self._imported}
        if len(bindings) == 1 and bindings[0] in self.values:
            found |= self.origins(self.values[bindings[0]], depth - 1)
        return found

    def _unbound(self, name: str) -> set[str]:
        if name == "__builtins__":
            return {"builtins"}
        if starred := {f"{m}.{name}" for m in self._starred if _has(m, name)}:
            return starred
        if hasattr(builtins, name):
            return {f"builtins.{name}"}
        # A function's problem has some modules and their names imported beforehand.
        value = _PRELUDE.get(name)
        if isinstance(value, type(sys)):
            return {value.__name__}
        module = str(getattr(value, "__module__", None) or getattr(type(value), "__module__", ""))
        return {f"{module.lstrip('_')}.{name}"} if name in _PRELUDE else set()

    def _is_bound_before(self, binding: ast.AST, use: ast.Name) -> bool:
        last = self.values.get(binding, binding)
        if self.scope_of[binding] is not self.scope_of[use] or not isinstance(last, ast.expr):
            return getattr(last, "lineno", 0) <= use.lineno or isinstance(binding, ast.Name)
        return (last.end_lineno or 0, last.end_col_offset or 0) <= (use.lineno, use.col_offset)

    def _bind(self, node: ast.AST, scope: Scope) -> None:
        if isinstance(node, ast.Global | ast.Nonlocal):
            scope.outer_names.update(node.names)
        elif isinstance(node, ast.Assign):
            self.values.update(dict.fromkeys(node.targets, node.value))
        elif isinstance(node, ast.AnnAssign) and node.value:
            self.values[node.target] = node.value
        elif isinstance(node, ast.Import):
            for alias in node.names:
                self._imported[alias] = alias.name if alias.asname else alias.name.split(".")[0]
        elif isinstance(node, ast.ImportFrom):
            self._imported.update({a: f"{node.module}.{a.name}" for a in node.names})
            if node.names[0].name == "*" and node.module:
                self._starred.append(node.module)
        if name := _name_bound(node):
            owner = self._top if name in scope.outer_names else scope
            owner.bindings[name].append(node)


def attribute_of(node: ast.AST) -> tuple[ast.expr, str] | None:
    """Return the object and the name of `a.b`, `getattr(a, "b")` or `__builtins__["b"]`."""
    match node:
        case ast.Attribute(value=owner, attr=name):
            return owner, name
        case ast.Call(func=ast.Name(id="getattr"), args=[owner, ast.Constant(value=str(text)), *_]):
            return owner, text
        case ast.Subscript(value=holder, slice=ast.Constant(value=str(text))):
            match holder:
                case ast.Name(id="__builtins__"):
                    return holder, text
                case ast.Attribute(value=owner, attr="__dict__"):
                    return owner, text
                case ast.Call(func=ast.Name(id="vars"), args=[owner]):
                    return owner, text
    return None


def _first_text(call: ast.Call) -> str:
    first = call.args[0] if call.args else None
    return first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else ""


def _name_bound(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    if isinstance(node, ast.alias):
        return node.asname or node.name.split(".")[0]
    if isinstance(node, ast.arg):
        return node.arg
    name: str | None = getattr(node, "name", None)  # a def, a class, an `except` or a `case`
    return name


def _children(node: ast.AST, scope: Scope) -> Iterator[tuple[ast.AST, Scope]]:
    """Defaults, decorators and bases are worked out around a definition, and not in it."""
    if not isinstance(node, (*FUNCTIONS, ast.ClassDef, *COMPREHENSIONS)):
        yield from ((child, scope) for child in ast.iter_child_nodes(node))
        return
    inner = Scope(node, scope)
    outer = [*getattr(node, "decorator_list", ()), *getattr(node, "bases", ())]
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.arguments):
            for part in ast.iter_child_nodes(child):
                yield part, inner if isinstance(part, ast.arg) else scope
        else:
            yield child, scope if child in outer else inner


def _has(module: str, name: str) -> bool:
    if module.partition(".")[0] not in sys.stdlib_module_names:
        return False
    try:
        return hasattr(importlib.import_module(module), name)
    except ImportError:
        return False
