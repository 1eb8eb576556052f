"""Read YAML or JSON as a tree of text that remembers its lines, leaving types to the caller."""

import difflib
import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from judge.documents.bulk import MARK, Bulk, joined, set_bulk_aside
from judge.documents.decoding import decode
from judge.errors import UsageError
from judge.safe_text import one_line

_MOST_FILE_BYTES = 256 << 20
# For what the YAML parser itself must read, and for what aliases add.
MOST_BYTES = 16 << 20
_MOST_DEPTH = 32
# What a node counts for beyond its text, so that the limit on aliases also bounds memory.
_NODE_WEIGHT = 8
_LOOKALIKES = (("\t", "tabs"), ("\xa0", "non-breaking spaces"), ("```", "a Markdown fence"))
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# JSON allows these in a string, and YAML does not: a surrogate pair, and some raw characters.
_JSON_ONLY = (
    r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]"
)


class Document(NamedTuple):
    name: str
    text: str
    first_line: int = 1

    def error(self, line: int, cause: str) -> UsageError:
        """Characters that look like spaces are named if they are near, as the likely cause."""
        index = line - self.first_line
        nearby = "".join(self.text.split("\n", index + 1)[max(index - 1, 0) : index + 1])
        cause += "".join(
            f" (YAML cannot use {n} here)" for mark, n in _LOOKALIKES if mark in nearby
        )
        return UsageError(f"{self.name}, line {line}: {cause}" if line else f"{self.name}: {cause}")


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node] | Bulk"
    document: Document
    line: int
    weight: int = _NODE_WEIGHT
    style: str = ""
    key_line: int = 0

    def error(self, cause: str) -> UsageError:
        return self.document.error(self.line, cause)

    def parsed(self, text: str) -> "Node":
        """Return the tree of `text`, which stood where this node does."""
        return _parse(Document(self.document.name, _as_yaml(text), self.line), {})[0]

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be a single value")
        return self.value

    def items(self, what: str) -> "list[Node]":
        value = self.parsed(self.value.text).value if isinstance(self.value, Bulk) else self.value
        if not isinstance(value, list):
            raise self.error(f"{what} must be a list")
        return value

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
                raise node._replace(line=node.key_line).error(f"unknown key {key!r:.60}; {advice}")
        for key in required:
            if key not in found:
                raise self.error(f"{what} lacks the key {key!r}")
        return found


def whole_file(path: Path) -> Node:
    """Return a node that stands for a file which is not YAML, so that it can be blamed."""
    return Node("", Document(str(path), "", first_line=0), 0)


def read_tree(path: Path) -> Node:
    return parse_tree(_start_of(path), str(path))


def _start_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_MOST_FILE_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error


def parse_tree(data: bytes, file: str) -> Node:
    if len(data) > _MOST_FILE_BYTES:
        raise UsageError(f"{file}: it is larger than the limit of {_MOST_FILE_BYTES >> 20} MiB")
    try:
        whole, _ = decode(data)
    except ValueError as error:
        raise UsageError(f"{file}: {error}") from error
    del data  # its memory then serves for the values
    is_json = re.match(r'\s*\{\s*"', whole)
    in_strings: set[int] = set()
    while True:
        text, bulks = set_bulk_aside(whole, in_strings)
        if len(text) > MOST_BYTES:
            limit = f"{MOST_BYTES >> 20} MiB, apart from long arrays"
            raise UsageError(f"{file}: it is larger than the limit of {limit}")
        root, placed = _parse(Document(file, _as_yaml(text) if is_json else text), bulks)
        if placed == bulks.keys():
            return root
        # The others did not turn up as arrays, so they were part of a string or a comment.
        in_strings |= bulks.keys() - placed


def _as_yaml(json_text: str) -> str:
    def spelt(found: re.Match[str]) -> str:
        character = json.loads(f'"{found[0]}"')
        return found[0] if character == "\\" else f"\\U{ord(character):08x}"

    return re.sub(_JSON_ONLY, spelt, re.sub(r"(?m)^\t+", " ", json_text))


