"""The student's end of the link. It does whatever the tests ask."""

import functools
import importlib
import os
import random
import sys
from types import ModuleType
from typing import Any

from judge.kinds.tests.bridge.codec import Codec
from judge.kinds.tests.bridge.link import Link
from judge.kinds.tests.bridge.opened_files import touched
from judge.kinds.tests.bridge.operations import OPERATIONS
from judge.kinds.tests.bridge.wire import Wire
from judge.kinds.tests.student.module import compiled, new_module
from judge.kinds.tests.student.streams import Printer, Reader
from judge.languages.python import driver
from judge.languages.python.channel import Channel
from judge.languages.python.edits.edit import Edit
from judge.languages.python.edits.listing import edits
from judge.languages.python.errors import COMPILE_ERRORS, describe, describe_compile_error
from judge.languages.python.tracing import StepCounter

_HELD_CHARACTERS = 1 << 16
_MOST_EDITS = 20_000
_chdir, _set_random_state = os.chdir, random.setstate


class _StudentCodec(Codec):
    def decode(self, data: Any) -> Any:
        """What the standard library has, such as `len`, is used here and not on the tests' side."""
        if type(data) is list and data[0] == "import":
            module = importlib.import_module(data[1])
            return functools.reduce(getattr, filter(None, data[2].split(".")), module)
        return super().decode(data)


class StudentLink(Link):
    def __init__(self, wire: Wire, request: dict[str, Any]) -> None:
        super().__init__(wire)
        self.codec = _StudentCodec(self, first_number=1)
        self._request = request
        self.module: ModuleType = new_module(request)
        self._printed: list[tuple[bool, str]] = []  # each with whether it is standard error
        self._held = 0
        self._is_answering = False
        self._originals: dict[tuple[str, str], Any] = {}
        self._opened: set[str] = set()
        self._counter: StepCounter | None = None
        self._own = {
            "module": lambda: self.module,
            "reload": self._reload,
            "opened": self._take_opened,
            "edits": lambda: tuple(map(tuple, edits(request["source"])[:_MOST_EDITS])),
            "edit": self._edit,
            "steps": self._steps,
        }
        sys.stdout = sys.__stdout__ = Printer(functools.partial(self._print, False))  # type: ignore[misc,assignment]
        sys.stderr = sys.__stderr__ = Printer(functools.partial(self._print, True))  # type: ignore[misc,assignment]
        sys.stdin = Reader(self._read)
        if request["watched"]:
            sys.addaudithook(self._watch)

    def perform(self, name: str, *operands: Any) -> Any:
        self._is_answering = True
        if name in self._own:
            return self._own[name](*operands)  # type: ignore[operator]
        if self._counter is None:
            return OPERATIONS[name](*operands)
        sys.settrace(self._counter)
        try:
            return OPERATIONS[name](*operands)
        finally:
            sys.settrace(self._counter if self.open_questions else None)

    def news(self) -> Any:
        printed, self._printed, self._held = self._printed, [], 0
        return tuple(printed) if printed and self._is_answering else None

    def hear(self, news: Any) -> None:
        if not self._is_answering:
            self._printed.clear()  # what it printed while loading belongs to no test
        for topic, value in news or ():
            if topic == "patches":
                self._patch(value)
            elif topic == "random":
                _set_random_state(value)
            elif topic == "folder":
                _chdir(value)
            elif topic == "arguments":
                sys.argv = list(value)
            elif topic == "environment":
                os.environ.clear()
                os.environ.update(value)

    def describe(self, error: BaseException) -> Any:
        described = describe(error, self._request["name"], self._request["helpers"])
        return described["kind"], described["message"], tuple(map(tuple, described["frames"]))

    def _patch(self, patches: tuple[tuple[str, str, Any], ...]) -> None:
        for (module, name), original in self._originals.items():
            setattr(sys.modules[module], name, original)
        self._originals = {}
        for module, name, replacement in patches:
            self._originals[module, name] = getattr(importlib.import_module(module), name, None)
            setattr(sys.modules[module], name, replacement)

    def _print(self, is_error: bool, text: str) -> None:
        if self._printed and self._printed[-1][0] == is_error and len(self._printed[-1][1]) < 999:
            text = self._printed.pop()[1] + text
        else:
            self._held += len(self._printed[-1][1]) + 20 if self._printed else 0
        self._printed.append((is_error, text))
        if self._held > _HELD_CHARACTERS and not self.is_coding:
            if self._is_answering:
                self.ask("nothing")
            else:
                self.news()

    def _read(self, is_line: bool, size: int) -> str:
        text: str = self.ask("read", is_line, size) if self._is_answering else ""
        return text

    def _watch(self, event: str, arguments: tuple[Any, ...]) -> None:
        if place := touched(event, arguments, self._request["watched"])[0]:
            self._opened.add(place)

    def _take_opened(self) -> tuple[str, ...]:
        opened, self._opened = self._opened, set()
        return tuple(opened)

    def _reload(self) -> None:
        request = self._request
        exec(compiled(request["source"], request["name"], strict=False), vars(self.module))

    def _edit(self, most_steps: int, *edit: Any) -> None:
        """Load the file anew with one edit. The tests' stand-ins then lead to the new functions."""
        request, names = self._request, vars(self.module)
        text = Edit(*edit).applied(request["source"]) if edit else request["source"]
        before = dict(names)
        self._counter = StepCounter(request["name"], most_steps)
        sys.settrace(self._counter)
        try:
            exec(compiled(text, request["name"], strict=False), names)
        finally:
            sys.settrace(None)
            for name, old in before.items():
                if name in names and id(old) in self.codec.lent_numbers:
                    number = self.codec.lent_numbers.pop(id(old))
                    self.codec.lent[number] = names[name]
                    self.codec.lent_numbers[id(names[name])] = number

    def _steps(self) -> tuple[tuple[int, ...], int]:
        """Return the lines that have run since the last edit, and the steps that are left."""
        assert self._counter
        return tuple(self._counter.lines), self._counter.left


def serve() -> None:
    driver.raise_recursion_limit()
    wire, judge = Wire.from_standard_input(), Channel()
    request = judge.receive()
    file, text = request["name"], request["source"]
    sys.argv[:] = [file]
    random.seed(0)
    link = StudentLink(wire, request)
    try:
        code = compiled(text, file, request["strict"], marked=True)
    except COMPILE_ERRORS as error:
        judge.send("error", describe_compile_error(error, file, text))
        return
    try:
        exec(code, vars(link.module))
    except BaseException as error:
        judge.send("error", describe(error, file, request["helpers"]))
        return
    # Nobody reads that pipe from here on.
    os.dup2(1, 2)
    judge.send("loaded")
    while True:
        link.answer_next()
