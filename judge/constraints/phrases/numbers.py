"""Comparisons and ranges: `1 <= n <= 9`, "the number of nodes is at most 100"."""

import functools
import itertools
import re

from judge.constraints.expressions import Expression, NotUnderstood, Scope, Term, joined, single
from judge.constraints.forms import DISJOINT, HasForm
from judge.constraints.phrases.context import ITEMS, Context
from judge.constraints.phrases.phrase import IS, RANGE, Found, Meaning, Phrases, ends_of
from judge.constraints.phrases.quantities import limit, quantities
from judge.constraints.rules import Distinct, Relation, Rule, Sorted
from judge.values.types import CHAR, INT

COMPARISON = re.compile(r"(?<!')(<=|>=|==|!=|<|>|=)(?!')")
_NAME = re.compile(r" ?[A-Za-z]\w* ?")
_SUBSCRIPT = re.compile(r"\b(?P<name>\w+?)_?(?P<index>[ij])(?P<step>[-+]1)\b")
phrases = Phrases()


# Such a range of indexes leaves out only those for which an item would be missing.
_EVERY_INDEX = (
    r",? (?:for|where) (?:all |each |every |any )?(?:valid )?"
    r"(?:i|i and j|0 <= i, j < \S+|i > 0(?: \(0-indexed\))?|\w+\[[ij]\]|0 <= i <=? \w+"
    r"(?:\.length)?(?: - [12])?|i (?:lies )?in the range "
    r"\[0, n - 2\])"
)


@phrases.add(rf"(.*?[<>=].*?)(?:{_EVERY_INDEX})?")
def _comparisons(context: Context, found: Found) -> Meaning:
    if "i > 0" in found[0][len(found[1]) :] and not re.search(r"i ?- ?1", found[1]):
        raise NotUnderstood  # the first item is there, and may break it
    text = _SUBSCRIPT.sub(functools.partial(_with_shifted_index, context.scope), found[1])
    if pair := re.fullmatch(r"(\w+)\[i\] != \1\[j\]", text):
        return list(map(Distinct, _whole_arrays(context, pair[1])))
    # Every pair of rows has one length if each has that of the first.
    text = re.sub(r"^(\w+)\[i\]\.length == \1\[j\]\.length$", r"\1[i].length == \1[0].length", text)
    return [rule for each in read_chain(context, text) for rule in _between_neighbours(each)]


def _whole_arrays(context: Context, text: str) -> list[Term]:
    terms = context.terms(text)
    if not all(context.scope.type_of(term).depth for term in terms):
        raise NotUnderstood
    return terms


def _with_shifted_index(scope: Scope, found: Found) -> str:
    """In `start_i+1`, the 1 was part of the subscript."""
    alias = scope.aliases.get(f"{found['name']}{found['index']}".replace("_", ""))
    if not (alias and alias.term and alias.term.indexes):
        return found[0]
    first, *rest = alias.term.indexes
    return str(Term(alias.term.name, (first + found["step"], *rest)))


def _with_i_for_j(term: Term) -> Term:
    first = [index.replace("j", "i") for index in term.indexes[:1]]
    return term._replace(indexes=(*first, *term.indexes[1:]))


def _between_neighbours(relation: Relation) -> list[Rule]:
    """`a[i] <= a[i + 1]` says that a is sorted. An item can be drawn only after earlier ones."""
    left, right = relation.left.term, relation.right.term
    if not (left and right and left.name == right.name and not (left.is_length or right.is_length)):
        return [relation]
    left, right = (_with_i_for_j(term) for term in (left, right))
    steps = {("i", "(i+1)"): 1, ("(i-1)", "i"): 1, ("(i+1)", "i"): -1, ("i", "(i-1)"): -1}
    step = steps.get(("".join(left.indexes[:1]), "".join(right.indexes[:1])))
    rest, array = left.indexes[1:], Term(left.name)
    if step == 1 and (left.column, right.column, relation.operator) == (1, 0, "<"):
        return [HasForm(array, DISJOINT), Sorted(array, column=0)]  # each ends before the next
    if step is None or rest != right.indexes[1:] or (rest and left.column is None):
        return [relation]
    if "<" not in relation.operator:
        later, earlier = (single(Term(left.name, (index, *rest))) for index in ("i", "(i-1)"))
        return [Relation(later, relation.operator, earlier)]
    return sorted_by(array, step < 0, relation.operator == "<", left.column)


