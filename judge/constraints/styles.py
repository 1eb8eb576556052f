"""The sorts of input that a corpus is made of."""

from dataclasses import replace

from judge.constraints.expressions import Term
from judge.constraints.shapes import ORDERS
from judge.constraints.stable_random import StableRandom
from judge.constraints.style import Style

HUGE = 10**7
EDGES = {
    "smallest": Style(1, "least", "least", "least"),
    "smallest-with-high-values": Style(1, "least", "most", "most"),
    "single": Style(1, "most"),
    "two": Style(2, "most", "wide"),
    "all-equal": Style(7, "most", order="equal"),
    "sorted": Style(8, "most", width=12, order="sorted", shape="right"),
    "reversed": Style(8, "most", width=12, order="reversed", shape="left"),
    "lowest-values": Style(6, "most", "least", "least"),
    "low-values-high-scalars": Style(6, "most", "least", "most"),
    "high-values-low-scalars": Style(6, "most", "most", "least"),
    "extremes": Style(9, "most", "ends", "ends"),
    "overflow": Style(40, "most", "most", "most", shape="full"),
    "odd-first": Style(9, "most", "one", odd=(0, 0)),
    "odd-last": Style(9, "most", "one", odd=(0, -1)),
    "path": Style(24, "most", "narrow", "apart", shape="left"),
}
# Every corpus has these, as far as its constraints allow them.
LARGE = {
    "random": Style(HUGE, "most", "wide", "middle"),
    "sorted": Style(HUGE, "most", "wide", "most", order="sorted", shape="right"),
    "reversed": Style(HUGE, "most", "consecutive", "apart", order="reversed", shape="left"),
    "highest-values": Style(HUGE, "most", "most", "most", shape="full"),
    "many-repeats": Style(HUGE, "most", "narrow", "middle", width=3),
    "odd-last": Style(HUGE, "most", "one", "prime", odd=(0, -1)),
}
SQUARE = Style(320, "most", "log", "log")
# A corpus has one of these where it makes a solution work hardest, or gives an extreme answer.
FURTHER = {
    "odd-first": Style(HUGE, "most", "one", "middle", odd=(0, 0)),
    "dead-end": Style(HUGE, "most", "one", "most", odd=(-1, -1)),
    "one-short": Style(HUGE, "short", "most", "prime"),
    "lowest-values": Style(HUGE, "most", "least", "most"),
    "low-values": Style(HUGE, "most", "narrow", "prime", width=30),
    "small-scalars": Style(HUGE, "most", "wide", "narrow"),
    "snake": Style(HUGE, "most", "one", "apart", shape="snake"),
    **{
        order: Style(HUGE, "most", "wide", "middle", order=order)
        for order in ORDERS
        if order not in LARGE
    },
}
_SIZES = (2, 3, 4, 5, 5, 6, 6, 7, 8, 10, 12, 16)
_WIDTHS = (2, 3, 3, 4, 5, 6, 8, 12, 20, 40, 100)


def small_style(seed: str) -> Style:
    """Mostly few values, so that they repeat and meet."""
    chance = StableRandom(seed)
    return Style(
        chance.pick(_SIZES),
        values=chance.pick(("narrow",) * 12 + ("log", "log", "wide", "ends")),
        scalars=chance.pick(("narrow",) * 14 + ("log", "log")),
        width=chance.pick(_WIDTHS),
        order=chance.pick(("",) * 32 + tuple(ORDERS)),
        shape=chance.pick(("",) * 12 + ("left", "right", "full")),
        most_items=300,
    )


def medium_style(seed: str) -> Style:
    """Some faults need more room: a count that passes a modulus, or a long chain of steps."""
    chance = StableRandom(f"{seed} medium")
    scalars = chance.pick(("narrow", "narrow", "log", "log", "wide"))
    size = chance.pick((24, 32, 48, 64))
    return replace(small_style(seed), size=size, scalars=scalars, most_items=400)


def pinning(key: Term, end: float) -> Style:
    """Return a style that is small, except where one value must be `end`."""
    return Style(4, "least" if key.is_length else "most", pinned=(key, end))
