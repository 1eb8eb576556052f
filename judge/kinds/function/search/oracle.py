"""Ask a solution about many inputs: its answer to each, and how much work that was."""

import contextlib
import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge.errors import UsageError
from judge.grading.pool import Worker
from judge.grading.replies import ValueReply, exchange, parse_reply
from judge.grading.verdicts import OVER_LIMIT
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.runner import CallRunner
from judge.languages.python.binding import guide_launch
from judge.languages.python.language import PYTHON
from judge.problem.case import Case
from judge.sandbox.process import Budget, Process, Stop
from judge.values.interface import RoundTripInterface
from judge.values.nodes import LinkError
from judge.verification.examples import SAFE_SHARE

# About what Python does in a second. guide/instrument.py says what work is.
WORK_PER_SECOND = 80_000_000
# How many times as long Python would take as the reference's own language.
_SPEED = {"cpp": 40, "go": 40}
_USUAL_SPEED = 15
# Too short a time to tell anything from the clock.
_NOISE_MS = 40
_REPLY_BYTES = 32 << 20
_MEMORY_SHARE = 0.7


class Reading(NamedTuple):
    value: Any = None  # unchecked
    work: int = 0
    features: frozenset[int] = frozenset()  # see guide/counters.py
    gaps: Sequence[tuple[int, int]] = ()
    error: str = ""
    is_heavy: bool = False  # it was stopped, or would be no fair case


class Oracle:
    """For any language. It knows no features, and tells the work by the clock."""

    def __init__(self, runner: CallRunner) -> None:
        self.runner = runner
        self.met_the_clock = False  # on another machine, it might have given other readings

    def read(self, cases: Sequence[Case], most_work: int, watches: bool = False) -> list[Reading]:
        return [self._timed(case, most_work) for case in cases]

    def close(self) -> None:
        self.runner.reset()

    def _timed(self, case: Case, most_work: int) -> Reading:
        runner = self.runner
        outcome = runner.run(case, runner.limits.time_seconds * SAFE_SHARE)
        if outcome.verdict in OVER_LIMIT or self._is_short_of_memory(outcome.memory_kib):
            self.met_the_clock = True
            runner.reset()
            return Reading(is_heavy=True)
        if not outcome.answered:
            return Reading(error=outcome.message)
        # Reading the input, and a runtime's first steps, are no work of the solution's.
        milliseconds = (runner.call_ms() or 0) if outcome.cpu_ms > _NOISE_MS else 0
        if milliseconds <= _NOISE_MS:
            return Reading(outcome.value)
        self.met_the_clock = True
        speed = _SPEED.get(runner.source.language.name, _USUAL_SPEED)
        work = int(milliseconds / 1000 * speed * WORK_PER_SECOND)
        return Reading(outcome.value, work, is_heavy=work > most_work)

    def _is_short_of_memory(self, used_kib: int) -> bool:
        return used_kib > _MEMORY_SHARE * 1024 * self.runner.limits.memory_mib


