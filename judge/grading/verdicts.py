"""From the facts about one exchange to its verdict. Nothing here has a side effect."""

import re
import signal
from dataclasses import dataclass
from typing import Any

from judge.grading import protocol
from judge.languages.language import Language, Source
from judge.problem.interface import matches
from judge.problem.problem import Question
from judge.results import Verdict
from judge.safe_text import shorten
from judge.sandbox.process import MOST_THREADS, Budget, Facts, Stop

_SHOWN_FRAMES = 8
_MALFORMED = "The solution wrote malformed data to the descriptor that carries its answers."
_SIGNALS = {
    signal.SIGSEGV: "a segmentation fault, from a bad memory access or a stack overflow",
    signal.SIGABRT: "it aborted",
    signal.SIGFPE: "an arithmetic fault, such as dividing by zero",
    signal.SIGILL: "an illegal instruction, as when a function ends without returning its value",
    signal.SIGKILL: "it closed the descriptor that carries its answers, or was killed from outside",
}


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict
    cpu_ms: float = 0.0
    memory_kib: int = 0
    printed: bytes = b""
    message: str = ""
    line: int | None = None
    answered: bool = False
    value: Any = None


@dataclass(frozen=True)
class Context:
    """What it takes to put a failure into words."""

    language: Language
    source: Source


def judge_case(facts: Facts, question: Question, budget: Budget, context: Context) -> Outcome:
    # The usual right answer is recognised without being parsed.
    if facts.stop is None and facts.reply == b"value %s\n" % question.expected_json:
        return _outcome(facts, Verdict.AC, answered=True, value=question.expected)
    outcome = judge_reply(facts, "value", budget, context)
    if outcome.answered and not matches(question.expected, outcome.value):
        return _outcome(facts, Verdict.WA, answered=True, value=outcome.value)
    return outcome


def judge_reply(facts: Facts, tag: str, budget: Budget, context: Context) -> Outcome:
    """Return AC with the value if a reply of kind `tag` came within the budget."""
    if facts.stop is not None:
        verdict, message = _stopped(facts, budget, context.language)
        return _outcome(facts, verdict, message=message)
    try:
        value = protocol.parse(facts.reply, tag)
    except protocol.Malformed:
        return malformed(_outcome(facts, Verdict.RE))
    if not isinstance(value, protocol.Failure):
        return _outcome(facts, Verdict.AC, answered=True, value=value)
    verdict, message = Verdict.RE, value.message
    if value.kind == "memory":
        verdict, message = Verdict.MLE, f"{_over_memory(budget)}\n{message}"
    elif value.kind == "compile" and tag == "loaded":
        verdict = Verdict.CE
    line = value.frames[-1][0] if value.frames else None
    return _outcome(facts, verdict, message=message + _traceback(value, context.source), line=line)


def malformed(outcome: Outcome) -> Outcome:
    return Outcome(Verdict.RE, outcome.cpu_ms, outcome.memory_kib, outcome.printed, _MALFORMED)


def _outcome(facts: Facts, verdict: Verdict, **details: Any) -> Outcome:
    return Outcome(verdict, facts.cpu_seconds * 1000, facts.memory_kib, facts.printed, **details)


def _over_memory(budget: Budget) -> str:
    return f"It needed more than the limit of {budget.memory_kib // 1024} MiB of memory."


def _stopped(facts: Facts, budget: Budget, language: Language) -> tuple[Verdict, str]:
    match facts.stop:
        case Stop.CPU:
            return Verdict.TLE, f"It ran past the limit of {budget.seconds:g} s of CPU time."
        case Stop.IDLE:
            return (
                Verdict.TLE,
                f"It slept or waited for more than the limit of {budget.seconds:g} s.",
            )
        case Stop.STARVED:
            return Verdict.JE, "The machine was too busy to give the solution its time."
        case Stop.MEMORY:
            return Verdict.MLE, _over_memory(budget)
        case Stop.PRINTING:
            return (
                Verdict.OLE,
                f"It printed more than the limit of {budget.printed_bytes >> 20} MiB.",
            )
        case Stop.THREADS:
            return Verdict.RE, f"It started more than the limit of {MOST_THREADS} threads."
        case Stop.REPLY_SIZE if re.match(rb'value [\["{\d-]', facts.reply):
            return Verdict.WA, "It returned a value many times larger than the right answer."
        case Stop.REPLY_SIZE:
            return Verdict.RE, _MALFORMED
    printed = facts.printed.decode(errors="replace")
    if language.out_of_memory and re.search(language.out_of_memory, printed):
        return Verdict.MLE, _over_memory(budget)
    causes = [cause for pattern, cause in language.last_words if re.search(pattern, printed)]
    return Verdict.RE, " ".join([*causes[:1], _death(facts.exit_status)])


def _death(status: int) -> str:
    if status >= 0:
        return f"The process exited with status {status} instead of returning an answer."
    names = {known.value: known.name for known in signal.Signals}
    cause = next((text for known, text in _SIGNALS.items() if known == -status), "")
    return (
        f"The process was ended by {names.get(-status, f'signal {-status}')}: {cause}".removesuffix(
            ": "
        )
        + "."
    )


def _traceback(failure: protocol.Failure, source: Source) -> str:
    lines = source.text.split("\n")
    # A recursion repeats its frames; each is shown once, where it last occurs.
    innermost_first = list(dict.fromkeys(reversed(failure.frames)))[:_SHOWN_FRAMES]
    text = ""
    for number, function in reversed(innermost_first):
        text += f'\n  File "{source.name}", line {number}' + f", in {function}" * bool(function)
        if number <= len(lines):
            text += f"\n    {shorten(lines[number - 1].strip(), 160)}"
    return text
