"""What the judge knows about a language."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from judge.languages.build_dir import BuildDir
from judge.problem.interface import BASE_TYPES, Interface, ValueType
from judge.sandbox.sandbox import Launch

_ONE_LINE = 48
STACK_OVERFLOW = "The stack overflowed. Does the recursion ever stop?"


@dataclass(frozen=True)
class Source:
    name: str  # the student's file name, for messages
    text: str


@dataclass(frozen=True)
class Program:
    launch: Launch
    load_request: bytes = b"\n"
    notes: tuple[str, ...] = ()
    # The submission is linked into the executable, so it can keep the driver from starting.
    linked: bool = False


@dataclass(frozen=True)
class Notation:
    """How a language writes types, values and the method to fill in."""

    types: str  # its names for int, long, float, bool, char and string
    array: str
    parameter: str
    method: str
    variable: str
    single_variable: str = ""  # where a value that is no array is declared differently
    characters: str = ""  # a short way to make an array of characters from a string
    brackets: str = "[]"
    quotes_characters: bool = False
    long_suffix: str = ""
    booleans: tuple[str, str] = ("false", "true")
    null: str = "null"

    def type_name(self, kind: ValueType) -> str:
        if kind.depth:
            return self.array.format(self.type_name(kind.element))
        return self.types.split(", ")[BASE_TYPES.index(kind.base)]

    def stub(self, interface: Interface) -> str:
        parameters = [
            self.parameter.format(name=name, type=self.type_name(kind), ref="&" * bool(kind.depth))
            for name, kind in interface.parameters.items()
        ]
        return self.method.format(
            name=interface.method,
            Name=interface.method[0].upper() + interface.method[1:],
            parameters=", ".join(parameters),
            returns=self.type_name(interface.returns),
        )

    def declaration(self, name: str, kind: ValueType, value: Any) -> str:
        form = self.variable if kind.depth else self.single_variable or self.variable
        literal = self._literal(kind, value)
        if kind.depth > 1 and len(literal) > _ONE_LINE:
            rows = "".join(f"    {self._row(kind.element, row)},\n" for row in value)
            literal = f"{self.brackets[0]}\n{rows}{self.brackets[1]}"
        return form.format(name=name, type=self.type_name(kind), value=literal)

    def _row(self, kind: ValueType, row: list[Any]) -> str:
        literal = self._literal(kind, row)
        if len(literal) > _ONE_LINE and self.characters and kind == ValueType("char", 1):
            return self.characters.format(json.dumps("".join(row)))
        return literal

    def _literal(self, kind: ValueType, value: Any) -> str:
        if kind.depth:
            items = ", ".join(self._literal(kind.element, item) for item in value)
            return self.brackets[0] + items + self.brackets[1]
        if kind.base == "bool":
            return self.booleans[value]
        text = json.dumps(value, ensure_ascii=False)
        if kind.base == "char" and self.quotes_characters:
            return "'" + text[1:-1].replace("'", "\\'") + "'"
        return text + self.long_suffix * (kind.base == "long")


@dataclass(frozen=True)
class Language:
    name: str
    title: str
    suffixes: tuple[str, ...]
    # Finds a definition of the method NAME, in a few hundred characters around one mention of it.
    # It tells languages apart where no suffix does.
    definition: str
    # The entry point as LeetCode has it, with {name} or {Name} for the method.
    entry: str
    notation: Notation
    # These two raise JudgeError, saying what to install, when the toolchain is missing.
    version: Callable[[], str]
    build: Callable[[BuildDir, Source, Interface], Program]
    # A solution to `int probe(int n)` that returns n + 1.
    probe: str
    # A pattern for what the runtime prints when it dies for want of memory.
    out_of_memory: str = ""
    # Patterns for what it prints in other deaths, each with the cause in plain words.
    last_words: tuple[tuple[str, str], ...] = ()

    def entry_name(self, method: str) -> str:
        return self.entry.format(name=method, Name=method[0].upper() + method[1:])
