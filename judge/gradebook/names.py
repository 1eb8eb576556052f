"""The forms in which course systems write a person's name."""

import re
import unicodedata

from judge.safe_text import unaccented


def spellings(name: str) -> set[str]:
    """Either the family name or the given name may come first, and each may have several words."""
    parts = words(name)
    return {"".join(parts[at:] + parts[:at]) for at in range(len(parts))}


def words(name: str) -> list[str]:
    return [folded(word) for word in re.findall(r"[^\s,_]+", name)]


def folded(name: str) -> str:
    """Downloads drop spaces, punctuation and sometimes accents: "Lee, Zoë" may be leezoe."""
    letters = unaccented(name.casefold())
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] in "LMN")
