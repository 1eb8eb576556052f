"""Read one case of a case file, or one input."""

from dataclasses import replace
from typing import Any

from judge.documents.bulk import Bulk
from judge.documents.yaml_tree import Node
from judge.kinds.function.example_text import split_example
from judge.problem.case import Case
from judge.problem.corpus import WrittenCase
from judge.values.from_yaml import json_of, read_value
from judge.values.interface import CALLS, Interface
from judge.values.method import Method
from judge.values.types import LIST_NODE, encode


def read_written_case(interface: Interface, node: Node, number: int) -> WrittenCase:
    fields = node.fields("a case", ("input",), ("name", "expected"))
    name = fields["name"].text("name") if "name" in fields else ""
    case = replace(read_call(interface, fields["input"]), name=name or f"case-{number}")
    stated = fields.get("expected")
    if stated:
        case = case.answered(read_value(stated, case.answer_type, "expected"))
    return WrittenCase(case, fields["input"], stated or node)


def read_call(interface: Interface, node: Node) -> Case:
    """Return a case without its answer."""
    if isinstance(node.value, str):
        node = split_example(node, node.value, interface.input_names)
    entry = interface.entry
    if interface.members:
        named = _read_calls(interface, node.fields("input", interface.input_names))
        return _case_at(node, interface, named)
    kinds = entry.parameters
    if interface.uses(LIST_NODE) and "pos" in node.mapping("input").keys() - kinds:
        raise node.error("to give the list a cycle, add `pos: cycle index` to the parameters")
    given = node.fields(
        "input", [key for key in kinds if key not in entry.defaults], [*entry.defaults]
    )
    named = {
        key: read_value(given[key], kind, key) if key in given else entry.defaults[key]
        for key, kind in kinds.items()
    }
    if entry.is_translated:
        return _case_at(node, interface, named)
    texts = b",".join(json_of(given[key], kind, named[key]) for key, kind in kinds.items())
    return Case(named, b"[%s]" % texts, interface.answer_type(named))


def call_case(interface: Interface, named: dict[str, Any]) -> Case:
    """Return a case without its answer. The values must have been checked."""
    return Case(named, encode(interface.request(named)), interface.answer_type(named))


def _case_at(node: Node, interface: Interface, named: dict[str, Any]) -> Case:
    try:
        return call_case(interface, named)
    except ValueError as error:
        raise node.error(str(error)) from error


def _read_calls(interface: Interface, given: dict[str, Node]) -> dict[str, Any]:
    named = {"calls": read_value(given["calls"], CALLS, "calls")}
    try:
        kind = interface.input_types(named)["arguments"]
    except ValueError as error:
        raise given["calls"].error(str(error)) from error
    if not interface.has_defaults:
        return named | {"arguments": read_value(given["arguments"], kind, "arguments")}
    rows = _expanded(given["arguments"]).items("arguments")
    if len(rows) != len(named["calls"]):
        raise given["arguments"].error("there must be one list of arguments for each call")
    calls = interface.calls(named | {"arguments": rows})
    return named | {"arguments": [_read_arguments(method, row) for method, row in calls]}


def _read_arguments(method: Method, row: Any) -> list[Any]:
    items = _expanded(row).items(f"the arguments of {method.name}")
    pairs = zip(items, method.parameters.items(), strict=False)
    given = method.padded([read_value(item, kind, name) for item, (name, kind) in pairs])
    if len(given) < len(method.parameters) or len(items) > len(given):
        raise row.error(f"{method.name} takes {', '.join(method.parameters) or 'no arguments'}")
    return given


def _expanded(node: Node) -> Node:
    """An array that was read in one piece gets a node for each item."""
    text = node.value.text if isinstance(node.value, Bulk) else node.value
    return node.parsed(text) if isinstance(text, str) and text.startswith("[") else node
