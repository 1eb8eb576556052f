"""Talk to one confined process, or let it run to its end, while watching what it uses."""

import contextlib
import fcntl
import io
import os
import select
import time
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from judge.errors import JudgeError
from judge.sandbox.meters import Meter

MOST_THREADS = 256
KEPT_PRINT_BYTES = 32 * 1024
_CHUNK = 64 * 1024
_WIDE_PIPE = 512 * 1024
_BUSY_PIPE_BYTES = 16 * 1024  # between two samples; the smallest full pipe holds this
# A sample is dear, so it waits for this much CPU time, unless the limit could be reached sooner.
_SECONDS_PER_SAMPLE = 0.005
_MOST_KIB_PER_SECOND = 20_000_000


class Budget(NamedTuple):
    seconds: float
    memory_kib: int
    printed_bytes: int
    reply_bytes: int
    kept_bytes: int = KEPT_PRINT_BYTES  # of the start of what is printed, and of its end
    written_bytes: int = 0  # for a whole program: to its output, and again to its folder


class Stop(Enum):
    """Why a process is no longer running."""

    ENDED = auto()
    CPU = auto()
    IDLE = auto()
    STARVED = auto()  # it was ready to run, but the machine gave it no time
    MEMORY = auto()
    PRINTING = auto()
    THREADS = auto()
    REPLY_SIZE = auto()
    FILES = auto()  # it filled its folder
    PARTNER = auto()  # the process that it talks to is done with it


# A look at what else bears on a process: a reason to stop it, and whether it waits for another.
Glance = Callable[[], tuple[Stop | None, bool]]


class Facts(NamedTuple):
    reply: bytes
    stop: Stop | None
    cpu_seconds: float
    memory_kib: int
    printed: bytes
    exit_status: int = 0  # negative for a signal
    idle_seconds: float = 0.0


