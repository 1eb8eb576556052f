"""Can the reference tell which inputs break a statement's promise? If not, that is a doubt."""

from collections.abc import Iterator

from judge.constraints.generator import Generator
from judge.constraints.rules import Promise
from judge.kinds.function import promises
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.problem import FunctionProblem
from judge.problem.case import Case

_DRAWS = 150


def unfounded_promises(
    problem: FunctionProblem, generator: Generator, examples: list[Case]
) -> Iterator[str]:
    """Yield a line for `unsettled` for each."""
    constraints = problem.constraints
    if not (constraints and constraints.promises):
        return
    drawn = filter(None, (generator.small(f"promise {number}") for number in range(_DRAWS)))
    cases = [case for named in drawn if (case := call_case(problem.interface, named)).size < 500]
    # "There is exactly one" holds two promises, and the second is the one to show.
    for line, promise in {line: each for each, line in constraints.promises.items()}.items():
        if any(
            promises.broken_line(constraints, problem.comparison, case, problem.answers) == line
            for case in examples
        ):
            yield f"By what the reference answers, an example breaks `{line}`."
        elif not _is_seen_broken(problem, promise, cases):
            yield (
                f"`{line}` may rule out inputs, but the reference answers all that were drawn "
                "alike. Let it raise an error on an illegal one, or enforce the rule in a hook."
            )


def _is_seen_broken(problem: FunctionProblem, promise: Promise, cases: list[Case]) -> bool:
    constraints = problem.constraints
    assert constraints
    if promise.kind == "valid calls":
        unseen = set(promise.methods)
        for case in cases:
            if unseen and (at := promises.first_invalid_call(case.input, problem.answers)):
                unseen.discard(case.input["calls"][at])
        return not unseen
    for case in cases:
        [answer] = problem.answers([case.input])
        if promises.is_no_answer(answer):
            if promise.kind == "an answer":
                return True
        elif promise.kind != "an answer" and promises.has_another_answer(
            constraints, problem.comparison, case.answered(answer), problem.answers
        ):
            return True
    return False
