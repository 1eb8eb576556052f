"""Write the reports that `judge run` or `judge report` was asked for."""

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.cli import saving, statuses
from judge.cli.terminal import announce, announce_names, wants_colour
from judge.errors import UsageError
from judge.reports.formats import FEEDBACK_ZIP, FORMATS, GRADEBOOK, Format
from judge.reports.recognition import FOLDER_MARK, is_report
from judge.results import Adjustment, Result, Run, Student, Verdict
from judge.safe_text import counted, shorten


class Report(NamedTuple):
    format: Format
    path: Path | None  # None for standard output


class Output:
    """Whatever would make a report fail is refused here, before anyone is graded."""

    def __init__(
        self,
        name: str,
        *,
        format: str,
        report: Sequence[tuple[str, Path]],
        roster: Path | None,
        column: str | None,
        student: Sequence[str],
        adjust: Path | None,
        exit_zero: bool,
        verbose: bool,
    ) -> None:
        self.reports = [
            Report(_format_for(*each), each[1]) for each in report if each[0] in FORMATS
        ]
        # Standard output comes last, so that a closed pipe cannot cost a file.
        self.reports.append(Report(FORMATS[format], None))
        self.one_student = next((r.format.name for r in self.reports if r.format.one_student), None)
        self.verbose, self._exit_zero, self._students = verbose, exit_zero, student
        self._gradebook_paths = [path for kind, path in report if kind == GRADEBOOK]
        if (self._gradebook_paths or column) and not roster:
            raise UsageError("--report gradebook and --column need --roster, the course's export")
        self._adjust = adjust
        self._adjustments = []
        if adjust:
            from judge.gradebook.adjustments import read_adjustments

            self._adjustments = read_adjustments(adjust)
        self._own_adjustments: dict[int, list[Adjustment]] = {}
        self._gradebook = None
        if roster:
            from judge.cli.gradebook import Gradebook

            self._gradebook = Gradebook(roster)
            if self._gradebook_paths:
                self._column = self._gradebook.column(column, name)

    @property
    def roster_test(self) -> Callable[[Student], bool] | None:
        """Tells whether a student is on the roster, if there is one."""
        return self._gradebook.directory.knows if self._gradebook else None

    def refuse_totals(self) -> None:
        """Call this where only some of an assignment's problems are at hand."""
        if self._gradebook_paths or self._adjust or self.one_student:
            raise UsageError(
                "a grade needs every problem of the assignment. Save these results as JSON, and "
                "merge them with the others by `judge report`"
            )

    def chosen(self, people: Sequence[tuple[Student | None, str]]) -> list[int]:
        """Return the indexes of those whom --student names. Refuse a name that nobody has."""
        indexes = list(range(len(people)))
        if self._students or self._adjustments:
            from judge.cli.students import ClassList

            class_list = ClassList(people, self._gradebook.directory if self._gradebook else None)
            self._own_adjustments = class_list.adjustments(self._adjustments)
            if self._students:
                indexes = class_list.all_named(self._students)
        if self.one_student and len(indexes) > 1:
            raise UsageError(f"the {self.one_student} format holds one student, not {len(indexes)}")
        return indexes

    def adjusted(self, index: int, results: Sequence[Result]) -> list[Result]:
        """`index` is the student's, as `chosen` got it. --adjust replaces saved adjustments."""
        if not self._adjust:
            return list(results)
        changes = self._own_adjustments.get(index, [])
        if results[0].late and not changes:
            changes = [each.adjustment for each in self._adjustments if each.is_for_late_work]
        return [replace(result, adjustments=tuple(changes)) for result in results]

    def check_destinations(self, inputs: Sequence[Path]) -> None:
        for report in self.reports:
            report.format.check_environment()
        places = [(r.path, r.format.name, bool(r.format.files)) for r in self.reports if r.path]
        places += [(path, GRADEBOOK, False) for path in self._gradebook_paths]
        if self._gradebook:
            inputs = [*inputs, self._gradebook.path]
        if self._adjust:
            inputs = [*inputs, self._adjust]
        taken = {os.path.realpath(path): "an input" for path in inputs if places}
        for path, name, is_folder in places:
            saving.check_writable(path, folder=is_folder)
            place = os.path.join(os.path.realpath(path.parent), path.name)
            if place in taken:
                raise UsageError(f"cannot write a report to {path}: it is {taken[place]}")
            taken[place] = f"the {name} report"
            if name == "sources":
                _check_sources_folder(path)
            elif name != GRADEBOOK or (
                self._gradebook and not self._gradebook.is_earlier_import(path, self._column)
            ):
                _check_replaceable(path)

    def write(self, run: Run) -> int:
        """Return the exit status."""
        run, writers = run._replace(verbose=self.verbose), []
        has_penalty = any(line.is_for_late_work for line in self._adjustments)
        if has_penalty and all(result.late is None for result in run.results):
            announce(f"{self._adjust} has a row for late work, but this download marks none")
        matches_nobody = False
        if book := self._gradebook:
            matching = book.match(run, is_whole_class=not (self._students or run.partial))
            run = run._replace(absent=tuple(matching.absent))
            matches_nobody = bool(self._gradebook_paths and not matching.totals)
            if not matches_nobody:
                places = [_place_for(path, run) for path in self._gradebook_paths]
                writers += [partial(book.save, place, self._column, matching) for place in places]
        writers += [partial(_write, report, run) for report in self.reports]
        written = list(map(_succeeds, writers))
        if matches_nobody and not run.interrupted:
            raise UsageError("nobody matches the roster, so no import file was written")
        verdicts = {result.verdict for result in run.results}
        if Verdict.JE in verdicts or not all(written):
            return statuses.JUDGE_ERROR
        is_accepted = self._exit_zero or verdicts <= {Verdict.AC}
        return statuses.ACCEPTED if is_accepted else statuses.NOT_ACCEPTED


