"""A problem whose cases are the tests in its `cases` folder."""

import contextlib
import re
import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

from judge.documents.decoding import read_text
from judge.documents.yaml_tree import Node
from judge.errors import UsageError
from judge.grading.pool import Pool, Worker
from judge.grading.problem import Problem
from judge.grading.scores import Scoring
from judge.grading.verdicts import LoadError
from judge.intake.submission import Submission, Wanted
from judge.kinds.tests import loader
from judge.kinds.tests.room import Room
from judge.kinds.tests.runner import TestRunner
from judge.kinds.tests.scoring import TestScoring
from judge.kinds.tests.session import Terms
from judge.kinds.tests.suite import Suite, defined_names, files_in, modules_used_by, parsed
from judge.kinds.tests.survey import SURVEY_FILE, Survey, corpus_of, read_survey
from judge.kinds.tests.surveying import Trial, try_all
from judge.problem.case import Case, no_such_case
from judge.problem.corpus import Corpus, WrittenCase
from judge.problem.limits import Limits
from judge.problem.settings import Settings
from judge.sandbox.protections import detect_protections
from judge.sandbox.sandbox import Sandbox
from judge.values.interface import Input

HELPERS = "helpers"  # the folder of the reference's other files


class TestsProblem(Problem):
    kind = "tests"

    def __init__(self, settings: Settings, module: str, left_out: tuple[str, ...]) -> None:
        super().__init__(settings)
        self.module, self.left_out = module, left_out
        self.suite = Suite(self.folder / "cases")
        self._survey: Survey | None = None
        self._rooms: weakref.WeakKeyDictionary[Sandbox, Room] = weakref.WeakKeyDictionary()
        self._one_at_a_time = threading.Lock()

    def corpus(self, paths: Sequence[Path] = (), idle: Worker | None = None) -> Corpus:
        if paths:
            raise UsageError(f"{self.name} takes its cases only from {self.suite.folder}")
        return corpus_of(self.survey(idle), self.suite.digest)

    @property
    def can_confirm_later(self) -> bool:
        return False  # only the reference's run shows which tests there are

    def scoring(self, corpus: Corpus) -> Scoring:
        return TestScoring(corpus)

    def survey(self, idle: Worker | None = None) -> Survey:
        with self._one_at_a_time:
            if self._survey is None:
                self._survey = self._surveyed(idle) if self.reference else self.outline
            return self._survey

    @cached_property
    def outline(self) -> Survey:
        """As much of the survey as can be had without running anything."""
        if self.reference is None:
            return read_survey(self.hooks.folder / SURVEY_FILE)
        own, suite = self.reference.submission, self.suite
        words = set(re.findall(r"\w+", suite.code))
        names = [name for name in defined_names(parsed(own.text, own.path)) if name in words]
        texts = [own.text, *(text for _, text in own.helpers)]
        modules = [place for place in suite.files if place not in suite.test_files]
        return Survey(tuple(names), tuple(modules_used_by(texts, suite.folder, modules)))

    @property
    def wanted(self) -> Wanted:
        names = self.outline.names or (self.module,)
        return Wanted(names[0], module=self.module.rpartition(".")[2], names=names)

    def load(
        self, worker: Worker, submission: Submission, limits: Limits
    ) -> AbstractContextManager[TestRunner]:
        terms = Terms(self.module, self.survey(), limits)
        return loader.load(worker, submission, self.wanted, self.room(worker), terms)

    def own_solution(self) -> Submission | None:
        own, folder = super().own_solution(), self.hooks.folder / HELPERS
        helpers = tuple((place, read_text(folder / place)) for place in files_in(folder))
        # Its demo may ask for input, as a student's may.
        return own and own._replace(helpers=helpers, strict=False)

    def room(self, worker: Worker) -> Room:
        if worker.sandbox not in self._rooms:
            self._rooms[worker.sandbox] = Room(worker.sandbox, self.suite)
        return self._rooms[worker.sandbox]

    def trials(self, worker: Worker, solution: Submission, room: Room | None = None) -> list[Trial]:
        """Run every test on code of the problem's own. A `room` may hold the real module."""
        is_together = room is not None and f"{self.module.replace('.', '/')}.py" in room.suite.files
        terms = Terms(self.module, self.outline, self.limits.for_own_code(), True, is_together)
        room = room or self.room(worker)
        try:
            with loader.load(worker, solution, self.wanted, room, terms) as runner:
                return try_all(runner, self.left_out)
        except LoadError as error:
            raise UsageError(f"{solution.path} does not load: {error.message}") from error

    def _surveyed(self, idle: Worker | None) -> Survey:
        with contextlib.ExitStack() as stack:
            worker = idle or stack.enter_context(own_worker())
            trials = self.trials(worker, self.require_reference("a suite").submission)
        for trial in trials:
            if not (trial.passed or trial.is_skipped):
                raise UsageError(
                    f"the reference fails {trial.test.id}: {trial.cause}\nMend one of the two, or "
                    "list the test under `left_out` in problem.yaml"
                )
        tests = tuple(trial.test for trial in trials if trial.passed)
        if not tests:
            raise UsageError(f"{self.suite.folder} has no test to grade with")
        return Survey(self.outline.names, self.outline.given, tests)

    # A test has no input that could be typed, generated or shrunk.

    def read_input(self, text: str) -> Case:
        raise no_such_case(text)

    def read_case(self, node: Node, number: int) -> WrittenCase:
        self._refuse_inputs()

    def confirmed(self, written: WrittenCase) -> Case:
        self._refuse_inputs()

    def unanswered(self, named: Input) -> Case:
        self._refuse_inputs()

    def arguments(self, named: Input) -> list[Any]:
        self._refuse_inputs()

    def case_text(self, case: Case) -> str:
        self._refuse_inputs()

    def _refuse_inputs(self) -> NoReturn:
        raise UsageError(f"the cases of {self.name} are tests, and so have no inputs to work on")


@contextlib.contextmanager
def own_worker() -> Iterator[Worker]:
    with Pool(1, detect_protections(), [], lambda _: None) as pool:
        yield pool.workers[0]
