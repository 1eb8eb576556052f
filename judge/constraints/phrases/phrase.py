"""What a phrase is, and the words that many of them share."""

import re
from collections.abc import Callable, Sequence

from judge.constraints.phrases.context import Context
from judge.constraints.rules import AnswerLimit, CallLimit, Promise, Rule

IS = r"(?:is|are|will be|will always be|must be|should be|(?:is|are) guaranteed to be)"
# "in the range [1, 9]", "between 1 and 9" or "at most 9". `ends_of` reads it.
RANGE = (
    r"(?:(?:an? integers? )?(?:in |within |between )?(?:the )?(?:inclusive )?(?:range )?(?:of )?"
    r"\[(?P<opening>[^,]+?)(?:, ?|(?<=\d) - (?=\d+\]))(?P<closing>.+)\]"
    r"|(?:between|from) (?P<from>.+?) (?:and|to) (?P<to>.+?)"
    r"|(?:at most|no more than|(?:less|smaller) than or equal(?: to)?|not exceed) (?P<most>.+?))"
    r"(?:,? \(?inclusive\)?)?"
)

Found = re.Match[str]
Meaning = Sequence[Rule | CallLimit | Promise | AnswerLimit]
# Raises NotUnderstood if the line only looks like its phrase. Later phrases then get their turn.
Reader = Callable[[Context, Found], Meaning]
Phrase = tuple[re.Pattern[str], Reader]


class Phrases(list[Phrase]):
    """Patterns for a whole line, in the order in which they are tried."""

    def add(self, *patterns: str) -> Callable[[Reader], Reader]:
        def register(reader: Reader) -> Reader:
            self.extend((re.compile(pattern, re.IGNORECASE), reader) for pattern in patterns)
            return reader

        return register


def ends_of(found: Found) -> tuple[str | None, str]:
    """Return the least and the most of a RANGE."""
    return found["opening"] or found["from"], found["closing"] or found["to"] or found["most"]
