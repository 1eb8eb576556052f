"""`judge show`: the statement and signatures, or one case."""

import difflib

from judge.assignment import Assignment
from judge.cli.terminal import announce, say
from judge.errors import UsageError
from judge.grading.problem import Problem
from judge.kinds.registry import explainer_of
from judge.problem.case import Case
from judge.reports.text_panels import draw
from judge.safe_text import one_line


def main(*, assignment: Assignment, case: str | None, steps: bool, reveal: bool) -> int:
    loaded = assignment.parts[0].problem
    if case is None:
        if steps:
            raise UsageError("--steps needs a case, as in: judge show GROUP/NAME --steps")
        _show_statement(loaded)
        return 0
    corpus = assignment.parts[0].corpus()
    if group := next((group for group in corpus.groups if group.name == case), None):
        say(*(one_line(member.label) for member in group.cases))
        if limits := group.cases[0].time_seconds:
            listed = ", ".join(f"{name} {seconds:g} s" for name, seconds in limits.items())
            announce(f"this group has its own time limits: {listed}")
        return 0
    labelled = {member.label: member for member in corpus.cases}
    if case not in labelled:
        close = difflib.get_close_matches(case, labelled, n=3, cutoff=0.5)
        groups = ", ".join(group.name for group in corpus.groups)
        advice = f"did you mean {' or '.join(close)}?" if close else f"the groups are {groups}"
        raise UsageError(f"there is no case {case!r}; {advice}")
    if labelled[case].hidden and not reveal:
        raise UsageError(f"{case} is hidden; add --reveal to see it")
    _show_case(loaded, labelled[case], steps)
    return 0


def _show_statement(problem: Problem) -> None:
    limits = problem.settled_limits(announce)
    say(problem.statement.strip() or f"# {problem.name}", "")
    say("## What to write", "")
    say(f"Limits: {limits.time_seconds:g} s of CPU time a case, {limits.memory_mib} MiB of memory.")
    say("A group of cases may have its own time limit, which `judge show GROUP` gives.")
    say(*problem.rules.sentences(), *explainer_of(problem).instructions())


def _show_case(problem: Problem, case: Case, steps: bool) -> None:
    explainer = explainer_of(problem)
    panels = explainer.input_panels(case)
    if steps:
        if (hook := problem.hooks.steps) is None:
            raise problem.hooks.missing("steps", "--steps")
        with problem.hooks.running():
            stages = hook(*problem.arguments(case.input))
            for number, value in enumerate(stages, 1):
                panels += explainer.answer_panels(f"wave {number}", case, value)
    else:
        panels += explainer.answer_panels("expected", case, case.expected)
    say(one_line(case.label), "", *draw(panels))
