"""Find a property that every example has, and that drawn inputs rarely do: it may be a rule."""

import functools
import itertools
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from judge.constraints import forms
from judge.constraints.generator import Generator, Named
from judge.constraints.rules import in_order
from judge.constraints.style import Style
from judge.kinds.function.authoring.type_text import single_values
from judge.values import nodes
from judge.values.method import Method
from judge.values.types import CHAR, LIST_NODE, STRING, TREE_NODE, ArrayType, Type

_DRAWS = 400
# Chance alone would give all the examples the property less often than this.
_UNLIKELY = 0.03
_WIDEST = 30
_LEAST_ITEMS, _LONGEST = 5, 40
_TERSE = 150  # characters of prose
# The tasks whose solutions tend to rest on a property, by a word of its description.
_TOPICS = {
    "sorted|search": r"search|log ?\(?n|median|merge|insert|duplicates|rotat|pivot|successor",
    "half|pairs": r"majority|dominant|single (number|element|one)|lonely|unpaired|odd one",
    "permutation|repeats": r"missing|permutation|rank|cycle",
    "balanced": r"depth|nest|matching|inner",
    "symmetric": r"friend|undirected|connected|adjacen",
    "such that": r"(index|position|place) of",
}
_Test = Callable[[Any], bool]


def _is_permutation(items: Any) -> bool:
    return sorted(items) in (list(range(len(items))), list(range(1, len(items) + 1)))


def _has_balanced_brackets(text: Any) -> bool:
    return not set("([{").isdisjoint(text) and forms.BALANCED.accepts(text)


def _is_in_pairs(items: Any) -> bool:
    return sum(count % 2 for count in Counter(items).values()) <= 1


def _is_search_tree(values: Any) -> bool:
    root = nodes.build_tree(values)
    return forms.ascends([node.val for node in in_order(root)])


_OF_SEQUENCES: dict[str, _Test] = {
    "is sorted": forms.ascends,
    "is sorted in descending order": lambda items: forms.ascends(items[::-1]),
    "is a palindrome": forms.PALINDROME.accepts,
    "has one item in more than half of its places": forms.MAJORITY.accepts,
}
_OF_NUMBERS: dict[str, _Test] = {
    "is a sorted array, rotated": forms.ROTATED.accepts,
    "has its items in pairs": _is_in_pairs,
    "is a permutation": _is_permutation,
    "has no repeats": lambda items: len(set(items)) == len(items),
}
_OF_TABLES: dict[str, _Test] = {
    "has its rows in sorted order": forms.ascends,
    "has sorted rows": lambda rows: all(map(forms.ascends, rows)),
    "is symmetric": forms.SYMMETRIC.accepts,
}


def shared_by_examples(
    generator: Generator, method: Method, examples: Sequence[Named], prose: str
) -> Iterator[str]:
    """Yield a line for `unsettled` for the first such property of each parameter and pair."""
    examples = [named for named in examples if _longest(named) <= _LONGEST]
    # A property is compared with inputs of the example's own size.
    drawn = functools.cache(functools.partial(_drawn, generator))
    for names, tests in _tests_for(method):
        if method.parameters[names[0]].form is TREE_NODE and "binary tree" in prose.lower():
            continue  # the statement says what tree it is
        telling = {repr(named[names[0]]): named for named in examples if _is_telling(named, names)}
        if sum(len(named[names[0]]) for named in telling.values()) < _LEAST_ITEMS:
            continue
        for words, test in tests.items():
            if not _may_be_meant(words, prose):
                continue
            if not all(test(_values(named, names)) for named in examples):
                continue
            others = [
                drawn(len(named[names[0]]), _spread(named, names)) for named in telling.values()
            ]
            rates = [
                sum(test(_values(n, names)) for n in each) / len(each) for each in others if each
            ]
            if math.prod(rates) < _UNLIKELY:
                subject = " and ".join(f"`{name}`" for name in names)
                yield f"In every example {subject} {words}, which the constraints do not ask for."
                break


def _may_be_meant(words: str, prose: str) -> bool:
    """A statement of some length would name such a rule, or at least a task that goes with it."""
    topics = (topic for sign, topic in _TOPICS.items() if re.search(sign, words))
    return len(prose) < _TERSE or any(re.search(rf"(?i)\b({each})", prose) for each in topics)


def _is_telling(named: Named, names: tuple[str, ...]) -> bool:
    """Authors count off 1, 2, 3, 4, or repeat a value, when any items will do."""
    items = list(single_values(named[names[0]]))
    if len(items) < 2 or not all(type(item) is int for item in items):
        return len(set(named[names[0]] if type(named[names[0]]) is str else items)) > 1
    return len({b - a for a, b in itertools.pairwise(items)}) > 1


def _spread(named: Named, names: tuple[str, ...]) -> int:
    """Two arguments have a value in common often, if their values are few."""
    numbers = [value for value in single_values(list(named.values())) if type(value) is int]
    return min(_WIDEST, max(numbers) - min(numbers) + 3) if numbers and names[1:] else _WIDEST


def _tests_for(method: Method) -> Iterator[tuple[tuple[str, ...], dict[str, _Test]]]:
    for name, kind in method.parameters.items():
        if kind.form is TREE_NODE:
            yield (name,), {"is a binary search tree": _is_search_tree}
        elif kind.depth == 2 and not kind.has_nodes:
            yield (name,), _OF_TABLES
        elif kind in (STRING, ArrayType(CHAR)):
            yield (name,), {"has balanced brackets": _has_balanced_brackets} | _OF_SEQUENCES
        elif _is_flat(kind):
            yield (name,), _OF_SEQUENCES | ({} if kind.leaf is STRING else _OF_NUMBERS)
    for (first, one), (second, other) in itertools.permutations(method.parameters.items(), 2):
        if _is_flat(one) and one == other:
            yield (first, second), {"are such that the second has every item of the first": _within}
        elif one.depth == 1 and one.leaf is other and not one.has_nodes:
            yield (first, second), {"are such that the first holds the second": _holds}


def _within(pair: Any) -> bool:
    return set(pair[0]) <= set(pair[1])


def _holds(pair: Any) -> bool:
    return pair[1] in pair[0]


def _is_flat(kind: Type) -> bool:
    is_array = kind.depth == 1 and not kind.has_nodes
    return is_array or kind.form in (STRING, LIST_NODE)


def _values(named: Named, names: tuple[str, ...]) -> Any:
    return named[names[0]] if len(names) == 1 else [named[name] for name in names]


def _longest(named: Named) -> int:
    return max((len(value) for value in named.values() if type(value) in (list, str)), default=1)


def _drawn(generator: Generator, size: int, width: int) -> list[Named]:
    style = Style(size, "most", width=width, most_items=2000)
    inputs = (generator.draw(style, f"pattern {number}", tries=2) for number in range(_DRAWS))
    return [named for named in inputs if named]
