"""One result in words, for every format that shows plain text."""

from judge.reports.text_panels import draw, paint, wrapped
from judge.results import Clue, Counterexample, GroupResult, Result, Run, Total, Verdict
from judge.safe_text import harmless, one_line, shorten

_MOST_LISTED = 6
SAME_CODE = (
    "The same program, apart from names, comments and layout. That is a fact, and no accusation: "
    "short solutions coincide."
)
PARTIAL = "Partial: some students are missing, as grading was interrupted or a shard is absent."


def number(value: float | None) -> str:
    return "" if value is None else str(value)


def out_of(result: Result | GroupResult | Total) -> str:
    return f"{number(result.score) or '-'}/{result.max_score}"


def milliseconds(value: float) -> str:
    return f"{value:,.1f} ms" if value < 100 else f"{value:,.0f} ms"


def mebibytes(kib: int) -> str:
    return f"{kib / 1024:.0f} MiB" if kib else ""


def total_line(total: Total) -> str:
    if total.score is None:
        return "Total: not graded, because of a Judge Error. This is not the submission's fault."
    return f"Total: {out_of(total)} points"


def adjustment(total: Total) -> str:
    """Return what was earned, each change with its reason, and what is left; or ""."""
    if not total.adjustments:
        return ""
    earned = "Not graded" if total.earned is None else f"Earned {total.earned}"
    return f"{earned}, adjusted: {'; '.join(map(str, total.adjustments))}. Final: {out_of(total)}"


def student_text(total: Total, run: Run) -> str:
    """Return a student's whole feedback."""
    sections = [f"{one_line(run.name)}: feedback for {one_line(total.name)}"]
    for result in total.results:
        sections.append(f"== {one_line(result.problem)} ==\n{full_text(result)}")
    return "\n\n".join(filter(None, [*sections, adjustment(total), total_line(total)]))


def closing_line(result: Result) -> str:
    verdict = result.title
    if result.is_missing:
        return f"{verdict}: {out_of(result)} points"
    if result.verdict is Verdict.JE:
        return f"{verdict}: not graded. This is not the submission's fault."
    line = f"{verdict}: {result.passed}/{result.total} cases, {out_of(result)} points"
    return f"{line}, {milliseconds(result.cpu_ms)}" if result.verdict is Verdict.AC else line


def command(result: Result, *, here: bool) -> str:
    """`here` says that its reader has this run's files. One with no student is the reader's own."""
    is_local = here or not result.student
    return harmless((is_local and result.local_command) or result.command)


def details(result: Result, *, colour: bool = False, here: bool = False) -> str:
    """Return the notes, the smallest failure, its clues and hint, and how to repeat it."""
    paragraphs = [[line for note in result.notes for line in wrapped(f"Note: {note}")]]
    example, printed = result.counterexample, result.printed
    if example and is_smaller(result):
        heading = paint("Smallest failing input found", "1", colour)
        paragraphs += [[heading, *wrapped(example.message)], draw(example.panels, colour=colour)]
        printed = example.printed
    elif result.verdict is not Verdict.AC:
        paragraphs += [wrapped(result.message), draw(result.failure, colour=colour)]
    if printed:
        paragraphs.append([f"{result.prints_heading}:", *wrapped(printed, "  | ")])
    paragraphs.append([line for clue in result.clues for line in _clue(result, clue, colour)])
    if result.hint:
        paragraphs.append([paint(line, "33", colour) for line in wrapped(f"Hint: {result.hint}")])
    paragraphs.append(wrapped(text) if (text := other_failures(result)) else [])
    if result.skip_reason:
        paragraphs.append(wrapped(result.skip_reason))
    if example:
        paragraphs.append(to_try(example))
    # Never folded, so that it can be copied.
    paragraphs.append([text] if (text := command(result, here=here)) else [])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def is_smaller(result: Result) -> bool:
    """Tell whether the counterexample is more than the first failing case again."""
    return bool(result.counterexample and result.counterexample.panels != result.failure)


def other_failures(result: Result) -> str:
    labels = [one_line(case.label) for case in result.failed_cases][not is_smaller(result) :]
    more = f", and {len(labels) - _MOST_LISTED} more" if labels[_MOST_LISTED:] else ""
    opening = (
        "Visible cases that failed" if is_smaller(result) else "Other visible cases that failed"
    )
    return f"{opening}: {', '.join(labels[:_MOST_LISTED])}{more}." if labels else ""


def source_line(result: Result, number: int | None) -> str:
    lines = result.source.split("\n", number or 0)[(number or 0) - 1 :] if number else []
    return shorten(one_line(lines[0][:300].strip()), 70) if lines else ""


def _clue(result: Result, clue: Clue, colour: bool) -> list[str]:
    lines = [paint(line, "36", colour) for line in wrapped(f"Clue: {clue.message}")]
    code = source_line(result, clue.line)
    return lines + wrapped(f"{clue.line:>4} | {code}") if code else lines


def to_try(example: Counterexample) -> list[str]:
    lines = [f"    {line}" for line in example.code.splitlines()]
    return ["As code:", *lines] if lines else []


def full_text(result: Result) -> str:
    return f"{closing_line(result)}\n\n{details(result)}".strip()
