"""Promises that only the reference can check: calls are valid, and there is just one answer."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from judge.constraints.stable_random import StableRandom
from judge.kinds.function.comparison import Comparison
from judge.problem.case import Case
from judge.values.interface import Input

if TYPE_CHECKING:
    from judge.constraints.constraints import Constraints

FAILED = object()
# Gives the reference's answer to each input, or FAILED.
Ask = Callable[[Sequence[Input]], list[Any]]
# Two equally good answers pass this many orders unnoticed once in 2^24 times.
_ORDERS, _ORDERS_OF_LARGE = 24, 10
_LARGE_BYTES = 20_000
_MOST_DROPPED, _MOST_DROPPED_OF_MANY, _MANY_CALLS = 12, 1, 200


def is_no_answer(answer: Any) -> bool:
    """These are what a solution gives when its search has found nothing."""
    items = answer if type(answer) is list else [answer]
    return answer is FAILED or answer == "" or all(item == -1 for item in items)


def broken_line(
    constraints: "Constraints", comparison: Comparison, case: Case, ask: Ask
) -> str | None:
    """The case must have the reference's answer."""
    for promise, line in constraints.promises.items():
        if promise.kind == "an answer" and is_no_answer(case.expected):
            return line
        if promise.kind.startswith("one") and has_another_answer(
            constraints, comparison, case, ask
        ):
            return line
    return None


def has_another_answer(
    constraints: "Constraints", comparison: Comparison, case: Case, ask: Ask
) -> bool:
    """A solution that picks one of several answers picks another when the items change places."""
    kinds = constraints.interface.entry.parameters
    arrays = [name for name, kind in kinds.items() if kind.depth and name in case.input]
    if not arrays:
        return False
    chance, count = StableRandom("orders"), len(case.input[arrays[0]])
    tries = _ORDERS if case.size < _LARGE_BYTES else _ORDERS_OF_LARGE
    orders = [list(range(count))[::-1], *(chance.shuffled(range(count)) for _ in range(tries))]
    moved = [name for name in arrays if len(case.input[name]) == count]
    # Most ties show in reverse, so the other orders are often spared.
    for batch in (orders[:1], orders[1:]):
        inputs = [case.input | {n: [case.input[n][at] for at in o] for n in moved} for o in batch]
        if constraints.broken_by(inputs[0]):
            return False
        for order, answer in zip(batch, ask(inputs), strict=True):
            if answer is FAILED:
                return True
            if constraints.promises_that("one set of indexes"):
                is_same = _as_set(case.expected, range(count)) == _as_set(answer, order)
            else:
                is_same = comparison.same(case.answer_type, case.expected, answer)
            if not is_same:
                return True
    return False


def _as_set(indexes: Any, order: Sequence[int]) -> set[int | None]:
    listed = indexes if type(indexes) is list else [indexes]
    return {order[at] if at in range(len(order)) else None for at in listed}


def first_invalid_call(named: Input, ask: Ask) -> int | None:
    """Return the number of the first call on which the reference fails. Halving finds it."""
    passing, failing = 0, len(named["calls"])
    if ask([named]) != [FAILED]:
        return None
    while passing + 1 < failing:
        count = (passing + failing) // 2
        if ask([{key: values[:count] for key, values in named.items()}]) == [FAILED]:
            failing = count
        else:
            passing = count
    return failing - 1


def without_invalid_calls(constraints: "Constraints", named: Input, ask: Ask) -> Input | None:
    """Return None if the reference fails on a call of which nothing says that it may be invalid."""
    risky = {name for promise in constraints.promises for name in promise.methods}
    is_long = len(named["calls"]) > _MANY_CALLS
    for left in reversed(range(_MOST_DROPPED_OF_MANY if is_long else _MOST_DROPPED)):
        at = first_invalid_call(named, ask)
        if at is None:
            break
        if named["calls"][at] not in risky:
            return None
        # In the end, the calls after it go too.
        named = {key: each[:at] + (each[at + 1 :] if left else []) for key, each in named.items()}
    return named
