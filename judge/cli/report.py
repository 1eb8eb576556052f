"""`judge report`: any report from saved results, without running anything."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.cli.output import Output
from judge.cli.terminal import announce
from judge.reports.merging import merged
from judge.reports.saved_results import read_run


def main(*, files: Sequence[Path], **reports: Any) -> int:
    run, changes = merged(list(map(read_run, files)))
    output, totals = Output(run.name, **reports), run.totals
    chosen = output.chosen([(total.first.author, total.first.path) for total in totals])
    output.check_destinations(files)
    for change in changes:
        announce(f"changed: {change}")
    results = tuple(result for index in chosen for result in totals[index].results)
    return output.write(replace(run, results=results))
