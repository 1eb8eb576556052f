"""Prepare a result's texts for a page. They are written for a terminal, and not trusted."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

from judge.results import Panel, Result, Span, Verdict

# A backtick in a quoted value is the student's, and marks no code.
_QUOTED_OR_CODE = re.compile(r'"(?:\\.|[^"\\\n]){0,200}"|`([^`\n]{1,200})`')
_MOST_INDENT = 24
_MOST_HELPERS = 10
# These clues blame their line. Others only say what was seen there.
_BLAMING = ("edit",)


class ShownFile(NamedTuple):
    name: str
    text: str
    marks: dict[int, str]  # for a line: "fault", or "noted"


def prose(text: str) -> Markup:
    """Set what stands in backticks as code."""
    parts, start = [], 0
    for found in _QUOTED_OR_CODE.finditer(text):
        if found[1]:
            parts += [escape(text[start : found.start()]), Markup("<code>%s</code>") % found[1]]
            start = found.end()
    return Markup().join([*parts, text[start:]])


def indent(line: str) -> int:
    """Return how far the rest of a line is set in, where it wraps."""
    line = line[:200].expandtabs(4)
    return min(len(line) - len(line.lstrip(" ")), _MOST_INDENT) + 2


def unstarred(span: Span, keeps_width: bool) -> str:
    """A terminal's stars around a difference give way to colour."""
    if span.text.startswith("*") and span.text[1:].endswith("*"):
        return f" {span.text[1:-1]} " if keeps_width else span.text[1:-1]
    return span.text


def has_marks(panels: Sequence[Panel]) -> bool:
    return any(span.wrong for panel in panels for line in panel.lines for span in line)


def shown_files(result: Result) -> list[ShownFile]:
    """Return the graded file, and then those that it needs. One with the fault comes first."""
    marks = {clue.line: "noted" for clue in result.clues if clue.line}
    marks |= {clue.line: "fault" for clue in result.clues if clue.line and clue.kind in _BLAMING}
    if result.line and result.verdict is not Verdict.AC:
        marks[result.line] = "noted" if result.in_helper else "fault"
    files = [ShownFile(result.file_name, result.source, marks)] if result.source else []
    faulty, line = result.in_helper or ("", 0)
    for place, text in result.helpers:
        if place == faulty:
            files.insert(0, ShownFile(place, text, {line: "fault"}))
        elif place in result.used_helpers[:_MOST_HELPERS]:
            files.append(ShownFile(place, text, {}))
    return files
