"""Each student's code in a folder of their own, as Dolos and JPlag read it."""

import posixpath
import re
from collections.abc import Iterator

from judge.languages.registry import LANGUAGES
from judge.reports.page_names import page_names
from judge.results import Result, Run


def render(run: Run) -> Iterator[tuple[str, str]]:
    folders = [name.removesuffix(".html") for name in page_names([t.first for t in run.totals])]
    for part in run.parts:
        top = _plain(part.name) if run.is_assignment else ""
        for folder, result in zip(folders, part.results, strict=True):
            if result.source and result.language:
                # Both tools go by the suffix, which a notebook or a text box lacks.
                known = LANGUAGES.get(result.language)
                suffix = known.suffix if known else ".txt"
                stem = _plain(posixpath.splitext(result.file_name)[0])
                files = {_plain(place): text for place, text in result.helpers}
                files[stem + suffix] = _graded(result)
                yield from (
                    (posixpath.join(top, folder, name), text) for name, text in files.items()
                )


def _graded(result: Result) -> str:
    """What was left out has become spaces."""
    lines = [line.rstrip() for line in result.graded_source.split("\n")]
    return "\n".join(lines) if result.graded_source else result.source


def _plain(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name)[-60:].strip(".-") or "solution"
