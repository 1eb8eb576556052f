"""Group a class's files by student, and choose each one's file for each problem."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from judge.errors import Unreadable
from judge.intake.choice import Choice, Upload, choose, is_helper
from judge.intake.files import ARCHIVE_SUFFIXES, File
from judge.intake.part_labels import Entry, is_part_label, owners
from judge.intake.programs import imported_names
from judge.intake.submission import PROSE_SUFFIXES, Submission, Wanted
from judge.languages.registry import BY_SUFFIX
from judge.lms.registry import Download
from judge.lms.system import Origin
from judge.results import Student
from judge.safe_text import natural

_MOST_CHARACTERS = 128 << 20
_MOST_STUDENTS = 20_000


class Work(NamedTuple):
    """What one student handed in."""

    student: Student
    uploads: list[Upload]
    choices: list[Choice]  # one for each problem

    @property
    def solutions(self) -> list[Submission]:
        return [choice.submission for choice in self.choices if choice.is_solution]

    @property
    def is_file(self) -> bool:
        return all(len(upload.file.parts) == 1 and upload.file.reader for upload in self.uploads)

    def solves(self, wanted: Sequence[Wanted]) -> frozenset[str]:
        pairs = zip(wanted, self.choices, strict=True)
        return frozenset(each.name for each, choice in pairs if choice.is_solution)


class Grouping(NamedTuple):
    wanted: Sequence[Wanted]  # by each problem
    titles: Sequence[str]  # of the assignment, and then of each problem
    announce: Callable[[str], None]

    def by_student(self, files: list[File], download: Download | None) -> list[Work]:
        works, characters = [], 0
        for student, (home, uploads) in _uploads_by_student(files, download).items():
            works.append(self._work(student, home, uploads))
            for own in (choice.submission for choice in works[-1].choices):
                for file in (own, *own.rivals):
                    characters += len(file.text) + sum(len(text) for _, text in file.helpers)
            if characters > _MOST_CHARACTERS or len(works) > _MOST_STUDENTS:
                limits = f"{_MOST_STUDENTS:,} students and {_MOST_CHARACTERS >> 20} MiB of source"
                raise Unreadable(f"it is past the limit of {limits}")
        return sorted(self._without_helpers(works), key=_order)

    def _work(self, student: Student, home: str, uploads: list[Upload]) -> Work:
        origins = [upload.origin for upload in uploads if upload.origin]
        latest = max(
            origins, key=lambda o: (o.attempt, *_fitness_for_feedback(o)), default=Origin()
        )
        choices = []
        for choice in choose(uploads, home, self.wanted):
            own = choice.submission._replace(
                student=student,
                is_late=latest.is_late,
                attachment=latest.attachment,
                attachment_name=latest.own_name if latest.attachment else "",
            )
            choices.append(choice._replace(submission=own))
        return Work(student, uploads, choices)

    def _without_helpers(self, works: list[Work]) -> Iterator[Work]:
        """A file with no solution still gets a row, unless it is named or imported as a helper."""
        texts = [solution.text for work in works for solution in work.solutions]
        imported = set() if all(work.solutions for work in works) else imported_names(texts)
        for work in works:
            # A course system's files are all nested.
            loose = [upload.file for upload in work.uploads if len(upload.file.parts) == 1]
            helpers = (is_helper(f) or (f.reader and bare_name(f.name) in imported) for f in loose)
            if not work.solutions and loose and all(helpers):
                self.announce(f"skipped {loose[0].path}: a helper, not a submission")
            else:
                yield work

    def with_parts_joined(self, works: list[Work], folder: str) -> list[Work]:
        """`folder` names a student whose files are called q1, q2 and nothing more."""
        entries = [
            Entry(work.student.name, work.solves(self.wanted), work.is_file) for work in works
        ]
        found = owners(entries, [each.name for each in self.wanted], self._labels)
        by_owner = defaultdict(list)
        for at, name in found.items():
            by_owner[name.casefold()].append(at)
        joined = [work for at, work in enumerate(works) if at not in found]
        for places in by_owner.values():
            uploads = [upload for at in places for upload in works[at].uploads]
            student = Student(found[places[0]] or folder)
            joined.append(self._work(student, os.path.dirname(uploads[0].file.path), uploads))
        return sorted(joined, key=_order)

    def across_folders(self, works: list[Work]) -> list[Work]:
        """Where each problem has a folder with the whole class's files, look inside those."""
        solving = [work for work in works if work.solutions]
        are_parts = all(
            is_part_label(work.student.name, self._labels) and not work.is_file for work in solving
        )
        if not (are_parts and len(solving) > 1):
            return works
        inner = [
            upload.file._replace(parts=upload.file.parts[1:])
            for work in solving
            for upload in work.uploads
            if upload.file.parts[1:]
        ]
        return self.by_student(inner, None)

    @property
    def _labels(self) -> list[str]:
        names = (name for each in self.wanted for name in (each.name, *each.titles))
        return [*self.titles[1:], *names]


def _uploads_by_student(
    files: list[File], download: Download | None
) -> dict[Student, tuple[str, list[Upload]]]:
    top_level = [file for file in files if len(file.parts) == 1]
    origins = download.origins if download else {}
    under: dict[str, list[File]] = defaultdict(list)
    for file in files:
        under[file.parts[0]].append(file)
    homes = {file.name: file for file in top_level}
    students: dict[Student, tuple[str, list[Upload]]] = {}
    for name, members in under.items():
        home = homes.get(name, members[0])
        is_file = home.reader is not None and len(home.parts) == 1
        if origin := origins.get(name):
            owners = list(origin.students)
            if is_file:
                members = [home._replace(parts=(name, origin.own_name))]
        else:
            owners = [Student(bare_name(name) if is_file else name)]
        uploads = [Upload(file, origin, 1) for file in members]
        for student in owners:
            students.setdefault(student, (home.path, []))[1].extend(uploads)
    return students


def _fitness_for_feedback(origin: Origin) -> tuple[bool, bool]:
    """Feedback may come back under an upload's name, and a PDF's name would not open it."""
    suffix = os.path.splitext(origin.own_name)[1].lower()
    return bool(origin.attachment), suffix in (*BY_SUFFIX, *PROSE_SUFFIXES, *ARCHIVE_SUFFIXES)


def _order(work: Work) -> tuple[str, str, str]:
    return natural(work.student.name), work.student.id or "", work.choices[0].submission.path


def bare_name(name: str) -> str:
    stem, suffix = os.path.splitext(name)
    inner, inner_suffix = os.path.splitext(stem)
    is_double = suffix.lower() == ".txt" and inner_suffix.lower() in BY_SUFFIX
    return inner if is_double or name.lower().endswith(".tar.gz") else stem
