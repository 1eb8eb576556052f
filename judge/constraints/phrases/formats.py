"""Strings of a fixed format: times of day and calendar dates."""

import datetime
import functools

from judge.constraints.expressions import NotUnderstood, Term
from judge.constraints.phrases.context import Context
from judge.constraints.phrases.phrase import IS, Found, Meaning, Phrases
from judge.constraints.rules import InFormat
from judge.values.types import STRING

_CLOCK = r"\"?HH:MM(?P<seconds>:SS)?\"?"
_MOST_YEARS = 500
phrases = Phrases()


@phrases.add(
    rf"(?P<of>.+?) {IS} (?:given )?(?:(?:a )?valid times? )?in the (?:format|form of) {_CLOCK}",
    rf"(?P<of>.+?) (?:{IS} in|follows?) (?:the )?{_CLOCK} format",
)
def _time_of_day(context: Context, found: Found) -> Meaning:
    times = _times(bool(found["seconds"]))
    return [InFormat(text, times) for text in _strings(context, found["of"])]


@phrases.add(
    rf"(?P<of>.+?) (?:{IS}|represents?) (?:a )?(?:valid )?(?:Gregorian )?(?:calendar )?dates? "
    r"between (?:Jan 1\S*, |the years )(?P<first>[12]\d{3}) and (?:Dec 31\S*, )?(?P<last>[12]\d{3})"
    r"(?: \((?:both )?inclusive\))?"
)
def _date(context: Context, found: Found) -> Meaning:
    """It is written YYYY-MM-DD. If an example is not, `judge new` says so."""
    first, last = int(found["first"]), int(found["last"])
    if not 0 <= last - first <= _MOST_YEARS:
        raise NotUnderstood
    return [InFormat(text, _dates(first, last)) for text in _strings(context, found["of"])]


@phrases.add(
    r"00 <= (?:HH <= 23|(?:MM|SS) <= 59)",
    r"(\w+)\[4\] == \1\[7\] == '-', and all other \1\[i\]'s are digits",
)
def _part_of_format(context: Context, found: Found) -> Meaning:
    if not context.has_format:
        raise NotUnderstood
    return []


def _strings(context: Context, text: str) -> list[Term]:
    terms = context.terms(text)
    if any(context.declared(term).leaf is not STRING for term in terms):
        raise NotUnderstood
    context.has_format = True
    return [context.leaf(term).parent() for term in terms]


@functools.cache
def _times(has_seconds: bool) -> tuple[str, ...]:
    minutes = [f"{minute // 60:02}:{minute % 60:02}" for minute in range(24 * 60)]
    if has_seconds:
        return tuple(f"{minute}:{second:02}" for minute in minutes for second in range(60))
    return tuple(minutes)


@functools.cache
def _dates(first: int, last: int) -> tuple[str, ...]:
    start, end = datetime.date(first, 1, 1), datetime.date(last, 12, 31)
    days = range(start.toordinal(), end.toordinal() + 1)
    return tuple(datetime.date.fromordinal(day).isoformat() for day in days)
