"""Facts that were observed about a program's failure, most of them with a line."""

import contextlib
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from judge.errors import CompileError
from judge.feedback.clues import ALARM_SECONDS, running_clues, with_warnings
from judge.feedback.mending import Mender, edit_clues
from judge.feedback.probing import Probe
from judge.grading.runner import Runner
from judge.grading.traces import Trace, traced
from judge.grading.verdicts import OVER_LIMIT, Outcome
from judge.kinds.program.case import Output, ProgramCase
from judge.kinds.program.crashes import PAST_THE_END
from judge.kinds.program.runner import ProgramRunner, built
from judge.kinds.program.texts import Text
from judge.languages.language import STACK_OVERFLOW, Source
from judge.languages.parsing import parse
from judge.languages.python.binding import program_probe_launch
from judge.languages.python.language import PYTHON
from judge.languages.python.script import END_OF_INPUT
from judge.problem.case import Case
from judge.results import Clue, Verdict

# An output says far more than a function's value, so few inputs are enough to tell an edit by.
_LEAST_INPUTS = 3
_LARGEST_PROBED = 20_000
_BYTES_AS_TEXT = "latin-1"
# Code that looks for the end of its input reads past it on purpose.
_LOOKS_FOR_THE_END = r"EOF|eof|\b(while|if|for) ?\(.{0,80}(scanf|cin|getline)|= ?scanf"
_OFTEN = 20


def find_clues(
    runner: ProgramRunner, failure: Outcome, visible: Sequence[Case]
) -> tuple[list[Clue], Trace]:
    """Also return the trace of a crash that had none."""
    clues, crash = _edits(runner, failure.case, visible), Trace()
    source, is_endless = runner.source, failure.verdict in OVER_LIMIT
    looks_for_the_end = re.search(_LOOKS_FOR_THE_END, source.text)
    is_worth_watching = failure.verdict is Verdict.RE or not looks_for_the_end
    said = ""
    if is_endless or (source.language.has_debugging_build and is_worth_watching):
        said, crash = _watched(runner, failure)
    if is_endless:
        clues += running_clues(failure.case, said)
    if said.count(END_OF_INPUT) >= (_OFTEN if looks_for_the_end else 1):
        clues.append(Clue("input", None, PAST_THE_END))
    if "judge: stack overflow" in said:
        clues.append(Clue("running", crash.line, STACK_OVERFLOW))
    return with_warnings(clues, runner.program.warnings), Trace() if failure.line else crash


def _watched(runner: ProgramRunner, failure: Outcome) -> tuple[str, Trace]:
    """Return what a debugging build says on this case, and the trace of its crash."""
    source, worker = runner.source._replace(debugging=True), runner.worker
    with_alarms = source.language.programs.with_alarms
    if with_alarms and failure.verdict in OVER_LIMIT:
        marked = parse(worker.sandbox, source.language, source.text, runner.limits.memory_mib, True)
        source = _with_text(runner, source, with_alarms(source.text, marked))
    with contextlib.suppress(CompileError), built(worker, source, runner.terms) as debugged:
        debugged.discards_output = failure.verdict is Verdict.OLE
        said = debugged.run(failure.case, ALARM_SECONDS).printed.decode(errors="replace")
        locate_crash = debugged.program.locate_crash
        is_crash = failure.verdict is Verdict.RE and "judge: frames" in said
        return said, traced(locate_crash(said) if locate_crash and is_crash else (), runner.source)
    return "", Trace()


def _with_text(runner: ProgramRunner, source: Source, text: str) -> Source:
    outline = parse(runner.worker.sandbox, source.language, text, runner.limits.memory_mib)
    return source._replace(text=text, outline=outline)


def _edits(runner: ProgramRunner, failing: Case, visible: Sequence[Case]) -> list[Clue]:
    source, launch = runner.source, runner.program.launch
    referee = runner.terms.make_referee(runner.worker)
    can_probe = source.language.is_kin_of(PYTHON) and not (source.start or referee.needs_sandbox)
    inputs = {case.input_json for case in visible}
    if not can_probe or len(inputs) < _LEAST_INPUTS or failing.size > _LARGEST_PROBED:
        return []
    assert isinstance(failing, ProgramCase)
    path = launch.arguments[0]
    request = {"path": path, "source": source.text, "marks_prompts": referee.marks_prompts}
    probing = runner.stage.placed(program_probe_launch(path), runner.budget(failing))
    asking = f"{json.dumps(request)}\n".encode()
    with contextlib.closing(Probe(runner, runner.worker.sandbox, probing, asking)) as probe:
        return edit_clues(_ProgramMender(runner), probe, failing, visible)


class _ProgramMender(Mender):
    runner: ProgramRunner

    def given(self, case: Case) -> Any:
        assert isinstance(case, ProgramCase)
        files = {name: _as_json(text) for name, text in case.files.items()}
        wanted = list(case.expected.files)
        return {"input": _as_json(case.stdin), "args": case.args, "files": files, "wanted": wanted}

    def letters(self, case: Case) -> bytes:
        assert isinstance(case, ProgramCase)
        return b"".join(text.head(1000) for text in (case.stdin, case.expected.printed))

    def is_right(self, case: Case, answer: Any) -> bool:
        assert isinstance(case, ProgramCase)
        try:
            printed, files = answer
            output = Output(_from_json(printed), {n: _from_json(t) for n, t in files.items()})
        except (AttributeError, TypeError, ValueError):
            return False
        return self.runner.terms.make_referee(self.runner.worker).rule(case, output).is_right

    @contextlib.contextmanager
    def edited(self, text: str) -> Iterator[Runner]:
        runner = self.runner
        with built(runner.worker, runner.source._replace(text=text), runner.terms) as edited:
            yield edited


def _as_json(text: Text) -> str:
    return b"".join(text.chunks()).decode(_BYTES_AS_TEXT)


def _from_json(text: str) -> Text:
    return Text.of(text.encode(_BYTES_AS_TEXT))
