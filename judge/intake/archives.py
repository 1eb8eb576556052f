"""List a zip or a tar archive as plain files. Nothing is unpacked, and no link is followed."""

import contextlib
import io
import stat
import zipfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from judge.documents.decoding import encoding_of
from judge.errors import Unreadable
from judge.intake.files import IS_LINK, MOST_DEPTH, MOST_ENTRIES, TOO_MANY, File, is_junk, listed
from judge.intake.tar import tar_readers
from judge.safe_text import shorten

# Canvas renames a second hw.tar.gz to hw.tar-1.gz.
_MOST_INNER_BYTES = 32 << 20
# A zip's index is read in one piece, so this bounds it before its entries can be counted.
_MOST_INDEX_BYTES = 16 << 20
# No file system has a longer name, but an archive may, and patterns would be slow on it.
_LONGEST_NAME = 255
_IS_UTF_8 = 0x800


@contextlib.contextmanager
def list_archive(path: Path) -> Iterator[list[File]]:
    try:
        stream = _BoundedFile(path)
    except OSError as error:
        raise Unreadable(f"it cannot be read ({error.strerror})") from error
    with stream:
        yield _listed(stream, str(path))


def list_inner_archive(file: File) -> list[File]:
    members = _listed(_BoundedBytes(file.read(_MOST_INNER_BYTES)), file.path)
    return [member._replace(parts=file.parts + member.parts) for member in members]


def _listed(stream: Any, path: str) -> list[File]:
    kind = "zip" if path.lower().endswith(".zip") else "tar archive"
    try:
        readers = _zip_readers(zipfile.ZipFile(stream)) if kind == "zip" else tar_readers(stream)
    except Unreadable:
        raise
    except Exception as error:
        raise Unreadable(f"it is not a valid {kind} ({shorten(str(error), 200)})") from error
    return listed(_members(readers, path))


def _zip_readers(archive: zipfile.ZipFile) -> dict[str, Callable[[int], bytes]]:
    if len(archive.infolist()) > MOST_ENTRIES:
        raise Unreadable(TOO_MANY)
    # Of entries with one name the newest counts; the sort is stable, so on a tie the last does.
    by_age = sorted(archive.infolist(), key=lambda member: member.date_time)
    names = (name.replace("\\", "/") for name in _member_names(by_age))
    return {name: _member_reader(archive, m) for name, m in zip(names, by_age, strict=True)}


def _members(readers: Mapping[str, Callable[[int], bytes]], path: str) -> Iterator[File]:
    folders: set[tuple[str, ...]] = set()
    for name, reader in sorted(readers.items()):
        parts = tuple(_shortened(part) for part in name.split("/") if part not in ("", ".", ".."))
        clean = next((i for i, part in enumerate(parts) if is_junk(part)), len(parts))
        is_file = clean == len(parts) and 0 < clean <= MOST_DEPTH and not name.endswith("/")
        for depth in range(1, min(clean - is_file, MOST_DEPTH) + 1):
            if parts[:depth] not in folders:
                folders.add(parts[:depth])
                yield File("/".join((path, *parts[:depth])), parts[:depth])
        if is_file:
            yield File("/".join((path, *parts)), parts, reader)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 20]}...{name[-17:]}"


def _member_names(members: list[zipfile.ZipInfo]) -> list[str]:
    """Many tools do not say how names are encoded, and `zipfile` then reads them as cp437."""
    unmarked = {m: m.filename.encode("cp437") for m in members if not m.flag_bits & _IS_UTF_8}
    sample = b"\n".join([name for name in unmarked.values() if not name.isascii()][:2000])
    # Windows writes names in its DOS code page.
    encoding = encoding_of(sample, ("cp850", "cp866"))
    return [
        unmarked[m].decode(encoding, "replace") if m in unmarked else m.filename for m in members
    ]


def _member_reader(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Callable[[int], bytes]:
    def read(count: int) -> bytes:
        if stat.S_ISLNK(member.external_attr >> 16):
            raise Unreadable(IS_LINK)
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
