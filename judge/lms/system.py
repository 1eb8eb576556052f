"""What the judge knows about a course system.

Each pattern for a download starts with a name that it matches lazily, so what a student called a
file cannot change whose it is.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from judge.gradebook.roster import Roster
from judge.gradebook.tables import Table
from judge.results import Result, Student


class Entry(Protocol):
    """A file or folder at the top of a download. Reading it may raise `Unreadable`."""

    @property
    def name(self) -> str: ...
    @property
    def path(self) -> str: ...
    def read(self, most: int = ...) -> bytes: ...


class Origin(NamedTuple):
    """Whose an entry of a download is. The system's own files, such as an index, are nobody's."""

    students: tuple[Student, ...] = ()
    own_name: str = ""  # what the student called the file
    attempt: tuple[int, ...] = ()  # higher is later
    is_late: bool | None = None
    attachment: str = ""


class Upload(NamedTuple):
    """Where a student's feedback goes in a zip for a bulk upload."""

    name: str
    arrives_as: str = "feedback.html"  # what the student then sees it called


class CourseSystem(NamedTuple):
    name: str
    # Gives the origin of each entry that has this system's form, by the entry's name.
    read_download: Callable[[Sequence[Entry]], dict[str, Origin]]
    # Each gives None unless the table has what only this system writes.
    exports: tuple[Callable[[Table], Roster | None], ...]
    # Tells a download from a course's own scheme of names, where the two look alike.
    is_download: Callable[[dict[str, Origin]], bool] = bool
    upload: Callable[[Result], Upload | None] = lambda _: None


def named_like(pattern: re.Pattern[str], entries: Sequence[Entry]) -> list[re.Match[str]]:
    return [found for entry in entries if (found := pattern.fullmatch(entry.name))]


def without_underscores(name: str) -> str:
    """A bulk upload finds the id by splitting a file's name at underscores."""
    return re.sub(r"[_/\\\x00-\x1f]", " ", name).strip(" .~")[:100]
