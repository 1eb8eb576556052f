"""Work out a problem's interface from its solution, its examples and its constraints."""

import re
from dataclasses import dataclass, field
from typing import Any

from judge.constraints.bounds import Bounds
from judge.constraints.constraints import Constraints
from judge.errors import UsageError
from judge.kinds.function.authoring.answer_words import allows_any_order, asks_for_a_set
from judge.kinds.function.authoring.signatures import (
    CONSTRUCTOR,
    Parameter,
    Signature,
    read_signatures,
)
from judge.kinds.function.authoring.statement import Statement, names_an_index, read_output
from judge.kinds.function.authoring.type_text import single_values, type_of, written_type
from judge.languages.language import Language
from judge.languages.python.language import PYTHON
from judge.source.outline import plain
from judge.values.interface import ClassInterface, FunctionInterface, Interface, RoundTripInterface
from judge.values.linked_types import CYCLE_INDEX, LinkedType, Pointer
from judge.values.method import Method
from judge.values.two_way_types import DOUBLY_NODE, NEXT_LEVELS, NEXT_NODE, PARENT_NODE
from judge.values.type_names import POINTED_AT, parse_type
from judge.values.types import CHAR, FLOAT, INT, LIST_NODE, LONG, STRING, VOID, Type

_UNORDERED_ROWS = re.compile(
    r"(?i)\b(subsets|combinations|triplets|quadruplets|anagrams|groups?|power set)\b"
)
_COPY = re.compile(r"(?i)\bdeep copy\b|\bclone")
_NODE_CLASSES = ("ListNode", "TreeNode", "Node", "_Node")
_INT_RANGE = range(-(2**31), 2**31)
_WITHOUT_CHARS = ("python", "javascript", "typescript")


