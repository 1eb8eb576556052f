"""A small, fresh interpreter that forks one confined child at a time.

It never sees a case, an answer or a submission: those travel on pipes that it only passes on.
When the judge goes away, its channel closes, and it ends the child and removes the scratch folder.
"""

import contextlib
import gc
import marshal
import os
import signal
import socket
import sys
from importlib import import_module
from typing import NoReturn

from judge.sandbox import channel, confine, kernel, landlock

_MOST_RULESETS = 16
_rulesets: dict[bytes, int] = {}  # the least recently used first
_environment = dict(os.environ)  # a copy that is quick to compare


def main(scratch: str, preloaded: list[str], standard_path: list[str]) -> None:
    # The channel arrives as standard input, which every child replaces.
    judge = socket.socket(fileno=0)
    if sys.platform == "linux":
        # Inherited by children: no core dumps, and no reading of one another through /proc.
        kernel.prctl(kernel.PR_SET_DUMPABLE, 0)
        kernel.own_capabilities()
    for module in preloaded:
        import_module(module)
    sys.path[:] = standard_path
    # Keeps the collector from touching, and so copying, every page in every child.
    gc.freeze()
    try:
        with contextlib.suppress(EOFError, ConnectionError):
            while True:
                _supervise_one(judge)
    finally:
        if os.path.exists(scratch):
            import shutil

            shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


def _supervise_one(judge: socket.socket) -> None:
    fields, pipes = channel.receive(judge)
    plan = confine.Plan(*fields)
    ruleset = None
    if plan.landlock_abi and not plan.reads_own_process:
        ruleset = _shared_ruleset(plan.landlock_abi, plan.grants)
    # Here and not in each child, where every page that is touched has to be copied first.
    if plan.module and plan.environment != _environment:
        for each in (os.environ, _environment):
            each.clear()
            each.update(plan.environment)
    faults, faults_writer = os.pipe()
    launcher = os.getpid()
    child = os.fork()
    if child == 0:
        _be_child(plan, pipes, faults_writer, ruleset, launcher)
    try:
        for descriptor in (*pipes, faults_writer):
            os.close(descriptor)
        fault = os.read(faults, 4096).decode(errors="replace")
        os.close(faults)
        channel.send(judge, (child, fault))
        # The child stays unreaped until the judge has read its clock.
        channel.receive(judge)
    finally:
        for kill in (os.killpg, os.kill):
            with contextlib.suppress(ProcessLookupError, PermissionError):
                kill(child, signal.SIGKILL)
        _, status, usage = os.wait4(child, 0)
    peak_kib = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
    channel.send(judge, (os.waitstatus_to_exitcode(status), peak_kib))


def _shared_ruleset(abi: int, grants: bytes) -> int:
    _rulesets[grants] = _rulesets.pop(grants, 0) or landlock.make_ruleset(
        abi, marshal.loads(grants)
    )
    if len(_rulesets) > _MOST_RULESETS:
        os.close(_rulesets.pop(next(iter(_rulesets))))
    return _rulesets[grants]


def _be_child(
    plan: confine.Plan, pipes: list[int], faults: int, ruleset: int | None, launcher: int
) -> NoReturn:
    try:
        confine.arrange_descriptors(plan.streams, pipes, faults, ruleset)
        faults = confine.FAULTS
        if plan.module and plan.module not in sys.modules:
            # While its files can still be read. It gets no input until it is confined.
            sys.path += plan.import_path
            import_module(plan.module)
        confine.confine(plan, None if ruleset is None else confine.RULESET, launcher)
        if plan.command:
            command = confine.with_large_stack(plan.command + plan.arguments)
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            os.execve(command[0], command, plan.environment)
        os.close(faults)
    except BaseException as error:
        os.write(faults, (str(error) or repr(error)).encode(errors="replace"))
        os._exit(1)
    try:
        sys.argv[:] = plan.arguments
        sys.modules[plan.module].serve()
    finally:
        os._exit(1)
