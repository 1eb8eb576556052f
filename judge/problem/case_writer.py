"""Write case files, the same byte for byte on every Python."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from judge.problem.interface import Interface, ValueType
from judge.problem.problem import Case
from judge.problem.typed_yaml import FORMAT

_LINE_WIDTH = 100


def case_file_text(
    interface: Interface,
    cases: Iterable[Case],
    *,
    points: float | None = None,
    hidden: bool = False,
) -> str:
    lines = [f"format: {FORMAT}"]
    if points is not None:
        lines.append(f"points: {points}")
    if hidden:
        lines.append("hidden: true")
    return "\n".join([*lines, "cases:", *(case_text(interface, case) for case in cases), ""])


def case_text(interface: Interface, case: Case) -> str:
    """Return one item for the list of `cases`."""
    lines = [f"  - name: {_flow(case.name)}", "    input:"]
    for key, kind in interface.parameters.items():
        lines += _entry("      ", key, case.input[key], kind)
    lines += _entry("    ", "expected", case.expected, interface.returns)
    return "\n".join(lines)


def _entry(indent: str, key: str, value: Any, kind: ValueType) -> Iterator[str]:
    value = _rows_as_strings(value, kind)
    line = f"{indent}{key}: {_flow(value)}"
    if kind.depth < 2 or len(line) <= _LINE_WIDTH:
        yield line
    else:
        yield f"{indent}{key}:"
        yield from (f"{indent}  - {_flow(row)}" for row in value)


def _rows_as_strings(value: Any, kind: ValueType) -> Any:
    if kind.base != "char" or kind.depth == 0:
        return value
    if kind.depth == 1:
        return "".join(value)
    return [_rows_as_strings(item, kind.element) for item in value]


def _flow(value: Any) -> str:
    # JSON is YAML, except that YAML has no surrogate pairs and refuses some raw characters.
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else "".join(map(_printable, text))


def _printable(character: str) -> str:
    return character if character.isprintable() else f"\\U{ord(character):08x}"
