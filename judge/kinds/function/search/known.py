"""Use the files in submissions/: right ones must agree, and the cases must catch the others."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.errors import UsageError
from judge.grading.pool import Worker
from judge.grading.runner import Runner
from judge.grading.verdicts import OVER_LIMIT, LoadError, Outcome
from judge.intake.submission import Submission
from judge.kinds.function.case_writer import example_text
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.answers import Found
from judge.results import Verdict
from judge.safe_text import shorten
from judge.values.types import encode

Failure = tuple[Found, Outcome]


@contextlib.contextmanager
def running(problem: FunctionProblem, worker: Worker, submission: Submission) -> Iterator[Runner]:
    try:
        with problem.load(worker, submission, problem.limits) as runner:
            yield runner
    except LoadError as error:
        raise UsageError(f"{submission.path} does not load: {error.message}") from error


def first_failure(
    runner: Runner, every: Sequence[Found], limits: dict[str, float]
) -> Failure | None:
    for found in every:
        outcome = runner.run(replace(found.case, time_seconds=limits))
        if outcome.verdict is not Verdict.AC:
            return found, outcome
    return None


def disagreement(problem: FunctionProblem, submission: Submission, outcome: Outcome) -> UsageError:
    case = outcome.case
    given = shorten(example_text(problem.interface, case.input), 200)
    own = f"fails ({outcome.message.splitlines()[0]})" if outcome.message else ""
    own = own or f"gives {shorten(encode(outcome.value).decode(), 60)}"
    return UsageError(
        f"On `{given}`, the reference gives {shorten(case.expected_json.decode(), 60)} but "
        f"{submission.path} {own}. One of them is wrong, or the input is illegal, or it has "
        "several right answers"
    )


def is_overrun(failure: Failure | None) -> bool:
    return failure is not None and failure[1].verdict in OVER_LIMIT
