"""The problem's own solution. It runs as a submission does, but may import installed packages."""

import contextlib
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace

from judge.errors import UsageError
from judge.grading.pool import Worker
from judge.grading.runner import Runner
from judge.grading.verdicts import LoadError, Outcome
from judge.intake.submission import Submission
from judge.languages.cache import Cache
from judge.languages.python.modules import PRELOADED
from judge.problem.case import Case
from judge.problem.limits import Limits
from judge.results import Verdict
from judge.sandbox.protections import detect_protections
from judge.sandbox.sandbox import Sandbox

Load = Callable[[Worker, Submission, Limits], AbstractContextManager[Runner]]


class Reference:
    def __init__(self, submission: Submission, limits: Limits, load: Load) -> None:
        self.submission = submission
        self._limits, self._load = limits, load
        self._one_at_a_time = threading.Lock()
        self._borrowed: Worker | None = None
        self._runner: Runner | None = None
        self._stack = contextlib.ExitStack()
        weakref.finalize(self, self._stack.close)

    @contextlib.contextmanager
    def running(self, worker: Worker, limits: Limits) -> Iterator[Runner]:
        with contextlib.ExitStack() as stack:
            try:
                runner = stack.enter_context(self._load(worker, self.submission, limits))
            except LoadError as error:
                raise self._fault(error.message, error.line) from error
            yield runner

    @contextlib.contextmanager
    def borrowing(self, worker: Worker) -> Iterator[None]:
        """Answer on an idle worker for a while, which spares starting a sandbox."""
        self._move_to(worker)
        try:
            yield
        finally:
            self._move_to(None)

    def run(self, case: Case) -> Outcome:
        """Raise UsageError if it gives no answer."""
        with self._one_at_a_time:
            if self._runner is None:
                self._runner = self._started()
            outcome = self._runner.run(case)
        if not outcome.answered:
            raise self._fault(outcome.message, outcome.line)
        return outcome

    def answered(self, case: Case) -> Case:
        """Return the case with the reference's answer, or raise UsageError."""
        outcome = self.run(replace(case, has_answer=False))
        if outcome.verdict is not Verdict.AC:
            try:
                case.answer_type.checked(outcome.value)
            except ValueError as error:
                raise UsageError(f"the reference solution's answer is wrong: {error}") from error
        is_as_stated = case.has_answer and outcome.value is case.expected
        return case if is_as_stated else case.answered(outcome.value, outcome.value_json)

    def close(self) -> None:
        self._stack.close()
        self._runner = None

    def _move_to(self, worker: Worker | None) -> None:
        with self._one_at_a_time:  # feedback may be asking it already
            self.close()
            self._borrowed = worker

    def _started(self) -> Runner:
        worker = self._borrowed
        if worker is None:
            # A sandbox runs one process, and answers are needed while submissions run.
            # Its sets have another order than theirs, which exposes an answer that rests on it.
            sandbox = Sandbox(detect_protections(), PRELOADED, hash_seed=1)
            self._stack.callback(sandbox.close)
            worker = Worker(sandbox, Cache(lambda _: None), set())
        return self._stack.enter_context(self.running(worker, self._limits))

    def _fault(self, message: str, line: int | None) -> UsageError:
        place = f"{self.submission.path}, line {line}" if line else self.submission.path
        cause = message.partition("\n")[0]
        return UsageError(f"{place}: {cause}")
