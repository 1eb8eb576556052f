"""Make legal inputs of each kind that a corpus, fuzzing and timing need."""

import contextlib
import functools
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from judge.constraints.bounds import Bounds
from judge.constraints.constraints import Constraints, with_arguments
from judge.constraints.drawing import Drawing
from judge.constraints.expressions import Term, loops
from judge.constraints.rules import Values, compiled, new_values
from judge.constraints.stable_random import StableRandom
from judge.constraints.style import Stuck, Style
from judge.constraints.styles import EDGES, LARGE, pinning, small_style
from judge.values.interface import Input

Named = dict[str, Any]
_USUAL_CALLS, _FEW_CALLS = 1000, 50
_MOST_DIFFERENT_CALLS = 8000  # of one method. Later ones repeat these, which is much quicker
_USUAL_SIZE = 1000  # for an author's own way to draw, where no constraint gives one
# Makes an input of about this size. The author's `draw` is one.
Draw = Callable[[str, int], Input]


class Generator:
    def __init__(
        self, constraints: Constraints, is_valid: Callable[[Input], bool], own: Draw | None = None
    ) -> None:
        """`is_valid` is asked about each input that obeys the constraints."""
        self._own = own
        self._constraints, self._is_valid = constraints, is_valid
        self._interface = interface = constraints.interface
        inherited = constraints.rules(interface.entry)
        self.bounds = [
            Bounds(method, constraints.scope(method), constraints.rules(method), inherited)
            for method in interface.methods
        ]
        # How often `is_valid` was asked, and how often it agreed.
        self.offered = self.accepted = 0
        self.last_refusal = ""  # why an input was not admitted

    def draw(self, style: Style, seed: str, tries: int = 12) -> Named | None:
        """Return None if no try gave a legal input."""
        for attempt in range(tries):
            try:
                drawn = self._drawn(style, f"{seed} {attempt}")
            except (Stuck, ValueError):
                continue
            if named := self.admitted(drawn):
                return named
        return None

    def admitted(self, drawn: Input) -> Named | None:
        """Return a checked copy of an input, if it is legal."""
        try:
            named = self._interface.checked(drawn)
        except ValueError as error:
            self.last_refusal = str(error)
            return None
        if line := self._constraints.broken_by(named):
            self.last_refusal = f"it breaks `{line}`"
            return None
        self.offered += 1
        if not self._is_valid(named):
            self.last_refusal = "validator.py rejects it"
            return None
        self.accepted += 1
        return named

    def small(self, seed: str) -> Named | None:
        return self.draw(small_style(seed), seed)

    def largest_size(self) -> int:
        """Return the most items or calls that an input may have, or 0 if it has only numbers."""
        lengths = [most for key, (_, most) in self.ranges().items() if key.is_length]
        usual = _USUAL_SIZE if self._own else 0
        return int(max([*lengths, *self.most_calls()], default=usual))

    def edges(self) -> Iterator[tuple[str, Style]]:
        yield from EDGES.items()
        for key, (least, most) in self.ranges().items():
            yield f"{spelt(key)}={least}", pinning(key, least)
            # A long input is no edge case, but a large one.
            if not key.is_length or most <= 100:
                yield f"{spelt(key)}={most}", pinning(key, most)

    def ranges(self) -> dict[Term, tuple[float, float]]:
        """Return the least and the most of each length and number that the constraints bound."""
        return self._ranges

    @functools.cached_property
    def _ranges(self) -> dict[Term, tuple[float, float]]:
        found = {}
        for bounds in self.bounds:
            for key in bounds.parts():
                least, most = bounds.range(key)
                is_stated = (
                    least > 0 or not key.is_length or any(b.sign == ">=" for b in bounds.of(key))
                )
                if least < most and not math.isinf(most - least) and not bounds.choices(key):
                    found[key] = (least if is_stated else 1, most)
        return found

    def reaching(self, key: Term, end: float) -> Named | None:
        """Return an input that has this bound's value: a small one if there is any."""
        # A short row of calls may lack the method that has this value.
        small = [pinning(key, end)] * (3 * len(self._interface.members) + 1)
        for number, style in enumerate([*small, replace(LARGE["random"], pinned=(key, end))]):
            named = self.draw(style, f"bounds {number}", 2)
            if named and (key, end) not in set(self.missed([named])):
                return named
        return None

    def missed(self, inputs: Sequence[Named]) -> Iterator[tuple[Term, float]]:
        """Yield each bound that none of the `inputs` reaches."""
        waiting = {(key, end): None for key, ends in self.ranges().items() for end in ends}
        for named in inputs:
            for method, arguments in itertools.islice(self._interface.calls(named), _USUAL_CALLS):
                values = with_arguments(new_values(), method, arguments)
                for key, end in [each for each in waiting if f"_{each[0].name}" in values]:
                    with contextlib.suppress(IndexError):
                        if end in compiled(_listing(key))(values):
                            del waiting[key, end]
        yield from waiting

    def open_terms(self) -> list[str]:
        """Name what no constraint bounds."""
        keys = (key for bounds in self.bounds for key in bounds.parts() if bounds.is_open(key))
        return list(dict.fromkeys(str(spelt(key)) for key in keys))

    def growing(self) -> Iterator[tuple[int, Named]]:
        """The size is the number of values, or else the largest number."""
        lengths = [most for key, (_, most) in self.ranges().items() if key.is_length]
        numbers = [(most, key) for key, (_, most) in self.ranges().items() if not key.indexes]
        calls = self.most_calls()
        if not (lengths or calls or numbers):
            return
        top = int(max(lengths + calls or [most for most, _ in numbers]))
        sizes = sorted({max(1, round(top / min(2, top ** (1 / 8)) ** step)) for step in range(8)})
        for size in sizes:
            style = replace(LARGE["random"], size=size)
            style = style if lengths or calls else replace(style, pinned=(max(numbers)[1], size))
            if named := self.draw(style, "growing", 3):
                counted = len(named["calls"]) if calls else _count(list(named.values()))
                yield counted if lengths or calls else size, named

    def most_calls(self) -> list[int]:
        return [most for _, most in self._calls_allowed()]

    def _calls_allowed(self, values: Values | None = None) -> list[tuple[Any, int]]:
        names = [method.name for method in self._interface.members]
        stated = []
        with contextlib.suppress(NameError):
            stated = self._constraints.most_calls(values or new_values())
        return stated or ([(names, _USUAL_CALLS)] if names else [])

    def _drawn(self, style: Style, seed: str) -> Input:
        if self._own:
            return self._own(seed, min(style.size, self.largest_size()))
        chance, values = StableRandom(seed), new_values()
        arguments = Drawing(self.bounds[0], style, chance, seed).arguments(values)
        if self._interface.members:
            return self._with_calls(arguments, values, style, chance, seed)
        return dict(zip(self._interface.entry.parameters, arguments, strict=True))

    def _with_calls(
        self, arguments: list[Any], values: Values, style: Style, chance: StableRandom, seed: str
    ) -> Input:
        """The `arguments` and the `values` are the constructor's."""
        interface = self._interface
        limits = self._calls_allowed(values)
        most = min(max(most for _, most in limits), 3 * style.size)
        count = {"least": 1, "most": most, "short": most}.get(style.lengths) or chance.between(
            1, max(most, 1)
        )
        # The calls share the room, and vary even where the style asks for one value.
        inner = replace(style, most_items=max(8, style.most_items // max(count, 1) // 4))
        inner = replace(inner, scalars=style.values, odd=None)
        others = [Drawing(bounds, inner, chance, seed) for bounds in self.bounds[1:]]
        weighted = [n for n in range(len(others)) for _ in range(chance.between(1, 3))]
        named: Named = {"calls": [interface.entry.name], "arguments": [arguments]}
        made: Counter[int] = Counter()
        drawn: list[list[Any]] = [[] for _ in others]
        counted_by = [
            [n for n, (names, _) in enumerate(limits) if method.name in names]
            for method in interface.members
        ]
        # Where calls may be invalid, as a pop is on an empty stack, others fill the object first.
        risky = {name for promise in self._constraints.promises for name in promise.methods}
        safe = [n for n in weighted if interface.members[n].name not in risky]
        opening = count // 2 if count > _FEW_CALLS else 1
        for done in range(count):
            number = chance.pick(safe if safe and done < opening else weighted)
            method = interface.members[number]
            if all(made[n] < limits[n][1] for n in counted_by[number]):
                for n in counted_by[number]:
                    made[n] += 1
                named["calls"].append(method.name)
                own = drawn[number]
                if len(own) < _MOST_DIFFERENT_CALLS:
                    own.append(others[number].arguments(dict(values)))
                    named["arguments"].append(own[-1])
                else:
                    named["arguments"].append(chance.pick(own))
        return named


def spelt(key: Term) -> Term:
    return key._replace(
        indexes=tuple(i if i.isdecimal() else n for i, n in zip(key.indexes, "ijkxy", strict=False))
    )


@functools.cache
def _listing(key: Term) -> str:
    return f"[{spelt(key).code}{loops((spelt(key),))}]"


def _count(value: Any) -> int:
    if type(value) is list:
        return sum(map(_count, value)) if value and type(value[0]) in (list, str) else len(value)
    return len(value) if type(value) is str else 0
