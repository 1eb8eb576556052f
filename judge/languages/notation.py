"""How a language writes types, values and the method to fill in."""

import json
from dataclasses import dataclass
from typing import Any

from judge.problem.interface import Interface, ValueType

_ONE_LINE = 48


@dataclass(frozen=True)
class Notation:
    types: dict[str, str]  # its name for each base type, where that is not the judge's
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
    capitalises: bool = False  # a method's name starts with a capital

    def type_name(self, kind: ValueType) -> str:
        if kind.depth:
            return self.array.format(self.type_name(kind.element))
        return self.types.get(kind.base, kind.base)

    def method_name(self, name: str) -> str:
        return name[0].upper() + name[1:] if self.capitalises else name

    def stub(self, interface: Interface) -> str:
        parameters = [
            self.parameter.format(name=name, type=self.type_name(t), ref="&" if t.depth else "")
            for name, t in interface.parameters.items()
        ]
        name, returns = self.method_name(interface.method), self.type_name(interface.returns)
        return self.method.format(name=name, parameters=", ".join(parameters), returns=returns)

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
        return text + self.long_suffix if kind.base == "long" else text
