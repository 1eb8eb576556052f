"""List what in a Python submission could be the entry point. The judge chooses."""

from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

_VARIADIC = 0x04


class Entry(NamedTuple):
    owner: str
    name: str
    fits: bool
    call: Callable[..., Any]


def find_entries(module: ModuleType, method: str, arity: int) -> list[Entry]:
    wanted = method.replace("_", "").lower()

    def resembles(name: str) -> bool:
        return name.replace("_", "").lower().startswith(wanted)

    own = {
        name: value
        for name, value in vars(module).items()
        if callable(value) and getattr(value, "__module__", None) == module.__name__
    }
    nested = {
        f"{name}.{inner_name}": inner
        for name, value in own.items()
        if isinstance(value, type)
        for inner_name, inner in vars(value).items()
        if isinstance(inner, type) and inner.__qualname__ == f"{name}.{inner_name}"
    }
    entries = []
    for name, value in (own | nested).items():
        if isinstance(value, type):
            # A class that only inherits the method is not another candidate, unless it is Solution.
            members = dir(value) if name == "Solution" else vars(value)
            entries += [_method(name, value, m, arity) for m in members if resembles(m)]
        elif resembles(name) and _takes_self(value):
            methods = {key: function for key, function in own.items() if _takes_self(function)}
            entries.append(_method("", type("Solution", (), methods), name, arity))
        elif resembles(name):
            entries.append(Entry("", name, _accepts(value, arity), value))
    return entries


def _method(owner: str, kind: type, name: str, arity: int) -> Entry:
    declared = next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), None)
    function = getattr(kind, name)
    receivers = 0 if isinstance(declared, staticmethod) else 1
    fits = callable(function) and _accepts(
        getattr(function, "__func__", function), arity + receivers
    )
    return Entry(owner, name, fits, lambda *arguments: getattr(kind(), name)(*arguments))


def _takes_self(function: object) -> bool:
    function = getattr(function, "__wrapped__", function)
    return isinstance(function, FunctionType) and function.__code__.co_varnames[:1] == ("self",)


def _accepts(function: object, count: int) -> bool:
    if not isinstance(function, FunctionType):
        return True
    code = function.__code__
    required = code.co_argcount - len(function.__defaults__ or ())
    return required <= count and (count <= code.co_argcount or bool(code.co_flags & _VARIADIC))
