"""What sort of input to draw."""

from dataclasses import dataclass

from judge.constraints.expressions import Term


class Stuck(Exception):
    """The values drawn so far leave no legal one for the next."""


@dataclass(frozen=True)
class Style:
    """`values` and `scalars` are each narrow, wide, log, least, most, middle, ends, one or prime.

    Values may also be consecutive. Scalars may also be apart: by turns the least and the most,
    like the ends of a path.
    """

    size: int  # the longest that anything may be, if the constraints allow
    lengths: str = "any"  # or least, most, or short: one less than the most
    values: str = "narrow"  # the items of arrays
    scalars: str = "narrow"
    width: int = 5  # how many values a narrow choice has
    order: str = ""  # or equal, or one of `shapes.ORDERS`
    shape: str = ""  # of a tree or a graph: left, right or full; of a grid: snake
    odd: tuple[int, int] | None = None  # which array, and which item of it, differs: each 0 or -1
    pinned: tuple[Term, float] | None = None
    most_items: int = 300_000

    def pinned_at(self, key: Term) -> float | None:
        """Return the value that `key` must have, if it is the pinned one."""
        return self.pinned[1] if self.pinned and self.pinned[0] == key else None
