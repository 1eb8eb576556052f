"""How a problem describes a known mistake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """A known mistake, recognised by behaviour.

    `solutions` are functions that make the mistake, one for each form that it takes. One may
    return NotImplemented for an input on which the mistake has no single answer.
    `explodes_on` is still accepted, but gives no hint: a timing cannot be made repeatable.
    """

    name: str
    hint: str
    solutions: Sequence[Callable[..., Any]] = ()
    explodes_on: Sequence[tuple[int, dict[str, Any]]] = ()

    def __post_init__(self) -> None:
        if bool(self.solutions) == bool(self.explodes_on):
            raise ValueError(f"mistake {self.name!r} needs either solutions or explodes_on")
