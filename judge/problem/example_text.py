"""Read an input as a statement writes it: `nums = [2,7], target = 9`, or just the values."""

import re
from collections.abc import Sequence
from dataclasses import replace

from judge.problem.bulk import DECODER, Bulk
from judge.problem.yaml_tree import Node

_HEADING = re.compile(r"\s*(Input\b:?(?!\s*=))?")
_NAME = re.compile(r"[\s,]*(?:([A-Za-z_]\w*)\s*=\s*)?")
_NEXT = re.compile(r",\s*[A-Za-z_]\w*\s*=|\n|\Z")
_END = re.compile(r"\s*(,|\Z)|\s+")


def split_example(node: Node, text: str, names: Sequence[str]) -> Node:
    """Return a mapping from each name to its value, which is still to be read by its type."""
    text = text.rstrip().removesuffix(",")
    values: dict[str, Node] = {}
    position = _HEADING.match(text).end()  # type: ignore[union-attr]
    while position < len(text):
        found = _NAME.match(text, position)
        assert found
        name = found[1] or next((name for name in names if name not in values), None)
        if name is None or name in values:
            raise node.error(f"the input must give {', '.join(names)} once each, and nothing else")
        values[name], position = _value_at(node, text, found.end(), name)
    return replace(node, value=values)


def _value_at(node: Node, text: str, start: int, name: str) -> tuple[Node, int]:
    try:
        data, end = DECODER.raw_decode(text, start)
        if _END.match(text, end):
            return replace(node, value=Bulk(text[start:end], data), key_line=node.line), end
    except (ValueError, RecursionError):
        pass
    # It is not JSON, but YAML reads single quotes and bare words.
    end = _NEXT.search(text, start).start()  # type: ignore[union-attr]
    if not text[start:end].strip():
        raise node.error(f"{name} has no value")
    return replace(node.parsed(text[start:end]), key_line=node.line), end
