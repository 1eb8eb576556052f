"""The part of a suite that students may have."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

import msgspec

from judge.errors import UsageError
from judge.kinds.tests.authoring.pruning import pruned
from judge.kinds.tests.problem import TestsProblem, own_worker
from judge.kinds.tests.room import Room
from judge.kinds.tests.suite import Suite, modules_used_by, parsed
from judge.kinds.tests.survey import Survey, Test
from judge.kinds.tests.surveying import Trial, Unimportable

_ALWAYS = ("conftest.py", "__init__.py", "pytest.ini")


def visible_suite(problem: TestsProblem) -> tuple[dict[str, bytes], Survey]:
    """Return the files by their places, and their survey."""
    suite, survey = problem.suite, problem.survey()
    visible = [test for test in survey.tests if not test.hidden]
    data = _data_of(visible, suite)
    places = data | {test.file for test in visible} | set(survey.given)
    places |= {place for place in suite.files if Path(place).name in _ALWAYS}
    texts = [suite.text(p) for p in sorted(places) if suite.is_code(p)]
    places.update(modules_used_by(texts, suite.folder, suite.files))
    files = {place: (suite.folder / place).read_bytes() for place in sorted(places)}
    code = {p: suite.text(p) for p in files if p.endswith(".py") and p not in survey.given}
    # A hidden test that is skipped or left out is in no survey.
    may_hide = any(re.search("hidden|visibility|hide_errors", text) for text in code.values())
    if len(visible) == len(survey.tests) and not may_hide:
        return files, survey
    doctests = "\n".join(suite.text(place) for place in files if place in suite.doctests)
    trees = {p: parsed(text, p) for p, text in code.items() if p not in suite.doctests}
    kept = pruned(trees, {test.origin for test in visible}, set(re.findall(r"\w+", doctests)))
    files |= {place: text.encode() for place, text in kept.items()}
    trials = _tried(problem, files)
    tests = tuple(trial.test for trial in trials if trial.passed)
    if len(tests) != len(visible) or any(trial.test.hidden for trial in trials):
        raise _entangled("they do not pass as before, or a hidden one is still among them")
    # The code that is gone may have read data as soon as its file was imported.
    unused = data - _data_of(tests, suite)
    files = {place: content for place, content in files.items() if place not in unused}
    words = set(re.findall(r"\w+", "\n".join([doctests, *kept.values()])))
    names = tuple(name for name in survey.names if name in words)
    return files, msgspec.structs.replace(survey, names=names, tests=tests)


def _data_of(tests: Iterable[Test], suite: Suite) -> set[str]:
    used = {place for test in tests for place in (*test.read, *test.shared)}
    code = {place for place in used if place.endswith(".py") or Path(place).name in _ALWAYS}
    return used - code - set(suite.doctests)


def _tried(problem: TestsProblem, files: dict[str, bytes]) -> list[Trial]:
    with tempfile.TemporaryDirectory() as temporary, own_worker() as worker:
        for place, content in files.items():
            Path(temporary, place).parent.mkdir(parents=True, exist_ok=True)
            Path(temporary, place).write_bytes(content)
        own = problem.require_reference("a handout").submission
        try:
            return problem.trials(worker, own, Room(worker.sandbox, Suite(Path(temporary))))
        except Unimportable as error:
            raise _entangled(str(error)) from error


def _entangled(cause: str) -> UsageError:
    return UsageError(
        f"the visible tests cannot be parted from the hidden ones: {cause}. "
        "Move the hidden tests to a file of their own"
    )
