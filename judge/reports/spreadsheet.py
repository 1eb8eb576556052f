"""CSV for a spreadsheet, and CSV for Canvas's gradebook import."""

import csv
import io
from collections.abc import Iterable, Iterator

from judge.reports.class_stats import same_code
from judge.reports.plain_text import number
from judge.results import Result, Run, Total, Verdict
from judge.safe_text import one_line, shorten

_Table = tuple[list[str], list[list[object]]]


def render(run: Run) -> Iterator[str]:
    header, rows = _by_problem(run) if run.is_assignment else _in_full(run)
    for title, cells in _marks(run):
        header.append(title)
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    yield _csv([header, *rows])


def _marks(run: Run) -> Iterator[tuple[str, list[str]]]:
    """Yield the title and cells of each column that is there only if it says something."""
    late = [total.first.late for total in run.totals]
    if any(each is not None for each in late):
        yield "late", ["" if each is None else str(each).lower() for each in late]
    for part in run.parts:
        groups = enumerate(same_code(part.results), 1)
        if numbers := {index: str(n) for n, group in groups for index in group}:
            title = _text(f"{part.name} same_code") if run.is_assignment else "same_code"
            yield title, [numbers.get(index, "") for index in range(len(late))]
    if run.partial:
        yield "partial", ["true"] * len(late)


def _by_problem(run: Run) -> _Table:
    header = [
        "student",
        "student_id",
        *(_text(about.name) for about in run.problems),
        "total",
        "max_score",
        "notes",
    ]
    rows: list[list[object]] = []
    for total in run.totals:
        failed = (result for result in total.results if result.verdict is not Verdict.AC)
        notes = " ".join(f"{r.problem}: {r.verdict}. {_first_line(r)}" for r in failed)
        who = (total.first.student or total.first.path, total.first.student_id)
        scores = map(number, [*(result.score for result in total.results), total.score])
        rows.append([*map(_text, who), *scores, total.max_score, _text(notes)])
    return header, rows


def _first_line(result: Result) -> str:
    return shorten(result.message.partition("\n")[0], 300)


def _in_full(run: Run) -> _Table:
    header = "student student_id path language verdict score max_score passed total cpu_ms"
    header += " memory_kib message notes"
    rows: list[list[object]] = [
        [
            *map(_text, (result.student, result.student_id, result.path, result.language)),
            result.verdict.value,
            number(result.score),
            result.max_score,
            result.passed,
            result.total,
            round(result.cpu_ms, 1),
            result.memory_kib,
            _text(_first_line(result)),
            _text(" ".join(result.notes)),
        ]
        for result in run.results
    ]
    return header.split(), rows


def render_canvas(run: Run) -> Iterator[str]:
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", _text(run.name)]
    possible = [["Points Possible", "", "", "", "", total.max_score] for total in run.totals[:1]]
    yield _csv([header, *possible, *map(_canvas_row, run.totals)])


def _canvas_row(total: Total) -> list[str]:
    # Canvas matches by ID first, so another system's id would credit whoever has that number.
    student = total.first.author
    if student and student.id and student.system == "Canvas":
        return [_text(student.name), student.id, "", "", "", number(total.score)]
    return [_text(total.name), "", "", "", "", number(total.score)]


def _text(value: str | None) -> str:
    """A leading apostrophe keeps a spreadsheet from reading the cell as a formula."""
    text = one_line(value or "")
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
