"""The set-up that the commands and `judge.grade` share."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.feedback.diagnosis import Detail, Diagnosis
from judge.feedback.hints import HintBook
from judge.grading.grader import Grader
from judge.grading.loader import load
from judge.grading.pool import Pool
from judge.grading.runner import Runner
from judge.intake.collect import Intake
from judge.intake.submission import Submission, Wanted
from judge.problem.corpus import load_corpus
from judge.problem.problem import Limits, Problem
from judge.problem.settings import bundled_folder, load_problem
from judge.sandbox.protections import Protections, detect_protections


@dataclass(frozen=True)
class RunConfig:
    problem: Problem
    limits: Limits
    protections: Protections
    announce: Callable[[str], None]

    @classmethod
    def load(
        cls,
        announce: Callable[[str], None],
        problem: Path | None,
        time_limit: float | None,
        memory_limit: int | None,
        require_sandbox: bool,
    ) -> "RunConfig":
        protections = detect_protections()
        protections.insist(require_sandbox, announce)
        loaded = load_problem(problem)
        limits = loaded.limits.overridden(time_limit, memory_limit)
        return cls(loaded, limits, protections, announce)

    def options(self, cases: Sequence[Path] = ()) -> tuple[str, ...]:
        """Return those that make another command use the same problem, cases and limits."""
        problem, limits, words = self.problem, self.limits, []
        words += ["--problem", str(problem.folder)] if problem.folder != bundled_folder() else []
        words += [word for path in cases for word in ("--cases", str(path))]
        if limits.time_seconds != problem.limits.time_seconds:
            words += ["--time-limit", f"{limits.time_seconds:g}"]
        if limits.memory_mib != problem.limits.memory_mib:
            words += ["--memory-limit", str(limits.memory_mib)]
        return tuple(words)

    def submissions(
        self, paths: Sequence[Path], *, single: bool, strict: bool = False
    ) -> list[Submission]:
        wanted = Wanted.of(self.problem.interface, strict)
        return Intake(wanted, self.problem.name, self.announce, single).collect(paths)

    def pool(self, count: int, private: Sequence[Path]) -> Pool:
        """No submission can read the problem, or the folders of the `private` paths."""
        folders = {path if path.is_dir() else path.parent for path in private}
        return Pool(count, self.protections, [self.problem.folder, *folders], self.announce)

    def grader(self, cases: Sequence[Path], detail: Detail) -> Grader:
        problem, corpus = self.problem, load_corpus(self.problem, cases)
        diagnosis = Diagnosis(problem, HintBook(problem, corpus), detail)
        return Grader(problem, corpus, self.limits, detail.reveal, diagnosis.add_to, self.announce)

    @contextlib.contextmanager
    def runner(self, file: Path, strict: bool = False) -> Iterator[Runner]:
        """Yield `file`, running. Raise LoadError if it does not get that far."""
        [submission] = self.submissions([file], single=True, strict=strict)
        with (
            self.pool(1, [file]) as pool,
            load(
                pool.workers[0],
                submission,
                self.problem.interface,
                self.limits,
                self.problem.comparison,
            ) as runner,
        ):
            yield runner
