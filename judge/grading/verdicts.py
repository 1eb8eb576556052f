"""What came of a case, and the verdict on a process that stopped. These are pure."""

import re
import signal
from typing import Any, NamedTuple

from judge.errors import CompileError
from judge.grading.traces import Trace
from judge.languages.language import STACK_OVERFLOW, Language
from judge.problem.case import Case
from judge.results import HelperLine, Verdict
from judge.sandbox.process import MOST_THREADS, Budget, Facts, Stop
from judge.sandbox.work_folder import MOST_ENTRIES

OVER_LIMIT = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
_TRAP = "a trap, as when a function ends without returning its value, or an index is out of range"
_SIGNALS: dict[int, str] = {
    signal.SIGSEGV: "a segmentation fault, from a bad memory access or a stack overflow",
    signal.SIGABRT: "it aborted",
    signal.SIGFPE: "an arithmetic fault, such as dividing by zero",
    signal.SIGILL: _TRAP,
    signal.SIGTRAP: _TRAP,
    signal.SIGKILL: "it closed the descriptor that leads to the judge, or was killed from outside",
}


class Score(NamedTuple):
    amount: float
    is_share: bool = False  # of what the case is worth


class Outcome(NamedTuple):
    """What came of running one case."""

    case: Case
    verdict: Verdict
    cpu_ms: float = 0.0
    memory_kib: int = 0
    printed: bytes = b""
    message: str = ""
    line: int | None = None
    answered: bool = False  # it returned `value`
    value: Any = None
    raised: bool = False  # it reported an ordinary error, and can take another case
    overflowed: bool = False  # it ran out of stack
    value_json: bytes = b""  # where the case has no answer, and this is at hand
    checksum: int = 0  # of a wrong answer, which outlasts `value`
    score: Score | None = None  # what a package's validator gave it
    for_staff: str = ""  # what that had to say, which is not for the student
    in_helper: HelperLine | None = None

    def with_trace(self, trace: Trace) -> "Outcome":
        message = self.message + trace.text
        return self._replace(message=message, line=trace.line, in_helper=trace.in_helper)


class LoadError(Exception):
    """The submission never got as far as a case, by its own fault."""

    def __init__(
        self, verdict: Verdict, message: str, line: int | None = None, facts: Facts | None = None
    ) -> None:
        super().__init__(f"{verdict.full_name}: {message}")
        self.verdict, self.message, self.line = verdict, message, line
        self.printed = facts.printed if facts else b""
        self.memory_kib = facts.memory_kib if facts else 0
        self.in_helper: HelperLine | None = None
        self.notes: tuple[str, ...] = ()
        # Of each compile error, or of the top-level statement that was running.
        self.lines: tuple[int, ...] = ()
        self.errors: tuple[str, ...] = (message,)  # the text of each

    @classmethod
    def of(cls, refused: CompileError) -> "LoadError":
        error = cls(Verdict.CE, str(refused), refused.line)
        error.lines, error.errors = refused.lines, refused.errors
        error.in_helper = refused.in_helper and HelperLine(*refused.in_helper)
        return error

    @classmethod
    def at(
        cls, trace: Trace, verdict: Verdict, message: str, facts: Facts | None = None
    ) -> "LoadError":
        error = cls(verdict, message + trace.text, trace.line, facts)
        error.in_helper = trace.in_helper
        return error


def over_memory(budget: Budget) -> str:
    return f"It needed more than the limit of {budget.memory_kib // 1024} MiB of memory."


def why_stopped(facts: Facts, budget: Budget, language: Language) -> tuple[Verdict, str]:
    seconds, printed_mib = (
        f"{budget.seconds:g}",
        (budget.written_bytes or budget.printed_bytes) >> 20,
    )
    match facts.stop:
        case Stop.CPU:
            return Verdict.TLE, f"It ran past the limit of {seconds} s of CPU time."
        case Stop.IDLE:
            return Verdict.TLE, f"It slept or waited for more than the limit of {seconds} s."
        case Stop.MEMORY:
            return Verdict.MLE, over_memory(budget)
        case Stop.PRINTING:
            return Verdict.OLE, f"It printed more than the limit of {printed_mib} MiB."
        case Stop.FILES:
            return Verdict.OLE, f"It wrote more than {printed_mib} MiB or {MOST_ENTRIES:,} files."
        case Stop.THREADS:
            return Verdict.RE, f"It started more than the limit of {MOST_THREADS} threads."
    printed = facts.printed.decode(errors="replace")
    if language.out_of_memory and re.search(language.out_of_memory, printed):
        return Verdict.MLE, over_memory(budget)
    return Verdict.RE, " ".join([*last_words(facts, language), death(facts.exit_status)])


def died_of_overflow(facts: Facts, language: Language) -> bool:
    may_have = language.overflow_is_segfault and facts.exit_status == -signal.SIGSEGV
    return may_have or last_words(facts, language) == [STACK_OVERFLOW]


def last_words(facts: Facts, language: Language) -> list[str]:
    """Return the cause of death that the runtime printed, if it did."""
    printed = facts.printed.decode(errors="replace") if facts.stop is Stop.ENDED else ""
    return [cause for pattern, cause in language.last_words if re.search(pattern, printed)][:1]


def death(status: int) -> str:
    if status >= 0:
        return f"The process exited with status {status} instead of returning an answer."
    names = {known.value: known.name for known in signal.Signals}
    ended = f"The process was ended by {names.get(-status, f'signal {-status}')}"
    return f"{ended}: {_SIGNALS[-status]}." if -status in _SIGNALS else f"{ended}."
