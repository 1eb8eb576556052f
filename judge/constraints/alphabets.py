"""Read a list of allowed values, such as `lowercase English letters and '*'` or `0, 1, or 2`."""

import re
import string
from typing import Any

from judge.constraints.expressions import NotUnderstood

_QUOTED = re.compile(r"""'(.)'|"([^"]+)"|'([^' ]{2,})'""")
_RANGE = re.compile(
    r"""(?:from |between )?\[?['"]?\b(\w)\b['"]?"""
    r"""(?: to | ?- ?| through |\.\.| and (?=.*inclusive))['"]?\b(\w)\b['"]?\]?"""
)
_FILLERS = set(
    """a an and or and/or only the english letter letters character characters either both of just
    inclusive alphabet alphabets case symbol symbols ascii is are integer integers number numbers
    value values string strings following parentheses brackets dot dots comma plus sign
    in range one empty special from set exclamation mark question period hyphen slash star
    stars asterisk
    underscore operators operator signs marks square round curly parenthesis bracket such as
    dash dashes hash alphabetic numeric numerical""".split()  # noqa: SIM905
)
_CLASSES = (
    (r"\blower(-? ?case)?\b", string.ascii_lowercase),
    (r"\b(upper(-? ?case)?|capital)\b", string.ascii_uppercase),
    (r"\b(decimal )?digits?\b", string.digits),
    (r"\b(white ?)?spaces?\b", " "),
    (r"\bprintable\b", "".join(map(chr, range(32, 127)))),
)


def read_alphabet(text: str) -> tuple[str, ...]:
    text = re.sub(r"range \['(.)', ?'(.)'\]", r"'\1' to '\2'", text)
    text = re.sub(r"(?<= )([*#%?+])(?=,| |$)", r"'\1'", text)
    if re.fullmatch(r"([a-z],? (or |and )?){2,}characters", text):
        text = re.sub(r"\b([a-z])\b", r"'\1'", text)
    text = text.replace("alphanumeric", "letters and digits")
    spans = [range(ord(a), ord(b) + 1) for a, b in _RANGE.findall(text)]
    text = _RANGE.sub(" ", text)
    listed = "".join(map("".join, _QUOTED.findall(text)))
    listed += "".join(chr(code) for span in spans for code in span)
    text = _QUOTED.sub(" ", text).lower()
    listed += "".join(re.findall(r"\b(\d)(?:'?s)?\b", text))
    text = re.sub(r"\b\d(?:'?s)?\b", " ", text)
    letters = ""
    for pattern, members in _CLASSES:
        text, count = re.subn(pattern, " ", text)
        # In "the digits '0' and '1'", the quotes say which.
        if count and not set(members) & set(listed):
            letters += members
    if "letter" in text and not any(map(str.isalpha, letters + listed)):
        letters += string.ascii_letters
    if "parentheses" in text and not set(listed) & set("()[]{}"):
        listed += "()"
    _insist_on_fillers(text)
    if not letters + listed or not (letters + listed).isascii():
        raise NotUnderstood
    return tuple(dict.fromkeys(letters + listed))


def read_choices(text: str, base: str) -> tuple[Any, ...]:
    if base == "string":
        choices: list[Any] = list(map("".join, _QUOTED.findall(text)))
        text = _QUOTED.sub(" ", text)
    else:
        text = re.sub(r"\b2\^(\d\d?) ?- ?1\b", lambda found: str(2 ** int(found[1]) - 1), text)
        choices = list(map(int, re.findall(r"-?\d{1,18}", text)))
        text = re.sub(r"(?<=\d)'?s\b", "", text)
        text = re.sub(r"-?\d+", " ", text) if "range" not in text else "range of"
    _insist_on_fillers(text.lower().replace("range", "?"))
    if not choices:
        raise NotUnderstood
    return tuple(dict.fromkeys(choices))


def _insist_on_fillers(text: str) -> None:
    if not _FILLERS.issuperset(re.findall(r"[^\s,():\[\]{}]+", text)):
        raise NotUnderstood
