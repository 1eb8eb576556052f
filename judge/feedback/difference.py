"""Say in one sentence how an answer differs from the right one."""

import json
from typing import Any

from judge.languages.notation import Notation
from judge.problem.interface import first_difference
from judge.problem.problem import Case, Problem
from judge.safe_text import counted, shorten

Path = tuple[int, ...]
_KINDS = {str: "string", int: "integer", float: "float", bool: "boolean"}


def describe(problem: Problem, case: Case, actual: Any, notation: Notation) -> tuple[str, Path]:
    """Return the sentence, and the indexes of the item that it is about."""
    depth = problem.interface.returns.depth
    if misfit := _first_misfit(case.expected, actual, ()):
        place, wanted, got = misfit
        return _misfit_sentence(place, wanted, got, depth, notation), place
    place, wanted, got = first_difference(case.expected, actual)
    reason = ""
    if explain := problem.hooks.explain:
        with problem.hooks.running():
            cell, why = explain(*problem.arguments(case.input), case.expected, actual)
            place, wanted, got, reason = tuple(cell), case.expected, actual, f": {why}"
            for index in place:
                wanted, got = wanted[index], got[index]
    sentence = f"{_name(place, depth)} is {shown(got)}, but should be {shown(wanted)}{reason}."
    return sentence, place


def shown(value: Any, limit: int = 60) -> str:
    return shorten(json.dumps(value, ensure_ascii=False), limit)


def _first_misfit(expected: Any, actual: Any, place: Path) -> tuple[Path, Any, Any] | None:
    """Find a wrong type or length, which matters more than any wrong value."""
    if type(expected) is float and type(actual) is int:
        return None
    is_list = type(expected) is list
    if type(expected) is not type(actual) or (is_list and len(expected) != len(actual)):
        return place, expected, actual
    if type(expected) is list:
        for index, (wanted, got) in enumerate(zip(expected, actual, strict=True)):
            if misfit := _first_misfit(wanted, got, (*place, index)):
                return misfit
    return None


def _misfit_sentence(place: Path, wanted: Any, got: Any, depth: int, notation: Notation) -> str:
    name = _name(place, depth)
    unit = ("row", "cell", "cell")[len(place)] if depth == 2 else "item"
    if type(wanted) is list and type(got) is list:
        gap = counted(abs(len(wanted) - len(got)), unit)
        fault = f"{gap} missing" if len(got) < len(wanted) else f"{gap} too many"
        return f"{name} has {counted(len(got), unit)}, but should have {len(wanted)}: {fault}."
    right = _typed(wanted, notation)
    if type(wanted) is list:
        right = f"a list of {counted(len(wanted), unit)}"
    return f"{name} is {_typed(got, notation)}, but should be {right}."


def _typed(value: Any, notation: Notation) -> str:
    if value is None:
        return notation.null
    if isinstance(value, dict):
        return f"of type {shorten(str(value.get('$type', 'dict')), 60)}"
    return f"the {_KINDS.get(type(value), 'list')} {shown(value)}"


def _name(place: Path, depth: int) -> str:
    if not place:
        return "The returned value"
    if depth == 2:
        return f"Row {place[0]}" + "".join(f", column {index}" for index in place[1:])
    return "Item " + "".join(f"[{index}]" for index in place)