def _parse(document: Document, bulks: dict[int, Bulk]) -> tuple[Node, set[int]]:
    """Return the tree, and which of the `bulks` have their place in it."""
    text = document.text
    try:
        builder = _Builder(yaml.parse(text, _LOADER), document, bulks)
        return builder.document(), builder.placed
    except yaml.MarkedYAMLError as error:
        if "Unicode character escape" in str(error.problem) and _as_yaml(text) != text:
            return _parse(document._replace(text=_as_yaml(text)), bulks)
        line = document.first_line + (error.problem_mark.line if error.problem_mark else 0)
        cause = ", ".join(filter(None, [error.context, error.problem]))
        raise document.error(line, f"this is not valid YAML: {cause}") from error
    except yaml.reader.ReaderError as error:
        line = document.first_line + text.count("\n", 0, text.find(chr(error.character)))
        raise document.error(line, error.reason) from error


class _Builder:
    """`yaml.compose` would do, but on deep nesting it overflows the C stack in PyYAML 6.0.2."""

    def __init__(self, events: Iterator[Any], document: Document, bulks: dict[int, Bulk]) -> None:
        self._events = events
        self._document = document
        self._bulks = bulks
        self.placed: set[int] = set()
        self._anchors: dict[str, Node] = {}
        self._weight = self._aliased_weight = 0

    def document(self) -> Node:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        roots = [self._node(next(self._events), 0) for _ in starts]
        roots = [root for root in roots if root.value != ""]
        if not roots:
            raise self._error(self._document.first_line, "the file is empty")
        if len(roots) > 1:
            raise roots[1].error("a second YAML document starts here; a file holds only one")
        return roots[0]

    def _node(self, event: Any, depth: int, key_line: int = 0) -> Node:
        line, before = event.start_mark.line + self._document.first_line, self._weight
        value: str | list[Node] | dict[str, Node] | Bulk
        style = getattr(event, "style", None) or ""
        if depth > _MOST_DEPTH:
            raise self._error(line, f"values are nested more than {_MOST_DEPTH} deep")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if style else self._plain(event.value, line)
            self._weight += len(value)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(line, f"the alias *{event.anchor} has no whole anchor above it")
            target = self._anchors[event.anchor]
            value, style = target.value, target.style
            self._weight += target.weight
            self._aliased_weight += target.weight
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(inner, depth + 1) for inner in self._until(yaml.SequenceEndEvent)]
            if bulk := self._bulk_for(value):
                value = bulk
                self._weight += len(bulk.text) // _NODE_WEIGHT
        else:
            value = self._mapping(depth)
        self._weight += _NODE_WEIGHT
        if self._aliased_weight > MOST_BYTES:
            raise self._error(line, "the file holds too many values once each alias is expanded")
        node = Node(value, self._document, line, self._weight - before, style, key_line)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = node
        return node

    def _plain(self, text: str, line: int) -> str:
        """A non-breaking space at either end was meant as spacing."""
        bare = text.strip("\xa0 ")
        if bare != text and bare.startswith(("'", '"', "[", "{", "- ")):
            raise self._error(line, f"{bare!r:.40} is not read as it looks")
        return bare

    def _bulk_for(self, items: list[Node]) -> Bulk | None:
        """Return the array that was set aside from this sequence, if any was."""
        texts = [
            item.value if isinstance(item.value, str) and not item.style else "" for item in items
        ]
        marked = (re.fullmatch(rf"{MARK}(-?\d+)", text) for text in texts if MARK in text)
        keys = {found[0]: int(found[1]) for found in marked if found and self._bulks}
        if not keys:
            return None
        parts = [self._bulks[keys[text]] if text in keys else text for text in texts]
        bulk = parts[0] if len(parts) == 1 else joined(parts)
        assert not isinstance(bulk, str)
        self.placed.update(keys.values() if bulk else ())
        return bulk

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
        return self._document.error(line, one_line(cause))
