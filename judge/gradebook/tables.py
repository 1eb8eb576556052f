"""Find the header of a sheet, below a title or in two rows."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.gradebook.sheet import Row, Sheet

_MOST_TITLE_ROWS = 10


class Table(NamedTuple):
    sheet: Sheet
    header: Row | None  # the row in which a new column's heading goes
    headings: tuple[str, ...]
    rows: list[Row]  # below the header

    def find(self, *headings: str) -> int | None:
        """Return the column of the first of these that is there, whatever its case and spacing."""
        own = list(map(_plain, self.headings))
        return next((own.index(h) for h in map(_plain, headings) if h in own), None)

    def matching(self, pattern: re.Pattern[str]) -> dict[int, re.Match[str]]:
        matches = enumerate(map(pattern.fullmatch, self.headings))
        return {at: found for at, found in matches if found}


def possible_tables(sheet: Sheet) -> Iterator[Table]:
    """Yield the sheet with each of its first rows as the header, and then with each two."""
    first = sheet.rows[:_MOST_TITLE_ROWS]
    for at, row in enumerate(first):
        yield Table(sheet, row, row.cells, sheet.rows[at + 1 :])
    for at, (upper, lower) in enumerate(itertools.pairwise(first)):
        halves = itertools.zip_longest(upper.cells, lower.cells, fillvalue="")
        headings = tuple(" ".join(pair).strip() for pair in halves)
        yield Table(sheet, lower, headings, sheet.rows[at + 2 :])


def _plain(heading: str) -> str:
    return re.sub(r"[\s_-]+", "", heading.casefold())
