"""Make the command's own process fit to grade in, however it was started."""

import contextlib
import io
import os
import sys
from typing import Any


def restart_in_utf8() -> None:
    """Under an ASCII locale, Python can neither read nor write a student's name as a file name."""
    if sys.getfilesystemencoding() == "ascii" and sys.orig_argv[1:2] != ["-Xutf8"]:
        with contextlib.suppress(OSError):
            os.execv(sys.executable, [sys.executable, "-Xutf8", *sys.orig_argv[1:]])


def mend_standard_streams() -> None:
    """A warning that cannot be shown must not cost a grade or a report."""
    # Otherwise the next pipe to a submission would take the place of a closed stream.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(1, "w", closefd=False))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if sys.stderr is sys.__stderr__:
        raw = _Unfailing(2, "w", closefd=False)
        sys.stderr = io.TextIOWrapper(raw, errors="backslashreplace", write_through=True)


class _Unfailing(io.FileIO):
    def write(self, data: Any, /) -> int:
        with contextlib.suppress(OSError):
            super().write(data)
        return len(data)
