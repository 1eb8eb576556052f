"""What an item may be: "s consists of digits", "grid[i][j] is 0 or 1"."""

import re

from judge.constraints.alphabets import read_alphabet, read_choices
from judge.constraints.expressions import Expression, NotUnderstood, Term, single
from judge.constraints.phrases.context import Context
from judge.constraints.phrases.phrase import IS, Found, Meaning, Phrases
from judge.constraints.rules import Distinct, OneOf, Relation, Rule
from judge.values.types import BOOL, CHAR, INT, STRING

_ALL_STRINGS = re.compile(r"(?i)(all|the|each|both)( the| input| given)* strings?")
_QUOTED_WORD = re.compile(r"""\"|'[^' ]{2,}'""")
_MOST_CHOICES = 10**4
phrases = Phrases()


@phrases.add(
    r"(?P<of>.+?) (?:will |may |both )?(?:only )?"
    r"(?:consists?|contains?|(?:is|are) (?:composed|made up)|has|have)"
    r"(?: only)?(?: of)? (?P<what>.+?)(?: if it is non-empty)?"
)
def _alphabet(context: Context, found: Found) -> Meaning:
    if _ALL_STRINGS.fullmatch(found["of"]):
        terms = context.made_of(CHAR, STRING)
    else:
        terms = context.arrays(found["of"])
    # "contains 'a'" asks for one, and allows others.
    if terms and not re.search("only|consist|composed|made|letters|digits", found[0]):
        raise NotUnderstood
    what, is_distinct = re.subn(r"^(distinct|unique) (?=.*letters)", "", found["what"])
    rules: list[Rule] = [_one_of(context, context.leaf(term), what) for term in terms]
    if is_distinct:
        rules += [Distinct(context.leaf(term).parent()) for term in terms]
    return rules


@phrases.add(rf"(?P<of>.+?) {IS} (?:either )?(?:true or false|false or true|an? boolean)")
def _boolean(context: Context, found: Found) -> Meaning:
    if any(context.scope.type_of(leaf) is not BOOL for leaf in context.leaves(found["of"])):
        raise NotUnderstood
    return []


@phrases.add(rf"(?P<of>.+?) {IS} (?:an? )?(?:non-empty )?binary (?:string|array|matrix|grid)s?")
def _binary(context: Context, found: Found) -> Meaning:
    return [_one_of(context, leaf, "0 or 1") for leaf in context.leaves(found["of"])]


@phrases.add(
    rf"(?P<of>.+?) {IS} (?:either )?(?P<listed>(?:-?\d+,? )+)or an integer in the range "
    r"\[(?P<least>[^,]+), ?(?P<most>.+)\]"
)
def _either_or_in_range(context: Context, found: Found) -> Meaning:
    span = range(context.constant(found["least"]), context.constant(found["most"]) + 1)
    leaves = context.leaves(found["of"])
    if len(span) > _MOST_CHOICES or any(context.scope.type_of(leaf) is not INT for leaf in leaves):
        raise NotUnderstood
    choices = tuple(sorted({*read_choices(found["listed"], "int"), *span}))
    return [OneOf(leaf, choices) for leaf in leaves]


@phrases.add(rf"(?P<of>.+?) (?:{IS}|can be|can only be) (?P<what>.+)")
def _either(context: Context, found: Found) -> Meaning:
    what = found["what"]
    rules: list[Rule] = []
    for term in context.terms(found["of"]):
        declared = context.declared(term)
        is_string = declared.leaf is STRING and len(term.indexes) == declared.depth
        if re.search("character|letter", found["of"]):
            is_string = False
        # `words[i] is '0' or '1'` is said of binary strings too, so single letters are an alphabet.
        if is_string and _QUOTED_WORD.search(what):
            rules.append(OneOf(term, read_choices(what, "string")))
            continue
        rules.append(_one_of(context, context.leaf(term), what))
        if is_string and re.match("an? ", what) and "string" not in what:
            rules.append(Relation(single(term.length()), "==", Expression("1")))
    return rules


def _one_of(context: Context, leaf: Term, listed: str) -> OneOf:
    if context.scope.type_of(leaf) is CHAR:
        return OneOf(leaf, read_alphabet(listed))
    return OneOf(leaf, read_choices(listed, "int"))
