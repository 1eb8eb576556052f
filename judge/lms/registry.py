"""Every course system, and which of them a download or an export is from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.gradebook.roster import Roster
from judge.gradebook.sheet import Sheet
from judge.gradebook.tables import possible_tables
from judge.lms.blackboard import BLACKBOARD
from judge.lms.brightspace import BRIGHTSPACE
from judge.lms.canvas import CANVAS
from judge.lms.gradescope import GRADESCOPE
from judge.lms.moodle import MOODLE
from judge.lms.plain_list import read_list
from judge.lms.system import CourseSystem, Entry, Origin
from judge.results import Student

# Canvas loses a tie, as its names are the easiest to match by accident.
SYSTEMS = {each.name: each for each in (GRADESCOPE, MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS)}


class Download(NamedTuple):
    system: str
    origins: Mapping[str, Origin]  # by the name of an entry at the top


def recognise_download(
    entries: Sequence[Entry],
    helpers: Sequence[Entry] = (),
    is_on_roster: Callable[[Student], bool] = lambda _: False,
) -> Download | None:
    """Return the system that named most of these entries. A few may have been added by hand.

    `helpers` are those of them that are named like nobody's work.
    """
    best, most = None, 0
    for system in SYSTEMS.values():
        origins = _origins(system, entries)
        students = [student for origin in origins.values() for student in origin.students]
        if not (system.is_download(origins) or all(map(is_on_roster, students))):
            continue
        if (named := sum(bool(origin.students) for origin in origins.values())) > most:
            best, most = Download(system.name, origins), named
    explained = {*(best.origins if best else ()), *(helper.name for helper in helpers)}
    return best if most > sum(entry.name not in explained for entry in entries) else None


def recognise_roster(sheet: Sheet) -> Roster:
    """Raise ValueError if the sheet is empty."""
    if not sheet.rows:
        raise ValueError("the roster is empty")
    readers = [read for system in SYSTEMS.values() for read in system.exports]
    without_columns = None
    for table in possible_tables(sheet):
        for read in readers:
            roster = read(table)
            if roster and roster.columns:
                return roster
            # That may be only the upper half of a header.
            without_columns = without_columns or roster
    return without_columns or read_list(sheet)


def _origins(system: CourseSystem, entries: Sequence[Entry]) -> dict[str, Origin]:
    origins = {}
    for name, origin in system.read_download(entries).items():
        students = tuple(replace(student, system=system.name) for student in origin.students)
        origins[name] = origin._replace(students=students)
    return origins
