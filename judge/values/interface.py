"""What a solution must define: a function, or a class that is called in sequence."""

import itertools
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from judge.values.linked import Heap
from judge.values.method import Method
from judge.values.types import STRING, VOID, ArrayType, TupleType, Type

Input = Mapping[str, Any]  # the arguments by name; for a class, `calls` and `arguments`
CALLS = ArrayType(STRING)
# Held here, since a submission may replace it in `time`.
_clock = time.perf_counter_ns


class Interface:
    """An input is a row of calls. The first goes to `entry`, and a function's has no others."""

    entry: Method  # the function, or the constructor under its class's name
    members: tuple[Method, ...] = ()  # the methods of a class
    in_place = ""  # the parameter that holds the answer after the call
    is_plain = False  # the reference is a Python function outside any class
    input_names: Sequence[str]

    @property
    def methods(self) -> tuple[Method, ...]:
        return (self.entry, *self.members)

    @cached_property
    def called(self) -> "Interface":
        """The same as a solution declares it, which is all that a language needs to know."""
        return self.with_methods([method.called for method in self.methods])

    @property
    def has_defaults(self) -> bool:
        return any(method.defaults for method in self.methods)

    @property
    def in_place_index(self) -> int:
        return self.input_names.index(self.in_place) if self.in_place else -1

    def uses(self, leaf: Type) -> bool:
        kinds = (kind for m in self.methods for kind in (m.returns, *m.parameters.values()))
        return any(kind.passed.leaf is leaf for kind in kinds)

    def checked(self, named: Input) -> dict[str, Any]:
        """Return a plain copy of an input, or raise ValueError if it is not of the right types."""
        if not isinstance(named, Mapping) or named.keys() != set(self.input_names):
            raise ValueError(f"an input must map {', '.join(self.input_names)} to their values")
        return {key: kind.checked(named[key]) for key, kind in self.input_types(named).items()}

    def with_methods(self, methods: Sequence[Method]) -> "Interface":
        raise NotImplementedError

    def calls(self, named: Input) -> Iterator[tuple[Method, list[Any]]]:
        raise NotImplementedError

    def input_types(self, named: Input) -> dict[str, Type]:
        """Raise ValueError if the input calls a method that there is not."""
        raise NotImplementedError

    def answer_type(self, named: Input) -> Type:
        raise NotImplementedError

    def answer_parts(self) -> list[Type]:
        """Return the types of the values that make up an answer."""
        raise NotImplementedError

    def request(self, named: Input, with_defaults: bool = False) -> list[Any]:
        """Return the input as a driver is sent it: without the last arguments that are defaults."""
        raise NotImplementedError

    def call(self, solution: Callable[..., Any], request: list[Any], heap: Heap) -> tuple[Any, int]:
        """Return a Python solution's unchecked answer, and the nanoseconds that it took."""
        raise NotImplementedError


class FunctionInterface(Interface):
    def __init__(self, entry: Method, in_place: str = "", is_plain: bool = False) -> None:
        self.entry, self.in_place, self.is_plain = entry, in_place, is_plain
        self.input_names = tuple(entry.parameters)

    def with_methods(self, methods: Sequence[Method]) -> Interface:
        return FunctionInterface(methods[0], self.in_place, self.is_plain)

    def with_in_place(self, name: str) -> Interface:
        return FunctionInterface(self.entry, name, self.is_plain)

    def calls(self, named: Input) -> Iterator[tuple[Method, list[Any]]]:
        yield self.entry, list(named.values())

    def input_types(self, named: Input) -> dict[str, Type]:
        return dict(self.entry.parameters)

    def answer_type(self, named: Input) -> Type:
        parts = self.answer_parts()
        return parts[0] if len(parts) == 1 else TupleType(parts)

    def answer_parts(self) -> list[Type]:
        if not self.in_place:
            return [self.entry.returns]
        changed = self.entry.parameters[self.in_place]
        return [changed] if self.entry.returns is VOID else [self.entry.returns, changed]

    def request(self, named: Input, with_defaults: bool = False) -> list[Any]:
        given = list(named.values())
        return self.entry.sent(given, with_defaults) if self.entry.is_translated else given

    def call(self, solution: Callable[..., Any], request: list[Any], heap: Heap) -> tuple[Any, int]:
        entry = self.entry
        arguments = entry.arguments(request, heap)
        start = _clock()
        returned = solution(*arguments)
        elapsed = _clock() - start
        answer = entry.result(returned, heap)
        if self.in_place:
            changed = entry.parameters[self.in_place].from_python(arguments[self.in_place_index])
            answer = changed if entry.returns is VOID else [answer, changed]
        return answer, elapsed


