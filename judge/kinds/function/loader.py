"""From source text to a running program: build and start each candidate, until one loads."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from judge.errors import BindError, CompileError, JudgeError
from judge.grading.pool import Worker
from judge.grading.verdicts import LoadError
from judge.intake.submission import Submission
from judge.kinds.function.candidates import Candidates
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.entry import as_spelt, refusal
from judge.kinds.function.leave_out import Solution
from judge.kinds.function.round_trip import RoundTripRunner
from judge.kinds.function.runner import CallRunner, Change, Terms
from judge.languages.build_dir import BuildDir
from judge.languages.gaps import gap_behind
from judge.languages.language import Language, Source
from judge.languages.parsing import parse
from judge.problem.limits import Limits
from judge.results import Verdict
from judge.source.outline import Function, Outline
from judge.values.interface import FunctionInterface, RoundTripInterface
from judge.values.method import Method
from judge.values.types import INT

_SMOKE_INTERFACE = FunctionInterface(Method("increment", {"n": INT}, INT))
_SMOKE_CASE = call_case(_SMOKE_INTERFACE, {"n": 41}).answered(42)


@contextlib.contextmanager
def load(worker: Worker, submission: Submission, terms: Terms) -> Iterator[CallRunner]:
    """Yield the submission, running. Raise LoadError if it is at fault, and else JudgeError."""
    language = submission.language
    if submission.refusal or language is None:
        raise LoadError(Verdict.CE, submission.refusal or "")
    with contextlib.ExitStack() as stack:
        try:
            runner = _first_that_loads(stack, worker, submission, terms)
        except LoadError as error:
            if gap := gap_behind(language.gaps, error.errors):
                raise JudgeError(f"{gap}\n{error.message}") from error
            # A failure that points at no line of the file could be the toolchain's.
            if error.line is None:
                usual_time = terms.limits._replace(time_seconds=Limits().time_seconds)
                smoke_test(worker, language, usual_time)
            raise
        yield runner


def smoke_test(worker: Worker, language: Language, limits: Limits) -> None:
    """Raise JudgeError unless a known good solution in `language` works here."""
    if language.name in worker.working_languages:
        return
    name = f"smoke{language.suffix}"
    submission = Submission(name, name, language, language.driver.smoke_test)
    try:
        with contextlib.ExitStack() as stack:
            runner = _first_that_loads(stack, worker, submission, Terms(_SMOKE_INTERFACE, limits))
            outcome = runner.run(_SMOKE_CASE)
        verdict, message, printed = outcome.verdict, outcome.message, outcome.printed
    except LoadError as error:
        verdict, message, printed = error.verdict, error.message, error.printed
    if verdict is not Verdict.AC:
        details = f"{verdict}. {message} {printed.decode(errors='replace')[:500]}".strip()
        raise JudgeError(f"{language.title} does not work here: a correct file got {details}")
    worker.working_languages.add(language.name)


def _first_that_loads(
    stack: contextlib.ExitStack, worker: Worker, submission: Submission, terms: Terms
) -> CallRunner:
    """The `stack` gets what the runner needs to live."""
    assert submission.language
    outline_of = _parser(worker, submission.language, terms)
    candidates = Candidates(submission, terms.interface.called, outline_of)
    for candidate in candidates:
        try:
            runner = _with_any_entry(stack, worker, candidate.solution, terms)
        except LoadError as error:
            candidate.error = error
            continue
        runner.notes = candidate.notes + runner.notes
        runner.fingerprint = candidate.fingerprint or runner.fingerprint
        runner.entry = candidate.solution.identity
        return runner
    raise candidates.error()


def _with_any_entry(
    stack: contextlib.ExitStack, worker: Worker, solution: Solution, terms: Terms
) -> CallRunner:
    source, choice, errors = solution.source, solution.choice, []
    for entry in choice.entries:
        try:
            runner = stack.enter_context(_started(worker, source, entry, terms))
            runner.notes = (*source.outline.notes, *runner.notes, *choice.notes(entry))
            return runner
        except BindError as unbound:
            cause = choice.doubt or f"{choice.name(entry)} {unbound}."
            errors.append(LoadError(Verdict.CE, refusal(cause, source.language, terms.interface)))
        except CompileError as refused:
            errors.append(LoadError.of(refused))
        except LoadError as failed:
            errors.append(failed)
    if choice.is_absent and source.outline.complete:
        # Whatever else is wrong with a file of tests, say, is beside the point.
        raise LoadError(Verdict.CE, refusal(choice.doubt, source.language, terms.interface))
    raise max(reversed(errors), key=lambda error: error.line or 0)


@contextlib.contextmanager
def _started(worker: Worker, source: Source, entry: Function, terms: Terms) -> Iterator[CallRunner]:
    def rebuild(change: Change | None) -> AbstractContextManager[CallRunner]:
        if change is None:
            return _started(worker, source._replace(debugging=True), entry, terms)
        outline_of = _parser(worker, source.language, terms)
        text = change(source.text, outline_of(source.text, debugging=True))
        return _started(worker, source._replace(text=text, outline=outline_of(text)), entry, terms)

    interface = as_spelt(terms.interface.called, entry, source)
    build_dir = BuildDir(worker.sandbox, worker.cache, terms.limits.memory_mib)
    with contextlib.closing(build_dir):
        program = source.language.driver.bind(build_dir, source, entry, interface)
        kind = RoundTripRunner if isinstance(terms.interface, RoundTripInterface) else CallRunner
        runner = kind(worker.sandbox, program, source, terms, rebuild)
        try:
            runner.start()
            yield runner
        finally:
            runner.reset()


def _parser(worker: Worker, language: Language, terms: Terms) -> Callable[..., Outline]:
    return functools.partial(parse, worker.sandbox, language, memory_mib=terms.limits.memory_mib)
