"""`judge run`: grade submissions and write the reports."""

import contextlib
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from judge.cli import statuses
from judge.cli.output import Output, Report
from judge.cli.spool import Spool
from judge.cli.terminal import announce, with_progress
from judge.config import RunConfig
from judge.errors import UsageError
from judge.feedback.diagnosis import Detail
from judge.grading.pool import usable_cores
from judge.reports.class_stats import has_rows_by_problem, suspect_cases
from judge.results import About, Result, Run


def main(
    config: RunConfig,
    *,
    paths: Sequence[Path],
    jobs: int | None,
    shard: slice,
    single: bool,
    strict: bool,
    reveal: bool,
    no_clues: bool,
    **reports: Any,
) -> int:
    _refuse_saved_results(paths)
    if shard.step and reports["roster"]:
        raise UsageError("give --roster to `judge report`, once the shards are merged")
    output, parts = Output(config.assignment.name, **reports), config.each_part()
    found = config.submissions(paths, single=single or bool(output.one_student), strict=strict)
    students = output.chosen([(each.student, each.path) for each in found[:: len(parts)]])[shard]
    work = [(at, found[index * len(parts) + at]) for index in students for at in range(len(parts))]
    cases = [path for each in parts for path in (*each.part.cases, *each.part.added_cases)]
    output.check_destinations([*(Path(each.path) for each in found), *paths, *cases])
    explaining = [each.format.name for each in output.reports if each.format.explains]
    only_class_table = set(explaining) == {"table"} and len(students) > 1 and not output.verbose
    shrinking = bool(explaining) and not only_class_table
    detail = Detail(bool(explaining), shrinking, reveal, clues=not no_clues)

    with contextlib.ExitStack() as stack:
        # The launchers start up while the corpus loads.
        with config.pool(min(jobs or usable_cores(), len(work) or 1), paths) as pool:
            graders = [part.grader(detail) for part in parts]
            graded = pool.each(lambda worker, item: graders[item[0]].grade(worker, item[1]), work)
            finished = _finished(graded, len(work), output.reports, Spool(stack))
        # A student counts only with every part.
        rows = (range(start, start + len(parts)) for start in range(0, len(work), len(parts)))
        results = tuple(finished[i] for row in rows if all(i in finished for i in row) for i in row)
        problems = (part.problem for part in parts)
        run = Run(
            config.assignment.name,
            tuple(
                About(p.name, p.hooks.text("statement.md"), p.hooks.text("style.css"))
                for p in problems
            ),
            config.protections.summary(),
            results,
            partial=len(results) < len(work),
            date=time.strftime("%Y-%m-%d", time.gmtime()),
        )
        _warn(run, len(students))
        status = output.write(run)
    return statuses.INTERRUPTED if run.partial else status


def _refuse_saved_results(paths: Sequence[Path]) -> None:
    for path in paths:
        if path.suffix.lower() != ".json":
            continue
        from judge.reports.saved_results import is_saved_run

        if is_saved_run(path):
            raise UsageError(f"{path} holds saved results; to show them, use: judge report {path}")


def _warn(run: Run, students: int) -> None:
    if run.partial:
        announce(f"interrupted: the reports are partial, with {len(run.totals)} of {students}")
    if has_rows_by_problem(run.totals):
        announce(
            "warning: no row has more than one of the problems. Put each student's files in a "
            "folder of their own, and for just one student's folder add --single"
        )
    for part in run.parts:
        for label, count in suspect_cases(part.results):
            place = f"{label} of {part.name}" if run.is_assignment else label
            announce(
                f"warning: {count} submissions that pass nearly all else give the same other "
                f"answer on {place}. Check that its input is legal, and that only one answer is "
                "right"
            )


def _finished(
    graded: Iterator[tuple[int, Result]], total: int, reports: Sequence[Report], spool: Spool
) -> dict[int, Result]:
    """Return the results by their index; after Ctrl-C, only the finished ones."""
    finished: dict[int, Result] = {}
    # The formats are slow to import. Once the small cases are past, the judge has time to spare.
    preload = threading.Timer(0.05, lambda: [report.format.load() for report in reports])
    preload.start()
    try:
        for index, result in with_progress(graded, total, "submission"):
            finished[index] = spool.lightened(result) if total > 1 else result
    except KeyboardInterrupt:
        # A second Ctrl-C must not lose what is about to be written.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    finally:
        preload.cancel()
        preload.join()
    return finished
