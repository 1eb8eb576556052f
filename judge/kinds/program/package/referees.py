"""Have a package's validator rule on an output, or talk to the program while it runs."""

import contextlib
import io
import math
import os
import time
from functools import cached_property

from judge.errors import JudgeError
from judge.grading.pool import Worker
from judge.grading.verdicts import Score
from judge.kinds.program.case import Output, ProgramCase
from judge.kinds.program.package.default_validator import default_comparison
from judge.kinds.program.package.settings import PackageSettings
from judge.kinds.program.package.validator import Validator
from judge.kinds.program.referee import Referee, Ruling
from judge.kinds.program.stage import Stage, budget_for
from judge.kinds.program.texts import Text
from judge.languages.python.modules import PRELOADED
from judge.sandbox.process import Budget, Facts, Process, Stop
from judge.sandbox.sandbox import Launch, Sandbox
from judge.sandbox.streams import INPUT, NOTHING, OUTPUT, REPLIES, STANDARD

_ACCEPTS, _REJECTS = 42, 43
_INPUT, _ANSWER, _FEEDBACK = "judge-input", "judge-answer", "judge-feedback"
_MESSAGE_BYTES = 2000
_STUCK = " The validator was waiting too. Does the program flush its output before it reads?"


class PlainReferee(Referee):
    """Every byte counts as it was printed, a prompt included, as it does in a contest."""

    def rule(self, case: ProgramCase, output: Output) -> Ruling:
        comparison = default_comparison(case.flags)
        return Ruling(comparison.same(case.expected.printed, output.printed), output)


class ValidatorReferee(Referee):
    needs_sandbox = True

    def __init__(self, worker: Worker, validator: Validator, settings: PackageSettings) -> None:
        self._worker, self._validator, self._settings = worker, validator, settings
        self._stack = contextlib.ExitStack()
        limits = validator.limits
        self._budget = budget_for(limits, limits.time_seconds, limits.output_mib << 20, 1000)

    def rule(self, case: ProgramCase, output: Output) -> Ruling:
        launch = self._prepared(case, output.printed)
        facts = self._stage.run(launch._replace(streams=STANDARD), self._budget)
        return self._ruling(case, facts)._replace(output=output)

    def close(self) -> None:
        self._stack.close()

    def _sandbox(self) -> Sandbox:
        return self._worker.sandbox

    @cached_property
    def _stage(self) -> Stage:
        return self._stack.enter_context(contextlib.closing(Stage(self._sandbox())))

    def _prepared(self, case: ProgramCase, stdin: Text) -> Launch:
        launch, folder = self._validator.launch(self._worker), self._stage.folder.path
        files = {_INPUT: case.stdin, _ANSWER: case.expected.printed}
        self._stage.prepare(stdin, self._validator.data | files)
        (folder / _FEEDBACK).mkdir()
        paths = (f"{folder}/{_INPUT}", f"{folder}/{_ANSWER}", f"{folder}/{_FEEDBACK}/")
        return launch._replace(arguments=(*launch.arguments, *paths, *case.flags), must_write=True)

    def _ruling(self, case: ProgramCase, facts: Facts) -> Ruling:
        if facts.stop is not Stop.ENDED:
            raise self._failure(case, "it went over one of its limits", facts)
        if facts.exit_status not in (_ACCEPTS, _REJECTS):
            cause = f"its exit status was {facts.exit_status}, and not {_ACCEPTS} or {_REJECTS}"
            raise self._failure(case, cause, facts)
        is_right, for_staff = facts.exit_status == _ACCEPTS, self._said("judgemessage.txt")
        if not is_right:
            reason = f"The validator refuses this output. {self._said('teammessage.txt')}"
            return Ruling(False, reason=reason.strip(), for_staff=for_staff)
        try:
            return Ruling(True, score=self._score(), for_staff=for_staff)
        except ValueError as error:
            raise self._failure(case, str(error), facts) from error

    def _score(self) -> Score | None:
        settings = self._settings
        amount, share = self._said("score.txt"), self._said("score_multiplier.txt")
        if settings.needs_score and not amount:
            raise ValueError("it wrote no score.txt")
        if not (amount or share):
            return None
        if not (settings.needs_score if settings.is_legacy else settings.is_scoring):
            raise ValueError("it wrote a score, which this package does not ask for")
        with contextlib.suppress(ValueError):
            score = Score(float(amount or share), is_share=bool(share))
            is_in_range = math.isfinite(score.amount) and (settings.is_legacy or score.amount >= 0)
            if is_in_range and not (amount and share):
                return score
        raise ValueError("its score is not one number")

    def _said(self, name: str) -> str:
        text = self._stage.file(f"{_FEEDBACK}/{name}")
        return text.head(_MESSAGE_BYTES).decode(errors="replace").strip() if text else ""

    def _failure(self, case: ProgramCase, cause: str, facts: Facts) -> JudgeError:
        # What it printed could quote a hidden input.
        printed = "" if case.hidden else facts.printed.decode(errors="replace")[-500:]
        return JudgeError(
            f"The package's validator failed on {case.label}: {cause}. {printed}".strip()
        )