@dataclass
class Inference:
    """`notes` has each choice that the solution's own types left open."""

    statement: Statement
    source: str
    language: Language
    notes: list[str] = field(default_factory=list)

    def interface(self, file: str) -> Interface:
        classes: dict[str, list[Signature]] = {}
        for signature in read_signatures(self.source, self.language, file):
            classes.setdefault(signature.owner, []).append(signature)
        first = self.statement.examples[0].values if self.statement.examples else []
        called = first[0][0] if len(first) == 2 and type(first[0]) is list and first[0] else None
        if isinstance(called, str) and called and called in classes:
            return self.widened(self._of_class(called, classes[called]))
        for owner in ("Codec", *classes):
            # JavaScript has these two as plain functions.
            if codec := self._codec(owner or "Codec", _public(classes.get(owner, []))):
                return self.widened(codec)
        functions = _public(classes.get("Solution") or classes.get("", []))
        others = [name for name in classes if name not in ("", *_NODE_CLASSES)]
        if not functions and others:
            return self.widened(self._of_class(others[-1], classes[others[-1]]))
        if not functions:
            raise UsageError(f"{file} defines no `class Solution`, other class or function")
        used = {name for f in functions for name in f.uses if name != f.name}
        fitting = [f for f in functions if f.name not in used] or functions
        function = next((f for f in fitting if len(f.parameters) == len(first)), fitting[0])
        is_plain = self.language is PYTHON and not function.owner
        return self.widened(self._of_function(function, is_plain))

    def order(self, interface: Interface) -> str:
        depth = answer_depth(interface)
        text = f"{self.statement.prose}\n{self.statement.explanations}"
        # A linked list's order is its very point, unless the statement frees it in so many words.
        is_linked = [kind.form for kind in interface.answer_parts()] == [LIST_NODE]
        is_free = allows_any_order(text) or (asks_for_a_set(text) and not is_linked)
        if not ((depth or is_linked) and is_free):
            return "exact"
        if depth > 1 and _UNORDERED_ROWS.search(self.statement.prose):
            self.notes.append(
                "The answer's rows may come in any order, and so may the items of a row."
            )
            return "any-order-deep"
        inner = (
            " The items of a row may not; `compare: any-order-deep` allows that."
            if depth > 1
            else ""
        )
        self.notes.append(f"The answer's items may come in any order.{inner}")
        return "any-order"

    def _of_function(self, function: Signature, is_plain: bool) -> Interface:
        examples = self.statement.examples
        own = _passed(function, [len(example.values) for example in examples])
        stated = examples[0].names if examples else []
        if stated[-1:] == ["pos"] and len(stated) == len(own) + 1:
            own = [*own, Parameter("pos", CYCLE_INDEX.name)]
        elif own and len(stated) == len(own) + 1 and stated[0] and "Node" in own[0].type:
            # The example starts with a whole list or tree, of which only nodes are passed.
            kind = written_type(own[0].type, f"`{own[0].name}`", self.source)
            if kind in (PARENT_NODE, DOUBLY_NODE):
                own = [Parameter(stated[0], f"unpassed {kind}"), *own]
        names = [parameter.name for parameter in own]
        # The constraints use the statement's names.
        if all(stated) and not set(stated) <= set(names) and len(set(stated)) == len(names):
            listed = set(re.findall(r"\w+", " ".join(self.statement.constraints)))
            pairs = zip(names, map(str, stated), strict=True)
            names = [old if old in listed and new not in listed else new for old, new in pairs]
        defaults = _defaults(names, own)
        for example in examples:
            is_named = set(example.names) <= set(names)
            given = dict(zip(example.names if is_named else names, example.values, strict=False))
            if len(example.values) > len(own) or not set(names) <= {*given, *defaults}:
                takes = f"{function.name} takes {', '.join(parameter.name for parameter in own)}"
                raise UsageError(f"an example has {len(example.values)} values, but {takes}")
            example.values[:] = [given.get(name, defaults.get(name)) for name in names]
        kinds = {}
        for at, name in enumerate(names):
            values = [example.values[at] for example in examples] or [defaults.get(name)]
            kinds[name] = self._type(name, own[at].type, values)
        method = Method(self._usual(function.name), kinds, self._result(function), defaults)
        for name, kind in kinds.items():
            if isinstance(kind, Pointer) and not method.home_of(name):
                raise UsageError(
                    f"`{name}` is one node of a {kind.node} that is not passed with it"
                )
        if method.returns is not VOID:
            return FunctionInterface(method, is_plain=is_plain)
        changeable = [name for name, kind in kinds.items() if kind.is_mutable and kind.is_passed]
        if not changeable:
            raise UsageError(f"{function.name} returns nothing, and has no array or node to change")
        self.notes.append(f"It works in place: the answer is `{changeable[0]}` after the call.")
        return FunctionInterface(method, changeable[0], is_plain)

    def _result(self, function: Signature) -> Type:
        texts = [example.output for example in self.statement.examples]
        if "ListNode" in function.returns and any(map(names_an_index, texts)):
            self.notes.append("The result is a node, which cases give by its index.")
            return parse_type("ListNode by index")
        kind = self._type("", function.returns, list(map(read_output, texts)))
        if isinstance(kind, LinkedType) and _COPY.search(self.statement.prose):
            self.notes.append("The result must be a copy, with none of the given nodes in it.")
            return kind.as_copy()
        if kind is NEXT_NODE:
            self.notes.append("The result is read level by level, along its `next` links.")
            return NEXT_LEVELS
        return kind

    def _codec(self, name: str, functions: list[Signature]) -> Interface | None:
        values = [each.values[0] for each in self.statement.examples if len(each.values) == 1]
        functions = [f for f in functions if re.match("(?i)(en|de)code|(de)?serialize", f.name)]
        if len(functions) != 2 or any(len(f.parameters) != 1 for f in functions):
            return None
        encoder, decoder = sorted(functions, key=lambda f: f.name.lower().startswith("de"))
        [value], [text] = encoder.parameters, decoder.parameters
        kind = self._type(value.name, value.type, values)
        methods = (
            Method(self._usual(encoder.name), {value.name: kind}, STRING),
            Method(self._usual(decoder.name), {text.name: STRING}, kind),
        )
        self.notes.append("A case is right if decoding gives back what was encoded.")
        return RoundTripInterface(ClassInterface(Method(name, {}), methods))

    def _of_class(self, name: str, functions: list[Signature]) -> Interface:
        calls: list[tuple[str, list[Any], Any]] = []
        for example in self.statement.examples:
            outputs = read_output(example.output)
            are_lists = all(type(part) is list for part in (*example.values, outputs))
            if not are_lists or len(example.values) != 2:
                raise UsageError(
                    f"an example for {name} must list its calls, and then their arguments"
                )
            calls += zip(*example.values, outputs, strict=False)
        # A method that only the class itself calls is a helper, unless the statement names it.
        named = [*re.findall(r"(\w+)\(", self.statement.prose), *(str(call[0]) for call in calls)]
        spelling = {plain(each): each for each in named}
        used = {each for function in functions for each in function.uses}
        members = {
            spelling.get(plain(f.name), self._usual(f.name)): f
            for f in _public(functions)
            if plain(f.name) in spelling or (f.name not in used and not calls)
        }
        if not members:
            raise UsageError(f"{name} has none of the methods that the statement names")
        empty = Signature(name, CONSTRUCTOR, [], "void", frozenset())
        constructor = next((f for f in functions if f.name == CONSTRUCTOR), empty)
        entry = self._method(name, constructor._replace(returns="void"), calls)
        return ClassInterface(entry, [self._method(*each, calls) for each in members.items()])

    def _method(self, name: str, function: Signature, calls: list[Any]) -> Method:
        rows = [call[1] for call in calls if call[0] == name and type(call[1]) is list]
        own = _passed(function, list(map(len, rows)))
        defaults = _defaults([parameter.name for parameter in own], own)
        kinds = {}
        for at, parameter in enumerate(own):
            values = [row[at] for row in rows if row[at:]] or [defaults.get(parameter.name)]
            kinds[parameter.name] = self._type(parameter.name, parameter.type, values)
        outputs = [call[2] for call in calls if call[0] == name]
        if not function.returns and all(output is None for output in outputs):
            return Method(name, kinds, VOID, defaults)
        return Method(name, kinds, self._type("", function.returns, outputs, name), defaults)

    def _usual(self, name: str) -> str:
        """C# starts every method with a capital."""
        return name[0].lower() + name[1:] if self.language.notation.capitalises else name

    def _type(self, name: str, written: str, values: list[Any], method: str = "") -> Type:
        if written == CYCLE_INDEX.name or written.startswith("unpassed "):
            return parse_type(written)
        result = f"The result of {method}" if method else "The result"
        what = f"`{name}`" if name else result
        kind = written_type(written, what, self.source) if written else type_of(values)
        if kind is None:
            raise UsageError(f"{what} needs a type annotation, or an example that shows its type")
        leaves = list(single_values(values))
        if kind in POINTED_AT and int in map(type, values):
            self.notes.append(f"{what} is a node, which cases give by its value.")
            return parse_type(f"{kind} by value")
        if kind.leaf is INT and "number" in written and float in map(type, leaves):
            return kind.with_leaf(FLOAT)
        if kind.leaf is INT and any(type(v) is int and v not in _INT_RANGE for v in leaves):
            self.notes.append(f"{what} is long, not int: an example needs more than 32 bits.")
            return kind.with_leaf(LONG)
        are_letters = bool(leaves) and all(len(str(leaf)) == 1 for leaf in leaves)
        if kind.leaf is STRING and are_letters and self.language.name in _WITHOUT_CHARS:
            is_char = self._holds_characters(name, kind)
            chosen, other = (CHAR, STRING) if is_char else (STRING, CHAR)
            self.notes.append(
                f"{what} is of {chosen}, not {other}, going by the examples and the wording."
            )
            return kind.with_leaf(chosen)
        return kind

    def _holds_characters(self, name: str, kind: Type) -> bool:
        prose, constraints = self.statement.prose, "\n".join(self.statement.constraints)
        if not name:
            return kind.depth > 1 or (
                bool(re.search(r"(?i)\breturn (the |a )(\w+ ){0,2}(character|letter|key)\b", prose))
                and not kind.depth
            )
        has_length = re.search(rf"\b{name}(\[\w\]){{{kind.depth}}}\.length", constraints)
        is_string = re.search(rf"(?i)\bstrings? (array )?`?{name}\b", prose)
        return not (has_length or is_string)

    def widened(self, interface: Interface) -> Interface:
        """Make `long` each integer that the constraints let past 32 bits."""
        constraints, methods = Constraints(interface, self.statement.constraints), []
        for method in interface.methods:
            bounds = Bounds(method, constraints.scope(method), constraints.rules(method), [])
            ends = (
                (key.name, end)
                for key in bounds.parts()
                for end in bounds.range(key)
                if not key.is_length
            )
            kinds = dict(method.parameters)
            for name, end in ends:
                if kinds[name].leaf is INT and 2**31 < abs(end) < float("inf"):
                    kinds[name] = kinds[name].with_leaf(LONG)
                    self.notes.append(
                        f"`{name}` is long, not int: its bounds need more than 32 bits."
                    )
            methods.append(method._replace(parameters=kinds))
        return interface.with_methods(methods)


