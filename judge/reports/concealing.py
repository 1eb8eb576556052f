"""Take out of a result what only `--reveal` may show."""

from dataclasses import replace

from judge.results import Clue, Result, Verdict
from judge.safe_text import one_line


def concealed(result: Result) -> Result:
    clues = (_without_edit(clue) for clue in result.clues if clue.kind != "validator")
    result = replace(result, clues=tuple(clues))
    hidden = {group.name for group in result.groups if group.hidden}
    failed = (case for case in result.cases if case.verdict not in (Verdict.AC, Verdict.SKIP))
    first = next(failed, None)
    if first is None or first.group not in hidden:
        return result
    return replace(
        result,
        message=f"Hidden case {one_line(first.label)}: {first.verdict.full_name}.",
        line=None,
        in_helper=None,
        printed="",
        failure=(),
        counterexample=None,
        command="",
        local_command="",
    )


def _without_edit(clue: Clue) -> Clue:
    return replace(clue, message=clue.message.partition(" The change: ")[0]) if clue.edit else clue
