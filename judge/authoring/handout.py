"""The files of a problem that students may have."""

import ast
import shlex
from collections.abc import Iterator
from typing import Any

from judge.authoring.author import Files
from judge.documents.comments import python_without_comments
from judge.errors import UsageError
from judge.grading.problem import Problem
from judge.grading.scores import as_number
from judge.problem.corpus import Corpus, Group, case_file_text

_SECRET = (
    "solution",
    "mistakes",
    "generators",
    "explanations",
    "validator",
    "strategies",
    "shrinker",
)
_README = """\
1. Read `{statement}`, and write your solution in one of the files in `starters/`.
2. In this folder, grade it: `judge run YOUR_FILE --problem .`
3. To look at a case: `judge show {case} --problem .`
"""


def visible_groups(corpus: Corpus) -> list[Group]:
    groups = [group for group in corpus.groups if not group.hidden]
    if not groups:
        raise UsageError("every case is hidden, so there is nothing to hand out")
    return groups


def readme(corpus: Corpus, statement: str = "reference/statement.md") -> str:
    first = next(case for case in corpus.cases if not case.hidden)
    return _README.format(statement=statement, case=shlex.quote(first.label))


def usual_files(problem: Problem, corpus: Corpus) -> Files:
    """Each is written anew, so no comment in the problem's own files can give a seed away."""
    files = {
        "README.md": readme(corpus),
        "reference/statement.md": problem.statement or f"# {problem.name}\n",
    }
    if problem.stylesheet:
        files["reference/style.css"] = problem.stylesheet
    if problem.hooks.check:
        for name in _checker_files(problem):
            files[f"reference/{name}"] = python_without_comments(problem.hooks.text(name))
    return {name: [text] for name, text in files.items()}


def case_file(problem: Problem, group: Group) -> Files:
    text = case_file_text(map(problem.case_text, group.cases), **settings_of(group))
    return {f"cases/{group.name}.yaml": [text]}


def settings_of(group: Group) -> dict[str, Any]:
    return {
        "points": as_number(group.points),
        "time_seconds": group.cases[0].time_seconds,
        "all_or_nothing": group.all_or_nothing,
    }


def _checker_files(problem: Problem) -> Iterator[str]:
    """Yield the checker, and the modules of the problem that it imports."""
    modules = ["checker"]
    for module in modules:
        if module in _SECRET:
            raise UsageError(
                f"the checker imports {module}.py, which students may not have. "
                "Let it use `expected` instead, or move what it needs to a module of its own"
            )
        yield f"{module}.py"
        for node in ast.walk(ast.parse(problem.hooks.text(f"{module}.py"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                names = [node.module] if node.module else [alias.name for alias in node.names]
                modules += [name.replace(".", "/") for name in names if name not in modules]
