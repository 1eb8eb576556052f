"""Spread work over several workers, each with its own launcher."""

import contextlib
import os
import queue
import resource
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from judge.languages.cache import Cache
from judge.languages.python.modules import PRELOADED
from judge.sandbox.protections import Protections
from judge.sandbox.sandbox import Sandbox

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")
# Up to three channels and two processes, a cache lock, and files that are open for a moment.
_DESCRIPTORS_PER_WORKER = 18
_SPARE_DESCRIPTORS = 16
_WAKING_SECONDS = 0.2


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _within_file_limit(count: int) -> int:
    """Return how many of `count` workers can have their descriptors, after raising the limit."""
    in_use = len(os.listdir("/dev/fd")) if os.path.isdir("/dev/fd") else 3
    needed = in_use + _SPARE_DESCRIPTORS + count * _DESCRIPTORS_PER_WORKER
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < needed:
        with contextlib.suppress(ValueError, OSError):
            raised = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
            soft = raised
        return max(1, count + (soft - needed) // _DESCRIPTORS_PER_WORKER)
    return count


class Worker(NamedTuple):
    """One thread's means to build and run submissions, one at a time."""

    sandbox: Sandbox
    cache: Cache
    working_languages: set[str]  # those whose smoke test has passed
    is_spare: bool = False  # it is given no submission, and so stays free for the reference


class Pool:
    """Threads suffice here: the real work happens in the confined processes."""

    def __init__(
        self,
        count: int,
        protections: Protections,
        secrets: Iterable[Path],
        announce: Callable[[str], None],
    ) -> None:
        cache, secrets = Cache(announce), list(secrets)
        if (possible := _within_file_limit(count)) < count:
            announce(f"grading {possible} at once, not {count}: the limit on open files is low")
            count = possible
        sandboxes = [Sandbox(protections, PRELOADED, secrets) for _ in range(count)]
        self.workers = [Worker(sandbox, cache, set()) for sandbox in sandboxes]
        self._threads: list[threading.Thread] = []

    def __enter__(self) -> "Pool":
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self.workers:
            worker.sandbox.interrupt()
        for thread in self._threads:
            thread.join()
        for worker in self.workers:
            worker.sandbox.close()

    def idle(self, items: int) -> Worker:
        """Return a worker to use before `each` is given that many items. It may be spare."""
        return self.workers[0]._replace(is_spare=items < len(self.workers))

    def each(
        self, work: Callable[[Worker, _Item], _Answer], items: Sequence[_Item]
    ) -> Iterator[tuple[int, _Answer]]:
        """Start the work. The iterator gives each item's index and answer as it finishes."""
        waiting: queue.SimpleQueue[int] = queue.SimpleQueue()
        finished: queue.SimpleQueue[tuple[int, Any]] = queue.SimpleQueue()
        spare = max(0, len(self.workers) - len(items))
        needed = self.workers[spare:]
        for index in [*range(len(items)), *[-1] * len(needed)]:
            waiting.put(index)

        def serve(number: int, worker: Worker) -> None:
            if len(needed) == usable_cores():
                worker.sandbox.pin(number)
            while (index := waiting.get()) >= 0 and not worker.sandbox.interrupted:
                try:
                    finished.put((index, work(worker, items[index])))
                except BaseException as error:
                    finished.put((index, error))

        for numbered in enumerate(needed):
            thread = threading.Thread(target=serve, args=numbered)
            thread.start()
            self._threads.append(thread)
        return (_next_answer(finished) for _ in items)


def _next_answer(finished: "queue.SimpleQueue[tuple[int, Any]]") -> tuple[int, Any]:
    while True:
        # A signal that reaches a worker's thread does not wake this one, which has to handle it.
        with contextlib.suppress(queue.Empty):
            index, answer = finished.get(timeout=_WAKING_SECONDS)
            break
    if isinstance(answer, BaseException):
        raise answer
    return index, answer
