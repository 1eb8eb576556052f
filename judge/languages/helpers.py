"""Choose among a student's other files, in a language where files need no import."""

from collections.abc import Sequence

from judge.languages.language import Source
from judge.source.needs import needed
from judge.source.outline import blank


def needed_helpers(source: Source, others: Sequence[Source]) -> list[Source]:
    """Return the `others` that `source` uses, with their unneeded pieces blanked. Nearest first."""
    own = list(source.outline.pieces)
    classes = {name for p in own if p.kind == "class" and p.claims for name in p.defines}
    # A class of the same name in another namespace is another exercise's.
    theirs = [
        piece
        for other in reversed(others)
        for piece in other.outline.pieces
        if piece.kind != "class" or classes.isdisjoint(piece.defines)
    ]
    # Its own names count too: another file may add methods to its types.
    names = [name for piece in own for name in piece.defines]
    kept = set(map(id, needed([*theirs, *own], own, names)))
    helpers = []
    for other in others:
        code = [p for p in other.outline.pieces if p.kind not in ("package", "import")]
        spare = [piece for piece in code if id(piece) not in kept]
        helpers += [other._replace(text=blank(other.text, spare))] if spare != code else []
    return helpers
