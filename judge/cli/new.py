"""`judge new`: a problem from a Python solution and a pasted statement."""

import shlex
import shutil
from pathlib import Path

from judge.authoring.draft import Draft
from judge.authoring.settings_writer import interface_lines
from judge.authoring.statement import Statement, read_statement
from judge.cli import saving
from judge.cli.generate import say_doubts, write_groups
from judge.cli.statuses import ACCEPTED, NOT_ACCEPTED
from judge.cli.terminal import say
from judge.decoding import decode
from judge.errors import UsageError
from judge.inputs import sources
from judge.problem.corpus import load_corpus
from judge.problem.problem import Problem
from judge.reports.drawing import wrapped
from judge.safe_text import counted
from judge.verification.mutants import PUBLIC_SEED
from judge.verification.reference import Overflow


def main(*, folder: Path, solution: Path, statement: Path | None) -> int:
    saving.check_empty(folder)
    pasted = read_statement(_read(statement)) if statement else Statement()
    draft = Draft.of(folder.resolve().name, pasted, _read(solution), str(solution))
    with saving.removed_on_failure(folder):
        draft.check(draft.save(folder))
        problem, said = _with_cases(draft, folder)
    say(f"Wrote {folder}, with {counted(len(draft.examples), 'example')} and this interface:", "")
    say(*(f"    {line}" for line in interface_lines(draft.interface)), "")
    for note in dict.fromkeys(draft.notes):
        say(*wrapped(f"Inferred: {note}"), "")
    for line in said:
        say(line)
    if sources.doubts(problem):
        say_doubts(problem)
        return NOT_ACCEPTED
    place = shlex.quote(str(folder))
    say("", f"Next, read {folder}/reference/problem.yaml, and then:")
    say(f"    judge verify --problem {place}", f"    judge run class.zip --problem {place}")
    say(f"    judge handout --problem {place} -o handout")
    return ACCEPTED


def _with_cases(draft: Draft, folder: Path) -> tuple[Problem, list[str]]:
    """Whatever keeps cases from being generated becomes a doubt, and the examples stay."""
    problem = draft.save(folder)
    if sources.doubts(problem):
        return problem, []
    try:
        try:
            said = write_groups(problem, folder / "cases", PUBLIC_SEED, hidden=False)
        except Overflow:
            draft.widen()
            problem = draft.save(folder)
            said = write_groups(problem, folder / "cases", PUBLIC_SEED, hidden=False)
        # Loading holds each case to the constraints, and to a second run of the reference.
        count = len(load_corpus(problem).cases)
    except UsageError as error:
        shutil.rmtree(folder / "cases")
        draft.unsettled.append(f"{str(error).removesuffix('.')}.")
        return draft.save(folder), []
    return problem, [
        *said,
        f"Verified: all {count} cases are legal, and the reference passes them in time.",
    ]


def _read(path: Path) -> str:
    try:
        return decode(path.read_bytes())[0]
    except (OSError, ValueError) as error:
        raise UsageError(f"{path}: {getattr(error, 'strerror', error)}") from error
