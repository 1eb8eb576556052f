"""`judge run`: grade submissions and write the reports."""

import contextlib
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from judge.cli import leaving, signals, statuses
from judge.cli.output import Output
from judge.cli.spool import Spool
from judge.cli.terminal import announce, with_progress
from judge.config import RunConfig
from judge.errors import UsageError
from judge.feedback.diagnosis import Detail
from judge.grading.grader import Grader
from judge.grading.pool import Pool, Worker, usable_cores
from judge.grading.shared_names import shared_out
from judge.intake.submission import Submission
from judge.reports.class_stats import suspect_cases
from judge.results import About, Result, Run, Shard


def main(
    config: RunConfig,
    *,
    paths: Sequence[Path],
    only: Sequence[Path],
    jobs: int | None,
    shard: Shard | None,
    single: bool,
    strict: bool,
    reveal: bool,
    no_clues: bool,
    unconfined: bool,
    **reports: Any,
) -> int:
    _refuse_saved_results(paths)
    if shard and reports["roster"]:
        raise UsageError("give --roster to `judge report`, once the shards are merged")
    output, parts = Output(config.assignment.name, **reports), config.each_part()
    places = config.assignment.places_of(only) or list(range(len(parts)))
    if len(places) < len(parts):
        output.refuse_totals()
    single = single or bool(output.one_student)
    found = config.submissions(paths, single=single, strict=strict, is_on_roster=output.roster_test)
    everyone = [found[at : at + len(parts)] for at in range(0, len(found), len(parts))]
    chosen = output.chosen([(own[0].student, own[0].path) for own in everyone])
    if shard:
        chosen = chosen[shard.number - 1 :: shard.of]
    students = [everyone[index] for index in chosen]
    cases = [path for each in parts for path in (*each.part.cases, *each.part.added_cases)]
    output.check_destinations([*(Path(each.path) for each in found), *paths, *cases])

    explaining = [each.format.name for each in output.reports if each.format.explains]
    only_class_table = set(explaining) == {"table"} and len(students) > 1 and not output.verbose
    shrinking = bool(explaining) and not only_class_table
    detail = Detail(bool(explaining), shrinking, reveal, clues=not no_clues)
    with contextlib.ExitStack() as stack:
        count = len(students) * len(parts)
        # Where a core is left over, one more worker runs the reference beside the submissions.
        has_spare = count < usable_cores() and any(p.problem.can_confirm_later for p in parts)
        wanted = count + 1 if has_spare else max(count, 1)
        with config.pool(min(jobs or usable_cores(), wanted), paths) as pool:
            # Another problem of the same name has a say in which solution counts.
            names = [part.problem.wanted.name for part in parts]
            idle = pool.idle(count)
            asked = {names[at] for at in places}
            graders = {
                at: p.grader(detail, idle) for at, p in enumerate(parts) if names[at] in asked
            }
            leaving.keep(graders)
            if not unconfined:
                config.guard_secrets(len(everyone), [grader.corpus for grader in graders.values()])
            finished = _graded(pool, graders, places, students, Spool(stack))
            signals.ignore()
        results: list[Result] = []
        for index, own in zip(chosen, finished, strict=True):
            if len(own) == len(places):
                results += output.adjusted(index, [own[at] for at in places])
        run = Run(
            config.assignment.name,
            tuple(_about(graders[at]) for at in places),
            config.protections.summary(),
            tuple(results),
            interrupted=len(results) < len(students) * len(places),
            is_excerpt=len(places) < len(parts),
            date=time.strftime("%Y-%m-%d", time.gmtime()),
            shards=(shard,) if shard else (),
        )
        _warn(run, len(students), list(graders.values()))
        status = output.write(run)
    return statuses.INTERRUPTED if run.interrupted else status


def _about(grader: Grader) -> About:
    problem = grader.problem
    return About(problem.name, problem.statement, problem.stylesheet, grader.corpus.checksum)


def _refuse_saved_results(paths: Sequence[Path]) -> None:
    for path in paths:
        if path.suffix.lower() != ".json":
            continue
        from judge.reports.saved_results import is_saved_run

        if is_saved_run(path):
            raise UsageError(f"{path} holds saved results; to show them, use: judge report {path}")


def _warn(run: Run, students: int, graders: Sequence[Grader]) -> None:
    if run.interrupted:
        announce(f"interrupted: the reports are partial, with {len(run.totals)} of {students}")
    for problem in (grader.problem for grader in graders if grader.problem.settings.unsettled):
        announce(f"warning: {problem.name} has unsettled doubts; `judge verify` lists them")
    for part in run.parts:
        for label, count in suspect_cases(part.results):
            place = f"{label} of {part.name}" if run.is_assignment else label
            announce(
                f"warning: {count} submissions that pass nearly all else give the same other "
                f"answer on {place}. Check that its input is legal, and that only one answer is "
                "right"
            )


def _graded(
    pool: Pool,
    graders: Mapping[int, Grader],
    places: Sequence[int],
    students: Sequence[Sequence[Submission]],
    spool: Spool,
) -> list[dict[int, Result]]:
    """Return each student's results by their problem's place. After Ctrl-C, some are missing."""
    by_name = defaultdict(list)
    for at, grader in graders.items():
        by_name[grader.problem.wanted.name].append(at)
    work = [(student, parts) for student in range(len(students)) for parts in by_name.values()]

    def grade(worker: Worker, item: tuple[int, list[int]]) -> dict[int, Result]:
        student, parts = item
        sent = shared_out(worker, [(graders[at], students[student][at]) for at in parts])
        pairs = zip(parts, sent, strict=True)
        return {
            at: graders[at].grade(worker, submission) for at, submission in pairs if at in places
        }

    finished: list[dict[int, Result]] = [{} for _ in students]
    grading = pool.each(grade, work)
    for grader in graders.values():
        grader.corpus.confirm()
    with contextlib.suppress(KeyboardInterrupt):
        for index, results in with_progress(grading, len(work), "submission"):
            student, _ = work[index]
            for at, result in results.items():
                finished[student][at] = spool.lightened(result) if len(work) > 1 else result
    return finished
