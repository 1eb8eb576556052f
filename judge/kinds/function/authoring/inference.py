"""Work out a problem's interface from its Python solution, its examples and its constraints."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from judge.constraints.bounds import Bounds
from judge.constraints.constraints import Constraints
from judge.errors import UsageError
from judge.kinds.function.authoring.answer_words import allows_any_order
from judge.kinds.function.authoring.statement import Statement, read_output
from judge.values.interface import ClassInterface, FunctionInterface, Interface
from judge.values.linked_types import NODE_TYPES
from judge.values.method import Method
from judge.values.nodes import LINKS
from judge.values.types import BOOL, CHAR, FLOAT, INT, LONG, STRING, VOID, ArrayType, Type, nested

_LEAVES: dict[str, Type] = {"int": INT, "float": FLOAT, "bool": BOOL, "str": STRING, "None": VOID}
_LEAVES |= {kind.name: kind for kind in NODE_TYPES}
_UNORDERED_ROWS = re.compile(
    r"(?i)\b(subsets|combinations|triplets|quadruplets|anagrams|groups?|power set)\b"
)
_INT_RANGE = range(-(2**31), 2**31)


@dataclass
class Inference:
    """`notes` has each choice that the solution's annotations left open."""

    statement: Statement
    notes: list[str] = field(default_factory=list)

    def interface(self, source: str, file: str) -> Interface:
        try:
            body = ast.parse(source, file).body
        except (SyntaxError, ValueError) as error:
            raise UsageError(f"{file} is not valid Python: {error}") from error
        classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
        first = self.statement.examples[0].values if self.statement.examples else []
        called = first[0][0] if len(first) == 2 and type(first[0]) is list and first[0] else None
        others = [name for name in classes if name not in (*LINKS, "Node")]
        if isinstance(called, str) and called in classes:
            return self.widened(self._of_class(classes[called]))
        functions = _public(classes["Solution"].body if "Solution" in classes else body)
        if not functions and others:
            return self.widened(self._of_class(classes[others[-1]]))
        if not functions:
            raise UsageError(f"{file} defines no `class Solution`, other class or function")
        used = {name for f in functions for name in _names_in(f) if name != f.name}
        fitting = [f for f in functions if len(_parameters(f)) == len(first)] or functions
        function = next((f for f in fitting if f.name not in used), fitting[0])
        interface = self.widened(self._of_function(function))
        interface.is_plain = "Solution" not in classes
        return interface

    def order(self, interface: Interface) -> str:
        depth = answer_depth(interface)
        text = f"{self.statement.prose}\n{self.statement.explanations}"
        if not depth or not allows_any_order(text):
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

    def _of_function(self, function: ast.FunctionDef) -> Interface:
        examples, own = self.statement.examples, _parameters(function)
        for example in examples:
            if len(own) < len(example.values) <= len(own) + len(function.args.defaults):
                extra = function.args.args[-len(function.args.defaults)].arg
                raise UsageError(f"`{extra}` is optional, which a problem's parameter cannot be")
            if len(example.values) != len(own):
                takes = f"{function.name} takes {', '.join(parameter.arg for parameter in own)}"
                raise UsageError(f"an example has {len(example.values)} values, but {takes}")
        # The constraints use the statement's names.
        stated = examples[0].names if examples else []
        names = [parameter.arg for parameter in own]
        if all(stated) and not set(stated) <= set(names) and len(set(stated)) == len(names):
            names = list(map(str, stated))
        for example in (each for each in examples if set(each.names) == set(names)):
            example.values[:] = [example.values[example.names.index(name)] for name in names]
        columns = ([example.values[at] for example in examples] for at in range(len(own)))
        kinds = {
            n: self._type(n, p.annotation, c) for n, p, c in zip(names, own, columns, strict=True)
        }
        returns = any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))
        outputs = [read_output(example.output) for example in examples]
        result = self._type("", function.returns, outputs) if returns or function.returns else VOID
        if result is not VOID:
            return FunctionInterface(Method(function.name, kinds, result))
        changeable = [name for name, kind in kinds.items() if kind.is_mutable]
        if not changeable:
            raise UsageError(f"{function.name} returns nothing, and has no array or node to change")
        self.notes.append(f"It works in place: the answer is `{changeable[0]}` after the call.")
        return FunctionInterface(Method(function.name, kinds), in_place=changeable[0])

    def _of_class(self, node: ast.ClassDef) -> Interface:
        calls: list[tuple[str, list[Any], Any]] = []
        for example in self.statement.examples:
            outputs = read_output(example.output)
            if (
                not all(type(part) is list for part in (*example.values, outputs))
                or len(example.values) != 2
            ):
                raise UsageError(
                    f"an example for {node.name} must list its calls, and then their arguments"
                )
            calls += zip(*example.values, outputs, strict=False)
        functions = {f.name: f for f in node.body if isinstance(f, ast.FunctionDef)}
        used = {name for function in functions.values() for name in _names_in(function)}

        def method(name: str, function: ast.FunctionDef | None) -> Method:
            own = [call for call in calls if call[0] == name]
            kinds = {
                p.arg: self._type(p.arg, p.annotation, [c[1][at] for c in own if c[1][at:]])
                for at, p in enumerate(_parameters(function) if function else [])
            }
            outputs = [call[2] for call in own]
            if function is None or name == node.name:
                return Method(name, kinds)
            if not function.returns and all(output is None for output in outputs):
                return Method(name, kinds)
            return Method(name, kinds, self._type("", function.returns, outputs, name))

        # A method that only the class itself calls is a helper, unless the statement names it.
        named = {call[0] for call in calls} | set(re.findall(r"(\w+)\(", self.statement.prose))
        public = [
            f for f in _public(node.body) if f.name in named or (f.name not in used and not calls)
        ]
        if not public:
            raise UsageError(f"{node.name} has none of the methods that the statement names")
        return ClassInterface(
            method(node.name, functions.get("__init__")), tuple(method(f.name, f) for f in public)
        )

    def _type(
        self, name: str, annotation: ast.expr | None, values: list[Any], method: str = ""
    ) -> Type:
        result = f"The result of {method}" if method else "The result"
        what = f"`{name}`" if name else result
        kind = _annotated(annotation, what) if annotation else _type_of(values)
        if kind is None:
            raise UsageError(f"{what} needs a type annotation, or an example that shows its type")
        leaves = list(_leaves(values))
        if kind.leaf is INT and any(
            type(leaf) is int and leaf not in _INT_RANGE for leaf in leaves
        ):
            self.notes.append(f"{what} is long, not int: an example needs more than 32 bits.")
            return kind.with_leaf(LONG)
        if kind.leaf is STRING and leaves and all(len(str(leaf)) == 1 for leaf in leaves):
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


