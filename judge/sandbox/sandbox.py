"""The judge's handle on one launcher."""

import contextlib
import functools
import io
import marshal
import os
import pwd
import resource
import socket
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from judge.errors import JudgeError
from judge.sandbox import channel, kernel
from judge.sandbox.access import Access, grants_for, open_to_everyone
from judge.sandbox.confine import Plan
from judge.sandbox.meters import meter_for
from judge.sandbox.process import Process
from judge.sandbox.protections import Protections
from judge.sandbox.seccomp import Role, build_filter
from judge.sandbox.starting import PACKAGE, Module, import_path, launcher_for
from judge.sandbox.streams import BESIDE_STANDARD, Streams

_MIB = 1024 * 1024
_MOST_WRITTEN_MIB = {Role.TRUSTED: 1024, Role.COMPILER: 128}  # in one file
_STACK_MIB = 64
_THREADS_WITH_A_FULL_STACK = 32
_SPARE_UIDS = range(61184, 65520)


class Launch(NamedTuple):
    """A process to start: a command, or else a module."""

    role: Role
    command: tuple[str, ...] = ()
    access: Access = Access()
    environment: Mapping[str, str] = MappingProxyType({})
    folder: str = "/"
    module: Module | None = None
    streams: Streams = BESIDE_STANDARD
    arguments: tuple[str, ...] = ()  # follow the command, or are the module's `sys.argv`
    stack_mib: int = _STACK_MIB
    file_bytes: int = 0  # the most that a submission may write to one file
    must_write: bool = False  # even where nothing could hold it to `access.write`
    shares_folder: bool = False  # with another process, so both must stay the same user


