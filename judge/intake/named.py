"""A file that is named on the command line. It is graded as it is, with no file beside it."""

import os
from collections.abc import Sequence
from pathlib import Path

from judge.errors import UsageError
from judge.intake.files import ARCHIVE_SUFFIXES, named_file
from judge.intake.submission import Submission, Wanted, as_submission, read_content


def is_plain_file(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() not in ARCHIVE_SUFFIXES


def from_named_file(path: Path, wanted: Sequence[Wanted]) -> list[Submission]:
    content = read_content(named_file(path))
    return [as_submission(content, each) for each in wanted]


def with_named_helpers(submission: Submission, file: Path, helpers: Sequence[Path]) -> Submission:
    """Let a file that was named on the command line use these others."""
    if not helpers:
        return submission
    root = os.path.commonpath([os.path.dirname(os.path.abspath(each)) for each in (file, *helpers)])
    texts = []
    for path in helpers:
        content = read_content(named_file(path)) if path.is_file() else None
        if content is None or content.fault:
            raise UsageError(f"{path}: {content.fault if content else 'no such file'}")
        texts.append((os.path.relpath(path, root), content.texts[0]))
    return submission._replace(place=os.path.relpath(file, root), helpers=tuple(texts))
