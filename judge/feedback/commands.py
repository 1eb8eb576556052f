"""The `judge try` command that repeats a failure: on this machine, and at the student's."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.grading.verdicts import OVER_LIMIT
from judge.problem.case import Case
from judge.results import Result, Verdict
from judge.safe_text import one_line


class Options(NamedTuple):
    """They make another command use this run's problem, cases and limits."""

    here: tuple[str, ...] = ()
    for_student: tuple[str, ...] = ()


def try_command(files: Sequence[str], given: str, options: Sequence[str]) -> str:
    """The first of the `files` is run, and may use the others."""
    file, *helpers = (f"./{file}" if file.startswith("-") else file for file in files)
    listed = [word for helper in helpers for word in ("--with", helper)]
    return one_line(shlex.join(["judge", "try", file, given, *listed, *options])) if given else ""


def with_commands(result: Result, case: Case, options: Options, after_others: bool) -> Result:
    """`case` is one of the corpus that fails as the counterexample does."""
    assert result.counterexample
    given = result.counterexample.given
    # Only a case has its place in the order, and its group's time limit.
    if after_others or result.verdict in OVER_LIMIT or not given:
        given = case.label
    more = ["--after-others"] * after_others + ["--reveal"] * case.hidden
    local = try_command(_on_disk(result), given, [*options.here, *more]) if _on_disk(result) else ""
    if "--problem" in options.for_student and result.verdict is not Verdict.RE:
        # A handout has no reference, so it knows the right answer only for its own cases.
        given = case.label
    files = [result.place or result.file_name, *result.used_helpers]
    command = "" if case.hidden else try_command(files, given, [*options.for_student, *more])
    return replace(result, command=command, local_command=local)


def _on_disk(result: Result) -> list[str]:
    """Return the paths of its files, or none if they lie in an archive or have other names."""
    root = result.path.removesuffix(result.place)
    paths = [result.path, *(root + place for place in result.used_helpers)]
    return paths if all(map(os.path.isfile, paths)) else []
