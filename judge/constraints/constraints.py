"""A problem's constraints: the lines of problem.yaml, read as rules that an input must obey."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from judge.constraints.expressions import (
    Expression,
    NotUnderstood,
    Scope,
    Term,
    holds_nodes,
    normalised,
    single,
)
from judge.constraints.phrases.context import Context
from judge.constraints.phrases.lines import read_line
from judge.constraints.phrases.numbers import COMPARISON
from judge.constraints.phrases.phrase import Meaning
from judge.constraints.rules import (
    AnswerLimit,
    CallLimit,
    Promise,
    Relation,
    Rule,
    Values,
    compiled,
    new_values,
    whole,
)
from judge.values.interface import Input, Interface
from judge.values.linked_types import CYCLE_INDEX, GRAPH_NODE, node_values
from judge.values.method import Method
from judge.values.types import LIST_NODE, ArrayType, Type

_LONGEST_LINE = 400
_ROW = re.compile(r"([\w\[\]]+) ?==? ?\[([\w, ]+)\]")
_NODE_COUNT = re.compile(r"(?i)the number of nodes in the (?:\w+ )?\w+ is ([a-z]+)")
# `2 * n` or `n - 1`, from which `n` can be worked out.
_SOLVABLE = re.compile(r"(?:(\d+) ?\* ?)?([A-Za-z]\w*)(?: ?([-+]) ?(\d+)| ?\* ?(\d+))?")


class Constraints:
    def __init__(self, interface: Interface, lines: Sequence[str]) -> None:
        self.lines = tuple(lines)
        self.interface = interface
        # The types come last, so that a broken line is named before what they imply.
        every = [*lines, *_implied_by_types(interface.entry)]
        self._texts = {line: normalised(line) for line in every if len(line) <= _LONGEST_LINE}
        self.promises: dict[Promise, str] = {}  # each with its line
        self.most_answer = 2**63 - 1  # an input whose answer has a larger number is illegal
        self._scopes: dict[str, Scope] = {}
        self._rules: dict[str, list[tuple[Rule, str]]] = {}  # each with its line
        self._call_limits: list[tuple[CallLimit, str]] = []
        understood: set[str] = set()
        for method in interface.methods:
            understood |= self._read_for(method)
        self.not_understood = [line for line in lines if line not in understood]

    def promises_that(self, kind: str) -> bool:
        return any(promise.kind == kind for promise in self.promises)

    def meaning(self) -> tuple[object, ...]:
        """The same for two sets of lines of which one only repeats what the other says."""
        rules = {(name, rule) for name, own in self._rules.items() for rule, _ in own}
        return rules, set(self.promises), self.most_answer, len(self._call_limits)

    def scope(self, method: Method) -> Scope:
        return self._scopes[method.name]

    def rules(self, method: Method) -> list[Rule]:
        """Return the rules for a call. They may also speak of the constructor's arguments."""
        return [rule for rule, _ in self._rules[method.name]]

    def most_calls(self, values: Values) -> list[tuple[Sequence[str], int]]:
        limits = (limit for limit, _ in self._call_limits)
        return [(limit.methods, int(compiled(limit.most.code)(values))) for limit in limits]

    def broken_by(self, named: Input) -> str | None:
        """Return the first line that an input of the right types breaks."""
        (entry, given), *later_calls = self.interface.calls(named)
        first = with_arguments(new_values(), entry, given)
        if line := self._broken_in(entry, first):
            return line
        counts = Counter(method.name for method, _ in later_calls)
        for limit, line in self._call_limits:
            if sum(counts[name] for name in limit.methods) > compiled(limit.most.code)(first):
                return line
        # A long row repeats its calls.
        for method, given in {
            (m.name, str(given)): (m, given) for m, given in later_calls
        }.values():
            if line := self._broken_in(method, with_arguments(dict(first), method, given)):
                return line
        return None

    def _broken_in(self, method: Method, values: Values) -> str | None:
        for rule, line in self._rules[method.name]:
            if not rule.holds(values):
                return line
        return None

    def _read_for(self, method: Method) -> set[str]:
        """Note the rules for this method, and return the lines that make sense for it."""
        entry, members = self.interface.entry, self.interface.members
        # A line such as `0 <= key, value <= 9` holds for a method that has only one of them.
        others = {name: kind for each in members for name, kind in each.parameters.items()}
        own = {**entry.parameters, **method.parameters}
        scope = self._scopes[method.name] = Scope({**others, **own})
        _define_aliases(scope, list(self._texts.values()))
        meanings = self._meanings(Context(scope, [each.name for each in members], method.name))
        rules = self._rules[method.name] = []
        for line, meaning in meanings.items():
            for rule in meaning:
                if isinstance(rule, Promise):
                    self.promises.setdefault(rule, line)
                elif isinstance(rule, AnswerLimit):
                    self.most_answer = min(self.most_answer, rule.most)
                elif isinstance(rule, CallLimit):
                    if method is entry:
                        self._call_limits.append((rule, line))
                else:
                    names = {term.name for term in rule.terms}
                    if names <= own.keys() and not names.isdisjoint(method.parameters):
                        rules.append((rule, line))
        return set(meanings)

    def _meanings(self, context: Context) -> dict[str, Meaning]:
        meanings: dict[str, Meaning] = {}
        # Twice, as a phrase may rest on bounds that are stated after it.
        for line, text in [*self._texts.items()] * 2:
            if line in meanings:
                continue
            with contextlib.suppress(NotUnderstood):
                meanings[line] = read_line(context, text)
                context.earlier += [rule for rule in meanings[line] if isinstance(rule, Relation)]
        return meanings


