"""`judge handout`: write the problem as students may have it."""

from collections.abc import Sequence
from pathlib import Path

from judge.authoring.handout import handout_files
from judge.cli import saving
from judge.cli.statuses import ACCEPTED
from judge.cli.terminal import say
from judge.problem.corpus import load_corpus
from judge.problem.settings import load_problem
from judge.safe_text import counted


def main(*, problem: Path | None, output: Path, cases: Sequence[Path]) -> int:
    # In a folder with other files, a hidden case or the reference could be left lying.
    saving.check_empty(output)
    loaded = load_problem(problem)
    corpus = load_corpus(loaded, cases)
    with saving.removed_on_failure(output):
        for name, text in handout_files(loaded, corpus).items():
            saving.save(output / name, [text])
    visible = counted(sum(not case.hidden for case in corpus.cases), "visible case")
    say(f"Wrote {output}: the statement, a starter for each language, and {visible}.")
    return ACCEPTED
