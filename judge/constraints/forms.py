"""Structures that chance would never give an array: how to tell each, and how to make it."""

import itertools
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge.constraints.rules import Property
from judge.constraints.stable_random import StableRandom
from judge.constraints.style import Stuck

Items = list[Any]
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_OPENING = {closing: opening for opening, closing in _CLOSING.items()}
_INT_LIMIT = 2**31


class Form(NamedTuple):
    accepts: Callable[[Any], bool]
    # Makes it from drawn items. It may leave some out, or add others from the range of integers.
    made: Callable[[StableRandom, Items, range], Items]


@dataclass(frozen=True)
class HasForm(Property):
    form: Form

    def accepts(self, value: Any) -> bool:
        return self.form.accepts(value)


def ascends(items: Any) -> bool:
    return all(a <= b for a, b in itertools.pairwise(items))


def _rises(items: Any) -> bool:
    return all(a < b for a, b in itertools.pairwise(items))


def _columns(rows: Any) -> list[Items]:
    return list(map(list, zip(*rows, strict=False)))


def _cells(rows: Any) -> Items:
    return [cell for row in rows for cell in row]


def _in_rows_like(rows: Items, cells: Items) -> Items:
    if len(cells) < sum(map(len, rows)):
        raise Stuck
    rest = iter(cells)
    return [list(itertools.islice(rest, len(row))) for row in rows]


def _distinct(chance: StableRandom, items: Items, allowed: range, count: int) -> Items:
    """Return `count` different values: the items, and others near them where there is room."""
    found = dict.fromkeys(items)
    if len(found) < count:
        start = max(allowed[0], min(min(items) - count, allowed[-1] - 3 * count))
        found |= dict.fromkeys(chance.sample(start, min(allowed[-1], start + 3 * count), count))
    return list(found)[:count]


def _is_rotated(items: Any) -> bool:
    return sum(a > b for a, b in itertools.pairwise([*items, *items[:1]])) <= 1


def _rotated(chance: StableRandom, items: Items, _: range) -> Items:
    items, cut = sorted(items), chance.between(0, len(items))
    return items[cut:] + items[:cut]


def _is_mountain(items: Any) -> bool:
    top = items.index(max(items)) if items else 0
    return 0 < top < len(items) - 1 and _rises(items[: top + 1]) and _rises(items[top:][::-1])


def _mountain(chance: StableRandom, items: Items, allowed: range) -> Items:
    if len(items) < 3:
        raise Stuck
    values = _distinct(chance, items, allowed, len(items))
    top = max(values)
    others = [value for value in values if value != top]
    cut = chance.between(1, max(1, len(others) - 1))
    return [*sorted(others[:cut]), top, *sorted(others[cut:], reverse=True)]


def _is_balanced(text: Any) -> bool:
    opened = []
    for character in text:
        if character in _CLOSING:
            opened.append(character)
        elif character in _OPENING and (not opened or opened.pop() != _OPENING[character]):
            return False
    return not opened


def _balanced(chance: StableRandom, items: Items, _: range) -> Items:
    """Other characters stay where they are."""
    places = [at for at, item in enumerate(items) if item in _CLOSING or item in _OPENING]
    if len(places) % 2:
        del items[places.pop()]
    opened: list[str] = []
    for done, at in enumerate(places):
        must_close = len(opened) == len(places) - done
        if must_close or (opened and items[at] in _OPENING):
            items[at] = _CLOSING[opened.pop()]
        else:
            items[at] = _OPENING.get(items[at], items[at])
            opened.append(items[at])
    return items


