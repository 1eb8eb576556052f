"""Recognise a course system's download, and read whose work each file is from its name.

The patterns start with a name that they match lazily, so what a student called a file cannot
change whose it is.
"""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from judge.errors import UsageError
from judge.intake.files import File, Unreadable
from judge.intake.written_times import TIME, sort_key
from judge.problem.yaml_tree import MOST_BYTES, parse_tree
from judge.results import Student

RECEIPT = "receipt.txt"  # stands for Blackboard's, which has no name of its own
_CANVAS = re.compile(
    r"(?:(?P<anonymous_late>LATE_)?(?P<anonymous>anon_[A-Za-z0-9]+)"
    r"|(?P<name>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+))"
    r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?:text|link)\.html)",
    re.DOTALL,
)
_MOODLE = re.compile(r"(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)", re.DOTALL)
_BLACKBOARD = re.compile(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))", re.DOTALL)
_BRIGHTSPACE = re.compile(
    rf"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- {TIME}(?: - (?P<file>.+))?", re.DOTALL
)
_GRADESCOPE = re.compile(r"submission_\d+")
_GRADESCOPE_METADATA = "submission_metadata.yml"


@dataclass(frozen=True)
class Origin:
    """Whose an entry of a download is. The system's own files, such as an index, are nobody's."""

    students: tuple[Student, ...] = ()
    own_name: str = ""  # what the student called the file
    attempt: tuple[int, ...] = ()  # higher is later
    is_late: bool | None = None
    attachment: str = ""


@dataclass(frozen=True)
class Download:
    system: str
    origins: Mapping[str, Origin]  # by the name of an entry at the top


def recognise(top_level: list[File], is_helper: Callable[[File], bool]) -> Download | None:
    """Return the system that named most of these entries. A few may have been added by hand."""
    readings = {system: read(top_level) for system, read in _SYSTEMS.items()}
    named = {s: sum(bool(o.students) for o in origins.values()) for s, origins in readings.items()}
    system = max(named, key=named.__getitem__)
    origins = readings[system]
    if named[system] <= sum(f.name not in origins and not is_helper(f) for f in top_level):
        return None
    return Download(system, origins)


def _matching(pattern: re.Pattern[str], files: list[File]) -> list[re.Match[str]]:
    return [found for file in files if (found := pattern.fullmatch(file.name))]


def _canvas(files: list[File]) -> dict[str, Origin]:
    matches = _matching(_CANVAS, files)
    origins = {
        found[0]: Origin(
            (Student(found["anonymous"] or found["name"], found["id"]),),
            found["file"] or found[0],
            # A zip holds one attempt. Where two zips were merged, the late one is the later.
            (is_late := bool(found["late"] or found["anonymous_late"]),),
            is_late,
            found["attachment"] or "",
        )
        for found in matches
    }
    # A course's own scheme, such as hw_3_20240001_ann.py, has the same form. In a real download
    # each id has one name, most names differ, and a numbered file has one name.
    students = {origin.students[0] for origin in origins.values()}
    uploads = {(m["id"], m["anonymous"], m["attachment"], m["file"]) for m in matches if m["file"]}
    is_consistent = (
        len({student.id or student.name for student in students}) == len(students)
        and len({student.name for student in students}) > len(students) / 2
        and len({upload[:3] for upload in uploads}) == len(uploads)
    )
    is_marked = any(m["anonymous"] or m["late"] or not m["file"] for m in matches)
    return origins if is_consistent and (len(students) > 1 or is_marked) else {}


def _moodle(files: list[File]) -> dict[str, Origin]:
    return {
        found[0]: Origin((Student(found[1], found[2]),), found[3] or found[0])
        for found in _matching(_MOODLE, files)
    }


def _blackboard(files: list[File]) -> dict[str, Origin]:
    matches = _matching(_BLACKBOARD, files)
    assignment = _blackboard_assignment(matches, {file.name: file for file in files})
    return {
        found[0]: Origin(
            (Student(found[1].removeprefix(assignment)),),
            found[3] or RECEIPT,
            tuple(map(int, found[2].split("-"))),
        )
        for found in matches
    }


def _blackboard_assignment(matches: list[re.Match[str]], files: Mapping[str, File]) -> str:
    """Return the start of the names, up to the user name. Both may hold underscores."""
    for receipt in (found for found in matches if not found[3] and files[found[0]].reader):
        try:
            heading = files[receipt[0]].read()[:300].decode(errors="replace")
        except Unreadable:
            continue
        user = re.search(r"\(([^()\n]+)\)\s*$", heading.partition("\n")[0])
        if user and receipt[1].endswith(f"_{user[1]}"):
            return receipt[1].removesuffix(user[1])
    shared = os.path.commonprefix([found[1] for found in matches])  # noqa: RUF071 - not paths
    return shared[: shared.rfind("_") + 1]


def _brightspace(files: list[File]) -> dict[str, Origin]:
    origins = {
        found[0]: Origin(
            (Student(found["name"], found["id"]),), found["file"] or found[0], sort_key(found)
        )
        for found in _matching(_BRIGHTSPACE, files)
    }
    return origins | {"index.html": Origin()}


def _gradescope(files: list[File]) -> dict[str, Origin]:
    folders = [found[0] for found in _matching(_GRADESCOPE, files)]
    metadata = next((f for f in files if f.name == _GRADESCOPE_METADATA and f.reader), None)
    if not (folders and metadata):
        return {}
    submitters = _gradescope_submitters(metadata)
    origins = {name: Origin(submitters.get(name) or (Student(name),), name) for name in folders}
    return origins | {metadata.name: Origin()}


def _gradescope_submitters(file: File) -> dict[str, tuple[Student, ...]]:
    try:
        data = file.read(8 * MOST_BYTES)
    except Unreadable as error:
        raise UsageError(f"{file.path}: {error}") from error
    # Most of the file is old results, which hold students' text; blank them and keep the lines.
    data = re.sub(rb"(?m)^  :(?:results|history):.*(?:\n(?:   .*|  - .*|))*", _same_lines, data)
    submitters = {}
    for folder, node in parse_tree(data, file.path).mapping("the metadata").items():
        listed = node.mapping(folder).get(":submitters")
        people = []
        for person in listed.items(folder) if listed else []:
            details = {
                key: str(field.value)
                for key, field in person.mapping("a submitter").items()
                if field.style or field.value not in ("~", "null")
            }
            sid, contact = details.get(":sid") or None, details.get(":email") or folder
            people.append(Student(details.get(":name") or contact, sid, "" if sid else contact))
        submitters[folder] = tuple(people)
    return submitters


def _same_lines(found: re.Match[bytes]) -> bytes:
    return b"\n" * found[0].count(b"\n")


# Canvas loses a tie, as its names are the easiest to match by accident.
_SYSTEMS = {
    "Gradescope": _gradescope,
    "Moodle": _moodle,
    "Blackboard": _blackboard,
    "Brightspace": _brightspace,
    "Canvas": _canvas,
}
