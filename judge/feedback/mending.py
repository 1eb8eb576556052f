"""Find the lines of a Python submission where one small edit makes every visible case pass."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

from judge.errors import CompileError, JudgeError
from judge.feedback.probing import FAILED, Prober
from judge.feedback.shrink import brief_limit
from judge.grading.runner import Runner
from judge.languages.python.edits.edit import Edit
from judge.problem.case import Case
from judge.results import Clue, Verdict
from judge.safe_text import one_line

MOST_EDITS = 1500
MOST_STEPS = 200_000
_MOST_LINES = 3
# After one line is found, this many more edits are tried for another.
_FURTHER_EDITS = 150
_MOST_CONFIRMATIONS = 5
_MOST_SMALL_CASES, _SMALL_BYTES = 60, 600
_LEAST_STEPS, _STEPS_PER_BYTE = 1500, 60
_MOST_AT_ONCE, _STEPS_AT_ONCE = 48, 200_000


class Mender(ABC):
    """What the search needs of a kind of problem."""

    asks_many_at_once = True

    def __init__(self, runner: Runner) -> None:
        self.runner = runner

    @abstractmethod
    def given(self, case: Case) -> Any:
        """Return the input as the probe takes it."""

    @abstractmethod
    def letters(self, case: Case) -> bytes:
        """Return text of the case, whose letters are worth trying in the code."""

    @abstractmethod
    def is_right(self, case: Case, answer: Any) -> bool:
        """Judge what the probe answered."""

    @abstractmethod
    def edited(self, text: str) -> AbstractContextManager[Runner]:
        """Load another text in place of the submission's."""


def edit_clues(mender: Mender, probe: Prober, failing: Case, cases: Sequence[Case]) -> list[Clue]:
    clues = []
    for edit in _mending_edits(mender, probe, failing, cases):
        message = f"Changing line {edit.line} alone makes every visible case pass."
        if edit.text.startswith("\n"):
            message = f"Adding one line after line {edit.line} makes every visible case pass."
        elif edit.kind == "indent" and "\n" in edit.text:
            message = f"Changing the block on line {edit.line} makes every visible case pass."
        change = one_line(edit.described(mender.runner.source.text))
        clues.append(Clue("edit", edit.line, message, change))
    return clues


def _mending_edits(
    mender: Mender, probe: Prober, failing: Case, cases: Sequence[Case]
) -> Iterator[Edit]:
    """Yield one for each line, likeliest first. `cases` must hold no hidden one."""
    # Asked for before any of the submission has run in the probe.
    listed = probe.ask("edits", seconds=3)
    ran = probe.ask("lines_run", mender.given(failing), MOST_STEPS, seconds=2)
    if listed is FAILED or ran is FAILED:
        return
    lines, steps = set(ran[0]), ran[1]
    letters = set(b"".join(map(mender.letters, cases[:200])))
    # An edit that is never reached cannot help. One that adds a line, or moves one, may be.
    edits = [
        edit
        for edit in map(Edit._make, listed)
        if (
            edit.kind in ("return", "indent")
            or not lines.isdisjoint(range(edit.line - 2, edit.line + 1))
        )
        and (edit.kind != "letter" or ord(edit.text[1]) in letters)
    ]
    small = sorted((c for c in cases if c.size <= _SMALL_BYTES), key=lambda c: c.size)
    stride = len(small) // _MOST_SMALL_CASES + 1
    sieve = [(case, mender.given(case)) for case in small[::stride]]
    spare_steps = 0 if steps > MOST_STEPS else 4 * steps
    least_steps = _LEAST_STEPS + spare_steps
    first = _FirstTry(mender, probe, failing, least_steps + _STEPS_PER_BYTE * failing.size, edits)
    found: set[int] = set()
    left, confirmations = MOST_EDITS, 0
    for number, edit in enumerate(edits):
        if (
            left <= 0
            or probe.is_spent
            or len(found) == _MOST_LINES
            or confirmations == _MOST_CONFIRMATIONS
        ):
            return
        if edit.line in found:
            continue
        # A long run counts as several edits.
        left -= 1 + spare_steps // 10_000
        if not first.is_mended_by(number):
            continue
        for place, (case, given) in enumerate(sieve):
            most = least_steps + 10 * _STEPS_PER_BYTE * case.size
            answer = probe.ask("answer", given, most, *edit)
            if answer is FAILED or not _is_right(mender, case, answer):
                # What stopped this edit is likely to stop the next.
                sieve.insert(0, sieve.pop(place))
                break
        else:
            probe.close()
            if (stopper := _first_failure(mender, edit, cases)) is None:
                found.add(edit.line)
                left = min(left, _FURTHER_EDITS)
                yield edit
            elif stopper.size <= _SMALL_BYTES:
                sieve.insert(0, (stopper, mender.given(stopper)))
                left -= 30
            else:
                confirmations += 1


class _FirstTry:
    """Tries edits on the failing case, which stops nearly all of them.

    An exchange takes as long as an edit, so the probe is asked about the next few at once.
    """

    def __init__(
        self, mender: Mender, probe: Prober, case: Case, steps: int, edits: Sequence[Edit]
    ) -> None:
        self._mender, self._probe, self._case = mender, probe, case
        self._given, self._steps, self._edits = mender.given(case), steps, edits
        self._at_once = min(_MOST_AT_ONCE, _STEPS_AT_ONCE // steps) * mender.asks_many_at_once
        self._answers: dict[int, Any] = {}
        self._singly_until = 0

    def is_mended_by(self, number: int) -> bool:
        if number not in self._answers and number >= self._singly_until and self._at_once > 1:
            self._ask_from(number)
        if number in self._answers:
            answer = self._answers.pop(number)
        else:
            answer = self._probe.ask("answer", self._given, self._steps, *self._edits[number])
        return answer is not FAILED and _is_right(self._mender, self._case, answer)

    def _ask_from(self, number: int) -> None:
        edits = self._edits[number : number + self._at_once]
        answers = self._probe.ask("answers", self._given, self._steps, edits, seconds=0.5)
        if answers is FAILED:
            # One of them ended the probe, and others may. Singly, each costs only one restart.
            self._singly_until = len(self._edits)
        elif type(answers) is not list or any(type(each) is not list for each in answers):
            self._singly_until = number + len(edits)  # one answer is not plain data
        else:
            self._answers = {n: a[0] if a else FAILED for n, a in enumerate(answers, number)}


def _is_right(mender: Mender, case: Case, answer: object) -> bool:
    try:
        return mender.is_right(case, answer)
    except JudgeError:
        # An edit can give an answer that the problem's checker was never written for.
        return False


def _first_failure(mender: Mender, edit: Edit, cases: Sequence[Case]) -> Case | None:
    """Grade the edited text as a submission is graded."""
    runner, case = mender.runner, cases[0]
    try:
        with mender.edited(edit.applied(runner.source.text)) as edited:
            for case in cases:
                seconds = brief_limit(runner, 0 if case.size <= _SMALL_BYTES else 250)
                if edited.run(case, seconds).verdict is not Verdict.AC:
                    return case
    except (JudgeError, CompileError):
        return case
    return None
