"""Read what a statement says about its answers: their order, their number and their precision."""

import re

from judge.kinds.function.authoring.prose import sentences

_SEVERAL_ANSWERS = re.compile(
    r"(?i)\b(return|print|output|construct) (\w+ )?(any|either|one of the)\b(?! order)"
    r"|\bany (?!order)(\w+ ){0,4}(is|are|will be|would be) (also )?(accepted|acceptable|fine|valid)"
    r"|\b(returns?|picks?|shuffles?) (an? )?(uniform\w* )?random|\brandomly "
    r"(picks?|shuffle|generate)"
    r"|\b(returned|shuffling) .*equal(ly)? (probab|likel)|\bequally likely"
    r"|\b(another|other|multiple|several|many) (\w+ )?(answer|output)s?\b"
)
_ALSO_RIGHT = re.compile(
    r"(?i)\balso (be )?(an? )?(considered )?(accept\w+|correct|valid (answer|output))"
)
_ANY_ORDER = re.compile(
    r"(?i)\bany order|\border ([\w ]+ )?(does not matter|is (irrelevant|not important))"
    r"|\bno particular order"
)
_SET = re.compile(
    r"(?i)\b(return|find|generate|list|collect) ((an? |the )?(\w+ )?(array|list) (of|containing) )?"
    r"(all|every)\b(?! (the )?elements of)|\breturn the (words|strings|numbers|values|elements) "
    r"that"
)
# The place of each item is fixed by what it stands for.
_PLACED = re.compile(
    r"(?i)\btraversal|\b(resulting|final|modified|updated|original|formed|after|path|sequence)\b"
    r"|\b(subarray|substring|matrix|grid|image|board|prefix|running|permutation|itinerary)\b"
    r"|\bfor (each|every)\b|\b(where|such that) (the value at|each )?\w*\[|\[\w+, ?\w+[],]"
    r"|\w+ order\b|\b(relative ordering|rows of|2D array)\b|\bin order\b|\bfrom (left|top)"
    r"|\blevel\b|\brespectively|\b"
    r"(range|time|decrypted|product)\b|\bas the (first|last)"
)
_ENDS = re.compile(r"(?i)\b(start\w*|first) and (end\w*|last)\b")
_ABOUT_ANSWERS = re.compile(r"(?i)return|answer|output|result")
_ORDERED = re.compile(
    r"(?i)\b(sorted|sort|(in|de)creasing|(a|de)scending|(lexicograph|alphabet)ical\w*|reversed?)\b"
    r"|\b(same|original|relative|that|this|their|the) order\b|\border (of|in which)\b"
    r"|\b\w+\[[ij]\] (is|==?|equals|denotes|represents|should)|\b"
    r"(ans|answer|res|result|output)\[\w+\]|\bi\W{0,2}th (element|item|entry|query)"
)
_BEST = re.compile(
    r"(?i)\breturn (the |an? )(\w+ ){0,3}?(longest|shortest|closest|nearest|most \w+|least \w+)\b"
)
_TIE_RULE = re.compile(
    r"(?i)\b(ties?|tied|unique|lexicographical\w*|if (there (is|are) )?more than one|prefix|suffix"
    r"|sorted|first|smallest|leftmost)\b"
)
_PRECISION = re.compile(r"(?i)\b(within|tolerance|error|accura\w+|precision|differs?)\b")
_SMALL_NUMBER = re.compile(r"\b10\^?\(?-(\d\d?)\b|\b1[eE]-(\d\d?)\b|(?<![\d.])(0\.\d+)")
_DECIMALS = re.compile(r"(?i)(accurate|correct) to (at least )?(?P<count>\d) (decimal|digit)")


def allows_any_order(text: str) -> bool:
    return any(_ANY_ORDER.search(s) and _ABOUT_ANSWERS.search(s) for s in sentences(text))


def states_an_order(prose: str) -> bool:
    """What comes before "return" describes the input: "Given a sorted array, return ..."."""
    for sentence in sentences(prose):
        if (start := _ABOUT_ANSWERS.search(sentence)) and _ORDERED.search(sentence, start.start()):
            return True
    return False


def asks_for_a_set(text: str) -> bool:
    """ "Return all the words that ..." names no order, so a student may choose any."""
    is_ordered = states_an_order(text) or re.search(r"(?i)\b(order|sort)", text)
    return bool(_SET.search(text)) and not is_ordered


def fixes_places(prose: str) -> bool:
    asking = (sentence for sentence in sentences(prose) if _ABOUT_ANSWERS.search(sentence))
    return any(map(_PLACED.search, asking)) or bool(_ENDS.search(prose))


def fixes_places_in_rows(prose: str) -> bool:
    rows = (
        r"\b(permutations|paths|subsequences|sequences|coordinates|intervals|solutions|partition)"
    )
    return bool(re.search(rf"(?i){rows}|\[\w+, ?\w+[],]|\(i, ?j\)", prose))


def suggests_several(text: str) -> list[str]:
    """A sentence that goes on to say which answer to choose does not count."""
    found = []
    for sentence in sentences(text):
        is_decided = re.search(
            r"(?i), (return|choose|pick|output|print) the (?!\w+ of any)", sentence
        )
        if _SEVERAL_ANSWERS.search(sentence) and not (is_decided or _PRECISION.search(sentence)):
            found.append(sentence)
    return found


def naming_another_answer(text: str) -> list[str]:
    found = filter(_ALSO_RIGHT.search, sentences(text))
    return [sentence for sentence in found if not _PRECISION.search(sentence)]


def leaves_ties_open(prose: str) -> list[str]:
    """Return the sentences that ask for the best of something, if none says what to do on a tie."""
    asking = [] if _TIE_RULE.search(prose) else filter(_BEST.search, sentences(prose))
    return [sentence for sentence in asking if not re.search("distance|length of", sentence)]


def about_precision(text: str) -> list[str]:
    return [s for s in sentences(text) if _PRECISION.search(s) and _ABOUT_ANSWERS.search(s)]


def tolerance_in(sentence: str) -> float | None:
    if decimals := _DECIMALS.search(sentence):
        return float(f"1e-{decimals['count']}")
    found = _SMALL_NUMBER.search(sentence)
    if found is None:
        return None
    return float(found[3] or f"1e-{found[1] or found[2]}")
