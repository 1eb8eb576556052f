"""Read the file of `--adjust`: late penalties, extensions and overrides."""

import re
from pathlib import Path
from typing import NamedTuple

from judge.errors import UsageError
from judge.gradebook.roster import as_key
from judge.gradebook.sheet import Row, read_sheet
from judge.gradebook.tables import possible_tables
from judge.results import Adjustment
from judge.safe_text import one_line, shorten

LATE = "late"
_AMOUNT = re.compile(
    r"'?(?P<sign>[-+\u2212\u2013])? ?(?P<number>\d{1,7}([.,]\d+)?|[.,]\d+) ?(?P<percent>%)?"
)


class Line(NamedTuple):
    place: str  # the file and the line, for a message
    student: str  # a name, an id, or LATE
    adjustment: Adjustment

    @property
    def is_for_late_work(self) -> bool:
        return self.student.casefold() == LATE


def read_adjustments(path: Path) -> list[Line]:
    sheet = read_sheet(path)
    for table in possible_tables(sheet):
        student, score, reason = (table.find(name) for name in ("student", "score", "reason"))
        if student is not None and score is not None:
            width = len(table.headings)
            return [_line(path, row, student, score, reason, width) for row in table.rows]
    raise UsageError(f"{path}: it needs a header with the columns student, score and reason")


def _line(path: Path, row: Row, student: int, score: int, reason: int | None, width: int) -> Line:
    place, why = f"{path}, line {row.line}", row.cell(reason)
    if spare := [cell for cell in row.cells[width:] if cell]:
        # A comma in a reason does no harm, but one in -2,5 must not pass for the end of a cell.
        if reason != width - 1 or re.fullmatch(r"\d+ ?%?", why):
            raise UsageError(f"{place}: it has too many cells; put one that has a comma in quotes")
        why = ", ".join([why, *spare])
    found = _AMOUNT.fullmatch(row.cell(score))
    if found is None:
        raise UsageError(f"{place}: {row.cell(score)!r:.40} is not a score such as 80, -5 or -10%")
    if not row.cell(student):
        raise UsageError(f"{place}: it names no student")
    amount = float(found["number"].replace(",", "."))
    adjustment = Adjustment(
        amount if found["sign"] in (None, "+") else -amount,
        shorten(one_line(why), 300),
        is_relative=bool(found["sign"]),
        is_percentage=bool(found["percent"]),
    )
    return Line(place, as_key(row.cell(student)), adjustment)
