"""Run one built program, in a fresh process for each case."""

import contextlib
import posixpath
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from judge.errors import CompileError, JudgeError
from judge.grading.pool import Worker
from judge.grading.runner import Runner
from judge.grading.verdicts import Outcome
from judge.kinds.program.builds import Plan, plan_builds
from judge.kinds.program.case import Output, ProgramCase, program_case
from judge.kinds.program.comparison import Comparison
from judge.kinds.program.crashes import why_failed
from judge.kinds.program.referee import CourseReferee, Referee, Ruling
from judge.kinds.program.stage import Stage, budget_for
from judge.kinds.program.texts import Text
from judge.languages.build_dir import BuildDir
from judge.languages.gaps import gap_behind
from judge.languages.language import Language, Source
from judge.languages.layout import ROOT
from judge.languages.parsing import parse
from judge.languages.program import Program
from judge.problem.case import Case
from judge.problem.limits import Limits
from judge.results import Verdict
from judge.safe_text import shorten
from judge.sandbox.process import Budget, Stop
from judge.sandbox.sandbox import Launch
from judge.sandbox.streams import INPUT, NOTHING, PRINTS, REPLIES, STANDARD
from judge.sandbox.work_folder import MOST_ENTRIES

_CHECKSUMMED_BYTES = 1 << 16


class Terms(NamedTuple):
    """What a submission is held to."""

    limits: Limits
    make_referee: Callable[[Worker], Referee]
    is_contest: bool = False
    files: Mapping[str, Text] = MappingProxyType({})  # in the working folder for every case