def with_arguments(values: Values, method: Method, arguments: Sequence[Any]) -> Values:
    for (name, kind), value in zip(method.parameters.items(), arguments, strict=True):
        values[whole(name)] = value
        is_plain = kind.leaf.form is LIST_NODE or not holds_nodes(kind)
        values[f"_{name}"] = value if is_plain else _values_of_nodes(value, kind)
    return values


def _values_of_nodes(value: Any, kind: Type) -> Any:
    if isinstance(kind, ArrayType):
        return [_values_of_nodes(item, kind.element) for item in value]
    return node_values(kind, value)


def _implied_by_types(method: Method) -> Iterator[str]:
    for name, kind in method.parameters.items():
        home = method.home_of(name)
        if kind is CYCLE_INDEX:
            yield f"-1 <= {name} < {home}.length"
        elif home:
            yield from (f"{name} is in {home}", f"All the values of {home} are unique")
        elif kind is GRAPH_NODE:
            yield f"1 <= {name}[i] <= {name}.length"


def _define_aliases(scope: Scope, texts: list[str]) -> None:
    """Learn `u` from `edges[i] = [u, v]`, and `n` from `n == nums.length`."""
    for text in texts * 2:
        for name, meaning in _definitions(scope, text):
            if name not in scope.types:
                scope.aliases.setdefault(name.replace("_", ""), meaning)


def _definitions(scope: Scope, text: str) -> Iterator[tuple[str, Expression]]:
    row = _ROW.fullmatch(text)
    array = _read(scope, row[1]) if row else None
    if row and array and array.term:
        term = array.term
        for column, name in enumerate(row[2].split(",")):
            yield name.strip(), single(term._replace(indexes=(*term.indexes, str(column))))
    if (count := _NODE_COUNT.fullmatch(text)) and len(nodes := scope.node_values()) == 1:
        yield count[1], single(Term(nodes[0].name).length())
    parts = COMPARISON.split(text)
    for index in (i for i in range(1, len(parts), 2) if parts[i] in ("=", "==")):
        for name_side, other in ((index - 1, index + 1), (index + 1, index - 1)):
            found = _SOLVABLE.fullmatch(parts[name_side].strip())
            meaning = _read(scope, parts[other])
            if found and meaning and meaning.terms and not meaning.is_total:
                yield found[2], _solved(found, meaning)


def _solved(equation: re.Match[str], meaning: Expression) -> Expression:
    factor, name, sign, offset, late_factor = equation.groups()
    template = meaning.template
    template = f"({template}{'+' if sign == '-' else '-'}{offset})" if sign else template
    template = f"({template}//{factor or late_factor})" if factor or late_factor else template
    # `n == grid[i].length` gives one number for all rows, but `u_i == edges[i][0]` one for each.
    if all(term.is_length for term in meaning.terms) and not name.endswith("_i"):
        terms = (term._replace(indexes=("0",) * len(term.indexes)) for term in meaning.terms)
        return Expression(template, tuple(terms))
    return Expression(template, meaning.terms)


def _read(scope: Scope, text: str) -> Expression | None:
    with contextlib.suppress(NotUnderstood):
        return scope.one(text)
    return None
