"""What the commands that run submissions have in common."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.cli.terminal import announce
from judge.grading.pool import Pool
from judge.grading.runner import Runner
from judge.intake.collect import Intake
from judge.problem.problem import Limits, Problem, load_problem
from judge.sandbox.protections import Protections, detect_protections


@dataclass(frozen=True)
class Setup:
    problem: Problem
    limits: Limits
    protections: Protections

    @classmethod
    def load(
        cls,
        problem: Path | None,
        time_limit: float | None,
        memory_limit: int | None,
        require_sandbox: bool,
    ) -> "Setup":
        protections = detect_protections()
        protections.insist(require_sandbox, announce)
        loaded = load_problem(problem)
        return cls(loaded, loaded.limits.overridden(time_limit, memory_limit), protections)

    def intake(self, *, single: bool) -> Intake:
        return Intake(self.problem.interface.method, self.problem.name, announce, single)

    def workers(self, count: int, private: Sequence[Path] = ()) -> Pool:
        folders = {path if path.is_dir() else path.parent for path in private}
        return Pool(count, self.protections, [self.problem.folder, *folders], announce)

    @contextlib.contextmanager
    def runner(self, file: Path) -> Iterator[Runner]:
        """Yield `file`, loaded. Raise LoadFailure if it does not get that far."""
        [submission] = self.intake(single=True).collect([file])
        with (
            self.workers(1, [file]) as pool,
            pool.workers[0].open(submission, self.problem.interface, self.limits) as runner,
        ):
            yield runner
