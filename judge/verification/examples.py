"""Does each example submission get the verdict that its folder names?"""

from collections.abc import Iterator
from pathlib import Path

from judge.errors import JudgeError, UsageError
from judge.grading.grader import Grader
from judge.grading.pool import Pool
from judge.grading.problem import Problem
from judge.intake.files import named_file
from judge.intake.submission import Submission, as_submission, read_content
from judge.languages.registry import BY_SUFFIX
from judge.results import Verdict
from judge.safe_text import counted
from judge.source.outline import plain
from judge.verification.checks import Check

# An accepted example this close to the limit could fail on a slower machine.
SAFE_SHARE = 1 / 3
_FOLDERS = {
    plain(name.replace(" ", "")): verdict
    for verdict in Verdict
    for name in (verdict.value, verdict.full_name)
}


def example_submissions(problem: Problem) -> tuple[list[tuple[Submission, Verdict]], list[str]]:
    """Return each with the verdict that it should get, and a remark on each that cannot be run."""
    examples, remarks = [], []
    for path, verdict in _examples(problem.folder / "submissions"):
        submission = as_submission(read_content(named_file(path)), problem.wanted)
        if lacking := missing_toolchain(submission):
            remarks.append(f"Not checked: {path}: {lacking}")
        else:
            examples.append((submission, verdict))
    return examples, remarks


def check_examples(grader: Grader, pool: Pool) -> Check:
    examples, remarks = example_submissions(grader.problem)
    results = dict(pool.each(grader.grade, [submission for submission, _ in examples]))
    faults = []
    for index, (_, wanted) in enumerate(examples):
        result = results[index]
        usual, language = grader.limits.time_seconds, result.language or ""
        limits = {c.label: c.seconds_in(language) or usual for c in grader.corpus.cases}
        slow = [c for c in result.cases if c.cpu_ms >= 1000 * limits[c.label] * SAFE_SHARE]
        if result.verdict is Verdict.JE:
            raise JudgeError(f"{result.path}: {result.message}")
        if result.verdict is not wanted:
            faults.append(f"{result.path} got {result.verdict}, not {wanted}. {result.message}")
        elif wanted is Verdict.AC and slow:
            took = f"took {slow[0].cpu_ms:,.0f} ms on {slow[0].label}"
            faults.append(f"{result.path} {took}, over a third of the time limit.")
    summary = f"{counted(len(examples), 'example submission')} graded"
    return Check("examples", summary, tuple(faults), tuple(remarks), skipped=not examples)


def check_reference(grader: Grader, pool: Pool) -> Check:
    """Loading the cases gave it more time and memory than a student has."""
    reference = grader.problem.reference
    if reference is None:
        return Check("reference", "there is none", skipped=True)
    result = grader.grade(pool.workers[0], reference.submission)
    if result.verdict is not Verdict.AC:
        return Check("reference", f"it got {result.verdict}", (result.message,))
    slowest = max(group.slowest_ms for group in result.groups)
    return Check("reference", f"it passes within the limits, in {slowest:,.0f} ms at most")


def _examples(folder: Path) -> Iterator[tuple[Path, Verdict]]:
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and path.suffix.lower() in BY_SUFFIX and not path.name.startswith("."):
            verdict = _FOLDERS.get(plain(parts[0].replace("-", ""))) if parts[1:] else Verdict.AC
            if verdict is None:
                raise UsageError(
                    f"{folder / parts[0]} is not named for a verdict, as wrong_answer is"
                )
            yield path, verdict


def missing_toolchain(submission: Submission) -> str | None:
    try:
        if submission.language:
            submission.language.version()
    except JudgeError as error:
        return str(error)
    return None
