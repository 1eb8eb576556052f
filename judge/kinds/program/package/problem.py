"""A contest package, read as it is."""

import os
import re
import shutil
import tempfile
import weakref
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from judge.documents.comments import markdown_without_comments
from judge.documents.decoding import read_text
from judge.errors import UsageError
from judge.grading.pool import Worker
from judge.grading.reference import Reference
from judge.intake.submission import Submission
from judge.kinds.program import loader
from judge.kinds.program.case import ProgramCase
from judge.kinds.program.comparison import Comparison
from judge.kinds.program.package.archive import unpacked
from judge.kinds.program.package.data import Data
from judge.kinds.program.package.default_validator import default_comparison
from judge.kinds.program.package.expectations import Example, read_examples
from judge.kinds.program.package.included import included_files, refusal_by
from judge.kinds.program.package.referees import DialogueReferee, PlainReferee, ValidatorReferee
from judge.kinds.program.package.scoring import PackageScoring
from judge.kinds.program.package.settings import read_package_settings
from judge.kinds.program.package.time_limit import TimeLimit
from judge.kinds.program.package.validator import Validator
from judge.kinds.program.problem import ProgramProblem
from judge.kinds.program.referee import Referee
from judge.kinds.program.runner import ProgramRunner, Terms
from judge.problem.case import Case
from judge.problem.corpus import Corpus
from judge.problem.hooks import Hooks
from judge.problem.limits import Limits
from judge.problem.settings import Settings


class Package(ProgramProblem):
    def __init__(self, path: Path) -> None:
        self.root = path
        if path.is_file():
            scratch = Path(tempfile.mkdtemp(prefix="judge-package-"))
            weakref.finalize(self, shutil.rmtree, scratch, ignore_errors=True)
            self.root = unpacked(path, scratch)
        short_name = path.stem if path.is_file() else path.resolve().name
        self.package = package = read_package_settings(self.root, short_name)
        # None of a package's code runs in the judge's own process, so it has no hooks.
        hooks = Hooks(Path(os.devnull), seconds=0)
        super().__init__(Settings(path, package.name, package.limits, hooks, 0, ()), "tokens", None)
        self.data = Data(self.root, package)
        self.validator = Validator(package.validator, package) if package.validator else None
        self._is_time_settled = package.stated_seconds is not None

    @property
    def compares_plainly(self) -> bool:
        """Its groups may each have a comparison of their own."""
        return False

    def comparison_for(self, case: ProgramCase) -> Comparison | None:
        return None if self.validator else default_comparison(case.flags)

    @cached_property
    def statement(self) -> str:
        found = [
            path
            for folder in ("statement", "problem_statement")
            for pattern in ("problem.en.*", "problem.*")
            for path in sorted((self.root / folder).glob(pattern))
            if path.suffix in (".md", ".tex")
        ]
        if not found:
            return ""
        text = self.package.with_constants(read_text(found[0]))
        if found[0].suffix == ".md":
            return markdown_without_comments(text)
        return re.sub(r"(?<!\\)%.*", "", text)

    @cached_property
    def examples(self) -> list[Example]:
        return read_examples(self.root, self.package)

    @cached_property
    def time_limit(self) -> TimeLimit:
        return TimeLimit(self, self.package, self.examples, self.scoring(self._own_corpus))

    def settled_limits(self, announce: Callable[[str], None]) -> Limits:
        if not self._is_time_settled:
            self.limits = self.limits._replace(time_seconds=self.time_limit.seconds(announce))
            self._is_time_settled = True
        return self.limits

    def corpus(self, paths: Sequence[Path] = (), idle: Worker | None = None) -> Corpus:
        if paths:
            raise UsageError(f"{self.folder} is a package, whose cases are all under its data/")
        corpus = self._own_corpus
        if self._is_time_settled and self.package.stated_seconds is None:
            # Shards whose machines derived different limits must not be merged.
            return replace(corpus, terms=f"{corpus.terms} {self.limits.time_seconds}")
        return corpus

    def scoring(self, corpus: Corpus) -> PackageScoring:
        return PackageScoring(corpus, self.data.root)

    def load(
        self, worker: Worker, submission: Submission, limits: Limits
    ) -> AbstractContextManager[ProgramRunner]:
        submission = submission._replace(
            refusal=submission.refusal or refusal_by(self.package, submission)
        )
        sources: dict[str, str] = {}
        terms = Terms(limits, self._referee, is_contest=True)
        if submission.language:
            sources, others = included_files(self.root, self.package, submission.language)
            terms = terms._replace(files=others)
        return loader.load(worker, submission, terms, sources)

    def read_input(self, text: str) -> Case:
        if self.package.is_interactive:
            raise UsageError("an interactive problem can be tried only on one of its own cases")
        return super().read_input(text)

    def own_solution(self) -> Submission | None:
        return None

    def require_reference(self, purpose: str) -> Reference:
        raise UsageError(f"{purpose} does not work on a package")

    @cached_property
    def _own_corpus(self) -> Corpus:
        corpus = self.data.corpus()
        return replace(
            corpus, terms=corpus.terms + (self.validator.digest if self.validator else "")
        )

    def _referee(self, worker: Worker) -> Referee:
        if self.validator is None:
            return PlainReferee()
        referee = DialogueReferee if self.package.is_interactive else ValidatorReferee
        return referee(worker, self.validator, self.package)
