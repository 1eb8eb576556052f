"""Find how an answer differs from the right one, and say it in a sentence."""

import os
from dataclasses import dataclass, replace
from typing import Any

from judge.grading.verdicts import Outcome
from judge.kinds.function.comparison import first_difference, matches
from judge.kinds.function.feedback.literals import call_text, shown
from judge.kinds.function.feedback.trees import Route, route_text, tree_difference
from judge.kinds.function.problem import FunctionProblem
from judge.languages.notation import Notation
from judge.problem.case import Case
from judge.safe_text import counted, shorten
from judge.values.linked_types import Pointer
from judge.values.types import INT, TREE_NODE, ArrayType, NodeType, TupleType, Type

Path = tuple[int, ...]
_KINDS = {str: "string", int: "integer", float: "float", bool: "boolean"}
_SHORT_TEXT = 50


@dataclass(frozen=True)
class Difference:
    """It lies in one value: the whole answer, the changed argument, or one call's result."""

    kind: Type
    expected: Any
    actual: Any
    name: str = ""  # the argument's, if it is not a returned value
    call: int | None = None
    sentence: str = ""
    place: Path | None = None  # the indexes of the first wrong item, if there is such a thing
    route: Route | None = None  # and from there, the way to a wrong node of a tree
    missing: list[Any] | None = None
    extra: list[Any] | None = None

    @property
    def is_grid(self) -> bool:
        return self.missing is None and is_grid(self.kind, self.expected)

    def subject(self, place: Path) -> str:
        if not place:
            return f"After the call, {self.name}" if self.name else "The returned value"
        item = "Item " + "".join(f"[{index}]" for index in place)
        if self.is_grid:
            item = f"Row {place[0]}" + "".join(f", column {index}" for index in place[1:])
        return f"{item} of {self.name}" if self.name else item


def is_grid(kind: Type, value: Any) -> bool:
    is_table = kind.depth == 2 and not kind.has_nodes
    return is_table and len(set(map(len, value))) == 1 and any(value)


def find_difference(problem: FunctionProblem, failure: Outcome, notation: Notation) -> Difference:
    case = failure.case
    found = whole = Difference(case.answer_type, case.expected, failure.value)
    if problem.interface.in_place and not isinstance(whole.kind, TupleType):
        found = replace(whole, name=problem.interface.in_place)
    if not (failure.message and problem.comparison.checker and whole.kind.accepts(whole.actual)):
        found = _wrong_part(problem, found)
    if failure.message:
        found = replace(found, sentence=failure.message)
    elif isinstance(found.kind, TupleType):
        found = replace(found, sentence="The answer is not of the form that the judge asked for.")
    else:
        found = _described(problem, found, found.kind, notation)
        if problem.comparison.order == "exact" and not problem.comparison.checker:
            found = _explained(problem, case, whole, found, notation)
    if found.call is None:
        return found
    opening = (
        f"Call {found.call}, {call_text(case.input, found.call, notation)}, is the first wrong one."
    )
    return replace(found, sentence=f"{opening} {found.sentence}")


def _wrong_part(problem: FunctionProblem, whole: Difference) -> Difference:
    """Narrow an answer of several values down to the first wrong one."""
    kinds, comparison = whole.kind, problem.comparison
    if isinstance(kinds, TupleType) and _has_length(whole.actual, len(kinds.items)):
        parts = zip(kinds.items, whole.expected, whole.actual, strict=True)
        for index, (kind, wanted, got) in enumerate(parts):
            if not kind.accepts(got) or not (
                comparison.checker or comparison.same(kind, wanted, kind.checked(got))
            ):
                if problem.interface.members:
                    return Difference(kind, wanted, got, call=index)
                return Difference(kind, wanted, got, problem.interface.in_place if index else "")
    return whole


def _has_length(value: Any, length: int) -> bool:
    return type(value) is list and len(value) == length


def _described(
    problem: FunctionProblem, found: Difference, kind: Type, notation: Notation
) -> Difference:
    if isinstance(kind, Pointer) and kind.accepts(found.actual):
        own, right = (_node_text(kind, each, notation) for each in (found.actual, found.expected))
        return replace(found, sentence=f"It returned {own}, but should return {right}.")
    ignores_order = problem.comparison.ignores_order(kind)
    if ignores_order or kind.has_nodes or problem.comparison.checker:
        if misfit := _wrong_type(kind, found.actual, ()):
            place, wanted, got = misfit
            kinds = f"{_typed(got, notation)}, but should be of type {notation.type_name(wanted)}"
            return replace(found, sentence=f"{found.subject(place)} is {kinds}.")
        found = replace(found, actual=kind.checked(found.actual))
    if ignores_order:
        missing, extra = problem.comparison.unmatched(kind, found.expected, found.actual)
        faults = [
            f"{counted(len(items), 'item')} {'is' if len(items) == 1 else 'are'} {word}"
            for word, items in (("missing", missing), ("extra", extra))
            if items
        ]
        sentence = f"Any order will do, but {' and '.join(faults)}."
        return replace(found, sentence=sentence, missing=missing, extra=extra)
    if kind.has_nodes:
        return _in_nodes(found, kind, notation)
    if shape := _first_misfit(found.expected, found.actual, ()):
        return _in_shape(found, *shape, notation)
    place, wanted, got = first_difference(
        found.expected, found.actual, problem.comparison.tolerance
    )
    if type(wanted) is str and max(len(wanted), len(got)) > _SHORT_TEXT:
        at = len(os.path.commonprefix([wanted, got]))  # noqa: RUF071 - these are not paths
        ends = [
            shown(text[at:], notation, 20) if text[at:] else "its end" for text in (got, wanted)
        ]
        sentence = (
            f"{found.subject(place)} has {ends[0]} at character {at:,}, but should have {ends[1]}."
        )
        return replace(found, sentence=sentence, place=(*place, at))
    return replace(found, sentence=_is_not(found, place, wanted, got, notation) + ".", place=place)