class Sandbox:
    """Runs one confined process at a time. No grant will include a path in `secrets`.

    The launcher imports the `preloaded` modules once, which spares each of their processes that.
    """

    def __init__(
        self,
        protections: Protections,
        preloaded: Sequence[Module] = (),
        secrets: Iterable[Path] = (),
        hash_seed: int = 0,
    ) -> None:
        self._protections = protections
        self._preloaded = preloaded
        self._hash_seed = hash_seed
        self._secrets = frozenset(map(os.path.realpath, [PACKAGE, *secrets]))
        self._all_cores: set[int] = set()
        self._parked: tuple[Process, Launch, int] | None = None
        self._companions: dict[tuple[Module, ...], Sandbox] = {}
        self.interrupted = False
        if sys.platform == "linux" and not protections.landlock_abi:
            # Closes the judge's memory and descriptors to other processes of its user.
            kernel.prctl(kernel.PR_SET_DUMPABLE, 0)
        self._start_launcher()

    def close(self) -> None:
        with contextlib.suppress(JudgeError):
            if self._parked:
                self._parked[0].end()
        self._channel.close()
        for companion in self._companions.values():
            companion.close()
        self._launcher.wait()

    def sibling(self, preloaded: Sequence[Module]) -> "Sandbox":
        """Return another with the same protections and secrets."""
        return Sandbox(self._protections, preloaded, map(Path, self._secrets), self._hash_seed)

    def companion(self, preloaded: Sequence[Module]) -> "Sandbox":
        """Return a sibling, for a process that runs beside this one's. It ends with this one."""
        key = tuple(preloaded)
        if key not in self._companions:
            self._companions[key] = self.sibling(key)
        if self.interrupted:
            self._companions[key].interrupt()
        return self._companions[key]

    def interrupt(self) -> None:
        """From any thread: end the running process, and start no more."""
        self.interrupted = True
        for companion in list(self._companions.values()):
            companion.interrupt()
        with contextlib.suppress(OSError):
            self._channel.shutdown(socket.SHUT_RDWR)

    def pin(self, index: int) -> None:
        """Put this thread and its forked children on one core: waking another is slow."""
        with contextlib.suppress(AttributeError, OSError):
            self._all_cores = os.sched_getaffinity(0)
            for pid in (0, self._launcher.pid):
                os.sched_setaffinity(pid, [sorted(self._all_cores)[index % len(self._all_cores)]])

    def new_folder(self) -> Path:
        """Return an empty folder that is removed with the sandbox at the latest."""
        if not self._scratch.exists():
            self._scratch.mkdir()
            self._scratch.chmod(0o711)
        return Path(tempfile.mkdtemp(dir=self._scratch))

    def park(self, process: Process, launch: Launch, memory_mib: int) -> None:
        """The next `start` returns `process` if it asks for the same, and else ends it."""
        self._parked = process, launch, memory_mib

    def start(
        self, launch: Launch, memory_mib: int, files: Sequence[int] = (), *, fresh: bool = False
    ) -> Process:
        """`files` are the descriptors for the streams INPUT and OUTPUT."""
        if self._parked:
            (process, *same), self._parked = self._parked, None
            if process.running and not fresh and same == [launch, memory_mib]:
                return process
            process.end()
        if self._launcher.poll() is not None and not self.interrupted:
            self._channel.close()
            self._start_launcher()
        plan = self._plan(launch, memory_mib)
        with contextlib.ExitStack() as passed_on, contextlib.ExitStack() as kept:
            ours, theirs = [], []
            for we_write in (True, False, False):
                reading, writing = map(io.FileIO, os.pipe(), ("r", "w"))
                our_end, their_end = (writing, reading) if we_write else (reading, writing)
                ours.append(kept.enter_context(our_end))
                theirs.append(passed_on.enter_context(their_end).fileno())
            theirs += files
            if plan.uid:
                self._hand_over(launch, theirs, plan.uid)
            pid, fault = self._ask(tuple(plan), theirs)
            if fault:
                self._ask(None)
                raise JudgeError(f"The sandbox could not start a process: {fault}")
            kept.pop_all()
        requests, replies, prints = ours
        meter = meter_for(pid, build=launch.role.builds)
        return Process(requests, replies, prints, meter, reap=lambda: self._ask(None))

    def _start_launcher(self) -> None:
        self._launcher, self._channel, self._scratch = launcher_for(
            self._preloaded, self._hash_seed
        )

    def _ask(self, message: Any, descriptors: Sequence[int] = ()) -> Any:
        try:
            channel.send(self._channel, message, descriptors)
            return channel.receive(self._channel)[0]
        except (EOFError, OSError) as error:
            self._launcher.wait()
            raise JudgeError("The sandbox's launcher ended unexpectedly.") from error

    def _plan(self, launch: Launch, memory_mib: int) -> Plan:
        role = launch.role
        trusted = role is Role.TRUSTED
        abi = 0 if trusted else self._protections.landlock_abi
        filtered = self._protections.seccomp and not trusted
        uid = 0 if trusted or launch.shares_folder else self._spare_uid(launch)
        has_folder = role.builds or launch.must_write or bool(launch.access.write and (abi or uid))
        # Before version 3, Landlock does not stop a file from being emptied.
        read_only = abi < 3 and not has_folder
        calls = build_filter(role, read_only=read_only, has_folder=has_folder) if filtered else b""
        # The meter enforces the real limit, as runtimes reserve far more than they use.
        reserved_mib = memory_mib * 2 + 1024
        if launch.stack_mib > _STACK_MIB:
            reserved_mib += _THREADS_WITH_A_FULL_STACK * launch.stack_mib
        # Root may need to pass through another user's folder to its runtime; Landlock still holds.
        capabilities = kernel.CAP_DAC_READ_SEARCH if abi and filtered else 0
        return Plan(
            command=launch.command,
            module=launch.module.name if launch.module else "",
            arguments=launch.arguments,
            import_path=import_path(launch.module) if launch.module else (),
            environment=dict(launch.environment),
            folder=launch.folder,
            streams=launch.streams,
            landlock_abi=abi,
            grants=_packed_grants(launch.access, self._secrets) if abi else b"",
            reads_own_process=launch.access.reads_own_process,
            seccomp_filter=calls,
            uid=uid,
            capabilities=-1 if trusted else capabilities,
            cores=self._all_cores if launch.command else set(),
            limits={
                resource.RLIMIT_CORE: 0,
                resource.RLIMIT_STACK: launch.stack_mib * _MIB,
                resource.RLIMIT_NOFILE: 1024 if role.builds else 256,
                resource.RLIMIT_FSIZE: launch.file_bytes or _MOST_WRITTEN_MIB.get(role, 0) * _MIB,
                resource.RLIMIT_DATA: reserved_mib * _MIB,
            },
        )

    def _spare_uid(self, launch: Launch) -> int:
        """Return a uid that no account has, or 0 to stay the current user."""
        if not self._protections.spare_uid:
            return 0
        access = launch.access
        needed = [*access.read, *access.run, *access.trusted, str(self._scratch.parent)]
        outside = tuple(path for path in needed if not path.startswith(str(self._scratch)))
        if not open_to_everyone(outside):
            return 0
        taken = {account.pw_uid for account in pwd.getpwall()}
        free = [uid for uid in _SPARE_UIDS if uid not in taken]
        return free[self._launcher.pid % len(free)]

    def _hand_over(self, launch: Launch, pipes: Iterable[int], uid: int) -> None:
        # Only reopening /dev/stdout needs this, and gVisor refuses it.
        with contextlib.suppress(OSError):
            for descriptor in pipes:
                os.fchown(descriptor, uid, uid)
        access = launch.access
        for own in map(Path, {launch.folder, *access.read, *access.run, *access.write}):
            if own.is_relative_to(self._scratch):
                for path in [own, *own.rglob("*")]:
                    os.chown(path, uid, uid, follow_symlinks=False)


@functools.lru_cache(64)
def _packed_grants(access: Access, secrets: frozenset[str]) -> bytes:
    return marshal.dumps(grants_for(access, secrets))
