"""GitHub Actions annotations, on the student's lines where there is one."""

from collections.abc import Iterator

from judge.reports import plain_text
from judge.results import Run, Verdict
from judge.safe_text import one_line, shorten

_MOST_CHARACTERS = 4000
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(run: Run) -> Iterator[str]:
    if run.partial:
        yield f"::warning title=Partial::{plain_text.PARTIAL}\n"
    for result in run.results:
        level = {Verdict.AC: "notice", Verdict.JE: "warning"}.get(result.verdict, "error")
        title = (f"{result.problem}: " if run.is_assignment else "") + result.title
        file, line = result.path, result.line or 1
        if result.in_helper:
            file = file.removesuffix(result.place or result.file_name) + result.in_helper.place
            line = result.in_helper.line
        properties = {"file": file, "line": str(line), "title": title}
        listed = (f"{k}={one_line(v).translate(_IN_PROPERTY)}" for k, v in properties.items())
        message = shorten(plain_text.full_text(result), _MOST_CHARACTERS).translate(_IN_MESSAGE)
        yield f"::{level} {','.join(listed)}::{message}\n"
    for total in run.totals:
        if text := plain_text.adjustment(total):
            message = one_line(f"{total.name}: {text}").translate(_IN_MESSAGE)
            yield f"::notice title=Adjusted::{message}\n"
