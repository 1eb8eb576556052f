"""Work out who the students are in each path, and give each of them one submission."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from judge.errors import UsageError
from judge.intake.archives import ARCHIVE_SUFFIXES, list_archive
from judge.intake.choice import Choice, Upload, choose, is_helper
from judge.intake.course_systems import Download, recognise
from judge.intake.files import File, Unreadable, list_folder, named_file
from judge.intake.submission import Submission, Wanted, read_submission
from judge.languages.entry import plain
from judge.languages.registry import BY_SUFFIX
from judge.results import Student
from judge.safe_text import natural

_MOST_CHARACTERS = 128 << 20
_MOST_STUDENTS = 20_000


@dataclass(frozen=True)
class Intake:
    wanted: Wanted
    problem_name: str
    announce: Callable[[str], None]
    single: bool = False  # each folder or zip is one student's

    def collect(self, paths: Sequence[Path]) -> list[Submission]:
        submissions = [submission for path in paths for submission in self._from_path(path)]
        counts = Counter(_name(submission).casefold() for submission in submissions)
        return [
            replace(s, has_namesake=True) if s.student and counts[_name(s).casefold()] > 1 else s
            for s in submissions
        ]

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
            return [Submission(str(path), refusal=f"{path.name} cannot be graded: {error}.")]
        return [read_submission(named_file(path), self.wanted)]

    def _from_files(self, path: Path, files: list[File]) -> list[Submission]:
        name = _stem(path.name) if path.is_file() else path.resolve().name
        if not self.single:
            name, files = _unwrapped(name, files, in_zip=path.is_file())
            download = recognise([file for file in files if len(file.parts) == 1], is_helper)
            if download:
                self.announce(f"{path} was read as a download from {download.system}")
            choices = self._by_student(files, download)
            if download or not self._is_one_students(path, choices):
                if not choices:
                    raise UsageError(f"{path}: there are no submissions in it")
                if len(choices) == 1 and not download:
                    return [self._with_loose_helpers(choices[0].submission, files)]
                return [choice.submission for choice in choices]
            if len(choices) > 1:
                self.announce(f"{path} was read as one student's work, not as a class")
        chosen = choose([Upload(file) for file in files], str(path), self.wanted).submission
        return [replace(chosen, student=Student(name))]

    def _with_loose_helpers(self, only: Submission, files: list[File]) -> Submission:
        """Where there is one student, the files that were taken for helpers can only be theirs."""
        whole = choose([Upload(file) for file in files], "", self.wanted).submission
        is_same = whole.path == only.path
        return replace(only, place=whole.place, helpers=whole.helpers) if is_same else only

    def _is_one_students(self, path: Path, choices: list[Choice]) -> bool:
        """True for a repository with one solution, or if every solution has a generic name."""
        names = [_name(choice.submission) for choice in choices if choice.is_solution]
        if (path / ".git").exists() and len(names) <= 1:
            return True
        generic = rf"solutions?|main|src|({plain(self.problem_name)}|{plain(self.wanted.name)})"
        return bool(names) and all(re.fullmatch(generic, plain(name)) for name in names)

    def _by_student(self, files: list[File], download: Download | None) -> list[Choice]:
        choices = []
        characters = 0
        for student, (home, uploads) in _uploads_by_student(files, download).items():
            choice = choose(uploads, home, self.wanted)
            submission = replace(choice.submission, student=student)
            choices.append((replace(choice, submission=submission), uploads))
            characters += len(submission.text) + sum(len(text) for _, text in submission.helpers)
            if characters > _MOST_CHARACTERS or len(choices) > _MOST_STUDENTS:
                limits = f"{_MOST_STUDENTS:,} students and {_MOST_CHARACTERS >> 20} MiB of source"
                raise Unreadable(f"it is past the limit of {limits}")
        students = list(self._without_helpers(choices))
        return sorted(students, key=_order)

    def _without_helpers(self, choices: list[tuple[Choice, list[Upload]]]) -> Iterator[Choice]:
        """A file with no solution still gets a row, unless it is named or imported as a helper."""
        solutions = [choice.submission.text for choice, _ in choices if choice.is_solution]
        imported = _imported_names(solutions) if len(solutions) < len(choices) else set()
        for choice, uploads in choices:
            # A course system's files are all nested.
            loose = [upload.file for upload in uploads if len(upload.file.parts) == 1]
            helpers = (is_helper(f) or (f.reader and _stem(f.name) in imported) for f in loose)
            if not choice.is_solution and loose and all(helpers):
                self.announce(f"skipped {loose[0].path}: a helper, not a submission")
            else:
                yield choice


def _uploads_by_student(
    files: list[File], download: Download | None
) -> dict[Student, tuple[str, list[Upload]]]:
    top_level = [file for file in files if len(file.parts) == 1]
    system, origins = (download.system, download.origins) if download else ("", {})
    under: dict[str, list[File]] = defaultdict(list)
    for file in files:
        under[file.parts[0]].append(file)
    homes = {file.name: file for file in top_level}
    students: dict[Student, tuple[str, list[Upload]]] = {}
    for name, members in under.items():
        home = homes.get(name, members[0])
        is_file = home.reader is not None and len(home.parts) == 1
        if origin := origins.get(name):
            owners = [replace(student, system=system) for student in origin.students]
            if is_file:
                members = [replace(home, parts=(name, origin.own_name))]
        else:
            owners = [Student(_stem(name) if is_file else name)]
        uploads = [Upload(file, origin.attempt if origin else (), 1) for file in members]
        for student in owners:
            students.setdefault(student, (home.path, []))[1].extend(uploads)
    return students


def _unwrapped(name: str, files: list[File], *, in_zip: bool) -> tuple[str, list[File]]:
    """Look inside a lone folder that wraps a class, but not inside a lone student's."""
    while len(tops := {file.parts[0] for file in files if not _is_loose_helper(file)}) == 1:
        wrapper = tops.pop()
        wrapped = [file for file in files if file.parts[0] == wrapper and file.parts[1:]]
        inner = [replace(file, parts=file.parts[1:]) for file in wrapped]
        children = [file for file in inner if len(file.parts) == 1 and not _is_loose_helper(file)]
        several = len(children) >= (2 if in_zip or not any(c.reader for c in children) else 3)
        nested = len(children) == 1 and not children[0].reader and in_zip
        if recognise([File(wrapper, (wrapper,))], is_helper) or not (
            several or nested or recognise([f for f in inner if len(f.parts) == 1], is_helper)
        ):
            break
        name, files = wrapper, inner
    return name, files


def _name(submission: Submission) -> str:
    return submission.student.name if submission.student else ""


def _order(choice: Choice) -> tuple[object, ...]:
    student = choice.submission.student or Student("")
    return natural(student.name), student.id or "", choice.submission.path


def _is_loose_helper(file: File) -> bool:
    return len(file.parts) == 1 and file.reader is not None and is_helper(file)


def _stem(name: str) -> str:
    stem, suffix = os.path.splitext(name)
    inner, inner_suffix = os.path.splitext(stem)
    is_double = suffix.lower() == ".txt" and inner_suffix.lower() in BY_SUFFIX
    return inner if is_double or name.lower().endswith(".tar.gz") else stem


def _imported_names(texts: list[str]) -> set[str]:
    statement = r"""(?m)(?:^(?:from|import) \.?|#include "|(?:require\(|from )["']\./)(\w{1,80})"""
    return {name for text in texts for name in re.findall(statement, text)}
