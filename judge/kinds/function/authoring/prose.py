"""Find what a statement's prose says about inputs and answers that its constraints do not."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from judge.constraints.constraints import Constraints
from judge.constraints.expressions import normalised
from judge.values.interface import Interface
from judge.values.linked_types import RANDOM_NODE
from judge.values.types import STRING, nested

_SAME_LENGTH = re.compile(r"(same|equal) (length|size)|of (length|size) [a-z]\b")


def sentences(prose: str) -> list[str]:
    parts = re.split(r"(?<=[.!?])\s+(?=[A-Z])|\n", prose)
    return [normalised(part.strip("-#* \t")) for part in parts if part.strip("-#* \t")]


def stated_in_prose(prose: str, interface: Interface, lines: list[str]) -> list[str]:
    """Return constraints that only give names or shapes, on which the listed ones rest."""
    text, listed = " ".join(sentences(prose)), " ".join(lines)
    found = []
    for name, kind in interface.entry.parameters.items():
        row = re.search(
            rf"\b{name}\[[ij]\] ?==? ? ?[\[(]([A-Za-z]\w*(?: ?, ?[A-Za-z]\w*)+) ?[\])]", text
        )
        if row and kind.depth == 2 and not re.search(rf"\b{name}\[\w\] ?==? ?\[", listed):
            found.append(f"{name}[i] = [{row[1]}]")
        point = re.search(rf"\b{name} ?= ?\[([A-Za-z]\w*(?:, ?[A-Za-z]\w*)+)\]", text)
        if point and kind.depth == 1 and f"{name} = [" not in listed:
            found.append(f"{name} = [{point[1]}]")
        # "No leading zeros" still allows "0".
        if kind is STRING and re.search(
            rf"\bpositive (integer|number)s? (\w+ and )?{name}\b", text
        ):
            found.append(f"{name}[0] != '0'")
        size = re.search(
            rf"\b{name}\b(?:(?: and \w+)?,? (?:both |each )?(?:of|with) (?:the same |equal )?"
            r"(?:length|size)) ([a-z])\b(?! ?[-+*x])",
            text,
        )
        if size and _is_undefined(size[1], interface, listed):
            found.append(f"{size[1]} == {name}.length")
        grid = re.search(
            rf"\b([a-z]) ?[x*] ?([a-z])\b[\w -]{{0,30}} {name}\b"
            rf"|\b{name} of size ([a-z]) ?[x*] ?([a-z])\b",
            text,
        )
        if grid and kind.depth:
            rows, columns = filter(None, grid.groups())
            for symbol, array in ((rows, name), (columns, f"{name}[i]")):
                if _is_undefined(symbol, interface, listed):
                    found.append(f"{symbol} == {array}.length")
    pair = re.search(r"(\w+) and (\w+),? of (?:length|size)s? ([a-z]) and ([a-z])\b", text)
    lengths = {pair[1]: pair[3], pair[2]: pair[4]} if pair else {}
    for array, symbol in lengths.items():
        if array in interface.entry.parameters and _is_undefined(symbol, interface, listed):
            found.append(f"{symbol} == {array}.length")
    if list(interface.entry.parameters.values()) == [RANDOM_NODE] and re.search(r"\bn\b", listed):
        found.append("The number of nodes in the list is n")
    sized = [
        n for n, kind in interface.entry.parameters.items() if kind.depth or kind.leaf is STRING
    ]
    for sentence in filter(_SAME_LENGTH.search, sentences(prose)):
        named = [name for name in sized if re.search(rf"\b{name}\b", sentence)]
        pairs = (f"{a}.length == {b}.length" for a, b in itertools.combinations(named, 2))
        found += [line for line in pairs if line not in listed]
        if len(named) == 1 and interface.entry.parameters[named[0]] == nested(STRING, 1):
            found.append(f"{named[0]}[i].length == {named[0]}[0].length")
    return found


def shown_by_examples(
    interface: Interface, constraints: Constraints, inputs: list[dict[str, Any]]
) -> Iterator[str]:
    """Yield what every example obeys, and what statements take for granted: equal lengths."""
    if interface.members or not inputs:
        return
    rules = [
        rule for rule in constraints.rules(interface.entry) if getattr(rule, "operator", "") == "=="
    ]
    fixed = {(t.name, len(t.indexes)) for rule in rules for t in rule.terms if t.is_length}
    for name, kind in interface.entry.parameters.items():
        widths = [set(map(len, named[name])) for named in inputs] if kind.depth == 2 else [{0, 1}]
        if (name, 1) not in fixed and all(len(each) <= 1 for each in widths):
            is_bounded = any(
                t.name == name and t.is_length and t.indexes
                for r in constraints.rules(interface.entry)
                for t in r.terms
            )
            width = set().union(*widths)
            same = f"{name}[0].length" if is_bounded or len(width) != 1 else width.pop()
            yield f"{name}[i].length == {same}"


def _is_undefined(symbol: str, interface: Interface, listed: str) -> bool:
    is_defined = re.search(
        rf"(?<![\w.] )\b{symbol} ==? |length ==? {symbol}\b|<= {symbol} == ", listed
    )
    return not is_defined and (
        symbol in interface.entry.parameters or bool(re.search(rf"\b{symbol}\b", listed))
    )
