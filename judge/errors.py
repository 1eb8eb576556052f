"""The ways things go wrong, by whose fault it is."""

import sys


class UsageError(Exception):
    """A wrong call or a broken problem. Nobody is graded."""


class JudgeError(Exception):
    """A fault of the judge or its machine. It is never charged to a student."""


class CompileError(Exception):
    """The submission cannot be made into a program."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class LoadError(Exception):
    """The submission never got as far as a case."""


def ensure_supported() -> None:
    if sys.platform in ("win32", "cygwin"):
        raise UsageError(
            "the judge does not run on native Windows. Install WSL with `wsl --install`, "
            "and run it there: https://learn.microsoft.com/windows/wsl/install"
        )
