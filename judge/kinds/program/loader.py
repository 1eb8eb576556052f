"""From a submission to a built program: try it as it is, and then with a little forgiven."""

import contextlib
import functools
import posixpath
from collections.abc import Iterator, Mapping

from judge.errors import CompileError, JudgeError
from judge.grading.pool import Worker
from judge.grading.verdicts import LoadError
from judge.intake.own_files import is_plain, mentioned
from judge.intake.programs import is_named_main, starts_program
from judge.intake.submission import Submission, Wanted, only_code_block
from judge.kinds.program.runner import ProgramRunner, Terms, built, smoke_test
from judge.languages.gaps import gap_behind
from judge.languages.language import Language, Source
from judge.languages.parsing import parse
from judge.results import Verdict
from judge.source.repairs import readings

_ANY_PROGRAM = Wanted("program", titles=("program",))


@contextlib.contextmanager
def load(
    worker: Worker, submission: Submission, terms: Terms, included: Mapping[str, str]
) -> Iterator[ProgramRunner]:
    """`included` has a package's own source files, by their places."""
    language = submission.language
    if submission.refusal or language is None:
        raise LoadError(Verdict.CE, submission.refusal or "")
    errors = []
    with contextlib.ExitStack() as stack:
        for source, notes in _candidates(worker, submission, terms, included):
            try:
                runner = stack.enter_context(built(worker, source, terms))
            except CompileError as refused:
                errors.append(LoadError.of(refused))
                errors[-1].notes = notes
                continue
            runner.notes = notes + runner.notes
            yield runner
            return
    # Errors on earlier lines were mended by a repair.
    error = max(errors, key=lambda error: error.line or 0)
    if gap := gap_behind(language.gaps, error.errors):
        raise JudgeError(f"{gap}\n{error.message}")
    # A failure that points at no line of the file could be the toolchain's.
    if error.line is None:
        smoke_test(worker, language, terms.limits)
    raise error


def source_of(
    worker: Worker, submission: Submission, included: Mapping[str, str], memory_mib: int
) -> Source:
    language = submission.language
    assert language
    place = submission.place or (submission.name if is_plain(submission.name) else "")
    folder = posixpath.dirname(place)
    added = {posixpath.join(folder, name): text for name, text in included.items()}
    texts = {place: submission.text, **dict(submission.helpers), **added}

    def read(name: str, place: str) -> Source:
        outline = parse(worker.sandbox, language, texts[place], memory_mib)
        return Source(name, language, texts[place], outline, submission.strict, place=place)

    helpers = tuple(read(other, other) for other in texts if other != place)
    drivers = [other for other in added if other != place and _is_driver(other, texts, language)]
    source = read(submission.name, place)
    return source._replace(helpers=helpers, home=submission.home, start=next(iter(drivers), ""))


def _is_driver(place: str, texts: Mapping[str, str], language: Language) -> bool:
    """An included file takes over if it has a `main`, or where there is none, that name."""
    if language.programs.links_files:
        return starts_program(texts[place], language)
    return is_named_main(place)


def _candidates(
    worker: Worker, submission: Submission, terms: Terms, included: Mapping[str, str]
) -> Iterator[tuple[Source, tuple[str, ...]]]:
    code_block = functools.partial(only_code_block, _ANY_PROGRAM)
    texts = [(submission.text, ())] if submission.strict else readings(submission.text, code_block)
    try:
        for text, notes in texts:
            mended = submission._replace(text=text)
            source = source_of(worker, mended, included, terms.limits.memory_mib)
            yield source, notes
            needed = _needed_helpers(source)
            if needed != source.helpers and not included:
                yield source._replace(helpers=needed), notes
    except CompileError as unreadable:
        raise LoadError.of(unreadable) from unreadable


def _needed_helpers(source: Source) -> tuple[Source, ...]:
    """Another exercise in the same folder may be broken, or may use the same names."""
    language = source.language
    if not (source.helpers and language.programs.links_files):
        return source.helpers
    if language.choose_helpers:
        return tuple(language.choose_helpers(source, list(source.helpers)))
    texts = {helper.place: helper.text for helper in source.helpers}
    places = mentioned(source.text, list(texts), texts)
    return tuple(helper for helper in source.helpers if helper.place in places)
