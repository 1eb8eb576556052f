"""Markdown that fits a GitHub step summary."""

import re
from collections.abc import Iterable, Iterator, Sequence

from judge.reports import plain_text
from judge.reports.class_stats import ClassSummary
from judge.reports.plain_text import out_of
from judge.results import Result, Run, Total, Verdict
from judge.safe_text import counted, one_line, shorten

# GitHub rejects a summary of over 1 MiB whole.
_MOST_BYTES = 1_000_000
_CUT_SHORT = "\n\nThe rest was left out, to stay within GitHub's limit of 1 MiB.\n"


def render(run: Run) -> Iterator[str]:
    room = _MOST_BYTES
    pieces = _assignment(run) if run.is_assignment else _pieces(run, run.totals)
    for piece in pieces:
        room -= len(piece.encode())
        if room < 0:
            yield _CUT_SHORT
            return
        yield piece


def _assignment(run: Run) -> Iterator[str]:
    yield f"# {_inline(run.name)}\n"
    rows = ([t.name, *(f"{r.label} {out_of(r)}" for r in t.results), out_of(t)] for t in run.totals)
    yield from _table(["Student", *(_inline(about.name) for about in run.problems), "Total"], rows)
    yield from _adjustments(run.totals)
    for part in run.parts:
        yield "\n"
        yield from _pieces(part, part.results)


def _adjustments(totals: Sequence[Result | Total]) -> Iterator[str]:
    adjusted = [total for total in totals if isinstance(total, Total) and total.adjustments]
    if adjusted:
        rows = ([total.name, plain_text.adjustment(total)] for total in adjusted)
        yield from _table(["Student", "Adjustment"], rows)


def _pieces(run: Run, scored: Sequence[Result | Total]) -> Iterator[str]:
    results = run.results
    summary = ClassSummary.of(results)
    counts = summary.verdicts_text
    yield f"## {_inline(run.name)}\n\n{counted(len(results), 'submission')}: {counts}\n"
    if run.partial:
        yield f"\n**{plain_text.PARTIAL}**\n"
    rows = (
        [r.name, r.language or "", r.label, f"{r.passed}/{r.total}", out_of(score)]
        for r, score in zip(results, scored, strict=True)
    )
    yield from _table(["Submission", "Language", "Verdict", "Passed", "Score"], rows)
    yield from _adjustments(scored)
    if len(results) == 1 and not results[0].is_missing:
        own = results[0].groups
        rows = ([g.name, g.verdict.value, f"{g.passed}/{g.total}", out_of(g)] for g in own)
        yield from _table(["Group", "Verdict", "Passed", "Points"], rows)
    else:
        yield from _in_common(results, summary)
    yield from (_details(r) for r in results if r.verdict is not Verdict.AC or r.notes)


def _in_common(results: Sequence[Result], summary: ClassSummary) -> Iterator[str]:
    lists = {"Most failed cases": summary.failed_cases, "Most common mistakes": summary.mistakes}
    for heading, tallies in lists.items():
        if tallies:
            rows = ([title, str(len(members))] for title, members in tallies)
            yield from _table([heading, "Submissions"], rows)
    if summary.behaviours:
        rows = (
            [title, ", ".join(results[index].name for index in members)]
            for title, members in summary.behaviours
        )
        yield from _table(["Failures with the same answers", "Submissions"], rows)


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    yield f"\n| {' | '.join(headers)} |\n|{'---|' * len(headers)}\n"
    yield from (f"| {' | '.join(map(_inline, row))} |\n" for row in rows)


def _details(result: Result) -> str:
    # Markdown is off inside <pre>. The entities are for renderers that ignore that rule.
    text = re.sub(r"(?m)[&<>`]|(?<=\])\(|^[#|]", _entity, plain_text.full_text(result))
    return f"\n### {_inline(result.name)}\n\n<pre>\n{text}\n</pre>\n"


def _inline(text: str) -> str:
    markup = r"[&<>`|\\*\[\]~#!$@:]|(?<![^\W_])_|_(?![^\W_])|(?<=www)\."
    return re.sub(markup, _entity, shorten(one_line(text), 200))


def _entity(found: re.Match[str]) -> str:
    return {"&": "&amp;", "<": "&lt;", ">": "&gt;"}.get(found[0]) or f"&#{ord(found[0])};"
