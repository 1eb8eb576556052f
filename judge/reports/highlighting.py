"""Split a source into lines of coloured tokens, in linear time: the text is a student's."""

import re
from collections.abc import Iterator

from judge.safe_text import harmless

MOST_CHARACTERS = 40_000
_KEYWORDS = frozenset(
    """
    and as assert async auto await bool boolean break byte case catch char class const continue def
    default del do double elif else except export extends false False finally float for foreach from
    func function global if implements import in int interface is lambda let long namespace new nil
    None nonlocal not null nullptr or package pass private protected public raise range return self
    static string struct switch template this throw true True try type typename undefined using var
    void while with yield
    """.split()  # noqa: SIM905
)
# Whatever is opened may run to the end, so that no text is read twice.
_TOKEN = (
    r"(?P<comment>COMMENT)"
    r"""|(?P<string>"{3}(?s:.*?)(?:"{3}|\Z)|'{3}(?s:.*?)(?:'{3}|\Z)"""
    r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?)"""
    r"|(?P<number>\d[\w.]*)|(?P<word>\w+)"
)
_PYTHON = re.compile(_TOKEN.replace("COMMENT", "#.*"))
_BRACED = re.compile(_TOKEN.replace("COMMENT", r"//.*|/\*(?s:.*?)(?:\*/|\Z)"))


def highlighted(source: str, language: str | None) -> list[list[tuple[str, str]]]:
    """Return each line as pairs of a kind, or "", and a text."""
    lines: list[list[tuple[str, str]]] = [[]]
    for kind, text in _tokens(source[:MOST_CHARACTERS].expandtabs(4).rstrip(), language):
        for number, part in enumerate(text.split("\n")):
            lines += [[]] if number else []
            lines[-1] += [(kind, harmless(part))] if part else []
    return lines


def _tokens(source: str, language: str | None) -> Iterator[tuple[str, str]]:
    position = 0
    for found in (_PYTHON if language in ("python", "pypy") else _BRACED).finditer(source):
        if found.lastgroup != "word" or found[0] in _KEYWORDS:
            yield "", source[position : found.start()]
            yield str(found.lastgroup), found[0]
            position = found.end()
    yield "", source[position:]
