"""Decode text files however they were saved."""

import contextlib
import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from judge.errors import UsageError

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "cp1252", "cp1251", "gb18030", "cp932"]
_ENCODINGS += ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')


def encoding_of(data: bytes, others: Sequence[str] = ()) -> str:
    """Raise ValueError if `data` is not text. `others` are encodings to consider as well."""
    # chardet takes 100 ms to start, which an ordinary file need not wait for.
    with contextlib.suppress(UnicodeDecodeError):
        if not data.isascii():
            data.decode()  # raises unless it is UTF-8
        if b"\0" not in data:
            return "utf-8"
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=[*_ENCODINGS, *others], compat_names=False
    )
    if found["encoding"] is None:
        raise ValueError("it is a binary file, not text")
    return found["encoding"].removesuffix("-sig").replace("ascii", "utf-8")


def decode(data: bytes) -> tuple[str, str]:
    """Return the text, with plain newlines, and its encoding. Raise ValueError if it is binary."""
    encoding = encoding_of(data)
    # Some editors pad the end with NUL or Ctrl-Z.
    text = data.decode(encoding, errors="replace").removeprefix("\ufeff").rstrip("\x00\x1a")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text, encoding


def read_text(path: Path) -> str:
    """For the instructor's own files: one that cannot be read is a wrong call."""
    try:
        return decode(path.read_bytes())[0]
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise UsageError(f"{path}: {error}") from error


def is_nested_beyond(json_text: str, most: int) -> bool:
    """Ask this before parsing untrusted JSON, which could overflow the judge's own stack."""
    if json_text.count("[") + json_text.count("{") <= most:
        return False
    brackets = re.findall(r"[][{}]", _JSON_STRING.sub("", json_text))
    depths = itertools.accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return max(depths, default=0) > most
