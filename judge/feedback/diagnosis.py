"""Add to a graded result what a student needs in order to mend it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.feedback.difference import describe
from judge.feedback.hints import HintBook
from judge.feedback.panels import failure_panels
from judge.feedback.shrink import Failing, shrink
from judge.grading.runner import Runner
from judge.grading.scores import Attempt
from judge.languages.language import Notation
from judge.problem.problem import Problem
from judge.results import Counterexample, Result, Verdict
from judge.safe_text import harmless, one_line, shorten

_WRONG = (Verdict.WA, Verdict.RE)
_STATE_MISTAKE = "state kept between calls"
_STATE_MESSAGE = (
    "This case passes alone, and fails after earlier ones: state survives between calls."
)
_STATE_HINT = (
    "State is kept between calls. One process runs every case, so reset any global, static or "
    "class variable, or default argument, at the start of each call."
)
_UNSTEADY_MESSAGE = "This case passed when run again: the answer depends on more than the input."
_SHOWN_PRINT_LINES = 8
_MOST_PASTED_BYTES = 12_000


@dataclass(frozen=True)
class Detail:
    """How much the reports will show, and so how much is worth working out."""

    hints: bool = True
    shrinking: bool = True
    reveal: bool = False


def counterexample(problem: Problem, notation: Notation, failing: Failing) -> Counterexample:
    question, outcome = failing.question, failing.outcome
    message = outcome.message
    place: tuple[int, ...] = ()
    if outcome.answered:
        difference = describe(problem, question, outcome.value, notation)
        message, place = difference.sentence, difference.place
    parameters = problem.interface.parameters
    code = [
        notation.declaration(name, parameters[name], value)
        for name, value in question.input.items()
    ]
    return Counterexample(
        question.input,
        question.expected,
        outcome.value,
        outcome.answered,
        harmless(message),
        failure_panels(problem, question, outcome.answered, outcome.value, place),
        harmless("\n".join(code)) if question.size <= _MOST_PASTED_BYTES else "",
    )


def printed_text(printed: bytes) -> str:
    lines = printed.decode(errors="replace").rstrip("\n").split("\n")
    if len(lines) > 2 * _SHOWN_PRINT_LINES + 1:
        lines[_SHOWN_PRINT_LINES:-_SHOWN_PRINT_LINES] = ["..."]
    return "\n".join(shorten(harmless(line[:300]), 200) for line in lines)


@dataclass(frozen=True)
class Explainer:
    problem: Problem
    hints: HintBook
    detail: Detail

    def headline(self, result: Result, attempts: Sequence[Attempt]) -> Result:
        """Name the first failure, using nothing that the problem's hooks could get wrong."""
        first = _failures(attempts)[0]
        if not self._is_shown(first):
            message = (
                f"Hidden case {one_line(first.case.label)}: {first.outcome.verdict.full_name}."
            )
            return replace(result, message=message)
        message = _about(first, harmless(first.outcome.message) or "The answer is wrong.")
        printed = printed_text(first.outcome.printed)
        return replace(result, message=message, line=first.outcome.line, printed=printed)

    def explain(self, result: Result, runner: Runner, attempts: Sequence[Attempt]) -> Result:
        failures = _failures(attempts)
        first, notation = failures[0], runner.context.language.notation
        wrong = [attempt for attempt in failures if attempt.outcome.verdict in _WRONG]
        if self._is_shown(first):
            example = counterexample(self.problem, notation, _failing(first))
            result = replace(result, message=_about(first, example.message), failure=example.panels)
        if wrong and self._is_shown(wrong[0]):
            example = counterexample(self.problem, notation, _failing(wrong[0]))
            result = replace(result, counterexample=example)
        if not (self.detail.hints or self.detail.shrinking):
            return result
        # From here on every process is fresh, so none has seen a hidden case.
        repeatable = first.outcome.verdict in _WRONG and not first.case.hidden
        if repeatable and runner.ask_alone(first.case.question).verdict is Verdict.AC:
            return _with_state_verdict(result, runner, attempts[: attempts.index(first) + 1])
        if self.detail.shrinking:
            result = self._with_smallest(result, runner, wrong)
        return self._with_hint(result, runner) if self.detail.hints else result

    def _is_shown(self, attempt: Attempt) -> bool:
        return self.detail.reveal or not attempt.case.hidden

    def _with_smallest(self, result: Result, runner: Runner, wrong: list[Attempt]) -> Result:
        alike = [
            a for a in wrong if not a.case.hidden and a.outcome.verdict is wrong[0].outcome.verdict
        ]
        smallest = sorted(alike, key=lambda attempt: attempt.case.question.size)[:1]
        for start in smallest + alike[:1]:
            outcome = runner.ask_alone(start.case.question)
            if outcome.verdict is start.outcome.verdict:
                found = shrink(self.problem, runner, Failing(start.case.question, outcome))
                example = counterexample(self.problem, runner.context.language.notation, found)
                return replace(result, counterexample=example)
        return result

    def _with_hint(self, result: Result, runner: Runner) -> Result:
        mistake = None
        if result.verdict in _WRONG:
            mistake = self.hints.behind_wrong_answers(runner)
        elif result.verdict in (Verdict.TLE, Verdict.MLE):
            mistake = self.hints.behind_slowness(runner)
        return replace(result, hint=mistake.hint, mistake=mistake.name) if mistake else result


def _with_state_verdict(result: Result, runner: Runner, sequence: Sequence[Attempt]) -> Result:
    """The last of `sequence` passes alone. Only if both facts repeat is state the cause."""
    *earlier, last = sequence
    for _ in range(2):
        alone = runner.ask_alone(last.case.question)
        runner.reset()
        replayed = [runner.ask(attempt.case.question).verdict for attempt in (*earlier, last)]
        if alone.verdict is not Verdict.AC or replayed != [a.outcome.verdict for a in sequence]:
            return replace(result, message=f"{result.message}\n{_UNSTEADY_MESSAGE}")
    message = f"{result.message}\n{_STATE_MESSAGE}"
    return replace(result, message=message, hint=_STATE_HINT, mistake=_STATE_MISTAKE)


def _failures(attempts: Sequence[Attempt]) -> list[Attempt]:
    return [attempt for attempt in attempts if attempt.outcome.verdict is not Verdict.AC]


def _failing(attempt: Attempt) -> Failing:
    return Failing(attempt.case.question, attempt.outcome)


def _about(attempt: Attempt, message: str) -> str:
    return f"Case {one_line(attempt.case.label)}: {message}"
