"""Turn arguments into a call, and whatever goes wrong into a message and an exit status."""

import contextlib
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from judge.cli import leaving, signals, statuses
from judge.cli.arguments import build_parser
from judge.cli.terminal import announce, mend_standard_streams
from judge.errors import JudgeError, UsageError, describe_bug, ensure_supported
from judge.safe_text import harmless

_CONFIG_OPTIONS = ("assignment", "time_limit", "memory_limit", "require_sandbox")


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is not None:
        return _status_of(arguments)
    _restart_in_utf8()
    ending = leaving.QuickExit()
    ending.status = _status_of(sys.argv[1:])
    return ending.status


def _status_of(arguments: Sequence[str]) -> int:
    mend_standard_streams()
    signals.interrupt_on_stop()
    # Start-up makes many objects and no garbage, so collecting often would only cost time.
    gc.set_threshold(50_000)
    try:
        ensure_supported()
        status = _call(vars(build_parser(arguments).parse_args(arguments)))
        sys.stdout.flush()
        return status
    except UsageError as error:
        return _fail(str(error), statuses.WRONG_CALL)
    except KeyboardInterrupt:
        signals.ignore()
        return _fail("interrupted", statuses.INTERRUPTED)
    except BrokenPipeError:
        # Nobody is reading, and Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return statuses.PIPE_CLOSED
    except (JudgeError, OSError) as error:
        return _fail(str(error), statuses.JUDGE_ERROR)
    except Exception as error:
        return _fail(f"internal error: {describe_bug(error)}", statuses.JUDGE_ERROR)


def _call(options: dict[str, Any]) -> int:
    # Imported late, so that --help is quick and Windows is told about WSL.
    from judge.languages.python.modules import PRELOADED
    from judge.sandbox.starting import start_early

    name = options.pop("command")
    if name in ("run", "try"):
        start_early(PRELOADED)  # it gets ready while the rest is imported
    from judge.config import RunConfig
    from judge.grading.verdicts import LoadError

    command = import_module("judge.cli." + name.replace("try", "try_input"))
    if "problem" in options:
        _load_problems(name, options)
    if "require_sandbox" in options:
        options["config"] = RunConfig.load(announce, *map(options.pop, _CONFIG_OPTIONS))
    try:
        status: int = command.main(**options)
    except LoadError as error:
        return _fail(str(error), statuses.NOT_ACCEPTED)
    return status


def _load_problems(command: str, options: dict[str, Any]) -> None:
    """Replace the options that choose problems and cases by the `assignment` that they make."""
    from judge.assignment import load_assignment

    folders = options.pop("problem")
    if folders[1:] and "assignment" not in options:
        raise UsageError(f"judge {command} takes one --problem")
    if command == "generate" and not (folders or options["output"]):
        raise UsageError("say where to write: give -o DIR, or --problem DIR to rewrite its cases")
    if command in ("run", "try"):
        options["only"], folders = (folders, []) if options["assignment"] else ([], folders)
    cases = (options.pop(name, []) for name in ("cases", "add_cases"))
    options["assignment"] = load_assignment(options.get("assignment"), folders, *cases)


def _fail(message: str, status: int) -> int:
    print(f"judge: {harmless(message)}", file=sys.stderr)
    return status


def _restart_in_utf8() -> None:
    """Under an ASCII locale, Python can neither read nor write a student's name as a file name."""
    if sys.getfilesystemencoding() == "ascii" and sys.orig_argv[1:2] != ["-Xutf8"]:
        with contextlib.suppress(OSError):
            os.execv(sys.executable, [sys.executable, "-Xutf8", *sys.orig_argv[1:]])
