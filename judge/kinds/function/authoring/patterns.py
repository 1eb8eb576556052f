"""Find a property that every example has, and that drawn inputs rarely do: it may be a rule."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from judge.constraints.generator import Generator, Named
from judge.constraints.rules import in_order
from judge.constraints.style import Style
from judge.values import nodes
from judge.values.method import Method
from judge.values.types import CHAR, LIST_NODE, STRING, TREE_NODE, ArrayType, Type

_DRAWS = 120
# Chance alone would give all the examples the property less often than this.
_UNLIKELY = 0.1
_RARE = 0.5
_LEAST_ITEMS, _LONGEST = 5, 40
_CLOSING = {")": "(", "]": "[", "}": "{"}
_Test = Callable[[Any], bool]


def _ascends(items: Any) -> bool:
    return all(a <= b for a, b in itertools.pairwise(items))


def _is_rotated(items: Any) -> bool:
    return sum(a > b for a, b in itertools.pairwise([*items, *items[:1]])) <= 1


def _has_one_peak(items: Any) -> bool:
    top = items.index(max(items)) if items else 0
    return _ascends(items[:top]) and _ascends(items[top:][::-1])


def _is_permutation(items: Any) -> bool:
    return sorted(items) in (list(range(len(items))), list(range(1, len(items) + 1)))


def _is_balanced(text: Any) -> bool:
    opened = []
    for character in text:
        if character in _CLOSING.values():
            opened.append(character)
        elif character in _CLOSING and (not opened or opened.pop() != _CLOSING[character]):
            return False
    return not opened and any(character in _CLOSING for character in text)


def _has_majority(items: Any) -> bool:
    return 2 * max(Counter(items).values(), default=0) > len(items)


def _is_in_pairs(items: Any) -> bool:
    return sum(count % 2 for count in Counter(items).values()) <= 1


def _is_search_tree(values: Any) -> bool:
    root = nodes.build_tree(values)
    return _ascends([node.val for node in in_order(root)])


_OF_SEQUENCES: dict[str, _Test] = {
    "is sorted": _ascends,
    "is sorted in descending order": lambda items: _ascends(items[::-1]),
    "is a palindrome": lambda items: items == items[::-1],
    "has no repeats": lambda items: len(set(items)) == len(items),
    "has one item in more than half of its places": _has_majority,
    "has its items in pairs": _is_in_pairs,
}
_OF_NUMBERS: dict[str, _Test] = {
    "is a sorted array, rotated": _is_rotated,
    "rises and then falls": _has_one_peak,
    "is a permutation": _is_permutation,
}
_OF_TABLES: dict[str, _Test] = {
    "has its rows in sorted order": _ascends,
    "has sorted rows": lambda rows: all(map(_ascends, rows)),
    "is symmetric": lambda rows: list(map(list, zip(*rows, strict=False))) == rows,
}


def shared_by_examples(
    generator: Generator, method: Method, examples: Sequence[Named]
) -> Iterator[str]:
    """Yield a line for `unsettled` for the first such property of each parameter and pair."""
    examples = [named for named in examples if _longest(named) <= _LONGEST]
    # A property is compared with inputs of the example's own size.
    drawn = {size: _drawn(generator, size) for size in set(map(_longest, examples))}
    if not examples or not all(drawn.values()):
        return
    for names, tests in _tests_for(method):
        for words, test in tests.items():
            if not all(test(_values(named, names)) for named in examples):
                continue
            rates = [
                sum(test(_values(other, names)) for other in inputs) / len(inputs)
                for inputs in (drawn[_longest(named)] for named in examples)
            ]
            is_telling = sum(len(named[names[0]]) for named in examples) >= _LEAST_ITEMS
            if is_telling and math.prod(rates) < _UNLIKELY and min(rates) < _RARE:
                subject = " and ".join(f"`{name}`" for name in names)
                yield f"In every example {subject} {words}, which the constraints do not ask for."
                break


def _tests_for(method: Method) -> Iterator[tuple[tuple[str, ...], dict[str, _Test]]]:
    for name, kind in method.parameters.items():
        if kind is TREE_NODE:
            yield (name,), {"is a binary search tree": _is_search_tree}
        elif kind.depth == 2 and not kind.has_nodes:
            yield (name,), _OF_TABLES
        elif kind in (STRING, ArrayType(CHAR)):
            yield (name,), {"has balanced brackets": _is_balanced} | _OF_SEQUENCES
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
    return is_array or kind in (STRING, LIST_NODE)


def _values(named: Named, names: tuple[str, ...]) -> Any:
    return named[names[0]] if len(names) == 1 else [named[name] for name in names]


def _longest(named: Named) -> int:
    return max((len(value) for value in named.values() if type(value) in (list, str)), default=1)


def _drawn(generator: Generator, size: int) -> list[Named]:
    style = Style(size, "most", width=30, most_items=2000)
    inputs = (generator.draw(style, f"pattern {number}", tries=2) for number in range(_DRAWS))
    return [named for named in inputs if named]
