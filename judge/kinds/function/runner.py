"""Keep one built program running, and give it cases."""

import functools
import marshal
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from judge.errors import BindError, JudgeError
from judge.grading.replies import ValueReply, exchange, parse_reply
from judge.grading.runner import Runner
from judge.grading.verdicts import LoadError, Outcome
from judge.kinds.function.comparison import Comparison
from judge.kinds.function.gaps import gap_in_cases, precision_notes
from judge.kinds.function.replies import check_loading, judge_case
from judge.languages.language import Source
from judge.languages.program import Program
from judge.problem.case import Case
from judge.problem.limits import Limits
from judge.results import Verdict
from judge.sandbox.process import Budget, Facts, Process
from judge.sandbox.sandbox import Sandbox
from judge.source.outline import Outline
from judge.values.interface import Interface
from judge.values.types import STRING, encode

_REPLY_BYTES = 64 * 1024
# A driver may spell a value less tightly than the judge does.
_REPLY_SLACK = 8
_CHECKED_ANSWER_BYTES = 1 << 20
_START_UP_SECONDS = 20.0
_LARGE_INPUT_BYTES = 20_000
_LEAST_MARSHALLED_BYTES = 1000
_VAIN_RUNS_PER_GROUP = 2
_UNSHARED_MARSHAL = 2  # from version 3, a list that occurs twice would come back as one
# Makes a new text from a source and its outline.
Change = Callable[[str, Outline], str]


class Terms(NamedTuple):
    """What a submission is called with, and held to."""

    interface: Interface
    limits: Limits = Limits()
    comparison: Comparison = Comparison()


