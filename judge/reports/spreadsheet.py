"""CSV for a spreadsheet, and CSV for Canvas's gradebook import."""

import csv
import io
from collections.abc import Iterable, Iterator

from judge.reports.plain_text import number
from judge.results import Result, Run
from judge.safe_text import one_line, shorten


def render(run: Run) -> Iterator[str]:
    header = "student student_id path language verdict score max_score passed total cpu_ms"
    header += " memory_kib message notes partial" if run.partial else " memory_kib message notes"
    rows = [
        [
            *map(_text, (result.student, result.student_id, result.path, result.language)),
            result.verdict.value,
            number(result.score),
            result.max_score,
            result.passed,
            result.total,
            round(result.cpu_ms, 1),
            result.memory_kib,
            _text(shorten(result.message.split("\n")[0], 300)),
            _text(" ".join(result.notes)),
            *(["true"] if run.partial else []),
        ]
        for result in run.results
    ]
    yield _csv([header.split(), *rows])


def render_canvas(run: Run) -> Iterator[str]:
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", _text(run.problem)]
    possible = [["Points Possible", "", "", "", "", result.max_score] for result in run.results[:1]]
    yield _csv([header, *possible, *map(_canvas_row, run.results)])


def _canvas_row(result: Result) -> list[str]:
    # Canvas matches by ID first, so another system's id would credit whoever has that number.
    student = result.author
    if student and student.id and student.system == "Canvas":
        return [_text(student.name), student.id, "", "", "", number(result.score)]
    return [_text(result.name), "", "", "", "", number(result.score)]


def _text(value: str | None) -> str:
    """A leading apostrophe keeps a spreadsheet from reading the cell as a formula."""
    text = one_line(value or "")
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
