"""What is said of the answer: that it fits its type, that there is one, or only one."""

import re

from judge.constraints.expressions import NotUnderstood
from judge.constraints.phrases.context import Context
from judge.constraints.phrases.phrase import Found, Meaning, Phrases
from judge.constraints.rules import AnswerLimit, Promise

_ANSWER = (
    r"(?:(?:the|this|each|every) )?(?:\w+ ){0,2}"
    r"(?:answers?|results?|outputs?|return value|(?<=this )(?:sum|product|number|value))(?:\[i\])?"
)
_SOLUTION = r"(?:valid |such |possible )?(?:answer|solution)"
phrases = Phrases()


@phrases.add(
    rf"{_ANSWER}[\w ,]{{0,60}}? (?:fits? (?:with)?in(?:to|side)?|(?:with)?in the range of) "
    r"(?:an? |the )?(?:signed )?(?P<bits>32|64).?bits?(?: signed)?(?: int| integers?)?"
)
def _fits(context: Context, found: Found) -> Meaning:
    return [AnswerLimit(2 ** (int(found["bits"]) - 1) - 1)]


@phrases.add(
    rf"{_ANSWER} (?:is |are |will |does |do )?(?:guaranteed to )?(?:be )?"
    r"(?:less than or equal to|less than|at most|not exceed|in the range \[-?\d[^,]*,) "
    r"(?P<most>[^]]+)\]?"
    r"(?: for the given [\w ]+)?"
)
def _at_most(context: Context, found: Found) -> Meaning:
    if "length" in found[0]:
        raise NotUnderstood
    is_strict = bool(re.search("less than (?!or)", found[0]))
    return [AnswerLimit(context.constant(found["most"]) - is_strict)]


@phrases.add(
    rf"(?:an?|the|at least one) {_SOLUTION} (?:always |will always |will )?exists?",
    rf"there (?:is|will be|exists) (?:always )?(?:an?|at least one) {_SOLUTION}(?: for .*)?",
    rf"the input (?:\w+ )?always has an? {_SOLUTION}",
    r"(?:there (?:is|exists) )?(?:at least one|such an?) (?:[\w-]+ ){1,3}exists(?: for .*)?",
    r"there (?:is|exists) at least one (?:path|way|possible) .*",
    r"it(?: i|')s (?:always )?possible to .*",
    r"you can always .*",
    r"an input on which the reference raises is illegal",
)
def _exists(context: Context, found: Found) -> Meaning:
    context.subject = "the answer"  # for "... and is unique"
    return [Promise("an answer")]


@phrases.add(
    rf"(?:only|exactly) one {_SOLUTION} exists",
    rf"(?:there is|each input (?:would have|has)) (?:only|exactly) one {_SOLUTION}",
    rf"(?:the )?{_SOLUTION} is (?:guaranteed to be )?unique(?: \(except for the order .*\))?",
)
def _is_unique(context: Context, found: Found) -> Meaning:
    return [Promise("an answer"), Promise("one answer")]


@phrases.add(r"exactly one set of indexes is right")
def _has_unique_indexes(context: Context, found: Found) -> Meaning:
    return [Promise("an answer"), Promise("one set of indexes")]
