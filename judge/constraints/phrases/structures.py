"""Inputs with a structure: a rotated array, balanced brackets, two traversals of one tree."""

import re
from collections.abc import Sequence

from judge.constraints import forms
from judge.constraints.expressions import NotUnderstood, Term
from judge.constraints.forms import Form, HasForm
from judge.constraints.pairs import Among, Contained, NotAmong, Rearranged, Traversals
from judge.constraints.phrases.context import ITEMS, Context
from judge.constraints.phrases.numbers import read_chain
from judge.constraints.phrases.phrase import IS, Found, Meaning, Phrases
from judge.constraints.rules import CompleteTree, Distinct, Height, PerfectTree, Rule, Sorted
from judge.values.linked_types import NARY_NODE
from judge.values.types import CHAR, INT, TREE_NODE, Type, nested

_OF = r"(?P<of>.+?)"
_ROW, _TEXT, _TABLE = nested(INT, 1), nested(CHAR, 1), nested(INT, 2)
_ASCENDING = r"(?:sorted )?(?:in )?(?:an? )?(?:ascending|non-decreasing)(?: order)?(?: from .*)?"
_BRACKETS = r"(?:parenthes[ie]s|brackets?)"
_SINGLES = {"one": 1, "two": 2}
# What each phrase asks for, and the types that it can be said of.
_FORMS = (
    (
        rf"{_OF} {IS} (?:an? )?(?:sorted|ascending) (?:array )?(?:and|that is) "
        r"(?:then |possibly )?rotated.*",
        forms.ROTATED,
        [_ROW],
    ),
    (rf"{_OF} {IS} rotated at some pivot", forms.ROTATED, [_ROW]),
    (rf"{_OF} {IS} a mountain(?: array)?", forms.MOUNTAIN, [_ROW]),
    (
        rf"{_OF} {IS} (?:an? )?(?:balanced|valid) {_BRACKETS}(?: string| sequence| expression)?",
        forms.BALANCED,
        [_TEXT],
    ),
    (rf"(?:all )?(?:the )?{_BRACKETS}(?: in {_OF})? {IS} balanced", forms.BALANCED, [_TEXT]),
    (rf"(?:parentheses expression )?{_OF} {IS} (?:balanced|a VPS)", forms.BALANCED, [_TEXT]),
    (rf"{_OF} {IS} (?:a palindrome|palindromic)", forms.PALINDROME, [_ROW, _TEXT]),
    (rf"{_OF} has (?:a|exactly one) (?:majority|dominant) element", forms.MAJORITY, [_ROW]),
    (rf"(?:a|the) majority element (?:always exists|will exist) in {_OF}", forms.MAJORITY, [_ROW]),
    (
        rf"the product of any (?:subarray|prefix or suffix) of {_OF} "
        r"(?:is guaranteed to |will )?fits? in a 32-bit integer",
        forms.SMALL_PRODUCTS,
        [_ROW],
    ),
    (
        r"(?:the (?:parent )?array )?(?P<of>par\w*) (?:represents?|forms?|describes?) a "
        r"(?:valid )?(?:rooted )?tree",
        forms.PARENT_LIST,
        [_ROW],
    ),
    (
        rf"{_OF} {IS} the preorder traversal of a (?:BST|binary search tree)",
        forms.SEARCH_ORDER,
        [_ROW],
    ),
    (rf"{_OF} (?:contains|has) at least one word", forms.HAS_WORD, [_TEXT]),
    (rf"there {IS} at least one word in {_OF}", forms.HAS_WORD, [_TEXT]),
    (rf"{_OF} contains at least two (?:different|distinct) {ITEMS}", forms.VARIED, [_ROW, _TEXT]),
    (rf"{_OF} {IS} symmetric", forms.SYMMETRIC, [_TABLE]),
    (r"(?P<of>\w+)\[i\]\[j\] ==? (?P=of)\[j\]\[i\]", forms.SYMMETRIC, [_TABLE]),
    (
        rf"(?:all )?(?:the )?(?:{ITEMS} in )?each column(?: of {_OF})? {IS} {_ASCENDING}",
        forms.SORTED_COLUMNS,
        [_TABLE],
    ),
    (
        rf"(?:all )?(?:the )?(?:{ITEMS}|cells) (?:in|of) {_OF} {IS} (?:unique|distinct)",
        forms.DISTINCT_CELLS,
        [_TABLE],
    ),
    (
        rf"the first integer of each row(?: of {_OF})? is greater than the last integer of the "
        r"previous row",
        forms.ROWS_FOLLOW,
        [_TABLE],
    ),
    (rf"{_OF} {IS} (?:pairwise )?(?:disjoint|non-overlapping)", forms.DISJOINT, [_TABLE]),
)
phrases = Phrases()


