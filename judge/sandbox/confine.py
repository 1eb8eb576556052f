"""What a new child does to itself before it runs anything untrusted."""

import contextlib
import fcntl
import marshal
import os
import resource
import signal
import sys
from typing import NamedTuple

from judge.sandbox import kernel, landlock
from judge.sandbox.streams import NOTHING, Streams

FAULTS, RULESET = 5, 6


class Plan(NamedTuple):
    """All that the launcher is told about a child. It runs `command`, or else serves `module`."""

    command: tuple[str, ...]
    module: str
    arguments: tuple[str, ...]  # follow the command, or are the module's `sys.argv`
    import_path: tuple[str, ...]  # where the module's packages are
    environment: dict[str, str]
    folder: str
    streams: Streams
    landlock_abi: int
    grants: bytes  # marshalled: there are hundreds, and the launcher has mostly seen them before
    reads_own_process: bool  # so the child must make its own rules
    seccomp_filter: bytes
    uid: int  # 0 to stay the current user
    capabilities: int
    limits: dict[int, int]
    cores: set[int]  # empty to stay on the launcher's


def arrange_descriptors(
    streams: Streams, pipes: list[int], faults: int, ruleset: int | None
) -> None:
    """Leave the child with its `streams`, and what it needs until it is confined."""
    available = list(pipes)
    available.insert(NOTHING, os.open(os.devnull, os.O_RDWR))
    sources = {target: available[stream] for target, stream in enumerate(streams)}
    sources[FAULTS] = faults
    if ruleset is not None:
        sources[RULESET] = ruleset
    # Moved out of the way first, so that no source is overwritten before it is copied.
    moved = {to: fcntl.fcntl(source, fcntl.F_DUPFD, RULESET + 1) for to, source in sources.items()}
    for target, source in moved.items():
        os.dup2(source, target, inheritable=target < FAULTS)
    os.closerange(len(streams), FAULTS)
    os.closerange(max(sources) + 1, max(moved.values()) + 1)


def confine(plan: Plan, ruleset: int | None, launcher: int) -> None:
    os.setsid()
    os.chdir(plan.folder)
    for limit, value in plan.limits.items():
        hard = resource.getrlimit(limit)[1]
        value = value if hard == resource.RLIM_INFINITY else min(value, hard)
        # macOS refuses some of these. There, only the meter enforces the limits.
        with contextlib.suppress(*(() if sys.platform == "linux" else (ValueError, OSError))):
            resource.setrlimit(limit, (value, value))
    if sys.platform == "linux":
        _confine_on_linux(plan, ruleset, launcher)


def with_large_stack(command: tuple[str, ...]) -> tuple[str, ...]:
    """macOS lets no Python process change its stack limit, but lets a shell that it starts."""
    if sys.platform != "darwin":
        return command
    return ("/bin/sh", "-c", 'ulimit -s "$(ulimit -H -s)"; exec "$@"', "sh", *command)


def _confine_on_linux(plan: Plan, ruleset: int | None, launcher: int) -> None:
    if plan.cores:
        os.sched_setaffinity(0, plan.cores)
    abi = plan.landlock_abi
    if abi and ruleset is None:
        # Keep /proc/self open: its rule stops working if the kernel drops the cached entry.
        os.set_inheritable(os.open("/proc/self", os.O_PATH), True)
        ruleset = landlock.make_ruleset(abi, marshal.loads(plan.grants))
    if uid := plan.uid:
        os.setgroups([])
        os.setgid(uid)
        os.setuid(uid)
    # A change of user has dropped them all.
    kernel.set_capabilities(0 if uid else plan.capabilities & kernel.own_capabilities())
    if abi and plan.limits[resource.RLIMIT_FSIZE]:
        # Lets the meter list its open files. Landlock keeps other submissions from doing so.
        kernel.prctl(kernel.PR_SET_DUMPABLE, 1)
    # This must follow setuid, which would clear it.
    kernel.prctl(kernel.PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != launcher:
        raise OSError("the launcher has gone")
    kernel.prctl(kernel.PR_SET_NO_NEW_PRIVS, 1)
    if ruleset is not None:
        landlock.enforce(ruleset)
        os.close(ruleset)
    if plan.seccomp_filter:
        kernel.install_filter(plan.seccomp_filter)