def mirrored(items: Items) -> Items:
    return items[: (len(items) + 1) // 2] + items[: len(items) // 2][::-1]


def _has_majority(items: Any) -> bool:
    return 2 * max(Counter(items).values(), default=0) > len(items)


def _with_majority(chance: StableRandom, items: Items, _: range) -> Items:
    count = len(items) // 2 + 1
    return chance.shuffled(items[:1] * count + items[count:])


def repeated_except(times: int, singles: int) -> Form:
    """Every value is there `times` times, except for `singles` that are there once."""

    def accepts(items: Any) -> bool:
        counts = Counter(Counter(items).values())
        return counts[1] == singles and counts.keys() <= {1, times}

    def made(chance: StableRandom, items: Items, allowed: range) -> Items:
        values = _distinct(chance, items, allowed, (len(items) - singles) // times + singles)
        return chance.shuffled(values[:singles] + values[singles:] * times)

    return Form(accepts, made)


def repeated_at_most(times: int) -> Form:
    def made(chance: StableRandom, items: Items, allowed: range) -> Items:
        counts: Counter[Any] = Counter()
        kept = []
        for item in items:
            counts[item] += 1
            if counts[item] <= times:
                kept.append(item)
        return kept

    return Form(lambda items: max(Counter(items).values(), default=0) <= times, made)


def _products_fit(items: Any) -> bool:
    product = 1
    for item in items:
        product = product * abs(item) or 1
        if product >= _INT_LIMIT:
            return False
    return True


def _with_small_products(chance: StableRandom, items: Items, allowed: range) -> Items:
    product = 1
    for at, item in enumerate(items):
        if product * abs(item) >= _INT_LIMIT:
            items[at] = item = 1 if item > 0 else -1
        product = product * abs(item) or 1
    return items


def _is_parent_list(items: Any) -> bool:
    """The root is node 0."""
    if items[:1] != [-1] or not all(0 <= parent < len(items) for parent in items[1:]):
        return False
    children: list[Items] = [[] for _ in items]
    for child, parent in enumerate(items[1:], 1):
        children[parent].append(child)
    reached = [0]
    for node in reached:
        reached += children[node]
    return len(reached) == len(items)


def _parent_list(chance: StableRandom, items: Items, _: range) -> Items:
    """Sorted items give a path, and equal ones a star."""
    order = [0, *chance.shuffled(range(1, len(items)))]
    is_path = len(set(items)) > 2 and ascends(items)
    parents = [-1] * len(items)
    for at in range(1, len(items)):
        parents[order[at]] = order[at - 1 if is_path else items[at] % at]
    return parents


def _is_search_order(items: Any) -> bool:
    """It is the preorder of a binary search tree."""
    floor, path = None, list[int]()
    for item in items:
        if floor is not None and item < floor:
            return False
        while path and path[-1] < item:
            floor = path.pop()
        path.append(item)
    return True


def _search_order(chance: StableRandom, items: Items, _: range) -> Items:
    values, order, spans = sorted(items), [], [(0, len(items))]
    while spans:
        start, end = spans.pop()
        if start < end:
            root = chance.between(start, end - 1)
            order.append(values[root])
            spans += [(root + 1, end), (start, root)]
    return order


def _as_drawn(chance: StableRandom, items: Items, _: range) -> Items:
    """Most arrays have it by chance."""
    return items


def _symmetric(chance: StableRandom, rows: Items, _: range) -> Items:
    if any(len(row) != len(rows) for row in rows):
        raise Stuck
    return [[rows[min(r, c)][max(r, c)] for c in range(len(rows))] for r in range(len(rows))]


def _distinct_cells(chance: StableRandom, rows: Items, allowed: range) -> Items:
    cells = _cells(rows)
    return _in_rows_like(rows, chance.shuffled(_distinct(chance, cells, allowed, len(cells))))


def _rising_cells(chance: StableRandom, rows: Items, allowed: range) -> Items:
    return _in_rows_like(rows, sorted(_cells(_distinct_cells(chance, rows, allowed))))


def _rows_follow(rows: Any) -> bool:
    return all(not (a and b) or a[-1] < b[0] for a, b in itertools.pairwise(rows))


def _disjoint(chance: StableRandom, rows: Items, allowed: range) -> Items:
    ends = sorted(_distinct(chance, _cells(row[:2] for row in rows), allowed, 2 * len(rows)))
    return [[*pair, *row[2:]] for *pair, row in zip(ends[::2], ends[1::2], rows, strict=False)]


ROTATED = Form(_is_rotated, _rotated)
MOUNTAIN = Form(_is_mountain, _mountain)
BALANCED = Form(_is_balanced, _balanced)
PALINDROME = Form(lambda items: items == items[::-1], lambda _, items, __: mirrored(items))
MAJORITY = Form(_has_majority, _with_majority)
SMALL_PRODUCTS = Form(_products_fit, _with_small_products)
PARENT_LIST = Form(_is_parent_list, _parent_list)
SEARCH_ORDER = Form(_is_search_order, _search_order)
HAS_WORD = Form(lambda text: any(character != " " for character in text), _as_drawn)
VARIED = Form(lambda items: len(set(items)) > 1, _as_drawn)
# These are of tables.
SYMMETRIC = Form(lambda rows: _columns(rows) == list(map(list, rows)), _symmetric)
SORTED_COLUMNS = Form(
    lambda rows: all(map(ascends, _columns(rows))),
    lambda _, rows, __: _columns(map(sorted, _columns(rows))),
)
DISTINCT_CELLS = Form(lambda rows: len(set(_cells(rows))) == len(_cells(rows)), _distinct_cells)
ROWS_FOLLOW = Form(_rows_follow, _rising_cells)
DISJOINT = Form(lambda rows: _rows_follow(sorted(row[:2] for row in rows)), _disjoint)
