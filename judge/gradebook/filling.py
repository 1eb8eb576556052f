"""Scale the scores to a column, and write them into it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import ROUND_DOWN, Decimal

from judge.gradebook.roster import Column, Person, Roster
from judge.gradebook.sheet import Row
from judge.results import Total

_EXCUSED = "EX"  # as Canvas writes it


@dataclass
class Filling:
    data: bytes = b""
    excused: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)  # whose cell held another grade


def fill(roster: Roster, column: Column, totals: Mapping[Person, Total]) -> Filling:
    filling, mark = Filling(), _decimal_mark(roster, column)
    values: dict[Row, str] = {}
    for person, total in totals.items():
        earlier = "" if column.index is None else person.row.cell(column.index)
        if earlier.upper() == _EXCUSED:
            filling.excused.append(person.label)
        elif total.score is not None:
            grade = scaled(total.score, total.max_score, column.maximum)
            values[person.row] = written(grade, mark)
            if earlier and not _is_written(grade, earlier):
                filling.replaced.append(f"{person.label} had {earlier}")
    index = column.index
    if index is None:
        index = max(len(row.cells) for row in roster.sheet.rows)
        values = _new_column(roster, column, totals, mark) | values
    filling.data = roster.sheet.with_cells(index, values)
    return filling


def scaled(score: float, max_score: float, maximum: Decimal | None) -> Decimal:
    """Round down to hundredths, so that only a whole pass earns the maximum."""
    grade, most = Decimal(str(score)), Decimal(str(max_score))
    if not (maximum and most):
        return grade
    if grade == most:
        return maximum
    return (grade * maximum * 100 / most).to_integral_value(ROUND_DOWN) / 100


def written(number: Decimal, decimal_mark: str = ".") -> str:
    return f"{number.normalize():f}".replace(".", decimal_mark)


def _is_written(grade: Decimal, text: str) -> bool:
    return bool(re.fullmatch(r"\d+([.,]\d+)?", text)) and Decimal(text.replace(",", ".")) == grade


def _new_column(
    roster: Roster, column: Column, totals: Mapping[Person, Total], mark: str
) -> dict[Row, str]:
    """Return its cells before any grade is in them."""
    rows = roster.sheet.rows
    values = dict.fromkeys(rows[rows.index(roster.header) :] if roster.header else rows, "")
    if roster.header:
        values[roster.header] = column.heading
    if roster.points_row and totals:
        most = next(iter(totals.values())).max_score
        values[roster.points_row] = written(Decimal(str(most)), mark)
    return values


def _decimal_mark(roster: Roster, column: Column) -> str:
    """Follow the file's maxima, else its grades. Semicolons suggest that commas are taken."""
    marks = [each.decimal_mark for each in (column, *roster.columns) if each.decimal_mark]
    indexes = [each.index for each in roster.columns if each.index is not None]
    cells = (person.row.cell(index) for person in roster.people for index in indexes)
    in_grades = (found[1] for cell in cells if (found := re.fullmatch(r"\d+([.,])\d\d?", cell)))
    return marks[0] if marks else next(in_grades, "," if roster.sheet.delimiter == ";" else ".")
