"""Run a draft's solution, and doubt or refuse what that shows."""

import contextlib
import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from judge.constraints.generator import Named
from judge.errors import UsageError
from judge.kinds.function.authoring.draft import UNSTATED_ORDER, Doubt, Draft, Topic
from judge.kinds.function.authoring.evidence import unfounded_promises
from judge.kinds.function.authoring.patterns import shared_by_examples
from judge.kinds.function.authoring.statement import kept_items
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.inputs import generator_of
from judge.kinds.function.problem import FunctionProblem
from judge.problem.case import Case
from judge.values.interface import FunctionInterface
from judge.values.types import INT, VOID

_DRAWS = 30
_ASKS_FOR_A_CHANGE = re.compile(
    r"(?i)\bin.place\b|\bmutat|\bstored in|\bmodify\w* the (input|given)"
)
_FIRST_ITEMS_CHECKER = """\
def check({parameters}, expected, actual):
    (count, items), (own_count, own_items) = expected, actual
    if own_count != count:
        raise ValueError(f"It returned {{own_count}}, but should return {{count}}.")
    right, own = items[:count], own_items[:count]
    if {arranged}(own) != {arranged}(right):
        raise ValueError(f"{name} starts with {{own}}, but should start with {{right}}.")
"""


def try_out(draft: Draft, problem: FunctionProblem) -> None:
    """`problem` is the draft as saved. Raise UsageError if it cannot be one."""
    _hold_to_examples(draft, problem)
    inputs = [case.input for case in draft.examples]
    if not draft.constraints:
        draft.doubt(Topic.RULE, "No constraints are listed, so no input is known to be legal.")
    elif problem.constraints and not problem.constraints.not_understood:
        generator = generator_of(problem)
        for term in generator.open_terms():
            draft.doubt(Topic.RULE, f"No constraint says what `{term}` may be.")
        if not problem.interface.members:
            for text in shared_by_examples(
                generator, problem.interface.entry, inputs, draft.statement.prose
            ):
                draft.doubt(Topic.RULE, text)
        # Where rules are in doubt, a drawn input may be one on which the solution never ends.
        if not any(doubt.topic in (Topic.RULE, Topic.POWER) for doubt in draft.doubts):
            drawn = (generator.small(f"trial {n}") for n in range(_DRAWS))
            inputs += [n for n in drawn if n and call_case(draft.interface, n).is_tiny]
            for text in unfounded_promises(problem, generator, draft.examples):
                draft.doubt(Topic.RULE, text)
    interface = problem.interface
    if type(interface) is FunctionInterface and not interface.entry.is_translated:
        _look_at_lengths(draft, problem, inputs)
        _look_for_changes(draft, problem, inputs)


def refuse_if_idle_passes(problem: FunctionProblem, cases: list[Case]) -> None:
    """An empty body returns nothing, and leaves its arguments as they were."""
    if cases and all(problem.comparison.judge(c, _idle_answer(problem, c)).right for c in cases):
        raise UsageError("a solution that does nothing would pass every case")


def grade_in_place(draft: Draft, problem: FunctionProblem, name: str, *, only_first: bool) -> None:
    """Make the argument `name` part of the answer, or with "" take it out again."""
    assert isinstance(draft.interface, FunctionInterface)
    draft.interface = draft.interface.with_in_place(name)
    draft.checker = ""
    problem = problem.with_interface(draft.interface)
    draft.examples = [
        problem.solved(replace(problem.unanswered(case.input), name=case.name))
        for case in draft.examples
    ]
    if only_first:
        draft.notes.append(f"The answer is a count, and that many first items of `{name}`.")
        is_any_order = re.search(r"(?i)any order|order[\w ]+ may be changed", draft.statement.prose)
        draft.checker = _FIRST_ITEMS_CHECKER.format(
            parameters=", ".join(draft.interface.entry.parameters),
            name=name,
            arranged="sorted" if is_any_order else "list",
        )


