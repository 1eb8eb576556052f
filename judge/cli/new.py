"""`judge new`: a problem from a solution, and its statement or its tests."""

import contextlib
import shlex
import shutil
import sys
from pathlib import Path

from judge.api import grade
from judge.authoring.author import PUBLIC_SEED
from judge.cli import saving
from judge.cli.generate import say_doubts, write_groups
from judge.cli.statuses import ACCEPTED, NOT_ACCEPTED
from judge.cli.terminal import say, stages
from judge.documents.decoding import read_text
from judge.documents.web_pages import is_page, page_text
from judge.errors import UsageError
from judge.kinds.function.authoring.draft import Draft, Topic
from judge.kinds.function.authoring.questions import Interview
from judge.kinds.function.authoring.settings_writer import interface_lines
from judge.kinds.function.authoring.statement import Statement, read_statement
from judge.kinds.function.authoring.trials import refuse_if_idle_passes, try_out
from judge.kinds.function.inputs import doubts
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.answers import Overflow
from judge.kinds.program.authoring.new import NewProgram
from judge.kinds.tests.authoring.docstrings import example_files
from judge.kinds.tests.authoring.gathering import is_suite
from judge.kinds.tests.authoring.new import write_problem
from judge.kinds.tests.suite import parsed
from judge.languages.python.language import PYTHON
from judge.languages.registry import BY_SUFFIX
from judge.reports.text_panels import wrapped
from judge.results import Verdict
from judge.safe_text import counted


def main(
    *,
    folder: Path,
    solutions: list[Path],
    statement: Path | None,
    tests: Path | None,
    compare: str | None,
    tolerance: float | None,
) -> int:
    saving.check_empty(folder)
    solution, others = solutions[0], _by_name(solutions[1:])
    is_program = bool(tests and not is_suite(tests))
    language = None if solution.is_dir() else BY_SUFFIX.get(solution.suffix.lower(), PYTHON)
    if tests and not is_program and language is not PYTHON:
        raise UsageError(f"{solution} is not a Python file, as tests of this kind need")
    if not is_program and not (language and language.functions):
        advice = "For a whole program, add --tests with its inputs and outputs"
        raise UsageError(f"{solution} is in no language that has functions here. {advice}")
    if not is_program and (compare or tolerance is not None):
        raise UsageError("--compare and --tolerance go with --tests, for inputs and outputs")
    if not (tests or (language is PYTHON and _has_only_docstring_examples(solution, statement))):
        return _new_function(folder, solution, statement, others)
    with saving.removed_on_failure(folder):
        if statement:
            text = read_text(statement)
            saving.save(
                folder / "reference/statement.md", [page_text(text) if is_page(text) else text]
            )
        if tests and is_program:
            program = NewProgram(folder, saving.save)
            program.write(solution, tests, compare or "lines", tolerance)
            remarks = program.remarks
        else:
            remarks = write_problem(folder, solution, tests, saving.save)
        _require_agreement(folder, others)
    say(f"Wrote {folder}. The solution passes every case.", "", *remarks)
    _say_next_steps(folder)
    return ACCEPTED


def _by_name(paths: list[Path]) -> dict[str, str]:
    """Return their texts. Several may be called solution.py."""
    texts: dict[str, str] = {}
    for number, path in enumerate(paths, 2):
        if path.suffix.lower() not in BY_SUFFIX:
            raise UsageError(f"{path} is not one file in a language of the judge")
        is_taken = path.name in texts
        texts[f"{path.stem}{number}{path.suffix}" if is_taken else path.name] = read_text(path)
    return texts


def _require_agreement(folder: Path, others: dict[str, str]) -> None:
    """They stay as example submissions, which `judge verify` checks again."""
    for name, text in others.items():
        path = folder / "submissions" / name
        saving.save(path, [text])
        result = grade(path, problem=folder, unconfined=True)
        if result.verdict is not Verdict.AC:
            raise UsageError(f"{name} does not pass: {result.verdict}. {result.message}")


def _has_only_docstring_examples(solution: Path, statement: Path | None) -> bool:
    if not example_files(parsed(read_text(solution), solution)):
        return False
    return not (statement and read_statement(read_text(statement)).examples)


def _new_function(
    folder: Path, solution: Path, statement: Path | None, others: dict[str, str]
) -> int:
    pasted = read_statement(read_text(statement)) if statement else Statement()
    draft = Draft.of(folder.resolve().name, pasted, read_text(solution), str(solution))
    draft.others = others
    with saving.removed_on_failure(folder):
        with contextlib.closing(draft.save(folder)) as first:
            try_out(draft, first)
        problem, said = _with_cases(draft, folder)
        # An answer may bring a new doubt to light, as when the solution then fails on an input.
        while doubts(problem) and _is_at_a_terminal():
            say("Some things are unclear. Answer each, or press Enter to leave it for later.")
            is_settled = Interview(draft, problem, _ask).settle_all()
            problem, said = _with_cases(draft, folder)
            if not is_settled:
                break
    say(f"Wrote {folder}, with {counted(len(draft.examples), 'example')} and this interface:", "")
    say(*(f"    {line}" for line in interface_lines(draft.interface)), "")
    for note in dict.fromkeys(draft.notes):
        say(*wrapped(f"Inferred: {note}"), "")
    for line in said:
        say(line)
    if doubts(problem):
        say_doubts(problem)
        return NOT_ACCEPTED
    _say_next_steps(folder)
    return ACCEPTED


def _say_next_steps(folder: Path) -> None:
    place = shlex.quote(str(folder))
    say("", f"Next, read {folder}/reference/problem.yaml, and then:")
    say(f"    judge verify --problem {place}", f"    judge run class.zip --problem {place}")
    say(f"    judge handout --problem {place} -o handout")


def _with_cases(draft: Draft, folder: Path) -> tuple[FunctionProblem, list[str]]:
    """Whatever keeps cases from being generated becomes a doubt, and the examples stay."""
    problem = draft.save(folder)
    if doubts(problem):
        return problem, []
    try:
        with stages() as progress:
            try:
                said = write_groups(problem, folder / "cases", PUBLIC_SEED, False, progress)
            except Overflow:
                draft.widen()
                problem = draft.save(folder)
                said = write_groups(problem, folder / "cases", PUBLIC_SEED, False, progress)
            progress("checking", 0.9)
            # Loading holds each case to the constraints, and to a second run of the reference.
            cases = list(problem.corpus().cases)
    except UsageError as error:
        shutil.rmtree(folder / "cases")
        draft.doubt(Topic.RULE, f"{str(error).removesuffix('.')}.")
        return draft.save(folder), []
    refuse_if_idle_passes(problem, cases)
    checked = f"All {len(cases)} cases obey the constraints, and the reference passes them in time."
    return problem, [*said, checked]


def _is_at_a_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def _ask(text: str) -> str:
    say("", *wrapped(text))
    try:
        return input("> ")
    except EOFError:
        return ""
