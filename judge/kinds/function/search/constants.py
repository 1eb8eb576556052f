"""The numbers and strings in a solution's code, in any language. Inputs near them are special."""

import contextlib
import re
from typing import Any

_COMMENT = re.compile(r"(?m)^\s*(#|//|/?\*).*")
_STRING = re.compile(r"""(["'])([ !#-&(-\[\]-~]{1,20})\1""")
_POWER = re.compile(r"\b(\d{1,2}) ?(\*\*|<<|e) ?(\d{1,2})\b")
_INTEGER = re.compile(r"(?<![\w.])(0x[\da-fA-F]{1,15}|\d[\d_]{0,18})(?![\d.e])")
_MOST = 60


def constants_in(source: str) -> list[Any]:
    code = _COMMENT.sub("", source)
    found: list[Any] = [text for _, text in _STRING.findall(code)]
    for left, sign, right in _POWER.findall(code):
        a, b = int(left), int(right)
        found.append({"**": a**b, "<<": a << b, "e": a * 10**b}[sign])
    for text in _INTEGER.findall(code):
        with contextlib.suppress(ValueError):
            found.append(int(text, 0))
    # Any search draws 0 and 1 anyway.
    return [each for each in dict.fromkeys(found) if each not in (0, 1)][:_MOST]