def _hold_to_examples(draft: Draft, problem: FunctionProblem) -> None:
    several = any(doubt.topic is Topic.ANSWERS for doubt in draft.doubts)
    deep = problem.comparison._replace(order="any-order-deep")
    for index, case in enumerate(draft.examples):
        answer = problem.solved(case).expected
        if problem.comparison.same(case.answer_type, answer, case.expected):
            continue
        is_reordered = deep.same(case.answer_type, answer, case.expected)
        given = f"the solution gives {answer!r:.80} for example {index + 1}"
        fault = f"{given}, not {case.expected!r:.80}"
        if draft.comparison.order == "any-order" and is_reordered:
            draft.comparison = draft.comparison._replace(order=deep.order)
            draft.doubts = [doubt for doubt in draft.doubts if doubt.topic is not Topic.ORDER]
            draft.notes.append("An example shows that a row's items may come in any order too.")
        elif several or is_reordered:
            draft.examples[index] = case.answered(answer)
            topic = Topic.ORDER if is_reordered else Topic.ANSWERS
            draft.doubt(topic, f"As {fault}, several answers may be right.")
        else:
            raise UsageError(fault)


def _look_at_lengths(draft: Draft, problem: FunctionProblem, inputs: list[Named]) -> None:
    """An answer with one item for each of an argument's has those items' order."""
    doubt = Doubt(Topic.ORDER, UNSTATED_ORDER)
    if doubt not in draft.doubts:
        return
    lengths: dict[str, set[tuple[int, int]]] = defaultdict(set)
    for named in inputs:
        with contextlib.suppress(UsageError):
            answer = problem.solved(problem.unanswered(named)).expected
            for name, value in named.items():
                size = len(value) if type(value) in (list, str) else value
                lengths[name].add((size, len(answer)))
    if any(len(pairs) > 2 and all(a == b for a, b in pairs) for pairs in lengths.values()):
        draft.doubts.remove(doubt)


def _look_for_changes(draft: Draft, problem: FunctionProblem, inputs: list[Named]) -> None:
    entry, prose = problem.interface.entry, draft.statement.prose
    if kept := list(filter(None, (kept_items(each.output) for each in draft.statement.examples))):
        _grade_kept_items(draft, problem, kept)
        return
    if (
        entry.returns is VOID
        and inputs
        and not _changes(problem, problem.interface.in_place, inputs)
    ):
        raise UsageError(f"{entry.name} returns nothing and changes nothing: any body would pass")
    # Many a solution sorts its argument, or marks it. That counts only if the statement says so.
    if not _ASKS_FOR_A_CHANGE.search(prose):
        return
    for name, kind in entry.parameters.items():
        # An array, or nodes, that are changed and then returned are graded as the result.
        is_graded = name == problem.interface.in_place or kind == entry.returns
        if is_graded or not kind.is_mutable or not _changes(problem, name, inputs):
            continue
        text = f"The solution changes `{name}`, which may be part of the answer."
        draft.doubt(Topic.IN_PLACE, text, name)
        if entry.returns is INT and kind.depth == 1 and re.search(r"(?i)\bin.place\b", prose):
            grade_in_place(draft, problem, name, only_first=True)


def _grade_kept_items(
    draft: Draft, problem: FunctionProblem, kept: list[tuple[str, list[Any]]]
) -> None:
    """The examples read `2, nums = [4,5,_]`."""
    name, entry = kept[0][0], problem.interface.entry
    if entry.returns is not INT or entry.parameters.get(name, INT).depth != 1:
        raise UsageError(
            f"the examples show a count and `{name}`, which {entry.name} does not give"
        )
    grade_in_place(draft, problem, name, only_first=True)
    for case, example in zip(draft.examples, draft.statement.examples, strict=True):
        (count, items), stated = case.expected, kept_items(example.output)
        if stated and sorted(items[:count]) != sorted(stated[1]):
            given = f"the solution leaves {items[:count]!r:.80} in `{name}` for example {case.name}"
            raise UsageError(f"{given}, not {stated[1]!r:.80}")


def _changes(problem: FunctionProblem, name: str, inputs: list[Named]) -> bool:
    entry = problem.interface.entry
    watching = problem.with_interface(FunctionInterface(entry, name, problem.interface.is_plain))
    with contextlib.closing(watching):
        for named in inputs:
            # A failure on a drawn input is reported when the cases are generated.
            with contextlib.suppress(UsageError):
                answer = watching.solved(watching.unanswered(named)).expected
                after = answer if entry.returns is VOID else answer[1]
                if after != named[name]:
                    return True
    return False


def _idle_answer(problem: FunctionProblem, case: Case) -> Any:
    interface = problem.interface
    if interface.members:
        return [None] * len(case.expected)
    if not interface.in_place:
        return None
    unchanged = case.input[interface.in_place]
    return unchanged if interface.entry.returns is VOID else [None, unchanged]
