"""`judge fuzz`: search for an input on which a file and the reference differ."""

import os
from dataclasses import replace
from pathlib import Path

from judge.cli import saving
from judge.cli.statuses import ACCEPTED, NOT_ACCEPTED
from judge.cli.terminal import say, wants_colour
from judge.config import RunConfig
from judge.errors import UsageError
from judge.feedback.commands import try_command
from judge.feedback.fuzzing import Search, explore
from judge.kinds.registry import explainer_of, inputs_of
from judge.problem.corpus import case_file_text
from judge.reports.plain_text import to_try
from judge.reports.text_panels import draw, wrapped
from judge.safe_text import counted, one_line


def main(config: RunConfig, *, file: Path, seed: str | None, count: int, save: Path | None) -> int:
    problem = config.problem
    problem.require_reference("judge fuzz")
    seed = os.urandom(4).hex() if seed is None else seed
    if save:
        saving.check_writable(save)
        if save.is_file() and save.stat().st_size:
            raise UsageError(f"{save} exists already; choose a new file for --save")
    with config.runner(file) as runner:
        inputs = inputs_of(problem)
        search = Search(inputs, runner)
        explore(inputs, search.differs, seed, count)
        found = search.smallest()
    tried = f"{counted(len(search.tried), 'input')} (--seed {one_line(seed)})"
    if found is None:
        say(f"No difference from the reference: tried {tried}.")
        return ACCEPTED
    example = explainer_of(problem).counterexample(found, runner.source.language)
    say(f"{found.verdict.full_name}, found after {tried}.", "", *wrapped(example.message))
    if search.passes_alone:
        say("This input passes alone, and fails after others: state survives between calls.")
    say("", *draw(example.panels, colour=wants_colour()))
    if example.printed:
        say("", f"{runner.prints_heading}:", *wrapped(example.printed, "  | "))
    if example.code:
        say("", *to_try(example))
    command = try_command([str(file)], example.given, config.options().here)
    if command and not search.passes_alone:
        say("", command)
    if save:
        case = replace(found.case, name="found-by-fuzzing")
        saving.save(save, [case_file_text([problem.case_text(case)])])
        say("", f"Saved as a case file: {one_line(str(save))}")
    return NOT_ACCEPTED
