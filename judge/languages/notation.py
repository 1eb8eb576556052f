"""How a language writes types, values and the method to fill in. Its texts are for `fill`."""

import json
import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from judge.values.interface import Interface
from judge.values.linked import LIST_LINKS, Heap
from judge.values.linked_types import NODE_CLASS, LinkedType
from judge.values.method import Method
from judge.values.type_names import LINKED_TYPES
from judge.values.types import BOOL, CHAR, FLOAT, INT, LONG, VOID, ArrayType, NodeType, Type

_ONE_LINE = 48
_MOST_NODES = 40
_PLACEHOLDER = re.compile(r"(?m)^(?P<margin> *)\$(?P<block>\w+)$\n?|\$(?P<word>\w+)")


def fill(template: str, **values: str) -> str:
    """Replace each $name. One alone on its line is indented as it is, or goes if it is empty."""

    def replacement(found: re.Match[str]) -> str:
        if found["word"]:
            return values[found["word"]]
        block = textwrap.indent(values[found["block"]], found["margin"])
        return f"{block}\n" if block else ""

    return _PLACEHOLDER.sub(replacement, template).strip("\n")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)  # each method slows start-up
class Notation:
    # Types and values.
    types: dict[str, str]  # its name for each of the judge's types, where that differs
    array: str = "$item[]"
    variable: str  # declares $name of $type with a $value
    single_variable: str = ""  # where a value that is no array is declared differently
    node: str = "new $type($fields)"
    characters: str = ""  # a short way to make an array of characters from a $text
    brackets: str = "[]"
    quotes_characters: bool = False
    long_suffix: str = ""
    booleans: tuple[str, str] = ("false", "true")
    null: str = "null"
    no_value: str = ""  # what a function without a `return` gives, if not `null`

    # What a student fills in.
    parameter: str
    function_stub: str
    class_stub: str  # with the constructor's $parameters, and the $members
    member_stub: str
    body: str = ""  # one that compiles, for a method that returns $type with its $zero
    has_defaults: bool = True  # where it has none, the judge passes every argument
    capitalises: bool = False  # a method's name starts with a capital
    capitalises_members: bool = False  # only in a class problem

    # A file that runs by itself: the $nodes that it needs, the $stub, and a $main that tries it.
    starter_file: str
    starter: str
    nodes: dict[str, str]  # the definition of each class of node
    call: str  # of the function $name with its $arguments
    construction: str = "new $name($arguments)"
    show: str  # a statement that prints a $value
    statement_end: str = ";"

    def type_name(self, kind: Type) -> str:
        if isinstance(kind, ArrayType):
            return fill(self.array, item=self.type_name(kind.element))
        if isinstance(kind.passed, LinkedType):
            return self.types.get(NODE_CLASS, NODE_CLASS)
        return self.types.get(kind.passed.name, kind.passed.name)

    def method_name(self, name: str) -> str:
        return name[0].upper() + name[1:] if self.capitalises else name

    def member_name(self, name: str) -> str:
        return name[0].upper() + name[1:] if self.capitalises_members else self.method_name(name)

    def stub(self, interface: Interface, *, with_bodies: bool = False) -> str:
        interface = interface.called
        entry = interface.entry
        if not interface.members:
            return self._stub(self.function_stub, entry, with_bodies)
        members = []
        for method in interface.members:
            method = method._replace(name=self.member_name(method.name))
            members.append(self._stub(self.member_stub, method, with_bodies, owner=entry.name))
        listed = "\n\n".join(members)
        return self._stub(self.class_stub, entry, False, owner=entry.name, members=listed)

    def can_declare(self, kind: Type, value: Any) -> bool:
        """Nodes are written as nested calls, which a compiler takes only so deep."""
        if kind.leaf.is_translated:
            return False
        if isinstance(kind, ArrayType) and kind.has_nodes:
            return all(self.can_declare(kind.element, item) for item in value)
        return not kind.has_nodes or len(value) <= _MOST_NODES

    def lacking_node(self, interface: Interface, classes: Iterable[str]) -> str:
        """Return the definition of the problem's `Node`, unless it is among these `classes`."""
        if any(name.rpartition(".")[2] == NODE_CLASS for name in classes):
            return ""
        return next((f"\n{self.nodes[k.name]}\n" for k in LINKED_TYPES if interface.uses(k)), "")

    def declaration(self, name: str, kind: Type, value: Any) -> str:
        literal = self._literal(kind, value)
        if isinstance(kind, ArrayType) and kind.depth > 1 and len(literal) > _ONE_LINE:
            rows = "".join(f"    {self._row(kind.element, row)},\n" for row in value)
            literal = f"{self.brackets[0]}\n{rows}{self.brackets[1]}"
        form = self.single_variable if self.single_variable and not kind.depth else self.variable
        return fill(form, name=name, type=self.type_name(kind), value=literal)

    def _stub(self, template: str, method: Method, with_body: bool, **more: str) -> str:
        parameters = []
        for name, kind in method.parameters.items():
            ref = "&" * bool(kind.depth)
            text = fill(self.parameter, name=name, type=self.type_name(kind), ref=ref)
            if name in method.defaults and self.has_defaults:
                text += f" = {self._literal(kind, method.defaults[name])}"
            parameters.append(text)
        returns, body = self.type_name(method.returns), ""
        if with_body and method.returns is not VOID:
            body = fill(self.body, type=returns, zero=self._zero(method.returns))
        name, listed = self.method_name(method.name), ", ".join(parameters)
        text = fill(template, name=name, parameters=listed, returns=returns, body=body, **more)
        # Python's `self` may have nothing after it, and Go writes no type for no result.
        return text.replace(", )", ")").replace(")  {", ") {")

    def _zero(self, kind: Type) -> str:
        if kind in (INT, LONG, FLOAT, CHAR):
            return "0"
        return self.booleans[False] if kind is BOOL else self.null

    def _row(self, kind: Type, row: list[Any]) -> str:
        literal = self._literal(kind, row)
        if len(literal) > _ONE_LINE and self.characters and kind == ArrayType(CHAR):
            return fill(self.characters, text=json.dumps("".join(row)))
        return literal

    def _literal(self, kind: Type, value: Any) -> str:
        if isinstance(kind, ArrayType):
            items = ", ".join(self._literal(kind.element, item) for item in value)
            return self.brackets[0] + items + self.brackets[1]
        if isinstance(kind, NodeType):
            return self._nodes(kind, kind.to_python(value, Heap()))
        if kind is BOOL:
            return self.booleans[value]
        text = json.dumps(value, ensure_ascii=False)
        if kind is CHAR and self.quotes_characters:
            return "'" + text[1:-1].replace("'", "\\'") + "'"
        return text + self.long_suffix if kind is LONG else text

    def _nodes(self, kind: NodeType, node: Any) -> str:
        if node is None:
            return self.null
        fields = [str(node.val), *(self._nodes(kind, getattr(node, link)) for link in kind.links)]
        return fill(self.node, type=kind.name, fields=", ".join(fields))


def linked_nodes(with_links: str, with_list: str) -> dict[str, str]:
    """Define each kind of `Node`, from a template for single links and one for a list of them.

    What stands between `<<` and `>>` is repeated for each $link.
    """

    def repeated(text: str, links: tuple[str, ...]) -> str:
        return "".join(text.replace("$link", link).replace("$Link", link.title()) for link in links)

    definitions = {}
    for kind in LINKED_TYPES:
        if kind.links[0] in LIST_LINKS:
            definitions[kind.name] = repeated(with_list, kind.links)
        else:
            parts = re.split("<<|>>", with_links)
            parts[1::2] = [repeated(part, kind.links) for part in parts[1::2]]
            definitions[kind.name] = "".join(parts)
    return definitions
