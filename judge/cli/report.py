"""`judge report`: any report from saved results, without running anything."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from judge.cli.output import Output
from judge.cli.terminal import announce
from judge.reports.concealing import concealed
from judge.reports.merging import merged, missing_shards
from judge.reports.saved_results import read_run


def main(*, files: Sequence[Path], reveal: bool, **reports: Any) -> int:
    run, changes = merged(list(map(read_run, files)))
    output, totals = Output(run.name, **reports), run.totals
    chosen = output.chosen([(total.first.author, total.first.path) for total in totals])
    if run.is_excerpt:
        output.refuse_totals()
    output.check_destinations(files)
    for change in changes:
        announce(f"changed: {change}")
    if missing := missing_shards(run):
        announce(f"the reports are partial, as these shards are missing: {', '.join(missing)}")
    results = [result for at in chosen for result in output.adjusted(at, totals[at].results)]
    if not reveal:
        results = list(map(concealed, results))
    return output.write(run._replace(results=tuple(results), lacks_shards=bool(missing)))
