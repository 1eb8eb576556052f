"""Recognise whose export a sheet is, and find its people and its columns of grades."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from judge.gradebook import headings
from judge.gradebook.roster import Column, Person, Roster
from judge.gradebook.sheet import Row, Sheet

_MOST_TITLE_ROWS = 10
_NUMBER = r"\d(?:[\d.,'\u2019\s]*\d)?"
# Quiz (8)
_CANVAS_COLUMN = re.compile(r"(.*?) ?\(\d+\)", re.DOTALL)
# Quiz [Total Pts: 10 Score] |664617, where the words may be translated or missing.
_BLACKBOARD_COLUMN = re.compile(r"(.*?) ?(?:\[[^][:]*:([^][]*)\])? ?\|\d+", re.DOTALL)
# Quiz Points Grade <Numeric MaxPoints:10 Weight:5>, where what is in <> may be translated.
_BRIGHTSPACE_COLUMN = re.compile(rf"(?i)(.*) Points Grade(?: ?<[^:]*(?:: ?({_NUMBER}))?.*>)?")


def recognise(sheet: Sheet) -> Roster:
    """Raise ValueError if the sheet is empty."""
    if not sheet.rows:
        raise ValueError("the roster is empty")
    for at, header in enumerate(sheet.rows[:_MOST_TITLE_ROWS]):
        for read in (_canvas, _brightspace, _blackboard, _moodle):
            if roster := read(sheet, header, sheet.rows[at + 1 :]):
                return roster
        # Only a title may stand above the header.
        if sum(map(bool, header.cells)) > 1:
            break
    return _plain_list(sheet)


def _canvas(sheet: Sheet, header: Row, rows: list[Row]) -> Roster | None:
    lowered = [heading.casefold() for heading in header.cells]
    if lowered[:2] != ["student", "id"] and lowered[:3] != ["lastname", "firstname", "id"]:
        return None
    assignments = _matching(_CANVAS_COLUMN, header)
    keys = [at for at, heading in enumerate(lowered) if heading.startswith("sis ")]
    if not (assignments or keys):
        return None
    id_at = lowered.index("id")
    people = [
        Person(row, " ".join(row.cells[:id_at]), _key(row.cell(id_at)), _keys(row, keys))
        for row in rows
        if row.cell(id_at)
    ]
    # The rows for the posting policy and for the points have no id, and only the second a title.
    points = next((row for row in rows[:2] if row.cell(0) and not row.cell(id_at)), None)
    maxima = {at: points.cell(at) if points else "" for at in assignments}
    columns = [
        _column(at, found[0], found[1], maxima[at])
        for at, found in assignments.items()
        if _is_blank_or_number(maxima[at])  # a total has "(read only)" there
    ]
    return Roster(sheet, "Canvas", header, people, columns, points)


def _moodle(sheet: Sheet, header: Row, rows: list[Row]) -> Roster | None:
    """Every heading may be translated, so the worksheet is known by its shape."""
    identifiers = [found for row in rows if (found := re.fullmatch(r"(\D+)(\d+)", row.cell(0)))]
    if len(identifiers) < len(rows) or len({found[1] for found in identifiers}) != 1:
        return None
    grade_at = _moodles_grade(header, rows)
    if not grade_at and (header.cell(0) != "Identifier" or "Status" not in header.cells):
        return None
    is_anonymous = grade_at == 2 or header.cell(1).casefold().startswith("stat")
    keys = headings.key_columns(header.cells)
    people = [
        Person(
            row,
            "" if is_anonymous else row.cell(1),
            found[2],
            _keys(row, (at for at in keys if at)),
            groups=row.cells[max(2, grade_at - 2) : grade_at],  # the marker may follow the group
            pseudonym=found[1],
        )
        for row, found in zip(rows, identifiers, strict=True)
    ]
    columns = []
    if grade_at:
        heading, maximum = header.cell(grade_at), rows[0].cell(grade_at + 1)
        columns.append(_column(grade_at, heading, heading, maximum, has_thousands=False))
    advice = "set the assignment's grade type to Point, and download the worksheet again"
    return Roster(sheet, "Moodle", header, people, columns, without_column=advice)


def _moodles_grade(header: Row, rows: list[Row]) -> int:
    """Return the column before the one with the same maximum in every row, or 0."""
    # The identifier and the status come before the two, and two more columns always follow.
    for at in reversed(range(2, len(header.cells) - 3)):
        maximum, *others = {row.cell(at + 1) for row in rows}
        is_maximum = maximum and not others and _is_blank_or_number(maximum)
        if is_maximum and all(_is_blank_or_number(row.cell(at)) for row in rows):
            return at
    return 0


def _blackboard(sheet: Sheet, header: Row, rows: list[Row]) -> Roster | None:
    grades = _matching(_BLACKBOARD_COLUMN, header)
    if not grades and "Last Access" not in header.cells:
        return None
    # The names and the user name always come first, and the student's number next.
    keys = [at for at in (2, 3) if at not in grades]
    people = [
        Person(row, " ".join(row.cells[:2]).strip(), _key(row.cell(2)), _keys(row, keys))
        for row in rows
    ]
    columns = []
    for at, found in grades.items():
        # A total has words before its number, such as "up to".
        points = re.fullmatch(rf"\s*({_NUMBER})(.*)", found[2] or "0")
        if points and not re.search("Percentage|Letter|Text|Complete", points[2]):
            columns.append(_column(at, found[0], found[1], points[1]))
    advice = "download it with the assignment's column, displayed as a score"
    return Roster(sheet, "Blackboard", header, people, columns, without_column=advice)


def _brightspace(sheet: Sheet, header: Row, rows: list[Row]) -> Roster | None:
    grades = _matching(_BRIGHTSPACE_COLUMN, header)
    if not grades and not re.search("(?i)OrgDefinedId|End-of-Line", " ".join(header.cells)):
        return None
    # Grades follow the columns that say who a row is, and their headings could mislead.
    identity = header.cells[: min(grades, default=None)]
    names, keys = headings.name_columns(identity), headings.key_columns(identity) or [0]
    people = [Person(row, _name(row, names), keys=_keys(row, keys)) for row in rows]
    columns = [_column(at, found[0], found[1], found[2] or "") for at, found in grades.items()]
    advice = "export it with the assignment's Points grade"
    return Roster(sheet, "Brightspace", header, people, columns, without_column=advice)


def _plain_list(sheet: Sheet) -> Roster:
    first = sheet.rows[0]
    below_title = (row for row in sheet.rows[:_MOST_TITLE_ROWS] if sum(map(bool, row.cells)) > 1)
    candidates = (next(below_title, first), first)
    header = next((row for row in candidates if any(map(headings.is_heading, row.cells))), None)
    titles = header.cells if header else ()
    rows = sheet.rows[sheet.rows.index(header) + 1 :] if header else sheet.rows
    names, keys = headings.name_columns(titles), headings.key_columns(titles)
    if names and len(titles) > 1:
        people = [Person(row, _name(row, names), keys=_keys(row, keys)) for row in rows]
    else:
        people = [_by_content(row, keys) for row in rows]
    columns = [
        Column(at, title, title) for at, title in enumerate(titles) if at not in names + keys
    ]
    return Roster(sheet, "", header, people, columns)


def _by_content(row: Row, known_keys: list[int]) -> Person:
    """A key has a digit or an @, or is a word in lower case beside a name. The rest is the name."""
    has_capitals = not "".join(row.cells).islower()
    key = re.compile(r"[\d@]|^[a-z._-]+$" if has_capitals else r"[\d@]")
    keys = [at for at, text in enumerate(row.cells) if key.search(text)]
    names = [at for at in range(len(row.cells)) if at not in keys + known_keys]
    return Person(row, _name(row, names), keys=_keys(row, known_keys or keys))


def _name(row: Row, columns: Sequence[int]) -> str:
    """Join the parts of a name, unless one cell already holds them all."""
    parts = [row.cell(at) for at in columns if row.cell(at)]
    words = [re.findall(r"[^\s,]+", part) for part in parts]
    for part, own in zip(parts, words, strict=True):
        if len(own) > 1 and all(set(other) <= set(own) for other in words):
            return part
    return " ".join(parts)


def _keys(row: Row, columns: Iterable[int]) -> tuple[str, ...]:
    return tuple(_key(row.cell(at)) for at in columns if row.cell(at))


def _key(text: str) -> str:
    """Remove what a spreadsheet's number may be wrapped in: #007, '007, ="007" or 7.0."""
    return re.sub(r"^(\d+)\.0$", r"\1", text.lstrip("#'=").strip('"'))


def _matching(pattern: re.Pattern[str], header: Row) -> dict[int, re.Match[str]]:
    return {at: found for at, text in enumerate(header.cells) if (found := pattern.fullmatch(text))}


def _is_blank_or_number(text: str) -> bool:
    return not text or bool(re.fullmatch(_NUMBER, text))


def _column(
    index: int, heading: str, name: str, maximum: str, has_thousands: bool = True
) -> Column:
    """The last mark in `maximum` is the decimal one, unless it sets thousands apart."""
    decimals = re.search(r"([.,])(\d+)$", maximum)
    if not decimals or (has_thousands and len(decimals[2]) == 3):
        return Column(index, heading, name, Decimal(_digits(maximum)) or None)
    number = Decimal(f"{_digits(maximum[: decimals.start()])}.{decimals[2]}")
    return Column(index, heading, name, number or None, decimals[1])


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text) or "0"
