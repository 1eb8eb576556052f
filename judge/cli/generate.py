"""`judge generate`: write a problem's generated groups."""

import shlex
from pathlib import Path

from judge.assignment import Assignment
from judge.authoring.author import PUBLIC_SEED, NewGroup, Progress
from judge.authoring.generated_files import check_replaceable, is_generated, marked
from judge.cli import saving
from judge.cli.statuses import ACCEPTED, NOT_ACCEPTED
from judge.cli.terminal import announce, say, stages
from judge.documents.yaml_tree import MOST_BYTES, parse_tree
from judge.errors import UsageError
from judge.grading.pool import Pool, usable_cores
from judge.grading.problem import Problem
from judge.kinds.registry import author_of
from judge.problem.case import OTHER_LANGUAGES, IllegalInput
from judge.problem.corpus import ALL_OR_NOTHING, case_file_text
from judge.reports.text_panels import wrapped
from judge.safe_text import counted
from judge.sandbox.protections import detect_protections


def main(*, assignment: Assignment, output: Path | None, seed: str | None, hidden: bool) -> int:
    if hidden and seed in (None, "", PUBLIC_SEED):
        raise UsageError("--hidden needs a --seed of your own, or it would repeat the public cases")
    loaded = assignment.parts[0].problem
    loaded.require_reference("judge generate")
    if not loaded.hooks.generate and author_of(loaded).doubts():
        say_doubts(loaded)
        return NOT_ACCEPTED
    folder = output or loaded.folder / "cases"
    saving.check_writable(folder.resolve(), folder=True)
    with stages() as progress:
        said = write_groups(loaded, folder, PUBLIC_SEED if seed is None else seed, hidden, progress)
    say(*said)
    return ACCEPTED


def say_doubts(problem: Problem) -> None:
    say("No cases were generated, as an illegal one would fail correct students.")
    for doubt in author_of(problem).doubts():
        say("", *wrapped(doubt))
    advice = (
        f"Settle each in {problem.folder}/reference/problem.yaml: change `constraints`, `compare`, "
        "`in_place` or `tolerance`, or write a hook, where the doubt is founded. "
    )
    if stubs := sorted(path.name for path in problem.hooks.folder.glob("*.stub.py")):
        advice += f"Hooks to finish lie beside it: {', '.join(stubs)}. "
    advice += "Delete the doubt's line from `unsettled`, and then run:"
    say("", *wrapped(advice))
    say(f"    judge generate --problem {shlex.quote(str(problem.folder))}")


def write_groups(
    problem: Problem, folder: Path, seed: str, hidden: bool, progress: Progress
) -> list[str]:
    """Return what there is to say."""
    # A hidden case that students can see is no secret, and would only count twice.
    visible = _visible_inputs(problem) if hidden else set()
    remarks: list[str] = []
    if problem.hooks.generate:
        groups = _from_hook(problem, seed, visible)
    else:
        with Pool(usable_cores(), detect_protections(), [problem.folder], announce) as pool:
            groups, remarks = author_of(problem).derived_groups(pool, seed, visible, progress)
    if not any(group.cases for group in groups):
        raise UsageError("no input was found that the visible cases do not have already")
    progress("writing", 0.85)
    files = {}
    for group in groups:
        path = folder / f"{'hidden-' if hidden else ''}{group.name}.yaml"
        if not (group.cases or is_generated(path)):
            continue
        text = case_file_text(
            map(problem.case_text, group.cases),
            points=group.points,
            hidden=hidden,
            time_seconds=group.time_seconds,
            all_or_nothing=group.all_or_nothing,
        )
        check_replaceable(problem, path, text)
        if len(text) > MOST_BYTES:
            parse_tree(text.encode(), str(path))  # refuses a file that could not be read again
        files[path] = group, text
    lines = []
    for path, (group, text) in files.items():
        if group.cases:
            saving.save(path, [marked(problem, text)])
            lines.append(f"{path}: {counted(len(group.cases), 'case')}")
        else:
            saving.discard(path)
    return lines + [line for remark in remarks for line in wrapped(remark)]


def _visible_inputs(problem: Problem) -> set[bytes]:
    if not any((problem.folder / "cases").rglob("*.*")):
        return set()
    return {case.input_json for case in problem.corpus().cases if not case.hidden}


def _from_hook(problem: Problem, seed: str, visible: set[bytes]) -> list[NewGroup]:
    assert problem.hooks.generate
    groups = []
    with problem.hooks.running():
        for name, made in problem.hooks.generate(seed).items():
            group = NewGroup(name, made.get("points"))
            group.all_or_nothing = made.get("scoring") == ALL_OR_NOTHING
            if seconds := made.get("time_seconds"):
                is_by_language = isinstance(seconds, dict)
                group.time_seconds = seconds if is_by_language else {OTHER_LANGUAGES: seconds}
            for number, entry in enumerate(made["cases"], 1):
                case_name = entry.get("name") or f"case-{number}"
                try:
                    case = problem.case(entry["input"], case_name)
                except IllegalInput as error:
                    label = f"{name}/{case_name}"
                    raise UsageError(f"generated case {label} is illegal: {error}") from error
                if case.input_json not in visible:
                    group.cases.append(case)
            groups.append(group)
    return groups
