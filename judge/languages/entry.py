"""Choose the function to grade, by one rule for every language."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.errors import CompileError
from judge.languages.language import Language
from judge.problem.interface import Interface


class EntryError(CompileError):
    """The entry point is missing, ambiguous or of the wrong form."""


@dataclass(frozen=True)
class Entry:
    owner: str  # the class with whatever encloses it, or "" for a function
    name: str
    fits: bool  # whether it can take the problem's arguments

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def short(self) -> str:
        return ".".join(str(self).split(".")[-2:])


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def resembles(name: str, method: str) -> bool:
    return plain(name).startswith(plain(method))


def choose_entry(
    entries: Sequence[Entry], language: Language, interface: Interface
) -> tuple[Entry, tuple[str, ...]]:
    """Return the one sensible entry point, with a note if it is not the usual one."""
    method, usual = interface.method, language.entry_name(interface.method)
    named = [entry for entry in dict.fromkeys(entries) if resembles(entry.name, method)]
    fitting = [entry for entry in named if entry.fits]
    if not named:
        raise EntryError(f"No {usual} was found. {expected_form(language, interface)}")
    if not fitting:
        raise EntryError(
            f"{named[0]} has the wrong signature. {expected_form(language, interface)}"
        )
    best = (
        [entry for entry in fitting if str(entry) == usual]
        or [entry for entry in fitting if entry.short == usual]
        or [entry for entry in fitting if plain(entry.name) == plain(method)]
        or fitting
    )
    if len(best) > 1:
        names = ", ".join(map(str, best[:10]))
        raise EntryError(f"Several entry points could be meant: {names}. Keep one, named {usual}.")
    note = f"Graded {best[0]} in place of {usual}."
    return best[0], () if str(best[0]) == usual else (note,)


def expected_form(language: Language, interface: Interface) -> str:
    return f"The judge calls:\n\n{language.notation.stub(interface)}"
