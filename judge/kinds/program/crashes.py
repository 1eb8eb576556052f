"""From the way that a program ended to a verdict, a message and a line. These are pure."""

import re

from judge.grading.traces import Trace, traced
from judge.grading.verdicts import death, last_words, why_stopped
from judge.languages.language import Source
from judge.languages.program import Frame
from judge.results import Verdict
from judge.safe_text import shorten
from judge.sandbox.process import Budget, Facts, Stop

PAST_THE_END = "It read past the end of the input."


def why_failed(facts: Facts, budget: Budget, source: Source) -> tuple[Verdict, str, Trace]:
    """`facts.printed` must call the graded file by its own name."""
    language = source.language
    if facts.stop is Stop.REPLY_SIZE:
        return Verdict.RE, "It wrote to a descriptor that it had not opened.", Trace()
    verdict, message = why_stopped(facts, budget, language)
    if facts.stop is not Stop.ENDED or verdict is not Verdict.RE:
        return verdict, message, Trace()
    printed = facts.printed.decode(errors="replace")
    causes = re.findall(language.programs.cause, printed) if language.programs.cause else []
    sentences = [shorten(" ".join(cause.split()), 300) for cause in causes[-1:]]
    end_of_input = language.programs.end_of_input
    if sentences and end_of_input and re.search(end_of_input, sentences[0]):
        sentences.append(PAST_THE_END)
    sentences += last_words(facts, language)
    if not sentences:
        return verdict, _exit(facts.exit_status), Trace()
    return verdict, "\n".join(sentences), traced(_frames_in(printed, source), source)


def _exit(status: int) -> str:
    if status < 0:
        return death(status)
    return f"It ended with the exit status {status}. A program that succeeds ends with 0."


def _frames_in(trace: str, source: Source) -> list[Frame]:
    """Return the innermost of the graded file's, and then any that is deeper in a helper."""
    names = sorted({*source.helpers_by_name(), source.name}, key=len, reverse=True)
    listed = "|".join(map(re.escape, names))
    found = re.findall(rf"""(?<![\w.-])({listed})(?::line |", line |:)([1-9]\d{{0,6}})""", trace)
    frames = [Frame(int(line), file="" if name == source.name else name) for name, line in found]
    if not source.language.programs.innermost_is_last:
        frames.reverse()
    own = [frame for frame in frames if not frame.file]
    return own[-1:] + [frame for frame in frames[-1:] if frame.file]
