"""Turn a compiler's output into a short message that leads with the error and its line."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from judge.errors import CompileError
from judge.languages.language import Source
from judge.safe_text import counted, shorten

_SHOWN_ERRORS, _MOST_ERRORS = 3, 50
_SHOWN_DETAILS = 4
_SHOWN_LINES = 25
_WIDTH = 72
# file:line:column: text, or C#'s file(line,column): text. Lines of detail start with a tab.
_PLACED = re.compile(r"([^:\n]{1,400}?)(?::(\d{1,9})(?::(\d{1,9}))?|\((\d{1,9}),(\d{1,9})\)): (.*)")
_WARNING = re.compile(r"warning:? ")
_ERROR = re.compile(r"(?:fatal )?error:? |(?=sorry, )")


class _Diagnostic(NamedTuple):
    file: str
    line: int
    column: int  # 0 if it is not known
    text: str
    is_error: bool  # or else a note, or the context of a template
    details: list[str]


def compile_error(output: str, sources: Mapping[str, Source]) -> CompileError:
    """`sources` has the student's files by their names in the build, the graded one first."""
    errors = list(_errors(list(_diagnostics(output)), sources))
    if not errors:
        for built_name, source in sources.items():
            output = output.replace(built_name, source.name)
        lines = [line[:300] for line in output.strip().split("\n")[:_SHOWN_LINES]]
        return CompileError("\n".join(lines) or "The compiler failed without a message.")
    described = tuple(_described(error, sources.get(error.file)) for error in errors[:_MOST_ERRORS])
    shown = list(described[:_SHOWN_ERRORS])
    if len(errors) > _SHOWN_ERRORS:
        shown.append(f"... and {counted(len(errors) - _SHOWN_ERRORS, 'more error')}")
    message = "\n".join(shown)
    for built_name, source in sources.items():
        message = message.replace(built_name, source.name)
    graded = next(iter(sources))
    own_lines = [error.line for error in errors if error.file == graded]
    refused, first = CompileError(message, *own_lines, errors=described), errors[0]
    if first.file in sources and sources[first.file] is not sources[graded]:
        refused.in_helper = sources[first.file].place, first.line
    return refused


def warnings_in(output: str, built_name: str) -> tuple[tuple[int, str], ...]:
    """Return the first warning on each of the student's lines."""
    found: dict[int, str] = {}
    for each in _diagnostics(output):
        if each.file == built_name and (label := _WARNING.match(each.text)):
            found.setdefault(each.line, shorten(each.text[label.end() :], 200))
    return tuple(found.items())


def _diagnostics(output: str) -> Iterator[_Diagnostic]:
    details: list[str] = []
    for line in output.split("\n"):
        if line.startswith("\t"):
            details.append(line.strip())
        elif found := _PLACED.match(line):
            number, column = int(found[2] or found[4]), int(found[3] or found[5] or 0)
            label, details = _ERROR.match(found[6]), []
            text = found[6][label.end() :] if label else found[6]
            yield _Diagnostic(
                found[1].removeprefix("./"), number, column, text, bool(label), details
            )


def _errors(found: list[_Diagnostic], sources: Mapping[str, Source]) -> Iterator[_Diagnostic]:
    """An error inside a library's template is moved to the student's line that led there."""
    places = [index for index, each in enumerate(found) if each.is_error]
    seen = set()
    for before, at, after in zip([-1, *places], places, [*places[1:], None], strict=False):
        # GCC names that line before the error, and Clang in a note after it.
        context = [each for each in found[before + 1 : at] if "required from" in each.text]
        nearby = (found[at], *context, *found[at + 1 : after])
        own = next(
            (each for each in nearby if each.file in sources and not _WARNING.match(each.text)),
            None,
        )
        if own and (own.file, own.line) not in seen:
            seen.add((own.file, own.line))
            yield found[at]._replace(file=own.file, line=own.line, column=own.column)
        elif not own and at == places[0]:
            yield found[at]


def _described(error: _Diagnostic, source: Source | None) -> str:
    place = f"{error.file}:{error.line}: " if source else ""
    lines = [f"{place}error: {shorten(error.text, 240)}"]
    own = source.text.split("\n", error.line)[error.line - 1 :] if source else []
    if own and (code := own[0].strip()):
        at = error.column - 1 - (len(own[0]) - len(own[0].lstrip()))
        start = max(0, min(at - _WIDTH // 2, len(code) - _WIDTH))
        lines.append("    " + code[start : start + _WIDTH].replace("\t", " "))
        if 0 <= at <= len(code):
            lines.append("    " + " " * (at - start) + "^")
    return "\n".join(lines + [f"  {shorten(d, 200)}" for d in error.details[:_SHOWN_DETAILS]])
