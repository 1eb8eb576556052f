"""End the process without freeing its memory piece by piece, which large cases make slow."""

import atexit
import contextlib
import os
import sys

_kept: list[object] = []


class QuickExit:
    """Once it has a `status`, the process ends as soon as every other exit handler has run."""

    def __init__(self) -> None:
        self.status: int | None = None  # after an exception there is none, and no hurry
        # The first to be registered runs last.
        atexit.register(self._end)

    def _end(self) -> None:
        if self.status is None:
            return
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(OSError, ValueError):
                stream.flush()
        os._exit(self.status)


def keep(value: object) -> None:
    """Spare it from being freed. Only the last is kept, as one process may run many commands."""
    _kept[:] = [value]
