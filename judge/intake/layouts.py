"""Tell what a folder or zip is: a course system's download, another class, or one student's."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from judge.intake.choice import is_helper
from judge.intake.files import File
from judge.intake.part_labels import is_part_label
from judge.intake.programs import imported_names
from judge.intake.works import Grouping, Work, bare_name
from judge.languages.registry import BY_SUFFIX
from judge.lms.registry import Download, recognise_download
from judge.results import Student
from judge.source.outline import plain


def download_among(
    files: list[File], is_on_roster: Callable[[Student], bool] = lambda _: False
) -> Download | None:
    top_level = [file for file in files if len(file.parts) == 1]
    helpers = [file for file in top_level if is_helper(file)]
    return recognise_download(top_level, helpers, is_on_roster)


def unwrapped(name: str, files: list[File], *, in_zip: bool) -> tuple[str, list[File]]:
    """Look inside a lone folder that wraps a class, but not inside a lone student's."""
    while len(tops := {file.parts[0] for file in files if not _is_loose_helper(file)}) == 1:
        wrapper = tops.pop()
        wrapped = [file for file in files if file.parts[0] == wrapper and file.parts[1:]]
        inner = [file._replace(parts=file.parts[1:]) for file in wrapped]
        children = [file for file in inner if len(file.parts) == 1 and not _is_loose_helper(file)]
        several = len(children) >= (2 if in_zip or not any(c.reader for c in children) else 3)
        nested = len(children) == 1 and not children[0].reader and in_zip
        if download_among([File(wrapper, (wrapper,))]) or not (
            several or nested or download_among(inner)
        ):
            break
        name, files = wrapper, inner
    return name, files


def is_one_students(grouping: Grouping, path: Path, works: list[Work]) -> bool:
    """True for a repository with one solution to each, or if all have generic names."""
    generic = {"solution", "solutions", "main", "src", "program"}
    titles = [*grouping.titles, *(name for w in grouping.wanted for name in (w.name, *w.titles))]
    generic |= set(map(_plain_name, titles))
    is_repository = (path / ".git").exists()
    if any(wanted.is_program for wanted in grouping.wanted):
        # A module that prints looks like a program of its own.
        mains = [w for w in works if is_repository or _plain_name(w.student.name) in generic]
        imported = imported_names([each.text for work in mains for each in work.solutions])
        works = [work for work in works if work.student.name not in imported]
    names = [_plain_name(work.student.name) for work in works if work.solutions]
    if is_repository and _has_at_most_one_each(grouping, works):
        return True
    if len(grouping.wanted) > 1:
        generic |= {name for name in names if is_part_label(name, ())}
    # A folder that is named for a problem may hold the whole class's solutions to it.
    has_one_each = len(grouping.wanted) == 1 or not _share_file_names(works, generic)
    return bool(names) and generic.issuperset(names) and has_one_each


def _has_at_most_one_each(grouping: Grouping, works: list[Work]) -> bool:
    for at, wanted in enumerate(grouping.wanted):
        # Any program could be meant for any of the problems that ask for one.
        most = wanted.sharing.problems if wanted.is_program else 1
        if sum(work.choices[at].is_solution for work in works) > most:
            return False
    return True


def _plain_name(name: str) -> str:
    return plain(re.sub(r"\W", "", name))


def _share_file_names(works: list[Work], generic: set[str]) -> bool:
    """Tell whether several students' names come up again in each problem's folder."""
    inner = [
        {plain(bare_name(u.file.parts[1])) for u in work.uploads if _may_name_a_student(u.file)}
        for work in works
        if work.solutions
    ]
    counts = Counter(name for names in inner for name in names - generic)
    return sum(count > 1 for count in counts.values()) > 1


def _may_name_a_student(file: File) -> bool:
    is_source = file.suffix in BY_SUFFIX or file.reader is None
    return len(file.parts) == 2 and is_source and not is_helper(file)


def _is_loose_helper(file: File) -> bool:
    return len(file.parts) == 1 and file.reader is not None and is_helper(file)
