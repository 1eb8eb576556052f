"""Does the corpus reach the problem's bounds, and catch its known mistakes?"""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from judge.feedback.hints import CRASH, HintBook, known_mistakes, mistaken_answer
from judge.grading.verdicts import Outcome
from judge.inputs import sources
from judge.inputs.generator import Generator, spelt
from judge.problem.case import Case
from judge.problem.corpus import Corpus
from judge.problem.problem import Problem
from judge.results import Verdict
from judge.safe_text import counted
from judge.verification.check import Check
from judge.verification.reference import Reference, ReferenceFails


def check_constraints(problem: Problem) -> Iterator[Check]:
    if problem.constraints or problem.unsettled:
        lines = problem.constraints.lines if problem.constraints else ()
        yield Check("rules", counted(len(lines), "constraint"), tuple(sources.doubts(problem)))


def check_derived_bounds(problem: Problem, corpus: Corpus, reference: Reference) -> Check:
    """Constraints may rule out one another's ends, so a miss counts only if it can be mended."""
    generator = Generator(problem)
    faults, remarks = [], []
    try:
        for bound, case in reference.at_missed_bounds(generator, list(corpus.cases)):
            if case:
                faults.append(f"No case reaches the bound {bound}.")
            else:
                remarks.append(f"No input was found that reaches {bound} and is answered in time.")
    except ReferenceFails as error:
        faults.append(str(error))
    ranges = generator.ranges().items()
    summary = ", ".join(f"{spelt(key)} {least} to {most}" for key, (least, most) in ranges)
    return Check("bounds", summary or "the constraints give none", tuple(faults), tuple(remarks))


def check_bounds(problem: Problem, corpus: Corpus) -> Check:
    bounds = problem.hooks.bounds
    if bounds is None:
        return Check(
            "bounds", "neither settled constraints nor the validator give any", skipped=True
        )
    reached, wanted = defaultdict(set), {}
    with problem.hooks.running():
        for case in corpus.cases:
            for name, (value, least, most) in bounds(*problem.arguments(case.input)).items():
                reached[name].add(value)
                wanted[name] = (least, most)
    missed = [(n, end) for n, ends in wanted.items() for end in ends if end not in reached[n]]
    faults = [f"No case reaches the bound {name} = {end}." for name, end in missed]
    summary = ", ".join(f"{name} {least} to {most}" for name, (least, most) in wanted.items())
    return Check("bounds", summary, tuple(faults))


def check_mistakes(problem: Problem, corpus: Corpus) -> Check:
    mistakes = known_mistakes(problem)
    if not mistakes:
        return Check("mistakes", "the problem lists none", skipped=True)
    book = HintBook(problem, corpus)
    faults, remarks = [], []
    for mistake in mistakes:
        if mistake.explodes_on:
            remarks.append(f"No hint is given for {mistake.name!r}: `explodes_on` has no effect.")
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


def _outcome(problem: Problem, solution: Callable[..., Any], case: Case) -> Outcome:
    answer = mistaken_answer(problem, solution, case)
    if answer is CRASH:
        return Outcome(case, Verdict.RE)
    if answer is NotImplemented:
        answer = case.expected
    right, value, _ = problem.comparison.judge(case, answer)
    return Outcome(case, Verdict.AC if right else Verdict.WA, answered=True, value=value)
