"""The verdict table for a terminal, in 80 columns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from judge.reports import class_stats, plain_text
from judge.reports.class_stats import ClassSummary, Tally
from judge.reports.columns import table, tail
from judge.reports.plain_text import mebibytes, milliseconds, out_of
from judge.reports.text_panels import WIDTH, paint, wrapped
from judge.results import GroupResult, Result, Run, Total, Verdict
from judge.safe_text import counted, one_line, shorten

_COLOURS = {Verdict.AC: "32", Verdict.SKIP: "2", Verdict.JE: "35"}
_MOST_GROUPS = 8
_MOST_NAMES = 40
_FASTER_KEY = (
    "Faster: faster than N% of the other accepted solutions in this language.\n"
    "Times too close to call are ties."
)


def render(run: Run) -> Iterator[str]:
    alone = len(run.totals) == 1 and not run.partial
    sections = [_submission(result, run) for result in run.results if alone or run.verbose]
    if run.is_assignment:
        sections += _assignment(run, alone)
    elif not alone:
        sections += _class(run)
    elif run.totals[0].adjustments:
        sections += ["\n".join(_adjusted(run)), plain_text.total_line(run.totals[0])]
    yield "\n\n".join(filter(None, sections)) + "\n"


def _tinted(text: str, verdict: Verdict, run: Run) -> str:
    return paint(text, _COLOURS.get(verdict, "31"), run.colour)


def _group_name(group: GroupResult) -> str:
    name = one_line(group.name)
    return f"{name} (hidden)" if group.hidden and "hidden" not in name else name


def _submission(result: Result, run: Run) -> str:
    language = f" ({result.language})" if result.language else ""
    title = tail(one_line(result.path), WIDTH - 14) + language
    title = f"{one_line(result.problem)}: {title}" if run.is_assignment else title
    groups = [
        [
            _group_name(group),
            _tinted(group.verdict.value, group.verdict, run),
            f"{group.passed}/{group.total}",
            out_of(group),
            milliseconds(group.slowest_ms) if group.memory_kib else "",
            mebibytes(group.memory_kib),
        ]
        for group in result.groups
        if result.cases
    ]
    cases = [
        [
            one_line(case.label),
            _tinted(case.verdict.value, case.verdict, run),
            "" if case.verdict is Verdict.SKIP else milliseconds(case.cpu_ms),
        ]
        for case in result.cases
        if run.verbose
    ]
    parts = [
        title,
        table(["Case", "Verdict", "CPU"], cases, 2),
        table(["Group", "Verdict", "Passed", "Points", "Slowest", "Memory"], groups, 2),
        plain_text.details(result, colour=run.colour, here=True),
        _tinted(plain_text.closing_line(result), result.verdict, run),
    ]
    return "\n\n".join(filter(None, parts))


def _class(run: Run) -> list[str]:
    results = run.results
    rows = [
        [
            one_line(result.name),
            result.language or "",
            _tinted(result.label, result.verdict, run),
            out_of(Total((result,))),
            milliseconds(result.cpu_ms) if result.cpu_ms else "",
            "" if share is None else f"{share}%",
        ]
        for result, share in zip(results, class_stats.shown_faster_than(results), strict=True)
    ]
    headers = ["Submission", "Language", "Verdict", "Score", "CPU", "Faster"]
    is_ranked = any(row[-1] for row in rows)
    if not is_ranked:
        headers, rows = headers[:-1], [row[:-1] for row in rows]
    summary = ClassSummary.of(results)
    counts = summary.verdicts_text
    return [
        table(headers, rows, 3),
        _FASTER_KEY if is_ranked else "",
        *_in_common(run, summary),
        *_about_the_class(run),
        "\n".join(wrapped(f"{counted(len(results), 'submission')}: {counts}".removesuffix(": "))),
    ]


def _assignment(run: Run, alone: bool) -> list[str]:
    def cell(result: Result) -> str:
        if result.is_missing:
            return _tinted(result.label, result.verdict, run)
        return (
            f"{_tinted(result.verdict.value, result.verdict, run)} "
            f"{plain_text.number(result.score)}"
        )

    rows = [[one_line(t.name), *map(cell, t.results), out_of(t)] for t in run.totals]
    widest = max((len(row[0]) for row in rows), default=0)
    room = max(6, (WIDTH - max(widest, 9) - 9) // len(run.problems) - 4)
    headers = ["Student", *(shorten(one_line(about.name), room) for about in run.problems), "Total"]
    sections = [table(headers, rows, len(headers) - 1)]
    if alone:
        return [*sections, "\n".join(_adjusted(run)), plain_text.total_line(run.totals[0])]
    for part in run.parts:
        summary = ClassSummary.of(part.results)
        heading = f"== {one_line(part.name)}: {summary.verdicts_text}"
        sections += ["\n".join(wrapped(heading)), *_in_common(part, summary)]
    return [
        *sections,
        *_about_the_class(run),
        f"{one_line(run.name)}: {counted(len(rows), 'student')}",
    ]


def _in_common(part: Run, summary: ClassSummary) -> list[str]:
    results = part.results
    failed = [[one_line(label), str(len(who))] for label, who in summary.failed_cases]
    mistakes = [[shorten(one_line(name), 66), str(len(who))] for name, who in summary.mistakes]
    twins = [_names([results[i].name for i in group], "  ") for group in summary.same_code]
    return [
        "" if part.verbose else "\n".join(_remarks_by_name(results)),
        table(["Most failed cases", "Failed by"], failed, 1),
        table(["Most common mistakes", "Made by"], mistakes, 1),
        "\n".join(_behaviours(results, summary.behaviours)),
        "\n".join([*wrapped(plain_text.SAME_CODE), *twins]) if twins else "",
    ]


def _about_the_class(run: Run) -> list[str]:
    lists = {"Late": [t.name for t in run.totals if t.first.late], "Sent nothing": list(run.absent)}
    sections = [f"{title}:\n{_names(names, '  ')}" for title, names in lists.items() if names]
    return [*sections, "\n".join(_adjusted(run)), plain_text.PARTIAL if run.partial else ""]


def _adjusted(run: Run) -> list[str]:
    adjusted = (total for total in run.totals if total.adjustments)
    return [
        line
        for total in adjusted
        for line in wrapped(f"{one_line(total.name)}: {plain_text.adjustment(total)}")
    ]


def _names(names: Sequence[str], indent: str) -> str:
    more = f", and {len(names) - _MOST_NAMES} more" if names[_MOST_NAMES:] else ""
    return "\n".join(wrapped(", ".join(map(one_line, names[:_MOST_NAMES])) + more, indent))


def _behaviours(results: Sequence[Result], groups: list[Tally]) -> Iterator[str]:
    if groups:
        yield "Failures, grouped by their answers"
    for title, members in groups[:_MOST_GROUPS]:
        names = shorten(", ".join(one_line(results[index].name) for index in members), 400)
        yield from ["", *wrapped(f"{len(members)}: {names}")]
        yield from wrapped(shorten(one_line(title), 500), "  ")
    if rest := sum(len(group.members) for group in groups[_MOST_GROUPS:]):
        yield from ["", f"{counted(rest, 'more submission')} failed in other ways."]


def _remarks_by_name(results: Sequence[Result]) -> Iterator[str]:
    """A remark that holds for several submissions stands once, under all their names."""
    names = defaultdict(list)
    for result in results:
        for remark in dict.fromkeys(_remarks(result)):
            names[remark].append(tail(one_line(result.name), WIDTH - 1))
    remarks = defaultdict(list)
    for remark, own in names.items():
        remarks[", ".join(own)].append(remark)
    for heading, own in remarks.items():
        yield from wrapped(f"{heading}:")
        yield from (line for remark in own for line in wrapped(remark, "  "))


def _remarks(result: Result) -> list[str]:
    """Return the notes, and the reason if no case ran: an instructor may need to act on them."""
    remarks = list(result.notes)
    if result.verdict is not Verdict.AC and all(c.verdict is Verdict.SKIP for c in result.cases):
        remarks.append(shorten(result.message.split("\n")[0], 300))
    return remarks
