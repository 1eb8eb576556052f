"""What the rules of one call allow each of its numbers and lengths to be."""

import functools
import itertools
import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from judge.constraints.expressions import ANY, Expression, Scope, Term
from judge.constraints.pairs import NotAmong, Pair
from judge.constraints.rules import OneOf, Property, Relation, Rule, compiled, new_values
from judge.values.method import Method
from judge.values.types import BOOL, CHAR, FLOAT

_Property = TypeVar("_Property", bound=Property)
_ROUNDS = 6
_ONE_STEP = re.compile(r"\(\{\}([-+]|//)(\d+)\)")
_UNDOING = {"+": "-", "-": "+", "//": "*"}


class Bound(NamedTuple):
    """`term` is at least, at most, or other than `limit`."""

    term: Term
    sign: str  # >=, <= or !=
    limit: Expression
    margin: int  # 1 for a strict comparison
    code: str  # of the limit


class Bounds:
    def __init__(
        self, method: Method, scope: Scope, rules: Sequence[Rule], inherited: Sequence[Rule]
    ) -> None:
        """`inherited` are the constructor's rules, which bound the names that a method shares."""
        self.method, self.scope, self.rules = method, scope, rules
        self.relations = [rule for rule in rules if isinstance(rule, Relation)]
        own = method.parameters.keys()
        inherited = [r for r in inherited if own.isdisjoint(term.name for term in r.terms)]
        everything = (rule for rule in (*rules, *inherited) if isinstance(rule, Relation))
        self._bounds = [bound for relation in everything for bound in _bounds_in(relation)]
        self._ranges: dict[Term, tuple[float, float]] = {}
        self._propagate()
        # Drawing asks these for each of a hundred thousand values.
        self.type_of = functools.cache(scope.type_of)
        self.moving = functools.cache(self._moving)
        self.joint = functools.cache(self._joint)
        self.of = functools.cache(self._of)
        self.properties = functools.cache(self._properties)
        self.choices = functools.cache(self._choices)
        self.has_properties = functools.cache(lambda key: bool(self._properties(key, Property)))
        self.range = functools.cache(self._range)
        # The indexes that some rule singles out.
        terms = (term for rule in rules for term in rule.terms)
        self.fixed = {
            (t.name, d, int(i)) for t in terms for d, i in enumerate(t.indexes) if i.isdecimal()
        }

    def key(self, name: str, place: Sequence[int], is_length: bool = False) -> Term:
        indexes = (str(i) if (name, d, i) in self.fixed else ANY for d, i in enumerate(place))
        return Term(name, tuple(indexes), is_length)

    def parts(self) -> Iterator[Term]:
        """Yield every length and every kind of single value that the call's arguments have."""
        waiting = [Term(name) for name in self.method.parameters]
        for term in waiting:
            if not self.scope.type_of(term).depth or self.choices(term):
                yield term
                continue
            yield term.length()
            depth, (least, most) = len(term.indexes), self.range(term.length())
            fixed = sorted(i for name, d, i in self.fixed if (name, d) == (term.name, depth))
            are_all = least == most == len(fixed) and fixed == list(range(len(fixed)))
            indexes = [*map(str, fixed), *([] if are_all else [ANY])]
            waiting += [Term(term.name, (*term.indexes, index)) for index in indexes]

    def is_open(self, key: Term) -> bool:
        """Tell whether nothing says what this may be."""
        leaf = self.scope.type_of(key).leaf
        least, most = self.range(key)
        if key.is_length:
            return math.isinf(most) and not self._is_taken_from_another(key)
        if self.choices(key) or leaf is BOOL or self._is_taken_from_another(key):
            return False
        signs = {bound.sign for bound in self.of(key) if bound.limit.is_total}
        lacks_least = math.isinf(least) and ">=" not in signs
        return leaf is CHAR or lacks_least or (math.isinf(most) and "<=" not in signs)

    def is_below(self, key: Term, other: Term) -> bool:
        """Tell whether a rule puts one item of a row below another, as `u < v` does."""
        limits = (bound.limit.term for bound in self.of(key) if bound.sign == "<=")
        return any(limit and limit.is_plain and limit.key == other for limit in limits)

    def rests_on_items(self, key: Term) -> bool:
        """Tell whether a number can be drawn only after an array, as with `k <= sum(nums)`."""
        return any(bound.limit.is_total for bound in self.of(key))

    def _is_taken_from_another(self, key: Term) -> bool:
        pairs = self.properties(Term(key.name), Pair)
        return any(not isinstance(rule, NotAmong) for rule in pairs)

    def _of(self, key: Term) -> list[Bound]:
        return [bound for bound in self._bounds if bound.term.key.covers(key)]

    def _moving(self, key: Term) -> list[Bound]:
        """Return the bounds that `range` cannot stand for."""
        is_float = self.type_of(key).leaf is FLOAT
        return [
            b
            for b in self.of(key)
            if b.limit.terms or b.limit.indexes or b.sign == "!=" or (b.margin and is_float)
        ]

    def _joint(self, term: Term) -> list[str]:
        """Return the code of the relations that hold a number or a length inside arithmetic."""
        return [
            relation.code
            for relation in self.relations
            if not any(t.indexes and not t.is_length for t in relation.terms)
            and all(t.is_length or not self.scope.type_of(t).depth for t in relation.terms)
            and any(
                term in side.terms and not side.term for side in (relation.left, relation.right)
            )
        ]

    def _properties(self, key: Term, kind: type[_Property]) -> list[_Property]:
        return [rule for rule in self.rules if isinstance(rule, kind) and rule.term.key.covers(key)]

    def _choices(self, key: Term) -> tuple[Any, ...]:
        lists = [rule.choices for rule in self.properties(key, OneOf)]
        limits = [b for b in self.of(key) if not b.limit.terms and "'" in b.limit.template]
        if limits and {"<=", ">="} <= {bound.sign for bound in limits}:
            lists.append(tuple(map(chr, range(32, 127))))
        tests = [
            f"c {b.sign.replace('=', '') if b.margin else b.sign} {b.limit.code}" for b in limits
        ]
        common = set.intersection(*map(set, lists)) if lists else set()
        shared = (c for c in (lists[0] if lists else ()) if c in common)
        return tuple(c for c in shared if all(compiled(t)(new_values() | {"c": c}) for t in tests))

    def _range(self, key: Term) -> tuple[float, float]:
        ranges = [known for other, known in self._ranges.items() if other.covers(key)]
        ranges += [(0, math.inf) if key.is_length else (-math.inf, math.inf)]
        if numbers := [
            c for rule in self._properties(key, OneOf) for c in rule.choices if type(c) is int
        ]:
            ranges.append((min(numbers), max(numbers)))
        return max(least for least, _ in ranges), min(most for _, most in ranges)

    def _propagate(self) -> None:
        """From `k <= n` and `n <= 9`, learn that `k <= 9`."""
        for bound in self._bounds * _ROUNDS:
            kind, key = self.scope.type_of(bound.term), bound.term.key
            if kind.depth or kind.leaf is CHAR or bound.sign == "!=" or bound.limit.is_total:
                continue
            if not all(term.is_plain for term in bound.limit.terms):
                continue  # as between an item and the one before it
            least, most = self._ranges.get(key, (-math.inf, math.inf))
            low, high = self._span(bound.limit)
            step, is_whole = (bound.margin, True) if kind.leaf is not FLOAT else (0, False)
            if bound.sign == ">=" and low > -math.inf:
                least = max(least, math.ceil(low + step) if is_whole and low < math.inf else low)
            if bound.sign == "<=" and high < math.inf:
                most = min(most, math.floor(high - step) if is_whole and high > -math.inf else high)
            self._ranges[key] = least, most

    def _span(self, expression: Expression) -> tuple[float, float]:
        terms = list(dict.fromkeys(expression.terms))
        code = expression.template.format(*(f"t{terms.index(term)}" for term in expression.terms))
        found = []
        for corner in itertools.product(*(self._range(term.key) for term in terms[:6])):
            # The code would take too long on huge numbers, as in 2^n.
            given = {
                f"t{n}": _tamed(value) if "2**" in code else value for n, value in enumerate(corner)
            }
            try:
                found.append(compiled(code)(new_values() | given))
            except (ArithmeticError, NameError):
                return -math.inf, math.inf
        found = [value for value in found if value == value] or [-math.inf, math.inf]
        return min(found), max(found)


