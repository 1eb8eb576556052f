"""The order of items: sorted arrays, permutations and search trees."""

import contextlib
import re

from judge.constraints.expressions import NotUnderstood, Term
from judge.constraints.phrases.context import ITEMS, Context
from judge.constraints.phrases.numbers import read_chain, sorted_by
from judge.constraints.phrases.phrase import IS, RANGE, Found, Meaning, Phrases, ends_of
from judge.constraints.rules import Distinct, Rule, SearchTree
from judge.values.types import STRING, TREE_NODE, nested

_WAY = re.compile(
    r"(?:(?P<strictly>strictly )|(?P<non>non-? ?))?(?P<way>(in|de|a)(creas|scend)ing)"
)
phrases = Phrases()


@phrases.add(
    rf"(?P<of>.+?) {IS} (?:an? )?"
    r"(?:(?:lexicographically )?sorted(?: by (?P<by>\S+))?(?: in)?(?: an?)?(?: (?P<way>.+?))?"
    r"|(?:in )?(?P<bare>(?:strictly |non-?)?\w+(?:creasing|scending)))"
    r"(?: order| array)?(?: by (?P<after>\S+))?"
)
def _sorted(context: Context, found: Found) -> Meaning:
    descending, is_strict = _read_way(found["way"] or found["bare"] or "ascending")
    by = found["by"] or found["after"]
    with contextlib.suppress(NotUnderstood):
        # "start_i are sorted" is about a column.
        [own] = context.terms(found["of"])[:1]
        if own.column is not None and not by:
            return sorted_by(Term(own.name), descending, is_strict, own.column)
    column = context.terms(by)[0].column if by else None
    if by and column is None:
        raise NotUnderstood
    rules: list[Rule] = []
    for term in context.arrays(found["of"]):
        are_words = context.declared(term) == nested(STRING, 1) and not term.indexes
        has_right_depth = are_words or context.scope.type_of(term).depth == (2 if by else 1)
        if not has_right_depth or context.declared(term).leaf.form is TREE_NODE:
            raise NotUnderstood
        rules += sorted_by(term, descending, is_strict, column)
    return rules


def _read_way(text: str) -> tuple[bool, bool]:
    """Tell whether the items go down, and whether they must differ."""
    found = _WAY.fullmatch(text.lower())
    if not found:
        raise NotUnderstood
    goes_down = found["way"].startswith("de")
    if found["non"]:
        return not goes_down, False
    # An "ascending" array may repeat a value, but an "increasing" one does not.
    return goes_down, bool(found["strictly"]) or found["way"] in ("increasing", "decreasing")


@phrases.add(
    rf"(?P<of>.+?) {IS} a permutation of (?:all )?(?:the )?(?:{ITEMS} )?"
    rf"(?:{RANGE}|\[?(?P<first>\d)(?:, \d)*,? ?\.\.\.?,? ?(?P<last>[^\]]+)\]?)",
    r"(?P<of>.+?) contains (?:every|each) integer from (?P<first>\d) to (?P<last>.+) exactly once",
)
def _permutation(context: Context, found: Found) -> Meaning:
    least, most = (found["first"], found["last"]) if found["first"] else ends_of(found)
    if not least:
        raise NotUnderstood
    rules: list[Rule] = []
    for term in context.terms(found["of"]):
        rules.append(Distinct(term))
        rules += read_chain(context, f"{least} <= {term.item()} <= {most}")
        rules += read_chain(context, f"{term}.length == ({most}) - ({least}) + 1")
    return rules


@phrases.add(
    rf"(?P<of>.+?) {IS} a (?:valid )?(?:binary search tree|BST)",
    r"(?P<of>.+?) are (?:valid )?binary search trees",
)
def _search_tree(context: Context, found: Found) -> Meaning:
    rules: list[Rule] = []
    for term in context.arrays(found["of"]):
        if context.declared(term).form is not TREE_NODE:
            raise NotUnderstood
        rules += [SearchTree(term), Distinct(term)]
    return rules
