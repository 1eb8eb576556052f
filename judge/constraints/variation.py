"""Change an input a little, or stretch it. The caller skips what is then illegal."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from judge.constraints.forms import mirrored
from judge.constraints.shrinking import is_sequence
from judge.constraints.stable_random import StableRandom
from judge.values.interface import Input, Interface
from judge.values.method import Method
from judge.values.types import CHAR, STRING, TREE_NODE, ArrayType, Type

_LONGEST = 80
_MOST_SEEN = 60
_MOST_SHIFTED = 4


class Variation:
    """`constants` are the numbers and strings that the solutions' own code holds."""

    def __init__(self, interface: Interface, constants: Sequence[Any], seed: str) -> None:
        self._interface, self._chance = interface, StableRandom(seed)
        self._numbers = [each for each in constants if type(each) is int]
        self._texts = [each for each in constants if type(each) is str]
        self._seen: list[Any] = []  # the single values and lengths of the input at hand
        self._wholes: list[Any] = []  # and its strings and arrays

    def varied(self, named: Input) -> Input:
        self._seen = list(itertools.islice(_single_values(list(named.values())), _MOST_SEEN))
        for _ in range(self._chance.pick((1, 1, 1, 2, 3))):
            if self._interface.members:
                named = self._varied_calls(named)
            else:
                values = self._varied_arguments(self._interface.entry, list(named.values()))
                named = dict(zip(named, values, strict=True))
        return named

    def _varied_calls(self, named: Input) -> Input:
        chance, calls = self._chance, list(self._interface.calls(named))
        at = chance.between(0, len(calls) - 1)
        method, given = calls[at]
        if given and chance.between(0, 1):
            calls[at] = method, self._varied_arguments(method, given)
        elif calls[1:]:
            calls[1:] = self._rearranged(calls[1:])
        return {"calls": [m.name for m, _ in calls], "arguments": [given for _, given in calls]}

    def _varied_arguments(self, method: Method, given: list[Any]) -> list[Any]:
        if not given:
            return given
        chance, kinds = self._chance, list(method.parameters.values())
        at = chance.between(0, len(given) - 1)
        self._wholes = [(kinds[n], given[n]) for n in range(len(given)) if n != at]
        before, changed = given[at], self._varied(kinds[at], given[at])
        given = [*given[:at], changed, *given[at + 1 :]]
        if is_sequence(kinds[at]) and len(changed) != len(before) and chance.between(0, 1):
            return _following(given, len(before), len(changed))
        return given

    def _varied(self, kind: Type, value: Any) -> Any:
        if type(value) is bool:
            return not value
        if type(value) in (int, float):
            return self._number(value)
        if kind is CHAR:
            return self._character(value)
        if kind is STRING and self._texts and not self._chance.between(0, 7):
            return self._chance.pick(self._texts)
        if not value or not (is_sequence(kind) or kind.form is TREE_NODE):
            return value
        items = self._varied_items(kind, list(value))[:_LONGEST] or list(value)
        return "".join(items) if kind is STRING else items

    def _varied_items(self, kind: Type, items: list[Any]) -> list[Any]:
        chance = self._chance
        way, at = chance.between(0, 9), chance.between(0, len(items) - 1)
        inner = kind.element if isinstance(kind, ArrayType) else CHAR if kind is STRING else kind
        borrowed = self._borrowed(kind) if way < 2 else []
        if borrowed:
            return chance.pick((borrowed, borrowed, items[:at] + borrowed + items[at:]))
        if way < 6 and kind.form is TREE_NODE and chance.between(0, 2) == 0:
            items[at] = self._number(0) if items[at] is None else None
        elif way < 6 and items[at] is not None:
            items[at] = self._varied(inner, items[at])
        else:
            items = self._rearranged(items)
        return items

    def _borrowed(self, kind: Type) -> list[Any]:
        """Return items from another argument: all of them, some, or several of its words."""
        chance = self._chance
        fitting = [(k, v) for k, v in self._wholes if kind in (k, _element(k)) and v]
        if not fitting:
            return []
        other_kind, other = chance.pick(fitting)
        if other_kind != kind:
            return [item for _ in range(chance.between(1, 4)) for item in chance.pick(other)]
        start, end = sorted(chance.between(0, len(other)) for _ in range(2))
        return list(chance.pick((other, other[::-1], other[start:end], chance.shuffled(other))))

    def _rearranged(self, items: list[Any]) -> list[Any]:
        chance = self._chance
        one, other = sorted(chance.between(0, len(items) - 1) for _ in range(2))
        head, middle, tail = items[:one], items[one : other + 1], items[other + 1 :]
        ways: tuple[Callable[[], list[Any]], ...] = (
            lambda: items[:one] + items[one + 1 :],
            lambda: [*head, items[other], *items[one:]],
            lambda: [*items, items[one]],
            lambda: [*head, items[other], *items[one + 1 :]],
            lambda: head + middle[::-1] + tail,
            lambda: head + middle + middle + tail,
            lambda: head + middle[:1] * len(middle) + tail,
            lambda: middle + tail + head,
            lambda: mirrored(items),
        )
        return chance.pick(ways)()[:_LONGEST]

    def _number(self, value: Any) -> Any:
        chance = self._chance
        seen = [each for each in self._seen if type(each) is int] or [0]
        constant = chance.pick(self._numbers or seen)
        step = chance.pick((-1, 0, 0, 1))
        options = (
            value + 1,
            value - 1,
            value + chance.between(-9, 9),
            chance.pick((-value, 2 * value, value // 2, 0, 10 * value + chance.between(0, 9))),
            constant + step,
            constant * chance.between(1, 25) + step,
            chance.pick(seen) + step,
            chance.pick(seen) + chance.pick(seen),
            sum(each for each in seen if chance.between(0, 2) == 0),
        )
        return chance.pick(options)

    def _character(self, value: str) -> str:
        chance = self._chance
        known = "".join(each for each in (*self._seen, *self._texts) if type(each) is str)
        near = chr(max(32, min(126, ord(chance.pick(known or value)) + chance.pick((-1, 1)))))
        return chance.pick((chance.pick(known or value),) * 3 + (near, value.swapcase()))


def shifted(named: Input, steps: Sequence[int]) -> Iterator[Input]:
    """Yield the input with each step added to one of its first integers."""

    def within(value: Any) -> Iterator[Any]:
        if type(value) is int:
            yield from (value + step for step in steps)
        elif type(value) is list:
            for at, item in enumerate(value):
                yield from ([*value[:at], each, *value[at + 1 :]] for each in within(item))

    for name, value in named.items():
        for changed in itertools.islice(within(value), _MOST_SHIFTED * len(steps)):
            yield {**named, name: changed}


def aimed(named: Input) -> Iterator[Input]:
    """Yield the input with a target that is found only at the end: an item, or a sum of two."""
    arrays = [value for value in named.values() if type(value) is list]
    ends = [array[-6:][::-1] for array in arrays if array and type(array[0]) is int]
    for name in (name for name, value in named.items() if type(value) is int):
        for last, *others in ends:
            yield from ({**named, name: last + other} for other in [0, *others])


def stretched(interface: Interface, named: Input, factor: int) -> Iterator[Input]:
    """Yield longer inputs of the same make: each item repeated, or the middle, or the whole."""
    if interface.members:
        yield {key: [values[0], *values[1:] * factor] for key, values in named.items()}
        return
    kinds = interface.entry.parameters
    names = [name for name, kind in kinds.items() if is_sequence(kind) and named[name]]
    for chosen in [names, *([name] for name in names if names[1:])]:
        for longer in (_each_repeated, _middle_repeated, _all_repeated):
            values = dict(named)
            for name in chosen:
                items = longer(list(named[name]), factor)
                values[name] = "".join(items) if kinds[name] is STRING else items
            if chosen:
                yield values


def _each_repeated(items: list[Any], factor: int) -> list[Any]:
    return [item for item in items for _ in range(factor)]


def _middle_repeated(items: list[Any], factor: int) -> list[Any]:
    return items[:1] + items[1:-1] * factor + items[1:][-1:]


def _all_repeated(items: list[Any], factor: int) -> list[Any]:
    return items * factor


def _following(given: list[Any], old: int, new: int) -> list[Any]:
    """One array has a new length. Others that had its old one follow, as do counts of it."""
    followed = []
    for value in given:
        if type(value) in (list, str) and len(value) == old:
            value = (value * (new // old + 1))[:new]
        elif type(value) is int and value == old:
            value = new
        followed.append(value)
    return followed


def _element(kind: Type) -> Type | None:
    return kind.element if isinstance(kind, ArrayType) else None


def _single_values(value: Any) -> Iterator[Any]:
    if type(value) is list:
        for item in value:
            yield from _single_values(item)
    else:
        yield value
    if type(value) in (list, str):
        yield len(value)
