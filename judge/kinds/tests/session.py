"""The two processes: start them, ask the examiner, and hold the student to the limits."""

import json
import socket
import time
from typing import Any, NamedTuple

from judge.errors import JudgeError
from judge.grading.replies import ErrorReply, exchange, parse_reply
from judge.grading.traces import traced
from judge.grading.verdicts import LoadError, why_stopped
from judge.kinds.tests.room import EXAMINER, STUDENT, Room
from judge.kinds.tests.student.module import MARKER
from judge.kinds.tests.survey import Survey
from judge.languages.language import Source
from judge.languages.python.binding import access_from, driver_launch, search_path
from judge.problem.limits import Limits
from judge.results import Verdict
from judge.sandbox.access import Access
from judge.sandbox.process import Budget, Facts, Process, Stop
from judge.sandbox.sandbox import Launch
from judge.sandbox.seccomp import Role
from judge.sandbox.starting import Module
from judge.sandbox.streams import INPUT, NOTHING, PRINTS, REPLIES, REQUESTS

_REPLY_BYTES = 128 << 20
_UNLIMITED = 1 << 62
_LEAST_EXAMINER_MIB = 1024
_EXAMINER_SHARE = 3  # times the student's limit


class Terms(NamedTuple):
    module: str
    survey: Survey
    limits: Limits
    is_surveying: bool = False  # the reference runs, and what it needs is noted
    is_together: bool = False  # the tests import the real module, which lies in the suite


class Answer(NamedTuple):
    reply: dict[str, Any]  # the examiner's; empty if that had to be ended
    facts: Facts  # of the student's process


