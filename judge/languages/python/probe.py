"""A confined helper that looks into a failing Python submission. `probing.py` asks it.

It is given inputs and never an answer: the judge alone says whether an edit helps.
"""

import contextlib
import functools
import random
import sys
import warnings
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

from judge.languages.python import driver
from judge.languages.python.channel import Channel
from judge.languages.python.edits.edit import Edit
from judge.languages.python.edits.listing import edits
from judge.languages.python.edits.variants import Variants
from judge.languages.python.entry_point import find_entry
from judge.languages.python.own_modules import OwnModules
from judge.languages.python.tracing import ItemWatch, StepCounter
from judge.values.linked import Heap

MOST_EDITS = 20_000


class Answering:
    """Runs a submission with edits. The probe for each kind of problem says how."""

    def __init__(self, file: str, source: str, is_main: bool) -> None:
        self._file, self._source, self._is_main = file, source, is_main
        self._edits: list[Edit] = []
        self._variants: Variants | None = None

    def edits(self) -> list[Edit]:
        self._edits = self._edits or edits(self._source, self._is_main)[:MOST_EDITS]
        return self._edits

    def lines_run(self, given: Any, steps: int) -> tuple[list[int], int]:
        """Also return the steps that it took."""
        counter = StepCounter(self._file, steps)
        # It is known to fail, and in any way.
        with contextlib.suppress(BaseException):
            self._run(self._unedited(), given, counter)
        return sorted(counter.lines), steps - counter.left

    def answer(self, given: Any, steps: int, *edit: Any) -> Any:
        if self._variants is None:
            compile_text = functools.partial(driver.compile_source, file=self._file, strict=True)
            self._variants = Variants(self._source, self.edits(), compile_text)
        return self._run(self._variants.code(Edit(*edit)), given, StepCounter(self._file, steps))

    def answers(self, given: Any, steps: int, edits: list[list[Any]]) -> list[list[Any]]:
        """Return a list for each edit: with its answer, or empty if it gave none."""
        found = []
        for edit in edits:
            try:
                found.append([self.answer(given, steps, *edit)])
            except BaseException:
                found.append([])
        return found

    def _unedited(self) -> CodeType:
        return driver.compile_source(self._source, self._file, strict=False)

    def _run(self, code: CodeType, given: Any, counter: StepCounter) -> Any:
        raise NotImplementedError


class _Probe(Answering):
    def __init__(self, request: dict[str, Any]) -> None:
        super().__init__(request["name"], request["source"], is_main=False)
        self._request = request
        self._interface = driver.read_interface(request["interface"])
        driver.supply_node(self._interface)
        self._argument: Any = None
        if request["helpers"]:
            compiled = functools.partial(driver.compile_source, strict=False)
            OwnModules(request["helpers"], driver.MODULE, compiled).install(request["folder"])

    def warnings(self) -> list[tuple[int, str]]:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", SyntaxWarning)
            self._unedited()
        return [(w.lineno, str(w.message)) for w in caught if w.category is SyntaxWarning]

    def origin(
        self, given: list[Any], steps: int, place: list[int], in_argument: bool
    ) -> list[Any]:
        """Return how the wrong item came to be: a kind of clue, a line, and the variables there."""
        watch = ItemWatch(self._file, steps, place)
        self._run(self._unedited(), given, StepCounter(self._file, steps), watch)
        line, variables, value = watch.returned
        change = watch.last_change(self._argument if in_argument else value)
        return (
            ["returned", line, variables] if change is None else ["wrote", *(change or (None, ""))]
        )

    def _run(
        self, code: CodeType, given: list[Any], counter: StepCounter, watch: ItemWatch | None = None
    ) -> Any:
        module, request = ModuleType("solution"), self._request
        vars(module).update(vars(driver.MODULE), __file__=self._file)
        sys.modules["solution"] = module
        random.seed(0)
        sys.settrace(counter)
        try:
            exec(code, vars(module))
            solution = find_entry(module, request["owner"], request["is_method"], self._interface)

            def called(*arguments: Any) -> Any:
                self._argument = arguments[self._interface.in_place_index] if arguments else None
                sys.settrace(watch or counter)
                return solution(*arguments)

            return self._interface.call(called, given, Heap(vars(module)))[0]
        finally:
            sys.settrace(None)


def serve() -> None:
    serve_questions(_Probe)


def serve_questions(make_probe: Callable[[Any], object]) -> None:
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(20_000)
    channel = Channel()
    probe = make_probe(channel.receive())
    channel.send("value")
    while True:
        name, *arguments = channel.receive()
        try:
            channel.send("value", getattr(probe, name)(*arguments))
        except BaseException as error:
            channel.send("error", {"kind": "runtime", "message": type(error).__name__})
