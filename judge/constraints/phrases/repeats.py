"""Items that must differ: "all the values of nums are unique"."""

import re

from judge.constraints.expressions import NotUnderstood, Term
from judge.constraints.phrases.context import ITEMS, Context
from judge.constraints.phrases.phrase import IS, Found, Meaning, Phrases
from judge.constraints.rules import Distinct
from judge.values.types import STRING

_UNIQUE = r"(?:pairwise )?(?:unique|distinct|different)"
phrases = Phrases()


@phrases.add(rf"(?:all )?(?:of )?(?:the )?{ITEMS}(?: (?:of|in) (?P<of>.+?))? {IS} {_UNIQUE}")
def _items_of(context: Context, found: Found) -> Meaning:
    """In "the values of rows[i] are unique", each row's own values differ."""
    rules = []
    for term in context.arrays(found["of"]):
        if term.indexes and not context.scope.type_of(term).depth:
            rules.append(_across_items(context, term, found[0]))
        else:
            rules.append(_inside(context, term, found[0]))
    return rules


@phrases.add(
    r"(?P<of>.+?) (?:consists? of|contains?|has|(?:will )?have) (?:only |all |a list of )?"
    rf"(?:an? )?{_UNIQUE} {ITEMS}",
    r"(?P<of>.+?) (?:contains? no|has no|does not (?:contain|have)(?: any)?) "
    rf"(?:duplicates?|repeated)(?: {ITEMS})?",
    rf"there are no (?:duplicates?|repeated)(?: {ITEMS})? in (?P<of>.+)",
    rf"(?P<of>.+?)(?: values)? {IS} (?:all )?{_UNIQUE}(?: for each node)?",
    r"(?P<of>\w+) (?:contains no duplicate|contains (?:pairwise )?distinct) "
    r"(?:points?|coordinates)",
)
def _distinct(context: Context, found: Found) -> Meaning:
    """In "rows[i] are unique", the rows differ from one another."""
    rules = []
    for term in context.arrays(found["of"]):
        if term.indexes:
            rules.append(_across_items(context, term, found[0]))
        else:
            rules.append(_inside(context, term, found[0]))
    return rules


@phrases.add(
    r"all (?:of )?(?:the )?(?:given )?(?:pairs|tuples)"
    rf"(?: of)? [\[(]?(\w+), ?(\w+)[\])]? {IS} {_UNIQUE}",
    rf"all (?:the )?(?:[a-z]+ ){{0,3}}[\[(](\w+), ?(\w+)[\])] {IS} {_UNIQUE}",
)
def _distinct_pairs(context: Context, found: Found) -> Meaning:
    first, second = context.terms(f"{found[1]}, {found[2]}")
    if first.name != second.name or first.column is None or second.column is None:
        raise NotUnderstood
    return [Distinct(Term(first.name), (first.column, second.column))]


def _across_items(context: Context, item: Term, line: str) -> Distinct:
    if not _is_about_letters(context, item, line):
        if item.column is not None:
            return Distinct(Term(item.name), (item.column,))
        if len(item.indexes) == 1:
            return Distinct(Term(item.name))
    return _inside(context, item, line)


def _inside(context: Context, array: Term, line: str) -> Distinct:
    depth = context.scope.type_of(array).depth
    # The "values" of a grid are its cells, which no rule here can keep apart.
    if depth == 2 and array.indexes and context.declared(array).leaf is STRING:
        return Distinct(array)  # the words of one row
    means_rows = context.declared(array).leaf is STRING or not re.search(ITEMS, line)
    is_table = depth > 1 and not array.indexes
    if depth == 1 or (is_table and means_rows) or _is_about_letters(context, array, line):
        return Distinct(array)
    raise NotUnderstood


def _is_about_letters(context: Context, term: Term, line: str) -> bool:
    return bool(re.search("characters|letters", line) and context.scope.type_of(term).depth)


@phrases.add(
    rf"all (?:of )?(?:the )?(?:given )?(?:points|pairs|intervals|coordinates|rows|positions) {IS} "
    rf"{_UNIQUE}"
)
def _distinct_rows(context: Context, found: Found) -> Meaning:
    tables = [name for name, kind in context.scope.types.items() if kind.depth == 2]
    if len(tables) != 1:
        raise NotUnderstood
    return [Distinct(Term(tables[0]))]


@phrases.add(rf"all (?:the )?pairs (?:of|in) (?P<of>\w+) {IS} {_UNIQUE}")
def _distinct_rows_of(context: Context, found: Found) -> Meaning:
    [table] = context.terms(found["of"])
    if context.declared(table).depth != 2:
        raise NotUnderstood
    return [Distinct(table)]


@phrases.add(rf"the (?P<end>start|end)(?: point| time)? of each \w+ {IS} {_UNIQUE}")
def _distinct_ends(context: Context, found: Found) -> Meaning:
    [column] = context.terms(f"{found['end']}_i")
    return [_across_items(context, column, found[0])]