def _register(pattern: str, form: Form, kinds: Sequence[Type]) -> None:
    @phrases.add(pattern)
    def read(context: Context, found: Found) -> Meaning:
        return [HasForm(term, form) for term in _of_type(context, found["of"], kinds)]


for _row in _FORMS:
    _register(*_row)


def _of_type(context: Context, text: str | None, kinds: Sequence[Type]) -> list[Term]:
    """With no name, it is said of the one parameter that it can be said of."""
    if text is None:
        terms = [t for t in map(Term, context.scope.types) if context.scope.type_of(t) in kinds]
    else:
        terms = context.arrays(text)
    are_fitting = all(context.scope.type_of(term) in kinds for term in terms)
    if not terms or not are_fitting or (text is None and terms[1:]):
        raise NotUnderstood
    return terms


@phrases.add(rf"(?:all )?(?:the )?(?:{ITEMS} in )?each row(?: of {_OF})? {IS} {_ASCENDING}")
def _sorted_rows(context: Context, found: Found) -> Meaning:
    return [Sorted(term.item()) for term in _of_type(context, found["of"], [_TABLE])]


@phrases.add(
    rf"(?:all |each of )?(?:the )?rows and columns(?: of {_OF})? {IS} {_ASCENDING}",
)
def _sorted_both_ways(context: Context, found: Found) -> Meaning:
    [table] = _of_type(context, found["of"], [_TABLE])[:1]
    return [Sorted(table.item()), HasForm(table, forms.SORTED_COLUMNS)]


@phrases.add(rf"(?:all|each|every) (?:value )?(?P<of>\w+)\[i\]\[j\] {IS} (?:unique|distinct)")
def _distinct_cells(context: Context, found: Found) -> Meaning:
    return [HasForm(t, forms.DISTINCT_CELLS) for t in _of_type(context, found["of"], [_TABLE])]


@phrases.add(
    rf"(?:each|every) {ITEMS}(?: in {_OF})? (?:appears|occurs) "
    r"(?:either )?(?:at most|once or) (?P<times>once|twice)(?: in (?P<last>\w+))?"
)
def _repeated_at_most(context: Context, found: Found) -> Meaning:
    terms = _of_type(context, found["of"] or found["last"], [_ROW, _TEXT])
    if found["times"] == "once":
        return list(map(Distinct, terms))
    return [HasForm(term, forms.repeated_at_most(2)) for term in terms]


@phrases.add(
    rf"(?:each|every) {ITEMS} (?:(?:in|of) {_OF} )?(?:will )?appears? (?:exactly )?"
    r"(?P<times>twice|three times)"
    rf",? (?:except for|only) (?P<singles>one|two)(?: {ITEMS})?"
    r"(?: (?:which|that|will) appears? (?:only |exactly )?once)?"
)
def _repeated_except(context: Context, found: Found) -> Meaning:
    form = forms.repeated_except(2 if found["times"] == "twice" else 3, _SINGLES[found["singles"]])
    return [HasForm(term, form) for term in _of_type(context, found["of"], [_ROW])]


@phrases.add(
    r"0 <= (?P<of>(?:par|prev)\w*)\[i\](?P<most> <=? .+?) "
    r"for (?:all |every )?(?:i != 0|i >= 1|i > 0|1 <= i < n|0 < i < n|i in \[1, n - 1\])"
)
def _parents(context: Context, found: Found) -> Meaning:
    [term] = _of_type(context, found["of"], [_ROW])
    bounds = read_chain(context, f"-1 <= {term.item()}{found['most']}")
    return [*bounds, HasForm(term, forms.PARENT_LIST)]


