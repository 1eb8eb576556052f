"""Grade a submission while the reference is still confirming the cases, on a core of its own."""

import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from judge.errors import JudgeError
from judge.grading.pool import Worker
from judge.grading.reference import Reference
from judge.problem.case import Case
from judge.problem.corpus import Corpus, WrittenCase

_WAKING_SECONDS = 0.05


class Confirmer:
    """One thread confirms the cases on the `spare` worker, and others wait for each in turn."""

    def __init__(
        self, reference: Reference, spare: Worker, confirm: Callable[[WrittenCase], Case]
    ) -> None:
        self._reference, self._spare, self._confirm = reference, spare, confirm
        self._written: dict[str, WrittenCase] = {}  # by label, like the next
        self._confirmed: dict[str, Case] = {}
        self._progress = threading.Condition()

    def put_off(self, written: WrittenCase) -> Case:
        self._written[written.case.label] = written
        return written.case

    def confirm(self, cases: Iterator[Case]) -> None:
        with self._reference.borrowing(self._spare):
            for case in cases:
                confirmed = self._confirm(self._written.pop(case.label))
                with self._progress:
                    self._confirmed[case.label] = confirmed
                    self._progress.notify_all()

    def wait_for(self, case: Case) -> Case:
        """Return it with its answer. A refused case ends the pool, and so this wait."""
        with self._progress:
            while case.label not in self._confirmed:
                if self._spare.sandbox.interrupted:
                    raise JudgeError(f"The case {case.label} was never confirmed.")
                self._progress.wait(_WAKING_SECONDS)
        # --time-limit may have replaced the limits that it was written with.
        return replace(self._confirmed[case.label], time_seconds=case.time_seconds)


@dataclass(frozen=True, kw_only=True)
class PendingCorpus(Corpus):
    """Its groups hold the cases as they were written. Whatever needs an answer waits for it."""

    confirmer: Confirmer

    def confirm(self) -> None:
        self.confirmer.confirm(super().each_case())

    def each_case(self) -> Iterator[Case]:
        return map(self.confirmer.wait_for, super().each_case())

    @cached_property
    def checksum(self) -> str:
        answered = self.confirmer.wait_for
        groups = (group._replace(cases=tuple(map(answered, group.cases))) for group in self.groups)
        return Corpus(tuple(groups)).checksum
