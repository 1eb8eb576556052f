"""What an export says, whichever system wrote it: its people, and its columns of grades."""

import re
from dataclasses import dataclass
from decimal import Decimal

from judge.gradebook.sheet import Row, Sheet


@dataclass(frozen=True)
class Person:
    row: Row
    name: str
    id: str = ""  # what the system's own downloads know the person by
    keys: tuple[str, ...] = ()  # student numbers, logins and addresses
    groups: tuple[str, ...] = ()  # the cells that may name the person's group
    pseudonym: str = ""  # Moodle's word for a participant, when marking is anonymous

    @property
    def label(self) -> str:
        return self.name or next(filter(None, self.row.cells))


@dataclass(frozen=True)
class Column:
    index: int | None  # None for a new one, after the last
    heading: str
    name: str  # the heading without what the system adds to it
    maximum: Decimal | None = None
    decimal_mark: str = ""  # where the maximum shows one


@dataclass(frozen=True)
class Roster:
    sheet: Sheet
    system: str  # empty for a plain list
    header: Row | None
    people: list[Person]
    columns: list[Column]  # those that may take a grade
    points_row: Row | None = None
    without_column: str = ""  # what to do if there is none; empty where a new one will do

    def column(self, wanted: str | None, run_name: str) -> Column:
        """Raise ValueError, naming the candidates, unless one column is meant."""
        name = (wanted or run_name).strip()
        found = [c for c in self.columns if name.casefold() == c.heading.casefold()]
        found = found or [c for c in self.columns if name.casefold() == c.name.casefold()]
        if self.system and not found:
            words = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)
            found = [c for c in self.columns if not wanted or words.search(c.heading)]
        if len(found) == 1:
            return found[0]
        if candidates := found or (self.columns if self.system else []):
            headings = ", ".join(repr(column.heading) for column in candidates)
            raise ValueError(
                f"it is unclear which column to fill; give --column with one of {headings}"
            )
        if self.without_column:
            raise ValueError(f"it has no column of points; {self.without_column}")
        return Column(None, name, name)
