"""Reports go to standard output; progress and warnings to standard error."""

import os
import sys
from collections.abc import Iterable
from typing import TypeVar

from judge.safe_text import one_line

_Item = TypeVar("_Item")


def announce(message: str) -> None:
    sys.stderr.write(f"judge: {one_line(message)}\n")


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def with_progress(items: Iterable[_Item], total: int, unit: str) -> Iterable[_Item]:
    if total < 2 or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    # A terminal that reports no size would get an empty bar.
    columns, rows = os.get_terminal_size(sys.stderr.fileno())
    return tqdm(items, total=total, unit=unit, leave=False, ncols=columns or 80, nrows=rows or 24)
