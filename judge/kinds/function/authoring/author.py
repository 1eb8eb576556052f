"""Generate, verify and hand out a function or a class."""

from collections.abc import Iterator

from judge.authoring.author import Author, Files, NewGroup, Progress
from judge.authoring.handout import case_file, usual_files, visible_groups
from judge.grading.grader import Grader
from judge.grading.pool import Pool
from judge.kinds.function import inputs
from judge.kinds.function.authoring.settings_writer import settings_text
from judge.kinds.function.authoring.starters import starter
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.answers import Answers
from judge.kinds.function.search.corpus import CorpusSearch
from judge.kinds.function.verification.coverage import (
    check_constraints,
    check_derived_bounds,
    check_mistakes,
)
from judge.kinds.function.verification.mutants import check_mutants
from judge.languages.python.language import PYTHON
from judge.languages.python.notation import PLAIN
from judge.languages.registry import FUNCTION_LANGUAGES
from judge.problem.corpus import Corpus
from judge.verification.checks import Check, check_bounds, check_cases
from judge.verification.examples import check_examples


class FunctionAuthor(Author):
    def __init__(self, problem: FunctionProblem) -> None:
        self._problem = problem

    def doubts(self) -> list[str]:
        return inputs.doubts(self._problem)

    def derived_groups(
        self, pool: Pool, seed: str, taken: set[bytes], progress: Progress
    ) -> tuple[list[NewGroup], list[str]]:
        problem = self._problem
        named = (problem.folder / "cases").glob("examples.*")
        files = [path for path in named if path.suffix in (".yaml", ".yml", ".json")]
        examples = list(problem.corpus(files[:1]).cases) if files else []
        search = CorpusSearch(problem, pool, seed, taken)
        return search.groups(examples, progress), search.remarks

    def checks(self, grader: Grader, pool: Pool) -> Iterator[Check]:
        problem, corpus = self._problem, grader.corpus
        yield check_cases(problem, corpus)
        yield from check_constraints(problem)
        if problem.reference and inputs.can_derive(problem) and not problem.hooks.bounds:
            with Answers.running(problem, pool.workers[0]) as answers:
                yield check_derived_bounds(problem, corpus, answers)
        else:
            yield check_bounds(problem, corpus)
        yield check_examples(grader, pool)
        yield check_mistakes(problem, corpus)
        yield from check_mutants(problem, grader, pool)

    def handout_files(self, corpus: Corpus) -> Files:
        problem, interface = self._problem, self._problem.interface
        files: Files = {}
        for group in visible_groups(corpus):
            files |= case_file(problem, group)
        lines = problem.constraints.lines if problem.constraints else ()
        settings = settings_text(problem.name, interface, problem.comparison, problem.limits, lines)
        files["reference/problem.yaml"] = [settings]
        visible = [case for case in corpus.cases if not case.hidden]
        for language in FUNCTION_LANGUAGES.values():
            notation = PLAIN if language is PYTHON and interface.is_plain else language.notation
            files[f"starters/{notation.starter_file}"] = [starter(notation, interface, visible)]
        return usual_files(problem, corpus) | files
