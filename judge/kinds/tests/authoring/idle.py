"""Which tests does a solution pass that does nothing?"""

import re
from collections.abc import Iterable

from judge.grading.pool import Worker
from judge.kinds.tests.authoring.stubs import stub_of
from judge.kinds.tests.problem import TestsProblem
from judge.kinds.tests.suite import parsed
from judge.kinds.tests.survey import Test
from judge.kinds.tests.surveying import Unimportable


def starter(problem: TestsProblem, texts: Iterable[str]) -> str:
    """It has the functions, classes and methods that the `texts` mention."""
    own = problem.require_reference("a starter").submission
    return stub_of(parsed(own.text, own.path), set(re.findall(r"\w+", "\n".join(texts))))


def passed_by_doing_nothing(problem: TestsProblem, worker: Worker) -> list[Test]:
    suite, own = problem.suite, problem.require_reference("judge verify").submission
    empty = own._replace(text=starter(problem, [suite.code]))
    try:
        return [trial.test for trial in problem.trials(worker, empty) if trial.passed]
    except Unimportable:
        return []
