"""Case files and their groups. What one case looks like is up to the kind of problem."""

import re
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from judge.documents.yaml_tree import Node, read_tree
from judge.errors import UsageError
from judge.problem.case import OTHER_LANGUAGES, Case
from judge.problem.limits import SECONDS_RANGE
from judge.problem.rules import language_named
from judge.values.from_yaml import FORMAT, check_format, read_number, read_value
from judge.values.types import BOOL

_SUFFIXES = (".yaml", ".yml")
_FIRST_GROUP = "examples"
_GROUP_KEYS = ("format", "points", "hidden", "time_seconds", "scoring")
_SHARE, ALL_OR_NOTHING = "share", "all-or-nothing"
GROUP_FILE = "group.yaml"  # the settings of a folder that is a group
# Folders that belong to one case, whose files are never case files.
GIVEN_FILES, EXPECTED_FILES = ".files", ".expected_files"


class WrittenCase(NamedTuple):
    """As its file has it, with the places to blame for a fault."""

    case: Case
    input_node: Node
    answer_node: Node


CaseReader = Callable[[Node, int], WrittenCase]  # given one item of `cases`, and its number
FolderReader = Callable[[Path], dict[Path, list[WrittenCase]]]  # finds the folders that are groups


class Group(NamedTuple):
    name: str
    points: Fraction
    hidden: bool
    cases: tuple[Case, ...]
    all_or_nothing: bool = False  # otherwise it earns the share of its cases that pass


@dataclass(frozen=True)
class Corpus:
    groups: tuple[Group, ...]
    keeps_order: bool = False  # the cases run as they are listed
    terms: str = ""  # whatever else decides a grade

    @cached_property
    def points(self) -> Fraction:
        return sum((group.points for group in self.groups), Fraction(0))

    def worth(self, points: Fraction) -> "Corpus":
        scale = points / self.points if self.points else 0
        groups = tuple(group._replace(points=group.points * scale) for group in self.groups)
        return replace(self, groups=groups)

    def without_own_limits(self) -> "Corpus":
        groups = []
        for group in self.groups:
            cases = tuple(replace(case, time_seconds={}) for case in group.cases)
            groups.append(group._replace(cases=cases))
        return replace(self, groups=tuple(groups))

    @cached_property
    def checksum(self) -> str:
        """The same for two corpora that grade alike, whatever their points were scaled to."""
        checksum = zlib.crc32(self.terms.encode())
        for group in sorted(self.groups, key=lambda group: group.name):
            settings = (group.name, group.hidden, str(group.points / (self.points or 1)))
            checksum = zlib.crc32(repr(settings).encode(), checksum)
            if group.all_or_nothing:
                checksum = zlib.crc32(ALL_OR_NOTHING.encode(), checksum)
            for case in group.cases:
                for part in (case.input_json, case.expected_json):
                    checksum = zlib.crc32(part, checksum)
        return f"{checksum:08x}"

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        return tuple(self.each_case())

    def each_case(self) -> Iterator[Case]:
        """In running order: the examples, the other visible cases by size, then hidden ones."""
        return iter(self._running_order)

    def confirm(self) -> None:
        """Check what was put off until grading has begun. Raise UsageError if a case is wrong."""

    @cached_property
    def _running_order(self) -> tuple[Case, ...]:
        if self.keeps_order:
            return tuple(case for group in self.groups for case in group.cases)

        def rank(numbered: tuple[int, Case]) -> tuple[bool, int, int, bytes]:
            position, case = numbered
            size = 0 if case.group == _FIRST_GROUP else case.size
            # Ties never go by a group's name, or renaming a file could change a score.
            return case.hidden, size, position, case.input_json

        cases = (numbered for group in self.groups for numbered in enumerate(group.cases))
        return tuple(case for _, case in sorted(cases, key=rank))


