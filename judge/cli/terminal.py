"""The standard streams. Reports go to standard output; progress and warnings to standard error."""

import contextlib
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from judge.safe_text import one_line

_Item = TypeVar("_Item")


def announce(message: str) -> None:
    sys.stderr.write(f"judge: {one_line(message)}\n")


def announce_names(title: str, names: Sequence[str]) -> None:
    if names:
        announce(f"{title} ({len(names)}): {'; '.join(names)}")


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.getenv("NO_COLOR") and os.getenv("TERM") != "dumb"


def with_progress(items: Iterable[_Item], total: int, unit: str) -> Iterable[_Item]:
    if total < 2 or not sys.stderr.isatty():
        return items
    return _bar(iterable=items, total=total, unit=unit)  # type: ignore[no-any-return]


@contextlib.contextmanager
def stages() -> Iterator[Callable[[str, float], None]]:
    """Yield a function that is told each stage of a long task, and the share that is done."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    with _bar(total=100, bar_format="{desc:16}{percentage:3.0f}%|{bar}| {elapsed}") as bar:

        def show(stage: str, share: float) -> None:
            bar.n = round(100 * share)
            bar.set_description_str(stage)

        yield show


def _bar(**options: Any) -> Any:
    from tqdm import tqdm

    # A terminal that reports no size would get an empty bar.
    columns, rows = os.get_terminal_size(sys.stderr.fileno())
    return tqdm(leave=False, ncols=columns or 80, nrows=rows or 24, **options)


def mend_standard_streams() -> None:
    """A warning that cannot be shown must not cost a grade or a report."""
    # Otherwise the next pipe to a submission would take the place of a closed stream.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(1, "w", closefd=False))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if sys.stderr is sys.__stderr__:
        raw = _Unfailing(2, "w", closefd=False)
        sys.stderr = io.TextIOWrapper(raw, errors="backslashreplace", write_through=True)


class _Unfailing(io.FileIO):
    def write(self, data: Any, /) -> int:
        with contextlib.suppress(OSError):
            super().write(data)
        return len(data)
