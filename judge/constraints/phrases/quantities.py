"""Numbers that a constraint names in words: "the number of nodes", "the sum of nums".

numbers.py reads what is said of them, so that each of its forms goes with each of these.
"""

import contextlib
import re
from collections.abc import Callable

from judge.constraints.expressions import Expression, NotUnderstood, single
from judge.constraints.phrases.context import ITEMS, Context
from judge.values.types import STRING


def quantities(context: Context, text: str) -> list[Expression]:
    """An array by itself stands for each of its single values."""
    for pattern, reader in _READERS:
        if found := re.fullmatch(f"(?i)(?:the )?{pattern}", text):
            with contextlib.suppress(NotUnderstood):
                return reader(context, found["of"])
    return [single(leaf) for leaf in context.leaves(text)]


def limit(context: Context, text: str) -> Expression:
    """Read what a quantity is compared with: arithmetic, or another quantity."""
    with contextlib.suppress(NotUnderstood):
        return context.scope.one(text)
    found = quantities(context, text)
    if len(found) != 1 or found[0].indexes:
        raise NotUnderstood
    return found[0]


def _node_count(context: Context, of: str | None) -> list[Expression]:
    return [single(term.length()) for term in context.arrays(of or "tree")]


def _length(context: Context, of: str) -> list[Expression]:
    terms = context.arrays(of)
    if not all(context.scope.type_of(term).depth for term in terms):
        raise NotUnderstood
    return [single(term.length()) for term in terms]


def _total_length(context: Context, of: str) -> list[Expression]:
    scope = context.scope
    totals = [scope.total(scope.one(f"{term}[i].length")) for term in context.terms(of)]
    if len(totals) != 1:
        raise NotUnderstood
    return totals


def _letter_count(context: Context, of: str) -> list[Expression]:
    [term, *others] = context.terms(of)
    if others or context.declared(term).leaf is not STRING:
        raise NotUnderstood
    return (
        _total_length(context, of)
        if context.scope.type_of(term).depth > 1
        else _length(context, of)
    )


def _item_count(context: Context, of: str) -> list[Expression]:
    """Of a table or a string, it is unclear what the items are."""
    for term in context.arrays(of):
        if context.scope.type_of(term).depth != 1 or context.declared(term) is STRING:
            raise NotUnderstood
    return _length(context, of)


def _distinct_count(context: Context, of: str) -> list[Expression]:
    return [context.scope.one(f"distinct({term.name})") for term in context.arrays(of)]


def _over_items(function: str) -> Callable[[Context, str], list[Expression]]:
    def read(context: Context, of: str) -> list[Expression]:
        with contextlib.suppress(NotUnderstood):
            return [context.scope.total(context.scope.one(of), function)]
        [term, *others] = context.arrays(of)
        if others:
            raise NotUnderstood
        return [context.scope.total(single(term), function)]

    return read


_ALL_ITEMS = rf"(?:all )?(?:the )?{ITEMS} (?:in|of)"
_READERS: tuple[tuple[str, Callable[..., list[Expression]]], ...] = (
    (r"(?:total )?number of (?:the )?nodes?(?: (?:in|of) (?P<of>.+))?", _node_count),
    (rf"number of (?:unique|distinct) {ITEMS} in (?P<of>(?:the )?\w+)", _distinct_count),
    (r"(?:total )?number of (?:characters|letters) in (?P<of>\w+)", _letter_count),
    (r"number of (?:elements|integers|items) in (?P<of>(?:the )?\S+)", _item_count),
    (rf"(?:total|sum of the) lengths? of {_ALL_ITEMS} (?P<of>\w+)", _total_length),
    (r"length of (?:each |the )?(?:array |string )?(?P<of>\S+)", _length),
    (
        rf"(?:total )?sum of (?:{_ALL_ITEMS} |all |the )?(?P<of>\S+)(?: over all \w+)?",
        _over_items("sum"),
    ),
    (rf"(?:maximum|largest) {ITEMS} (?:in|of) (?:the )?(?P<of>\S+)", _over_items("max")),
    (rf"(?:minimum|smallest) {ITEMS} (?:in|of) (?:the )?(?P<of>\S+)", _over_items("min")),
)