def _tamed(value: float) -> float:
    return value if value < 1000 else math.inf


def _bounds_in(relation: Relation) -> Iterator[Bound]:
    sign, margin = relation.operator, int(relation.operator == "<")
    for side, other, way in (
        (relation.left, relation.right, "<="),
        (relation.right, relation.left, ">="),
    ):
        if side.term and side.term.is_plain:
            signs = {"==": ("<=", ">="), "!=": ("!=",)}.get(sign, (way,))
            yield from (Bound(side.term, each, other, margin, other.code) for each in signs)
        elif "<" in sign and not other.terms and (step := _ONE_STEP.fullmatch(side.template)):
            # With `a.length == n + 1`, a bound on n is one on `a.length - 1`.
            limit = Expression(f"({other.template}{_UNDOING[step[1]]}{step[2]})")
            if side.terms[0].is_plain and not (step[1] == "//" and margin):
                yield Bound(side.terms[0], way, limit, margin, limit.code)
        elif "<" in sign and not other.terms and all(term.is_length for term in side.terms):
            # No length exceeds their product or their sum, and a product above 0 has no 0 in it.
            is_product = side.template == "({}*{})"
            if (is_product or side.template.startswith("sum({} ")) and way == "<=":
                yield from (Bound(term, way, other, margin, other.code) for term in side.terms)
            elif is_product and other.code != "0":
                yield from (Bound(term, way, Expression("1"), 0, "1") for term in side.terms)
