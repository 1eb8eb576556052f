"""Does the corpus catch every mutant of the reference that is really wrong?"""

import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace

from judge.authoring.author import PUBLIC_SEED
from judge.errors import UsageError
from judge.feedback.fuzzing import Search, sample
from judge.grading.grader import Grader
from judge.grading.pool import Pool, Worker
from judge.grading.runner import Runner
from judge.grading.verdicts import OVER_LIMIT, LoadError, Outcome
from judge.kinds.function.inputs import FunctionInputs, can_derive, tried_generator
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.answers import Answers
from judge.kinds.function.search.constants import constants_in
from judge.kinds.function.search.small import SmallSearch
from judge.kinds.function.verification.scores import RARE_SHARE, check_scores, score_without
from judge.languages.python.edits.listing import Mutant, mutants
from judge.languages.python.language import PYTHON
from judge.problem.case import Case
from judge.problem.limits import Limits
from judge.results import Verdict
from judge.safe_text import counted
from judge.verification.checks import Check

_FUZZED_INPUTS = 600
_ENOUGH_MUTANTS = 10
_WEAK_CORPUS = "The corpus catches under half of them, so it would pass many a wrong solution."
_BRIEF = 0.2  # seconds for a mutant, beyond ten times the reference's


def check_mutants(problem: FunctionProblem, grader: Grader, pool: Pool) -> Iterator[Check]:
    """Also yield what a constant answer earns, and what the mutants with a rare fault do."""
    corpus, own = grader.corpus, problem.own_solution()
    scores: list[float] = []
    trial = Trial(problem, grader.limits)
    if own is None or own.language is not PYTHON:
        yield Check("mutants", "there is no reference in Python to change", skipped=True)
    # If the reference itself failed here, every mutant would count as caught.
    elif failure := trial.first_failure(pool.workers[0], Mutant(own.text, ""), corpus.cases):
        cause = (
            f"The reference fails as a submission: {failure.verdict} on {failure.case.label}. "
            f"{failure.message}"
        )
        yield Check("mutants", "none tried", (cause,))
    else:
        made = mutants(own.text)
        most = math.floor(RARE_SHARE * len(corpus.cases)) + 1
        failures = dict(pool.each(lambda w, m: trial.failures(w, m, corpus.cases, most), made))
        scores = [score_without(corpus, lost) for lost in failures.values() if _is_rare(lost, most)]
        survivors = [mutant for index, mutant in enumerate(made) if not failures[index]]
        caught = len(made) - len(survivors)
        summary = f"{caught} of {counted(len(made), 'mutant')} caught by the corpus"
        check = _check_survivors(trial, grader, pool, survivors, summary)
        if len(made) >= _ENOUGH_MUTANTS and 2 * len(survivors) > len(made):
            check = replace(check, faults=(*check.faults, _WEAK_CORPUS))
        yield check
    yield check_scores(corpus, scores)


def _is_rare(failures: list[Outcome], most: int) -> bool:
    return 0 < len(failures) < most and failures[-1].verdict not in OVER_LIMIT


def _check_survivors(
    trial: "Trial", grader: Grader, pool: Pool, survivors: list[Mutant], summary: str
) -> Check:
    problem = trial.problem
    if not survivors:
        return Check("mutants", summary)
    if problem.hooks.inputs:
        fuzzed = sample(FunctionInputs(problem), "verify", _FUZZED_INPUTS)
    elif can_derive(problem):
        try:
            generator = tried_generator(problem, "inputs", "fuzzing")
            with Answers.running(problem, pool.workers[0]) as answers:
                search = SmallSearch(answers, generator, PUBLIC_SEED)
                examples = [case for case in grader.corpus.cases if case.group == "examples"]
                search.run(examples, constants_in(answers.oracle.runner.source.text))
            fuzzed = sorted((found.case for found in search.every), key=lambda case: case.size)
        except UsageError as error:
            return Check("mutants", summary, (f"The survivors could not be fuzzed: {error}",))
    else:
        unchecked = (f"Survived, with no strategies to fuzz it: {m.change}" for m in survivors)
        return Check("mutants", summary, remarks=tuple(unchecked))
    exposed = dict(pool.each(lambda worker, m: trial.expose(worker, m, fuzzed), survivors))
    faults = tuple(_cases_to_add(grader, survivors, exposed))
    unexposed = (mutant for index, mutant in enumerate(survivors) if not exposed[index])
    equivalent = [f"Apparently equivalent: {mutant.change}" for mutant in unexposed]
    return Check("mutants", summary, faults, tuple(equivalent))


@dataclass(frozen=True)
class Trial:
    problem: FunctionProblem
    limits: Limits
    # What the reference takes on each input, which tells a mutant that never ends from a slow one.
    milliseconds: dict[bytes, float] = field(default_factory=dict)

    def first_failure(
        self, worker: Worker, mutant: Mutant, cases: Sequence[Case]
    ) -> Outcome | None:
        return next(iter(self.failures(worker, mutant, cases, 1)), None)

    def failures(
        self, worker: Worker, mutant: Mutant, cases: Sequence[Case], most: int
    ) -> list[Outcome]:
        """Stop at an overrun. The reference itself, with no `change`, must be tried first."""
        failures: list[Outcome] = []
        try:
            with self._open(worker, mutant) as runner:
                for case in cases:
                    outcome = runner.run(case, self._brief_limit(case) if mutant.change else None)
                    if outcome.verdict is not Verdict.AC:
                        failures.append(outcome._replace(value=None))
                    elif not mutant.change:
                        self.milliseconds[case.input_json] = outcome.cpu_ms
                    if len(failures) == most or outcome.verdict in OVER_LIMIT:
                        break
        except LoadError as failure:
            return [
                Outcome(case, failure.verdict, message=failure.message) for case in cases[:most]
            ]
        return failures

    def expose(self, worker: Worker, mutant: Mutant, inputs: Sequence[Case]) -> Case | None:
        with self._open(worker, mutant) as runner:
            search = Search(FunctionInputs(self.problem), runner)
            found = any(map(search.differs, inputs)) and search.smallest()
        return found.case if found else None

    def _brief_limit(self, case: Case) -> float | None:
        usual = self.milliseconds.get(case.input_json)
        return None if usual is None else min(self.limits.time_seconds, _BRIEF + usual / 100)

    def _open(self, worker: Worker, mutant: Mutant) -> AbstractContextManager[Runner]:
        own = self.problem.require_reference("trying mutants").submission
        return self.problem.load(worker, own._replace(text=mutant.source), self.limits)


def _cases_to_add(
    grader: Grader, survivors: list[Mutant], exposed: dict[int, Case | None]
) -> Iterator[str]:
    for index, mutant in enumerate(survivors):
        if case := exposed[index]:
            entry = grader.problem.case_text(replace(case, name=f"mutant-{index + 1}"))
            yield f"A wrong mutant survived ({mutant.change}). Add this case:\n{entry}"
