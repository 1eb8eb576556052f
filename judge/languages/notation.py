"""How a language writes types, values and the method to fill in."""

import json
import textwrap
from dataclasses import dataclass
from typing import Any

from judge.problem import nodes, prelude
from judge.problem.interface import Interface, Method
from judge.problem.types import VOID, ValueType

_ONE_LINE = 48
_MOST_NODES = 40


@dataclass(frozen=True)
class Notation:
    types: dict[str, str]  # its name for each base type, where that is not the judge's
    array: str
    parameter: str
    method: str  # the stub of a function problem
    variable: str
    # The stub of a class problem, with {parameters} for its constructor, and one of its {members}.
    class_stub: str
    member: str
    # A file that runs by itself: the {nodes} that it needs, the {stub}, and a main whose
    # {declarations} and {call} try an example.
    starter: str
    nodes: dict[str, str]  # the definition of each class of node
    call: str  # of the function {name} with its {arguments}
    construction: str  # the same for the class {name}
    show: str  # a statement that prints a {value}
    placeholder: str  # a body that compiles, for a method that returns {type} with its {zero}
    node: str = "new {type}({fields})"
    single_variable: str = ""  # where a value that is no array is declared differently
    characters: str = ""  # a short way to make an array of characters from a string
    brackets: str = "[]"
    quotes_characters: bool = False
    long_suffix: str = ""
    booleans: tuple[str, str] = ("false", "true")
    null: str = "null"
    no_value: str = ""  # what a function without a `return` gives, if not `null`
    capitalises: bool = False  # a method's name starts with a capital
    capitalises_members: bool = False  # only in a class problem

    def type_name(self, kind: ValueType) -> str:
        if kind.depth:
            return self.array.format(self.type_name(kind.element))
        return self.types.get(kind.base, kind.base)

    def method_name(self, name: str) -> str:
        return name[0].upper() + name[1:] if self.capitalises else name

    def member_name(self, name: str) -> str:
        return name[0].upper() + name[1:] if self.capitalises_members else self.method_name(name)

    def stub(self, interface: Interface, *, with_bodies: bool = False) -> str:
        if not interface.methods:
            return self._filled(self.method, interface.entry, with_bodies)
        owner = interface.entry.name
        methods = [
            method._replace(name=self.member_name(method.name)) for method in interface.methods
        ]
        members = "".join(
            self._filled(self.member, method, with_bodies, owner=owner) for method in methods
        )
        return self._filled(self.class_stub, interface.entry, False, owner=owner, members=members)

    def _filled(self, form: str, method: Method, with_body: bool, **more: str) -> str:
        parameters = ", ".join(
            self.parameter.format(name=name, type=self.type_name(t), ref="&" if t.depth else "")
            for name, t in method.parameters.items()
        )
        name, returns = self.method_name(method.name), self.type_name(method.returns)
        text = form.format(name=name, parameters=parameters, returns=returns, **more)
        if with_body and method.returns != VOID and self.placeholder:
            head, _, last = text.rpartition("{\n")
            indent = " " * (last.index("}") + 4)
            is_number = method.returns in [(base, 0) for base in ("int", "long", "float", "char")]
            zero = "0" if is_number else "false" if method.returns == ("bool", 0) else self.null
            body = self.placeholder.format(type=returns, zero=zero)
            text = f"{head}{{\n{textwrap.indent(body, indent)}\n{last}"
        # Python's `self` may have nothing after it, and Go writes no type for no result.
        return text.replace(", )", ")").replace(")  {", ") {")

    def can_declare(self, kind: ValueType, value: Any) -> bool:
        """Nodes are written as nested calls, which a compiler takes only so deep."""
        if kind.depth and kind.links:
            return all(self.can_declare(kind.element, item) for item in value)
        return not kind.links or len(value) <= _MOST_NODES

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
        if kind.links:
            return self._nodes(kind, nodes.build(value, kind.links, getattr(prelude, kind.base)))
        if kind.base == "bool":
            return self.booleans[value]
        text = json.dumps(value, ensure_ascii=False)
        if kind.base == "char" and self.quotes_characters:
            return "'" + text[1:-1].replace("'", "\\'") + "'"
        return text + self.long_suffix if kind.base == "long" else text

    def _nodes(self, kind: ValueType, node: Any) -> str:
        if node is None:
            return self.null
        fields = [str(node.val), *(self._nodes(kind, getattr(node, link)) for link in kind.links)]
        return self.node.format(type=kind.base, fields=", ".join(fields))
