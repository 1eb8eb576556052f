"""Read a course system's export of its students, so that one column can be written back."""

import contextlib
import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from judge.decoding import decode
from judge.errors import UsageError

_MOST_BYTES = 32 << 20
_MARKS = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}
_NUMBER = r"\d+(?:[.,]\d+)?"
_HEADING = re.compile(
    r"(?i)(^|[ _-])((user|sur|vor|nach|full|first|last)?name|student|id"
    r"|e-?mail|login|user|nom"
    r"|nombre|number|matrikel\w*)($|[ _-])"
)
# How each system heads a column of grades, and where that gives the maximum.
_GRADES = {
    "Canvas": r".*\(\d+\)",
    "Blackboard": (
        r"(?!.*\[[^]]*(?:up to|Percentage|Text|Letter))"  # not a total, nor a grade in other units
        rf"(?:.*\[[^]\d]*({_NUMBER})[^]]*\])?.*\|\d+"
    ),
    "Brightspace": rf".* Points Grade(?:.*MaxPoints:({_NUMBER}))?.*|.*MaxPoints:({_NUMBER}).*",
}


@dataclass(frozen=True)
class Cell:
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Column:
    index: int | None  # None for a new one, after the last
    title: str
    maximum: str = ""  # as the file writes it

    def described(self) -> str:
        place = f"{'a new' if self.index is None else 'the'} column {self.title!r}"
        scale = f"scaled to {self.maximum}" if self.maximum else "unscaled, as it gives no maximum"
        return f"the grades go in {place}, {scale}"


class Roster:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._text, self._encoding = _read(path)
        self._delimiter = _delimiter_of(self._text)
        rows = [
            row for row in _split(self._text, self._delimiter, path) if any(c.text for c in row)
        ]
        if not rows:
            raise UsageError(f"{path}: the roster is empty")
        self.system = _system_of([_texts(row) for row in rows])
        # A spreadsheet may have a title above its table.
        while (
            not self.system
            and rows[1:]
            and len(list(filter(None, _texts(rows[0])))) == 1 < len(rows[1])
            and any(map(_HEADING.search, _texts(rows[1])))
        ):
            rows = rows[1:]
            self.system = _system_of([_texts(row) for row in rows])
        has_header = self.system or any(
            _HEADING.search(t) and not re.search(r"\d", t)
            for t in _texts(rows[0])
            if not re.fullmatch(r"(?i)student[ _-]\w", t)
        )
        self._header, self.rows = (rows[0], rows[1:]) if has_header else ([], rows)
        self.headers = _texts(self._header)
        self._above: list[list[Cell]] = []
        if self.system == "Canvas":
            # Its rows for the points and the posting policy have no id.
            at = self.headers.index("ID")
            self._above = [row for row in self.rows if not cell_text(row, at)]
            self.rows = [row for row in self.rows if cell_text(row, at)]

    def column(self, wanted: str | None, run_name: str) -> Column:
        """Raise UsageError, naming the candidates, unless one column is meant."""
        candidates = self._candidates()
        everything = [Column(at, title) for at, title in enumerate(self.headers)]
        name = (wanted or run_name).strip().casefold()
        found = (
            [c for c in candidates or everything if c.title.casefold() == name]
            or [
                c
                for c in candidates
                if re.split(r" ?[(\[|<]| points grade", c.title.casefold())[0] == name
            ]
            or [c for c in candidates if not wanted or name in c.title.casefold()]
        )
        if len(found) == 1:
            return found[0]
        if not candidates and self.system in ("", "Canvas"):
            return Column(None, wanted or run_name)
        titles = ", ".join(repr(column.title) for column in found or candidates)
        advice = (
            f"give --column with one of {titles}"
            if titles
            else "export it with the assignment's column"
        )
        raise UsageError(f"{self.path}: it is unclear which column to fill; {advice}")

    def filled(self, column: Column, grades: dict[int, str], maximum: str) -> bytes:
        """Return the file with a grade in these `rows`, and every other byte as it was."""
        uses_comma = "," in column.maximum or (self._delimiter == ";" and "." not in column.maximum)
        values = [
            (self.rows[at], g.replace(".", ",") if uses_comma else g) for at, g in grades.items()
        ]
        index = column.index
        if index is None:
            index = max(map(len, [self._header, *self.rows]))
            values += [(row, "") for at, row in enumerate(self.rows) if at not in grades]
            values += [(self._header, column.title)] if self._header else []
            values += [(row, maximum if row[0].text else "") for row in self._above]
        parts, position = [], 0
        for row, value in sorted(values, key=lambda pair: pair[0][0].start):
            cell = row[index] if index < len(row) else Cell("", row[-1].end, row[-1].end)
            if self._text[cell.start : cell.end].startswith('"') or re.search(
                f'["\n{self._delimiter}]', value
            ):
                value = '"{}"'.format(value.replace('"', '""'))
            parts += [
                self._text[position : cell.start],
                self._delimiter * (index + 1 - len(row)),
                value,
            ]
            position = cell.end
        return ("".join(parts) + self._text[position:]).encode(self._encoding, "replace")

    def _candidates(self) -> list[Column]:
        if self.system == "Moodle":
            # The headings are translated, but the grade stands just before the maximum.
            at = _moodles_maximum([_texts(row) for row in self.rows])
            return [Column(at - 1, self.headers[at - 1], cell_text(self.rows[0], at))] if at else []
        columns = []
        for at, title in enumerate(self.headers if self.system else ()):
            if found := re.fullmatch(_GRADES[self.system], title, re.DOTALL):
                above = [cell_text(row, at) for row in self._above]
                numbers = (
                    t for t in (*found.groups(), *above) if t and re.fullmatch(r"[\d.,]+", t)
                )
                columns += [] if "(read only)" in above else [Column(at, title, next(numbers, ""))]
        return columns


