"""What `generate`, `verify` and `handout` ask of a kind of problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from judge.grading.grader import Grader
from judge.grading.pool import Pool
from judge.problem.case import Case
from judge.problem.corpus import Corpus
from judge.verification.checks import Check

PUBLIC_SEED = "public"
Files = dict[str, Iterable[str | bytes]]  # the pieces of each, by its path
Progress = Callable[[str, float], None]  # told each stage, and the share that is done before it


@dataclass
class NewGroup:
    name: str
    points: float | None
    cases: list[Case] = field(default_factory=list)
    time_seconds: dict[str, float] = field(default_factory=dict)  # as a case has them
    all_or_nothing: bool = False


class Author(ABC):
    def doubts(self) -> list[str]:
        """Return what must be settled before cases can be derived."""
        return []

    @abstractmethod
    def derived_groups(
        self, pool: Pool, seed: str, taken: set[bytes], progress: Progress
    ) -> tuple[list[NewGroup], list[str]]:
        """Make cases without a `generate` hook, none with a `taken` input. Also return remarks."""

    @abstractmethod
    def checks(self, grader: Grader, pool: Pool) -> Iterator[Check]: ...

    @abstractmethod
    def handout_files(self, corpus: Corpus) -> Files:
        """Return all that students may have. `authoring/handout.py` has the usual part of that."""
