"""A problem: its settings, its reference solution and its validator."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from judge.errors import UsageError
from judge.problem.hooks import Hooks, Input
from judge.problem.interface import Interface, ValueType, encode
from judge.problem.typed_yaml import check_format, read_number
from judge.problem.yaml_tree import Node, read_tree

SECONDS_RANGE = (0.001, 3600)
MEMORY_RANGE = (1, 1024 * 1024)


@dataclass(frozen=True)
class Limits:
    time_seconds: float = 4.0
    memory_mib: int = 256
    output_mib: int = 8

    def overridden(self, time_seconds: float | None, memory_mib: int | None) -> "Limits":
        for name, value, (least, most) in (
            ("time limit", time_seconds, SECONDS_RANGE),
            ("memory limit", memory_mib, MEMORY_RANGE),
        ):
            if value is not None and not least <= value <= most:
                raise UsageError(f"the {name} must be from {least} to {most:,}, not {value}")
        seconds, memory = time_seconds or self.time_seconds, memory_mib or self.memory_mib
        return replace(self, time_seconds=seconds, memory_mib=memory)


@dataclass(frozen=True)
class Case:
    """A legal input and its answer, as data and as the JSON that drivers exchange."""

    input: dict[str, Any]
    expected: Any
    input_json: bytes
    expected_json: bytes
    # Only a case from the corpus has these.
    group: str = ""
    name: str = ""
    hidden: bool = False

    @property
    def size(self) -> int:
        return len(self.input_json)

    @property
    def label(self) -> str:
        return f"{self.group}/{self.name}"


class IllegalInput(UsageError):
    """The input is not of the signature's types, or the validator refuses it."""


@dataclass(frozen=True)
class Problem:
    folder: Path
    name: str
    interface: Interface
    limits: Limits
    hooks: Hooks

    def arguments(self, named: Input) -> list[Any]:
        """Return fresh copies of the values, in the signature's order."""
        parameters = self.interface.parameters
        if not isinstance(named, Mapping) or named.keys() != parameters.keys():
            raise IllegalInput(f"an input must map {', '.join(parameters)} to their values")
        try:
            return [kind.checked(named[name]) for name, kind in parameters.items()]
        except ValueError as error:
            raise IllegalInput(str(error)) from error

    def case(self, named: Input, name: str = "") -> Case:
        arguments = self.arguments(named)
        input_json = encode(arguments)
        if validate := self.hooks.validate:
            with self.hooks.running():
                try:
                    validate(*json.loads(input_json))
                except ValueError as error:
                    raise IllegalInput(str(error)) from error
        expected = self._solve(json.loads(input_json))
        named = dict(zip(self.interface.parameters, arguments, strict=True))
        return Case(named, expected, input_json, encode(expected), name=name)

    def _solve(self, arguments: list[Any]) -> Any:
        with self.hooks.running():
            answer = getattr(self.hooks.solution.Solution(), self.interface.method)(*arguments)
        try:
            return self.interface.returns.checked(answer)
        except ValueError as error:
            raise UsageError(f"the reference solution's answer is wrong: {error}") from error


def bundled_folder() -> Path:
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def load_problem(folder: Path | None = None) -> Problem:
    folder = folder or bundled_folder()
    path = folder / "reference" / "problem.yaml"
    if not path.is_file():
        raise UsageError(f"{folder} is not a problem: it has no reference/problem.yaml")
    root = read_tree(path)
    check_format(root)
    required = ("name", "method", "parameters", "returns")
    fields = root.fields("the problem", required, ("format", "limits"))
    parameters = fields["parameters"].mapping("parameters")
    interface = Interface(
        _identifier(fields["method"].text("method"), fields["method"]),
        {_identifier(name, node): _read_type(node) for name, node in parameters.items()},
        _read_type(fields["returns"]),
    )
    hooks = Hooks(path.parent.resolve())
    if not hasattr(getattr(hooks.solution, "Solution", None), interface.method):
        raise UsageError(f"{path.with_name('solution.py')} lacks Solution.{interface.method}")
    limits = _read_limits(fields["limits"]) if "limits" in fields else Limits()
    return Problem(folder, fields["name"].text("name"), interface, limits, hooks)


def _identifier(name: str, node: Node) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
        raise node.error(f"{name!r} cannot be a name in a program")
    return name


def _read_type(node: Node) -> ValueType:
    try:
        return ValueType.parse(node.text("a type"))
    except ValueError as error:
        raise node.error(str(error)) from error


def _read_limits(node: Node) -> Limits:
    ranges = {"time_seconds": SECONDS_RANGE, "memory_mib": MEMORY_RANGE}
    given = {
        key: read_number(value, key, least=ranges[key][0], most=ranges[key][1])
        for key, value in node.fields("limits", (), ranges).items()
    }
    return Limits().overridden(given.get("time_seconds"), int(given.get("memory_mib", 0)) or None)
