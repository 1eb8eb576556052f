"""The probe for a whole program. It runs each edit in this one process, on streams in memory."""

import builtins
import io
import os
import sys
from pathlib import Path
from types import CodeType
from typing import Any

from judge.languages.python import script
from judge.languages.python.probe import Answering, serve_questions
from judge.languages.python.tracing import StepCounter

_BYTES_AS_TEXT = "latin-1"  # JSON cannot hold bytes


class _Probe(Answering):
    def __init__(self, request: dict[str, Any]) -> None:
        super().__init__(request["path"], request["source"], is_main=True)
        self._marks_prompts = request["marks_prompts"]
        self._input = builtins.input

    def _run(self, code: CodeType, given: dict[str, Any], counter: StepCounter) -> list[Any]:
        """Return what it printed, and each wanted file."""
        _lay_out(given["files"], given["wanted"])
        printed = io.BytesIO()
        sys.stdin = io.TextIOWrapper(io.BytesIO(given["input"].encode(_BYTES_AS_TEXT)), "utf-8")
        stdout = sys.stdout = io.TextIOWrapper(printed, "utf-8", "surrogateescape")
        sys.stderr = io.StringIO()
        sys.argv[:] = [self._file, *given["args"]]
        builtins.input = self._input
        if self._marks_prompts:
            script.mark_prompts()
        module = script.main_module(self._file)
        sys.settrace(counter)
        try:
            exec(code, vars(module))
        except SystemExit as leaving:
            if leaving.code:
                raise
        finally:
            sys.settrace(None)
            del sys.path[0]
        script.flush_files()
        stdout.flush()
        files = {name: Path(name).read_text(_BYTES_AS_TEXT) for name in given["wanted"]}
        return [printed.getvalue().decode(_BYTES_AS_TEXT), files]


def _lay_out(files: dict[str, str], wanted: list[str]) -> None:
    for name in filter(os.path.exists, wanted):
        os.remove(name)
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode(_BYTES_AS_TEXT))


def serve() -> None:
    serve_questions(_Probe)
