"""From a submission to a loaded module: try it as it is, and then with a little forgiven."""

import contextlib
import functools
from collections.abc import Iterator

from judge.errors import CompileError, JudgeError
from judge.grading.pool import Worker
from judge.grading.verdicts import OVER_LIMIT, LoadError
from judge.intake.submission import Submission, Wanted, only_code_block
from judge.kinds.tests.room import Room
from judge.kinds.tests.runner import TestRunner
from judge.kinds.tests.session import Terms
from judge.languages.gaps import gap_behind
from judge.languages.language import Source
from judge.languages.parsing import parse
from judge.languages.python.language import PYTHON
from judge.results import Verdict
from judge.source.left_out import left_out_note
from judge.source.outline import Outline, Piece, blank
from judge.source.repairs import readings

_MOST_FAILURES, _MOST_OVERRUNS = 40, 2


@contextlib.contextmanager
def load(
    worker: Worker, submission: Submission, wanted: Wanted, room: Room, terms: Terms
) -> Iterator[TestRunner]:
    language = submission.language
    if submission.refusal or language is None:
        raise LoadError(Verdict.CE, submission.refusal or "")
    if not language.is_kin_of(PYTHON):
        raise LoadError(Verdict.CE, f"The tests are for Python, and this is {language.title}.")
    source, notes = _best_reading(worker, submission, wanted, terms)
    runner = _without_what_fails(room, terms, source)
    runner.notes = (*notes, *source.outline.notes, *runner.notes)
    try:
        yield runner
    finally:
        runner.reset()


def _best_reading(
    worker: Worker, submission: Submission, wanted: Wanted, terms: Terms
) -> tuple[Source, tuple[str, ...]]:
    """Take the first that parses, or else the one of which the least does not."""
    code_block = functools.partial(only_code_block, wanted)
    texts = [(submission.text, ())] if submission.strict else readings(submission.text, code_block)
    helpers = tuple(Source(p, PYTHON, text, Outline(), place=p) for p, text in submission.helpers)
    found = []
    try:
        for text, notes in texts:
            outline = parse(worker.sandbox, PYTHON, text, terms.limits.memory_mib)
            source = Source(submission.name, PYTHON, text, outline, submission.strict)
            found.append((source._replace(place=submission.place, helpers=helpers), notes))
            if outline.complete:
                return found[-1]
    except CompileError as unreadable:
        raise LoadError.of(unreadable) from unreadable
    return min(found, key=lambda each: sum(p.last_line - p.line + 1 for p in _unparsed(each[0])))


def _unparsed(source: Source) -> list[Piece]:
    return [piece for piece in source.outline.pieces if piece.kind == "unparsed"]


def _without_what_fails(room: Room, terms: Terms, source: Source) -> TestRunner:
    """Leave out each top-level statement that fails. That costs only the tests which need it."""
    left_out: list[Piece] = []
    errors: list[LoadError] = []
    while True:
        try:
            runner = TestRunner(room, terms, source._replace(text=blank(source.text, left_out)))
        except LoadError as error:
            errors.append(error)
            if gap := gap_behind(PYTHON.gaps, error.errors):
                raise JudgeError(f"{gap}\n{error.message}") from error
            blamed = [piece for piece in _blamed(source, error) if piece not in left_out]
            left_out += blamed
            overruns = sum(each.verdict in OVER_LIMIT for each in errors)
            is_hopeless = len(errors) > _MOST_FAILURES or overruns > _MOST_OVERRUNS
            if source.strict or not blamed or is_hopeless or _has_nothing(source, left_out, terms):
                raise errors[-1 if blamed else 0] from None
            continue
        if errors:
            cause = errors[0].message.partition("\n")[0]
            runner.notes = (f"{left_out_note(source.text, left_out)} The first error: {cause}",)
        return runner


def _blamed(source: Source, error: LoadError) -> list[Piece]:
    if error.verdict is Verdict.CE and _unparsed(source):
        return _unparsed(source)
    line = error.lines[0] if error.lines else error.line or 0
    return [piece for piece in source.outline.pieces if piece.holds(line)]


def _has_nothing(source: Source, left_out: list[Piece], terms: Terms) -> bool:
    kept = (piece for piece in source.outline.pieces if piece not in left_out)
    return set(terms.survey.names).isdisjoint(name for piece in kept for name in piece.defines)
