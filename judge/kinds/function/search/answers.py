"""Turn drawn inputs into cases: ask the reference, and drop those that would not be fair."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from judge.constraints.generator import Generator, spelt
from judge.errors import UsageError
from judge.grading.pool import Worker
from judge.kinds.function import promises
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.oracle import WORK_PER_SECOND, Oracle, Reading, asking_reference
from judge.problem.case import Case
from judge.safe_text import shorten
from judge.values.interface import Input

# An ordinary Python solution then has several times the reference's time.
MOST_WORK = WORK_PER_SECOND // 2
_MOST_ANSWER_BYTES = 2 << 20
_WORK_PER_ANSWER_BYTE = 4
_SMALL_BYTES = 60
_LONGEST = 2**63 - 1


class ReferenceFails(UsageError):
    """It fails on an input that the constraints allow, so one is probably missing."""


class Overflow(ReferenceFails):
    """The answer needs 64 bits."""


class Found(NamedTuple):
    case: Case
    work: int
    features: frozenset[int] = frozenset()
    gaps: Sequence[tuple[int, int]] = ()

    def named(self, name: str) -> "Found":
        return self._replace(case=replace(self.case, name=name))


class Answers:
    def __init__(self, problem: FunctionProblem, oracle: Oracle) -> None:
        self.problem, self.oracle = problem, oracle
        self.spent = 0  # all the work so far
        self._is_known_to_end = False

    @classmethod
    @contextlib.contextmanager
    def running(cls, problem: FunctionProblem, worker: Worker) -> Iterator["Answers"]:
        with asking_reference(problem, worker) as oracle:
            yield cls(problem, oracle)

    def found(self, inputs: Iterable[Input], most_work: int, watches: bool = False) -> list[Found]:
        """Leave out the inputs that are too heavy, or that break a promise."""
        cases = [call_case(self.problem.interface, dict(named)) for named in inputs]
        readings = self.oracle.read(cases, most_work, watches)
        self.spent += sum(reading.work for reading in readings)
        each = (
            self._found(*pair, most_work, watches) for pair in zip(cases, readings, strict=True)
        )
        return list(filter(None, each))

    def one(self, named: Input | None, name: str, most_work: int = MOST_WORK) -> Found | None:
        found = self.found([named], most_work) if named else []
        return found[0].named(name) if found else None

    def at_missed_bounds(
        self, generator: Generator, cases: Sequence[Case]
    ) -> Iterator[tuple[str, Found | None]]:
        """Yield each bound that the `cases` miss, with a case that reaches it if one is found."""
        for key, end in generator.missed([case.input for case in cases]):
            bound = f"{spelt(key)} = {end}"
            yield bound, self.one(generator.reaching(key, end), bound.replace(" ", ""))

    def _found(self, case: Case, reading: Reading, most_work: int, watches: bool) -> Found | None:
        constraints = self.problem.constraints
        if reading.is_heavy:
            self._insist_that_it_ends(case)
            return None
        if reading.error or not case.answer_type.accepts(reading.value):
            return self._after_failure(case, reading, most_work, watches)
        case = case.answered(case.answer_type.checked(reading.value))
        work = reading.work + _WORK_PER_ANSWER_BYTE * len(case.expected_json)
        if work > most_work or len(case.expected_json) > _MOST_ANSWER_BYTES:
            return None
        most = constraints.most_answer if constraints else _LONGEST
        if most < _LONGEST and _largest(case.expected) > most:
            return None
        comparison = self.problem.comparison
        if constraints and promises.broken_line(constraints, comparison, case, self._ask):
            return None
        return Found(case, work, reading.features, reading.gaps)

    def _after_failure(
        self, case: Case, reading: Reading, most_work: int, watches: bool
    ) -> Found | None:
        constraints = self.problem.constraints
        if not reading.error and case.answer_type.accepts(_clipped(reading.value)):
            if _largest(reading.value) > (constraints.most_answer if constraints else _LONGEST):
                return None
            raise Overflow(
                f"The answer for `{_shown(case)}` does not fit in an int. Make its type `long`, or "
                "add the constraint `The answer fits in a 32-bit integer`."
            )
        if constraints and constraints.promises_that("an answer"):
            return None
        if constraints and constraints.promises_that("valid calls"):
            valid = promises.without_invalid_calls(constraints, case.input, self._ask)
            if valid is not None and valid != case.input:
                found = self.found([valid], most_work, watches) if valid["calls"][1:] else []
                return found[0] if found else None
        fault = (
            reading.error.split("\n")[0] or f"It returns {shorten(json.dumps(reading.value), 60)}"
        )
        raise _failure(case, fault)

    def _insist_that_it_ends(self, case: Case) -> None:
        """A tiny input that takes the whole limit is no heavy one: the reference is stuck."""
        is_tiny = case.size < _SMALL_BYTES and not re.search(rb"\d{2}", case.input_json)
        constraints = self.problem.constraints
        if not is_tiny or self._is_known_to_end or (constraints and constraints.promises):
            return
        self._is_known_to_end = True  # one such trial is enough, as each may take seconds
        most = int(self.problem.limits.time_seconds * WORK_PER_SECOND)
        if self.oracle.read([case], most)[0].is_heavy:
            raise _failure(case, "It does not end in time")

    def _ask(self, inputs: Sequence[Input]) -> list[Any]:
        cases = [call_case(self.problem.interface, dict(named)) for named in inputs]
        answers = []
        for case, reading in zip(cases, self.oracle.read(cases, MOST_WORK), strict=True):
            kind = case.answer_type
            is_answer = not (reading.error or reading.is_heavy) and kind.accepts(reading.value)
            answers.append(kind.checked(reading.value) if is_answer else promises.FAILED)
        return answers


def _failure(case: Case, fault: str) -> ReferenceFails:
    given = _shown(case)
    return ReferenceFails(
        f"The reference fails on `{given}`, which the constraints allow ({fault.rstrip('.')})."
    )


def _shown(case: Case) -> str:
    return shorten(", ".join(f"{k} = {json.dumps(v)}" for k, v in case.input.items()), 200)


def _largest(value: Any) -> int:
    """A negative number counts one less, as a type holds one more of those."""
    if type(value) is list:
        return max(map(_largest, value), default=0)
    return max(value, -value - 1) if type(value) is int else 0


def _clipped(value: Any) -> Any:
    if type(value) is list:
        return list(map(_clipped, value))
    return 0 if type(value) is int else value