class Guide(Oracle):
    """For Python. It runs the source, or another `text` for it, with counters."""

    def __init__(self, runner: CallRunner, is_round_trip: bool, text: str = "") -> None:
        super().__init__(runner)
        request = json.loads(runner.program.load_request) | {"is_round_trip": is_round_trip}
        self._request = json.dumps(request | {"source": text or runner.source.text}).encode()
        self._process: Process | None = None
        self._kept, self._kept_seconds = b"", 0.0
        self._seconds, self._memory_kib = 0.0, 0  # of the last question

    def read(self, cases: Sequence[Case], most_work: int, watches: bool = False) -> list[Reading]:
        if not cases:
            return []
        limit = self.runner.limits.time_seconds * SAFE_SHARE
        # Counting takes time too, but work inside built-in functions is seen only by the clock.
        seconds = limit + 3 * most_work / WORK_PER_SECOND
        inputs = b",".join(case.input_json for case in cases)
        request = b'["answers",[%s],%d,%d]' % (inputs, most_work, watches)
        replies = self._ask(request, seconds * (3 if cases[1:] else 1))
        if type(replies) is not list and cases[1:]:
            return [self.read([case], most_work, watches)[0] for case in cases]
        if type(replies) is not list:
            return [Reading(is_heavy=True)]
        readings = list(map(_reading, cases, replies))
        is_slow = self._seconds > max(limit, 4 * readings[0].work / WORK_PER_SECOND)
        if not cases[1:] and (is_slow or self._is_short_of_memory(self._memory_kib)):
            self.met_the_clock |= is_slow
            self.close()
            return [Reading(is_heavy=True)]
        return readings

    def keep(self, cases: Sequence[Case], most_work: Sequence[int]) -> int:
        """Return the work that loading the source takes."""
        inputs = b",".join(case.input_json for case in cases)
        self._kept = b'["keep",[%s],%s]' % (inputs, json.dumps(list(most_work)).encode())
        self._kept_seconds = 1 + sum(most_work) / WORK_PER_SECOND / 4
        return int(self._ask(self._kept, 60) or 0)

    def differences(self, text: str, cases: Sequence[Case]) -> Iterator[tuple[int, Reading]]:
        """Yield each of the kept `cases`, by index, on which another text ends otherwise."""
        index = -1
        while index + 1 < len(cases):
            if not (self._process and self._process.running):
                self._ask(self._kept, 60)
            request = json.dumps(["first_difference", text, index + 1]).encode()
            reply = self._ask(request, self._kept_seconds)
            if not (self._process and self._process.running) or type(reply) is dict:
                yield index + 1, Reading(is_heavy=True)
                return
            if reply is None:
                return
            index = reply[0]
            yield index, _reading(cases[index], [reply[1], 0, [], []])

    def close(self) -> None:
        if self._process:
            self._process.end()
            self._process = None

    def _ask(self, request: bytes, seconds: float) -> Any:
        """Return None if no reply came."""
        limits = self.runner.limits
        if not (self._process and self._process.running):
            self.runner.reset()
            launch = guide_launch(self.runner.program)
            self._process = self.runner.sandbox.start(launch, limits.memory_mib)
            self._ask(self._request, 20)
            # An empty question loads the source, which must not count as the first input's time.
            if self._process.running and self._ask(b'["answers",[],0,0]', 60) is None:
                raise UsageError(f"{self.runner.source.name} cannot be run with counters in it")
        budget = Budget(seconds, limits.memory_mib * 1024, 1 << 40, _REPLY_BYTES)
        facts = exchange(self._process, request + b"\n", budget)
        self._seconds, self._memory_kib = facts.cpu_seconds, facts.memory_kib
        self.met_the_clock |= facts.stop is Stop.CPU and request.startswith(b'["answers"')
        reply = None if facts.stop else parse_reply(facts.reply, "value")
        return reply.value if isinstance(reply, ValueReply) else None


def _reading(case: Case, reply: list[Any]) -> Reading:
    (tag, *result), work, features, gaps = reply
    if tag != "value":
        return Reading(work=work, error="".join(result), is_heavy=tag == "heavy")
    try:
        return Reading(case.answer_type.from_wire(result[0]), work, frozenset(features), gaps)
    except LinkError as error:
        return Reading(work=work, error=str(error))


def guide_for(problem: FunctionProblem, runner: CallRunner, text: str = "") -> Guide:
    return Guide(runner, isinstance(problem.interface, RoundTripInterface), text)


@contextlib.contextmanager
def asking_reference(problem: FunctionProblem, worker: Worker) -> Iterator[Oracle]:
    reference = problem.require_reference("drawing cases")
    with reference.running(worker, problem.limits) as runner:
        assert isinstance(runner, CallRunner)
        oracle = guide_for(problem, runner) if runner.source.language is PYTHON else Oracle(runner)
        with contextlib.closing(oracle):
            yield oracle
