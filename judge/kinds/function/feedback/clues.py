"""Clues: facts that were observed about a failure, on any problem, most of them with a line."""

import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from judge.errors import BindError, CompileError
from judge.feedback.clues import ALARM_SECONDS, running_clues, with_warnings
from judge.feedback.mending import MOST_STEPS, Mender, edit_clues
from judge.feedback.probing import FAILED, Probe
from judge.grading.runner import Runner
from judge.grading.traces import Trace, traced
from judge.grading.verdicts import OVER_LIMIT, LoadError, Outcome
from judge.kinds.function.feedback.difference import find_difference
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.runner import CallRunner
from judge.languages.python.binding import probe_launch
from judge.languages.python.language import PYTHON
from judge.problem.case import Case
from judge.results import Clue, Verdict
from judge.values.interface import RoundTripInterface
from judge.values.types import TupleType

# Among a thousand edits, some fit fewer inputs than this by chance.
_LEAST_INPUTS = 10
_UNBUILT = (BindError, CompileError, LoadError)


@dataclass(frozen=True)
class ClueSearch:
    """`failure` is the smallest that was found, and must be on no hidden case."""

    problem: FunctionProblem
    runner: CallRunner
    failure: Outcome
    # The visible cases and further inputs, worked out only if they are needed.
    cases: Callable[[], Sequence[Case]]

    def clues(self) -> tuple[list[Clue], Trace]:
        """Also return the trace of a crash that had none."""
        language, warnings = self.runner.source.language, self.runner.program.warnings
        crash = Trace()
        clues = [*self._unchanged(), *self._running()]
        # The probe makes one call in one process.
        if language is PYTHON and not isinstance(self.problem.interface, RoundTripInterface):
            with contextlib.closing(self._probe()) as probe:
                reported = probe.ask("warnings", seconds=3)
                warnings = () if reported is FAILED else reported
                clues = (self._edits(probe) or list(self._origin(probe))) + clues
        elif language.has_debugging_build:
            with contextlib.suppress(*_UNBUILT), self.runner.rebuilt(None) as debugged:
                warnings, crash = debugged.program.warnings, self._crash(debugged)
        return with_warnings(clues, warnings), crash

    def _probe(self) -> Probe:
        runner = self.runner
        return Probe(runner, runner.sandbox, probe_launch(), runner.program.load_request)

    def _edits(self, probe: Probe) -> list[Clue]:
        cases = self.cases()
        if len({case.input_json for case in cases}) < _LEAST_INPUTS:
            return []
        return edit_clues(_CallMender(self.runner), probe, self.failure.case, cases)

    def _origin(self, probe: Probe) -> Iterator[Clue]:
        failure = self.failure
        if not failure.answered:
            return
        found = find_difference(self.problem, failure, self.runner.source.language.notation)
        is_item = found.place and found.call is None and not isinstance(found.kind, TupleType)
        place = list(found.place or ()) if is_item else []
        given = json.loads(failure.case.input_json)
        match probe.ask("origin", given, MOST_STEPS, place, bool(found.name), seconds=2):
            case ["wrote", None, _]:
                subject = found.subject(tuple(place)).lower()
                yield Clue("wrote", None, f"No line changed {subject}: it is as it was given.")
            case ["wrote" | "returned" as kind, int() as line, str() as variables] if line > 0:
                subject = found.subject(tuple(place)).lower()
                act = f"last changed {subject}" if kind == "wrote" else "is where the call returned"
                there = f", with {variables}" if variables else ""
                yield Clue(kind, line, f"Line {line} {act}{there}.")

    def _unchanged(self) -> Iterator[Clue]:
        failure, interface = self.failure, self.problem.interface
        if not failure.answered or interface.members:
            return
        actual, expected = failure.value, failure.case.expected
        if isinstance(failure.case.answer_type, TupleType) and type(actual) is list:
            actual, expected = actual[-1] if actual else None, expected[-1]
        for name, value in failure.case.input.items():
            is_candidate = name == interface.in_place or (
                not interface.in_place
                and type(value) in (list, str)
                and interface.entry.parameters[name] == interface.entry.returns
            )
            if is_candidate and actual == value != expected:
                yield Clue("unchanged", None, f"`{name}` came back unchanged.")

    def _running(self) -> Iterator[Clue]:
        case, runner = self.failure.case, self.runner
        if self.failure.verdict not in OVER_LIMIT:
            return
        message, functions = "", runner.source.language.functions
        assert functions
        with (
            contextlib.suppress(*_UNBUILT),
            runner.rebuilt(functions.with_alarms) as alarmed,
        ):
            message = alarmed.run(case, ALARM_SECONDS).message
        yield from running_clues(case, message)

    def _crash(self, debugged: CallRunner) -> Trace:
        if self.failure.verdict is not Verdict.RE or not debugged.program.locate_crash:
            return Trace()
        outcome = debugged.run(self.failure.case, ALARM_SECONDS)
        debugged.reset()
        frames = debugged.program.locate_crash(outcome.printed.decode(errors="replace"))
        return traced(frames, self.runner.source)


class _CallMender(Mender):
    runner: CallRunner

    def given(self, case: Case) -> Any:
        return json.loads(case.input_json)

    def letters(self, case: Case) -> bytes:
        return case.expected_json + case.input_json

    def is_right(self, case: Case, answer: Any) -> bool:
        return self.runner.comparison.judge_sent(case, answer).right

    @contextlib.contextmanager
    def edited(self, text: str) -> Iterator[Runner]:
        runner = self.runner
        request = json.loads(runner.program.load_request) | {"source": text}
        program = runner.program._replace(load_request=f"{json.dumps(request)}\n".encode())
        edited = runner.with_program(program, runner.source._replace(text=text))
        try:
            yield edited
        finally:
            edited.reset()
