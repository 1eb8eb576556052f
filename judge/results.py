"""What grading produces, and all that reports may read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple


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
    score: float | None
    max_score: float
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
    # Where large values were moved to disk, this reads `input`, `expected` and `actual` back.
    stored: Callable[[], list[Any]] | None = None


@dataclass(frozen=True, slots=True)
class Result:
    """One submission's grade. Its texts are safe to print, apart from `path` and `student`."""

    path: str
    student: str | None
    student_id: str | None
    language: str | None
    verdict: Verdict
    score: float | None
    max_score: float
    passed: int
    total: int
    cpu_ms: float = 0.0
    memory_kib: int = 0
    message: str = ""
    notes: tuple[str, ...] = ()
    hint: str | None = None
    mistake: str | None = None
    line: int | None = None
    printed: str = ""
    failure: tuple[Panel, ...] = field(default=(), repr=False)
    counterexample: Counterexample | None = field(default=None, repr=False)
    groups: tuple[GroupResult, ...] = field(default=(), repr=False)
    cases: tuple[CaseResult, ...] = field(default=(), repr=False)
    skip_reason: str | None = None
    author: Student | None = field(default=None, repr=False)
    has_namesake: bool = field(default=False, repr=False)

    @property
    def name(self) -> str:
        """What reports call the submission; it tells namesakes apart."""
        if self.has_namesake:
            return f"{self.student} ({self.student_id or self.path})"
        return self.student or self.path

    @property
    def smaller_example(self) -> Counterexample | None:
        """The counterexample, unless it is just the first failing case again."""
        example = self.counterexample
        return example if example and example.panels != self.failure else None


@dataclass(frozen=True)
class Run:
    """Every result of one `judge run`, and how to show them."""

    problem: str
    sandbox: dict[str, bool]
    results: tuple[Result, ...]
    partial: bool = False
    stylesheet: str = ""
    verbose: bool = False
    colour: bool = False
