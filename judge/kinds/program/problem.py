"""A problem whose cases are texts that a whole program reads and prints."""

import contextlib
import inspect
from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from judge.documents.yaml_tree import Node
from judge.errors import JudgeError, UsageError
from judge.grading.pool import Worker
from judge.grading.problem import Problem, blamed_on
from judge.grading.verdicts import Outcome
from judge.intake.submission import Submission, Wanted
from judge.kinds.program import case_files, loader
from judge.kinds.program.case import ProgramCase, program_case
from judge.kinds.program.comparison import Comparison, numbers_within
from judge.kinds.program.own_programs import read_program
from judge.kinds.program.pairing import find_tests
from judge.kinds.program.referee import CourseReferee
from judge.kinds.program.runner import ProgramRunner, Terms
from judge.kinds.program.texts import Text
from judge.languages.registry import BY_SUFFIX
from judge.problem.case import Case, IllegalInput
from judge.problem.corpus import WrittenCase
from judge.problem.limits import Limits
from judge.problem.settings import Settings
from judge.results import Verdict
from judge.values.interface import Input

_HOOK_FORM = "an input is a text, or a dict of `input`, `args` and `files`"


class Contradiction(UsageError):
    """The reference does not give a case's expected output."""


class ProgramProblem(Problem):
    kind = "program"

    def __init__(self, settings: Settings, mode: str, tolerance: float | None) -> None:
        super().__init__(settings)
        self.mode, self.tolerance = mode, tolerance
        closeness = None if tolerance is None else numbers_within(tolerance)
        self.comparison = Comparison(mode, are_close=closeness)

    @property
    def compares_plainly(self) -> bool:
        return not self.hooks.check

    def comparison_for(self, case: ProgramCase) -> Comparison | None:
        """Return how its printed output is compared, unless code of the problem's decides."""
        return None if self.hooks.check else self.comparison

    def read_case(self, node: Node, number: int) -> WrittenCase:
        return case_files.read_written_case(node, number)

    def read_folders(self, path: Path) -> dict[Path, list[WrittenCase]]:
        groups = find_tests(path, takes_every_file=False)
        return {folder: list(map(case_files.read_test, tests)) for folder, tests in groups.items()}

    def confirmed(self, written: WrittenCase) -> Case:
        """A written answer stays, as it may hold prompts that the reference's does not."""
        case = written.case
        assert isinstance(case, ProgramCase)
        with blamed_on(written):
            if not case.has_answer:
                case = case.answered(self.solved(case).expected)
            elif self.reference:
                outcome = self.reference.run(case)
                if outcome.verdict is not Verdict.AC:
                    raise self.contradicted(outcome)
        if self.hooks.check:
            with contextlib.suppress(JudgeError):  # a checker that crashes gives a JE later
                if (reason := self._check(case, case.expected.printed)) is not None:
                    cause = f"in case {case.name!r}, the checker refuses the answer: {reason}"
                    raise written.answer_node.error(cause)
        return case

    def contradicted(self, outcome: Outcome) -> Contradiction:
        from judge.kinds.program.feedback.difference import describe

        assert isinstance(outcome.case, ProgramCase)
        found = describe(outcome, self.comparison_for(outcome.case), self.comparison)
        return Contradiction(f"the solution contradicts the expected output. {found.sentence}")

    def read_input(self, text: str) -> Case:
        """On a command line, `\\n` stands for the end of a line."""
        if "\n" not in text:
            text = text.replace("\\n", "\n")
        return self.unanswered(text if text.endswith("\n") or not text else text + "\n")

    def unanswered(self, named: Any) -> Case:
        parts: Any = {"input": named} if isinstance(named, str) else named
        if not isinstance(parts, Mapping) or parts.keys() - {"input", "args", "files"}:
            raise IllegalInput(_HOOK_FORM)
        try:
            files = {name: Text.typed(text) for name, text in parts.get("files", {}).items()}
            args = list(map(str, parts.get("args", ())))
            return program_case(Text.typed(parts.get("input", "")), args, files)
        except (AttributeError, TypeError) as error:
            raise IllegalInput(_HOOK_FORM) from error
        except ValueError as error:
            raise IllegalInput(str(error)) from error

    def arguments(self, named: Input) -> list[Any]:
        return [named["input"].whole()]

    def case_text(self, case: Case) -> str:
        assert isinstance(case, ProgramCase)
        return case_files.case_text(case)

    @property
    def wanted(self) -> Wanted:
        return Wanted(
            "program", titles=(self.name, self.folder.resolve().name.removesuffix(".zip"))
        )

    def load(
        self, worker: Worker, submission: Submission, limits: Limits
    ) -> AbstractContextManager[ProgramRunner]:
        checker = self._check if self.hooks.check else None
        terms = Terms(limits, lambda _: CourseReferee(self.comparison, checker))
        return loader.load(worker, submission, terms, {})

    def own_solution(self) -> Submission | None:
        """It is `solution` with the suffix of its language, or a folder of that name."""
        named = sorted(self.hooks.folder.glob("solution*"))
        paths = [p for p in named if p.stem == "solution" and (p.is_dir() or p.suffix in BY_SUFFIX)]
        if paths[1:]:
            raise UsageError(f"{paths[0]} and {paths[1]} both claim to be the reference; keep one")
        if not paths:
            return None
        return read_program(paths[0])._replace(strict=True, home=self.hooks.folder)

    def _check(self, case: ProgramCase, printed: Text) -> str | None:
        check = self.hooks.check
        assert check
        texts = (text.whole() for text in (case.stdin, case.expected.printed, printed))
        given, expected, actual = texts
        if "actual" in inspect.getfullargspec(check).kwonlyargs:
            return self.checker_refusal(
                case, lambda: check(given, expected=expected, actual=actual)
            )
        return self.checker_refusal(case, lambda: check(given, expected, actual))
