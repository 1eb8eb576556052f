"""What grading produces, and all that reports may read."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

Points = int | float  # whole ones are written without a decimal point
NOT_HANDED_IN = "Not handed in"


class Verdict(str, Enum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"
    SKIP = "SKIP"

    def __str__(self) -> str:
        return self.value

    @property
    def full_name(self) -> str:
        return _FULL_NAMES[self]


_FULL_NAMES = {
    Verdict.AC: "Accepted",
    Verdict.WA: "Wrong Answer",
    Verdict.TLE: "Time Limit Exceeded",
    Verdict.MLE: "Memory Limit Exceeded",
    Verdict.OLE: "Output Limit Exceeded",
    Verdict.RE: "Runtime Error",
    Verdict.CE: "Compile Error",
    Verdict.JE: "Judge Error",
    Verdict.SKIP: "Skipped",
}


@dataclass(frozen=True, slots=True)
class Student:
    """Two entries of a download are one person's if their students are equal."""

    name: str
    id: str | None = None
    contact: str = ""  # tells apart people who have no id, such as by their e-mail address
    system: str = ""  # the course system that gave the id

    @property
    def has_school_id(self) -> bool:
        """Other systems number people in a way of their own."""
        return self.system == "Gradescope"


@dataclass(frozen=True, slots=True)
class CaseResult:
    group: str
    name: str
    verdict: Verdict
    cpu_ms: float = 0.0
    answer: int = field(default=0, repr=False)  # a checksum of a wrong answer

    @property
    def label(self) -> str:
        return f"{self.group}/{self.name}"


@dataclass(frozen=True, slots=True)
class GroupResult:
    name: str
    hidden: bool
    verdict: Verdict
    score: Points | None
    max_score: Points
    passed: int
    total: int
    slowest_ms: float
    memory_kib: int


class Span(NamedTuple):
    text: str
    wrong: bool = False


@dataclass(frozen=True, slots=True)
class Panel:
    """A value ready to draw: a window on a grid, lines of fixed-width text, or plain text."""

    title: str
    text: str = ""
    cells: tuple[tuple[str, ...], ...] = ()
    top: int = 0
    left: int = 0
    size: tuple[int, int] = (0, 0)
    pointed: frozenset[tuple[int, int]] = frozenset()
    wrong: frozenset[tuple[int, int]] = frozenset()
    lines: tuple[tuple[Span, ...], ...] = ()
    note: str = ""  # which part of a large value the lines show

    @property
    def rows(self) -> range:
        return range(self.top, self.top + len(self.cells))

    @property
    def columns(self) -> range:
        return range(self.left, self.left + len(self.cells[0]))

    @property
    def cropped(self) -> bool:
        return self.size != (len(self.rows), len(self.columns))


class HelperLine(NamedTuple):
    """A line in another of the student's files than the graded one."""

    place: str
    line: int


@dataclass(frozen=True, slots=True)
class Clue:
    kind: str  # edit, wrote, returned, running, warning, unchanged, input or validator
    line: int | None
    message: str
    edit: str = field(default="", repr=False)  # the change itself, which is not for the student


@dataclass(frozen=True, slots=True)
class Counterexample:
    """An input on which the submission fails. `actual` counts only if `answered`."""

    input: dict[str, Any]
    expected: Any
    actual: Any
    answered: bool
    message: str
    panels: tuple[Panel, ...]
    code: str  # the input, as declarations in the submission's language
    given: str = ""  # the input as `judge try` takes it: as text, or else the case's name
    printed: str = ""
    # Where large values were moved to disk, this reads `input`, `expected` and `actual` back.
    stored: Callable[[], list[Any]] | None = None


@dataclass(frozen=True, slots=True)
class Adjustment:
    """An instructor's change to a student's total."""

    amount: float
    reason: str = ""
    is_relative: bool = False  # it is added to the total, and does not replace it
    is_percentage: bool = False  # of the points earned

    def __str__(self) -> str:
        amount = f"{self.amount:+g}" if self.is_relative else f"set to {self.amount:g}"
        return amount + "%" * self.is_percentage + (f" ({self.reason})" if self.reason else "")


