"""Lay out a student's other C++ files, and tell the compiler about them."""

import posixpath

from judge.languages.language import Source
from judge.languages.layout import ROOT

HEADERS = (".h", ".hpp", ".hh")


def laid_out(source: Source) -> dict[str, Source]:
    return {f"{ROOT}/{helper.place}": helper for helper in source.helpers}


def search_flags(source: Source) -> list[str]:
    """A header may be named from the solution's folder, or from any that a project would list."""
    folders = dict.fromkeys(["", *(helper.folder for helper in source.helpers)])
    flags = [f"-iquote{ROOT}/{source.folder}", *(f"-idirafter{ROOT}/{each}" for each in folders)]
    return flags if source.helpers else []


def linked(source: Source) -> list[str]:
    """Return the source files that go with an included header, and are not included themselves."""
    reached = _reached(source)
    included = {name for each in (source, *reached) for name in _includes(each, source)}
    separate = (h for h in reached if not h.place.endswith(HEADERS))
    return [f"{ROOT}/{h.place}" for h in separate if posixpath.basename(h.place) not in included]


def own_classes(source: Source) -> set[str]:
    return {known.name for each in (source, *_reached(source)) for known in each.outline.classes}


def _reached(source: Source) -> list[Source]:
    reached: list[Source] = []
    waiting = [source]
    while waiting:
        stems = set(map(_stem, _includes(waiting.pop(), source)))
        new = [h for h in source.helpers if _stem(h.place) in stems and h not in reached]
        reached += new
        waiting += new
    return reached


def _includes(file: Source, among: Source) -> list[str]:
    """Return the names of the student's own files that `file` includes."""
    own = {posixpath.basename(helper.place) for helper in among.helpers}
    names = (posixpath.basename(mark.name) for mark in file.outline.marked("import"))
    return [name for name in names if name in own]


def _stem(place: str) -> str:
    return posixpath.splitext(posixpath.basename(place))[0]
