"""Read YAML as a tree of text that remembers its lines, leaving types to the caller."""

import difflib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from judge.decoding import decode
from judge.errors import UsageError
from judge.safe_text import one_line

MOST_BYTES = 16 * 1024 * 1024
_MOST_DEPTH = 32
# What a node counts for beyond its text, so that the limit also bounds memory.
_NODE_WEIGHT = 8
_LOOKALIKES = (("\t", "tabs"), ("\xa0", "non-breaking spaces"), ("```", "a Markdown fence"))
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    file: str
    line: int
    weight: int = _NODE_WEIGHT
    style: str = ""
    key_line: int = 0

    def error(self, cause: str) -> UsageError:
        return UsageError(f"{self.file}, line {self.line}: {cause}")

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be a single value")
        return self.value

    def items(self, what: str) -> "list[Node]":
        if not isinstance(self.value, list):
            raise self.error(f"{what} must be a list")
        return self.value

    def mapping(self, what: str) -> "dict[str, Node]":
        if not isinstance(self.value, dict):
            raise self.error(f"{what} must be a mapping of keys to values")
        return self.value

    def fields(
        self, what: str, required: Collection[str], optional: Collection[str] = ()
    ) -> "dict[str, Node]":
        found = self.mapping(what)
        known = [*required, *optional]
        for key, node in found.items():
            if key not in known:
                close = difflib.get_close_matches(key.lower(), known, n=1)
                advice = f"did you mean {close[0]!r}?" if close else f"use {', '.join(known)}"
                raise replace(node, line=node.key_line).error(f"unknown key {key!r:.60}; {advice}")
        for key in required:
            if key not in found:
                raise self.error(f"{what} lacks the key {key!r}")
        return found


def read_tree(path: Path) -> Node:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    return parse_tree(data, str(path))


def parse_tree(data: bytes, file: str) -> Node:
    if len(data) > MOST_BYTES:
        raise UsageError(f"{file}: the file is larger than the limit of {MOST_BYTES >> 20} MiB")
    try:
        text, _ = decode(data)
    except ValueError as error:
        raise UsageError(f"{file}: {error}") from error
    try:
        return _Builder(yaml.parse(text, _LOADER), file).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = ", ".join(filter(None, [error.context, error.problem]))
        nearby = "".join(text.split("\n")[max(line - 2, 0) : line])
        cause += "".join(f" (it cannot use {n} here)" for mark, n in _LOOKALIKES if mark in nearby)
        raise UsageError(f"{file}, line {line}: this is not valid YAML: {cause}") from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise UsageError(f"{file}, line {line}: {error.reason}") from error


class _Builder:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, Node] = {}
        self._weight = 0

    def document(self) -> Node:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        roots = [self._node(next(self._events), 0) for _ in starts]
        roots = [root for root in roots if root.value != ""]
        if not roots:
            raise UsageError(f"{self._file}, line 1: the file is empty")
        if len(roots) > 1:
            raise roots[1].error("a second YAML document starts here; a file holds only one")
        return roots[0]

    def _node(self, event: Any, depth: int, key_line: int = 0) -> Node:
        line, before = event.start_mark.line + 1, self._weight
        value: str | list[Node] | dict[str, Node]
        style = getattr(event, "style", None) or ""
        if depth > _MOST_DEPTH:
            raise self._error(line, f"values are nested more than {_MOST_DEPTH} deep")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
            self._weight += len(value)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(line, f"the alias *{event.anchor} has no whole anchor above it")
            target = self._anchors[event.anchor]
            value, style = target.value, target.style
            self._weight += target.weight
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(inner, depth + 1) for inner in self._until(yaml.SequenceEndEvent)]
        else:
            value = self._mapping(depth)
        self._weight += _NODE_WEIGHT
        if self._weight > MOST_BYTES:
            raise self._error(line, "the file holds too many values once each alias is expanded")
        node = Node(value, self._file, line, self._weight - before, style, key_line)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = node
        return node

    def _mapping(self, depth: int) -> dict[str, Node]:
        found: dict[str, Node] = {}
        for event in self._until(yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            name = key.text("a key")
            if name in found:
                first = found[name].key_line
                raise key.error(f"duplicate key {name!r:.60}; it is also on line {first}")
            found[name] = self._node(next(self._events), depth + 1, key.line)
        merged = found.pop("<<", None)
        return merged.mapping("what << merges") | found if merged else found

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _error(self, line: int, cause: str) -> UsageError:
        return UsageError(f"{self._file}, line {line}: {one_line(cause)}")
