"""The confined process that runs instrumented code. kinds/function/search/oracle.py asks it.

It holds only the problem's own code, so it may be given the answers too.
"""

import __future__

import functools
import sys
import warnings
from collections.abc import Callable
from types import ModuleType
from typing import Any

from judge.languages.python import driver
from judge.languages.python.entry_point import find_entry
from judge.languages.python.errors import describe
from judge.languages.python.guide.counters import Counters, TooMuchWork
from judge.languages.python.guide.instrument import instrumented
from judge.languages.python.probe import serve_questions
from judge.values.interface import RoundTripInterface
from judge.values.linked import Heap

_MOST_LOADING_WORK = 10**9


class _Guide:
    def __init__(self, request: dict[str, Any]) -> None:
        self._request, self._counters = request, Counters()
        self._called = self._interface = driver.read_interface(request["interface"])
        if request["is_round_trip"]:
            self._interface = RoundTripInterface(self._called)
        driver.supply_node(self._called)
        driver.MODULE.__file__ = request["name"]
        if request["home"]:
            driver.enter_package(driver.MODULE, *request["home"])
        self._loaded = functools.lru_cache(2)(self._load)
        self._kept: list[tuple[Any, int, Any]] = []
        self._loading_work = 0

    def answers(self, inputs: list[Any], most_work: int, watches: bool) -> list[Any]:
        """Return for each what it came to, its work, its features and its gaps."""
        loaded = self._loaded(self._request["source"], watches, _MOST_LOADING_WORK)
        found, counters = [], self._counters
        for given in inputs:
            result = self._run(loaded, given, most_work)
            found.append([result, most_work - counters.left, counters.features(), counters.gaps()])
        return found

    def keep(self, inputs: list[Any], most_work: list[int]) -> int:
        """These are for `first_difference`. Return the work that loading the source takes."""
        loaded = self._load(self._request["source"], False, _MOST_LOADING_WORK)
        self._loading_work = _MOST_LOADING_WORK - self._counters.left
        pairs = zip(inputs, most_work, strict=True)
        self._kept = [(given, most, self._run(loaded, given, most)) for given, most in pairs]
        return self._loading_work

    def first_difference(self, source: str, start: int) -> list[Any] | None:
        """Return the index of a kept input on which this source differs, and what it comes to."""
        try:
            loaded = self._loaded(source, False, 10 * self._loading_work + 10_000)
        except BaseException:
            return [start, ["error", ""]]
        for index in range(start, len(self._kept)):
            given, most_work, usual = self._kept[index]
            result = self._run(loaded, given, most_work)
            # 1 equals True, but is not as good an answer.
            if result != usual or type(result[-1]) is not type(usual[-1]):
                return [index, result]
        return None

    def _load(self, source: str, watches: bool, most_work: int) -> tuple[Any, ModuleType]:
        request, module = self._request, ModuleType("solution")
        vars(module).update(vars(driver.MODULE), **self._counters.names())
        sys.modules["solution"] = sys.modules["_judge_problem.solution"] = module
        tree = instrumented(source, watches)
        flags = __future__.annotations.compiler_flag
        self._counters.start(most_work)
        exec(compile(tree, request["name"], "exec", flags, dont_inherit=True), vars(module))
        return find_entry(module, request["owner"], request["is_method"], self._called), module

    def _run(
        self, loaded: tuple[Callable[..., Any], ModuleType], given: Any, most: int
    ) -> list[Any]:
        solution, module = loaded
        self._counters.start(most)
        try:
            answer, _ = self._interface.call(solution, given, Heap(vars(module)))
        except (TooMuchWork, MemoryError):
            return ["heavy"]
        except BaseException as error:
            return ["error", describe(error, self._request["name"])["message"]]
        return ["value", answer] if self._counters.left >= 0 else ["heavy"]


def serve() -> None:
    warnings.simplefilter("ignore")
    driver.with_deep_stack(lambda: serve_questions(_Guide))
