"""`judge verify`: check the problem itself."""

from collections.abc import Iterator

from judge.cli.statuses import ACCEPTED, NOT_ACCEPTED
from judge.cli.terminal import say
from judge.config import RunConfig
from judge.feedback.diagnosis import Detail
from judge.grading.grader import Grader
from judge.grading.pool import Pool, usable_cores
from judge.inputs import sources
from judge.reports.drawing import wrapped
from judge.safe_text import counted, harmless, one_line
from judge.verification.check import Check
from judge.verification.coverage import (
    check_bounds,
    check_constraints,
    check_derived_bounds,
    check_mistakes,
)
from judge.verification.examples import check_examples
from judge.verification.mutants import check_mutants
from judge.verification.reference import Reference


def main(config: RunConfig, *, jobs: int | None) -> int:
    parts, faults = config.each_part(), 0
    graders = [part.grader(Detail(hints=False, shrinking=False)) for part in parts]
    with config.pool(jobs or usable_cores()) as pool:
        for grader in graders:
            if grader is not graders[0]:
                say("")
            if parts[1:]:
                say(one_line(grader.problem.name))
            faults += sum(map(_told, _checks(grader, pool)))
    whole = "assignment" if parts[1:] else "problem"
    say("", f"The {whole} has {counted(faults, 'fault')}." if faults else "No fault was found.")
    return NOT_ACCEPTED if faults else ACCEPTED


def _told(check: Check) -> int:
    """Print a check, and return its number of faults."""
    state = "FAIL" if check.faults else "skip" if check.skipped else "ok"
    first, *rest = wrapped(harmless(check.summary), " " * 16)
    say(f"{state:6}{check.title:10}{first.lstrip()}", *rest)
    for text in (*check.faults, *check.remarks):
        say(*wrapped(harmless(text), " " * 6))
    return len(check.faults)


def _checks(grader: Grader, pool: Pool) -> Iterator[Check]:
    problem, corpus = grader.problem, grader.corpus
    # This check cannot be reached with a bad case: loading the corpus refuses one.
    agreement = "in agreement with the reference" if problem.hooks.solution else "taken on trust"
    yield Check("cases", f"{counted(len(corpus.cases), 'case')}, legal and {agreement}")
    yield from check_constraints(problem)
    if problem.hooks.solution and sources.can_derive(problem) and not problem.hooks.bounds:
        with Reference.running(problem, grader.limits, pool.workers[0]) as reference:
            yield check_derived_bounds(problem, corpus, reference)
    else:
        yield check_bounds(problem, corpus)
    yield check_examples(grader, pool)
    yield check_mistakes(problem, corpus)
    yield check_mutants(grader, pool)
