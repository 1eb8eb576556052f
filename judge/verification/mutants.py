"""Does the corpus catch every mutant of the reference that is really wrong?"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from judge.feedback.fuzzing import Search, sample
from judge.grading.grader import Grader
from judge.grading.pool import Workers
from judge.grading.runner import Session
from judge.grading.worker import Bench, LoadFailure
from judge.intake.submission import Submission
from judge.languages.python.build import PYTHON
from judge.problem.case_writer import case_file_text
from judge.problem.problem import Question
from judge.results import Verdict
from judge.safe_text import counted
from judge.verification.check import Finding
from judge.verification.mutation import Mutant, mutants

_FUZZED_INPUTS = 600


def check_mutants(grader: Grader, workers: Workers) -> Finding:
    problem, trial = grader.problem, _Trial(grader)
    source = (problem.hooks.folder / "solution.py").read_text("utf-8-sig", errors="replace")
    # Otherwise every mutant would count as caught.
    if failure := trial.first_failure(workers.benches[0], Mutant(source, "")):
        return Finding(
            "mutants", "none tried", (f"The reference fails as a submission: {failure}",)
        )
    made = mutants(source)
    failures = dict(workers.each(trial.first_failure, made))
    survivors = [mutant for index, mutant in enumerate(made) if not failures[index]]
    summary = f"{len(made) - len(survivors)} of {counted(len(made), 'mutant')} caught by the corpus"
    if not survivors:
        return Finding("mutants", summary)
    if not problem.hooks.find("strategies", "inputs"):
        unchecked = (
            f"Survived, and there are no strategies to fuzz it with: {m.change}" for m in survivors
        )
        return Finding("mutants", summary, remarks=tuple(unchecked))
    inputs = sample(problem, "verify", _FUZZED_INPUTS)
    exposed = dict(
        workers.each(lambda bench, mutant: trial.expose(bench, mutant, inputs), survivors)
    )
    faults = tuple(_cases_to_add(grader, survivors, exposed))
    equivalent = [
        f"Apparently equivalent: {m.change}" for i, m in enumerate(survivors) if not exposed[i]
    ]
    return Finding("mutants", summary, faults, tuple(equivalent))


@dataclass(frozen=True)
class _Trial:
    grader: Grader

    def first_failure(self, bench: Bench, mutant: Mutant) -> str | None:
        try:
            with self._open(bench, mutant) as session:
                for case in self.grader.corpus.cases:
                    outcome = session.ask(case.question)
                    if outcome.verdict is not Verdict.AC:
                        return f"{outcome.verdict} on {case.label}. {outcome.message}"
        except LoadFailure as failure:
            return str(failure)
        return None

    def expose(self, bench: Bench, mutant: Mutant, inputs: Sequence[Question]) -> Question | None:
        with self._open(bench, mutant) as session:
            search = Search(self.grader.problem, session)
            found = any(map(search.differs, inputs)) and search.smallest()
        return found.question if found else None

    def _open(self, bench: Bench, mutant: Mutant) -> AbstractContextManager[Session]:
        submission = Submission("solution.py", "solution.py", PYTHON, mutant.source)
        return bench.open(submission, self.grader.problem.signature, self.grader.limits)


def _cases_to_add(
    grader: Grader, survivors: list[Mutant], exposed: dict[int, Question | None]
) -> Iterator[str]:
    for index, mutant in enumerate(survivors):
        if question := exposed[index]:
            text = case_file_text(grader.problem.signature, [(f"mutant-{index + 1}", question)])
            entry = text.partition("cases:\n")[2].rstrip()
            yield f"A wrong mutant survived ({mutant.change}). Add this case:\n{entry}"
