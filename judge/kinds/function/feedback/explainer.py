"""Show the cases of a function or a class, and look into its failures."""

from collections.abc import Sequence
from typing import Any

from judge.feedback.explainer import Explainer
from judge.feedback.shrink import brief_limit
from judge.grading.runner import Runner
from judge.grading.traces import Trace
from judge.grading.verdicts import Outcome
from judge.kinds.function.case_writer import example_text
from judge.kinds.function.feedback.clues import ClueSearch
from judge.kinds.function.feedback.difference import find_difference
from judge.kinds.function.feedback.hints import HintBook
from judge.kinds.function.feedback.literals import shown
from judge.kinds.function.feedback.panels import Views
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.runner import CallRunner
from judge.languages.language import Language
from judge.languages.notation import Notation
from judge.languages.python.language import PYTHON
from judge.languages.registry import FUNCTION_LANGUAGES
from judge.problem.case import Case
from judge.problem.mistake import Mistake
from judge.results import Clue, Counterexample, Panel
from judge.safe_text import excerpt, harmless

_MOST_PASTED_BYTES = 12_000
_MOST_TYPED = 200  # beyond this, a case goes by its name


class FunctionExplainer(Explainer):
    def __init__(self, problem: FunctionProblem, cases: Sequence[Case]) -> None:
        self._problem = problem
        self._hints = HintBook(problem, cases)

    def instructions(self) -> list[str]:
        lines = []
        for language in FUNCTION_LANGUAGES.values():
            stub = language.notation.stub(self._problem.interface).split("\n")
            if language is PYTHON:
                # Its annotations are evaluated, so alone it would not even load in an editor.
                stub = ["from __future__ import annotations", "", *stub]
            lines += ["", f"{language.title} ({language.suffix})", ""]
            lines += [f"    {line}" for line in stub]
        return lines

    def input_panels(self, case: Case, language: Language | None = None) -> list[Panel]:
        return Views(self._problem, language.notation if language else None).of_input(case)

    def answer_panels(self, title: str, case: Case, answer: Any) -> list[Panel]:
        if case.answer_type.accepts(answer):
            answer = case.answer_type.checked(answer)
        return Views(self._problem).of_answer(title, case, answer)

    def answer_text(self, answer: Any, language: Language, limit: int) -> str:
        return shown(answer, language.notation, limit)

    def counterexample(self, failure: Outcome, language: Language) -> Counterexample:
        problem, case, notation = self._problem, failure.case, language.notation
        found = find_difference(problem, failure, notation) if failure.answered else None
        return Counterexample(
            case.input,
            case.expected,
            failure.value,
            failure.answered,
            message=harmless(found.sentence if found else failure.message),
            panels=Views(problem, notation).of_failure(case, found),
            code=harmless(self._declarations(case, notation)),
            given=self._given(case),
            printed=excerpt(failure.printed),
        )

    def clues(self, runner: Runner, failure: Outcome) -> tuple[list[Clue], Trace]:
        assert isinstance(runner, CallRunner)
        return ClueSearch(self._problem, runner, failure, lambda: self._hints.inputs).clues()

    def mistake(self, runner: Runner) -> Mistake | None:
        runner.reset()
        return self._hints.recognise(lambda probe: runner.run(probe, brief_limit(runner, 0)))

    def _given(self, case: Case) -> str:
        text = ""
        if case.size <= _MOST_PASTED_BYTES:
            text = example_text(self._problem.interface, case.input)
        return case.label if case.group and not 0 < len(text) <= _MOST_TYPED else text

    def _declarations(self, case: Case, notation: Notation) -> str:
        """Return the input as code to paste. A class's calls are drawn as code already."""
        interface = self._problem.interface
        if interface.members or case.size > _MOST_PASTED_BYTES:
            return ""
        values = [(n, kind, case.input[n]) for n, kind in interface.entry.parameters.items()]
        if not all(notation.can_declare(kind, value) for _, kind, value in values):
            return ""
        return "\n".join(notation.declaration(*value) for value in values)
