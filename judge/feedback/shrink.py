"""Walk from a failing input to the smallest one that still fails the same way."""

from collections.abc import Iterator

from judge.grading.overruns import OVER_LIMIT
from judge.grading.runner import Runner
from judge.grading.verdicts import Outcome
from judge.problem.interface import encode
from judge.problem.problem import Case, IllegalInput, Problem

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
    best, attempts = start, 0
    seconds = brief_limit(runner, start.cpu_ms)
    spare_ms = _MOST_TIME_LIMITS * runner.limits.time_seconds * 1000
    tried = {encode(start.case.input)}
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


def _smaller(problem: Problem, case: Case, tried: set[bytes]) -> Iterator[Case]:
    smaller = problem.hooks.smaller
    if smaller is None:
        return
    with problem.hooks.running():
        candidates = iter(smaller(*problem.arguments(case.input)))
    # Bounded, in case the hook yields only inputs that are illegal or already tried.
    for _ in range(10 * MOST_ATTEMPTS):
        with problem.hooks.running():
            if (named := next(candidates, None)) is None:
                return
            key = encode(named)
        if key not in tried:
            tried.add(key)
            try:
                yield problem.case(named)
            except IllegalInput:
                continue
