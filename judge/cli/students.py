"""Find the students whom --student and --adjust name."""

import difflib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from judge.cli.terminal import announce
from judge.errors import UsageError
from judge.gradebook.adjustments import Line
from judge.gradebook.matching import Directory
from judge.gradebook.names import folded, spellings
from judge.gradebook.roster import Person
from judge.results import Adjustment, Student

Identity = tuple[Student | None, str]  # who it is, and the path of their work


class ClassList:
    def __init__(self, people: Sequence[Identity], roster: Directory | None) -> None:
        self._people, self._roster = people, roster
        self._exact: dict[str, list[int]] = defaultdict(list)
        self._folded: dict[str, list[int]] = defaultdict(list)
        self._by_row: dict[Person, list[int]] = defaultdict(list)
        for index, (student, path) in enumerate(people):
            texts: tuple[str | None, ...] = (path, Path(path).stem)
            if student:
                texts = (student.name, student.id, student.contact)
            for text in {text.casefold() for text in texts if text}:
                self._exact[text].append(index)
            if student:
                self._folded[folded(student.name)].append(index)

    def named(self, name: str) -> list[int]:
        """A name as it is usually written also finds its form in a download, such as Canvas's."""
        forms = sorted(spellings(name) - {""})
        alike = [index for form in forms for index in self._folded.get(form, ())]
        return self._exact.get(name.casefold()) or alike or self._through_roster(name)

    def all_named(self, names: Sequence[str]) -> list[int]:
        indexes = set()
        for name in names:
            if not (found := self.named(name)):
                raise UsageError(self.unknown(name))
            indexes.update(found)
        return sorted(indexes)

    def unknown(self, name: str) -> str:
        close = difflib.get_close_matches(name.casefold(), self._exact, 1)
        advice = f"; did you mean {close[0]!r}?" if close else ""
        return f"no student has the name or id {name!r}{advice}"

    def adjustments(self, lines: Sequence[Line]) -> dict[int, list[Adjustment]]:
        """Return those that name a student, by the student's index."""
        own = defaultdict(list)
        for line in lines:
            if line.is_for_late_work:
                continue
            found = self.named(line.student)
            if len(found) > 1:
                raise UsageError(f"{line.place}: several students are {line.student!r}; give an id")
            if found:
                own[found[0]].append(line.adjustment)
            elif self._roster and self._roster.named(line.student):
                announce(f"{line.place}: {line.student} has no submission here to adjust")
            else:
                raise UsageError(f"{line.place}: {self.unknown(line.student)}")
        return own

    def _through_roster(self, name: str) -> list[int]:
        if self._roster is None:
            return []
        if not self._by_row:
            for index, (student, path) in enumerate(self._people):
                for person in self._roster.candidates(student or Student(Path(path).stem)):
                    self._by_row[person].append(index)
        return [index for person in self._roster.named(name) for index in self._by_row[person]]
