"""Decide whether an answer is right. Grading, loading, feedback and `verify` all ask here."""

import itertools
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from judge.problem.case import Case
from judge.problem.settings import FLOAT_TOLERANCE
from judge.values.nodes import LinkError
from judge.values.types import FLOAT, LIST_NODE, TupleType, Type

ORDERS = ("exact", "any-order", "any-order-deep")
_MOST_TRIES = 1000


class Judgement(NamedTuple):
    right: bool
    value: Any  # the answer in its plain form, or as it came if it is of the wrong type
    reason: str = ""  # only a checker or a faulty link gives one


class Comparison(NamedTuple):
    order: str = "exact"
    # Returns why an answer of the right type is wrong, or None.
    checker: Callable[[Case, Any], str | None] | None = None
    tolerance: float = FLOAT_TOLERANCE

    def judge_sent(self, case: Case, sent: Any) -> Judgement:
        """Judge an answer in the form that a driver gives it."""
        try:
            return self.judge(case, case.answer_type.from_wire(sent))
        except LinkError as error:
            return Judgement(False, {"$type": "wrongly linked nodes"}, str(error))

    def judge(self, case: Case, answer: Any) -> Judgement:
        try:
            value = case.answer_type.checked(answer)
        except ValueError as error:
            return Judgement(False, answer, str(error) if isinstance(error, LinkError) else "")
        if not case.has_answer:
            return Judgement(True, value)
        if self.checker is None:
            return Judgement(self.same(case.answer_type, case.expected, value), value)
        reason = self.checker(case, value)
        return Judgement(reason is None, value, reason or "")

    def same(self, kind: Type, expected: Any, actual: Any) -> bool:
        """Compare two values of type `kind`, without the checker."""
        if expected == actual:
            return True
        if isinstance(kind, TupleType):
            return all(map(self.same, kind.items, expected, actual))
        if self.ignores_order(kind):
            return len(expected) == len(actual) and not any(self.unmatched(kind, expected, actual))
        return kind.leaf is FLOAT and matches(expected, actual, self.tolerance)

    def ignores_order(self, kind: Type) -> bool:
        is_list = kind.depth > 0 or kind.form is LIST_NODE
        return is_list and self.order != "exact"

    def unmatched(self, kind: Type, expected: Any, actual: Any) -> tuple[list[Any], list[Any]]:
        """Return the items that are missing from `actual`, and its extra ones. Repeats count."""
        # The nodes of a list or tree inside an array always keep their order.
        levels = kind.depth - 1 if self.order == "any-order-deep" else 0
        wanted, given = ([_sorted(item, levels) for item in side] for side in (expected, actual))
        missing, extra = _surplus(expected, wanted, given), _surplus(actual, given, wanted)
        if kind.leaf is not FLOAT:
            return missing, extra
        # Floats that are close may differ as text. Once sorted, a partner is nearly always last.
        missing, extra = (
            sorted(side, key=lambda v: _sorted(v, levels)) for side in (missing, extra)
        )
        for index in reversed(range(len(missing))):
            item, places = _sorted(missing[index], levels), range(len(extra))[::-1][:_MOST_TRIES]
            close = (i for i in places if matches(item, _sorted(extra[i], levels), self.tolerance))
            partner = next(close, None)
            if partner is not None:
                del missing[index], extra[partner]
        return missing, extra


def _sorted(value: Any, levels: int) -> Any:
    if levels <= 0:
        return value
    items = [_sorted(item, levels - 1) for item in value]
    try:
        return sorted(items)
    except TypeError:  # a tree holds None
        return sorted(items, key=repr)


def _surplus(items: list[Any], keys: list[Any], other_keys: list[Any]) -> list[Any]:
    available, surplus = Counter(map(repr, other_keys)), []
    for item, key in zip(items, map(repr, keys), strict=True):
        if available[key]:
            available[key] -= 1
        else:
            surplus.append(item)
    return surplus


def matches(expected: Any, actual: Any, tolerance: float = FLOAT_TOLERANCE) -> bool:
    """Compare plain data in order: floats within the tolerance, all else exactly and by type."""
    if type(expected) is list:
        same_shape = type(actual) is list and len(actual) == len(expected)
        return same_shape and all(map(matches, expected, actual, itertools.repeat(tolerance)))
    if type(expected) is float:
        # Subtracting would overflow on a huge integer, so compare with the bounds.
        margin = tolerance * max(1.0, abs(expected))
        return type(actual) in (int, float) and expected - margin <= actual <= expected + margin
    return type(actual) is type(expected) and bool(actual == expected)


def first_difference(
    expected: Any, actual: Any, tolerance: float
) -> tuple[tuple[int, ...], Any, Any]:
    """For values that do not match, return the indexes where they part and what each has there."""
    path: tuple[int, ...] = ()
    while type(expected) is list and type(actual) is list and len(expected) == len(actual):
        index = next(
            i for i, item in enumerate(expected) if not matches(item, actual[i], tolerance)
        )
        path, expected, actual = (*path, index), expected[index], actual[index]
    return path, expected, actual
