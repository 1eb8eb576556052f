"""From a driver's reply to a verdict. Nothing here has a side effect.

The submission shares the driver's process, so every byte is untrusted.
"""

import re
import zlib

from judge.documents.bulk import integers_in
from judge.errors import BindError
from judge.grading.replies import ErrorReply, ValueReply, parse_reply
from judge.grading.traces import Trace, traced
from judge.grading.verdicts import (
    LoadError,
    Outcome,
    died_of_overflow,
    over_memory,
    why_stopped,
)
from judge.kinds.function.comparison import Comparison
from judge.languages.language import Source
from judge.problem.case import Case
from judge.results import Verdict
from judge.safe_text import shorten
from judge.sandbox.process import Budget, Facts, Stop
from judge.values.types import Type

_LONG_REPLY_BYTES = 200_000
_MALFORMED = "The solution wrote malformed data to the descriptor that carries its answers."


def judge_case(
    facts: Facts, case: Case, budget: Budget, source: Source, comparison: Comparison
) -> Outcome:
    used = (facts.cpu_seconds * 1000, facts.memory_kib, facts.printed)
    # The usual right answer is recognised without being parsed.
    is_expected = facts.stop is None and facts.reply == b"value %s\n" % case.expected_json
    needs_checker = comparison.checker and case.has_answer
    if is_expected and case.expected_json and not needs_checker:
        return Outcome(case, Verdict.AC, *used, answered=True, value=case.expected)
    if not case.has_answer and (integers := _many_integers(facts, case.answer_type)):
        # Integers have one spelling, so they need not be encoded again.
        text = facts.reply.removeprefix(b"value ").rstrip()
        return Outcome(case, Verdict.AC, *used, answered=True, value=integers, value_json=text)
    reply = None if facts.stop else parse_reply(facts.reply, "value")
    if isinstance(reply, ValueReply):
        right, value, reason = comparison.judge_sent(case, reply.value)
        verdict = Verdict.AC if right else Verdict.WA
        outcome = Outcome(case, verdict, *used, shorten(reason, 2000), answered=True, value=value)
        return outcome if right else outcome._replace(checksum=zlib.crc32(repr(value).encode()))
    verdict, message, trace = _failure(facts, reply, budget, source)
    raised = reply is not None and verdict is Verdict.RE
    overflowed = reply.kind == "stack" if reply else died_of_overflow(facts, source.language)
    outcome = Outcome(case, verdict, *used, message, raised=raised, overflowed=overflowed)
    return outcome.with_trace(trace)


def _many_integers(facts: Facts, kind: Type) -> list[int] | None:
    """Read and check a long array in one pass. None leaves it to the usual way."""
    bits = {"int[]": 32, "long[]": 64}.get(kind.name)
    if facts.stop or not bits or len(facts.reply) < _LONG_REPLY_BYTES:
        return None
    return integers_in(facts.reply.removeprefix(b"value "), bits)


def check_loading(facts: Facts, tag: str, budget: Budget, source: Source) -> None:
    """Raise LoadError or BindError unless the driver replied with `tag`."""
    reply = None if facts.stop else parse_reply(facts.reply, tag)
    if isinstance(reply, ValueReply):
        return
    if reply and reply.kind == "entry":
        raise BindError(reply.message)
    verdict, message, trace = _failure(facts, reply, budget, source)
    verdict = Verdict.CE if reply and reply.kind == "compile" else verdict
    error = LoadError.at(trace, verdict, message, facts)
    if reply:
        error.lines = tuple(frame.line for frame in reply.frames if not frame.file)[:1]
    raise error


def _failure(
    facts: Facts, error: ErrorReply | None, budget: Budget, source: Source
) -> tuple[Verdict, str, Trace]:
    if facts.stop is Stop.REPLY_SIZE and re.match(rb'value [\["{\d-]', facts.reply):
        return Verdict.WA, "It returned a value many times larger than the right answer.", Trace()
    if facts.stop not in (None, Stop.REPLY_SIZE):
        return *why_stopped(facts, budget, source.language), Trace()
    if error is None:
        return Verdict.RE, _MALFORMED, Trace()
    trace = traced(error.frames, source)
    if error.kind == "memory":
        return Verdict.MLE, f"{over_memory(budget)}\n{error.message}", trace
    return Verdict.RE, error.message, trace
