"""Read whose work a file is from the names that course systems give their downloads."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from judge.errors import UsageError
from judge.intake.files import File, Unreadable
from judge.yaml_tree import MOST_BYTES, parse_tree

GRADESCOPE_METADATA = "submission_metadata.yml"
_CANVAS = re.compile(
    r"(.+?)(?:_(?:LATE|late))?_(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)", re.DOTALL
)
_MOODLE = re.compile(r"(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)", re.DOTALL)
_BLACKBOARD = re.compile(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))", re.DOTALL)
_GRADESCOPE = re.compile(r"submission_\d+")


@dataclass(frozen=True)
class Student:
    name: str
    id: str | None = None


@dataclass(frozen=True)
class Origin:
    students: tuple[Student, ...]
    own_name: str  # what the student called the file; "" for a receipt
    attempt: int = 0  # higher is later


def read_origins(top_level: list[File]) -> dict[str, Origin]:
    """Map each name that a course system made up to its origin."""
    origins = {}
    submitters = _gradescope_submitters(top_level)
    assignment = _blackboard_assignment(file.name for file in top_level)
    # Canvas numbers each file differently, so hw_1_2_a.py and hw_1_2_b.py are not its work.
    numbers = Counter(m.group(2, 3) for file in top_level if (m := _CANVAS.fullmatch(file.name)))
    for name in (file.name for file in top_level):
        if found := _MOODLE.fullmatch(name):
            origins[name] = Origin((Student(found[1], found[2]),), found[3] or name)
        elif found := _BLACKBOARD.fullmatch(name):
            student = Student(found[1].removeprefix(assignment))
            origins[name] = Origin((student,), found[3] or "", int(found[2].replace("-", "")))
        elif (found := _CANVAS.fullmatch(name)) and (
            not found[3] or numbers[found.group(2, 3)] == 1
        ):
            origins[name] = Origin(
                (Student(found[1], found[2]),), found[4] or name, int(found[3] or 0)
            )
        elif _GRADESCOPE.fullmatch(name):
            origins[name] = Origin(submitters.get(name) or (Student(name),), name)
    return origins


def _blackboard_assignment(names: Iterable[str]) -> str:
    """Assignments and user names both hold underscores; the part that all share is the former."""
    heads = [found[1] for name in names if (found := _BLACKBOARD.fullmatch(name))]
    shared = os.path.commonprefix(heads)  # noqa: RUF071 - these are names, not paths
    return shared[: shared.rfind("_") + 1]


def _gradescope_submitters(top_level: list[File]) -> dict[str, tuple[Student, ...]]:
    file = next((f for f in top_level if f.name == GRADESCOPE_METADATA and f.reader), None)
    if file is None or not any(_GRADESCOPE.fullmatch(f.name) for f in top_level):
        return {}
    try:
        data = file.read(8 * MOST_BYTES)
    except Unreadable as error:
        raise UsageError(f"{file.path}: {error}") from error
    # Most of the file is old results, which hold students' text; blank them and keep the lines.
    data = re.sub(rb"(?m)^  :(?:results|history):.*(?:\n(?:   .*|  - .*|))*", _same_lines, data)
    submitters = {}
    for folder, node in parse_tree(data, file.path).mapping("the metadata").items():
        listed = node.mapping(folder).get(":submitters")
        people = (
            [person.mapping("a submitter") for person in listed.items(folder)] if listed else []
        )
        details = [{key: str(value.value) for key, value in person.items()} for person in people]
        submitters[folder] = tuple(
            Student(
                person.get(":name") or person.get(":email") or folder, person.get(":sid") or None
            )
            for person in details
        )
    return submitters


def _same_lines(found: re.Match[bytes]) -> bytes:
    return b"\n" * found[0].count(b"\n")
