"""`judge handout`: write the problem as students may have it."""

from pathlib import Path

from judge.authoring.handout import assignment_files
from judge.cli import saving
from judge.cli.statuses import ACCEPTED
from judge.cli.terminal import say
from judge.problem.assignment import Assignment


def main(*, assignment: Assignment, output: Path) -> int:
    # In a folder with other files, a hidden case or the reference could be left lying.
    saving.check_empty(output)
    with saving.removed_on_failure(output):
        for name, text in assignment_files(assignment).items():
            saving.save(output / name, [text])
    say(f"Wrote {output}: the statement, a starter for each language, and the visible cases.")
    return ACCEPTED