class DialogueReferee(ValidatorReferee):
    """The program and the validator run side by side, each reading what the other prints."""

    def conduct(
        self, stage: Stage, launch: Launch, case: ProgramCase, budget: Budget
    ) -> tuple[Facts, Ruling | None]:
        own = self._prepared(case, Text.of(b""))._replace(streams=(INPUT, OUTPUT, NOTHING, REPLIES))
        stage.prepare(Text.of(b""), case.files)
        with contextlib.ExitStack() as stack:
            asked, asking, answered, answering = (
                stack.enter_context(io.FileIO(end, mode))
                for _ in range(2)
                for end, mode in zip(os.pipe(), "rw", strict=True)
            )
            validator = self._stage.start(own, self._budget, (answered.fileno(), asking.fileno()))
            stack.callback(validator.end)
            program = stage.start(launch, budget, (asked.fileno(), answering.fileno()))
            asked.close()
            asking.close()
            # The judge keeps `answering` open for now. So a validator that ends has judged what
            # was printed, and has not merely seen the program go.
            watch = _Watch(validator, self._budget)
            facts = stage.finish(program, budget, watch.glance)
            if facts.stop is not Stop.ENDED or facts.exit_status:
                watch.wait_until_idle()
                if watch.facts is None:
                    return facts, None
                ruling = self._ruling(case, watch.facts)
                return facts, None if ruling.is_right else ruling
            answering.close()
            return facts, self._ruling(
                case, watch.facts or self._stage.finish(validator, self._budget)
            )

    def explain(self, facts: Facts) -> str:
        return _STUCK if facts.stop is Stop.IDLE else ""

    def _sandbox(self) -> Sandbox:
        """A sandbox runs one process at a time."""
        return self._worker.sandbox.companion(PRELOADED)


class _Watch:
    """Looks after the validator while the program runs."""

    def __init__(self, validator: Process, budget: Budget) -> None:
        self._validator, self._budget = validator, budget
        self.facts: Facts | None = None  # once it has ended

    def glance(self) -> tuple[Stop | None, bool]:
        is_busy = False
        if self.facts is None:
            stop, is_busy = self._validator.state(self._budget)
            if stop is Stop.ENDED:
                self.facts = self._validator.finish(self._budget)
            elif stop:
                self._validator.end()
                self.facts = Facts(b"", stop, 0, 0, b"")
        is_over = self.facts is not None and self.facts.exit_status != _ACCEPTS
        return Stop.PARTNER if is_over else None, is_busy

    def wait_until_idle(self) -> None:
        """Let it read what the program printed before that failed."""
        idle_looks = 0
        while self.facts is None and idle_looks < 3:
            idle_looks = 0 if self.glance()[1] else idle_looks + 1
            time.sleep(0.002)
