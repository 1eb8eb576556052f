"""Self-contained HTML: one page for the class, or one for each student."""

import base64
import functools
import hashlib
from collections.abc import Iterator
from pathlib import Path

import jinja2

from judge.reports import class_stats, highlighting, page_text, plain_text, text_panels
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
    environment.globals.update(plain_text=plain_text, stats=class_stats, text_panels=text_panels)
    environment.globals.update(counted=counted, highlighting=highlighting, page_text=page_text)
    environment.filters.update(line=one_line, prose=page_text.prose)
    return environment


def render(run: Run) -> Iterator[str]:
    script = "".join((_TEMPLATES / name).read_text("utf-8") for name in ("class.js", "filter.js"))
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    template = _environment().get_template("class.html")
    return template.generate(run=run, script=script, script_hash=script_hash)


def student_pages(run: Run) -> Iterator[tuple[str, str]]:
    """Yield a file name and a page for each student."""
    # Markdown is slow to import, and only these pages need it.
    from judge.reports.statements import rendered

    statements = [rendered(about.statement) for about in run.problems]
    template, totals = _environment().get_template("student.html"), run.totals
    for name, total in zip(page_names([total.first for total in totals]), totals, strict=True):
        yield name, template.render(run=run, total=total, statements=statements, script_hash=None)
