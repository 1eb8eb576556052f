"""The ways things go wrong, by whose fault it is."""

import os
import sys


class UsageError(Exception):
    """A wrong call or a broken problem. Nobody is graded."""


class JudgeError(Exception):
    """A fault of the judge or its machine. It is never charged to a student."""


class Unreadable(Exception):
    """Says why a student's file or an archive cannot be used."""


class CompileError(Exception):
    """The submission cannot be made into a program."""

    def __init__(self, message: str, *lines: int, errors: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.errors = errors or (message,)  # each one's text; the message shows only the first few
        self.lines = lines  # of each error, in the compiler's order
        self.line = lines[0] if lines else None
        self.in_helper: tuple[str, int] | None = None  # if the first is in another file


class BindError(Exception):
    """The program cannot call its entry point. The text follows that name: "is private"."""


def describe_bug(error: Exception) -> str:
    """Name an exception that nothing foresaw. With JUDGE_TRACEBACK set, also print where it was."""
    if not os.environ.get("JUDGE_TRACEBACK"):
        return f"{error!r} (set JUDGE_TRACEBACK=1 to see where)"
    import traceback

    from judge.safe_text import harmless

    sys.stderr.write(harmless("".join(traceback.format_exception(error))))
    return repr(error)


def ensure_supported() -> None:
    if sys.platform in ("win32", "cygwin"):
        raise UsageError(
            "the judge does not run on native Windows. Install WSL with `wsl --install`, "
            "and run it there: https://learn.microsoft.com/windows/wsl/install"
        )
