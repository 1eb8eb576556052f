"""Choose the one file to grade among a student's files."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from judge.errors import Unreadable
from judge.intake.archives import list_inner_archive
from judge.intake.files import ARCHIVE_SUFFIXES, File
from judge.intake.own_files import with_own_files
from judge.intake.programs import imported_names, is_named_main, title_in
from judge.intake.submission import (
    PROSE_SUFFIXES,
    Content,
    Sharing,
    Submission,
    Wanted,
    as_submission,
    is_named_for_module,
    is_solution,
    languages_defining,
    read_content,
)
from judge.languages.cpp.own_files import HEADERS
from judge.languages.registry import BY_SUFFIX
from judge.lms.blackboard import RECEIPT
from judge.lms.system import Origin
from judge.source.outline import plain

_MOST_FILES_READ = 200
_MOST_CHARACTERS_READ = 4 << 20
_MOST_NOTEBOOKS_READ = 10
_MOST_ARCHIVES_OPENED = 5
_FILES_PER_PROBLEM = 2  # that are tried, where problems share a name
_HELPER_NAME = re.compile(
    r"tests?([_.-].*)?|.*[_.-](tests?|spec|helpers?|utils?)|(?-i:.*Tests?|Test[A-Z].*)"
    r"|(utils?|helpers?|common|check|run|conftest|setup|__init__|starter|template|listnode|treenode)"
    r"|(readme|licen[cs]e|makefile|dockerfile|requirements|changelog|submission_metadata)\b.*",
    re.IGNORECASE | re.DOTALL,
)
_SETTINGS_SUFFIX = (
    r"\.(ya?ml|toml|cfg|ini|json|lock|xml|mod|sum|csv|tsv|xlsx?|sh|pyc|class|csproj|sln)"
)


class Upload(NamedTuple):
    file: File
    origin: Origin | None = None
    wrappers: int = 0  # how many of the file's `parts` only say whose it is

    @property
    def attempt(self) -> tuple[int, ...]:
        return self.origin.attempt if self.origin else ()

    @property
    def place(self) -> str:
        return "/".join(self.file.parts[self.wrappers :]) or self.file.name


class Choice(NamedTuple):
    submission: Submission
    is_solution: bool  # whether it defines the method at all


def is_helper(file: File) -> bool:
    stem = os.path.splitext(file.name)[0]
    return bool(re.fullmatch(_SETTINGS_SUFFIX, file.suffix) or _HELPER_NAME.fullmatch(stem))


def choose(uploads: list[Upload], home: str, wanted: Sequence[Wanted]) -> list[Choice]:
    """Make the choice for each problem. Every archive and file is read only once."""
    opened = sorted(_with_archives_opened(uploads), key=_preference)
    opened.sort(key=lambda upload: upload.attempt, reverse=True)
    opened.sort(key=lambda upload: is_helper(upload.file))
    files = list(_read_within_limits(opened))
    choices = [(_best(files, home, each), each) for each in wanted]
    taken = {c.submission.path for c, each in choices if c.is_solution and not each.is_program}
    return [_marked_if_stand_in(choice, each, taken) for choice, each in choices]


def _marked_if_stand_in(choice: Choice, wanted: Wanted, taken: set[str]) -> Choice:
    """The demo under a function looks like a program. Only running it can tell which it is."""
    chosen = choice.submission
    if wanted.is_program and chosen.path in taken and not title_in(chosen.place, wanted.titles):
        return choice._replace(submission=chosen._replace(is_stand_in=True))
    return choice


def _read_within_limits(uploads: list[Upload]) -> Iterator[tuple[Upload, Content]]:
    characters = notebooks = 0
    for upload in uploads[:_MOST_FILES_READ]:
        content = read_content(upload.file)
        yield upload, content
        characters += sum(map(len, content.texts))
        notebooks += upload.file.suffix == ".ipynb"
        if characters > _MOST_CHARACTERS_READ or notebooks >= _MOST_NOTEBOOKS_READ:
            return


def _best(files: list[tuple[Upload, Content]], home: str, wanted: Wanted) -> Choice:
    """Take the best file that defines the method. Scores play no part in the choice."""
    solutions, others, everything = [], [], []
    for upload, content in files:
        submission = as_submission(content, wanted, upload.place)
        everything.append(submission)
        if _is_named_for_another(upload, submission.text, wanted):
            continue
        if is_solution(submission, wanted):
            solutions.append((upload, submission))
        elif not (is_helper(upload.file) or submission.name == RECEIPT):
            others.append(submission)
    if not solutions:
        chosen = _best_of_none(others, home, wanted)
        # A package may supply the file that starts the program.
        if wanted.is_program:
            chosen = with_own_files(chosen, everything, wanted)
        return Choice(chosen, is_solution=False)
    if wanted.is_program:
        solutions, wanted = _likeliest_programs(solutions, wanted)
    chosen, *rivals = _ranked(solutions, wanted)
    chosen = with_own_files(chosen._replace(sharing=wanted.sharing), everything, wanted)
    # A header that the solution includes is part of it.
    rivals = [rival for rival in rivals if f'{rival.name}"' not in chosen.text]
    if wanted.sharing.problems > 1:
        # A name that comes up again is from an earlier attempt.
        latest = {rival.place: rival for rival in reversed(rivals)}
        rivals = [r for r in rivals if latest[r.place] is r and r.place != chosen.place]
        kept = rivals[: _FILES_PER_PROBLEM * wanted.sharing.problems - 1]
        chosen = chosen._replace(rivals=tuple(with_own_files(r, everything, wanted) for r in kept))
    elif rivals:
        names = ", ".join(_within(home, rival.path) for rival in rivals[:10])
        note = f"Of several solutions, {_within(home, chosen.path)} was graded, and not {names}."
        chosen = chosen._replace(notes=(*chosen.notes, note))
    return Choice(chosen, is_solution=True)


def _is_named_for_another(upload: Upload, text: str, wanted: Wanted) -> bool:
    title = title_in(upload.place, (*wanted.titles, *wanted.other_titles))
    if title is not None:
        return title not in wanted.titles
    return any(
        is_named_for_module(upload.file.name, module) and languages_defining(text, module)
        for module in wanted.other_modules
    )


def _likeliest_programs(
    programs: list[tuple[Upload, Submission]], wanted: Wanted
) -> tuple[list[tuple[Upload, Submission]], Wanted]:
    """Leave out what another imports. A file that is named for its problem need not be tried."""
    imported = imported_names([submission.text for _, submission in programs])
    unimported = [p for p in programs if os.path.splitext(p[0].file.name)[0] not in imported]
    programs = unimported or programs
    named = [each for each in programs if title_in(each[0].place, wanted.titles)]
    if named and wanted.other_titles:
        return named, wanted._replace(sharing=Sharing())
    return programs, wanted


def _ranked(solutions: list[tuple[Upload, Submission]], wanted: Wanted) -> list[Submission]:
    """Files that tie keep the order in which they were read."""
    attempts = sorted({upload.attempt for upload, _ in solutions}, reverse=True)

    def rank(solution: tuple[Upload, Submission]) -> tuple[int, ...]:
        upload, submission = solution
        return (
            is_helper(upload.file) and not is_named_for_module(upload.file.name, wanted),
            # searchInsert may be another try at search, but it may also be another exercise.
            not (wanted.is_program or languages_defining(submission.text, wanted, True)),
            attempts.index(upload.attempt),
            not is_named_for_module(upload.file.name, wanted),
            upload.file.suffix not in BY_SUFFIX,
            # The `merge` in another part's file may be only its helper.
            bool(wanted.others) and _names_others(_words(submission.text), wanted),
            title_in(upload.place, wanted.titles) is None,
            wanted.is_program and not is_named_main(upload.place),
        )

    ranked = sorted(solutions, key=rank) if len(solutions) > 1 else solutions
    return [submission for _, submission in ranked]


def _best_of_none(others: list[Submission], home: str, wanted: Wanted) -> Submission:
    """No file seems to define the method, so prefer one that at least mentions it."""
    file = str(wanted) if wanted.module else f"file that defines {wanted}"
    nothing = Submission(home, refusal=f"No {file} was submitted.", is_missing=True)
    if wanted.others:
        others = [other for other in others if not _is_for_other_parts(other.text, wanted)]
    if wanted.is_program:
        return min(others, key=lambda other: other.language is None, default=nothing)
    return min(
        others, key=lambda other: wanted.name.lower() not in other.text.lower(), default=nothing
    )


def _is_for_other_parts(text: str, wanted: Wanted) -> bool:
    """A file that names another part of the assignment, and not this one, is no try at this one."""
    words = _words(text)
    return _names_others(words, wanted) and plain(wanted.name) not in words


def _names_others(words: set[str], wanted: Wanted) -> bool:
    return not words.isdisjoint(map(plain, wanted.others))


def _words(text: str) -> set[str]:
    return set(map(plain, re.findall(r"\w+", text)))


def _within(home: str, path: str) -> str:
    return path.removeprefix(home + "/") if path.startswith(home + "/") else os.path.basename(path)


def _preference(upload: Upload) -> tuple[object, ...]:
    file = upload.file
    kind = (file.suffix not in BY_SUFFIX, file.suffix not in PROSE_SUFFIXES)  # code, prose, others
    named_solution = os.path.splitext(file.name)[0].lower() == "solution"
    return kind, not named_solution, file.suffix in HEADERS, len(file.parts), file.path


def _with_archives_opened(uploads: list[Upload]) -> Iterator[Upload]:
    archives = 0
    for upload in uploads:
        if upload.file.reader is None:
            continue
        if (
            upload.file.suffix not in ARCHIVE_SUFFIXES
            or (archives := archives + 1) > _MOST_ARCHIVES_OPENED
        ):
            yield upload
            continue
        try:
            members = list_inner_archive(upload.file)
        except Unreadable as error:
            members = [upload.file._replace(reader=_failing(error))]
        yield from (upload._replace(file=member) for member in members if member.reader)


def _failing(error: Unreadable) -> Callable[[int], bytes]:
    def read(count: int) -> bytes:
        raise error

    return read
