"""Run the tests on one submission, and turn what came of each into a verdict."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.errors import JudgeError
from judge.grading.runner import Runner
from judge.grading.traces import traced
from judge.grading.verdicts import LoadError, Outcome, Score, why_stopped
from judge.kinds.tests.room import Room
from judge.kinds.tests.session import Answer, Session, Terms
from judge.kinds.tests.survey import Test, TestCase
from judge.languages.gaps import gap_behind
from judge.languages.language import Source
from judge.languages.program import Frame
from judge.problem.case import Case
from judge.results import Verdict
from judge.safe_text import shorten
from judge.sandbox.process import Budget

_TAMPERED = "It moved or replaced a file that belongs to the tests."
_LONGEST_MESSAGE = 2000


class Findings(NamedTuple):
    """What there is to show of one test."""

    passed: bool
    statement: str = ""  # the one that failed
    calls: tuple[str, ...] = ()  # the last few
    call_count: int = 0
    expected: str | None = None
    actual: str | None = None


class TestRunner(Runner):
    def __init__(self, room: Room, terms: Terms, source: Source) -> None:
        """Raise LoadError if the file does not load."""
        super().__init__(source, terms.limits)
        self.room, self.terms = room, terms
        self.entry = terms.module
        self._session: Session | None = None
        self._open_files: list[str] = []  # those that pytest has collected
        self._collects_singly = terms.is_surveying
        # A file of tests that cannot even be imported is not tried again for each of them.
        self._unimportable: dict[str, Answer] = {}
        self._session_for(hidden=all(test.hidden for test in terms.survey.tests))

    def run(self, case: Case, seconds: float | None = None) -> Outcome:
        return self.run_with_reply(case, seconds)[0]

    def run_with_reply(
        self, case: Case, seconds: float | None = None, **more: Any
    ) -> tuple[Outcome, dict[str, Any]]:
        """`more` is added to the request."""
        assert isinstance(case, TestCase)
        test = case.test
        try:
            session = self._session_for(test.hidden)
        except LoadError as error:
            return Outcome(case, error.verdict, message=error.message, line=error.line), {}
        if test.file not in self._open_files and test.file not in self._unimportable:
            listed = self.list_tests(test.file, self._collected_with(test))
            if not session.is_running and self._open_files[1:]:
                self._collects_singly = True
                return self.run_with_reply(case, seconds, **more)
            if not session.is_running:
                self._unimportable[test.file] = listed
        budget = session.budget(seconds)
        answer = self._unimportable.get(test.file)
        if answer is None:
            needs = None if self.terms.is_surveying else test.needs
            request = {"files": self._open_files, "file": test.file, "test": test.name}
            answer = session.ask(request | {"needs": needs, **more}, budget)
        if self.room.is_tampered_with():
            self.reset()
            answer.reply["fault"] = _TAMPERED
        return _outcome(case, answer, budget, self.source), answer.reply

    def list_tests(self, file: str, files: list[str]) -> Answer:
        """Importing a file may call the student's code, so it has a time limit of its own."""
        session = self._session if self._session and self._session.is_running else None
        session = session or self._session_for(hidden=False)
        self._open_files = files
        request = {"files": files, "file": file, "lists": self.terms.is_surveying}
        return session.ask(request, session.budget())

    def reset(self) -> None:
        if self._session:
            self._session.close()
        self._session, self._open_files = None, []

    def review(self, outcomes: Sequence[Outcome]) -> tuple[str, ...]:
        messages = [outcome.message for outcome in outcomes if outcome.verdict is not Verdict.AC]
        if gap := gap_behind(self.source.language.gaps, messages):
            raise JudgeError(gap)
        return ()

    def _collected_with(self, test: Test) -> list[str]:
        """Starting pytest is slow, so it takes many files at once, but no hidden one early."""
        if self._collects_singly:
            return [test.file]
        tests = self.terms.survey.tests
        return list(dict.fromkeys(each.file for each in tests if each.hidden == test.hidden))

    def _session_for(self, hidden: bool) -> Session:
        """A file that only hidden tests use stays unreadable until the visible ones are over."""
        shared = self.terms.survey.shared_files(with_hidden=hidden)
        if self.terms.is_surveying:
            shared = frozenset(self.room.suite.files)
        if not (self._session and self._session.is_running and self._session.shared == shared):
            self.reset()
            self._session = Session(self.room, self.terms, self.source, shared)
        return self._session


def _outcome(case: Case, answer: Answer, budget: Budget, source: Source) -> Outcome:
    reply, facts = answer
    failure = reply.get("failure") or {}
    verdict, message = _verdict(answer, budget, source)
    frames = failure.get("frames", []) if verdict is Verdict.RE and not facts.stop else []
    findings = Findings(
        verdict is Verdict.AC,
        failure.get("statement", ""),
        tuple(reply.get("calls", ())),
        reply.get("call_count", 0),
        *(failure.get(side) if verdict is Verdict.WA else None for side in ("expected", "actual")),
    )
    has_share = verdict is Verdict.WA and "share" in failure
    return Outcome(
        case,
        verdict,
        facts.cpu_seconds * 1000,
        facts.memory_kib,
        reply.get("printed", "").encode(errors="backslashreplace"),
        shorten(message, _LONGEST_MESSAGE),
        answered=verdict in (Verdict.AC, Verdict.WA),
        value=findings,
        checksum=zlib.crc32(ascii(findings.actual).encode()) if verdict is Verdict.WA else 0,
        score=Score(max(0, failure["share"]), is_share=True) if has_share else None,
    ).with_trace(traced(map(Frame._make, frames), source))


def _verdict(answer: Answer, budget: Budget, source: Source) -> tuple[Verdict, str]:
    reply, facts = answer
    if reply.get("printed_too_much"):
        return Verdict.OLE, f"It printed more than the limit of {budget.printed_bytes >> 20} MiB."
    if facts.stop:
        return why_stopped(facts, budget, source.language)
    if reply["fault"]:
        return Verdict.RE, reply["fault"]
    failure = reply["failure"]
    if not failure:
        return Verdict.AC, ""
    message = failure.get("message", "")
    if "frames" in failure:
        return Verdict.MLE if failure.get("kind") == "memory" else Verdict.RE, message
    if "expected" in failure:
        message = f"{_difference(failure['expected'], failure['actual'])}\n{message}".strip()
    return Verdict.WA, message


def _difference(expected: str, actual: str) -> str:
    if "\n" in expected + actual or len(expected + actual) > 120:
        return "The result is not the expected one."
    return f"The test expects {expected}, but got {actual}."
