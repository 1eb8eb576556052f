"""The Python driver. The launcher imports it once, and each forked child calls `serve`."""

import builtins
import functools
import importlib.util
import json
import os
import random
import site
import sys
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType
from typing import Any

from judge.errors import BindError
from judge.languages.python.errors import describe
from judge.languages.python.indentation import parse_source
from judge.problem.prelude import prelude_names

_REQUESTS, _REPLIES = 3, 4
_VARIADIC = 0x04
# Deep enough for eight frames a cell on 2,500 cells, yet it stops endless recursion quickly.
_RECURSION_LIMIT = 20_000


def _prepare() -> ModuleType:
    if sys.version_info >= (3, 12):
        _use_python_lru_cache()
    site.setquit()
    set_limit = sys.setrecursionlimit
    set_limit(_RECURSION_LIMIT)
    # A solution that asks for 3,000 frames means to raise the limit, not to lower it.
    sys.setrecursionlimit = lambda limit: set_limit(max(limit, _RECURSION_LIMIT))
    module = ModuleType("solution")
    vars(module).update(prelude_names(), __builtins__=builtins)
    return module


def serve() -> None:
    module = _MODULE
    channel = _Channel()
    channel.send("ready")
    request = channel.receive()
    file = module.__file__ = request["name"]
    sys.argv[:] = [file]
    sys.modules[module.__name__] = module
    random.seed(0)
    try:
        code = _compile(request["source"], file)
    except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
        channel.send("error", describe(error, file) | {"kind": "compile"})
        return
    try:
        exec(code, vars(module))
        call = _bind(module, *request["entry"])
    except BindError as error:
        channel.send("error", {"kind": "entry", "message": str(error)})
        return
    except BaseException as error:
        channel.send("error", describe(error, file))
        return
    channel.send("loaded")
    while True:
        arguments = channel.receive()
        try:
            channel.send("value", call(*arguments))
        except BaseException as error:
            channel.send("error", describe(error, file))


def _compile(text: str, file: str) -> CodeType:
    try:
        return compile(text, file, "exec", dont_inherit=True)
    except IndentationError:
        return compile(parse_source(text, file)[0], file, "exec", dont_inherit=True)


def _bind(
    module: ModuleType, owner: str, name: str, is_method: bool, arity: int
) -> Callable[..., Any]:
    holder: Any = module
    if is_method and not owner:
        # Methods cut out of their class still call one another through `self`.
        own = {k: v for k, v in vars(module).items() if getattr(v, "__module__", "") == "solution"}
        holder = type("Solution", (), own)
    try:
        holder = functools.reduce(getattr, filter(None, owner.split(".")), holder)
        function = getattr(holder, name)
    except AttributeError:
        raise BindError("is not defined once the file has run") from None
    if not isinstance(holder, type):
        _check_arity(function, arity)
        return function  # type: ignore[no-any-return]
    declared = next((vars(base)[name] for base in holder.__mro__ if name in vars(base)), None)
    receivers = 0 if isinstance(declared, staticmethod) else 1
    _check_arity(getattr(function, "__func__", function), arity + receivers)
    return lambda *arguments: getattr(holder(), name)(*arguments)


def _check_arity(function: object, count: int) -> None:
    fits = callable(function)
    if isinstance(function, FunctionType):
        most = count if function.__code__.co_flags & _VARIADIC else function.__code__.co_argcount
        fits = function.__code__.co_argcount - len(function.__defaults__ or ()) <= count <= most
    if not fits:
        raise BindError("has the wrong signature")


class _Channel:
    """Holds its own references, so that a submission's patches do not break it by accident."""

    def __init__(self) -> None:
        self._requests = os.fdopen(_REQUESTS, "rb", 1 << 16)
        self._replies = os.fdopen(_REPLIES, "wb")
        self._prints = (sys.stdout, sys.stderr)
        self._decode = json.JSONDecoder().raw_decode
        self._encode = json.JSONEncoder(separators=(",", ":"), default=_foreign).encode

    def receive(self) -> Any:
        return self._decode(self._requests.readline().decode())[0]

    def send(self, tag: str, value: Any = None) -> None:
        try:
            text = _plain_grid(value) or self._encode(value)
        except (TypeError, ValueError, RecursionError):
            text = self._encode({"$type": f"{type(value).__name__} that is not plain data"})
        for stream in self._prints:
            try:  # noqa: SIM105 - contextlib.suppress costs too much on every case
                stream.flush()
            except (OSError, ValueError):
                pass
        self._replies.write(f"{tag} {text}\n".encode())
        self._replies.flush()


def _plain_grid(value: Any) -> str | None:
    """Spell rows of letters and digits as JSON, in a third of the encoder's time."""
    if type(value) is not list or set(map(type, value)) != {list} or not all(value):
        return None
    try:
        letters = "".join(map("".join, value))
    except TypeError:
        return None
    if not (letters.isascii() and letters.encode().isalnum()):
        return None
    return '[["' + '"],["'.join(map('","'.join, value)) + '"]]'


def _foreign(value: object) -> dict[str, str]:
    return {"$type": type(value).__name__}


def _use_python_lru_cache() -> None:
    """From 3.12, recursion through the C version of lru_cache stops early, whatever the limit."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    pure = importlib.util.module_from_spec(spec)
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = ModuleType("_functools")
    try:
        spec.loader.exec_module(pure)
    finally:
        sys.modules["_functools"] = accelerator
    vars(functools)["_lru_cache_wrapper"] = pure._lru_cache_wrapper


_MODULE = _prepare()
