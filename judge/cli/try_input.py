"""`judge try`: run a file on one input, and show all that came of it."""

import itertools
import sys
from collections.abc import Sequence
from pathlib import Path

from judge.cli.statuses import ACCEPTED, NOT_ACCEPTED
from judge.cli.terminal import say, wants_colour
from judge.config import RunConfig
from judge.documents.decoding import decode
from judge.errors import UsageError
from judge.feedback.explainer import Explainer
from judge.grading.problem import Problem
from judge.grading.runner import Runner
from judge.grading.verdicts import Outcome
from judge.kinds.registry import explainer_of
from judge.problem.case import Case, IllegalInput, no_such_case
from judge.problem.corpus import Corpus
from judge.reports.plain_text import milliseconds
from judge.reports.text_panels import draw, wrapped
from judge.results import Verdict
from judge.safe_text import counted, harmless, one_line

_MOST_CHARACTERS = 100_000  # of an answer


def main(
    config: RunConfig,
    *,
    file: Path,
    input: str | None,
    only: Sequence[Path],
    helpers: Sequence[Path],
    after_others: bool,
    reveal: bool,
    strict: bool,
) -> int:
    config = _of_one_problem(config, only)
    problem, corpus = config.problem, config.corpus()
    text = _piped() if input == "-" else input
    case = _case(problem, corpus, text, reveal)
    earlier = _cases_before(case, corpus, reveal) if after_others else []
    with config.runner(file, strict, helpers) as runner:
        runner.kept_print_bytes = config.limits.output_mib << 20
        runner.reset()
        for other in earlier:
            runner.run(other)
        outcome = runner.run(case)
    if after_others:
        say(f"After {counted(len(earlier), 'other case')}, in the same process:", "")
    for note in runner.notes:
        say(*wrapped(f"Note: {one_line(note)}"), "")
    _show(explainer_of(problem), outcome, runner)
    return ACCEPTED if outcome.verdict is Verdict.AC else NOT_ACCEPTED


def _of_one_problem(config: RunConfig, chosen: Sequence[Path]) -> RunConfig:
    parts = config.each_part()
    places = config.assignment.places_of(chosen) or range(len(parts))
    if len(places) > 1:
        names = ", ".join(part.problem.name for part in parts)
        raise UsageError(f"judge try takes one --problem, of {names}")
    return parts[places[0]]


def _cases_before(case: Case, corpus: Corpus, reveal: bool) -> list[Case]:
    """Before an input that was typed, that is all of them."""
    earlier = itertools.takewhile(lambda other: other.label != case.label, corpus.cases)
    return [other for other in earlier if reveal or not other.hidden]


def _piped() -> str:
    try:
        return decode(sys.stdin.buffer.read())[0]
    except ValueError as error:
        raise UsageError(f"standard input: {error}") from error


def _case(problem: Problem, corpus: Corpus, text: str | None, reveal: bool) -> Case:
    named = [case for case in corpus.cases if text is None or case.label == text.strip()][:1]
    if named and named[0].hidden and not reveal:
        raise UsageError(f"{named[0].label} is hidden; add --reveal to try it")
    if named or text is None:
        return named[0]
    if any(text.startswith(f"{group.name}/") for group in corpus.groups):
        raise no_such_case(text)
    typed = problem.read_input(text)
    try:
        problem.validate(typed.input)
    except IllegalInput as error:
        raise UsageError(f"the input is illegal: {error}") from error
    if problem.reference:
        return problem.solved(typed)
    known = (
        case for case in corpus.cases if case.input_json == typed.input_json and not case.hidden
    )
    return next(known, typed)


def _show(explainer: Explainer, outcome: Outcome, runner: Runner) -> None:
    case, is_known, language = outcome.case, outcome.case.has_answer, runner.source.language
    if case.group:
        say(f"Case {one_line(case.label)}", "")
    if outcome.printed:
        lines = outcome.printed.decode(errors="replace").removesuffix("\n").split("\n")
        say(f"{runner.prints_heading}:", *(harmless(f"  | {line}") for line in lines), "")
    if is_known and outcome.verdict is not Verdict.AC:
        example = explainer.counterexample(outcome, language)
        say(*wrapped(example.message), "", *draw(example.panels, colour=wants_colour()), "")
    elif is_known:
        say(*draw(explainer.input_panels(case, language)), "")
    elif outcome.message:
        say(*wrapped(harmless(outcome.message)), "")
    if outcome.answered:
        _say_value("Answer:", explainer.answer_text(outcome.value, language, _MOST_CHARACTERS))
    if is_known:
        _say_value("Expected:", explainer.answer_text(case.expected, language, _MOST_CHARACTERS))
        say("")
    else:
        say("Expected: not known, as this problem comes without its reference solution.", "")
    is_judged = is_known or outcome.verdict is not Verdict.AC
    say(f"{outcome.verdict.full_name if is_judged else 'Finished'}: {milliseconds(outcome.cpu_ms)}")


def _say_value(label: str, text: str) -> None:
    if "\n" in text:
        say(label, *(f"  | {line}" for line in text.removesuffix("\n").split("\n")))
    else:
        say(f"{label:10}{text}")
