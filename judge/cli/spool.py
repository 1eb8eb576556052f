"""Keep the large values of a class's failures on disk until a report needs them."""

import contextlib
import marshal
import os
import tempfile
from dataclasses import replace
from typing import IO

from judge.results import Result

_LEAST_BYTES = 16 * 1024


class Spool:
    def __init__(self, stack: contextlib.ExitStack) -> None:
        self._stack = stack
        self._file: IO[bytes] | None = None

    def lightened(self, result: Result) -> Result:
        """Return `result` without its large values, or as it is if there is no room on disk."""
        example = result.counterexample
        data = marshal.dumps([example.input, example.expected, example.actual]) if example else b""
        if example is None or len(data) < _LEAST_BYTES:
            return result
        try:
            file = self._file = self._file or self._stack.enter_context(
                tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - the stack closes it
            )
            start = file.tell()
            if (size := file.write(data)) < len(data):
                return result
        except OSError:
            return result
        light = replace(example, input={}, expected=None, actual=None)
        stored = lambda: marshal.loads(os.pread(file.fileno(), size, start))  # noqa: E731
        return replace(result, counterexample=replace(light, stored=stored))
