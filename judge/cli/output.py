"""Write the reports that `judge run` or `judge report` was asked for."""

import difflib
import io
import os
import sys
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from judge.cli import saving, statuses
from judge.cli.terminal import announce, wants_colour
from judge.errors import UsageError
from judge.reports.formats import FEEDBACK_ZIP, FORMATS, Format
from judge.results import Run, Student, Verdict
from judge.safe_text import counted, shorten


@dataclass(frozen=True)
class Report:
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
        exit_zero: bool,
        verbose: bool,
    ) -> None:
        self.reports = [
            Report(FEEDBACK_ZIP if (n, p.suffix.lower()) == ("feedback", ".zip") else FORMATS[n], p)
            for n, p in report
        ]
        # Standard output comes last, so that a closed pipe cannot cost a file.
        self.reports.append(Report(FORMATS[format], None))
        self.one_student = next((r.format.name for r in self.reports if r.format.one_student), None)
        self.verbose, self._exit_zero, self._students = verbose, exit_zero, student
        wants_gradebook = any(name == "gradebook" for name, _ in report)
        if (wants_gradebook or column) and not roster:
            raise UsageError("--report gradebook and --column need --roster, the course's export")
        self._roster = self._column = None
        if roster:
            from judge.reports.roster import Roster

            self._roster = Roster(roster)
            self._column = self._roster.column(column, name) if wants_gradebook else None

    def chosen(self, people: Sequence[tuple[Student | None, str]]) -> list[int]:
        """Return the indexes of those whom --student names, given each one's identity and path."""
        known = [
            {
                text.casefold()
                for text in ((s.name, s.id or "", s.contact) if s else (path,))
                if text
            }
            for s, path in people
        ]
        for name in self._students:
            if not any(name.casefold() in names for names in known):
                close = difflib.get_close_matches(name.casefold(), set().union(*known), 1)
                advice = f"; did you mean {close[0]!r}?" if close else ""
                raise UsageError(f"no student has the name or id {name!r}{advice}")
        wanted = {name.casefold() for name in self._students}
        indexes = [index for index, names in enumerate(known) if not wanted or wanted & names]
        if self.one_student and len(indexes) > 1:
            raise UsageError(f"the {self.one_student} format holds one student, not {len(indexes)}")
        return indexes

    def check_destinations(self, inputs: Sequence[Path]) -> None:
        inputs = [*inputs, *([self._roster.path] if self._roster else [])]
        writes_files = any(report.path for report in self.reports)
        taken = {os.path.realpath(path): "an input" for path in inputs if writes_files}
        for report in self.reports:
            report.format.check_environment()
            if report.path is not None:
                saving.check_writable(report.path, folder=report.format.folder)
                place = os.path.join(os.path.realpath(report.path.parent), report.path.name)
                if place in taken:
                    raise UsageError(
                        f"cannot write a report to {report.path}: it is {taken[place]}"
                    )
                taken[place] = f"the {report.format.name} report"

    def write(self, run: Run) -> int:
        """Return the exit status. One failed report does not stop the others."""
        run, book = replace(run, verbose=self.verbose), b""
        if self._roster:
            from judge.reports import gradebook

            matching = gradebook.match(self._roster, run.totals)
            absent = [] if self._students or run.partial else matching.absent
            run = replace(run, absent=tuple(absent))
            _announce_names("not on the roster, so given no grade", matching.unmatched)
            _announce_names("ambiguous on the roster, so given no grade", matching.ambiguous)
            _announce_names("absent: on the roster, with no submission", absent)
            if self._column:
                announce(self._column.described())
                book = gradebook.filled(self._roster, self._column, run.totals, matching)
        written = [_write(report, run, book) for report in self.reports]
        verdicts = {result.verdict for result in run.results}
        if Verdict.JE in verdicts or not all(written):
            return statuses.JUDGE_ERROR
        return (
            statuses.ACCEPTED
            if self._exit_zero or verdicts <= {Verdict.AC}
            else statuses.NOT_ACCEPTED
        )


def _announce_names(title: str, names: Sequence[str]) -> None:
    if names:
        announce(f"{title} ({len(names)}): {'; '.join(names)}")


def _write(report: Report, run: Run, book: bytes) -> bool:
    format, path = report.format, report.path
    try:
        if not format.can_express(run):
            errors = (result.message for result in run.results if result.verdict is Verdict.JE)
            reason = next(errors, "grading was interrupted")
            announce(f"no {format.name} report was written, as there is no score: {reason}")
            # An old file there could pass for this run's result.
            if path:
                saving.discard(path)
        elif path is None:
            sys.stdout.writelines(format.render(replace(run, colour=wants_colour())))
        elif format.folder:
            _write_folder(
                path, format.render(run), "*.html" if format.name == "feedback" else "**/*.*"
            )
        elif format is FEEDBACK_ZIP:
            saving.save(path, [_zipped(format.render(run))])
        else:
            saving.save(path, [book] if format.name == "gradebook" else format.render(run))
    except UsageError as error:
        announce(str(error))
        return False
    return True


def _write_folder(folder: Path, files: Iterator[tuple[str, str]], pattern: str) -> None:
    earlier = {str(path.relative_to(folder)) for path in folder.glob(pattern) if path.is_file()}
    for name, text in files:
        # In UTF-8 whatever the locale, which may lack the student's letters.
        name = os.fsdecode(name.encode(errors="replace"))
        if not (folder / name).parent.resolve().is_relative_to(folder.resolve()):
            raise UsageError(
                f"cannot write to {folder / name}: a symbolic link leads out of {folder}"
            )
        saving.save(folder / name, [text])
        earlier.discard(name)
    if earlier:
        names, noun = (
            shorten(", ".join(sorted(earlier)), 200),
            "page" if "html" in pattern else "file",
        )
        announce(f"{folder} still has {counted(len(earlier), noun)} from an earlier run: {names}")


def _zipped(files: Iterator[tuple[str, str]]) -> bytes:
    data, plain = io.BytesIO(), []
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files:
            archive.writestr(name.encode(errors="replace").decode(), text.encode(errors="replace"))
            plain += [] if name.endswith(("/feedback.html", "_feedback.html")) else [name]
    _announce_names("no bulk upload can place these pages, so send them yourself", plain)
    return data.getvalue()