def _public(body: list[ast.stmt]) -> list[ast.FunctionDef]:
    return [
        f for f in body if isinstance(f, ast.FunctionDef) and f.name[0] != "_" and f.name != "main"
    ]


def _parameters(function: ast.FunctionDef) -> list[ast.arg]:
    listed = function.args.args[: len(function.args.args) - len(function.args.defaults)]
    return [parameter for parameter in listed if parameter.arg != "self"]


def _names_in(function: ast.FunctionDef) -> Iterator[str]:
    for node in ast.walk(function):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self":
            yield node.attr


def _annotated(annotation: ast.expr, what: str) -> Type:
    text = re.sub(r"['\" ]|typing\.|\|None|None\|", "", ast.unparse(annotation))
    words = [word for word in re.findall(r"\w+", text) if word != "Optional"]
    *lists, last = words or ["?"]
    if last not in _LEAVES or not {"List", "list", "Sequence"}.issuperset(lists):
        raise UsageError(
            f"{what} has the type {text}, which a problem cannot have. It may use int, float, "
            "bool, str, ListNode, TreeNode and lists of them"
        )
    return nested(_LEAVES[last], len(lists))


def _type_of(values: list[Any]) -> Type | None:
    lists = [value for value in values if type(value) is list]
    if lists:
        element = _type_of([item for value in lists for item in value])
        return ArrayType(element) if element else None
    names = {type(value).__name__ for value in values}
    if names == {"int", "float"}:
        return FLOAT
    return _LEAVES.get(names.pop()) if len(names) == 1 else None


def _leaves(value: Any) -> Iterator[Any]:
    if type(value) is list:
        for item in value:
            yield from _leaves(item)
    elif value is not None:
        yield value
