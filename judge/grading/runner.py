"""Keep one built program running, and put questions to it."""

from dataclasses import replace

from judge.errors import CompileError, JudgeError
from judge.grading import protocol
from judge.grading.verdicts import Context, Outcome, judge_case, judge_reply, malformed
from judge.languages.entry import choose_entry
from judge.languages.language import Program
from judge.problem.interface import Interface
from judge.problem.problem import Limits, Question
from judge.results import Verdict
from judge.sandbox.process import Budget, Process
from judge.sandbox.sandbox import Sandbox

_REPLY_BYTES = 64 * 1024
# A driver may spell a value less tightly than the judge does.
_REPLY_SLACK = 8
_START_UP_SECONDS = 20.0


class Runner:
    """The process starts when it is needed, and again after a crash or `reset`."""

    def __init__(
        self,
        sandbox: Sandbox,
        program: Program,
        context: Context,
        interface: Interface,
        limits: Limits,
    ) -> None:
        self.context = context
        self.limits = limits
        self.notes = program.notes
        self._sandbox = sandbox
        self._program = program
        self._interface = interface
        self._process: Process | None = None
        self._unsent = b""

    def load(self) -> Outcome:
        """Start a fresh process. Raise CompileError if the submission has no usable entry point."""
        self.reset()
        self._process = self._sandbox.start(self._program.launch, self.limits.memory_mib)
        outcome = self._start_up(self._process)
        if outcome.verdict is Verdict.AC:
            budget = self._budget(self.limits.time_seconds)
            facts = self._process.exchange(self._program.load_request, budget)
            outcome = judge_reply(facts, "loaded", budget, self.context)
        if outcome.verdict is Verdict.AC:
            outcome = self._bind(outcome)
        return self._settled(outcome)

    def ask(self, question: Question, seconds: float | None = None) -> Outcome:
        if self._process is None:
            loading = self._load_again()
            if self._process is None:
                return loading
        budget = self._budget(seconds or self.limits.time_seconds, len(question.expected_json))
        request, self._unsent = self._unsent + question.input_json + b"\n", b""
        facts = self._process.exchange(request, budget)
        return self._settled(judge_case(facts, question, budget, self.context), facts.reply)

    def ask_alone(self, question: Question, seconds: float | None = None) -> Outcome:
        self.reset()
        return self.ask(question, seconds)

    def reset(self) -> None:
        process, self._process = self._process, None
        if process:
            process.end()

    def _start_up(self, process: Process) -> Outcome:
        linked = self._program.linked
        budget = self._budget(self.limits.time_seconds if linked else _START_UP_SECONDS)
        outcome = judge_reply(process.exchange(b"", budget), "ready", budget, self.context)
        if outcome.verdict is not Verdict.AC and not linked:
            printed = outcome.printed.decode(errors="replace").strip()[:500]
            title = self.context.language.title
            raise JudgeError(
                f"The {title} runtime did not start. {outcome.message} {printed}".strip()
            )
        return outcome

    def _bind(self, loaded: Outcome) -> Outcome:
        try:
            entries, notes = protocol.entries_and_notes(loaded.value)
        except protocol.Malformed:
            return malformed(loaded)
        self._unsent = b""
        if entries is not None:
            entry, entry_notes = choose_entry(entries, self.context.language, self._interface)
            self._unsent = b"%d\n" % entries.index(entry)
            notes += entry_notes
        self.notes = self._program.notes + notes
        return loaded

    def _load_again(self) -> Outcome:
        """It has loaded before, so a failure now is a failure of this case only."""
        try:
            outcome = self.load()
        except CompileError as error:
            self.reset()
            return Outcome(Verdict.RE, message=str(error))
        return replace(outcome, verdict=Verdict.RE) if outcome.verdict is Verdict.CE else outcome

    def _settled(self, outcome: Outcome, reply: bytes = b"") -> Outcome:
        """Keep the process only if it still runs, and it answered or reported an ordinary error."""
        if outcome.verdict is Verdict.JE:
            raise JudgeError(outcome.message)
        raised = (
            outcome.verdict is Verdict.RE
            and reply.startswith(b"error {")
            and reply.count(b"\n") == 1
        )
        if not (self._process and self._process.running and (outcome.answered or raised)):
            self.reset()
        return outcome

    def _budget(self, seconds: float, answer_bytes: int = 0) -> Budget:
        return Budget(
            seconds,
            self.limits.memory_mib * 1024,
            self.limits.output_mib << 20,
            _REPLY_BYTES + _REPLY_SLACK * answer_bytes,
        )
