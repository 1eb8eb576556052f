"""`judge generate`: write a problem's generated groups."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from judge.authoring.derived_corpus import POINTS, derive_corpus
from judge.cli import saving
from judge.cli.statuses import ACCEPTED, NOT_ACCEPTED
from judge.cli.terminal import announce, say
from judge.errors import UsageError
from judge.grading.pool import Pool, usable_cores
from judge.inputs import sources
from judge.problem.assignment import Assignment
from judge.problem.case import Case
from judge.problem.case_writer import case_file_text
from judge.problem.corpus import load_corpus
from judge.problem.problem import IllegalInput, Problem
from judge.reports.drawing import wrapped
from judge.safe_text import counted
from judge.sandbox.protections import detect_protections
from judge.verification.mutants import PUBLIC_SEED

_HEADER = "# Written by `judge generate`, which will overwrite any edit.\n"
_MARK = _HEADER[:30].encode()
_Group = tuple[str, float | None, list[Case]]  # its name, points and cases


def main(*, assignment: Assignment, output: Path | None, seed: str | None, hidden: bool) -> int:
    if hidden and seed in (None, "", PUBLIC_SEED):
        raise UsageError("--hidden needs a --seed of your own, or it would repeat the public cases")
    loaded = assignment.parts[0].problem
    loaded.require_reference("judge generate")
    if not loaded.hooks.generate and sources.doubts(loaded):
        say_doubts(loaded)
        return NOT_ACCEPTED
    folder = output or loaded.folder / "cases"
    saving.check_writable(folder.resolve(), folder=True)
    say(*write_groups(loaded, folder, PUBLIC_SEED if seed is None else seed, hidden))
    return ACCEPTED


def say_doubts(problem: Problem) -> None:
    say("No cases were generated, as an illegal one would fail correct students.")
    for doubt in sources.doubts(problem):
        say("", *wrapped(doubt))
    say("", f"Settle this in {problem.folder}/reference/problem.yaml, and then run:")
    say(f"    judge generate --problem {shlex.quote(str(problem.folder))}")


def write_groups(problem: Problem, folder: Path, seed: str, hidden: bool) -> list[str]:
    """Return what there is to say."""
    remarks: list[str] = []
    groups = (
        _from_hook(problem, seed) if problem.hooks.generate else _derived(problem, seed, remarks)
    )
    files = {folder / f"{'hidden-' if hidden else ''}{group[0]}.yaml": group for group in groups}
    for path in files:
        if path.exists() and not (path.is_file() and path.read_bytes().startswith(_MARK)):
            raise UsageError(f"{path} was not written by `judge generate`; move it away first")
    lines = []
    for path, (_, points, cases) in files.items():
        if cases or problem.hooks.generate:
            saving.save(
                path,
                [_HEADER, case_file_text(problem.interface, cases, points=points, hidden=hidden)],
            )
            lines.append(f"{path}: {counted(len(cases), 'case')}")
        else:
            saving.discard(path)
    return lines + [line for remark in remarks for line in wrapped(remark)]


def _derived(problem: Problem, seed: str, remarks: list[str]) -> Iterator[_Group]:
    files = [
        path
        for path in (problem.folder / "cases").glob("examples.*")
        if path.suffix in (".yaml", ".yml", ".json")
    ]
    examples = list(load_corpus(problem, files[:1]).cases) if files else []
    with Pool(usable_cores(), detect_protections(), [problem.folder], announce) as pool:
        corpus = derive_corpus(problem, problem.limits, pool, seed, examples)
    remarks += corpus.remarks
    yield from ((name, POINTS[name], cases) for name, cases in corpus.groups.items())


def _from_hook(problem: Problem, seed: str) -> Iterator[_Group]:
    assert problem.hooks.generate
    with problem.hooks.running():
        groups = {
            name: (group.get("points"), [(c.get("name"), c["input"]) for c in group["cases"]])
            for name, group in problem.hooks.generate(seed).items()
        }
    for group, (points, inputs) in groups.items():
        cases = []
        for number, (name, named) in enumerate(inputs, 1):
            name = name or f"case-{number}"
            try:
                cases.append(problem.case(named, name))
            except IllegalInput as error:
                raise UsageError(f"generated case {group}/{name} is illegal: {error}") from error
        yield group, points, cases