def _node_text(kind: Pointer, value: int | None, notation: Notation) -> str:
    if value is None or (kind.by_index and value < 0):
        return notation.null
    return f"the node at index {value}" if kind.by_index else f"the node with value {value}"


def _is_not(found: Difference, place: Path, wanted: Any, got: Any, notation: Notation) -> str:
    return (
        f"{found.subject(place)} is {shown(got, notation)}, but should be {shown(wanted, notation)}"
    )


def _explained(
    problem: FunctionProblem, case: Case, whole: Difference, found: Difference, notation: Notation
) -> Difference:
    """Let the problem pick the item and give the reason, if the type and shape are right."""
    explain, kind = problem.hooks.explain, whole.kind
    has_nodes = found.kind.has_nodes
    if explain is None:
        return found
    fits = (
        kind.accepts(whole.actual)
        if has_nodes
        else not _first_misfit(whole.expected, whole.actual, ())
    )
    if not fits:
        return found
    work = lambda: problem.call_on_answers(explain, case, whole.actual)  # noqa: E731
    indexes, why = problem.hooks.watched("explain", work)
    if has_nodes or isinstance(kind, TupleType):
        return replace(found, sentence=f"{found.sentence.removesuffix('.')}: {why}.")
    place, wanted, got = tuple(indexes), whole.expected, whole.actual
    for index in place:
        wanted, got = wanted[index], got[index]
    return replace(
        found, sentence=f"{_is_not(found, place, wanted, got, notation)}: {why}.", place=place
    )


def _wrong_type(kind: Type, value: Any, place: Path) -> tuple[Path, Type, Any] | None:
    if kind.accepts(value):
        return None
    if type(value) is list and isinstance(kind, ArrayType | NodeType):
        element = kind.element if isinstance(kind, ArrayType) else INT
        for index, item in enumerate(value):
            if item is None and isinstance(kind, NodeType):
                continue  # a missing child
            if inner := _wrong_type(element, item, (*place, index)):
                return inner
    return place, kind, value


def _in_nodes(found: Difference, kind: Type, notation: Notation) -> Difference:
    place: Path = ()
    wanted, got = found.expected, found.actual
    for _ in range(kind.depth):
        if len(wanted) != len(got):
            return _in_shape(found, place, wanted, got, notation)
        index = _first_unequal(wanted, got)
        place, wanted, got = (*place, index), wanted[index], got[index]
    route = None
    if kind.leaf is TREE_NODE:
        route, right, wrong = tree_difference(wanted, got)
        node, at = f"the node at {route_text(route)}", place
    else:
        index = _first_unequal(wanted, got)
        right, wrong = (next(iter(values[index : index + 1]), None) for values in (wanted, got))
        node, at = f"node {index:,} (the head is node 0)", (*place, index)
    fault = f"is {wrong}, but should be {right}"
    if right is None or wrong is None:
        fault = (
            f"is missing: it should be {right}"
            if wrong is None
            else f"is {wrong}, but should not exist"
        )
    whole = f"item {list(place)} of " if place else ""
    sentence = f"In {whole}{found.name or 'the returned value'}, {node} {fault}."
    return replace(found, sentence=sentence, place=at, route=route)


def _first_unequal(expected: list[Any], actual: list[Any]) -> int:
    pairs = enumerate(zip(expected, actual, strict=False))
    return next((i for i, pair in pairs if not matches(*pair)), min(len(expected), len(actual)))


def _first_misfit(expected: Any, actual: Any, place: Path) -> tuple[Path, Any, Any] | None:
    """Find a wrong type or length, which matters more than any wrong value."""
    if type(expected) is float and type(actual) is int:
        return None
    is_list = type(expected) is list
    if type(expected) is not type(actual) or (is_list and len(expected) != len(actual)):
        return place, expected, actual
    if is_list and (
        list in map(type, expected) or list(map(type, expected)) != list(map(type, actual))
    ):
        for index, (wanted, got) in enumerate(zip(expected, actual, strict=True)):
            if misfit := _first_misfit(wanted, got, (*place, index)):
                return misfit
    return None


def _in_shape(
    found: Difference, place: Path, wanted: Any, got: Any, notation: Notation
) -> Difference:
    name = found.subject(place)
    unit = ("row", "cell", "cell")[len(place)] if found.is_grid else "item"
    if type(wanted) is list and type(got) is list:
        gap = counted(abs(len(wanted) - len(got)), unit)
        fault = f"{gap} missing" if len(got) < len(wanted) else f"{gap} too many"
        sentence = (
            f"{name} has {counted(len(got), unit)}, but should have {len(wanted):,}: {fault}."
        )
        at = place if found.is_grid else (*place, _first_unequal(wanted, got))
        return replace(found, sentence=sentence, place=at)
    right = _typed(wanted, notation)
    if type(wanted) is list:
        right = f"a list of {counted(len(wanted), unit)}"
    sentence = f"{name} is {_typed(got, notation)}, but should be {right}."
    return replace(found, sentence=sentence, place=place)


def _typed(value: Any, notation: Notation) -> str:
    if value is None:
        return notation.no_value or notation.null
    if isinstance(value, dict):
        return f"of type {shorten(str(value.get('$type', 'dict')), 60)}"
    return f"the {_KINDS.get(type(value), 'list')} {shown(value, notation)}"
