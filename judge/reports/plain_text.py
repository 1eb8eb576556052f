"""One result in words, for every format that shows plain text."""

from judge.reports.drawing import draw, paint, wrapped
from judge.results import Counterexample, GroupResult, Result, Verdict

PARTIAL = "Partial: grading was interrupted, and unfinished submissions are missing."


def number(value: float | None) -> str:
    return "" if value is None else str(value)


def out_of(result: Result | GroupResult) -> str:
    return f"{number(result.score) or '-'}/{result.max_score}"


def milliseconds(value: float) -> str:
    return f"{value:,.1f} ms" if value < 100 else f"{value:,.0f} ms"


def mebibytes(kib: int) -> str:
    return f"{kib / 1024:.0f} MiB" if kib else ""


def closing_line(result: Result) -> str:
    verdict = result.verdict.full_name
    if result.verdict is Verdict.JE:
        return f"{verdict}: not graded. This is not the submission's fault."
    line = f"{verdict}: {result.passed}/{result.total} cases, {out_of(result)} points"
    return f"{line}, {milliseconds(result.cpu_ms)}" if result.verdict is Verdict.AC else line


def details(result: Result, *, colour: bool = False) -> str:
    """Return the notes, the first failure, the smallest failing input and the hint."""
    paragraphs = [[line for note in result.notes for line in wrapped(f"Note: {note}")]]
    if result.verdict is not Verdict.AC:
        paragraphs += [wrapped(result.message), draw(result.failure, colour=colour)]
    if result.printed:
        paragraphs.append(["It printed:", *wrapped(result.printed, "  | ")])
    if example := result.smaller_example:
        heading = paint("Smallest failing input found", "1", colour)
        paragraphs += [[heading, *wrapped(example.message)], draw(example.panels, colour=colour)]
    if result.counterexample:
        paragraphs.append(to_try(result.counterexample))
    if result.hint:
        paragraphs.append([paint(line, "33", colour) for line in wrapped(f"Hint: {result.hint}")])
    if result.skip_reason:
        paragraphs.append(wrapped(result.skip_reason))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def to_try(example: Counterexample) -> list[str]:
    lines = [f"    {line}" for line in example.code.splitlines()]
    return ["To try it yourself:", *lines] if lines else []


def full_text(result: Result) -> str:
    return f"{closing_line(result)}\n\n{details(result)}".strip()
