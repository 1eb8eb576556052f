"""Decode text files however they were saved."""

import codecs
import contextlib
import itertools
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')
_WINDOWS_PUNCTUATION = b"\x85\x91\x92\x93\x94\x96\x97\xa0"


def decode(data: bytes) -> tuple[str, str]:
    """Return the text, with plain newlines, and its encoding. Raise ValueError if it is binary."""
    encoding = _unicode_encoding(data)
    # Guessing a legacy encoding is slow, and any of them shows whether the file is binary.
    text = _decoded(data, encoding or "latin-1")
    start = text[:4096]
    controls = len(re.findall("[\x01-\x08\x0e-\x1a]", start))
    if "\x00" in text or controls > len(start) / 50 or (not text and len(data) > 4):
        raise ValueError("it is a binary file, not text")
    if encoding is None:
        encoding = _legacy_encoding(data)
        text = _decoded(data, encoding)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text, encoding.removesuffix("-sig")


def is_nested_beyond(json_text: str, most: int) -> bool:
    """Ask this before parsing untrusted JSON, which could overflow the judge's own stack."""
    if json_text.count("[") + json_text.count("{") <= most:
        return False
    brackets = re.findall(r"[][{}]", _JSON_STRING.sub("", json_text))
    depths = itertools.accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return max(depths, default=0) > most


def _decoded(data: bytes, encoding: str) -> str:
    # Some editors pad the end with NUL or Ctrl-Z.
    return data.decode(encoding, errors="replace").rstrip("\x00\x1a")


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    even, odd = (data[0::2].count(0), data[1::2].count(0)) if b"\0" in data else (0, 0)
    if max(even, odd) > len(data) / 4 and min(even, odd) < len(data) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8" if data.isascii() or _decodes(data, "utf-8") else None


def _legacy_encoding(data: bytes) -> str:
    """Guess well enough to keep the code intact; comments may come out garbled."""
    runs = [run for run in re.findall(rb"[\x80-\xff]+", data) if run.strip(_WINDOWS_PUNCTUATION)]
    # In the double-byte encodings the second byte may look like a backslash or a bracket.
    if any(len(run) > 1 for run in runs) or re.search(rb"[\x81-\x9f]\\", data):
        for encoding in ("gb18030", "cp932"):
            if _decodes(data, encoding):
                return encoding
    return "cp1252" if _decodes(data, "cp1252") else "latin-1"


def _decodes(data: bytes, encoding: str) -> bool:
    with contextlib.suppress(UnicodeDecodeError):
        data.decode(encoding)
        return True
    return False
