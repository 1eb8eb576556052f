"""What a string or an array holds: single spaces, no leading zero, one of some item."""

import math

from judge.constraints.expressions import NotUnderstood
from judge.constraints.phrases.context import Context
from judge.constraints.phrases.phrase import IS, RANGE, Found, Meaning, Phrases, ends_of
from judge.constraints.rules import Holds, NoLeadingZero, Words
from judge.values.types import CHAR, STRING

phrases = Phrases()


@phrases.add(
    r"(?:all )?(?:the )?words (?:in|of) (.+?) are separated by (?:a single|single|one) spaces?",
    r"(?:all )?(?:the )?words in (.+?) are separated by exactly one space",
    r"(.+?) (?:does not|do not|will not) (?:have|contain)(?: any)? leading or trailing spaces",
    r"(.+?) (?:has|have|contains?) no leading or trailing spaces",
    r"there are no leading or trailing spaces(?: in (.+))?",
    r"(.+?) (?:does not begin or end with a space|contains no two consecutive spaces)",
    r"(?:every two consecutive|consecutive|the) words (?:in|of) (.+?) (?:will be|are) separated by "
    r"(?:a single|exactly one|one) space",
    r"there is (?:a single|single|only one|exactly one) space between (?:\w+ ){1,3}?words"
    r"(?: (?:of|in) (.+))?",
)
def _words(context: Context, found: Found) -> Meaning:
    terms = context.terms(found[1]) if found[1] else context.made_of(STRING)
    if any(context.declared(term).leaf is not STRING for term in terms):
        raise NotUnderstood
    return [Words(context.leaf(term).parent()) for term in terms]


@phrases.add(
    r"(.+?) represents a number that does not have leading zeros(?:, except .*)?",
    r"(.+?) (?:(?:does not|do not|will not|cannot) (?:have|contain)(?: any)?|"
    r"(?:has|have|contains?) no) "
    r"leading (?:zero|0)(?:e?s|'s)?(?:,? except (?:for )?(?:the )?(?:number )?(?:zero|0) itself)?",
)
def _no_leading_zero(context: Context, found: Found) -> Meaning:
    return [NoLeadingZero(leaf.parent()) for leaf in context.leaves(found[1]) if leaf.indexes]


_NUMBERS = {"one": 1, "two": 2, "three": 3}
_COUNT = r"(?P<how>at least|at most|exactly|only) (?P<count>one|two|three|\d+)"
_ITEM = r"(?P<item>'.'|\d|dots?)(?:'?s)?(?: characters?| cells?)?"


@phrases.add(
    rf"(?P<of>.+?) (?:contains|has) {_COUNT} {_ITEM}",
    rf"there (?:is|are|will be) {_COUNT} {_ITEM} in (?P<of>.+)",
    rf"there (?:is|are|will be) {_COUNT} element i where (?P<of>\w+)\[i\] == {_ITEM}",
)
def _holds(context: Context, found: Found) -> Meaning:
    count = _NUMBERS.get(found["count"].lower()) or int(found["count"])
    ends = {"at least": (count, math.inf), "at most": (0, count)}
    return _holding(context, found, *ends.get(found["how"].lower(), (count, count)))


@phrases.add(rf"(?:the )?number of {_ITEM} in (?P<of>.+?) {IS} {RANGE}")
def _holds_in_range(context: Context, found: Found) -> Meaning:
    least, most = (context.constant(end or "0") for end in ends_of(found))
    return _holding(context, found, least, most)


def _holding(context: Context, found: Found, least: int, most: float) -> Meaning:
    spelt = "'.'" if found["item"].startswith("dot") else found["item"]
    is_character = "'" in spelt
    item = spelt[1] if is_character else int(spelt)
    rules = []
    for term in context.arrays(found["of"]):
        kind = context.scope.type_of(term)
        if kind.depth not in (1, 2) or (kind.leaf is CHAR) != is_character:
            raise NotUnderstood
        rules.append(Holds(term, item, least, most))
    return rules