class CallRunner(Runner):
    """The process starts when it is needed, and again after a crash or `reset`."""

    def __init__(
        self,
        sandbox: Sandbox,
        program: Program,
        source: Source,
        terms: Terms,
        rebuild: Callable[[Change | None], AbstractContextManager["CallRunner"]],
    ) -> None:
        super().__init__(source, terms.limits)
        self.notes = program.notes
        self.sandbox, self.program = sandbox, program
        self.comparison = terms.comparison
        self._terms, self._rebuild = terms, rebuild
        # Python reads many numbers or characters two or three times as fast in that form.
        called = terms.interface.called
        has_text = called.members or called.uses(STRING)
        self._sends_marshal = program.reads_marshal and not has_text
        self._spells_defaults = called.has_defaults and not source.language.notation.has_defaults
        self._last_reply = b""
        self._process: Process | None = None
        self._cases_run = 0  # by this process
        self._may_warm_up = self._warming_up_helps = True
        self._is_deep = False
        self._vain_deep_runs: Counter[str] = Counter()

    def start(self) -> Process:
        """Load the submission in a fresh process, or raise LoadError or BindError."""
        self.reset()
        launch = self.program.deep_launch if self._is_deep else self.program.launch
        process = self._process = self.sandbox.start(launch, self.limits.memory_mib)
        self._cases_run = 0
        self._may_warm_up = self._warming_up_helps
        self._await_ready(process)
        budget = self.budget(self.limits.time_seconds)
        facts = exchange(process, self.program.load_request, budget)
        check_loading(facts, "loaded", budget, self.source)
        return process

    def run(self, case: Case, seconds: float | None = None) -> Outcome:
        outcome = self._run_once(case, seconds)
        if outcome.verdict is Verdict.MLE and self.program.leaks and self._cases_run > 1:
            outcome = self._run_once(case, seconds)
        return self._run_deep(outcome, seconds) if outcome.overflowed else outcome

    def call_ms(self) -> float | None:
        if not (self._process and self._process.running):
            return None
        facts = exchange(self._process, b"\n", self.budget(self.limits.time_seconds))
        reply = parse_reply(facts.reply, "value")
        value = reply.value if isinstance(reply, ValueReply) else None
        return value / 1e6 if type(value) is int and 0 <= value < 10**15 else None

    def review(self, outcomes: Sequence[Outcome]) -> tuple[str, ...]:
        language, interface = self.source.language, self._terms.interface
        if gap := gap_in_cases(outcomes, language, interface):
            raise JudgeError(gap)
        return precision_notes(outcomes, language, interface)

    def rebuilt(self, change: Change | None) -> AbstractContextManager["CallRunner"]:
        """Build the same entry point again: from a changed text, or else for debugging."""
        self.reset()
        return self._rebuild(change)

    def with_program(self, program: Program, source: Source) -> "CallRunner":
        return CallRunner(self.sandbox, program, source, self._terms, self._rebuild)

    def reset(self) -> None:
        process, self._process = self._process, None
        if process:
            process.end()

    def _run_once(self, case: Case, seconds: float | None) -> Outcome:
        try:
            process = self._process if self._process and self._process.running else self.start()
        except (LoadError, BindError) as error:
            # It has loaded before, so this fails only the one case.
            self.reset()
            if isinstance(error, LoadError) and error.verdict is not Verdict.CE:
                return Outcome(case, error.verdict, 0, 0, error.printed, error.message, error.line)
            return Outcome(case, Verdict.RE, message=f"It did not load a second time: {error}")
        answer_bytes = len(case.expected_json) if case.has_answer else self.limits.output_mib << 20
        if self.comparison.checker:
            # Another right answer may be far longer than the expected one.
            answer_bytes += case.size + _CHECKED_ANSWER_BYTES
        budget = self.budget(seconds or self.seconds_for(case), answer_bytes)
        self._cases_run += 1
        request = self._request(case)
        if seconds is None and self._may_warm_up and budget.seconds < self.limits.time_seconds:
            ample = self.budget(self.limits.time_seconds, answer_bytes)
            facts = self._exchange_after_warming_up(process, request, budget, ample)
        else:
            facts = exchange(process, request, budget)
        self._last_reply = facts.reply
        outcome = judge_case(facts, case, budget, self.source, self.comparison)
        if not (outcome.answered or outcome.raised):
            self.reset()
        return outcome

    def _request(self, case: Case) -> bytes:
        interface = self._terms.interface
        if self._sends_marshal and case.size >= _LEAST_MARSHALLED_BYTES:
            if "marshal" not in case.requests:
                data = marshal.dumps(interface.request(case.input), _UNSHARED_MARSHAL)
                case.requests["marshal"] = b"@%d\n%s" % (len(data), data)
            return case.requests["marshal"]
        if self._spells_defaults:
            return encode(interface.request(case.input, with_defaults=True)) + b"\n"
        return case.input_json + b"\n"

    def _exchange_after_warming_up(
        self, process: Process, request: bytes, budget: Budget, ample: Budget
    ) -> Facts:
        """A group's small limit must not be spent on a late import, or a table built on first use.

        So the first case to pass it may go on to the problem's limit, and is then timed again.
        """
        facts = exchange(process, request, ample)
        if max(facts.cpu_seconds, facts.idle_seconds) <= budget.seconds:
            return facts
        if facts.stop is None:
            facts = exchange(process, request, budget)
        self._may_warm_up = False
        self._warming_up_helps = facts.stop is None
        return facts

    def _run_deep(self, overflow: Outcome, seconds: float | None) -> Outcome:
        """Try again with a large stack. That is not the default, as it slows endless recursion."""
        case, vain = overflow.case, self._vain_deep_runs
        # After one vain try, only a large input or a large number is worth another.
        is_large = case.size >= _LARGE_INPUT_BYTES or re.search(rb"\d{4}", case.input_json)
        if not self._is_deep and (
            not vain or (is_large and vain[case.group] < _VAIN_RUNS_PER_GROUP)
        ):
            self._is_deep = True
            self.reset()
            outcome = self._run_once(case, seconds)
            if outcome.answered or (outcome.raised and not outcome.overflowed):
                return outcome
            vain[case.group] += 1
        if self._is_deep:
            self._is_deep = False
            self.reset()
        return overflow

    def _await_ready(self, process: Process) -> None:
        linked = self.program.linked
        budget = self.budget(self.limits.time_seconds if linked else _START_UP_SECONDS)
        try:
            facts = exchange(process, self.program.ready_request, budget)
            check_loading(facts, "ready", budget, self.source)
        except LoadError as error:
            if linked:
                raise
            details = f"{error.message} {error.printed.decode(errors='replace').strip()[:500]}"
            title = self.source.language.title
            raise JudgeError(f"The {title} runtime did not start. {details}".strip()) from None

    def budget(self, seconds: float, answer_bytes: int = 0) -> Budget:
        return _budget(self.limits, self.kept_print_bytes, seconds, answer_bytes)


@functools.lru_cache(4096)
def _budget(limits: Limits, kept_print_bytes: int, seconds: float, answer_bytes: int) -> Budget:
    """Every submission asks for the same ones."""
    memory_kib, printed_bytes = limits.memory_mib * 1024, limits.output_mib << 20
    reply_bytes = _REPLY_BYTES + _REPLY_SLACK * answer_bytes
    return Budget(seconds, memory_kib, printed_bytes, reply_bytes, kept_print_bytes)