def answer_depth(interface: Interface) -> int:
    """A result that comes together with a changed argument does not count."""
    if interface.in_place and interface.entry.returns is not VOID:
        return 0
    return max(kind.depth for kind in interface.answer_parts())


def _public(functions: list[Signature]) -> list[Signature]:
    return [f for f in functions if f.name[:1] not in ("_", "") and f.name.lower() != "main"]


def _passed(function: Signature, counts: list[int]) -> list[Parameter]:
    """No example gives the optional parameters in which recursion carries its state."""
    parameters = list(function.parameters)
    while len(parameters) > max(counts, default=0) and parameters[-1].default:
        if function.name not in function.uses and _literal(parameters[-1].default) is not None:
            break
        parameters.pop()
    return parameters


def _defaults(names: list[str], parameters: list[Parameter]) -> dict[str, Any]:
    """Return those of the last parameters, as far as each is a plain value."""
    defaults: dict[str, Any] = {}
    for name, parameter in zip(reversed(names), reversed(parameters), strict=True):
        value = _literal(parameter.default)
        if value is None:
            break
        defaults = {name: value} | defaults
    return defaults


def _literal(text: str) -> Any:
    """Return None unless it is a number, a bool or a string."""
    try:
        value = read_output(text) if text else None
    except UsageError:
        return None
    return value if type(value) in (int, float, bool, str) else None
