"""Build a submission and load it, telling its faults from the toolchain's."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from judge.errors import CompileError, JudgeError, LoadError
from judge.grading.runner import Runner
from judge.grading.verdicts import Context, Outcome
from judge.intake.repairs import readings
from judge.intake.submission import Submission
from judge.languages.build_dir import BuildDir
from judge.languages.cache import Cache
from judge.languages.language import Language, Source
from judge.problem.interface import Interface, ValueType
from judge.problem.problem import Limits, Question
from judge.results import Verdict
from judge.sandbox.sandbox import Sandbox

_PROBE = Interface("probe", {"n": ValueType("int")}, ValueType("int"))
_PROBE_QUESTION = Question({"n": 41}, 42, b"[41]", b"42")


class LoadFailure(LoadError):
    def __init__(self, outcome: Outcome, notes: tuple[str, ...] = ()) -> None:
        super().__init__(f"{outcome.verdict.full_name}: {outcome.message}")
        self.outcome = outcome
        self.notes = notes


@dataclass(frozen=True)
class Worker:
    """One worker's place to build and run submissions, one at a time."""

    sandbox: Sandbox
    cache: Cache
    _proven: set[str] = field(default_factory=set)

    @contextlib.contextmanager
    def open(
        self, submission: Submission, interface: Interface, limits: Limits
    ) -> Iterator[Runner]:
        """Yield a loaded runner. Raise LoadFailure if the student is at fault, else JudgeError."""
        language = submission.language
        if submission.refusal or language is None:
            raise LoadFailure(Outcome(Verdict.CE, message=submission.refusal or ""))
        with contextlib.ExitStack() as stack:
            try:
                runner = self._first_that_builds(stack, submission, language, interface, limits)
            except LoadFailure as failure:
                # A failure that points at no line of the file could be the toolchain's.
                if failure.outcome.line is None:
                    self.prove(language, replace(limits, time_seconds=Limits().time_seconds))
                raise
            yield runner

    def prove(self, language: Language, limits: Limits) -> None:
        """Raise JudgeError unless a known good solution in `language` works here."""
        if language.name in self._proven:
            return
        source = Source(f"probe{language.suffixes[0]}", language.probe)
        try:
            with self._loaded(Context(language, source), _PROBE, limits) as runner:
                outcome = runner.ask(_PROBE_QUESTION)
        except LoadFailure as failure:
            outcome = failure.outcome
        if outcome.verdict is not Verdict.AC:
            details = f"{outcome.message} {outcome.printed.decode(errors='replace')[:500]}".strip()
            raise JudgeError(
                f"{language.title} does not work here: its probe got {outcome.verdict}. {details}"
            )
        self._proven.add(language.name)

    def _first_that_builds(
        self,
        stack: contextlib.ExitStack,
        submission: Submission,
        language: Language,
        interface: Interface,
        limits: Limits,
    ) -> Runner:
        failures = []
        try:
            for text, notes in readings(submission.text, interface.method):
                context = Context(language, Source(submission.name, text))
                try:
                    return stack.enter_context(self._loaded(context, interface, limits, notes))
                except LoadFailure as failure:
                    failures.append(LoadFailure(failure.outcome, notes))
                    if failure.outcome.verdict is not Verdict.CE:
                        raise failures[-1] from None
        except CompileError as error:
            raise LoadFailure(Outcome(Verdict.CE, message=str(error))) from None
        # The reading that got furthest shows the fault that the student must mend.
        raise max(failures, key=lambda failure: failure.outcome.line or 0)

    @contextlib.contextmanager
    def _loaded(
        self, context: Context, interface: Interface, limits: Limits, notes: tuple[str, ...] = ()
    ) -> Iterator[Runner]:
        with contextlib.ExitStack() as stack:
            build_dir = BuildDir(self.sandbox, self.cache, limits.memory_mib)
            stack.callback(build_dir.close)
            try:
                program = context.language.build(build_dir, context.source, interface)
                program = replace(program, notes=notes + program.notes)
                runner = Runner(self.sandbox, program, context, interface, limits)
                stack.callback(runner.reset)
                loading = runner.load()
            except CompileError as error:
                raise LoadFailure(
                    Outcome(Verdict.CE, message=str(error), line=error.line)
                ) from None
            if loading.verdict is not Verdict.AC:
                raise LoadFailure(loading)
            yield runner