class ClassInterface(Interface):
    input_names = ("calls", "arguments")

    def __init__(self, constructor: Method, members: Sequence[Method]) -> None:
        self.entry, self.members = constructor, tuple(members)

    def with_methods(self, methods: Sequence[Method]) -> Interface:
        return ClassInterface(methods[0], methods[1:])

    def calls(self, named: Input) -> Iterator[tuple[Method, list[Any]]]:
        return zip(self._for_each_call(named, self.methods), named["arguments"], strict=True)

    def input_types(self, named: Input) -> dict[str, Type]:
        each = [TupleType(list(method.parameters.values())) for method in self.methods]
        return {"calls": CALLS, "arguments": TupleType(self._for_each_call(named, each))}

    def answer_type(self, named: Input) -> Type:
        return TupleType(self._for_each_call(named, self.answer_parts()))

    def answer_parts(self) -> list[Type]:
        return [method.returns for method in self.methods]

    def request(self, named: Input, with_defaults: bool = False) -> list[Any]:
        """Each call is its method's place among the `methods`, followed by its arguments."""
        numbers = self._for_each_call(named, range(len(self.methods)))
        rows = named["arguments"]
        if any(method.is_translated for method in self.methods):
            rows = [method.sent(given, with_defaults) for method, given in self.calls(named)]
        return [[n, *given] for n, given in zip(numbers, rows, strict=True)]

    def call(self, solution: Callable[..., Any], request: list[Any], heap: Heap) -> tuple[Any, int]:
        start = _clock()
        target = solution(*self.entry.arguments(request[0][1:], heap))
        answers = [None]
        # A case may hold 200,000 calls, so scalars skip the conversions.
        plans = [
            (
                method,
                any(kind.is_mutable for kind in method.parameters.values()),
                method.returns.is_mutable or method.returns is VOID,
            )
            for method in self.methods
        ]
        for number, *given in itertools.islice(request, 1, None):
            method, converts_arguments, converts_answer = plans[number]
            arguments = method.arguments(given, heap) if converts_arguments else given
            answer = getattr(target, method.name)(*arguments)
            # An answer is copied at once, as a later call may change it.
            answers.append(method.returns.from_python(answer) if converts_answer else answer)
        return answers, _clock() - start

    def _for_each_call(self, named: Input, items: Sequence[Any]) -> list[Any]:
        """`items` has one for each of the `methods`. Return that of each call's method."""
        calls = named["calls"]
        if not isinstance(calls, list | tuple) or list(calls[:1]) != [self.entry.name]:
            raise ValueError(f"the calls must be a list that starts with {self.entry.name}")
        by_name = {method.name: item for method, item in zip(self.members, items[1:], strict=True)}
        for name in calls[1:]:
            if type(name) is not str or name not in by_name:
                raise ValueError(f"{name!r:.60} is not a method; use {', '.join(by_name)}")
        return [items[0], *map(by_name.__getitem__, calls[1:])]


class RoundTripInterface(FunctionInterface):
    """A class that turns a value into a string and back. A case is the value, and so its answer."""

    def __init__(self, codec: Interface) -> None:
        self.codec = codec
        self.encoder, self.decoder = codec.members
        super().__init__(Method(codec.entry.name, self.encoder.parameters, self.decoder.returns))

    @cached_property
    def called(self) -> Interface:
        return self.codec

    def with_methods(self, methods: Sequence[Method]) -> Interface:
        encoder = self.encoder._replace(parameters=methods[0].parameters)
        decoder = self.decoder._replace(returns=methods[0].returns)
        return RoundTripInterface(ClassInterface(self.codec.entry, (encoder, decoder)))

    def call(self, solution: Callable[..., Any], request: list[Any], heap: Heap) -> tuple[Any, int]:
        def there_and_back(value: Any) -> Any:
            text = getattr(solution(), self.encoder.name)(value)
            return getattr(solution(), self.decoder.name)(text)

        return super().call(there_and_back, request, heap)
