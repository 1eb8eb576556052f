"""Say why a test failed, without the frames of pytest or of the link."""

import ast
import doctest
import linecache
import textwrap
import traceback
from types import FrameType
from typing import Any

from judge.kinds.tests.examiner.record import Record, brief
from judge.safe_text import shorten

Compared = tuple[str, Any, Any]  # an operator, and its two sides
_LONGEST_VALUE = 4000
_EQUALITIES = ("assertEqual", "assertEquals", "assertAlmostEqual", "assertCountEqual")


def explained(
    error: BaseException, record: Record, compared: list[Compared], suite: str
) -> dict[str, Any]:
    """`compared` has the comparisons of a failed `assert`."""
    error = (getattr(error, "failures", None) or [error])[0] if _is_pytests(error) else error
    if isinstance(error, doctest.DocTestFailure):
        wanted, got = (text.removesuffix("\n") for text in (error.example.want, error.got))
        texts = {"expected": wanted or "(nothing)", "actual": got or "(nothing)"}
        return {"statement": error.example.source.strip(), **texts}
    if isinstance(error, doctest.UnexpectedException):
        return _raised(error.exc_info[1], record) | {"statement": error.example.source.strip()}
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [at for at, (frame, _) in enumerate(frames) if _file_of(frame).startswith(f"{suite}/")]
    if not own:
        return _raised(error, record)
    frame, line = frames[own[-1]]
    statement, text = _statement_at(_file_of(frame), line)
    found = _raised(error, record) | {"statement": text}
    if "frames" in found or not isinstance(error, AssertionError):
        return found
    sides = _sides(statement, compared, [frame for frame, _ in frames[own[-1] + 1 :]])
    if not sides:
        return found
    actual, expected = sides
    # Authors put the two in either order.
    if expected is record.result and actual is not record.result:
        actual, expected = expected, actual
    shown = {"expected": _shown(expected), "actual": _shown(actual)}
    return found | shown | {"message": _remark(error, statement, frames[own[-1] + 1 :])}


def _is_pytests(error: BaseException) -> bool:
    return type(error).__name__ == "MultipleDoctestFailures" and type(type(error)) is type


def _file_of(frame: FrameType) -> str:
    return frame.f_code.co_filename


def _raised(error: BaseException, record: Record) -> dict[str, Any]:
    if record.raised and record.raised[0] is error:
        match record.raised[1]:
            case (str(kind), str(message), tuple(frames)) if _are_frames(frames):
                return {"kind": kind, "message": message, "frames": frames[-60:]}
        return {"message": type(error).__name__, "frames": []}
    try:
        text = str(error)
    except Exception:
        text = ""
    if isinstance(error, AssertionError) or type(error).__name__ == "Failed":
        return {"message": text or "The assertion does not hold."}
    return {"message": f"{type(error).__name__}: {text}".removesuffix(": ")}


def _are_frames(frames: tuple[Any, ...]) -> bool:
    kinds = ([*map(type, each)] if type(each) is tuple else None for each in frames)
    return all(each == [int, str, str] for each in kinds) and all(0 < f[0] < 10**7 for f in frames)


def _statement_at(file: str, line: int) -> tuple[ast.stmt | None, str]:
    lines = linecache.getlines(file)
    found = None
    for node in ast.walk(ast.parse("".join(lines))):
        if isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or 0):
            found = node
    if found is None:
        return None, ""
    # Of a loop or a function, only the first line is to the point.
    is_short = isinstance(found, ast.With) or not hasattr(found, "body")
    last = found.end_lineno if is_short else found.lineno
    return found, textwrap.dedent("".join(lines[found.lineno - 1 : last])).rstrip()


def _sides(
    statement: ast.stmt | None, compared: list[Compared], inner: list[FrameType]
) -> tuple[Any, Any] | None:
    """Return what a failed check for equality compared."""
    if isinstance(statement, ast.Assert):
        is_one = isinstance(statement.test, ast.Compare) and len(statement.test.ops) == 1
        return compared[-1][1:] if is_one and compared and compared[-1][0] == "==" else None
    if inner and inner[0].f_code.co_name in _EQUALITIES:
        return inner[0].f_locals.get("first"), inner[0].f_locals.get("second")
    return None


def _remark(
    error: BaseException, statement: ast.stmt | None, inner: list[tuple[FrameType, int]]
) -> str:
    """Return the message that the test's author gave."""
    if isinstance(statement, ast.Assert):
        return str(error).partition("\nassert ")[0] if statement.msg else ""
    return str(inner[0][0].f_locals.get("msg") or "")


def _shown(value: Any) -> str:
    try:
        return shorten(repr(value), _LONGEST_VALUE)
    except Exception:
        return brief(value)
