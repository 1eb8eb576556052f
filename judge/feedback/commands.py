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
    has_reference: bool = True  # here
    is_bundled: bool = True  # otherwise a student has a handout, and no reference


def try_command(files: Sequence[str], given: str, options: Sequence[str]) -> str:
    """The first of the `files` is run, and may use the others."""
    file, *helpers = (f"./{file}" if file.startswith("-") else file for file in files)
    listed = [word for helper in helpers for word in ("--with", helper)]
    return one_line(shlex.join(["judge", "try", file, given, *listed, *options])) if given else ""


def with_commands(result: Result, case: Case, options: Options, after_others: bool) -> Result:
    """`case` is one of the corpus that fails as the counterexample does."""
    assert result.counterexample
    typed = result.counterexample.given

    def command(files: list[str], own: Sequence[str], knows_answers: bool) -> str:
        # Only a case has its place in the order, its group's time limit, and a stated answer.
        needs_case = after_others or result.verdict in OVER_LIMIT
        needs_case |= result.verdict is Verdict.WA and not knows_answers
        more = ["--after-others"] if after_others else []
        more += ["--reveal"] if case.hidden else []
        return try_command(files, case.label if needs_case or not typed else typed, [*own, *more])

    paths, places = _on_disk(result), [result.place or result.file_name, *result.used_helpers]
    local = command(paths, options.here, options.has_reference) if paths else ""
    theirs = "" if case.hidden else command(places, options.for_student, options.is_bundled)
    return replace(result, command=theirs, local_command=local)


def _on_disk(result: Result) -> list[str]:
    """Return the paths of its files, or none if they lie in an archive or have other names."""
    root = result.path.removesuffix(result.place)
    paths = [result.path, *(root + place for place in result.used_helpers)]
    return paths if all(map(os.path.isfile, paths)) else []
