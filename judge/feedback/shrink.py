"""Walk from a failing input to the smallest one that still fails the same way."""

import itertools
from collections.abc import Iterator

from judge.feedback.inputs import Inputs, forgiving
from judge.grading.runner import Runner
from judge.grading.verdicts import OVER_LIMIT, Outcome
from judge.problem.case import Case

MOST_ATTEMPTS = 1500
# A large input counts as several attempts.
_BYTES_PER_ATTEMPT = 1000
# Shrinking also stops after this much CPU time, for a submission that is slow as well as wrong.
_MOST_TIME_LIMITS = 2


def brief_limit(runner: Runner, slowest_ms: float) -> float:
    """Return a time limit for inputs no larger than one that took `slowest_ms`."""
    return min(runner.limits.time_seconds, max(0.5, slowest_ms * 4 / 1000))


def shrink(inputs: Inputs, runner: Runner, start: Outcome) -> Outcome:
    """Every step is confirmed in a fresh process, so the result fails on its own."""
    best = start = inputs.narrowed(runner, start)
    attempts = 0
    seconds = brief_limit(runner, start.cpu_ms)
    spare_ms = _MOST_TIME_LIMITS * runner.limits.time_seconds * 1000
    tried = {start.case.input_json}
    proposals = _smaller(inputs, best.case, tried)
    while attempts < MOST_ATTEMPTS and spare_ms > 0 and (case := next(proposals, None)):
        attempts += 1 + case.size // _BYTES_PER_ATTEMPT
        outcome = runner.run(case, seconds)
        spare_ms -= outcome.cpu_ms
        if outcome.verdict in OVER_LIMIT:
            break
        if outcome.verdict is start.verdict:
            outcome = runner.run_alone(case, seconds)
        if outcome.verdict is start.verdict:
            best = outcome
            proposals = _smaller(inputs, case, tried)
    return best


def _smaller(inputs: Inputs, case: Case, tried: set[bytes]) -> Iterator[Case]:
    problem = inputs.problem
    if problem.reference is None:
        return
    # Bounded, in case the proposals are all illegal or already tried.
    for named in itertools.islice(inputs.smaller(case.input), 10 * MOST_ATTEMPTS):
        with forgiving(problem.hooks.smaller):
            proposal = problem.unanswered(named)
            if proposal.input_json not in tried:
                tried.add(proposal.input_json)
                yield problem.made(proposal)
