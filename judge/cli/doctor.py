"""`judge doctor`: try each protection and each language, and report what happened."""

import contextlib
import os
import platform
import socket
import tempfile
from collections.abc import Iterator
from pathlib import Path

from judge.cli.statuses import ACCEPTED, JUDGE_ERROR
from judge.cli.terminal import announce, say
from judge.errors import JudgeError
from judge.grading.pool import Pool, Worker
from judge.intake.submission import Submission
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.loader import load, smoke_test
from judge.kinds.function.runner import Terms
from judge.kinds.program import runner as programs
from judge.languages.python.language import PYTHON
from judge.languages.registry import LANGUAGES
from judge.problem.limits import Limits
from judge.reports.columns import table
from judge.reports.text_panels import wrapped
from judge.results import Verdict
from judge.sandbox.protections import detect_protections
from judge.values.interface import FunctionInterface
from judge.values.method import Method
from judge.values.types import STRING

_INTERFACE = FunctionInterface(Method("attempt", {"code": STRING}, STRING))
_INTRUDER = """
import os, socket
class Solution:
    def attempt(self, code):
        try:
            exec(code)
        except OSError:
            return "blocked"
        return "ALLOWED"
"""


def main() -> int:
    protections = detect_protections()
    landlock = f"ABI {protections.landlock_abi}" if protections.landlock_abi else "missing"
    say(f"{platform.system()} {platform.release()} on {platform.machine()}")
    say(f"Landlock: {landlock}. seccomp: {'present' if protections.seccomp else 'missing'}.", "")
    with Pool(1, protections, [], announce) as pool:
        worker = pool.workers[0]
        attempts = list(_try_guards(worker))
        say(table(["Protection", "A submission tried to", "Result"], attempts, 3), "")
        if shortfall := protections.shortfall():
            say(*wrapped(f"Warning: {shortfall}."), "")
        rows, faults = _try_languages(worker)
    say(table(["Language", "Version", "Test"], rows, 3))
    for fault in faults.values():
        say("", *wrapped(fault))
    working = (language for language in LANGUAGES.values() if language.name not in faults)
    gaps = {
        gap.describe(): language.title
        for language in reversed(list(working))
        for gap in language.gaps
    }
    if lines := [f"  {title}: {gap}" for gap, title in reversed(gaps.items()) if gap]:
        # Not folded, so that a command can be copied.
        say("", "Some code that LeetCode accepts will fail here:", *lines)
    return JUDGE_ERROR if PYTHON.name in faults else ACCEPTED


def _try_guards(worker: Worker) -> Iterator[list[str]]:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "secret").write_text("secret")
        secret, new = str(folder / "secret"), str(folder / "new")
        connect = "socket.socket().close()"
        with contextlib.suppress(OSError):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            connect = f"socket.socket().connect({listener.getsockname()})"
        attempts = (
            ("files", "read a file", f"open({secret!r}).read()"),
            ("files", "write a file", f"open({new!r}, 'w')"),
            ("files", "change a file's mode", f"os.chmod({secret!r}, 0o600)"),
            ("files", "delete a file", f"os.unlink({secret!r})"),
            ("network", "connect to a local port", connect),
            ("network", "open a UDP socket", "socket.socket(type=socket.SOCK_DGRAM)"),
            ("processes", "start a process", "os.fork() or os._exit(0)"),
            ("processes", "signal the judge", f"os.kill({os.getpid()}, 0)"),
        )
        intruder = Submission("intruder.py", "intruder.py", PYTHON, _INTRUDER)
        runner = stack.enter_context(load(worker, intruder, Terms(_INTERFACE)))
        for protection, action, code in attempts:
            outcome = runner.run(call_case(_INTERFACE, {"code": code}).answered("blocked"))
            answered = outcome.verdict in (Verdict.AC, Verdict.WA)
            yield [protection, action, outcome.value if answered else outcome.verdict.full_name]


def _try_languages(worker: Worker) -> tuple[list[list[str]], dict[str, str]]:
    rows, faults = [], {}
    for language in LANGUAGES.values():
        version, result = "", "ok"
        try:
            version = language.version()
            test = smoke_test if language.functions else programs.smoke_test
            test(worker, language, Limits())
        except JudgeError as error:
            result = "failed" if version else "missing"
            faults[language.name] = f"{language.title}: {error}"
        rows.append([language.title, version, result])
    return rows, faults
