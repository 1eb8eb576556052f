"""One function, method or constructor: its types, and the arguments that a driver is sent."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from judge.values.linked import Heap
from judge.values.linked_types import CYCLE_INDEX, LinkedType, Pointer, flattened, node_values
from judge.values.two_way_types import WiderNodes
from judge.values.type_names import parse_type
from judge.values.types import VOID, NodeType, Type

# Before the type of a result, this asks a driver to say which of its nodes it was given.
_TELLS_GIVEN = "="


class Method(NamedTuple):
    name: str
    parameters: dict[str, Type]
    returns: Type = VOID
    defaults: Mapping[str, Any] = MappingProxyType({})  # of the last parameters

    def __str__(self) -> str:
        """As drivers get it on their command line."""
        returns = _TELLS_GIVEN * self.tells_given + self.returns.passed.name
        return ":".join([self.name, returns, *map(str, self.parameters.values())])

    @classmethod
    def parse(cls, text: str) -> "Method":
        """Read what `str` gives. The parameters are named by their places."""
        name, result, *kinds = text.split(":")
        parameters = {str(place): parse_type(kind) for place, kind in enumerate(kinds)}
        returns = VOID if result == "void" else parse_type(result.removeprefix(_TELLS_GIVEN))
        if result.startswith(_TELLS_GIVEN) and isinstance(returns, NodeType | LinkedType):
            returns = Pointer(returns)
        return cls(name, parameters, returns)

    @property
    def tells_given(self) -> bool:
        returns = self.returns
        return isinstance(returns, Pointer) or (isinstance(returns, LinkedType) and returns.is_copy)

    @property
    def is_translated(self) -> bool:
        """A driver is sent something other than the plain arguments."""
        kinds = self.parameters.values()
        return bool(self.defaults) or any(kind.leaf.is_translated for kind in kinds)

    @property
    def called(self) -> "Method":
        """As a solution declares it."""
        kinds = {n: kind.passed for n, kind in self.parameters.items() if kind.is_passed}
        return self._replace(parameters=kinds)

    def home_of(self, name: str) -> str:
        """Return the earlier parameter that a pointer or a cycle index refers to, or ""."""
        kind, names = self.parameters[name], list(self.parameters)
        earlier = names[: names.index(name)]
        if isinstance(kind, Pointer):
            wholes = (each for each in earlier if not isinstance(self.parameters[each], Pointer))
            return next((each for each in wholes if self.parameters[each].passed is kind.node), "")
        is_list = bool(earlier) and self.parameters[earlier[-1]].name == "ListNode"
        return earlier[-1] if kind is CYCLE_INDEX and is_list else ""

    def padded(self, given: Sequence[Any]) -> list[Any]:
        """Add the defaults of the arguments that are left out."""
        missing = list(self.parameters)[len(given) :]
        return [*given, *(self.defaults[name] for name in missing if name in self.defaults)]

    def sent(self, given: Sequence[Any], with_defaults: bool) -> list[Any]:
        """Return the arguments in their wire form. Raise ValueError if one names no node."""
        named = dict(zip(self.parameters, given, strict=True))
        sent: dict[str, Any] = {}
        for name, kind in self.parameters.items():
            if isinstance(kind, Pointer):
                sent[name] = self._pointer(name, named, sent)
            elif kind.is_passed:
                sent[name] = kind.to_wire(named[name])
            elif kind is CYCLE_INDEX and named[name] != -1:
                home = self.home_of(name)
                if not 0 <= named[name] < len(named[home]):
                    raise ValueError(f"{name} must be -1, or the index of a node of {home}")
                sent[home] = [*named[home], [len(named[home]) - named[name]]]
        for name in () if with_defaults else reversed(list(self.defaults)):
            if sent[name] != self.defaults[name]:
                break
            del sent[name]
        return list(sent.values())

    def arguments(self, sent: Sequence[Any], heap: Heap) -> list[Any]:
        kinds = self.parameters.values()
        return [kind.to_python(value, heap) for kind, value in zip(kinds, sent, strict=False)]

    def result(self, returned: Any, heap: Heap) -> Any:
        """Return what a Python solution gave in its wire form."""
        if heap.is_spare and type(returned) is list and self.returns.holds_only_scalars:
            return returned  # nothing runs between here and the reply, so it needs no copy
        node = self.returns.passed
        if self.tells_given and isinstance(node, NodeType | LinkedType):
            return flattened(returned, node.links, heap.given)
        return self.returns.from_python(returned)

    def _pointer(self, name: str, named: dict[str, Any], sent: dict[str, Any]) -> list[Any]:
        """Return a link back to a node that was `sent`. If none was, return all its nodes."""
        home = self.home_of(name)
        whole = self.parameters[home]
        if node_values(whole, named[home]).count(named[name]) != 1:
            raise ValueError(f"{name} must be the value of exactly one node of {home}")
        made = [
            (self.home_of(other) or other, item)
            for other, items in sent.items()
            if isinstance(self.parameters[other].passed, NodeType | LinkedType)
            for item in items
            if type(item) is int
        ]
        if (home, named[name]) in made:
            return [[len(made) - made.index((home, named[name]))]]
        assert isinstance(whole, WiderNodes)
        return whole.to_wire_from(named[home], named[name])
