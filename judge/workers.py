"""Spread work over several benches, each with its own launcher."""

import os
import queue
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from judge.grading.bench import Bench
from judge.languages.cache import Cache
from judge.languages.python import RESIDENT
from judge.sandbox.protections import Protections
from judge.sandbox.sandbox import Sandbox

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Threads suffice here: the real work happens in the confined processes."""

    def __init__(
        self,
        count: int,
        protections: Protections,
        secrets: Iterable[Path],
        announce: Callable[[str], None],
    ) -> None:
        cache, secrets = Cache(announce), list(secrets)
        self.benches = [Bench(Sandbox(protections, RESIDENT, secrets), cache) for _ in range(count)]
        self._threads: list[threading.Thread] = []

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        for bench in self.benches:
            bench.sandbox.interrupt()
        for thread in self._threads:
            thread.join()
        for bench in self.benches:
            bench.sandbox.close()

    def each(
        self, work: Callable[[Bench, _Item], _Answer], items: Sequence[_Item]
    ) -> Iterator[tuple[int, _Answer]]:
        """Start the work. The iterator gives each item's index and answer as it finishes."""
        waiting: queue.SimpleQueue[int] = queue.SimpleQueue()
        finished: queue.SimpleQueue[tuple[int, Any]] = queue.SimpleQueue()
        for index in [*range(len(items)), *[-1] * len(self.benches)]:
            waiting.put(index)

        def serve(bench: Bench) -> None:
            while (index := waiting.get()) >= 0 and not bench.sandbox.interrupted:
                try:
                    finished.put((index, work(bench, items[index])))
                except BaseException as error:
                    finished.put((index, error))

        for bench in self.benches:
            thread = threading.Thread(target=serve, args=(bench,))
            thread.start()
            self._threads.append(thread)
        return (_unless_failed(*finished.get()) for _ in items)


def _unless_failed(index: int, answer: Any) -> tuple[int, Any]:
    if isinstance(answer, BaseException):
        raise answer
    return index, answer
