"""End the process without freeing its memory piece by piece, which large cases make slow."""

import atexit
import contextlib
import os
import sys
from collections.abc import Callable

_kept: list[object] | None = None


def quickly(command: Callable[[], int]) -> int:
    """Return its status. The process then ends as soon as every other exit handler has run."""
    global _kept
    _kept = []
    statuses: list[int] = []
    # The first to be registered runs last. After an exception there is no status, and no hurry.
    atexit.register(_end, statuses)
    statuses.append(command())
    return statuses[0]


def keep(value: object) -> None:
    """Spare it from being freed, if the process is to end with this command."""
    if _kept is not None:
        _kept.append(value)


def _end(statuses: list[int]) -> None:
    if not statuses:
        return
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    os._exit(statuses[0])