def sorted_by(array: Term, descending: bool, is_strict: bool, column: int | None) -> list[Rule]:
    rules: list[Rule] = [Sorted(array, descending, column)]
    if is_strict:
        rules.append(Distinct(array, () if column is None else (column,)))
    return rules


@phrases.add(
    rf"(?P<of>\w+(?:, \w+)*,? and \w+) {IS} (?:pairwise )?"
    r"(?:distinct|different|not equal|not the same)"
)
def _differ(context: Context, found: Found) -> Meaning:
    terms = context.terms(found["of"])
    if any(context.declared(term).is_mutable and not term.indexes for term in terms):
        raise NotUnderstood  # of arrays, it would mean their items
    pairs = itertools.combinations(map(single, terms), 2)
    return [_compared(context.scope, left, "!=", right) for left, right in pairs]


@phrases.add(rf"(?:the )?number of (?:the )?nodes (?:in|of) (?P<of>.+?) {IS} (?P<count>\w+)")
def _named_node_count(context: Context, found: Found) -> Meaning:
    rules = []
    for term in context.arrays(found["of"]):
        rules += read_chain(context, f"{term}.length == {found['count']}")
    return rules


@phrases.add(r"(?P<of>\w+) has an (?P<what>even|odd) length")
def _parity_of_length(context: Context, found: Found) -> Meaning:
    return read_chain(context, f"{found['of']}.length % 2 == {int(found['what'] == 'odd')}")


@phrases.add(
    rf"(?:\w+ ){{0,4}}(?:trees?|lists?) (?:will have|has|have) values {RANGE}",
)
def _node_values(context: Context, found: Found) -> Meaning:
    return _within(context, context.scope.each("Node.val"), found)


@phrases.add(
    rf"(?P<of>.+?) (?:contains|has|consists of) (?:an? )?(?:distinct|unique) {ITEMS} {RANGE}"
)
def _distinct_in_range(context: Context, found: Found) -> Meaning:
    leaves = context.leaves("Node.val" if found["of"].lower() == "each node" else found["of"])
    if any(len(leaf.indexes) != 1 for leaf in leaves):
        raise NotUnderstood
    distinct = [Distinct(leaf.parent()) for leaf in leaves]
    return [*distinct, *_within(context, list(map(single, leaves)), found)]


@phrases.add(rf"(?P<of>.+?) {IS} (?:not |non-)empty")
def _not_empty(context: Context, found: Found) -> Meaning:
    terms = context.arrays(found["of"])
    return [rule for term in terms for rule in read_chain(context, f"1 <= {term}.length")]


_PARITY = (
    r"(?:an? )?(?P<what>even|odd|(?:multiple of|divisible by) (?P<divisor>\S+))"
    r"(?: integers?| numbers?)?"
)


@phrases.add(rf"(?P<of>.+?) (?:{IS}|will|does) {RANGE}")
def _in_range(context: Context, found: Found) -> Meaning:
    return _within(context, quantities(context, found["of"]), found)


@phrases.add(rf"(?P<of>.+?) {IS} {_PARITY}")
def _multiple(context: Context, found: Found) -> Meaning:
    divisor = limit(context, found["divisor"] or "2")
    remainder = Expression("1" if found["what"] == "odd" else "0")
    return [
        _compared(context.scope, joined("({}%{})", value, divisor), "==", remainder)
        for value in quantities(context, found["of"])
    ]


@phrases.add(rf"(?P<of>.+?) {IS} {_PARITY} {RANGE}")
def _multiple_in_range(context: Context, found: Found) -> Meaning:
    return [*_in_range(context, found), *_multiple(context, found)]


