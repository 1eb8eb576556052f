"""Outline a file in a confined process: a parser is native code, and the text is a student's."""

import json

from judge.errors import JudgeError
from judge.languages.outline import Outline, read_outline
from judge.sandbox.process import Budget, Stop
from judge.sandbox.sandbox import Launch, Module, Sandbox
from judge.sandbox.seccomp import Role

_MEMORY_MIB = 512
_BUDGET = Budget(5, _MEMORY_MIB * 1024, printed_bytes=1 << 20, reply_bytes=16 << 20)


def parse(sandbox: Sandbox, parser: Module, text: str) -> Outline:
    """Return an empty outline if the parser fails. The compiler may still accept the file."""
    process = sandbox.start(Launch(Role.FORKED, module=parser), _MEMORY_MIB)
    try:
        facts = process.exchange(f"{json.dumps(text)}\n".encode(), _BUDGET)
    finally:
        process.end()
    if facts.stop is Stop.STARVED:
        raise JudgeError("The machine was too busy to read the file.")
    return Outline() if facts.stop else read_outline(facts.reply)
