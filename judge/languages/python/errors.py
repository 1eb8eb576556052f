"""Describe an exception with the submission's own frames only."""

import re
import sys
from collections.abc import Container
from typing import Any

from judge.languages.python.new_syntax import version_needed

COMPILE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError)
_KEPT_FRAMES = 50
_KINDS: dict[type, str] = {MemoryError: "memory", RecursionError: "stack"}
_PYTHON_2_NAMES = ("xrange", "raw_input", "unicode", "unichr", "basestring", "long", "cmp", "Queue")
_OLD_SYNTAX = r"^\s*(print|exec)\s+[^\s(=]|<>|\bexcept\s+\w+\s*,|\b\d+L\b|\blambda\s*\(|\bur['\"]"
_IMPORTS = (
    "A solution can import the standard library, sortedcontainers, and the files that were handed "
    "in with it. To try those, give `judge run --single` their folder."
)
_PYTHON_2 = "This is Python 2, and the judge runs Python 3."


def describe(error: BaseException, file: str, helpers: Container[str] = ()) -> dict[str, Any]:
    def place(name: str, line: int | None, function: str) -> list[Any]:
        return [line, function, "" if name == file else name]

    places = []
    depth = 0
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename == file or code.co_filename in helpers:
            places.append(trace)
        trace, depth = trace.tb_next, depth + 1
    # The outermost frame tells which top-level statement was running.
    del places[1:-_KEPT_FRAMES]
    frames = [
        place(at.tb_frame.f_code.co_filename, at.tb_lineno, at.tb_frame.f_code.co_name)
        for at in places
    ]
    try:
        text = str(error)
    except Exception:
        text = ""
    if isinstance(error, SyntaxError) and error.filename == file:
        text, frames = error.msg, [place(file, error.lineno, "")]
    elif isinstance(error, SyntaxError) and error.filename and error.filename in helpers:
        text, frames = error.msg, [*frames, place(error.filename, error.lineno, "")]
    message = f"{type(error).__name__}: {text[:1000]}".removesuffix(": ")
    kind = _KINDS.get(type(error), "runtime")
    message = f"{message}\n{_advice(error, text, depth)}".strip()
    return {"kind": kind, "message": message, "frames": frames}


def _advice(error: BaseException, text: str, depth: int) -> str:
    if isinstance(error, SystemExit):
        return "The solution called exit() instead of returning its answer."
    if isinstance(error, EOFError):
        return "There is no standard input: the arguments are passed to the method."
    if isinstance(error, RecursionError):
        return _recursion_advice(depth)
    if isinstance(error, SyntaxError):
        old = "Missing parentheses" in text or re.search(_OLD_SYNTAX, error.text or "")
        return _PYTHON_2 if old else ""
    if isinstance(error, NameError | ImportError) and error.name in _PYTHON_2_NAMES:
        return _PYTHON_2
    if isinstance(error, ModuleNotFoundError):
        return _IMPORTS
    if isinstance(error, PermissionError):
        return "A submission cannot use files, the network or other processes."
    return ""


def _recursion_advice(depth: int) -> str:
    limit = sys.getrecursionlimit()
    if sys.version_info[:2] in ((3, 12), (3, 13)) and depth < limit - 100:
        version = ".".join(map(str, sys.version_info[:3]))
        return (
            f"Python {version} stopped this at depth {depth:,} with its own limit on recursion "
            f"through C code, such as a generator expression or map(). The judge allows {limit:,}."
        )
    return f"The recursion went past {limit:,} calls. Does it ever stop?"


def describe_compile_error(error: BaseException, file: str, text: str) -> dict[str, Any]:
    described = describe(error, file) | {"kind": "compile"}
    if version := version_needed(text, getattr(error, "lineno", 0) or 0):
        described["message"] += f"\nThis syntax needs Python {version}."
    return described
