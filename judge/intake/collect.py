"""From the paths on the command line to one submission for each student and problem."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.errors import Unreadable, UsageError
from judge.intake.archives import list_archive
from judge.intake.choice import Upload, choose
from judge.intake.files import ARCHIVE_SUFFIXES, File, list_folder, named_file
from judge.intake.layouts import download_among, is_one_students, unwrapped
from judge.intake.named import from_named_file, is_plain_file
from judge.intake.submission import Submission
from judge.intake.works import Grouping, Work, bare_name
from judge.lms.system import Origin
from judge.results import Student


class Intake(NamedTuple):
    grouping: Grouping
    single: bool = False  # each folder or zip is one student's
    # With a roster, one file is enough to show that a course system named it.
    is_on_roster: Callable[[Student], bool] = lambda _: False

    def collect(self, paths: Sequence[Path]) -> list[Submission]:
        """Return each student's submission to each problem in turn."""
        joined = self._named_for_students(paths)
        submissions = []
        for path in paths:
            submissions += joined[path] if path in joined else self._from_path(path)
        counts = Counter(
            _name(each).casefold() for each in submissions[:: len(self.grouping.wanted)]
        )
        return [
            s._replace(has_namesake=True) if s.student and counts[_name(s).casefold()] > 1 else s
            for s in submissions
        ]

    def _named_for_students(self, paths: Sequence[Path]) -> dict[Path, list[Submission]]:
        """Find the named files whose names say whose they are.

        Of one student's files, the first gets the submissions and the others none.
        """
        by_folder = defaultdict(list)
        for path in paths:
            if is_plain_file(path):
                by_folder[path.parent].append(named_file(path))
        joined: dict[Path, list[Submission]] = {}
        for folder, files in by_folder.items():
            for work in self._students_among(files, folder):
                first, *others = (Path(upload.file.path) for upload in work.uploads)
                joined[first] = [choice.submission for choice in work.choices]
                joined |= {other: [] for other in others}
        return joined

    def _students_among(self, files: list[File], folder: Path) -> list[Work]:
        if download := download_among(files, self.is_on_roster):
            known = [
                file
                for file in files
                if any(map(self.is_on_roster, download.origins.get(file.name, Origin()).students))
            ]
            return self.grouping.by_student(known, download)
        if len(files) == 1 or len(self.grouping.wanted) == 1:
            return []
        works = self.grouping.by_student(files, None)
        unjoined = set(map(id, works))
        joined = self.grouping.with_parts_joined(works, folder.resolve().name)
        return [work for work in joined if id(work) not in unjoined]

    def _from_path(self, path: Path) -> list[Submission]:
        if not os.path.lexists(path):
            raise UsageError(f"{path}: no such file or folder")
        try:
            if path.is_dir():
                return self._from_files(path, list_folder(path))
            if path.suffix.lower() in ARCHIVE_SUFFIXES and path.is_file():
                with list_archive(path) as files:
                    return self._from_files(path, files)
        except Unreadable as error:
            if not self.single:
                raise UsageError(f"{path}: {error}") from error
            refusal = f"{path.name} cannot be graded: {error}."
            return [Submission(str(path), refusal=refusal)] * len(self.grouping.wanted)
        return from_named_file(path, self.grouping.wanted)

    def _from_files(self, path: Path, files: list[File]) -> list[Submission]:
        name = bare_name(path.name) if path.is_file() else path.resolve().name
        if self.single:
            return self._as_one_students(name, files, path)
        grouping = self.grouping
        name, files = unwrapped(name, files, in_zip=path.is_file())
        if download := download_among(files, self.is_on_roster):
            grouping.announce(f"{path} was read as a download from {download.system}")
            return _submissions_of(grouping.by_student(files, download), path)
        works = grouping.by_student(files, None)
        if is_one_students(grouping, path, works):
            if len(works) > 1:
                grouping.announce(f"{path} was read as one student's work, not as a class")
            return self._as_one_students(name, files, path)
        works = grouping.with_parts_joined(grouping.across_folders(works), name)
        submissions = _submissions_of(works, path)
        if len(works) == 1:
            return list(map(_with_loose_helpers, submissions, self._chosen(files, path)))
        return submissions

    def _as_one_students(self, name: str, files: list[File], home: Path) -> list[Submission]:
        return [chosen._replace(student=Student(name)) for chosen in self._chosen(files, home)]

    def _chosen(self, files: list[File], home: Path) -> list[Submission]:
        uploads = [Upload(file) for file in files]
        return [choice.submission for choice in choose(uploads, str(home), self.grouping.wanted)]


def _submissions_of(works: list[Work], path: Path) -> list[Submission]:
    if not works:
        raise UsageError(f"{path}: there are no submissions in it")
    return [choice.submission for work in works for choice in work.choices]


def _with_loose_helpers(only: Submission, whole: Submission) -> Submission:
    """Where there is one student, the files that were taken for helpers can only be theirs."""
    is_same = whole.path == only.path
    return only._replace(place=whole.place, helpers=whole.helpers) if is_same else only


def _name(submission: Submission) -> str:
    return submission.student.name if submission.student else ""
