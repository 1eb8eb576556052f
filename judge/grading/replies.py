"""Read a confined helper's reply. A submission shares its process, so every byte is untrusted."""

import json
from typing import Any, NamedTuple

from judge.documents.decoding import is_nested_beyond
from judge.errors import JudgeError
from judge.languages.program import Frame
from judge.safe_text import shorten
from judge.sandbox.process import Budget, Facts, Process, Stop

_MOST_DEPTH = 64


class ValueReply(NamedTuple):
    value: Any


class ErrorReply(NamedTuple):
    kind: str
    message: str
    frames: tuple[Frame, ...]  # innermost last


def parse_reply(reply: bytes, expected_tag: str) -> ValueReply | ErrorReply | None:
    """Return None for bytes that no driver would send."""
    tag, _, text = reply.decode(errors="replace").partition(" ")
    if tag not in (expected_tag, "error") or text.count("\n") != 1:
        return None
    if is_nested_beyond(text, _MOST_DEPTH):
        too_deep = {"$type": f"list nested more than {_MOST_DEPTH} deep"}
        return ValueReply(too_deep) if tag == "value" else None
    try:
        value = json.loads(text)
        return _error(value) if tag == "error" else ValueReply(value)
    except (AttributeError, TypeError, ValueError, KeyError):
        return None


def _error(value: Any) -> ErrorReply:
    frames = tuple(
        Frame(line, shorten(str(function), 80), str(file))
        for line, function, file in value.get("frames", [])
        if type(line) is int and 0 < line < 10**7
    )
    return ErrorReply(str(value["kind"]), shorten(str(value["message"]), 2000), frames)


def exchange(process: Process, request: bytes, budget: Budget) -> Facts:
    facts = process.exchange(request, budget)
    if facts.stop is Stop.STARVED:
        raise JudgeError("The machine was too busy to give the solution its time.")
    return facts
