"""Name a known mistake, but only when the submission behaves exactly like it."""

import contextlib
import json
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from judge.errors import UsageError
from judge.feedback.fuzzing import sample
from judge.grading.verdicts import OVER_LIMIT, Outcome
from judge.kinds.function.comparison import matches
from judge.kinds.function.inputs import FunctionInputs, can_derive, generator_of
from judge.kinds.function.problem import FunctionProblem
from judge.problem.case import Case
from judge.problem.mistake import Mistake
from judge.results import Verdict
from judge.values.linked import Heap

LEAST_EVIDENCE = 3
CRASH = object()
_DEFAULT_PROBES = 60
_FURTHER_INPUTS = 80


def known_mistakes(problem: FunctionProblem) -> list[Mistake]:
    mistakes = problem.hooks.MISTAKES or []
    if not isinstance(mistakes, list | tuple) or not all(isinstance(m, Mistake) for m in mistakes):
        raise UsageError(f"MISTAKES in {problem.hooks.folder}/mistakes.py must list judge.Mistake")
    return list(mistakes)


def mistaken_answer(problem: FunctionProblem, solution: Callable[..., Any], case: Case) -> Any:
    """Return what a mistake's function or class answers: plain data, CRASH, or NotImplemented."""

    def function(*arguments: Any) -> Any:
        if (answer := solution(*arguments)) is NotImplemented:
            raise _NoSingleAnswer
        return answer

    def work() -> Any:
        try:
            interface = problem.interface
            called = solution if interface.called.members else function
            answer, _ = interface.call(called, interface.request(case.input), Heap())
            return case.answer_type.from_wire(json.loads(json.dumps(answer)))
        except _NoSingleAnswer:
            return NotImplemented
        except Exception:
            return CRASH

    return problem.hooks.watched("a known mistake's solution", work)


class _NoSingleAnswer(Exception):
    pass


class HintBook:
    """The known mistakes and their answers on the probes, worked out once for a whole class."""

    def __init__(self, problem: FunctionProblem, cases: Sequence[Case]) -> None:
        self._problem = problem
        self._visible = [case for case in cases if not case.hidden]
        self._answers: dict[tuple[int, int], Any] = {}

    @cached_property
    def probes(self) -> list[Case]:
        if (probes := self._problem.hooks.probes) and self._problem.reference:
            with self._problem.hooks.running():
                return [self._problem.case(named) for named in probes()]
        return self._visible[:_DEFAULT_PROBES]

    @cached_property
    def inputs(self) -> list[Case]:
        """The visible cases, and further legal inputs that keep an edit from fitting only those."""
        problem, further = self._problem, []
        if problem.reference and problem.hooks.probes:
            further = self.probes
        elif problem.reference and problem.hooks.inputs:
            further = sample(FunctionInputs(problem), "clues", _FURTHER_INPUTS)
        elif problem.reference and can_derive(problem):
            drawn = map(generator_of(problem).small, (f"clues {n}" for n in range(_FURTHER_INPUTS)))
            for named in filter(None, drawn):
                with contextlib.suppress(UsageError):
                    further.append(problem.case(named))
        return sorted(self._visible + further, key=lambda case: case.size)

    def recognise(self, ask: Callable[[Case], Outcome]) -> Mistake | None:
        """Return the one mistake that gives the same answer as `ask` on every probe."""
        # Each form that has matched so far, with the number of wrong answers that it predicted.
        forms = [(m, form, 0) for m in known_mistakes(self._problem) for form in m.solutions]
        if not forms:
            return None
        for index, probe in enumerate(self.probes):
            outcome, matching = ask(probe), []
            for mistake, form, evidence in forms:
                foreseen = self._answer(form, index)
                if _agrees(self._problem, foreseen, outcome):
                    is_telling = (
                        outcome.verdict is not Verdict.AC and foreseen is not NotImplemented
                    )
                    matching.append((mistake, form, evidence + is_telling))
            forms = matching
            if not forms or outcome.verdict in OVER_LIMIT:
                return None
        proven = {m.name: m for m, _, evidence in forms if evidence >= LEAST_EVIDENCE}
        return proven.popitem()[1] if len(proven) == 1 else None

    def _answer(self, solution: Callable[..., Any], index: int) -> Any:
        key = (id(solution), index)
        if key not in self._answers:
            self._answers[key] = mistaken_answer(self._problem, solution, self.probes[index])
        return self._answers[key]


def _agrees(problem: FunctionProblem, foreseen: Any, outcome: Outcome) -> bool:
    if foreseen is CRASH:
        # Where Python raises, another language may carry on to a wrong answer.
        return outcome.verdict is not Verdict.AC
    if foreseen is NotImplemented or not outcome.answered:
        return foreseen is NotImplemented
    kind = outcome.case.answer_type
    if kind.accepts(foreseen) and kind.accepts(outcome.value):
        return problem.comparison.same(kind, kind.checked(foreseen), outcome.value)
    return matches(foreseen, outcome.value)
