"""`judge handout`: write the problem as students may have it."""

import json
import re
from pathlib import Path

from judge.assignment import HANDED_OUT_AS, Assignment, Part
from judge.authoring.author import Files
from judge.cli import saving
from judge.cli.statuses import ACCEPTED
from judge.cli.terminal import announce, say
from judge.grading.scores import as_number
from judge.kinds.registry import author_of
from judge.languages.registry import BY_SUFFIX
from judge.problem.rules import Rules
from judge.values.from_yaml import FORMAT

_SETTINGS = "reference/problem.yaml"
_ASSIGNMENT_README = """\
1. Each folder here is one problem, with a README.md of its own.
2. Put your solutions in a new folder, such as `work`, in separate files or all in one.
3. In this folder, grade them: `judge run work --single --assignment assignment.yaml`
"""


def main(*, assignment: Assignment, output: Path) -> int:
    # In a folder with other files, a hidden case or the reference could be left lying.
    saving.check_empty(output)
    with saving.removed_on_failure(output):
        for name, pieces in _assignment_files(assignment).items():
            saving.save(output / name, pieces)
    say(f"Wrote {output}: the statement, a starter for each language, and the visible cases.")
    return ACCEPTED


def _assignment_files(assignment: Assignment) -> Files:
    """Several problems get a folder each. One is the handout itself."""
    parts = assignment.parts
    if not assignment.is_compound:
        return _part_files(parts[0])
    files: Files = {"README.md": [_ASSIGNMENT_README]}
    name = json.dumps(assignment.name, ensure_ascii=False)
    lines = [f"format: {FORMAT}", f"name: {name}", "problems:"]
    for number, part in enumerate(parts, 1):
        folder = re.sub(r"\W+", "-", part.problem.name).strip("-")
        if len(parts) == 1:
            folder = "."
        elif not folder or f"{folder}/README.md" in files:
            folder = f"problem-{number}"
        for path, pieces in _part_files(part).items():
            files[f"{folder}/{path}".removeprefix("./")] = pieces
        entry: dict[str, object] = {"folder": folder}
        if part.points is not None:
            entry["points"] = as_number(part.points)
        lines.append(f"  - {json.dumps(entry, ensure_ascii=False)}")
    return files | {HANDED_OUT_AS: ["\n".join([*lines, assignment.rules.text()])]}


def _part_files(part: Part) -> Files:
    part.problem.settled_limits(announce)
    files = author_of(part.problem).handout_files(part._replace(points=None).corpus())
    rules = part.problem.rules
    if _SETTINGS in files:
        files[_SETTINGS] = [*files[_SETTINGS], rules.text()]
    if rules.sentences():
        files["README.md"] = [*files["README.md"], *(f"\n{line}\n" for line in rules.sentences())]
    return {path: pieces for path, pieces in files.items() if _is_of_use(path, rules)}


def _is_of_use(path: str, rules: Rules) -> bool:
    """A starter in a language that is not allowed would mislead."""
    language = BY_SUFFIX.get(Path(path).suffix) if path.startswith("starters/") else None
    return language is None or rules.allows(language)
