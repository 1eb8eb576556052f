"""Show a program's cases, and look into its failures."""

import shlex
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from judge.feedback.explainer import Explainer
from judge.feedback.fuzzing import sample
from judge.grading.runner import Runner
from judge.grading.traces import Trace
from judge.grading.verdicts import Outcome
from judge.kinds.program.case import ProgramCase
from judge.kinds.program.feedback.clues import find_clues
from judge.kinds.program.feedback.difference import describe
from judge.kinds.program.feedback.excerpts import opening_panel, visible
from judge.kinds.program.inputs import ProgramInputs
from judge.kinds.program.problem import ProgramProblem
from judge.kinds.program.runner import ProgramRunner
from judge.kinds.program.texts import Text
from judge.languages.language import Language
from judge.languages.registry import LANGUAGES
from judge.problem.case import Case
from judge.problem.mistake import Mistake
from judge.reports.text_panels import wrapped
from judge.results import Clue, Counterexample, Panel
from judge.safe_text import excerpt, harmless, one_line, shorten

_MOST_SAVED = 12_000  # of a text in a JSON report
_MOST_TYPED = 200  # beyond this, a case goes by its name
_MOST_FILES = 4
_FURTHER_INPUTS = 20
_RULES = {
    "lines": "Spaces at the end of a line, and blank lines at the end, do not count.",
    "tokens": "Spacing and line breaks do not count.",
    "exact": "Every character counts.",
}


class ProgramExplainer(Explainer):
    def __init__(self, problem: ProgramProblem, cases: Sequence[Case]) -> None:
        self._problem = problem
        self._visible = [case for case in cases if not case.hidden]

    def instructions(self) -> list[str]:
        problem = self._problem
        text = "Write a program that reads standard input, and prints to standard output."
        if problem.compares_plainly:
            text += f" {_RULES[problem.mode]}"
        if problem.tolerance is not None:
            text += f" A number may be off by {problem.tolerance:g}."
        listed = ", ".join(f"{each.title} ({each.suffix})" for each in LANGUAGES.values())
        return [*wrapped(text), "", *wrapped(f"Languages: {listed}.")]

    def input_panels(self, case: Case, language: Language | None = None) -> list[Panel]:
        assert isinstance(case, ProgramCase)
        panels = [opening_panel("input", case.stdin)]
        if case.args:
            panels.append(Panel("arguments", shorten(one_line(shlex.join(case.args)), 500)))
        files = list(case.files.items())[:_MOST_FILES]
        return panels + [opening_panel(f"file {name}", text) for name, text in files]

    def answer_panels(self, title: str, case: Case, answer: Any) -> list[Panel]:
        files = list(answer.files.items())[:_MOST_FILES]
        panels = [opening_panel(f"{title} {name}", text) for name, text in files]
        return [opening_panel(title, answer.printed), *panels]

    def answer_text(self, answer: Any, language: Language, limit: int) -> str:
        if answer is None:
            return "(a dialogue with the validator)"
        parts = [_opening(answer.printed, limit)]
        parts += [f"(in {name})\n{_opening(text, limit)}" for name, text in answer.files.items()]
        lines = (line for part in parts if part for line in part.removesuffix("\n").split("\n"))
        return harmless("\n".join(map(visible, lines))) or "(nothing)"

    def counterexample(self, failure: Outcome, language: Language) -> Counterexample:
        problem, case = self._problem, failure.case
        assert isinstance(case, ProgramCase)
        found = describe(failure, problem.comparison_for(case), problem.comparison)
        given: dict[str, Any] = {
            "input": _opening(case.stdin, _MOST_SAVED),
            "args": list(case.args),
        }
        given["files"] = {name: _opening(text, _MOST_SAVED) for name, text in case.files.items()}
        return Counterexample(
            given,
            _opening(case.expected.printed, _MOST_SAVED),
            _opening(failure.value.printed, _MOST_SAVED) if failure.value else None,
            failure.answered,
            message=harmless(found.sentence),
            panels=(*self.input_panels(case), *found.panels),
            code="",
            given=case.label if case.group else _as_typed(case),
            printed=excerpt(failure.printed),
        )

    def clues(self, runner: Runner, failure: Outcome) -> tuple[list[Clue], Trace]:
        assert isinstance(runner, ProgramRunner)
        return find_clues(runner, failure, self._cases)

    def mistake(self, runner: Runner) -> Mistake | None:
        """Known mistakes are functions, and so cannot stand for a program."""
        return None

    @cached_property
    def _cases(self) -> list[Case]:
        """The visible ones, and further inputs that keep an edit from fitting only those."""
        problem, further = self._problem, []
        if problem.reference and problem.hooks.inputs:
            further = sample(ProgramInputs(problem), "clues", _FURTHER_INPUTS)
        return sorted(self._visible + further, key=lambda case: case.size)


def _opening(text: Text, limit: int) -> str:
    return text.head(limit).decode(errors="replace") + ("..." if text.size > limit else "")


def _as_typed(case: ProgramCase) -> str:
    """Return what `judge try` would read as this case, or "" if nothing short would do."""
    if case.size > _MOST_TYPED or case.args or case.files:
        return ""
    text = case.stdin.whole()
    typed = text.removesuffix("\n").replace("\n", "\\n")
    is_faithful = text.endswith("\n") and not text.endswith("\n\n") and "\\" not in text
    if not (is_faithful and typed.isprintable()):
        return ""
    # With a space in it, the command does not take it for an option.
    return typed if " " in typed or not typed.startswith("-") else ""
