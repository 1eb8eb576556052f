"""Does the corpus reach the problem's bounds, and catch its known mistakes?"""

import functools
from collections.abc import Callable, Iterator
from typing import Any

from judge.constraints.generator import spelt
from judge.grading.verdicts import Outcome
from judge.kinds.function.feedback.hints import CRASH, HintBook, known_mistakes, mistaken_answer
from judge.kinds.function.inputs import doubts, generator_of
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.answers import Answers, ReferenceFails
from judge.problem.case import Case
from judge.problem.corpus import Corpus
from judge.results import Verdict
from judge.safe_text import counted
from judge.verification.checks import Check


def check_constraints(problem: FunctionProblem) -> Iterator[Check]:
    if problem.constraints or problem.settings.unsettled:
        lines = problem.constraints.lines if problem.constraints else ()
        yield Check("rules", counted(len(lines), "constraint"), tuple(doubts(problem)))


def check_derived_bounds(problem: FunctionProblem, corpus: Corpus, answers: Answers) -> Check:
    """Constraints may rule out one another's ends, so a miss counts only if it can be mended."""
    generator = generator_of(problem)
    faults, remarks = [], []
    try:
        for bound, case in answers.at_missed_bounds(generator, list(corpus.cases)):
            if case:
                faults.append(f"No case reaches the bound {bound}.")
            else:
                remarks.append(f"No input was found that reaches {bound} and is answered in time.")
    except ReferenceFails as error:
        faults.append(str(error))
    ranges = generator.ranges().items()
    summary = ", ".join(f"{spelt(key)} {least} to {most}" for key, (least, most) in ranges)
    return Check("bounds", summary or "the constraints give none", tuple(faults), tuple(remarks))


def check_mistakes(problem: FunctionProblem, corpus: Corpus) -> Check:
    mistakes = known_mistakes(problem)
    if not mistakes:
        return Check("mistakes", "the problem lists none", skipped=True)
    book = HintBook(problem, corpus.cases)
    faults, remarks = [], []
    for mistake in mistakes:
        for number, solution in enumerate(mistake.solutions, 1):
            form = f"{mistake.name!r} (form {number})"
            outcome = functools.partial(_outcome, problem, solution)
            if all(outcome(case).verdict is Verdict.AC for case in corpus.cases):
                faults.append(f"The corpus does not catch {form}.")
            elif book.recognise(outcome) is not mistake:
                remarks.append(
                    f"No hint would be given for {form}: the probes do not single it out."
                )
    forms = sum(len(mistake.solutions) for mistake in mistakes)
    summary = f"{counted(len(mistakes), 'known mistake')}, in {counted(forms, 'form')}"
    return Check("mistakes", summary, tuple(faults), tuple(remarks))


def _outcome(problem: FunctionProblem, solution: Callable[..., Any], case: Case) -> Outcome:
    answer = mistaken_answer(problem, solution, case)
    if answer is CRASH:
        return Outcome(case, Verdict.RE)
    if answer is NotImplemented:
        answer = case.expected
    right, value, _ = problem.comparison.judge(case, answer)
    return Outcome(case, Verdict.AC if right else Verdict.WA, answered=True, value=value)
