"""Find what belongs to an assignment's other problems, where a student has put all in one file."""

from collections.abc import Iterable, Iterator

from judge.languages.entry import plain
from judge.languages.needs import needed
from judge.languages.outline import Outline, Piece

_MOST_PARTS = 20
# Other languages name one like its class, and `_units` takes that name away.
_CONSTRUCTORS = {"__init__", "constructor"}


def other_parts(outline: Outline, own: str, others: Iterable[str]) -> list[Piece]:
    """Return the solutions named in `others`, with what only they need and what calls them."""
    own, wanted = plain(own), set(map(plain, others)) - {plain(own)}
    everything = [*outline.pieces, *outline.members]
    if not any(wanted & _plain(piece.defines) for piece in everything):
        return []
    units = list(_units(everything, own))
    mentions = {unit: _plain((*unit.defines, *unit.uses)) for unit in units}
    theirs = needed(units, [unit for unit in units if mentions[unit] & wanted], ())
    member_starts = {member.start for member in outline.members}

    def stays(unit: Piece) -> bool:
        if own in _plain(unit.defines) or (own in mentions[unit] and not mentions[unit] & wanted):
            return True
        # Code that runs without being named, such as a constructor or an operator, must stay.
        if unit.start in member_starts:
            return unit not in theirs or _CONSTRUCTORS.issuperset(unit.defines)
        return unit not in theirs and unit.kind != "statement"

    leaving = theirs - needed(units, list(filter(stays, units)), ())
    return [unit for unit in units if unit in leaving]


def _units(everything: list[Piece], own: str) -> Iterator[Piece]:
    """Yield the outermost pieces, but in place of a class around the solution, its members."""
    homes = [piece for piece in everything if own in _plain(piece.defines)][-_MOST_PARTS:]
    around = {p for p in everything if p not in homes and any(_encloses(p, h) for h in homes)}
    # Each part may have come in its own `class Solution`, and then that name leads to none of them.
    shared = {name for piece in around for name in piece.defines}
    for outer, *inner in _nests(piece for piece in everything if piece not in around):
        uses = [*outer.uses, *(name for member in inner for name in member.defines)]
        yield outer._replace(
            defines=_undotted(name for name in outer.defines if name not in shared),
            uses=_undotted(uses),
            changes=_undotted(outer.changes),
            claims=(),
        )


def _nests(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Return each outermost piece, followed by those inside it."""
    nests: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: (piece.start, -piece.end)):
        if nests and _encloses(nests[-1][0], piece):
            nests[-1].append(piece)
        else:
            nests.append([piece])
    return nests


def _encloses(outer: Piece, inner: Piece) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _undotted(names: Iterable[str]) -> tuple[str, ...]:
    """A member is defined as `size`, and may be used as `.size`."""
    return tuple(name.lstrip(".") for name in names)


def _plain(names: Iterable[str]) -> set[str]:
    return set(map(plain, _undotted(names)))
