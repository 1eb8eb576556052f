"""Keep one built program running, and give it cases."""

from judge.errors import BindError, JudgeError
from judge.grading.verdicts import LoadError, Outcome, check_loading, judge_case
from judge.languages.language import Program, Source
from judge.problem.problem import Case, Limits
from judge.results import Verdict
from judge.sandbox.process import Budget, Facts, Process, Stop
from judge.sandbox.sandbox import Sandbox

_REPLY_BYTES = 64 * 1024
# A driver may spell a value less tightly than the judge does.
_REPLY_SLACK = 8
_START_UP_SECONDS = 20.0


class Runner:
    """The process starts when it is needed, and again after a crash or `reset`."""

    def __init__(self, sandbox: Sandbox, program: Program, source: Source, limits: Limits) -> None:
        self.source = source
        self.limits = limits
        self.notes = program.notes
        self._sandbox = sandbox
        self._program = program
        self._process: Process | None = None

    def start(self) -> Process:
        """Load the submission in a fresh process, or raise LoadError or BindError."""
        self.reset()
        process = self._process = self._sandbox.start(self._program.launch, self.limits.memory_mib)
        self._await_ready(process)
        budget = self._budget(self.limits.time_seconds)
        facts = _exchange(process, self._program.load_request, budget)
        check_loading(facts, "loaded", budget, self.source)
        return process

    def run(self, case: Case, seconds: float | None = None) -> Outcome:
        try:
            process = self._process if self._process and self._process.running else self.start()
        except (LoadError, BindError) as error:
            # It has loaded before, so this fails only the one case.
            self.reset()
            if isinstance(error, LoadError) and error.verdict is not Verdict.CE:
                return Outcome(case, error.verdict, 0, 0, error.printed, error.message, error.line)
            return Outcome(case, Verdict.RE, message=f"It did not load a second time: {error}")
        budget = self._budget(seconds or self.limits.time_seconds, len(case.expected_json))
        facts = _exchange(process, case.input_json + b"\n", budget)
        outcome = judge_case(facts, case, budget, self.source)
        if not (outcome.answered or outcome.raised):
            self.reset()
        return outcome

    def run_alone(self, case: Case, seconds: float | None = None) -> Outcome:
        self.reset()
        return self.run(case, seconds)

    def reset(self) -> None:
        process, self._process = self._process, None
        if process:
            process.end()

    def _await_ready(self, process: Process) -> None:
        linked = self._program.linked
        budget = self._budget(self.limits.time_seconds if linked else _START_UP_SECONDS)
        try:
            check_loading(_exchange(process, b"", budget), "ready", budget, self.source)
        except LoadError as error:
            if linked:
                raise
            details = f"{error.message} {error.printed.decode(errors='replace').strip()[:500]}"
            title = self.source.language.title
            raise JudgeError(f"The {title} runtime did not start. {details}".strip()) from None

    def _budget(self, seconds: float, answer_bytes: int = 0) -> Budget:
        limits, reply_bytes = self.limits, _REPLY_BYTES + _REPLY_SLACK * answer_bytes
        return Budget(seconds, limits.memory_mib * 1024, limits.output_mib << 20, reply_bytes)


def _exchange(process: Process, request: bytes, budget: Budget) -> Facts:
    facts = process.exchange(request, budget)
    if facts.stop is Stop.STARVED:
        raise JudgeError("The machine was too busy to give the solution its time.")
    return facts
