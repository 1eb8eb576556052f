"""Show a test: its source, the calls that it made, and what it expected."""

from collections.abc import Sequence
from typing import Any

from judge.feedback.explainer import Explainer
from judge.grading.runner import Runner
from judge.grading.traces import Trace
from judge.grading.verdicts import Outcome
from judge.kinds.tests.feedback.clues import find_clues
from judge.kinds.tests.problem import TestsProblem
from judge.kinds.tests.runner import Findings, TestRunner
from judge.kinds.tests.survey import TestCase
from judge.languages.language import Language
from judge.problem.case import Case
from judge.problem.mistake import Mistake
from judge.reports.text_panels import wrapped
from judge.results import Clue, Counterexample, Panel, Span
from judge.safe_text import counted, excerpt, harmless, shorten

_MOST_LINES, _WIDTH = 30, 120


class TestsExplainer(Explainer):
    def __init__(self, problem: TestsProblem, cases: Sequence[Case]) -> None:
        self._problem = problem
        self._visible = [case for case in cases if not case.hidden]

    def instructions(self) -> list[str]:
        problem = self._problem
        names = ", ".join(problem.outline.names)
        return wrapped(f"Write the Python module {problem.wanted}. The tests use: {names}.")

    def input_panels(self, case: Case, language: Language | None = None) -> list[Panel]:
        assert isinstance(case, TestCase)
        return [_panel("test", case.test.source)]

    def answer_panels(self, title: str, case: Case, answer: Any) -> list[Panel]:
        return []

    def answer_text(self, answer: Any, language: Language, limit: int) -> str:
        return "the test passes" if answer is None or answer.passed else "the test fails"

    def counterexample(self, failure: Outcome, language: Language) -> Counterexample:
        case = failure.case
        found: Findings = failure.value or Findings(passed=False)
        panels = [_panel("test", found.statement)] if found.statement else self.input_panels(case)
        calls = list(found.calls)
        if found.call_count > len(calls):
            calls.insert(0, f"(after {counted(found.call_count - len(calls), 'other call')})")
        if calls:
            panels.append(_panel("calls" if calls[1:] else "call", "\n".join(calls)))
        if found.expected is not None and found.actual is not None:
            panels += [_panel("expected", found.expected), _panel("actual", found.actual)]
        return Counterexample(
            case.input | {"calls": list(found.calls)},
            found.expected,
            found.actual,
            failure.answered,
            message=harmless(failure.message),
            panels=tuple(panels),
            code="",
            given=case.label,
            printed=excerpt(failure.printed),
        )

    def clues(self, runner: Runner, failure: Outcome) -> tuple[list[Clue], Trace]:
        assert isinstance(runner, TestRunner)
        return find_clues(runner, failure, self._visible), Trace()

    def mistake(self, runner: Runner) -> Mistake | None:
        """Known mistakes are functions of an input, which a test does not have."""
        return None


def _panel(title: str, text: str) -> Panel:
    lines = harmless(text).expandtabs(4).split("\n")
    if not lines[1:]:
        return Panel(title, shorten(lines[0], 2000))
    if lines[_MOST_LINES:]:
        lines[_MOST_LINES:] = ["..."]
    return Panel(title, lines=tuple((Span(shorten(line, _WIDTH)),) for line in lines))