class Session:
    def __init__(self, room: Room, terms: Terms, source: Source, shared: frozenset[str]) -> None:
        """Load the student's module, which may read the `shared` files. Or raise LoadError."""
        self._room, self._terms, self.shared = room, terms, shared
        self._examiner: Process | None = None
        self._stop: Stop | None = None
        self._idle = self._looked_at = 0.0
        room.prepare(shared)
        self._socket, theirs = socket.socketpair()
        access = driver_launch().access
        access = access._replace(read=(*access.read, *(str(room.copy / p) for p in sorted(shared))))
        with theirs:
            launch = self._launch(STUDENT, access)
            self._student = room.students.start(launch, terms.limits.memory_mib, [theirs.fileno()])
        try:
            self._load(source)
        except BaseException:
            self.close()
            raise

    @property
    def is_running(self) -> bool:
        return self._student.running and (self._examiner is None or self._examiner.running)

    def close(self) -> None:
        self._socket.close()
        self._student.end()
        if self._examiner:
            self._examiner.end()

    def budget(self, seconds: float | None = None) -> Budget:
        limits = self._terms.limits
        seconds, output = seconds or limits.time_seconds, limits.output_mib << 20
        return Budget(seconds, limits.memory_mib * 1024, output, 1 << 20)

    def ask(self, request: dict[str, Any], budget: Budget) -> Answer:
        examiner = self._examiner = self._examiner or self._start_examiner()
        self._stop, self._idle, self._looked_at = None, 0.0, time.monotonic()
        own_budget = self._examiner_budget(budget.seconds)
        asked = examiner.exchange(
            _line(request), own_budget, lambda: self._glance(examiner, budget)
        )
        if asked.stop is Stop.STARVED:
            raise JudgeError("The machine was too busy to give the tests their time.")
        if asked.stop in (Stop.ENDED, Stop.REPLY_SIZE):
            said = asked.printed.decode(errors="replace")[-300:] * self._terms.is_surveying
            raise JudgeError(f"The process that runs the tests ended unexpectedly. {said}".strip())
        reply = {} if asked.stop else json.loads(asked.reply.removeprefix(b"value "))
        facts = self._student.account(budget)
        # The reference's answers keep the tests within their limits, so these answers did not.
        stop = self._stop or facts.stop or asked.stop
        if not stop and self._room.is_overfull(budget.printed_bytes):
            stop = Stop.FILES
        if stop or reply["is_broken"]:
            self.close()
        if reply:
            reply["other_seconds"] = max(self._idle, asked.cpu_seconds / _EXAMINER_SHARE)
        return Answer(reply, facts._replace(stop=stop))

    def _glance(self, examiner: Process, budget: Budget) -> tuple[Stop | None, bool]:
        """Only the student is ended, so that the examiner can still say what it had asked."""
        now, before = time.monotonic(), self._looked_at
        self._looked_at = now
        if not self._student.running:
            return None, False
        stop, is_busy = self._student.state(budget)
        if not (is_busy or examiner.state(self._examiner_budget(budget.seconds))[1]):
            self._idle += min(now - before, 0.2)
        if self._idle > budget.seconds:
            stop = stop or Stop.IDLE
        if self._room.is_overfull(budget.printed_bytes - self._student.deleted_bytes()):
            stop = stop or Stop.FILES
        if stop and stop is not Stop.ENDED:
            self._stop = stop
            self._student.account(budget, stop)
        return None, is_busy

    def _load(self, source: Source) -> None:
        room, terms = self._room, self._terms
        given = {place: room.suite.text(place) for place in terms.survey.given}
        request = {
            "module": terms.module,
            "name": source.name,
            "source": source.text,
            "strict": source.strict,
            "folder": source.folder,
            "helpers": given | {helper.place: helper.text for helper in source.helpers},
            "watched": [str(room.copy), str(room.folder.path)] if terms.is_surveying else [],
        }
        budget = self.budget()
        facts = exchange(self._student, _line(request), budget)
        reply = None if facts.stop else parse_reply(facts.reply, "loaded")
        if isinstance(reply, ErrorReply):
            verdict = {"compile": Verdict.CE, "memory": Verdict.MLE}.get(reply.kind, Verdict.RE)
            error = LoadError.at(traced(reply.frames, source), verdict, reply.message)
        elif reply is None:
            error = LoadError(*why_stopped(facts, budget, source.language))
        else:
            return
        reached = facts.printed.decode(errors="replace").rpartition(MARKER)[2].partition("\n")[0]
        if reached.isascii() and reached.isdecimal() and len(reached) < 8:
            error.lines, error.line = (int(reached),), error.line or int(reached)
        raise error

    def _start_examiner(self) -> Process:
        room, terms = self._room, self._terms
        budget = self._examiner_budget(terms.limits.time_seconds)
        launch = self._launch(EXAMINER, access_from(room.copy)._replace(write=room.caches))
        with self._socket:
            examiner = room.examiners.start(
                launch, budget.memory_kib // 1024, [self._socket.fileno()]
            )
        self._examiner = examiner
        setup = {
            "suite": str(room.copy),
            "unused_plugins": room.suite.unused_plugins,
            "doctests": room.suite.doctests,
            "readable": list(self.shared),
            "search_path": search_path(),
            "module": terms.module,
            "names": terms.survey.names,
            "together": terms.is_together,
            "most_printed": terms.limits.output_mib << 20,
        }
        facts = exchange(examiner, _line(setup), budget)
        if facts.stop:
            raise JudgeError(f"pytest does not start here. {facts.printed.decode()[-500:]}".strip())
        return examiner

    def _examiner_budget(self, seconds: float) -> Budget:
        """It also pays for importing the tests, and for its half of each call."""
        memory_mib = max(_LEAST_EXAMINER_MIB, 2 * self._terms.limits.memory_mib)
        return Budget(5 + _EXAMINER_SHARE * seconds, memory_mib * 1024, _UNLIMITED, _REPLY_BYTES)

    def _launch(self, module: Module, access: Access) -> Launch:
        room = self._room
        folder = str(room.folder.path)
        return Launch(
            Role.FORKED,
            access=access._replace(write=(*access.write, folder)),
            environment={"TMPDIR": folder},
            folder=folder,
            module=module,
            streams=(INPUT, NOTHING, PRINTS, REQUESTS, REPLIES),
            file_bytes=(self._terms.limits.output_mib << 20) + room.given_bytes + 1,
            must_write=True,
            shares_folder=True,
        )


def _line(request: dict[str, Any]) -> bytes:
    return f"{json.dumps(request)}\n".encode()
