"""Does the corpus catch every mutant of the reference that is really wrong?"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from judge.feedback.fuzzing import Search, sample
from judge.grading.grader import Grader
from judge.grading.loader import load
from judge.grading.pool import Pool, Worker
from judge.grading.runner import Runner
from judge.grading.verdicts import LoadError
from judge.intake.submission import Submission
from judge.languages.python.build import PYTHON
from judge.problem.case import Case
from judge.problem.case_writer import case_text
from judge.results import Verdict
from judge.safe_text import counted
from judge.verification.check import Check
from judge.verification.mutation import Mutant, mutants

_FUZZED_INPUTS = 600


def check_mutants(grader: Grader, pool: Pool) -> Check:
    problem, trial = grader.problem, _Trial(grader)
    if problem.hooks.solution is None:
        return Check("mutants", "there is no reference solution to change", skipped=True)
    source = (problem.hooks.folder / "solution.py").read_text("utf-8-sig", errors="replace")
    # If the reference itself failed here, every mutant would count as caught.
    if failure := trial.first_failure(pool.workers[0], Mutant(source, "")):
        return Check("mutants", "none tried", (f"The reference fails as a submission: {failure}",))
    made = mutants(source)
    failures = dict(pool.each(trial.first_failure, made))
    survivors = [mutant for index, mutant in enumerate(made) if not failures[index]]
    summary = f"{len(made) - len(survivors)} of {counted(len(made), 'mutant')} caught by the corpus"
    if not survivors:
        return Check("mutants", summary)
    if not problem.hooks.inputs:
        unchecked = (f"Survived, with no strategies to fuzz it: {m.change}" for m in survivors)
        return Check("mutants", summary, remarks=tuple(unchecked))
    inputs = sample(problem, "verify", _FUZZED_INPUTS)
    exposed = dict(pool.each(lambda worker, m: trial.expose(worker, m, inputs), survivors))
    faults = tuple(_cases_to_add(grader, survivors, exposed))
    unexposed = (mutant for index, mutant in enumerate(survivors) if not exposed[index])
    equivalent = [f"Apparently equivalent: {mutant.change}" for mutant in unexposed]
    return Check("mutants", summary, faults, tuple(equivalent))


@dataclass(frozen=True)
class _Trial:
    grader: Grader

    def first_failure(self, worker: Worker, mutant: Mutant) -> str | None:
        try:
            with self._open(worker, mutant) as runner:
                for case in self.grader.corpus.cases:
                    outcome = runner.run(case)
                    if outcome.verdict is not Verdict.AC:
                        return f"{outcome.verdict} on {case.label}. {outcome.message}"
        except LoadError as failure:
            return str(failure)
        return None

    def expose(self, worker: Worker, mutant: Mutant, inputs: Sequence[Case]) -> Case | None:
        with self._open(worker, mutant) as runner:
            search = Search(self.grader.problem, runner)
            found = any(map(search.differs, inputs)) and search.smallest()
        return found.case if found else None

    def _open(self, worker: Worker, mutant: Mutant) -> AbstractContextManager[Runner]:
        submission = Submission("solution.py", "solution.py", PYTHON, mutant.source)
        problem = self.grader.problem
        return load(worker, submission, problem.interface, self.grader.limits, problem.comparison)


def _cases_to_add(
    grader: Grader, survivors: list[Mutant], exposed: dict[int, Case | None]
) -> Iterator[str]:
    for index, mutant in enumerate(survivors):
        if case := exposed[index]:
            entry = case_text(grader.problem.interface, replace(case, name=f"mutant-{index + 1}"))
            yield f"A wrong mutant survived ({mutant.change}). Add this case:\n{entry}"
