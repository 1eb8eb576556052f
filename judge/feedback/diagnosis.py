"""Add to a graded result what a student needs in order to mend it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from judge.feedback.commands import Options, with_commands
from judge.feedback.explainer import Explainer
from judge.feedback.inputs import Inputs
from judge.feedback.shrink import shrink
from judge.grading.runner import Runner
from judge.grading.verdicts import OVER_LIMIT, Outcome
from judge.problem.case import Case
from judge.results import Result, Verdict
from judge.safe_text import harmless, one_line

_WRONG = (Verdict.WA, Verdict.RE)
_STATE_MISTAKE = "state kept between calls"
_STATE_MESSAGE = "This case passes alone but fails after others: state survives between calls."
_STATE_HINT = (
    "State is kept between calls. One process runs every case, so reset any global, static or "
    "class variable, or default argument, at the start of each call."
)
_UNSTEADY_MESSAGE = "This case passed when run again: the answer depends on more than the input."


class Detail(NamedTuple):
    """How much the reports will show, and so how much is worth working out."""

    hints: bool = True
    shrinking: bool = True
    reveal: bool = False
    clues: bool = True
    options: Options = Options()


@dataclass(frozen=True)
class Diagnosis:
    make_explainer: Callable[[], Explainer]
    inputs: Inputs
    detail: Detail

    @cached_property
    def explainer(self) -> Explainer:
        return self.make_explainer()

    def add_to(self, result: Result, runner: Runner, outcomes: Sequence[Outcome]) -> Result:
        place, first = next((i, o) for i, o in enumerate(outcomes) if o.verdict is not Verdict.AC)
        language = runner.source.language
        if self.detail.reveal or not first.case.hidden:
            can_rerun = (
                self.detail.shrinking and first.verdict is Verdict.RE and not first.case.hidden
            )
            located = self.inputs.narrowed(runner, first) if can_rerun else first
            example = self.explainer.counterexample(located, language)
            message = f"Case {one_line(first.case.label)}: {example.message}"
            result = replace(result, message=message, failure=example.panels)
            result = replace(result, counterexample=example)
            result = with_commands(result, first.case, self.detail.options, after_others=False)
        if not (self.detail.hints or self.detail.shrinking):
            return result
        # From here on every process is fresh, so none has seen a hidden case.
        repeatable = first.verdict in _WRONG and not first.case.hidden
        if repeatable and runner.run_alone(first.case).verdict is Verdict.AC:
            return self._with_state_hint(result, runner, outcomes[: place + 1])
        if self.detail.shrinking and not first.case.hidden:
            case, smallest = self._smallest(runner, first, outcomes)
            example = self.explainer.counterexample(smallest, language)
            result = replace(result, counterexample=example)
            result = with_commands(result, case, self.detail.options, after_others=False)
            if self.detail.clues:
                result = self._with_clues(result, runner, smallest)
        return self._with_hint(result, runner) if self.detail.hints else result

    def _smallest(
        self, runner: Runner, first: Outcome, outcomes: Sequence[Outcome]
    ) -> tuple[Case, Outcome]:
        """Also return the case of the corpus from which it was shrunk."""
        alike = [o for o in outcomes if o.verdict is first.verdict and not o.case.hidden]
        least = min(alike, key=lambda outcome: outcome.case.size)
        if first.verdict in OVER_LIMIT:
            return least.case, least
        for start in (least, first):
            again = runner.run_alone(start.case)
            if again.verdict is first.verdict:
                return start.case, shrink(self.inputs, runner, again)
        return first.case, first

    def _with_clues(self, result: Result, runner: Runner, smallest: Outcome) -> Result:
        clues, crash = self.explainer.clues(runner, smallest)
        if self.detail.reveal:
            clues = [
                replace(c, message=f"{c.message} The change: {c.edit}") if c.edit else c
                for c in clues
            ]
        result = replace(result, clues=(*result.clues, *clues))
        if not crash.text or result.counterexample is None:
            return result
        place = harmless(crash.text)
        example = replace(result.counterexample, message=result.counterexample.message + place)
        result = replace(result, line=crash.line, in_helper=crash.in_helper)
        return replace(result, message=result.message + place, counterexample=example)

    def _with_hint(self, result: Result, runner: Runner) -> Result:
        mistake = self.explainer.mistake(runner) if result.verdict in _WRONG else None
        return replace(result, hint=mistake.hint, mistake=mistake.name) if mistake else result

    def _with_state_hint(
        self, result: Result, runner: Runner, sequence: Sequence[Outcome]
    ) -> Result:
        """The last case failed in sequence and passed alone. Blame state only if that repeats."""
        if not (runner.keeps_state and all(_repeats(runner, sequence) for _ in range(2))):
            # No command is sure to show it again.
            message = f"{result.message}\n{_UNSTEADY_MESSAGE}"
            return replace(result, message=message, command="", local_command="")
        result = with_commands(result, sequence[-1].case, self.detail.options, after_others=True)
        message = f"{result.message}\n{_STATE_MESSAGE}"
        return replace(result, message=message, hint=_STATE_HINT, mistake=_STATE_MISTAKE)


def _repeats(runner: Runner, sequence: Sequence[Outcome]) -> bool:
    alone = runner.run_alone(sequence[-1].case)
    runner.reset()
    replayed = [runner.run(outcome.case).verdict for outcome in sequence]
    return alone.verdict is Verdict.AC and replayed == [outcome.verdict for outcome in sequence]
