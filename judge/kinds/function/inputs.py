"""Where a problem has no hook for more inputs, they come from its types and constraints."""

import random
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from judge.constraints import shrinking
from judge.errors import UsageError
from judge.feedback.inputs import Inputs
from judge.grading.runner import Runner
from judge.grading.verdicts import OVER_LIMIT, Outcome
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.feedback.literals import call_text
from judge.kinds.function.problem import FunctionProblem
from judge.problem.case import IllegalInput
from judge.results import Verdict
from judge.values.interface import Input

if TYPE_CHECKING:
    from judge.constraints.generator import Generator

# Below this share of accepted inputs, drawing and rejecting is no way to make cases.
_LEAST_ACCEPTED = 0.02
_TRIAL_DRAWS = 40


class FunctionInputs(Inputs):
    problem: FunctionProblem

    @property
    def can_shrink(self) -> bool:
        return super().can_shrink or can_vary(self.problem)

    def smaller(self, named: Input) -> Iterator[Input]:
        if not self.problem.hooks.smaller and can_vary(self.problem):
            return shrinking.smaller(self.problem.interface, named)
        return super().smaller(named)

    def narrowed(self, runner: Runner, failure: Outcome) -> Outcome:
        """For a class, find by halving the shortest start of the calls that fails."""
        problem, case = self.problem, failure.case
        if not problem.interface.members or failure.verdict in OVER_LIMIT:
            return failure
        passing, failing, shortest = 0, len(case.expected) + 1, None
        while passing + 1 < failing:
            count = (passing + failing) // 2
            named = {key: values[:count] for key, values in case.input.items()}
            try:
                problem.validate(named)
            except IllegalInput:
                return failure
            start = call_case(problem.interface, named).answered(case.expected[:count])
            outcome = runner.run_alone(start)
            if outcome.verdict in OVER_LIMIT:
                return failure
            if outcome.verdict is Verdict.AC:
                passing = count
            else:
                failing, shortest = count, outcome
        if shortest is None or shortest.answered:
            return shortest or failure
        call = call_text(case.input, passing, runner.source.language.notation)
        return shortest._replace(message=f"Call {passing}, {call}, failed. {shortest.message}")

    def strategy(self) -> Any:
        if self.problem.hooks.inputs:
            return super().strategy()
        from hypothesis import strategies

        generator = tried_generator(self.problem, "inputs", "fuzzing")
        seeds = strategies.integers(0, 2**48)
        return seeds.map(lambda seed: generator.small(str(seed))).filter(bool)

    def growing(self) -> Iterable[tuple[int, Input]]:
        if self.problem.hooks.growing:
            return super().growing()
        return tried_generator(self.problem, "growing", "judge scale").growing()


def doubts(problem: FunctionProblem) -> list[str]:
    """Return what must be settled before a generated input can be trusted to be legal."""
    unread = problem.constraints.not_understood if problem.constraints else []
    return [
        *(
            f"This constraint is not understood: `{line}`. Rewrite it in a form that "
            "docs/constraints.md lists, or delete it and enforce it in reference/validator.py."
            for line in unread
        ),
        *(f"This is unsettled: {line}" for line in problem.settings.unsettled),
    ]


def can_derive(problem: FunctionProblem) -> bool:
    return bool(problem.constraints or problem.hooks.draw) and not doubts(problem)


def can_vary(problem: FunctionProblem) -> bool:
    """What `draw` makes may obey rules that are written down nowhere, and a change may break."""
    return can_derive(problem) and (not problem.hooks.draw or bool(problem.hooks.validate))


def generator_of(problem: FunctionProblem) -> "Generator":
    from judge.constraints.constraints import Constraints
    from judge.constraints.generator import Generator

    def own(seed: str, size: int) -> Input:
        draw = problem.hooks.draw
        assert draw
        return problem.hooks.watched("draw", lambda: draw(random.Random(seed), size))

    return Generator(
        problem.constraints or Constraints(problem.interface, []),
        lambda named: problem.validator_refusal(named) is None,
        own if problem.hooks.draw else None,
    )


def tried_generator(problem: FunctionProblem, hook: str, purpose: str) -> "Generator":
    """Raise UsageError, naming the `hook` to write instead, if the constraints will not do."""
    if not (problem.constraints or problem.hooks.draw):
        lacking = problem.hooks.missing(hook, purpose)
        raise UsageError(f"{lacking}, or `constraints` in problem.yaml")
    if unsettled := doubts(problem):
        raise UsageError(f"{purpose} needs settled constraints. {unsettled[0]}")
    generator = generator_of(problem)
    drawn = sum(generator.small(f"trial {number}") is not None for number in range(_TRIAL_DRAWS))
    lacking = problem.hooks.missing("draw", purpose)
    if not drawn and problem.hooks.draw:
        raise UsageError(f"`draw` gives no legal input: {generator.last_refusal}")
    if generator.accepted < _LEAST_ACCEPTED * generator.offered:
        counts = f"{generator.offered - generator.accepted} of {generator.offered}"
        raise UsageError(f"validator.py rejects nearly every drawn input ({counts}), so {lacking}")
    if not drawn:
        raise UsageError(f"no input could be drawn that meets all the constraints, so {lacking}")
    return generator
