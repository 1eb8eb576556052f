"""Add to a graded result what a student needs in order to mend it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.feedback.difference import find_difference
from judge.feedback.hints import HintBook
from judge.feedback.panels import Views
from judge.feedback.shrink import first_failing_call, shrink
from judge.grading.runner import Runner
from judge.grading.verdicts import Outcome
from judge.languages.notation import Notation
from judge.problem.case import Case
from judge.problem.problem import Problem
from judge.results import Counterexample, Result, Verdict
from judge.safe_text import harmless, one_line

_WRONG = (Verdict.WA, Verdict.RE)
_STATE_MISTAKE = "state kept between calls"
_STATE_MESSAGE = "This case passes alone but fails after others: state survives between calls."
_STATE_HINT = (
    "State is kept between calls. One process runs every case, so reset any global, static or "
    "class variable, or default argument, at the start of each call."
)
_UNSTEADY_MESSAGE = "This case passed when run again: the answer depends on more than the input."
_MOST_PASTED_BYTES = 12_000


@dataclass(frozen=True)
class Detail:
    """How much the reports will show, and so how much is worth working out."""

    hints: bool = True
    shrinking: bool = True
    reveal: bool = False


def counterexample(problem: Problem, notation: Notation, failure: Outcome) -> Counterexample:
    case = failure.case
    found = find_difference(problem, failure, notation) if failure.answered else None
    return Counterexample(
        case.input,
        case.expected,
        failure.value,
        failure.answered,
        harmless(found.sentence if found else failure.message),
        Views(problem, notation).of_failure(case, found),
        harmless(_declarations(problem, notation, case)),
    )


def _declarations(problem: Problem, notation: Notation, case: Case) -> str:
    """Return the input as code to paste. A class's calls are drawn as code already."""
    if problem.interface.methods or case.size > _MOST_PASTED_BYTES:
        return ""
    values = [(name, t, case.input[name]) for name, t in problem.interface.entry.parameters.items()]
    if not all(notation.can_declare(kind, value) for _, kind, value in values):
        return ""
    return "\n".join(notation.declaration(*value) for value in values)


@dataclass(frozen=True)
class Diagnosis:
    problem: Problem
    hints: HintBook
    detail: Detail

    def add_to(self, result: Result, runner: Runner, outcomes: Sequence[Outcome]) -> Result:
        place, first = next((i, o) for i, o in enumerate(outcomes) if o.verdict is not Verdict.AC)
        wrong = [outcome for outcome in outcomes if outcome.verdict in _WRONG]
        if self._is_shown(first):
            can_rerun = (
                self.detail.shrinking and first.verdict is Verdict.RE and not first.case.hidden
            )
            located = first_failing_call(self.problem, runner, first) if can_rerun else first
            example = self._example(runner, located)
            message = f"Case {one_line(first.case.label)}: {example.message}"
            result = replace(result, message=message, failure=example.panels)
        if wrong and self._is_shown(wrong[0]):
            example = example if wrong[0] is first else self._example(runner, wrong[0])
            result = replace(result, counterexample=example)
        if not (self.detail.hints or self.detail.shrinking):
            return result
        # From here on every process is fresh, so none has seen a hidden case.
        repeatable = first.verdict in _WRONG and not first.case.hidden
        if repeatable and runner.run_alone(first.case).verdict is Verdict.AC:
            return _with_state_hint(result, runner, outcomes[: place + 1])
        if self.detail.shrinking:
            result = self._with_smallest(result, runner, wrong)
        return self._with_hint(result, runner) if self.detail.hints else result

    def _is_shown(self, outcome: Outcome) -> bool:
        return self.detail.reveal or not outcome.case.hidden

    def _example(self, runner: Runner, failure: Outcome) -> Counterexample:
        return counterexample(self.problem, runner.source.language.notation, failure)

    def _with_smallest(self, result: Result, runner: Runner, wrong: list[Outcome]) -> Result:
        alike = [o for o in wrong if not o.case.hidden and o.verdict is wrong[0].verdict]
        smallest = sorted(alike, key=lambda outcome: outcome.case.size)[:1]
        for start in smallest + alike[:1]:
            again = runner.run_alone(start.case)
            if again.verdict is start.verdict:
                found = shrink(self.problem, runner, again)
                return replace(result, counterexample=self._example(runner, found))
        return result

    def _with_hint(self, result: Result, runner: Runner) -> Result:
        mistake = None
        if result.verdict in _WRONG:
            mistake = self.hints.behind_wrong_answers(runner)
        elif result.verdict in (Verdict.TLE, Verdict.MLE):
            mistake = self.hints.behind_slowness(runner)
        return replace(result, hint=mistake.hint, mistake=mistake.name) if mistake else result


def _with_state_hint(result: Result, runner: Runner, sequence: Sequence[Outcome]) -> Result:
    """The last case failed in sequence and passed alone. Blame state only if that repeats."""
    for _ in range(2):
        alone = runner.run_alone(sequence[-1].case)
        runner.reset()
        replayed = [runner.run(outcome.case).verdict for outcome in sequence]
        if alone.verdict is not Verdict.AC or replayed != [o.verdict for o in sequence]:
            return replace(result, message=f"{result.message}\n{_UNSTEADY_MESSAGE}")
    message = f"{result.message}\n{_STATE_MESSAGE}"
    return replace(result, message=message, hint=_STATE_HINT, mistake=_STATE_MISTAKE)