def _check_replaceable(path: Path) -> None:
    if saving.holds_data(path) and not is_report(path):
        raise UsageError(
            f"cannot write a report to {path}: it holds something other than an earlier report"
        )


def _check_sources_folder(folder: Path) -> None:
    if folder.is_dir() and any(folder.iterdir()) and not (folder / FOLDER_MARK).exists():
        raise UsageError(f"cannot write the sources to {folder}: it holds other files")


def _place_for(path: Path, run: Run) -> Path:
    """What an interrupted run finished must not replace what an earlier run did."""
    if not (run.interrupted and saving.holds_data(path)):
        return path
    other = saving.beside(path, "partial")
    announce(f"{path} was kept, and the partial report is {other}")
    return other


def _format_for(name: str, path: Path) -> Format:
    return FEEDBACK_ZIP if name == "feedback" and path.suffix.lower() == ".zip" else FORMATS[name]


def _succeeds(write: Callable[[], None]) -> bool:
    """One failed report does not stop the others."""
    try:
        write()
    except UsageError as error:
        announce(str(error))
        return False
    return True


def _write(report: Report, run: Run) -> None:
    format, path = report.format, report.path
    if not format.can_express(run):
        errors = (result.message for result in run.results if result.verdict is Verdict.JE)
        reason = next(errors, "grading was interrupted")
        announce(f"no {format.name} report was written, as there is no score: {reason}")
        # An old file there could pass for this run's result.
        if path and not run.interrupted:
            saving.discard(path)
    elif path is None:
        sys.stdout.writelines(format.render(run._replace(colour=wants_colour())))
    elif format.files:
        _write_folder(path, format, run)
    elif format is FEEDBACK_ZIP:
        from judge.reports.uploads import upload_for

        unplaced = [total.name for total in run.totals if not upload_for(total)]
        announce_names("no bulk upload can place these pages, so send them yourself", unplaced)
        saving.save(_place_for(path, run), format.render(run))
    else:
        saving.save(_place_for(path, run), format.render(run))


def _write_folder(folder: Path, format: Format, run: Run) -> None:
    earlier = {str(p.relative_to(folder)) for p in folder.glob(format.files) if p.is_file()}
    if format.name == "sources":
        saving.save(folder / FOLDER_MARK, ["`judge` wrote this folder, and may write it again.\n"])
        earlier.discard(FOLDER_MARK)
    for name, text in format.render(run):
        # In UTF-8 whatever the locale, which may lack the student's letters.
        name = os.fsdecode(name.encode(errors="replace"))
        if not (folder / name).parent.resolve().is_relative_to(folder.resolve()):
            raise UsageError(
                f"cannot write to {folder / name}: a symbolic link leads out of {folder}"
            )
        if format.name != "sources":
            _check_replaceable(folder / name)
        saving.save(folder / name, [text])
        earlier.discard(name)
    if earlier:
        names = shorten(", ".join(sorted(earlier)), 200)
        announce(f"{folder} still has {counted(len(earlier), 'file')} from an earlier run: {names}")
