"""Run a class that encodes and decodes: two calls, with nothing but the string between them."""

from dataclasses import replace

from judge.grading.verdicts import Outcome
from judge.kinds.function.runner import CallRunner
from judge.problem.case import Case
from judge.results import Verdict
from judge.values.types import STRING, VOID, TupleType, Type

# A new process for every case would cost a Java solution many seconds.
_RESTART_EVERY = 10
_OPENING = b"value [null,"


class RoundTripRunner(CallRunner):
    """A solution could keep the value in a global, so some strings go to a new process.

    Those are the first, every tenth, and all after a failure.
    """

    _count = 0
    _has_failed = False

    def run(self, case: Case, seconds: float | None = None) -> Outcome:
        asked = replace(case, has_answer=False, expected_json=b"")
        encoding = super().run(_call(asked, 1, case.input_json[1:-1], STRING), seconds)
        if not encoding.answered:
            return encoding._replace(case=case)
        # As it came, since a C++ string may hold bytes that are no text.
        text = self._last_reply.removeprefix(_OPENING).removesuffix(b"]\n")
        if not text.startswith(b'"'):
            message = "The method that encodes must return a string."
            return Outcome(case, Verdict.WA, encoding.cpu_ms, encoding.memory_kib, message=message)
        is_fresh = self._has_failed or self._count % _RESTART_EVERY == 0
        self._count += 1
        if is_fresh:
            self.reset()
        decoding = super().run(_call(asked, 2, text, case.answer_type), seconds)
        outcome = decoding._replace(
            case=case,
            cpu_ms=max(encoding.cpu_ms, decoding.cpu_ms),
            memory_kib=max(encoding.memory_kib, decoding.memory_kib),
            printed=encoding.printed + decoding.printed,
        )
        if outcome.answered:
            outcome = self._judged(outcome)
        self._has_failed |= outcome.verdict is not Verdict.AC
        return outcome

    def run_alone(self, case: Case, seconds: float | None = None) -> Outcome:
        self._count = 0
        return super().run_alone(case, seconds)

    def _judged(self, outcome: Outcome) -> Outcome:
        """Its value is that of both calls: the constructor's, and then the decoder's."""
        value = outcome.value
        if type(value) is list and len(value) == 2:
            value = value[1]
        right, value, reason = self.comparison.judge(outcome.case, value)
        verdict = Verdict.AC if right else Verdict.WA
        return outcome._replace(verdict=verdict, value=value, message=outcome.message or reason)


def _call(case: Case, method: int, argument: bytes, returns: Type) -> Case:
    request = b"[[0],[%d,%s]]" % (method, argument)
    return replace(case, input_json=request, answer_type=TupleType([VOID, returns]))
