"""Write problem.yaml."""

import json
import re
from collections.abc import Iterator, Sequence

from judge.kinds.function.comparison import Comparison
from judge.problem.limits import Limits
from judge.problem.settings import FLOAT_TOLERANCE
from judge.values.from_yaml import FORMAT
from judge.values.interface import Interface, RoundTripInterface
from judge.values.method import Method


def settings_text(
    name: str,
    interface: Interface,
    comparison: Comparison,
    limits: Limits,
    constraints: Sequence[str],
    unsettled: Sequence[str] = (),
    notes: Sequence[str] = (),
) -> str:
    lines = [f"# {note}" for note in notes]
    lines += [f"format: {FORMAT}", f"name: {_scalar(name)}", *interface_lines(interface)]
    choices = "exact, any-order or any-order-deep; or write checker.py"
    lines.append(f"compare: {comparison.order}  # {choices}")
    if comparison.tolerance != FLOAT_TOLERANCE:
        lines.append(f"tolerance: {comparison.tolerance:g}")
    lines.append(
        f"limits: {{time_seconds: {limits.time_seconds:g}, memory_mib: {limits.memory_mib}}}"
    )
    if constraints:
        lines += [
            "# Every case must obey these.",
            "constraints:",
            *(f"  - {_scalar(c)}" for c in constraints),
        ]
    if unsettled:
        lines.append(
            "# No cases are generated while a line stands here. Add its rule, then delete it."
        )
        lines += ["unsettled:", *(f"  - {_scalar(line)}" for line in unsettled)]
    return "\n".join([*lines, ""])


def interface_lines(interface: Interface) -> Iterator[str]:
    entry = interface.entry
    if interface.called.members:
        constructor = f"constructor: {_parameters(entry)}"
        is_round_trip = isinstance(interface, RoundTripInterface)
        yield from (f"class: {entry.name}", "round_trip: true" if is_round_trip else constructor)
        yield "methods:"
        for method in interface.called.members:
            fields = f'parameters: {_parameters(method)}, returns: "{method.returns}"'
            yield f"  {method.name}: {{{fields}}}"
    else:
        yield from (
            f"{'function' if interface.is_plain else 'method'}: {entry.name}",
            f"parameters: {_parameters(entry)}",
            f'returns: "{entry.returns}"',
        )
        if interface.in_place:
            yield f"in_place: {interface.in_place}"


def _parameters(method: Method) -> str:
    texts = []
    for name, kind in method.parameters.items():
        default = f" = {json.dumps(method.defaults[name])}" if name in method.defaults else ""
        texts.append(f"{name}: {json.dumps(kind.name + default)}")
    return "{" + ", ".join(texts) + "}"


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"(\w|-\S)[ -~]*(?<![: ])|\w", text) and not re.search(": | #", text)
    return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())
