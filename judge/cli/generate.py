"""`judge generate`: write a problem's generated groups."""

from collections.abc import Iterator
from pathlib import Path

from judge.cli import saving
from judge.cli.terminal import say
from judge.errors import UsageError
from judge.problem.case_writer import case_file_text
from judge.problem.problem import IllegalInput, Problem
from judge.problem.settings import load_problem
from judge.safe_text import counted

_HEADER = "# Written by `judge generate`, which will overwrite any edit.\n"
_MARK = _HEADER[:30].encode()
_PUBLIC_SEED = "public"


def main(*, problem: Path | None, output: Path | None, seed: str | None, hidden: bool) -> int:
    if problem is None and output is None:
        raise UsageError("say where to write: give -o DIR, or --problem DIR to rewrite its cases")
    if hidden and seed in (None, "", _PUBLIC_SEED):
        raise UsageError("--hidden needs a --seed of your own, or it would repeat the public cases")
    loaded = load_problem(problem)
    loaded.require_reference("judge generate")
    folder = output or loaded.folder / "cases"
    saving.check_writable(folder.resolve(), folder=True)
    prefix = "hidden-" if hidden else ""
    groups = _groups(loaded, _PUBLIC_SEED if seed is None else seed, hidden)
    files = {folder / f"{prefix}{name}.yaml": written for name, written in groups}
    for path in files:
        if path.exists() and not (path.is_file() and path.read_bytes().startswith(_MARK)):
            raise UsageError(f"{path} was not written by `judge generate`; move it away first")
    for path, (text, count) in files.items():
        saving.save(path, [_HEADER, text])
        say(f"{path}: {counted(count, 'case')}")
    return 0


def _groups(problem: Problem, seed: str, hidden: bool) -> Iterator[tuple[str, tuple[str, int]]]:
    if (generate := problem.hooks.generate) is None:
        raise problem.hooks.missing("generate", "judge generate")
    with problem.hooks.running():
        groups = {
            name: (
                group.get("points"),
                [(case.get("name"), case["input"]) for case in group["cases"]],
            )
            for name, group in generate(seed).items()
        }
    for group, (points, inputs) in groups.items():
        cases = []
        for number, (name, named) in enumerate(inputs, 1):
            name = name or f"case-{number}"
            try:
                cases.append(problem.case(named, name))
            except IllegalInput as error:
                raise UsageError(f"generated case {group}/{name} is illegal: {error}") from error
        text = case_file_text(problem.interface, cases, points=points, hidden=hidden)
        yield group, (text, len(cases))
