"""Grade from Python."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from judge.feedback.diagnosis import Detail
from judge.grading.grader import Grader
from judge.grading.pool import Pool
from judge.intake.collect import Intake
from judge.problem.corpus import load_corpus
from judge.problem.problem import load_problem
from judge.results import Result
from judge.sandbox.protections import detect_protections

_PathLike = str | os.PathLike[str]
_log = logging.getLogger("judge")


def grade(
    path: _PathLike,
    *,
    problem: _PathLike | None = None,
    cases: _PathLike | Sequence[_PathLike] = (),
    time_limit: float | None = None,
    memory_limit: int | None = None,
    require_sandbox: bool = False,
    reveal: bool = False,
) -> Result:
    """Grade one file, or one student's folder or zip. The options are those of `judge run`.

    Raises UsageError where the command would exit with status 2. Warnings go to the `judge` logger.
    """
    protections = detect_protections()
    protections.insist(require_sandbox, _log.warning)
    loaded = load_problem(None if problem is None else Path(problem))
    case_paths = [Path(cases)] if isinstance(cases, str | os.PathLike) else list(map(Path, cases))
    limits = loaded.limits.overridden(time_limit, memory_limit)
    intake = Intake(loaded.interface.method, loaded.name, _log.info, single=True)
    [submission] = intake.collect([Path(path)])
    with Pool(1, protections, [loaded.folder, *case_paths], _log.warning) as pool:
        corpus = load_corpus(loaded, case_paths)
        grader = Grader(loaded, corpus, limits, Detail(reveal=reveal), _log.warning)
        return grader.grade(pool.workers[0], submission)
