"""Walk from a failing input to the smallest one that still fails the same way."""

import itertools
from collections.abc import Iterator

from judge.feedback.literals import call_text
from judge.grading.overruns import OVER_LIMIT
from judge.grading.runner import Runner
from judge.grading.verdicts import Outcome
from judge.inputs import sources
from judge.problem.case import Case
from judge.problem.problem import IllegalInput, Problem
from judge.problem.types import encode
from judge.results import Verdict

MOST_ATTEMPTS = 1500
# A large input counts as several attempts.
_BYTES_PER_ATTEMPT = 1000
# Shrinking also stops after this much CPU time, for a submission that is slow as well as wrong.
_MOST_TIME_LIMITS = 2


def brief_limit(runner: Runner, slowest_ms: float) -> float:
    """Return a time limit for inputs no larger than one that took `slowest_ms`."""
    return min(runner.limits.time_seconds, max(0.5, slowest_ms * 4 / 1000))


def shrink(problem: Problem, runner: Runner, start: Outcome) -> Outcome:
    """Every step is confirmed in a fresh process, so the result fails on its own."""
    best = start = first_failing_call(problem, runner, start)
    attempts = 0
    seconds = brief_limit(runner, start.cpu_ms)
    spare_ms = _MOST_TIME_LIMITS * runner.limits.time_seconds * 1000
    tried = {start.case.input_json}
    candidates = _smaller(problem, best.case, tried)
    while attempts < MOST_ATTEMPTS and spare_ms > 0 and (case := next(candidates, None)):
        attempts += 1 + case.size // _BYTES_PER_ATTEMPT
        outcome = runner.run(case, seconds)
        spare_ms -= outcome.cpu_ms
        if outcome.verdict in OVER_LIMIT:
            break
        if outcome.verdict is start.verdict:
            outcome = runner.run_alone(case, seconds)
        if outcome.verdict is start.verdict:
            best = outcome
            candidates = _smaller(problem, case, tried)
    return best


def first_failing_call(problem: Problem, runner: Runner, failure: Outcome) -> Outcome:
    """For a class, find by halving the shortest start of the calls that fails."""
    if not problem.interface.methods or failure.verdict in OVER_LIMIT:
        return failure
    case, passing, shortest = failure.case, 0, None
    failing = len(case.expected) + 1
    while passing + 1 < failing:
        count = (passing + failing) // 2
        named = {key: values[:count] for key, values in case.input.items()}
        try:
            problem.validate(named)
        except IllegalInput:
            return failure
        outcome = runner.run_alone(Case.of(problem.interface, named, case.expected[:count]))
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


def _smaller(problem: Problem, case: Case, tried: set[bytes]) -> Iterator[Case]:
    if problem.hooks.solution is None:
        return
    # Bounded, in case the candidates are all illegal or already tried.
    for named in itertools.islice(sources.smaller(problem, case.input), 10 * MOST_ATTEMPTS):
        with sources.forgiving(problem.hooks.smaller):
            checked = problem.checked(named)
            if (key := encode(problem.interface.request(checked))) not in tried:
                tried.add(key)
                yield problem.case(checked)
