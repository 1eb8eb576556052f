"""A correct program may fail in one build and pass in another, so some languages get two."""

import re
from typing import NamedTuple

from judge.languages.language import Source
from judge.languages.pypy.language import PYPY, is_installed
from judge.languages.python.language import PYTHON
from judge.results import Verdict


class Plan(NamedTuple):
    first: Source
    second: Source | None = None
    # The verdicts in the first that give the second a turn.
    hands_over_on: tuple[Verdict, ...] = ()
    hands_over_for_good: bool = False  # even if the second does no better


def plan_builds(source: Source, is_contest: bool) -> Plan:
    language = source.language
    # Contests set their limits by PyPy, but it may lack what a newer Python has.
    asks_for_pypy = is_contest or re.search(PYPY.programs.signs, source.text)
    if language is PYPY or (language is PYTHON and asks_for_pypy and is_installed()):
        pypy, python = source._replace(language=PYPY), source._replace(language=PYTHON)
        return Plan(pypy, python, (Verdict.RE, Verdict.MLE))
    # A variable that is never set is often zero on a student's machine, and must not be left to
    # chance here. Zeroing costs time and memory, so a program that runs out of those goes without.
    if language.programs.can_be_zeroed and not is_contest:
        zeroed = source._replace(zeroed=True)
        if source.debugging:
            return Plan(zeroed)
        return Plan(zeroed, source, (Verdict.TLE, Verdict.MLE), hands_over_for_good=True)
    return Plan(source)
