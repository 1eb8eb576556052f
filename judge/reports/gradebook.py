"""Match students with the rows of a roster, never by a guess, and fill in their grades."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from judge.reports.roster import Column, Roster, cell_text
from judge.results import Student, Total, added

# The columns that say who a row is, where their headings may be translated.
_NAME_COLUMNS = {"Moodle": (1,), "Blackboard": (0, 1)}
_UNKNOWN = ""  # the first release's JSON does not say which system gave an id
_GROUP = re.compile(r"(?i)group|team|gruppe|grupo|équipe")
_KEY = re.compile(r"(?i)\bid\b|id$|user|login|mail|number|nummer|benutzer")
_NAME = re.compile(r"(?i)name|student$|\bnom|apellido|pr.nom")


@dataclass
class _Person:
    label: str
    id: str  # in the roster's own system
    keys: set[str]  # other ids, logins and addresses
    names: set[str]
    cells: set[str]


@dataclass
class Matching:
    rows: dict[int, int] = field(default_factory=dict)  # from a row to the index of its student
    unmatched: list[str] = field(default_factory=list)
    ambiguous: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)


def match(roster: Roster, totals: Sequence[Total]) -> Matching:
    people, matching = list(_people(roster)), Matching()
    index = defaultdict(list)
    for row, person in enumerate(people):
        for entry in {
            ("id", _number(person.id)),
            *(("key", k) for k in person.keys),
            *(("name", n) for n in person.names),
            *(("cell", c) for c in person.cells),
        }:
            index[entry].append(row)
    claims, doubtful = defaultdict(list), set()
    for number, total in enumerate(totals):
        student = total.first.author or Student(Path(total.first.path).stem)
        rows, is_group = _rows_for(student, roster.system, people, index)
        if len(rows) == 1 or (rows and is_group):
            for row in rows:
                claims[row].append(number)
        else:
            (matching.ambiguous if rows else matching.unmatched).append(total.name)
            doubtful.update(rows)
    for row, person in enumerate(people):
        if len(claims[row]) == 1:
            matching.rows[row] = claims[row][0]
        elif claims[row]:
            matching.ambiguous += (totals[number].name for number in claims[row])
        elif row not in doubtful:
            matching.absent.append(person.label)
    return matching


def filled(roster: Roster, column: Column, totals: Sequence[Total], matching: Matching) -> bytes:
    maximum = _fraction(column.maximum)
    grades = {}
    for row, number in matching.rows.items():
        score, most = totals[number].score, totals[number].max_score
        if score is not None:
            scaled = Fraction(str(score)) * (
                maximum / Fraction(str(most)) if maximum and most else 1
            )
            # Rounded down, so that only a whole pass earns the maximum.
            grades[row] = str(
                added([float(scaled) if score == most else math.floor(scaled * 100) / 100])
            )
    return roster.filled(column, grades, str(totals[0].max_score) if totals else "")


def _fraction(text: str) -> Fraction:
    """In 1,000.00 and 1.000,00 the last mark is the decimal one."""
    whole, decimals = re.fullmatch(r"(.*?)(?:[.,](\d*))?", text).groups()  # type: ignore[union-attr]
    if decimals and len(decimals) == 3 and whole.isdecimal() and "," in text:
        whole, decimals = whole + decimals, ""
    return Fraction(f"{re.sub('[.,]', '', whole) or 0}.{decimals or 0}")


def _rows_for(
    student: Student, system: str, people: list[_Person], index: dict[tuple[str, str], list[int]]
) -> tuple[list[int], bool]:
    """Also tell whether the rows are the members of a group."""
    name = _folded(student.name)
    named = index.get(("name", name)) or index.get(("name", _sorted_words(student.name)), [])
    if (
        system == "Moodle"
        and not named
        and (members := index.get(("cell", name)))
        and student.system == system
    ):
        # A group's number is no participant's.
        return members, True
    if student.id and system in ("Canvas", "Moodle") and student.system in (system, _UNKNOWN):
        rows = index.get(("id", _number(student.id)), [])
        # Only a known system's id can be trusted alone. A Moodle one may still be a group's.
        is_sure = student.system == "Canvas" or (
            student.system == "Moodle"
            and not (rows and people[rows[0]].names and _GROUP.search(student.name) and not named)
        )
        return [row for row in rows if is_sure or row in named] or (
            named if student.system == _UNKNOWN else []
        ), False
    by_id = (
        index.get(("key", _number(student.id or student.contact)), [])
        if student.id or student.contact
        else []
    )
    # Another system's numbers may coincide with the roster's.
    by_id = [
        row
        for row in by_id
        if student.system == "Gradescope" or row in named or (not people[row].names and not system)
    ]
    return by_id or index.get(("key", _number(student.name))) or named, False


def _people(roster: Roster) -> Iterator[_Person]:
    headers, system = roster.headers, roster.system
    keys = [
        at
        for at, title in enumerate(headers)
        if _KEY.search(title) and not re.search(r"[|(<]", title)
    ]
    names = [
        at
        for at, title in enumerate(headers)
        if _NAME.search(title) and at not in keys and not re.search(r"[|(<]", title)
    ]
    names = (
        [*_NAME_COLUMNS.get(system, names)] if system != "Canvas" else [*range(headers.index("ID"))]
    )
    if (
        system == "Moodle"
        and not re.search(r"(?i)name|\bnom", "".join(headers[1:2]))
        and re.search("(?i)stat", "".join(headers[1:2]))
    ):
        names = []  # marking is anonymous
    keys = {"Blackboard": [2, 3], "Brightspace": keys or [0]}.get(system, keys)
    own = {"Canvas": len(names), "Moodle": 0}.get(system)
    for row in roster.rows:
        texts = [cell.text.removeprefix("#") for cell in row]
        words = [cell_text(row, at) for at in names]
        others = [texts[at] for at in keys if at != own and at < len(texts)]
        if not system and not names:
            # In a plain list, whatever has a digit or an @ is an id, and the rest is the name.
            words = [t for t in texts if not re.search(r"[\d@]", t) and t not in others]
            others = [t for t in texts if t not in words or len(words) == 1]
        whole = " ".join(filter(None, words))
        spellings = {
            _folded(whole),
            _folded(" ".join(reversed(re.split(",", ",".join(words))))),
            _sorted_words(whole),
        }
        yield _Person(
            whole or next(filter(None, texts)),
            "" if own is None else re.sub(r"\D", "", texts[own]),
            {_number(part) for text in others for part in (text, text.partition("@")[0]) if part},
            spellings - {""},
            set(map(_folded, texts[1:])) - {""},
        )


def _number(text: str) -> str:
    """A spreadsheet drops leading zeros."""
    return text.lstrip("0") or text if text.isdecimal() else text.casefold()


def _folded(name: str) -> str:
    """Canvas writes "Lee, Zoë" as leezoe or leezoë in a download."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"[\u0300-\u036f\s_'\u2019.,-]", "", plain)


def _sorted_words(name: str) -> str:
    return " ".join(sorted(map(_folded, re.findall(r"[^\s,_]+", name))))
