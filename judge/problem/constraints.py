"""A problem's constraints: the lines of problem.yaml, read as rules that an input must obey."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from judge.problem.expressions import Expression, NotUnderstood, Scope, Term, normalised, single
from judge.problem.interface import Input, Interface, Method
from judge.problem.phrases import ANSWER_FITS, COMPARISON, Phrases
from judge.problem.rules import Rule, Values, compiled, new_values, whole
from judge.problem.types import ValueType

_LONGEST_LINE = 400
_ROW = re.compile(r"([\w\[\]]+) ?==? ?\[([\w, ]+)\]")
_NODE_COUNT = re.compile(r"(?i)the number of nodes in the \w+ is ([a-z]+)")
# `2 * n` or `n - 1`, from which `n` can be worked out.
_SOLVABLE = re.compile(r"(?:(\d+) ?\* ?)?([A-Za-z]\w*)(?: ?([-+]) ?(\d+)| ?\* ?(\d+))?")


class Constraints:
    def __init__(self, interface: Interface, lines: Sequence[str]) -> None:
        self.lines = tuple(lines)
        self.not_understood: list[str] = []
        self.answer_fits = False  # an input whose answer overflows its type is illegal
        self._interface = interface
        self._scopes: dict[str, Scope] = {}
        self._rules: dict[str, list[tuple[Rule, str]]] = {}
        self._most_calls: list[tuple[Sequence[str], Expression, str]] = []
        understood: set[str] = set()
        for method in (interface.entry, *interface.methods):
            understood |= self._read(method)
        self.not_understood = [line for line in lines if line not in understood]

    def scope(self, method: Method) -> Scope:
        return self._scopes[method.name]

    def rules(self, method: Method) -> list[Rule]:
        """Return the rules for a call. They may also speak of the constructor's arguments."""
        return [rule for rule, _ in self._rules[method.name]]

    def most_calls(self, values: Values) -> list[tuple[Sequence[str], int]]:
        return [(names, int(compiled(most.code)(values))) for names, most, _ in self._most_calls]

    def broken_by(self, named: Input) -> str | None:
        """Return the first line that an input of the right types breaks."""
        entry, methods = self._interface.entry, {m.name: m for m in self._interface.methods}
        given = named["arguments"][0] if methods else list(named.values())
        first = with_arguments(new_values(), entry, given)
        calls = zip(named["calls"][1:], named["arguments"][1:], strict=True) if methods else ()
        if line := self._broken_in(entry, first):
            return line
        counts = Counter(named["calls"] if methods else ())
        for (names, most), (*_, line) in zip(self.most_calls(first), self._most_calls, strict=True):
            if sum(counts[name] for name in names) > most:
                return line
        for name, arguments in calls:
            if line := self._broken_in(
                methods[name], with_arguments(dict(first), methods[name], arguments)
            ):
                return line
        return None

    def _broken_in(self, method: Method, values: Values) -> str | None:
        return next(
            (line for rule, line in self._rules[method.name] if not rule.holds(values)), None
        )

    def _read(self, method: Method) -> set[str]:
        """Return the lines that make sense for this method."""
        entry, methods = self._interface.entry, self._interface.methods
        # A line such as `0 <= key, value <= 9` holds for a method that has only one of them.
        others = {name: kind for each in methods for name, kind in each.parameters.items()}
        own = {**entry.parameters, **method.parameters}
        scope = self._scopes[method.name] = Scope({**others, **own})
        texts = {line: normalised(line) for line in self.lines if len(line) <= _LONGEST_LINE}
        _define_aliases(scope, list(texts.values()))
        phrases = Phrases(scope, [each.name for each in methods])
        found: dict[str, list[Rule]] = {}
        # A phrase may rest on bounds that are stated after it.
        for line, text in [*texts.items()] * 2:
            if line not in found and ANSWER_FITS.search(text):
                found[line], self.answer_fits = [], True
            with contextlib.suppress(NotUnderstood):
                if line not in found:
                    phrases.most_calls = []
                    found[line] = phrases.read(text)
                    phrases.earlier += found[line]
                    limits = phrases.most_calls if method is entry else []
                    self._most_calls += [(*limit, line) for limit in limits]
        self._rules[method.name] = [
            (rule, line)
            for line, rules in found.items()
            for rule in rules
            for names in [{term.name for term in rule.terms}]
            if names <= own.keys() and not names.isdisjoint(method.parameters)
        ]
        return set(found)


def with_arguments(values: Values, method: Method, arguments: Sequence[Any]) -> Values:
    for (name, kind), value in zip(method.parameters.items(), arguments, strict=True):
        values[whole(name)] = value
        values[f"_{name}"] = _without_gaps(value, kind) if kind.base == "TreeNode" else value
    return values


def _without_gaps(value: Any, kind: ValueType) -> Any:
    if kind.depth:
        return [_without_gaps(item, kind.element) for item in value]
    return [item for item in value if item is not None]


def _define_aliases(scope: Scope, texts: list[str]) -> None:
    """Learn `u` from `edges[i] = [u, v]`, and `n` from `n == nums.length`."""
    for text in texts * 2:
        for name, meaning in _definitions(scope, text):
            if name not in scope.types:
                scope.aliases.setdefault(name.replace("_", ""), meaning)


def _definitions(scope: Scope, text: str) -> Iterator[tuple[str, Expression]]:
    if (row := _ROW.fullmatch(text)) and (term := (_read(scope, row[1]) or Expression("")).term):
        for column, name in enumerate(row[2].split(",")):
            yield name.strip(), single(term._replace(indexes=(*term.indexes, str(column))))
    if (count := _NODE_COUNT.fullmatch(text)) and len(nodes := scope.node_values()) == 1:
        yield count[1], single(Term(nodes[0].name).length())
    parts = COMPARISON.split(text)
    for index in (i for i in range(1, len(parts), 2) if parts[i] in ("=", "==")):
        for name_side, other in ((index - 1, index + 1), (index + 1, index - 1)):
            found, meaning = (
                _SOLVABLE.fullmatch(parts[name_side].strip()),
                _read(scope, parts[other]),
            )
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
