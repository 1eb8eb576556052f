"""Self-contained HTML: one page for the class, or one for each student."""

import base64
import functools
import hashlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import jinja2

from judge.reports import class_stats, drawing, plain_text
from judge.reports.page_names import page_names
from judge.results import Run
from judge.safe_text import counted, one_line

_TEMPLATES = Path(__file__).with_name("templates")


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(plain_text=plain_text, caption=drawing.caption, counted=counted)
    environment.filters["line"] = one_line
    return environment


def render(run: Run) -> Iterator[str]:
    script = (_TEMPLATES / "sort.js").read_text("utf-8")
    return (
        _environment()
        .get_template("class.html")
        .generate(
            run=run,
            rows=list(zip(run.results, class_stats.faster_than(run.results), strict=True)),
            verdicts=class_stats.verdict_counts(run.results),
            distribution=_distribution(run),
            mistakes=class_stats.common_mistakes(run.results),
            failed=class_stats.most_failed_cases(run.results),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def student_pages(run: Run) -> Iterator[tuple[str, str]]:
    """Yield a file name and a page for each result."""
    template = _environment().get_template("student.html")
    for name, result in zip(page_names(run.results), run.results, strict=True):
        yield name, template.render(run=run, result=result, script_hash=None)


def _distribution(run: Run) -> list[tuple[str, int]]:
    """Count scores by tenths of the maximum. Full marks have a bar of their own."""
    scored = [(r.score, r.max_score) for r in run.results if r.score is not None]
    tenths = Counter(int(10 * score / most) if most else 0 for score, most in scored)
    return [*((f"{10 * tenth}+", tenths[tenth]) for tenth in range(10)), ("100", tenths[10])]
