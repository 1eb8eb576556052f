"""`judge run`: grade submissions and write the reports."""

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from judge.cli import saving, statuses
from judge.cli.spool import Spool
from judge.cli.terminal import announce, wants_colour, with_progress
from judge.config import RunConfig
from judge.errors import UsageError
from judge.feedback.diagnosis import Detail
from judge.grading.pool import usable_cores
from judge.reports.class_stats import suspect_cases
from judge.reports.formats import FORMATS, Format
from judge.results import Result, Run, Verdict
from judge.safe_text import counted, shorten


@dataclass(frozen=True)
class _Report:
    format: Format
    path: Path | None  # None for standard output


def main(
    config: RunConfig,
    *,
    paths: Sequence[Path],
    cases: Sequence[Path],
    format: str,
    report: Sequence[tuple[str, Path]],
    jobs: int | None,
    single: bool,
    strict: bool,
    reveal: bool,
    exit_zero: bool,
    verbose: bool,
) -> int:
    # Standard output comes last, so that a closed pipe cannot cost a file.
    wanted = [_Report(FORMATS[name], path) for name, path in [*report, (format, None)]]
    one_student = next((each.format.name for each in wanted if each.format.one_student), None)
    submissions = config.submissions(paths, single=single or bool(one_student), strict=strict)
    if one_student and len(submissions) > 1:
        raise UsageError(f"the {one_student} format holds one student, not {len(submissions)}")
    _check_destinations(wanted, [*(Path(each.path) for each in submissions), *paths, *cases])
    explaining = [each.format.name for each in wanted if each.format.explains]
    only_class_table = set(explaining) == {"table"} and len(submissions) > 1 and not verbose
    detail = Detail(
        bool(explaining), bool(explaining) and not only_class_table, reveal, config.options(cases)
    )

    with contextlib.ExitStack() as stack:
        # The launchers start up while the corpus loads.
        with config.pool(min(jobs or usable_cores(), len(submissions)), [*paths, *cases]) as pool:
            grader = config.grader(cases, detail)
            graded = pool.each(grader.grade, submissions)
            results = _finished(graded, len(submissions), wanted, Spool(stack))
        run = Run(
            config.problem.name,
            config.protections.summary(),
            results,
            partial=len(results) < len(submissions),
            stylesheet=config.problem.hooks.text("style.css"),
            statement=config.problem.hooks.text("statement.md"),
            date=time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime()),
            verbose=verbose,
        )
        if run.partial:
            announce(
                f"interrupted: the reports are partial, with {len(results)} of {len(submissions)}"
            )
        for label, count in suspect_cases(results):
            announce(
                f"warning: {count} submissions that pass nearly all else give the same other "
                "answer "
                f"on {label}. Check that its input is legal, and that only one answer is right"
            )
        written = [_write(each, run) for each in wanted]
    verdicts = {result.verdict for result in results}
    if run.partial:
        return statuses.INTERRUPTED
    if Verdict.JE in verdicts or not all(written):
        return statuses.JUDGE_ERROR
    return statuses.ACCEPTED if exit_zero or verdicts <= {Verdict.AC} else statuses.NOT_ACCEPTED


def _finished(
    graded: Iterator[tuple[int, Result]], total: int, reports: Sequence[_Report], spool: Spool
) -> tuple[Result, ...]:
    """Return the results in order; after Ctrl-C, only the finished ones."""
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
    return tuple(finished[index] for index in sorted(finished))


def _check_destinations(reports: Sequence[_Report], inputs: Sequence[Path]) -> None:
    taken = {os.path.realpath(path): "an input" for path in inputs if any(r.path for r in reports)}
    for report in reports:
        report.format.check_environment()
        if report.path is not None:
            saving.check_writable(report.path, folder=report.format.folder)
            place = os.path.join(os.path.realpath(report.path.parent), report.path.name)
            if place in taken:
                raise UsageError(f"cannot write a report to {report.path}: it is {taken[place]}")
            taken[place] = f"the {report.format.name} report"


def _write(report: _Report, run: Run) -> bool:
    """Return whether all went well. One failed report does not stop the others."""
    format, path = report.format, report.path
    try:
        if not format.can_express(run):
            reason = run.results[0].message if run.results else "grading was interrupted"
            announce(f"no {format.name} report was written, as there is no score: {reason}")
            # An old file there could pass for this run's result.
            if path:
                saving.discard(path)
        elif path is None:
            sys.stdout.writelines(format.render(replace(run, colour=wants_colour())))
        elif format.folder:
            _write_pages(path, format.render(run))
        else:
            saving.save(path, format.render(run))
    except UsageError as error:
        announce(str(error))
        return False
    return True


def _write_pages(folder: Path, pages: Iterator[tuple[str, str]]) -> None:
    earlier = {path.name for path in folder.glob("*.html")}
    for name, text in pages:
        # In UTF-8 whatever the locale, which may lack the student's letters.
        name = os.fsdecode(name.encode())
        saving.save(folder / name, [text])
        earlier.discard(name)
    if earlier:
        names = shorten(", ".join(sorted(earlier)), 200)
        announce(f"{folder} still has {counted(len(earlier), 'page')} from an earlier run: {names}")
