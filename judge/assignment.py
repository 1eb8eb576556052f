"""What one run grades: one problem, or several with their weights."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from judge.documents.yaml_tree import Node, read_tree
from judge.errors import UsageError
from judge.grading.pool import Worker
from judge.grading.problem import Problem
from judge.kinds.registry import load_problem
from judge.problem.corpus import Corpus
from judge.problem.rules import RULE_KEYS, Rules, read_rules
from judge.values.from_yaml import check_format, read_number

HANDED_OUT_AS = "assignment.yaml"


class Part(NamedTuple):
    problem: Problem
    points: Fraction | None = None  # or else what its cases add up to
    cases: tuple[Path, ...] = ()  # in place of its own
    added_cases: tuple[Path, ...] = ()

    def corpus(self, idle: Worker | None = None) -> Corpus:
        paths = [*self.cases, *self.added_cases]
        if self.added_cases and not self.cases:
            paths.insert(0, self.problem.folder / "cases")
        corpus = self.problem.corpus(paths, idle)
        if self.points and not corpus.points:
            raise UsageError(f"{self.problem.folder}: its cases are worth no points to scale")
        return corpus if self.points is None else corpus.worth(self.points)


class Assignment(NamedTuple):
    name: str
    parts: tuple[Part, ...]
    file: Path | None = None  # if it was read from one
    rules: Rules = Rules()  # each problem's include these

    @property
    def is_compound(self) -> bool:
        """It is more than one bare problem, so its handout has a file that describes it."""
        return bool(self.file or self.parts[1:])

    def places_of(self, chosen: Sequence[Path]) -> list[int]:
        """Return where these problems stand in it. Each is given by its folder or its name."""
        places = set()
        for wanted in chosen:
            for at, part in enumerate(self.parts):
                folder = part.problem.folder.resolve()
                if str(wanted) in (part.problem.name, folder.name) or wanted.resolve() == folder:
                    places.add(at)
                    break
            else:
                names = ", ".join(part.problem.name for part in self.parts)
                raise UsageError(f"{self.name} has no problem {str(wanted)!r}; it has {names}")
        return sorted(places)


def load_assignment(
    file: Path | None,
    folders: Sequence[Path],
    cases: Sequence[Path] = (),
    added: Sequence[Path] = (),
) -> Assignment:
    if file and folders:
        raise UsageError("give --assignment or --problem, not both")
    if (cases or added) and (file or folders[1:]):
        raise UsageError("--cases and --add-cases need one problem; an assignment has `add_cases`")
    if file:
        assignment = _read_assignment(file)
    else:
        problems = map(load_problem, folders) if folders else [load_problem()]
        parts = tuple(Part(problem, None, tuple(cases), tuple(added)) for problem in problems)
        assignment = Assignment(", ".join(part.problem.name for part in parts), parts)
    for problem in (part.problem for part in assignment.parts):
        problem.rules = problem.rules.joined(assignment.rules)
        problem.rules.refuse_uncheckable(problem.name)
    names = [part.problem.name for part in assignment.parts]
    if twice := [name for name in names if names.count(name) > 1]:
        raise UsageError(f"two of the problems are named {twice[0]!r}")
    return assignment


def _read_assignment(file: Path) -> Assignment:
    root = read_tree(file)
    check_format(root)
    fields = root.fields("an assignment", ("problems",), ("format", "name", *RULE_KEYS))
    parts = tuple(_read_part(node, file.parent) for node in fields["problems"].items("problems"))
    if not parts:
        raise fields["problems"].error("an assignment needs at least one problem")
    name = fields["name"].text("name") if "name" in fields else file.stem
    return Assignment(name, parts, file, read_rules(fields))


def _read_part(node: Node, home: Path) -> Part:
    fields = node.fields("a problem", ("folder",), ("points", "add_cases"))
    points, added = None, []
    if "points" in fields:
        points = Fraction(str(read_number(fields["points"], "points", least=0, most=1e6)))
    if listed := fields.get("add_cases"):
        added = [listed] if isinstance(listed.value, str) else listed.items("add_cases")
    paths = tuple(home / each.text("add_cases") for each in added)
    return Part(load_problem(home / fields["folder"].text("folder")), points, (), paths)
