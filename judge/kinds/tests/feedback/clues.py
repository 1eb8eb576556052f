"""Search for one small edit that makes every visible test pass."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from typing import Any

from judge.errors import CompileError
from judge.feedback.clues import with_warnings
from judge.feedback.mending import Mender, edit_clues
from judge.feedback.probing import FAILED
from judge.grading.runner import Runner
from judge.grading.verdicts import LoadError, Outcome
from judge.kinds.tests.runner import TestRunner
from judge.kinds.tests.survey import TestCase
from judge.problem.case import Case
from judge.results import Clue, Verdict

_LEAST_TESTS = 3  # with fewer, an edit may fit by chance
_MOST_RESTARTS, _MOST_SECONDS = 4, 4
# A test may make any number of calls, whereas its size as a case is always the same.
_SPARE_STEPS = 20_000


def find_clues(runner: TestRunner, failure: Outcome, visible: Sequence[Case]) -> list[Clue]:
    assert isinstance(failure.case, TestCase)
    examples = sum(max(1, c.test.source.count(">>> ")) for c in visible if isinstance(c, TestCase))
    if examples < _LEAST_TESTS:
        return []
    with contextlib.closing(_TestProbe(runner, failure.case)) as probe:
        return with_warnings(edit_clues(_TestMender(runner), probe, failure.case, visible), ())


class _TestProbe:
    """Edits the module inside the student's process, which spares starting pytest for each."""

    def __init__(self, runner: TestRunner, failing: Case) -> None:
        self._runner, self._failing = runner, failing
        self._restarts = 0
        self._seconds = 0.0
        runner.reset()

    @property
    def is_spent(self) -> bool:
        return self._restarts > _MOST_RESTARTS or self._seconds > _MOST_SECONDS

    def ask(self, *request: Any, seconds: float = 0.5) -> Any:
        match request:
            case ["edits"]:
                return self._run(self._failing, seconds, lists_edits=True)[1].get("edits", FAILED)
            case ["lines_run", case, most]:
                steps = self._run(case, seconds, edit=[most], counts_steps=True)[1].get("steps")
                return (steps[0], most - steps[1]) if steps else FAILED
            case [_, case, most, *edit]:
                outcome, _ = self._run(case, seconds, edit=[most + _SPARE_STEPS, *edit])
                return outcome.verdict is Verdict.AC
        return FAILED

    def close(self) -> None:
        self._runner.reset()

    def _run(self, case: Case, seconds: float, **more: Any) -> tuple[Outcome, dict[str, Any]]:
        start = time.monotonic()
        outcome, reply = self._runner.run_with_reply(case, seconds, **more)
        self._seconds += time.monotonic() - start
        self._restarts += reply.get("is_broken", True)
        return outcome, reply


class _TestMender(Mender):
    runner: TestRunner
    asks_many_at_once = False  # the student's process runs one test for each edit

    def given(self, case: Case) -> Any:
        return case

    def letters(self, case: Case) -> bytes:
        assert isinstance(case, TestCase)
        return case.test.source.encode()

    def is_right(self, case: Case, answer: Any) -> bool:
        return answer is True

    @contextlib.contextmanager
    def edited(self, text: str) -> Iterator[Runner]:
        runner = self.runner
        try:
            edited = TestRunner(runner.room, runner.terms, runner.source._replace(text=text))
        except LoadError as error:
            raise CompileError(error.message) from error
        try:
            yield edited
        finally:
            edited.reset()
