"""How often a class is called: "at most 1000 calls will be made to push and pop"."""

import re

from judge.constraints.expressions import NotUnderstood
from judge.constraints.phrases.context import Context
from judge.constraints.phrases.phrase import Found, Meaning, Phrases
from judge.constraints.rules import CallLimit, Promise

_FILLERS = {"and", "or", "each", "all", "the", "function", "functions", "method", "methods", "of"}
phrases = Phrases()


@phrases.add(
    r"(?:there will be )?at most (?P<most>.+?) (?:total |function )?calls?(?: in total| total)?"
    r"(?: will be| are| can be)?(?: made)?(?: in total)?"
    r"(?: (?:to|for|of) (?P<to>.+?))?(?: in total)?",
    r"(?P<to>[\w, ]+) will be called at most (?P<most>.+?) times(?: in total)?",
    r"there will be at most (?P<most>.+?) operations(?: in total| considering .*)?(?P<to>)",
)
def _most_calls(context: Context, found: Found) -> Meaning:
    words = re.findall(r"\w+", found["to"] or "")
    if not context.methods or not _FILLERS.union(context.methods).issuperset(words):
        raise NotUnderstood
    named = [word for word in words if word in context.methods] or context.methods
    most = context.scope.one(found["most"])
    if "each" in words:
        return [CallLimit([name], most) for name in named]
    return [CallLimit(named, most)]


@phrases.add(
    r"(?:all )?(?:the )?calls (?:to|of) (?P<to>.+?) (?:are|will be) valid",
    r"(?:methods? )?(?P<to>.+?) (?:operations )?will (?:always|only) be called (?:on|when|if) .+",
    r"there will be at least one \w+ .*\b(?:when|before(?: calling)?) (?P<to>.+?)(?: is called)?",
    r"for (?:each|any|every) (?:function )?call to (?P<to>\w+)(?:\([^()]*\))?, .+",
    r"(?P<to>.+?) will be called only after .+",
    r"a call (?:of|to) (?P<to>.+?) on which the reference raises is illegal",
)
def _precondition(context: Context, found: Found) -> Meaning:
    words = re.findall(r"\w+", found["to"])
    named = tuple(word for word in words if word in context.methods)
    if not named or not _FILLERS.union(context.methods).issuperset(words):
        raise NotUnderstood
    return [Promise("valid calls", named)]
