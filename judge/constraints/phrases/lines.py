"""Read one line of constraints, by trying each phrase in turn."""

import contextlib
import itertools
import re

from judge.constraints.expressions import NotUnderstood
from judge.constraints.phrases import (
    answers,
    calls,
    choices,
    contents,
    formats,
    graphs,
    numbers,
    orders,
    repeats,
    structures,
)
from judge.constraints.phrases.context import Context
from judge.constraints.phrases.phrase import IS, Meaning, Phrase

_PREAMBLE = re.compile(
    r"(?i)^(note:? (that )?)?((it(?: i|')s|you are) guaranteed( that)?"
    r"|(the )?(inputs?|test ?cases|tests|test data) (is|are|will be|has been|have been) "
    r"(generated|designed)( such| so| in (such )?a way)?( that)?|you (may|can) assume( that)?),? "
)
_IN_OTHER_WORDS = re.compile(r"(?i) \((i\.e|e\.g)\..*\)$|[.,] (that is|in other words|i\.e\.),? .*")
_NOTHING_NEW = re.compile(
    rf"(?i)(?:all )?[\w\[\], ]+ {IS} (?:an )?integers?"
    r"|answers? .*within 10\^-[56] .*"
    r"|at least one call will be made to [\w, ]+"
    # What an input may be is no rule.
    r"|(?!.*\b(only|not|no|never|at most|at least|exactly|but|unless)\b)"
    r"(there (can|may|could|might) be|.+ (may|might|can|could) (contain|have)) .*"
    r"(leading zero|duplicate|repeat|multiple|same|self.loop|cycle).*"
    r"|.+ (is|are) not necessarily \w+"
    r"|the only space character in \w+ is ' '"
    r"|Node\.random is null or is pointing to some node in the linked list"
    r"|pos is -1 or a valid index in the linked.list"
)
# "word in search consists of ..." holds for one method of a class.
_IN_METHOD = re.compile(r"(?P<before>.+?) in (?P<method>\w+)(?P<after> .+)")
_FOR_METHOD = re.compile(
    r"(?P<before>.+) (?:in|for) (?P<method>\w+)(?: queries| calls)?(?P<after>)"
)
_JOINT = re.compile(r",? and (?:that )?|\. |; ")
_MOST_JOINTS = 4
_STARTS_WITH_VERB = re.compile("(is|are|has|have|contains?|consists?|does) ")
_PHRASES: tuple[Phrase, ...] = (
    *answers.phrases,
    *numbers.phrases,
    *formats.phrases,
    *choices.phrases,
    *repeats.phrases,
    *graphs.phrases,
    *orders.phrases,
    *contents.phrases,
    *structures.phrases,
    *calls.phrases,
)


def read_line(context: Context, line: str) -> Meaning:
    """Raise NotUnderstood unless the whole line is understood."""
    line = _IN_OTHER_WORDS.sub("", _PREAMBLE.sub("", line))
    for pattern, reader in _PHRASES:
        if found := pattern.fullmatch(line):
            with contextlib.suppress(NotUnderstood):
                return reader(context, found)
    if _NOTHING_NEW.fullmatch(line):
        return []
    for found in filter(None, (_IN_METHOD.fullmatch(line), _FOR_METHOD.fullmatch(line))):
        if found["method"] in context.methods:
            with contextlib.suppress(NotUnderstood):
                meaning = read_line(context, found["before"] + (found["after"] or ""))
                return meaning if found["method"] == context.method else []
    for joint in itertools.islice(_JOINT.finditer(line), _MOST_JOINTS):
        with contextlib.suppress(NotUnderstood):
            return _read_clauses(context, line[: joint.start()], line[joint.end() :])
    raise NotUnderstood


def _read_clauses(context: Context, first: str, second: str) -> Meaning:
    rules = read_line(context, first)
    if _STARTS_WITH_VERB.match(second):
        second = f"{context.subject} {second}"
    return [*rules, *read_line(context, second)]