_SIGNS = {
    "equal to": "==",
    "not equal to": "!=",
    "at least": ">=",
    "greater than or equal to": ">=",
    "no less than": ">=",
    "greater than": ">",
    "less than": "<",
}


@phrases.add(
    rf"(?P<of>.+?) {IS} (?:strictly )?(?P<words>{'|'.join(_SIGNS)}) (?P<limit>.+)",
    r"(?P<of>the .+?) (?P<words><=|==|>=) (?P<limit>.+)",
)
def _compared_in_words(context: Context, found: Found) -> Meaning:
    sign = _SIGNS.get(found["words"].lower(), found["words"])
    other = limit(context, found["limit"])
    values = quantities(context, found["of"])
    if (
        sign in ("==", "!=")
        and any(each.indexes for each in (*values, other))
        and "[" not in found[0]
    ):
        raise NotUnderstood  # it may compare whole arrays
    return [_compared(context.scope, value, sign, other) for value in values]


def read_chain(context: Context, text: str) -> list[Relation]:
    """Read `0 <= a, b < n`, or a row such as `edges[i] = [u, v]`."""
    scope, parts = context.scope, COMPARISON.split(text)
    if len(parts) == 3 and parts[1] in ("=", "=="):
        row = re.fullmatch(r" ?\[(.+)\]", parts[2])
        if row:
            return _row_length(context, parts[0], row[1].split(","))
    sides = [scope.each(part) for part in parts[::2]]
    rules = []
    for sign, (lefts, rights) in zip(parts[1::2], itertools.pairwise(sides), strict=True):
        for left, right in itertools.product(lefts, rights):
            if not (left.terms or right.terms) and len(sides) > 2:
                continue  # a link between two numbers, in a longer chain
            left, right = _on_items(context, left, right), _on_items(context, right, left)
            # `n == nums.length` only says what `n` stands for.
            if left != right or "=" not in sign:
                rules.append(_compared(scope, left, sign, right))
    return rules


def _row_length(context: Context, row: str, names: list[str]) -> list[Relation]:
    if not all(map(_NAME.fullmatch, names)):
        raise NotUnderstood
    count = Expression(str(len(names)))
    return [_compared(context.scope, single(t.length()), "==", count) for t in context.terms(row)]


def _on_items(context: Context, side: Expression, other: Expression) -> Expression:
    """`0 <= nums <= 9` is about the items."""
    is_number = not other.terms and "'" not in other.template
    if side.term and is_number and context.scope.type_of(side.term).leaf is not CHAR:
        return single(context.leaf(side.term))
    return side


def _within(context: Context, values: list[Expression], found: Found) -> Meaning:
    scope, rules = context.scope, []
    least, most = ends_of(found)
    for value in values:
        if least:
            rules.append(_compared(scope, limit(context, least), "<=", value))
        rules.append(_compared(scope, value, "<=", limit(context, most)))
    return rules


def _compared(scope: Scope, left: Expression, sign: str, right: Expression) -> Relation:
    """Raise NotUnderstood unless the sides are of types that can be compared in this way."""
    if ">" in sign:
        left, sign, right = right, sign.replace(">", "<"), left
    sides = (left, right)
    kinds = [INT if side.is_total else scope.type_of(t) for side in sides for t in side.terms]
    are_text = [kind.leaf is CHAR for kind in kinds]
    are_text += ["'" in side.template for side in (left, right) if not side.terms]
    has_arithmetic = any(side.terms and not side.term for side in (left, right))
    if not kinds:
        raise NotUnderstood
    if any(are_text) and (has_arithmetic or not all(are_text)):
        raise NotUnderstood
    # An array can only equal another, or differ from it.
    if any(kind.depth for kind in kinds) and ("<" in sign or not (left.term and right.term)):
        raise NotUnderstood
    return Relation(left, "==" if sign == "=" else sign, right)
