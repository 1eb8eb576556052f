"""List a folder or a zip as plain files. Nothing is unpacked, and no link is followed."""

import contextlib
import io
import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from judge.safe_text import shorten

MOST_ENTRIES = 100_000
MOST_SOURCE_BYTES = 1 << 20
_MOST_INNER_ZIP_BYTES = 32 << 20
# A zip's index is read in one piece, so this bounds it before its entries can be counted.
_MOST_INDEX_BYTES = 16 << 20
_MOST_DEPTH = 32
# No file system has a longer name, but a zip may, and patterns would be slow on it.
_LONGEST_NAME = 255
_JUNK = {"__macosx", "__pycache__", "node_modules", "site-packages", "venv"}
_JUNK |= {"thumbs.db", "desktop.ini"}
_VENV_PARTS = {"bin", "scripts", "lib", "lib64", "include", "share", "pyvenv.cfg"}


class Unreadable(Exception):
    """Says why a file or an archive cannot be used."""


@dataclass(frozen=True)
class File:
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
        assert self.reader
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
    return _without_environments(_at_most(_walk(str(root), ())))


@contextlib.contextmanager
def list_zip(path: Path) -> Iterator[list[File]]:
    try:
        stream = _BoundedFile(path)
    except OSError as error:
        raise Unreadable(f"it cannot be read ({error.strerror})") from error
    with stream:
        yield _list_archive(stream, str(path))


def list_inner_zip(file: File) -> list[File]:
    members = _list_archive(_BoundedBytes(file.read(_MOST_INNER_ZIP_BYTES)), file.path)
    return [replace(member, parts=file.parts + member.parts) for member in members]


def _is_junk(name: str) -> bool:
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
        if _is_junk(entry.name):
            continue
        path, inner = os.path.normpath(entry.path), (*parts, entry.name)
        if not entry.is_dir(follow_symlinks=False):
            yield File(path, inner, _disk_reader(path))
        elif len(inner) < _MOST_DEPTH:
            yield File(path, inner)
            yield from _walk(path, inner)


def _disk_reader(path: str) -> Callable[[int], bytes]:
    def read(count: int) -> bytes:
        if os.path.islink(path):
            raise Unreadable("it is a symbolic link, and links are not followed")
        if not os.access(path, os.R_OK):
            raise Unreadable("it cannot be read (no permission)")
        if not os.path.isfile(path):
            raise Unreadable("it is not a regular file")
        with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            return file.read(count)

    return read


def _list_archive(stream: Any, path: str) -> list[File]:
    try:
        archive = zipfile.ZipFile(stream)
    except Unreadable:
        raise
    except Exception as error:
        raise Unreadable(f"it is not a valid zip ({shorten(str(error), 200)})") from error
    return _without_environments(_at_most(_members(archive, path)))


def _members(archive: zipfile.ZipFile, path: str) -> Iterator[File]:
    if len(archive.infolist()) > MOST_ENTRIES:
        raise Unreadable(f"it holds more than the limit of {MOST_ENTRIES:,} files")
    folders: set[tuple[str, ...]] = set()
    # Of entries with one name the newest counts; the sort is stable, so on a tie the last does.
    by_age = sorted(archive.infolist(), key=lambda member: member.date_time)
    newest = {_member_name(member).replace("\\", "/"): member for member in by_age}
    for name, member in sorted(newest.items()):
        parts = tuple(_shortened(part) for part in name.split("/") if part not in ("", ".", ".."))
        clean = next((i for i, part in enumerate(parts) if _is_junk(part)), len(parts))
        is_file = clean == len(parts) and 0 < clean <= _MOST_DEPTH and not name.endswith("/")
        for depth in range(1, min(clean - is_file, _MOST_DEPTH) + 1):
            if parts[:depth] not in folders:
                folders.add(parts[:depth])
                yield File("/".join((path, *parts[:depth])), parts[:depth])
        if is_file:
            yield File("/".join((path, *parts)), parts, _member_reader(archive, member))


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 20]}...{name[-17:]}"


def _member_name(member: zipfile.ZipInfo) -> str:
    # Many tools write UTF-8 names without saying so.
    with contextlib.suppress(UnicodeError):
        if not member.flag_bits & 0x800:
            return member.filename.encode("cp437").decode()
    return member.filename


def _member_reader(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Callable[[int], bytes]:
    def read(count: int) -> bytes:
        if stat.S_ISLNK(member.external_attr >> 16):
            raise Unreadable("it is a symbolic link, and links are not followed")
        if member.flag_bits & 1:
            raise Unreadable("it is encrypted")
        # The other methods expand without a bound.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable("it uses a compression method other than the usual Deflate")
        if member.file_size >= count:
            raise Unreadable(f"it is too large: the limit is {count >> 20} MiB")
        with archive.open(member) as file:
            return b"".join(file.read(1 << 20) for _ in range((member.file_size >> 20) + 1))

    return read


def _bounded(size: int | None) -> int:
    if size is not None and size > _MOST_INDEX_BYTES:
        raise Unreadable(f"its index is past the limit: it may hold {MOST_ENTRIES:,} files")
    return -1 if size is None else size


class _BoundedFile(io.FileIO):
    def read(self, size: int | None = -1, /) -> bytes:
        return super().read(_bounded(size))


class _BoundedBytes(io.BytesIO):
    def read(self, size: int | None = -1, /) -> bytes:
        return super().read(_bounded(size))


def _at_most(files: Iterator[File]) -> list[File]:
    listed = []
    for file in files:
        listed.append(file)
        if len(listed) > MOST_ENTRIES:
            raise Unreadable(f"it holds more than the limit of {MOST_ENTRIES:,} files")
    return listed


def _without_environments(files: list[File]) -> list[File]:
    """Drop virtual environments, whatever they are called."""
    homes = {file.parts[:-1] for file in files if file.name == "pyvenv.cfg"}

    def belongs(parts: tuple[str, ...]) -> bool:
        inside = (parts[:i] in homes and p.lower() in _VENV_PARTS for i, p in enumerate(parts))
        return parts in homes or any(inside)

    return [file for file in files if not belongs(file.parts)] if homes else files