@phrases.add(
    rf"(?:all |each )?(?:the )?(?:{ITEMS} (?:of|in) )?{_OF} "
    rf"(?:(?P<not>is not|are not|will not be)|{IS}"
    rf"|(?:will |also |is guaranteed to )?(?:exists?|appears?|occurs?))"
    rf"(?: (?:an? )?{ITEMS}| a node| present)? (?:in|from|of) (?:the (?:array|list) (?=\w))?"
    r"(?P<home>.+)",
    rf"{_OF} {IS} a subset of (?P<home>.+)(?P<not>)",
)
def _among(context: Context, found: Found) -> Meaning:
    homes, terms = context.arrays(found["home"]), context.terms(found["of"].removesuffix("[i]"))
    if homes[1:] or any(term.indexes or term.is_length for term in (*homes, *terms)):
        raise NotUnderstood
    rules: list[Rule] = []
    kind = context.scope.type_of(homes[0])
    for term in terms:
        own = context.scope.type_of(term)
        is_item = nested(own, 1) == kind and context.declared(term).depth == 0
        is_subset = own == kind and context.declared(term).depth == 1 and not found["not"]
        if term == homes[0] or not (is_item or is_subset):
            raise NotUnderstood
        rules.append((NotAmong if found["not"] else Among)(term, homes[0]))
    return rules


@phrases.add(rf"{_OF} {IS} (?:an anagram|a permutation|a rearrangement) of (?P<other>\w+)")
def _rearranged(context: Context, found: Found) -> Meaning:
    terms = _of_type(context, f"{found['of']}, {found['other']}", [_ROW, _TEXT])
    if len(terms) != 2 or any(term.indexes for term in terms):
        raise NotUnderstood
    return [Rearranged(*terms)]


@phrases.add(
    rf"(?P<of>\w+) (?:{IS}|appears as) a (?P<how>subsequence|substring) (?:of|in) (?P<other>\w+)"
)
def _contained(context: Context, found: Found) -> Meaning:
    has_gaps = found["how"] == "subsequence"
    kinds = [_ROW, _TEXT] if has_gaps else [_TEXT]
    own, other = _of_type(context, f"{found['of']}, {found['other']}", kinds)
    return [Contained(own, other, has_gaps)]


@phrases.add(rf"no {ITEMS} (?:is present|appears|is) in both (?P<of>\w+) and (?P<other>\w+)")
def _apart(context: Context, found: Found) -> Meaning:
    own, other = context.terms(f"{found['of']}, {found['other']}")
    if context.declared(own) != context.declared(other) or context.declared(own).depth != 1:
        raise NotUnderstood
    return [NotAmong(own, other)]


@phrases.add(
    rf"(?P<of>\w+(?: and \w+)?) {IS} the (?:pre|in|post)order traversal"
    r"(?: and (?:pre|in|post)order traversal)? of (?:the|the same|a) (?:binary )?tree"
)
def _traversals(context: Context, found: Found) -> Meaning:
    named = [name for name in context.scope.types if re.fullmatch("(pre|in|post)order", name)]
    if len(named) != 2:
        raise NotUnderstood
    first, second = _of_type(context, ", ".join(named), [_ROW])
    orders = second.name.removesuffix("order"), first.name.removesuffix("order")
    return [Distinct(first), Traversals(second, first, orders)]


@phrases.add(rf"{_OF} {IS} (?:an? )?(?P<what>complete|perfect)(?: binary tree)?")
def _complete(context: Context, found: Found) -> Meaning:
    terms = context.arrays(found["of"])
    if any(context.declared(term).form is not TREE_NODE for term in terms):
        raise NotUnderstood
    return list(map(PerfectTree if found["what"] == "perfect" else CompleteTree, terms))


@phrases.add(
    rf"the (?:maximum )?(?:height|depth) of {_OF} (?:is|will|does) "
    r"(?:be )?(?:less than or equal to|at most|not exceed) (?P<most>\d{1,9})"
)
def _height(context: Context, found: Found) -> Meaning:
    kinds = {term: context.declared(term) for term in context.arrays(found["of"])}
    if not {TREE_NODE, NARY_NODE}.issuperset(kind.form for kind in kinds.values()):
        raise NotUnderstood
    return [Height(term, int(found["most"]), kind is NARY_NODE) for term, kind in kinds.items()]
