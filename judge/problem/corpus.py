"""Load case files, and refuse any that would make a grade wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from judge.errors import UsageError
from judge.problem.interface import ValueType, first_difference, matches
from judge.problem.problem import Case, IllegalInput, Problem
from judge.problem.typed_yaml import check_format, read_number, read_value
from judge.problem.yaml_tree import Node, read_tree

_SUFFIXES = (".yaml", ".yml")
_FIRST_GROUP = "examples"


@dataclass(frozen=True)
class Group:
    name: str
    points: Fraction
    hidden: bool
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Corpus:
    groups: tuple[Group, ...]

    @cached_property
    def points(self) -> Fraction:
        return sum((group.points for group in self.groups), Fraction(0))

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        """In running order: the examples, the other visible cases by size, then hidden ones."""

        def rank(numbered: tuple[int, Case]) -> tuple[bool, int, int, bytes]:
            position, case = numbered
            size = 0 if case.group == _FIRST_GROUP else case.size
            # Ties never go by a group's name, or renaming a file could change a score.
            return case.hidden, size, position, case.input_json

        cases = (numbered for group in self.groups for numbered in enumerate(group.cases))
        return tuple(case for _, case in sorted(cases, key=rank))


def load_corpus(problem: Problem, paths: Sequence[Path] = ()) -> Corpus:
    files: dict[str, Path] = {}
    for path in paths or [problem.folder / "cases"]:
        for file in _case_files(path):
            other = files.setdefault(file.stem, file)
            if not other.samefile(file):
                raise UsageError(f"two groups are named {file.stem!r}: {other} and {file}")
    groups = [_read_group(problem, file) for file in files.values()]

    def rank(group: Group) -> tuple[bool, bool, int, str]:
        sizes = sorted(case.size for case in group.cases)
        return group.hidden, group.name != _FIRST_GROUP, sizes[len(sizes) // 2], group.name

    return Corpus(tuple(sorted(groups, key=rank)))


def _case_files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise UsageError(f"{path}: no such case file or folder")
    files = [file for file in sorted(path.rglob("*")) if file.suffix.lower() in _SUFFIXES]
    files = [f for f in files if not any(p.startswith(".") for p in f.relative_to(path).parts)]
    if not files:
        raise UsageError(f"{path}: the corpus is empty: no cases in .yaml or .yml files")
    if broken := [file for file in files if not file.is_file()]:
        raise UsageError(f"{broken[0]}: this is not a readable case file")
    return files


def _read_group(problem: Problem, file: Path) -> Group:
    root = read_tree(file)
    if not isinstance(root.value, dict):
        raise root.error("a case file must be a mapping with the key 'cases'")
    check_format(root)
    fields = root.fields("a case file", ("cases",), ("format", "points", "hidden"))
    if not fields["cases"].value:
        raise fields["cases"].error("the group is empty: it has no cases")
    hidden = "hidden" in fields and read_value(fields["hidden"], ValueType("bool"), "hidden")
    cases: dict[str, Case] = {}
    for number, node in enumerate(fields["cases"].items("cases"), 1):
        case = _read_case(problem, node, number)
        if case.name in cases:
            raise node.error(f"duplicate case name {case.name!r}")
        cases[case.name] = replace(case, group=file.stem, hidden=hidden)
    points: float = len(cases)
    if "points" in fields:
        points = read_number(fields["points"], "points", least=0, most=1e6)
    return Group(file.stem, Fraction(str(points)), hidden, tuple(cases.values()))


def _read_case(problem: Problem, node: Node, number: int) -> Case:
    fields = node.fields("a case", ("input",), ("name", "expected"))
    name = (fields["name"].text("name") if "name" in fields else "") or f"case-{number}"
    parameters = problem.interface.parameters
    given = fields["input"].fields("input", parameters)
    named = {key: read_value(given[key], kind, key) for key, kind in parameters.items()}
    try:
        case = problem.case(named)
    except IllegalInput as error:
        raise fields["input"].error(f"case {name!r} has an illegal input: {error}") from error
    except UsageError as error:
        raise fields["input"].error(f"on case {name!r}: {error}") from error
    if "expected" in fields:
        stated = read_value(fields["expected"], problem.interface.returns, "expected")
        # Both are of the declared type, so plain equality is a sound shortcut.
        if stated != case.expected and not matches(case.expected, stated):
            path, right, wrong = first_difference(case.expected, stated)
            place = "expected" + "".join(f"[{index}]" for index in path)
            raise fields["expected"].error(
                f"in case {name!r}, {place} is {wrong!r:.100}, "
                f"but the reference solution gives {right!r:.100}"
            )
    return replace(case, name=name)
