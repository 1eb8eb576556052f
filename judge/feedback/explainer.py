"""What feedback asks of a kind of problem: to show its cases, and to look into a failure."""

from abc import ABC, abstractmethod
from typing import Any

from judge.grading.runner import Runner
from judge.grading.traces import Trace
from judge.grading.verdicts import Outcome
from judge.languages.language import Language
from judge.problem.case import Case
from judge.problem.mistake import Mistake
from judge.results import Clue, Counterexample, Panel


class Explainer(ABC):
    """Without a `language`, values are written as a case file has them."""

    @abstractmethod
    def instructions(self) -> list[str]:
        """Return the lines that tell a student what to write."""

    @abstractmethod
    def input_panels(self, case: Case, language: Language | None = None) -> list[Panel]: ...

    @abstractmethod
    def answer_panels(self, title: str, case: Case, answer: Any) -> list[Panel]: ...

    @abstractmethod
    def answer_text(self, answer: Any, language: Language, limit: int) -> str: ...

    @abstractmethod
    def counterexample(self, failure: Outcome, language: Language) -> Counterexample: ...

    @abstractmethod
    def clues(self, runner: Runner, failure: Outcome) -> tuple[list[Clue], Trace]:
        """Also return the trace of a crash that had none. `failure` is on no hidden case."""

    @abstractmethod
    def mistake(self, runner: Runner) -> Mistake | None:
        """Return the known mistake that the submission behaves exactly like."""