def read_corpus(
    paths: Sequence[Path],
    read_case: CaseReader,
    read_folders: FolderReader,
    confirm: Callable[[WrittenCase], Case],
) -> Corpus:
    places: dict[str, Path] = {}
    folders: dict[Path, list[WrittenCase]] = {}
    for path in paths:
        own = read_folders(path) if path.is_dir() else {}
        folders |= own
        for place in (*own, *_case_files(path, own)):
            name = place.resolve().name if place in own else place.stem
            other = places.setdefault(name, place)
            if not other.samefile(place):
                raise UsageError(f"two groups are named {name!r}: {other} and {place}")
    # All are read before any is confirmed, which gives the reference's sandbox time to start.
    written = [
        _folder_group(name, place, folders[place])
        if place in folders
        else _file_group(place, read_case)
        for name, place in places.items()
    ]
    groups = [group._replace(cases=tuple(map(confirm, cases))) for group, cases in written]

    def rank(group: Group) -> tuple[bool, bool, int, str]:
        sizes = sorted(case.size for case in group.cases)
        return group.hidden, group.name != _FIRST_GROUP, sizes[len(sizes) // 2], group.name

    return Corpus(tuple(sorted(groups, key=rank)))


def _case_files(path: Path, folder_groups: Collection[Path]) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise UsageError(f"{path}: no such case file or folder")
    files = [file for file in sorted(path.rglob("*")) if _is_case_file(file)]
    files = [file for file in files if not any(map(is_passed_over, file.relative_to(path).parts))]
    files = [f for f in files if not (f.name == GROUP_FILE and f.parent in folder_groups)]
    if not (files or folder_groups):
        raise UsageError(f"{path}: the corpus is empty: no cases in .yaml, .yml or .json files")
    if broken := [file for file in files if not file.is_file()]:
        raise UsageError(f"{broken[0]}: this is not a readable case file")
    return files


def is_passed_over(name: str) -> bool:
    return name.startswith(".") or name.endswith((GIVEN_FILES, EXPECTED_FILES))


def is_named_hidden(name: str) -> bool:
    return bool(re.search(r"(?i)(?<![a-z])(hidden|secret|private)(?![a-z])", name))


def _is_case_file(file: Path) -> bool:
    if file.suffix.lower() != ".json":
        return file.suffix.lower() in _SUFFIXES
    # Other data may lie beside the cases, as may the JSON that a YAML file was made from.
    has_twin = any(file.with_suffix(suffix).exists() for suffix in _SUFFIXES)
    return not has_twin and file.is_file() and b'"cases"' in file.read_bytes().replace(b"\0", b"")


def _file_group(file: Path, read_case: CaseReader) -> tuple[Group, list[WrittenCase]]:
    root = read_tree(file)
    if not isinstance(root.value, dict):
        raise root.error("a case file must be a mapping with the key 'cases'")
    check_format(root)
    fields = root.fields("a case file", ("cases",), _GROUP_KEYS)
    if not fields["cases"].value:
        raise fields["cases"].error("the group is empty: it has no cases")
    cases: dict[str, WrittenCase] = {}
    for number, node in enumerate(fields["cases"].items("cases"), 1):
        written = read_case(node, number)
        if cases.setdefault(written.case.name, written) is not written:
            raise node.error(f"duplicate case name {written.case.name!r}")
    return _group(file.stem, fields, list(cases.values()), hidden=False)


def _folder_group(
    name: str, folder: Path, cases: list[WrittenCase]
) -> tuple[Group, list[WrittenCase]]:
    fields = {}
    if (folder / GROUP_FILE).exists():
        root = read_tree(folder / GROUP_FILE)
        check_format(root)
        fields = root.fields("a folder's settings", (), _GROUP_KEYS)
    return _group(name, fields, cases, hidden=is_named_hidden(name))


def _group(
    name: str, fields: dict[str, Node], cases: list[WrittenCase], hidden: bool
) -> tuple[Group, list[WrittenCase]]:
    if "hidden" in fields:
        hidden = read_value(fields["hidden"], BOOL, "hidden")
    seconds = _read_time_limits(fields["time_seconds"]) if "time_seconds" in fields else {}
    points: float = len(cases)
    if "points" in fields:
        points = read_number(fields["points"], "points", least=0, most=1e6)
    placed = [
        each._replace(case=replace(each.case, group=name, hidden=hidden, time_seconds=seconds))
        for each in cases
    ]
    all_or_nothing = "scoring" in fields and _is_all_or_nothing(fields["scoring"])
    return Group(name, Fraction(str(points)), hidden, (), all_or_nothing), placed


def _read_time_limits(node: Node) -> dict[str, float]:
    """One number holds for every language."""
    listed = node.value if isinstance(node.value, dict) else {OTHER_LANGUAGES: node}
    least, most = SECONDS_RANGE
    limits = {}
    for word, value in listed.items():
        name = word if word == OTHER_LANGUAGES else language_named(word, value)
        limits[name] = read_number(value, "time_seconds", least=least, most=most)
    return limits


def _is_all_or_nothing(node: Node) -> bool:
    spelt = re.sub(r"[ _]", "-", node.text("scoring").lower())
    if spelt not in (_SHARE, ALL_OR_NOTHING):
        raise node.error(f"scoring must be {_SHARE} or {ALL_OR_NOTHING}")
    return spelt == ALL_OR_NOTHING


def case_file_text(case_texts: Iterable[str], **settings: Any) -> str:
    return "\n".join([f"{group_settings_text(**settings)}cases:", *case_texts, ""])


def group_settings_text(
    points: float | None = None,
    hidden: bool = False,
    time_seconds: Mapping[str, float] | None = None,
    all_or_nothing: bool = False,
) -> str:
    lines = [f"format: {FORMAT}"]
    if points is not None:
        lines.append(f"points: {points}")
    if all_or_nothing:
        lines.append(f"scoring: {ALL_OR_NOTHING}")
    if hidden:
        lines.append("hidden: true")
    if time_seconds and list(time_seconds) == [OTHER_LANGUAGES]:
        lines.append(f"time_seconds: {time_seconds[OTHER_LANGUAGES]:g}")
    elif time_seconds:
        listed = ", ".join(f"{name}: {seconds:g}" for name, seconds in time_seconds.items())
        lines.append(f"time_seconds: {{{listed}}}")
    return "\n".join([*lines, ""])
