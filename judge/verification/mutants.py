"""Does the corpus catch every mutant of the reference that is really wrong?"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace

from judge.errors import UsageError
from judge.feedback.fuzzing import Search, sample
from judge.grading.grader import Grader
from judge.grading.loader import load
from judge.grading.pool import Pool, Worker
from judge.grading.runner import Runner
from judge.grading.verdicts import LoadError, Outcome
from judge.inputs import sources
from judge.intake.submission import Submission
from judge.languages.python.build import PYTHON
from judge.problem.case import Case
from judge.problem.case_writer import case_text
from judge.problem.problem import Limits, Problem
from judge.results import Verdict
from judge.safe_text import counted
from judge.verification.check import Check
from judge.verification.mutation import Mutant, mutants
from judge.verification.reference import Reference, reference_source

PUBLIC_SEED = "public"
_FUZZED_INPUTS = 600
_BRIEF = 0.2  # seconds for a mutant, beyond ten times the reference's


def check_mutants(grader: Grader, pool: Pool) -> Check:
    problem, cases = grader.problem, grader.corpus.cases
    if problem.hooks.solution is None:
        return Check("mutants", "there is no reference solution to change", skipped=True)
    source, trial = reference_source(problem), Trial(problem, grader.limits)
    # If the reference itself failed here, every mutant would count as caught.
    if failure := trial.first_failure(pool.workers[0], Mutant(source, ""), cases):
        cause = (
            f"The reference fails as a submission: {failure.verdict} on {failure.case.label}. "
            f"{failure.message}"
        )
        return Check("mutants", "none tried", (cause,))
    made = mutants(source)
    survivors = trial.survivors(pool, made, cases)
    summary = f"{len(made) - len(survivors)} of {counted(len(made), 'mutant')} caught by the corpus"
    if not survivors:
        return Check("mutants", summary)
    if problem.hooks.inputs:
        inputs = sample(problem, "verify", _FUZZED_INPUTS)
    elif sources.can_derive(problem):
        try:
            generator = sources.generator_for(problem, "inputs", "fuzzing")
            with Reference.running(problem, grader.limits, pool.workers[0]) as reference:
                examples = [case for case in cases if case.group == "examples"]
                inputs = reference.small_cases(generator, PUBLIC_SEED, examples)
        except UsageError as error:
            return Check("mutants", summary, (f"The survivors could not be fuzzed: {error}",))
    else:
        unchecked = (f"Survived, with no strategies to fuzz it: {m.change}" for m in survivors)
        return Check("mutants", summary, remarks=tuple(unchecked))
    exposed = dict(pool.each(lambda worker, m: trial.expose(worker, m, inputs), survivors))
    faults = tuple(_cases_to_add(grader, survivors, exposed))
    unexposed = (mutant for index, mutant in enumerate(survivors) if not exposed[index])
    equivalent = [f"Apparently equivalent: {mutant.change}" for mutant in unexposed]
    return Check("mutants", summary, faults, tuple(equivalent))


@dataclass(frozen=True)
class Trial:
    problem: Problem
    limits: Limits
    # What the reference takes on each input, which tells a mutant that never ends from a slow one.
    milliseconds: dict[bytes, float] = field(default_factory=dict)

    def survivors(self, pool: Pool, made: list[Mutant], cases: Sequence[Case]) -> list[Mutant]:
        failures = dict(pool.each(lambda worker, m: self.first_failure(worker, m, cases), made))
        return [mutant for index, mutant in enumerate(made) if not failures[index]]

    def first_failure(
        self, worker: Worker, mutant: Mutant, cases: Sequence[Case]
    ) -> Outcome | None:
        """The reference itself, with no `change`, must be tried on the `cases` first."""
        try:
            with self._open(worker, mutant) as runner:
                for case in cases:
                    usual = self.milliseconds.get(case.input_json) if mutant.change else None
                    brief = (
                        None
                        if usual is None
                        else min(self.limits.time_seconds, _BRIEF + usual / 100)
                    )
                    if (outcome := runner.run(case, brief)).verdict is not Verdict.AC:
                        return outcome
                    if not mutant.change:
                        self.milliseconds[case.input_json] = outcome.cpu_ms
        except LoadError as failure:
            return Outcome(cases[0], failure.verdict, message=failure.message)
        return None

    def expose(self, worker: Worker, mutant: Mutant, inputs: Sequence[Case]) -> Case | None:
        with self._open(worker, mutant) as runner:
            search = Search(self.problem, runner)
            found = any(map(search.differs, inputs)) and search.smallest()
        return found.case if found else None

    def _open(self, worker: Worker, mutant: Mutant) -> AbstractContextManager[Runner]:
        submission = Submission(
            "solution.py", "solution.py", PYTHON, mutant.source, strict=bool(mutant.change)
        )
        return load(
            worker, submission, self.problem.interface, self.limits, self.problem.comparison
        )


def _cases_to_add(
    grader: Grader, survivors: list[Mutant], exposed: dict[int, Case | None]
) -> Iterator[str]:
    for index, mutant in enumerate(survivors):
        if case := exposed[index]:
            entry = case_text(grader.problem.interface, replace(case, name=f"mutant-{index + 1}"))
            yield f"A wrong mutant survived ({mutant.change}). Add this case:\n{entry}"