class ProgramRunner(Runner):
    prints_heading = "On standard error"
    keeps_state = False

    def __init__(
        self, stack: contextlib.ExitStack, worker: Worker, source: Source, terms: Terms
    ) -> None:
        """Build it, or raise CompileError. The `stack` gets what has to be released."""
        super().__init__(source, terms.limits)
        self.worker, self.terms = worker, terms
        self.entry = "main"
        self.discards_output = False
        self._stack, self._plan = stack, plan_builds(source, terms.is_contest)
        self._build_folders: list[str] = []
        self.program = self._built(self._plan.first)
        self._other: Program | None = None  # it is built when it is needed
        self.notes = (*source.outline.notes, *self.program.notes)
        self.stage = stack.enter_context(contextlib.closing(Stage(worker.sandbox)))
        self._referee = stack.enter_context(contextlib.closing(terms.make_referee(worker)))
        self._known: dict[tuple[object, ...], Outcome] = {}

    def run(self, case: Case, seconds: float | None = None) -> Outcome:
        assert isinstance(case, ProgramCase)
        # Groups of a contest often share their cases.
        key = (case.input_json, case.expected_json, seconds or self.seconds_for(case))
        if case.hidden and key in self._known:
            return self._known[key]._replace(case=case)
        outcome = self._run(self.program, case, seconds)
        if self._plan.second and outcome.verdict in self._plan.hands_over_on:
            outcome = self._run_other(self._plan.second, case, seconds)
        if case.hidden:
            self._known[key] = outcome._replace(printed=b"", value=None)
        return outcome

    def reset(self) -> None:
        self._known.clear()

    def review(self, outcomes: Sequence[Outcome]) -> tuple[str, ...]:
        failures = [o for o in outcomes if o.verdict not in (Verdict.AC, Verdict.SKIP)]
        language = self.source.language
        if gap := gap_behind(language.gaps, [failure.message for failure in failures]):
            raise JudgeError(gap)
        # A runtime that cannot start here looks like a program that always crashes.
        crashes = [o for o in failures if o.verdict in (Verdict.RE, Verdict.MLE) and not o.line]
        if crashes and not any(outcome.answered for outcome in outcomes):
            smoke_test(self.worker, language, self.limits)
        return ()

    def budget(self, case: ProgramCase, seconds: float | None = None) -> Budget:
        limits = self.limits
        expected = [case.expected.printed, *case.expected.files.values()] if case.has_answer else []
        # The right answer must always fit, with room for other spacing.
        room = max(limits.output_mib << 20, 2 * sum(text.size for text in expected))
        seconds = seconds or self.seconds_for(case)
        return budget_for(limits, seconds, room, self.kept_print_bytes)

    def _built(self, source: Source) -> Program:
        build_dir = BuildDir(self.worker.sandbox, self.worker.cache, self.limits.memory_mib)
        self._stack.callback(build_dir.close)
        self._build_folders.append(f"{build_dir.folder}/")
        return source.language.programs.build(build_dir, source)

    def _run_other(self, source: Source, case: ProgramCase, seconds: float | None) -> Outcome:
        other = self._other = self._other or self._built(source)
        outcome = self._run(other, case, seconds)
        if self._plan.hands_over_for_good:
            self.program, self._plan = other, Plan(source)
        elif outcome.answered:
            self.program, self._other = other, self.program
        return outcome

    def _run(self, program: Program, case: ProgramCase, seconds: float | None) -> Outcome:
        budget = self.budget(case, seconds)
        given = case
        if self.terms.files:
            given = replace(case, input=case.input | {"files": {**self.terms.files, **case.files}})
        launch = self._launch(program, case)
        facts, ruling = self._referee.conduct(self.stage, launch, given, budget)
        facts = facts._replace(printed=self._in_own_names(program, facts.printed))
        outcome = Outcome(
            case, Verdict.AC, facts.cpu_seconds * 1000, facts.memory_kib, facts.printed
        )
        has_finished = facts.stop is Stop.ENDED and facts.exit_status == 0
        if ruling is None and not has_finished:
            self.stage.check_disk()
            verdict, message, trace = why_failed(facts, budget, self.source)
            outcome = outcome._replace(verdict=verdict, message=message).with_trace(trace)
            so_far = _kept(self._referee.as_shown(case, Output(self.stage.printed(), {})))
            message = outcome.message + self._referee.explain(facts)
            return outcome._replace(message=message, value=so_far)
        if ruling is None and not case.has_answer:
            output = self._referee.as_shown(case, self._all_output(case))
            return outcome._replace(answered=True, value=_kept(output))
        return self._ruled(outcome, ruling or self._referee.rule(case, self._output(case)))

    def _ruled(self, outcome: Outcome, ruling: Ruling) -> Outcome:
        outcome = outcome._replace(answered=True, score=ruling.score, for_staff=ruling.for_staff)
        expected = outcome.case.expected
        if ruling.is_right:
            is_small = ruling.output and ruling.output.printed.size <= self.kept_print_bytes
            return outcome._replace(value=_kept(ruling.output) if is_small else expected)
        self.stage.check_disk()
        output = _kept(ruling.output)
        checksum = zlib.crc32(output.printed.head(_CHECKSUMMED_BYTES), 1) if output else 0
        message = shorten(ruling.reason, 2000)
        return outcome._replace(
            verdict=Verdict.WA, message=message, value=output, checksum=checksum
        )

    def _launch(self, program: Program, case: ProgramCase) -> Launch:
        launch, environment = program.launch, dict(program.launch.environment)
        if program.can_mark_prompts and self._referee.marks_prompts:
            environment["JUDGE_PROMPTS"] = "1"
        return launch._replace(
            arguments=launch.arguments + case.args,
            environment=environment,
            streams=(INPUT, NOTHING, PRINTS, REPLIES) if self.discards_output else STANDARD,
            must_write=bool(case.files or not case.has_answer or case.expected.files),
        )

    def _output(self, case: ProgramCase) -> Output:
        found = {name: self.stage.file(name) for name in case.expected.files}
        return Output(self.stage.printed(), {name: text for name, text in found.items() if text})

    def _all_output(self, case: ProgramCase) -> Output:
        """Without an answer to go by, every file that it made or changed counts."""
        files = {}
        for name in sorted(self.stage.folder.files(2 * MOST_ENTRIES) or ()):
            text = self.stage.file(name)
            if text and not (name in case.files and case.files[name].digest == text.digest):
                files[name] = text
        return Output(self.stage.printed(), files)

    def _in_own_names(self, program: Program, printed: bytes) -> bytes:
        """A trace names the files as they are in the build."""
        for built, own in (
            *((folder, "") for folder in self._build_folders),
            (f"{ROOT}/", ""),
            (posixpath.basename(program.file), self.source.name),
        ):
            printed = printed.replace(built.encode(), own.encode(errors="replace"))
        return printed


@contextlib.contextmanager
def built(worker: Worker, source: Source, terms: Terms) -> Iterator[ProgramRunner]:
    with contextlib.ExitStack() as stack:
        yield ProgramRunner(stack, worker, source, terms)


def smoke_test(worker: Worker, language: Language, limits: Limits) -> None:
    """Raise JudgeError unless a known good program in `language` works here."""
    key = f"programs in {language.name}"
    if key in worker.working_languages:
        return
    line, text = Text.of(b"hello\n"), language.programs.starter
    case = program_case(line, (), {}).answered(Output(line, {}))
    limits = limits._replace(time_seconds=Limits().time_seconds)
    outline = parse(worker.sandbox, language, text, limits.memory_mib)
    source = Source(f"smoke{language.suffix}", language, text, outline)
    try:
        terms = Terms(limits, lambda _: CourseReferee(Comparison(), None))
        with built(worker, source, terms) as runner:
            outcome = runner.run(case)
    except CompileError as error:
        outcome = Outcome(case, Verdict.CE, message=str(error))
    if outcome.verdict is not Verdict.AC:
        printed = outcome.printed.decode(errors="replace")[:500]
        details = f"{outcome.verdict}. {outcome.message} {printed}".strip()
        raise JudgeError(f"{language.title} does not work here: a correct program got {details}")
    worker.working_languages.add(key)


def _kept(output: Output | None) -> Output | None:
    if output is None:
        return None
    return Output(output.printed.kept(), {name: text.kept() for name, text in output.files.items()})
