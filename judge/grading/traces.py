"""Where a failure happened, in the graded file and in the student's other files."""

from collections.abc import Iterable
from typing import NamedTuple

from judge.languages.language import Source
from judge.languages.program import Frame
from judge.results import HelperLine
from judge.safe_text import shorten

_SHOWN_FRAMES = 8


class Trace(NamedTuple):
    text: str = ""  # to follow the message
    line: int | None = None  # the innermost of the graded file
    in_helper: HelperLine | None = None  # if the failure lies deeper than that


def traced(frames: Iterable[Frame], source: Source) -> Trace:
    """The innermost of the `frames` is last. Those in no file of the student's are left out."""
    files = source.helpers_by_name() | {"": source}
    own = [frame for frame in frames if frame.file in files]
    if not own:
        return Trace()
    # A recursion repeats its frames; each is shown once, where it last occurs.
    innermost_first = list(dict.fromkeys(reversed(own)))
    shown = reversed(innermost_first[:_SHOWN_FRAMES])
    text = "".join(_described(frame, files[frame.file]) for frame in shown)
    line = next((frame.line for frame in innermost_first if not frame.file), None)
    last = own[-1]
    return Trace(text, line, HelperLine(files[last.file].place, last.line) if last.file else None)


def _described(frame: Frame, file: Source) -> str:
    text = f'\n  File "{file.name}", line {frame.line}'
    if frame.function:
        text += f", in {frame.function}"
    for code in file.text.split("\n", frame.line)[frame.line - 1 : frame.line]:
        text += f"\n    {shorten(code.strip(), 160)}"
    return text
