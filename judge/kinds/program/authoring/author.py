"""Generate, verify and hand out a program's problem."""

from collections.abc import Iterator

from judge.authoring.author import Author, Files, NewGroup, Progress
from judge.authoring.handout import case_file, settings_of, usual_files, visible_groups
from judge.grading.grader import Grader
from judge.grading.pool import Pool
from judge.kinds.program.case import ProgramCase
from judge.kinds.program.case_files import case_as_files
from judge.kinds.program.problem import ProgramProblem
from judge.kinds.program.settings import settings_text
from judge.languages.registry import LANGUAGES
from judge.problem.corpus import GROUP_FILE, Corpus, Group, group_settings_text
from judge.verification.checks import Check, check_bounds, check_cases
from judge.verification.examples import check_examples, check_reference

_MOST_INLINE_BYTES = 100_000


class ProgramAuthor(Author):
    def __init__(self, problem: ProgramProblem) -> None:
        self._problem = problem

    def derived_groups(
        self, pool: Pool, seed: str, taken: set[bytes], progress: Progress
    ) -> tuple[list[NewGroup], list[str]]:
        raise self._problem.hooks.missing("generate", "generating a program's cases")

    def checks(self, grader: Grader, pool: Pool) -> Iterator[Check]:
        problem, corpus = self._problem, grader.corpus
        yield check_cases(problem, corpus)
        yield check_bounds(problem, corpus)
        yield check_reference(grader, pool)
        yield check_examples(grader, pool)

    def handout_files(self, corpus: Corpus) -> Files:
        problem = self._problem
        files: Files = {}
        for group in visible_groups(corpus):
            files |= _group_files(problem, group)
        settings = settings_text(problem.name, problem.mode, problem.tolerance, problem.limits)
        files["reference/problem.yaml"] = [settings]
        return usual_files(problem, corpus) | files | starters()


def starters() -> Files:
    records = (language.programs for language in LANGUAGES.values())
    return {
        f"starters/{each.starter_file}": [each.starter] for each in records if each.starter_file
    }


def _group_files(problem: ProgramProblem, group: Group) -> Files:
    """A case file holds neither large texts nor binary ones, so those go in a folder."""
    cases = [case for case in group.cases if isinstance(case, ProgramCase)]
    texts = {name: text for case in cases for name, text in case_as_files(case).items()}
    is_small = sum(text.size for text in texts.values()) <= _MOST_INLINE_BYTES
    if is_small and not any("\ufffd" in text.whole() for text in texts.values()):
        return case_file(problem, group)
    files: Files = {f"cases/{group.name}/{name}": text.chunks() for name, text in texts.items()}
    settings = group_settings_text(**settings_of(group)) + "hidden: false\n"
    return files | {f"cases/{group.name}/{GROUP_FILE}": [settings]}
