"""Gather the files of one student that their solution may import."""

import posixpath
import re
from collections.abc import Sequence

from judge.intake.submission import Submission, Wanted
from judge.languages.registry import BY_SUFFIX

_MOST_FILES = 50
_MOST_CHARACTERS = 256 << 10
_LONGEST_PLACE = 200
# What a course system or a browser adds to a name that it has seen before.
_COPY_MARK = re.compile(r"(-\d{1,2}| ?\(\d{1,2}\))(?=\.\w+$)")


def with_own_files(chosen: Submission, others: Sequence[Submission], wanted: Wanted) -> Submission:
    """`others` are the same student's, the latest first."""
    if not (language := chosen.language) or not is_plain(chosen.place):
        return chosen._replace(place="")
    texts: dict[str, str] = {}
    for other in others:
        spoken = BY_SUFFIX.get(posixpath.splitext(other.place)[1].lower())
        if spoken and spoken.is_kin_of(language) and is_plain(other.place) and not other.refusal:
            is_meant = _stem(other.place) in chosen.text
            texts.setdefault(
                other.place if is_meant else _COPY_MARK.sub("", other.place), other.text
            )
    texts.pop(chosen.place, None)
    nearest = sorted(texts, key=lambda place: _distance(chosen.place, place))
    takes_all = language.programs.links_files if wanted.is_program else language.choose_helpers
    places = nearest if takes_all else mentioned(chosen.text, nearest, texts)
    helpers, room = [], _MOST_CHARACTERS
    for place in places[:_MOST_FILES]:
        if len(texts[place]) <= room:
            room -= len(texts[place])
            helpers.append((place, texts[place]))
    return chosen._replace(helpers=tuple(helpers))


def mentioned(text: str, places: list[str], texts: dict[str, str]) -> list[str]:
    """Return the files whose name `text` holds, then those that they name, and so on."""
    found: list[str] = []
    waiting = [text]
    while waiting and len(found) < _MOST_FILES:
        text = waiting.pop(0)
        new = [place for place in places if place not in found and _stem(place) in text]
        found += new
        waiting += map(texts.__getitem__, new)
    return found


def _stem(place: str) -> str:
    """A file that stands for its folder has no name of its own to look for."""
    stem = posixpath.splitext(posixpath.basename(place))[0]
    return "" if stem in ("__init__", "index") else stem


def _distance(start: str, end: str) -> int:
    return posixpath.relpath(f"/{end}", posixpath.dirname(f"/{start}")).count("/")


def is_plain(place: str) -> bool:
    """It must be fit to write in a build folder, where a file and a folder cannot share a name."""
    *folders, _ = place.split("/")
    is_clear = not any(posixpath.splitext(name)[1].lower() in BY_SUFFIX for name in folders)
    return (
        is_clear
        and place.isprintable()
        and len(place.encode()) <= _LONGEST_PLACE
        and '"' not in place
    )