def cell_text(row: list[Cell], index: int) -> str:
    return row[index].text if index < len(row) else ""


def _texts(row: list[Cell]) -> list[str]:
    return [cell.text for cell in row]


def _read(path: Path) -> tuple[str, str]:
    """The text keeps its BOM and its line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) or len(data) > _MOST_BYTES:
            raise ValueError("it is a workbook, or too large; save it as CSV")
        encoding = _MARKS.get(data[:2]) or decode(data)[1]
        # A list of names is far likelier to be in a Windows code page than a source file is.
        with contextlib.suppress(UnicodeError):
            if not encoding.startswith("utf") and not re.search(rb"[\x80-\xff]{4}", data):
                return data.decode("cp1252"), "cp1252"
        return data.decode(encoding), encoding
    except (OSError, ValueError) as error:
        raise UsageError(f"{path}: {getattr(error, 'strerror', error)}") from error


def _delimiter_of(text: str) -> str:
    if declared := re.match("\ufeff?sep=(.)", text):
        return declared[1]
    lines = re.sub(r'"[^"]*"', "x", text[:20_000]).strip().splitlines()[:3]
    # A tab or a semicolon in every line outweighs commas, which names and numbers hold too.
    return next(
        (mark for mark in "\t;" if lines and all(mark in line for line in lines[-2:] if line)), ","
    )


def _split(text: str, delimiter: str, path: Path) -> list[list[Cell]]:
    """`csv` would not say where each cell lies."""
    plain = f"[^{re.escape(delimiter)}\r\n]*"
    pattern = re.compile(
        f'(?:"((?:[^"]|"")*)"({plain})|({plain}))({re.escape(delimiter)}|\r\n?|\n|\\Z)'
    )
    rows: list[list[Cell]] = [[]]
    position = re.match("\ufeff?(sep=.\r?\n)?", text).end()  # type: ignore[union-attr]
    while found := pattern.match(text, position):
        if (found[3] or "").startswith('"'):
            raise UsageError(
                f"{path}, line {text.count(chr(10), 0, position) + 1}: a quote is never closed"
            )
        value = found[3] if found[1] is None else found[1].replace('""', '"') + found[2]
        rows[-1].append(Cell(value.strip(), position, found.start(4)))
        if not found[4]:
            break
        rows += [] if found[4] == delimiter else [[]]
        position = found.end()
    return rows


def _system_of(rows: list[list[str]]) -> str:
    header, body = rows[0], rows[1:]
    lowered = " ".join(header).casefold()
    if "ID" in header[1:3] and (
        "sis " in lowered or any(re.fullmatch(_GRADES["Canvas"], t) for t in header)
    ):
        return "Canvas"
    if re.search("orgdefinedid|end-of-line|points grade|maxpoints:", lowered):
        return "Brightspace"
    if any(re.search(r"\|\d+$", title) for title in header) or "last access" in lowered:
        return "Blackboard"
    identifiers = {re.sub(r"\d+$", "#", row[0]) for row in body}
    is_numbered = len(identifiers) == 1 and re.fullmatch(r"\D+#", identifiers.pop())
    return "Moodle" if is_numbered and (_moodles_maximum(body) or header[0] == "Identifier") else ""


def _moodles_maximum(rows: list[list[str]]) -> int:
    """Return the last column that holds one number in every row, or 0."""
    columns = enumerate(map(set, itertools.zip_longest(*rows, fillvalue="")))
    same = (at for at, texts in columns if len(texts) == 1 and re.fullmatch(_NUMBER, texts.pop()))
    return max((at for at in same if at > 1), default=0)
