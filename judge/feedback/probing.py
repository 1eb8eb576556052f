"""Ask the confined probe about a Python submission. Its replies are as untrusted as a driver's."""

import json
from typing import Any, Protocol

from judge.grading.replies import ValueReply, exchange, parse_reply
from judge.grading.runner import Runner
from judge.sandbox.process import Budget, Process
from judge.sandbox.sandbox import Launch, Sandbox

FAILED = object()
_MOST_RESTARTS = 7
_MOST_SECONDS = 3
_REPLY_BYTES = 4 << 20


class Prober(Protocol):
    """What the search for an edit needs. `Probe` explains each part."""

    @property
    def is_spent(self) -> bool: ...

    def ask(self, *request: Any, seconds: float = ...) -> Any: ...

    def close(self) -> None: ...


class Probe:
    def __init__(self, runner: Runner, sandbox: Sandbox, launch: Launch, request: bytes) -> None:
        """The `request` tells it about the submission."""
        self._runner, self._sandbox = runner, sandbox
        self._launch, self._request = launch, request
        self._process: Process | None = None
        self._starts = 0
        self._seconds = 0.0

    @property
    def is_spent(self) -> bool:
        """No count of steps sees the work inside a built-in, so that is bounded too."""
        return self._starts > _MOST_RESTARTS or self._seconds > _MOST_SECONDS

    def ask(self, *request: Any, seconds: float = 0.25) -> Any:
        """Return the reply's value, or FAILED."""
        if not (self._process and self._process.running):
            runner = self._runner
            runner.reset()
            self._starts += 1
            self._process = self._sandbox.start(self._launch, runner.limits.memory_mib)
            if self._reply(self._request, 5) is FAILED:
                return FAILED
        return self._reply(f"{json.dumps(request)}\n".encode(), seconds)

    def close(self) -> None:
        """The sandbox runs one process at a time."""
        if self._process and self._process.running:
            self._starts -= 1
            self._process.end()

    def _reply(self, request: bytes, seconds: float) -> Any:
        assert self._process
        limits = self._runner.limits
        budget = Budget(seconds, limits.memory_mib * 1024, limits.output_mib << 20, _REPLY_BYTES)
        facts = exchange(self._process, request, budget)
        self._seconds += facts.cpu_seconds
        reply = None if facts.stop else parse_reply(facts.reply, "value")
        return reply.value if isinstance(reply, ValueReply) else FAILED
