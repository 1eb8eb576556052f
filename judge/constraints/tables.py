"""Draw a long table of short rows a column at a time, which is many times quicker."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from judge.constraints.bounds import Bounds
from judge.constraints.expressions import ANY, Term
from judge.constraints.picking import NOT_YET_KNOWN, Picker
from judge.constraints.rules import Distinct, Graph, Relation, compiled

_WIDEST = 8


def fill_by_columns(
    bounds: Bounds, picker: Picker, rows: list[Any], name: str, rules: Sequence[Distinct]
) -> Sequence[int]:
    """Return the indexes of the rows that are still to be drawn, one by one."""
    row_key = Term(name, (ANY,))
    if not _is_plain_table(bounds, row_key):
        return range(len(rows))
    keys = [bounds.key(name, (-1, at)) for at in range(int(bounds.range(row_key.length())[0]))]
    style = usual = picker.style
    if style.values == "consecutive":
        style = replace(style, values="wide")  # or every row would have equal items
    # Few values would give few different rows, and many an edge from a node to itself.
    wide = replace(style, values="log" if style.values == "log" else "wide", order="")
    columns = []
    for at, key in enumerate(keys):
        must_vary = rules or any(bound.sign == "!=" for bound in bounds.of(key))
        is_end = at < 2 and bounds.properties(Term(name), Graph)
        picker.style = wide if must_vary or is_end else style
        columns.append(picker.column(key, len(rows)))
    picker.style = usual
    for (low, one), (high, other) in itertools.permutations(enumerate(keys), 2):
        if bounds.is_below(one, other):
            pair = columns[low], columns[high]
            columns[low], columns[high] = list(map(min, *pair)), list(map(max, *pair))
    rows[:] = map(list, zip(*columns, strict=True))
    faulty = {at for relation in bounds.relations for at in _breaking(relation, picker, name)}
    for rule in rules:
        firsts = {rule.identity(rows[at]): at for at in reversed(range(len(rows)))}
        faulty |= set(range(len(rows))).difference(firsts.values())
    for at in faulty:
        rows[at] = [None] * len(keys) if at == 0 else None
    return sorted(faulty)


def _is_plain_table(bounds: Bounds, row_key: Term) -> bool:
    kind = bounds.scope.types[row_key.name]
    if kind.depth != 2 or bounds.type_of(row_key).depth != 1 or bounds.has_properties(row_key):
        return False
    least, most = bounds.range(row_key.length())
    return 0 < least == most <= _WIDEST


def _breaking(relation: Relation, picker: Picker, name: str) -> list[int]:
    """Return the rows that break a relation between their own items, or with their index."""
    indexes = {*relation.left.indexes, *relation.right.indexes}
    own = [term for term in relation.terms if term.name == name and term.indexes]
    both_move = relation.left.indexes and relation.right.indexes
    if len(indexes) != 1 or not own or not (both_move or relation.operator == "!="):
        return []
    [index] = indexes
    code = f"[{index} for {index} in range(len(_{name})) if not ({relation.code})]"
    try:
        return list(compiled(code)(picker.values))
    except NOT_YET_KNOWN:
        return []
