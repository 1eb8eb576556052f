"""List a folder as plain files. No link is followed."""

import itertools
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from judge.errors import Unreadable
from judge.languages.registry import BY_SUFFIX
from judge.reports.recognition import FOLDER_MARK, is_report
from judge.safe_text import shorten

ARCHIVE_SUFFIXES = (".zip", ".tar", ".gz", ".tgz")
MOST_ENTRIES = 100_000
TOO_MANY = f"it holds more than the limit of {MOST_ENTRIES:,} files"
IS_LINK = "it is a symbolic link, and links are not followed"
MOST_SOURCE_BYTES = 1 << 20
MOST_DEPTH = 32
_JUNK = {"__macosx", "__pycache__", "node_modules", "site-packages", "venv"}
_JUNK |= {"thumbs.db", "desktop.ini"}
_VENV_PARTS = {"bin", "scripts", "lib", "lib64", "include", "share", "pyvenv.cfg"}


class File(NamedTuple):
    """`parts` is its place under what was given. A folder is listed too, with no `reader`."""

    path: str
    parts: tuple[str, ...]
    reader: Callable[[int], bytes] | None = None

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def suffix(self) -> str:
        return os.path.splitext(self.name)[1].lower()

    def read(self, most: int = MOST_SOURCE_BYTES) -> bytes:
        if self.reader is None:
            raise Unreadable("it is a folder")
        try:
            data = self.reader(most + 1)
        except Unreadable:
            raise
        # A damaged zip raises nearly anything.
        except Exception as error:
            cause = getattr(error, "strerror", None) or shorten(str(error), 200)
            raise Unreadable(f"it cannot be read ({cause})") from error
        if len(data) > most:
            raise Unreadable(f"it is too large: the limit is {most >> 20} MiB")
        return data


def named_file(path: Path) -> File:
    """A file from the command line may be a link, but only to something in its own folder."""
    target = path.resolve()
    inside = target.is_relative_to(path.parent.resolve())
    return File(str(path), (path.name,), _disk_reader(str(target if inside else path)))


def list_folder(root: Path) -> list[File]:
    return _without_reports(listed(_walk(str(root), ())))


def _without_reports(files: list[File]) -> list[File]:
    """Reports may have been written into a class's folder, and are nobody's work."""
    reports = {file.parts for file in files if _is_report(file)}
    if not reports:
        return files
    kept = [file for file in files if file.parts not in reports]
    emptied = {parts[:depth] for parts in reports for depth in range(1, len(parts))}
    for file in kept:
        if file.reader:
            emptied -= {file.parts[:depth] for depth in range(1, len(file.parts))}
    return [file for file in kept if file.parts not in emptied]


def _is_report(file: File) -> bool:
    is_file = file.reader and os.path.isfile(file.path) and not os.path.islink(file.path)
    return bool(is_file) and file.suffix not in BY_SUFFIX and is_report(Path(file.path))


def is_junk(name: str) -> bool:
    return name.startswith(".") or name.endswith("~") or name.lower() in _JUNK


def _walk(folder: str, parts: tuple[str, ...]) -> Iterator[File]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        if not parts:
            raise Unreadable(f"it cannot be read ({error.strerror})") from error
        yield File(folder, (*parts, parts[-1]), _disk_reader(folder))
        return
    for entry in entries:
        if is_junk(entry.name):
            continue
        path, inner = os.path.normpath(entry.path), (*parts, entry.name)
        if not entry.is_dir(follow_symlinks=False):
            yield File(path, inner, _disk_reader(path))
        elif len(inner) < MOST_DEPTH and not _is_report_folder(path):
            yield File(path, inner)
            yield from _walk(path, inner)


def _is_report_folder(path: str) -> bool:
    return os.path.exists(os.path.join(path, FOLDER_MARK))


def _disk_reader(path: str) -> Callable[[int], bytes]:
    def read(count: int) -> bytes:
        if os.path.islink(path):
            raise Unreadable(IS_LINK)
        if not os.access(path, os.R_OK):
            raise Unreadable("it cannot be read (no permission)")
        if not os.path.isfile(path):
            raise Unreadable("it is not a regular file")
        with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            return file.read(count)

    return read


def listed(files: Iterator[File]) -> list[File]:
    found = list(itertools.islice(files, MOST_ENTRIES + 1))
    if len(found) > MOST_ENTRIES:
        raise Unreadable(TOO_MANY)
    return _without_environments(found)


def _without_environments(files: list[File]) -> list[File]:
    """Drop virtual environments, whatever they are called."""
    homes = {file.parts[:-1] for file in files if file.name == "pyvenv.cfg"}

    def belongs(parts: tuple[str, ...]) -> bool:
        inside = (parts[:i] in homes and p.lower() in _VENV_PARTS for i, p in enumerate(parts))
        return parts in homes or any(inside)

    return [file for file in files if not belongs(file.parts)] if homes else files
