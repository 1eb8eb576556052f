"""From source text to a running program: parse, choose the entry point, build and start."""

import contextlib
import functools
from collections.abc import Iterator
from dataclasses import replace

from judge.errors import BindError, CompileError, JudgeError
from judge.grading.pool import Worker
from judge.grading.runner import Runner
from judge.grading.verdicts import LoadError
from judge.intake.repairs import readings
from judge.intake.submission import Submission, Wanted
from judge.languages.build_dir import BuildDir
from judge.languages.entry import as_spelt, choose_entry, refusal
from judge.languages.language import Language, Source
from judge.languages.outline import Function
from judge.languages.parsing import parse
from judge.problem.case import Case
from judge.problem.comparison import Comparison
from judge.problem.interface import Interface, Method
from judge.problem.problem import Limits
from judge.problem.types import ValueType
from judge.results import Verdict

_SMOKE_INTERFACE = Interface(Method("increment", {"n": ValueType("int")}, ValueType("int")))
_SMOKE_CASE = Case.of(_SMOKE_INTERFACE, {"n": 41}, 42)
_EXACT = Comparison()


@contextlib.contextmanager
def load(
    worker: Worker,
    submission: Submission,
    interface: Interface,
    limits: Limits,
    comparison: Comparison = _EXACT,
) -> Iterator[Runner]:
    """Yield the submission, running. Raise LoadError if it is at fault, and else JudgeError."""
    if submission.refusal or submission.language is None:
        raise LoadError(Verdict.CE, submission.refusal or "")
    with contextlib.ExitStack() as stack:
        try:
            runner = _first_that_loads(stack, worker, submission, interface, limits, comparison)
        except LoadError as error:
            # A failure that points at no line of the file could be the toolchain's.
            if error.line is None:
                usual_time = replace(limits, time_seconds=Limits().time_seconds)
                smoke_test(worker, submission.language, usual_time)
            raise
        yield runner


def smoke_test(worker: Worker, language: Language, limits: Limits) -> None:
    """Raise JudgeError unless a known good solution in `language` works here."""
    if language.name in worker.working_languages:
        return
    name = f"smoke{language.suffixes[0]}"
    submission = Submission(name, name, language, language.smoke_test)
    try:
        with contextlib.ExitStack() as stack:
            runner = _first_that_loads(stack, worker, submission, _SMOKE_INTERFACE, limits, _EXACT)
            outcome = runner.run(_SMOKE_CASE)
        verdict, message, printed = outcome.verdict, outcome.message, outcome.printed
    except LoadError as error:
        verdict, message, printed = error.verdict, error.message, error.printed
    if verdict is not Verdict.AC:
        details = f"{verdict}. {message} {printed.decode(errors='replace')[:500]}".strip()
        raise JudgeError(f"{language.title} does not work here: a correct file got {details}")
    worker.working_languages.add(language.name)


def _first_that_loads(
    stack: contextlib.ExitStack,
    worker: Worker,
    submission: Submission,
    interface: Interface,
    limits: Limits,
    comparison: Comparison,
) -> Runner:
    """Try the text as it is, and then repaired. `stack` gets what the runner needs to live."""
    language, errors = submission.language, []
    assert language
    outline_of = functools.cache(lambda t: parse(worker.sandbox, language, t, limits.memory_mib))
    try:
        for text, repairs in readings(submission.text, Wanted.of(interface), outline_of):
            source = Source(submission.name, language, text, outline_of(text))
            choice = choose_entry(source.outline, language, interface)
            for entry in choice.entries:
                try:
                    started = _started(worker, source, entry, interface, limits, comparison)
                    runner = stack.enter_context(started)
                    notes = (*source.outline.notes, *runner.notes, *choice.notes(entry))
                    runner.notes = repairs + notes
                    return runner
                except BindError as unbound:
                    if entry is not choice.entries[-1]:
                        continue
                    cause = choice.doubt or f"{choice.name(entry)} {unbound}."
                    error = LoadError(Verdict.CE, refusal(cause, language, interface))
                except CompileError as refused:
                    error = LoadError(Verdict.CE, str(refused), refused.line)
                except LoadError as failed:
                    error = failed
                error.notes = repairs
                if error.verdict is not Verdict.CE:
                    raise error
                errors.append(error)
    except CompileError as unreadable:
        raise LoadError(Verdict.CE, str(unreadable)) from None
    # Report the error on the latest line: earlier ones were mended by a repair.
    raise max(errors, key=lambda error: error.line or 0)


@contextlib.contextmanager
def _started(
    worker: Worker,
    source: Source,
    entry: Function,
    interface: Interface,
    limits: Limits,
    comparison: Comparison,
) -> Iterator[Runner]:
    with contextlib.closing(BuildDir(worker.sandbox, worker.cache, limits.memory_mib)) as build_dir:
        program = source.language.build(
            build_dir, source, entry, as_spelt(interface, entry, source)
        )
        runner = Runner(worker.sandbox, program, source, limits, comparison)
        try:
            runner.start()
            yield runner
        finally:
            runner.reset()
