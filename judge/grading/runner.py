"""A submission that has loaded, whatever the kind of problem."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from judge.grading.verdicts import Outcome
from judge.languages.language import Source
from judge.problem.case import Case
from judge.problem.limits import Limits
from judge.sandbox.process import KEPT_PRINT_BYTES


class Runner(ABC):
    prints_heading = "It printed"  # stands above what it printed beside its answer
    keeps_state = True  # one process runs many cases

    def __init__(self, source: Source, limits: Limits) -> None:
        self.source = source  # as it is graded: mended, and without what was left out
        self.limits = limits
        self.notes: tuple[str, ...] = ()  # for the student, about what was forgiven
        self.fingerprint = source.fingerprint
        self.entry = ""  # tells the solutions in one file apart
        self.kept_print_bytes = KEPT_PRINT_BYTES

    @abstractmethod
    def run(self, case: Case, seconds: float | None = None) -> Outcome:
        """Run a case and compare its answer. `seconds` replaces the case's time limit."""

    @abstractmethod
    def reset(self) -> None:
        """End its process, so that the next case finds nothing of the earlier ones."""

    def seconds_for(self, case: Case) -> float:
        return case.seconds_in(self.source.language.name) or self.limits.time_seconds

    def run_alone(self, case: Case, seconds: float | None = None) -> Outcome:
        self.reset()
        return self.run(case, seconds)

    def call_ms(self) -> float | None:
        """Return the last case's time by the program's own clock. A submission could fake it."""
        return None

    def review(self, outcomes: Sequence[Outcome]) -> tuple[str, ...]:
        """Return further notes, or raise JudgeError if the failures are not the student's fault."""
        return ()
