"""Verify and hand out a suite's problem."""

from collections.abc import Iterator

from judge.authoring.author import Author, Files, NewGroup, Progress
from judge.authoring.handout import usual_files, visible_groups
from judge.errors import UsageError
from judge.grading.grader import Grader
from judge.grading.pool import Pool
from judge.kinds.tests.authoring.handout import visible_suite
from judge.kinds.tests.authoring.idle import passed_by_doing_nothing, starter
from judge.kinds.tests.problem import TestsProblem
from judge.kinds.tests.settings import settings_text
from judge.kinds.tests.survey import SURVEY_FILE, survey_text
from judge.problem.corpus import Corpus
from judge.safe_text import counted
from judge.verification.checks import Check, check_cases
from judge.verification.examples import check_examples, check_reference


class TestsAuthor(Author):
    def __init__(self, problem: TestsProblem) -> None:
        self._problem = problem

    def derived_groups(
        self, pool: Pool, seed: str, taken: set[bytes], progress: Progress
    ) -> tuple[list[NewGroup], list[str]]:
        raise UsageError(f"tests are not generated; add them to {self._problem.suite.folder}")

    def checks(self, grader: Grader, pool: Pool) -> Iterator[Check]:
        problem, count = self._problem, len(grader.corpus.cases)
        yield check_cases(problem, grader.corpus)
        yield check_reference(grader, pool)
        if problem.reference:
            idle = len(passed_by_doing_nothing(problem, pool.workers[0]))
            summary = f"a solution that does nothing passes {idle} of {counted(count, 'test')}"
            yield Check("empty", summary, ("No test fails it.",) if idle >= count else ())
        yield check_examples(grader, pool)

    def handout_files(self, corpus: Corpus) -> Files:
        problem = self._problem
        visible_groups(corpus)
        suite, survey = visible_suite(problem)
        code = (text for p, text in suite.items() if problem.suite.is_code(p))
        files: Files = {f"cases/{place}": [content] for place, content in suite.items()}
        files[f"reference/{SURVEY_FILE}"] = [survey_text(survey)]
        files[f"starters/{problem.wanted}"] = [
            starter(problem, (text.decode(errors="replace") for text in code))
        ]
        settings = settings_text(problem.name, problem.module, problem.limits, {})
        return usual_files(problem, corpus) | files | {"reference/problem.yaml": [settings]}