class Process:
    """It holds its pipes as files, never as numbers: another worker may reuse a closed number."""

    def __init__(
        self,
        requests: io.FileIO,
        replies: io.FileIO,
        prints: io.FileIO,
        meter: Meter,
        reap: Callable[[], tuple[int, int]],
    ) -> None:
        self._requests, self._replies, self._prints = requests, replies, prints
        self._meter = meter
        self._has_wide_pipes = False
        self._reap = reap
        self._poll = select.poll()
        # In this order, so that a poll which sees a reply also sees what was printed before it.
        self._poll.register(replies, select.POLLIN)
        self._poll.register(prints, select.POLLIN)
        os.set_blocking(requests.fileno(), False)
        self._charged = 0.0
        self._idle = 0.0  # in this exchange
        self._sampled_at = -1.0  # by its CPU clock
        self._memory_kib = 0
        self._status = 0
        self._glance: Glance | None = None
        self._ending: bytes | None = None  # of a reply
        self._account: Facts | None = None

    @property
    def running(self) -> bool:
        return not self._replies.closed

    def exchange(self, request: bytes, budget: Budget, glance: Glance | None = None) -> Facts:
        """Send `request` and wait for one line. The process is ended if the facts have a stop."""
        return self._waited(request, budget, glance, ending=b"\n")

    def finish(self, budget: Budget, glance: Glance | None = None) -> Facts:
        """Wait until the process ends, or has to be ended."""
        return self._waited(b"", budget, glance, ending=None)

    def account(self, budget: Budget, stop: Stop | None = None) -> Facts:
        """Return what a process that works for another has used since this was last asked."""
        if self.running:
            has_ended = any(at == self._replies.fileno() for at, _ in self._poll.poll(0))
            self._account = self._charge(budget, stop or (Stop.ENDED if has_ended else None))
        assert self._account
        return self._account

    def state(self, budget: Budget) -> tuple[Stop | None, bool]:
        """Without waiting, tell whether it has ended or must end, and whether it is at work."""
        if any(at == self._replies.fileno() for at, _ in self._poll.poll(0)):
            return Stop.ENDED, False
        stop, runnable = self._sample(budget)
        self._sampled_at = self._meter.cpu_seconds()
        return stop or self._out_of_time(budget, 0), runnable

    def deleted_bytes(self) -> int:
        return self._meter.deleted_bytes()

    def end(self) -> None:
        """Kill the process. A second call does nothing, as the launcher may have a new child."""
        if not self.running:
            return
        try:
            self._status, peak_kib = self._reap()
            self._memory_kib = max(self._memory_kib, peak_kib)
        finally:
            for resource in (self._requests, self._replies, self._prints, self._meter):
                resource.close()

    def _waited(
        self, request: bytes, budget: Budget, glance: Glance | None, ending: bytes | None
    ) -> Facts:
        if not self.running:
            raise JudgeError("A process was used after it had ended.")
        reply, printed = bytearray(), bytearray()
        self._glance, self._ending = glance, ending
        stop = self._converse(request, budget, reply, printed)
        return self._charge(budget, stop, bytes(reply), bytes(printed))

    def _charge(
        self, budget: Budget, stop: Stop | None, reply: bytes = b"", printed: bytes = b""
    ) -> Facts:
        now = self._meter.cpu_seconds()
        # Time used between exchanges counts toward this one.
        used, self._charged = now - self._charged, now
        if stop in (None, Stop.ENDED) and used > budget.seconds:
            stop = Stop.CPU
        within_reach = (budget.memory_kib - self._memory_kib) / _MOST_KIB_PER_SECOND
        if stop is None and now - self._sampled_at > min(_SECONDS_PER_SAMPLE, within_reach):
            self._sampled_at = now
            stop, _ = self._sample(budget)
        if stop is not None:
            self.end()
            if stop is Stop.ENDED and self._memory_kib > budget.memory_kib:
                stop = Stop.MEMORY
        return Facts(reply, stop, used, self._memory_kib, printed, self._status, self._idle)

    def _converse(
        self, request: bytes, budget: Budget, reply: bytearray, printed: bytearray
    ) -> Stop | None:
        interval = self._meter.interval
        if len(request) > _CHUNK and not self._has_wide_pipes:
            self._widen_pipes()
        if unsent := self._send(memoryview(request)):
            self._poll.register(self._requests, select.POLLOUT)
        printed_bytes = moved_before = 0
        self._idle = watched = 0.0
        checked = time.monotonic()
        while True:
            ended = False
            for descriptor, _ in self._poll.poll(interval * 1000):
                if descriptor == self._replies.fileno():
                    data = self._replies.read(_CHUNK)
                    reply += data
                    ended = not data
                elif descriptor == self._requests.fileno():
                    if not (unsent := self._send(unsent)):
                        self._poll.unregister(descriptor)
                elif data := self._prints.read(_CHUNK):
                    printed_bytes += len(data)
                    printed += data
                    # The start and the end are the parts worth showing.
                    del printed[budget.kept_bytes : -budget.kept_bytes]
                else:
                    self._poll.unregister(descriptor)
            if printed_bytes > budget.printed_bytes:
                return Stop.PRINTING
            if len(reply) > budget.reply_bytes:
                return Stop.REPLY_SIZE
            if self._ending and reply.endswith(self._ending):
                return None
            if ended:
                return Stop.ENDED
            now = time.monotonic()
            if now - checked < interval:
                continue
            # After a long gap the judge itself was delayed, so the gap is not charged in full.
            elapsed, checked = min(now - checked, 2 * interval), now
            stop, runnable = self._sample(budget)
            self._sampled_at = self._meter.cpu_seconds()
            if self._glance and not stop:
                stop, is_excused = self._glance()
                runnable |= is_excused
            # One that is kept waiting at a pipe by a busy judge is not asleep by its own choice.
            moved = len(request) - len(unsent) + len(reply) + printed_bytes
            runnable |= moved - moved_before >= _BUSY_PIPE_BYTES
            moved_before = moved
            watched += elapsed
            self._idle += 0 if runnable else elapsed
            if stop := stop or self._out_of_time(budget, watched):
                return stop

    def _out_of_time(self, budget: Budget, watched: float) -> Stop | None:
        if self._sampled_at - self._charged > budget.seconds:
            return Stop.CPU
        if self._idle > budget.seconds:
            return Stop.IDLE
        return Stop.STARVED if watched > 60 + 30 * budget.seconds else None

    def _sample(self, budget: Budget) -> tuple[Stop | None, bool]:
        sample = self._meter.sample()
        self._memory_kib = max(self._memory_kib, sample.memory_kib)
        if self._memory_kib > budget.memory_kib:
            return Stop.MEMORY, sample.runnable
        return Stop.THREADS if sample.threads > MOST_THREADS else None, sample.runnable

    def _widen_pipes(self) -> None:
        """Each time that a pipe fills, both sides must wait. Only Linux can widen one."""
        self._has_wide_pipes = True
        with contextlib.suppress(AttributeError, OSError):
            for pipe in (self._requests, self._replies):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _WIDE_PIPE)

    def _send(self, data: memoryview) -> memoryview:
        """Write what fits and return the rest."""
        try:
            return data[self._requests.write(data) or 0 :]
        except BrokenPipeError:
            return data[:0]