@dataclass(frozen=True, slots=True, repr=False)
class Result:
    """One submission's grade. Its texts are safe to print, apart from `path` and `student`."""

    path: str
    language: str | None
    verdict: Verdict
    score: Points | None
    max_score: Points
    passed: int
    total: int
    cpu_ms: float = 0.0
    memory_kib: int = 0
    message: str = ""
    notes: tuple[str, ...] = ()
    hint: str | None = None
    mistake: str | None = None
    line: int | None = None  # of the graded file
    in_helper: HelperLine | None = None  # if that line only led to the failure
    printed: str = ""
    failure: tuple[Panel, ...] = ()
    counterexample: Counterexample | None = None
    groups: tuple[GroupResult, ...] = ()
    cases: tuple[CaseResult, ...] = ()
    skip_reason: str | None = None
    author: Student | None = None
    has_namesake: bool = False
    clues: tuple[Clue, ...] = ()
    file_name: str = ""
    source: str = ""  # as it was handed in, and not safe to print
    command: str = ""  # repeats the failure for a student, who has only the handout
    local_command: str = ""  # does so where it was graded, if its files are there
    problem: str = ""
    is_missing: bool = False  # nothing was handed in, which counts as CE
    late: bool | None = None  # None where the download does not say
    attachment: str = ""  # the course system's number for an upload
    attachment_name: str = ""
    graded_source: str = ""  # where parts were mended or left out
    adjustments: tuple[Adjustment, ...] = ()  # to the student's total; the same in each part
    helpers: tuple[tuple[str, str], ...] = ()  # each one's place and text
    used_helpers: tuple[str, ...] = ()  # the places of those that the graded file needs
    place: str = ""  # of the graded file, among the student's
    fingerprint: str = ""
    entry: str = ""  # tells the solutions in one file apart
    prints_heading: str = "It printed"  # stands above `printed`

    def __repr__(self) -> str:
        """Short enough for pytest to show it whole when an assertion fails."""
        example = self.counterexample
        parts = [f"{self.verdict} {self.score}/{self.max_score}:"]
        parts.append((example.message if example else self.message).partition("\n")[0][:110])
        parts += [f"For {example.given[:60]}."] if example else []
        parts += [clue.message for clue in self.clues[:1]] or [self.hint or ""]
        return f"<Result {' '.join(parts).strip()[:225]}>"

    @property
    def handed_in(self) -> bool:
        return not self.is_missing

    @property
    def label(self) -> str:
        """Its verdict, as a table shows it."""
        return NOT_HANDED_IN if self.is_missing else self.verdict.value

    @property
    def title(self) -> str:
        """Its verdict in words."""
        return NOT_HANDED_IN if self.is_missing else self.verdict.full_name

    @property
    def student(self) -> str | None:
        return self.author.name if self.author else None

    @property
    def student_id(self) -> str | None:
        """Namesakes who have no id go by their contact."""
        if self.author is None:
            return None
        return self.author.id or (self.author.contact if self.has_namesake else None) or None

    @property
    def name(self) -> str:
        """What reports call the submission; it tells namesakes apart."""
        if self.has_namesake:
            return f"{self.student} ({self.student_id or self.path})"
        return self.student or self.path

    @property
    def failed_cases(self) -> list[CaseResult]:
        """Those that are visible, and that ran to a verdict."""
        visible = {group.name for group in self.groups if not group.hidden}
        failed = (case for case in self.cases if case.verdict not in (Verdict.AC, Verdict.SKIP))
        return [case for case in failed if case.group in visible]


class Total(NamedTuple):
    """One student's results, one for each problem."""

    results: tuple[Result, ...]

    @property
    def first(self) -> Result:
        return self.results[0]

    @property
    def name(self) -> str:
        return self.first.name

    @property
    def verdict(self) -> Verdict:
        verdicts = [result.verdict for result in self.results if result.verdict is not Verdict.AC]
        return Verdict.JE if Verdict.JE in verdicts else next(iter(verdicts), Verdict.AC)

    @property
    def worst(self) -> Result:
        """The result that gives it its verdict."""
        ranked = sorted(self.results, key=lambda result: result.is_missing)
        return next(result for result in ranked if result.verdict is self.verdict)

    @property
    def earned(self) -> float | None:
        return None if self.verdict is Verdict.JE else added(r.score or 0 for r in self.results)

    @property
    def adjustments(self) -> tuple[Adjustment, ...]:
        return self.first.adjustments

    @property
    def score(self) -> float | None:
        """After a JE there is none, unless an adjustment sets it."""
        score = earned = self.earned
        if not self.adjustments:
            return score
        for change in self.adjustments:
            if change.is_percentage and earned is None:
                continue
            points = change.amount * (earned or 0) / 100 if change.is_percentage else change.amount
            if not change.is_relative:
                score = points
            elif score is not None:
                score += points
        if score is None:
            return None
        if score >= self.max_score:
            return self.max_score
        return added([max(0, math.floor(round(score * 100, 6)) / 100)])

    @property
    def max_score(self) -> float:
        return added(result.max_score for result in self.results)


def added(points: Iterable[float]) -> float:
    total = round(sum(points), 6)
    return int(total) if total == int(total) else total


@dataclass(frozen=True, slots=True)
class About:
    """What the reports know of a problem."""

    name: str
    statement: str = ""
    stylesheet: str = ""
    cases: str = ""  # a checksum of the cases that graded it; empty in the oldest results


class Shard(NamedTuple):
    """One of `of` equal shares of a class, counted from 1."""

    number: int
    of: int


class Run(NamedTuple):
    """Every result of one `judge run`, and how to show them."""

    name: str  # the problem's, or the assignment's
    problems: tuple[About, ...]
    sandbox: dict[str, bool]
    results: tuple[Result, ...]  # each student's for each problem in turn
    interrupted: bool = False
    date: str = ""
    shards: tuple[Shard, ...] = ()  # those that it holds, if the class was split
    lacks_shards: bool = False
    is_excerpt: bool = False  # it holds only some of its assignment's problems
    absent: tuple[str, ...] = ()  # who is on the roster, and sent nothing
    verbose: bool = False
    colour: bool = False

    @property
    def partial(self) -> bool:
        return self.interrupted or self.lacks_shards

    @property
    def is_assignment(self) -> bool:
        return len(self.problems) > 1

    @property
    def totals(self) -> list[Total]:
        count = len(self.problems)
        return [Total(self.results[at : at + count]) for at in range(0, len(self.results), count)]

    @property
    def parts(self) -> list["Run"]:
        """The run of each problem alone."""
        count = len(self.problems)
        return [
            self._replace(name=about.name, problems=(about,), results=self.results[at::count])
            for at, about in enumerate(self.problems)
        ]
