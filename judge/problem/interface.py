"""What a solution must define, and how a Python one is called."""

import itertools
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from judge.problem.types import VOID, TupleType, Type, ValueType

Input = Mapping[str, Any]  # the arguments by name; for a class, `calls` and `arguments`


class Method(NamedTuple):
    name: str
    parameters: dict[str, ValueType]
    returns: ValueType = VOID

    def __str__(self) -> str:
        """As drivers get it on their command line."""
        return ":".join(map(str, [self.name, self.returns, *self.parameters.values()]))


class Interface(NamedTuple):
    entry: Method  # the function, or else the constructor under its class's name
    methods: tuple[Method, ...] = ()  # only a class has these
    in_place: str = ""  # the parameter that holds the answer after the call

    @property
    def input_names(self) -> Sequence[str]:
        return ("calls", "arguments") if self.methods else tuple(self.entry.parameters)

    @property
    def in_place_index(self) -> int:
        return self.input_names.index(self.in_place) if self.in_place else -1

    def uses(self, base: str) -> bool:
        methods = (self.entry, *self.methods)
        return any(t.base == base for m in methods for t in (m.returns, *m.parameters.values()))

    def numbered(self, calls: Any) -> list[int]:
        """Return each call's place in (entry, *methods), or raise ValueError."""
        numbers = {method.name: number for number, method in enumerate(self.methods, 1)}
        if not isinstance(calls, list | tuple) or list(calls[:1]) != [self.entry.name]:
            raise ValueError(f"the calls must be a list that starts with {self.entry.name}")
        if unknown := [name for name in calls[1:] if type(name) is not str or name not in numbers]:
            raise ValueError(f"{unknown[0]!r:.60} is not a method; use {', '.join(numbers)}")
        return [0, *map(numbers.__getitem__, calls[1:])]

    def input_types(self, calls: Any = None) -> dict[str, Type]:
        """For a class, the types follow from the names of the `calls`."""
        if not self.methods:
            return dict(self.entry.parameters)
        each = [TupleType(tuple(m.parameters.values())) for m in (self.entry, *self.methods)]
        arguments = TupleType(tuple(map(each.__getitem__, self.numbered(calls))))
        return {"calls": ValueType("string", 1), "arguments": arguments}

    def answer_type(self, calls: Any = None) -> Type:
        if self.methods:
            each = [method.returns for method in (self.entry, *self.methods)]
            return TupleType(tuple(map(each.__getitem__, self.numbered(calls))))
        if not self.in_place:
            return self.entry.returns
        changed = self.entry.parameters[self.in_place]
        return changed if self.entry.returns == VOID else TupleType((self.entry.returns, changed))

    def request(self, named: Input) -> list[Any]:
        """Return what a driver is sent: the arguments, or for a class [number, *arguments]s."""
        if not self.methods:
            return list(named.values())
        numbers = self.numbered(named["calls"])
        return [[n, *given] for n, given in zip(numbers, named["arguments"], strict=True)]

    def call(
        self, solution: Callable[..., Any], request: list[Any], classes: Mapping[str, Any]
    ) -> tuple[Any, int]:
        """Return the unchecked answer of a function or class, and the nanoseconds that it took."""
        if self.methods:
            return self._call_methods(solution, request, classes)
        arguments = _arguments(self.entry, request, classes)
        start = _clock()
        returned = solution(*arguments)
        elapsed = _clock() - start
        answer = self.entry.returns.from_python(returned)
        if self.in_place:
            changed = self.entry.parameters[self.in_place].from_python(
                arguments[self.in_place_index]
            )
            answer = changed if self.entry.returns == VOID else [answer, changed]
        return answer, elapsed

    def _call_methods(
        self, solution: Callable[..., Any], request: list[Any], classes: Mapping[str, Any]
    ) -> tuple[Any, int]:
        start = _clock()
        target, answers = solution(*_arguments(self.entry, request[0][1:], classes)), [None]
        # A case may hold 200,000 calls, so single values skip the conversions.
        calls = [
            (m, _are_single(m.parameters.values()), _are_single([m.returns])) for m in self.methods
        ]
        for number, *given in itertools.islice(request, 1, None):
            method, takes_single, gives_single = calls[number - 1]
            arguments = given if takes_single else _arguments(method, given, classes)
            answer = getattr(target, method.name)(*arguments)
            # Anything else is copied at once, as a later call may change it.
            answers.append(answer if gives_single else method.returns.from_python(answer))
        return answers, _clock() - start


def _are_single(kinds: Iterable[ValueType]) -> bool:
    return not any(kind.depth or kind.links or kind == VOID for kind in kinds)


def _arguments(method: Method, given: list[Any], classes: Mapping[str, Any]) -> list[Any]:
    kinds = method.parameters.values()
    return [kind.to_python(value, classes) for kind, value in zip(kinds, given, strict=True)]


# Held here, since a submission may replace it in `time`.
_clock = time.perf_counter_ns
