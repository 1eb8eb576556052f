"""Derive a package's time limit from its example submissions, once, and keep it in the cache."""

import math
from collections.abc import Callable
from pathlib import Path

from judge.errors import UsageError
from judge.grading.pool import Pool, Worker, usable_cores
from judge.grading.problem import Problem
from judge.kinds.program.package.expectations import Example
from judge.kinds.program.package.scoring import PackageScoring
from judge.kinds.program.package.settings import PackageSettings
from judge.kinds.program.package.trials import Trial, faults_of, run_trial, why_unusable
from judge.safe_text import shorten
from judge.sandbox.protections import detect_protections

_LONGEST_SECONDS = 60  # for one case, while the limit is not known


class TimeLimit:
    def __init__(
        self,
        problem: Problem,
        settings: PackageSettings,
        examples: list[Example],
        scoring: PackageScoring,
    ) -> None:
        self._problem, self._settings, self._scoring = problem, settings, scoring
        self._examples = [e for e in examples if any(rule.bounds_time_limit for rule in e.rules)]
        self.trials: dict[str, Trial] = {}  # if they were run just now, by the example's name

    def seconds(self, announce: Callable[[str], None]) -> float:
        settings, problem = self._settings, self._problem
        key = [self._scoring.corpus.checksum, repr((settings.multiplier, settings.resolution))]
        for example in self._examples:
            key += [
                example.name,
                example.submission.text,
                *dict(example.submission.helpers).values(),
            ]
        with Pool(usable_cores(), detect_protections(), [problem.folder], announce) as pool:

            def fill(folder: Path) -> None:
                (folder / "seconds").write_text(f"{self._measured(pool, announce):g}")

            worker, title = pool.workers[0], f"the time limit of {problem.name}"
            folder = worker.cache.entry(worker.sandbox, title, key, fill)
            seconds = float((folder / "seconds").read_text())
        announce(
            f"{problem.name} states no time limit, and its submissions give {seconds:g} s on this "
            f"machine. To keep that on another, add --time-limit {seconds:g}"
        )
        return seconds

    def _measured(self, pool: Pool, announce: Callable[[str], None]) -> float:
        settings, problem = self._settings, self._problem
        limits = settings.limits._replace(time_seconds=_LONGEST_SECONDS)

        def try_one(worker: Worker, example: Example) -> Trial | str:
            return why_unusable(example) or run_trial(
                problem, worker, example, self._scoring, limits, goes_on=not settings.is_legacy
            )

        times, left_out = [], []
        for index, trial in pool.each(try_one, self._examples):
            example = self._examples[index]
            if not isinstance(trial, str):
                self.trials[example.name] = trial
            if isinstance(trial, str) or faults_of(example, trial, math.inf, settings.is_legacy):
                left_out.append(example.name)
                continue
            rules = [rule for rule in example.rules if rule.bounds_time_limit]
            counted = (o for o in trial.outcomes if any(r.covers(o.case.label) for r in rules))
            times += [outcome.cpu_ms / 1000 for outcome in counted]
        if not times:
            raise UsageError(
                f"{problem.folder} states no time limit, and no accepted submission passes here "
                "to derive one from. Give --time-limit"
            )
        if left_out:
            names = shorten(", ".join(sorted(left_out)), 300)
            announce(f"these do not run or pass here, so the time limit leaves them out: {names}")
        steps = math.ceil(max(times) * settings.multiplier / settings.resolution)
        return max(1, steps) * settings.resolution
