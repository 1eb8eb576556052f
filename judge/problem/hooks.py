"""Load and call a problem's own Python code, which is trusted."""

import contextlib
import difflib
import importlib
import importlib.machinery
import importlib.util
import itertools
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from judge.documents.decoding import read_text
from judge.errors import UsageError
from judge.problem.mistake import Mistake
from judge.problem.watchdog import Runaway, Watchdog
from judge.values.interface import Input

_RECURSION_LIMIT = 10_000
_package_numbers = itertools.count()
# Hooks need not be thread-safe, and `running` changes interpreter-wide settings.
_one_at_a_time = threading.RLock()


_Value = TypeVar("_Value")


class _Hook(Generic[_Value]):
    """A name in an optional module, which is imported on first use. It is None if absent."""

    def __init__(self, module: str) -> None:
        self.module = module

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, hooks: "Hooks", owner: type) -> _Value | None:
        value = vars(hooks)[self._name] = hooks.load(self.module, self._name)
        return value  # type: ignore[no-any-return]


class _WithPrelude(importlib.machinery.SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        from judge.values.prelude import prelude_names

        vars(module).update(prelude_names())
        super().exec_module(module)


class Hooks:
    """The `reference` folder, imported as a package. docs/hooks.md describes each hook."""

    validate = _Hook[Callable[..., None]]("validator")
    check = _Hook[Callable[..., None]]("checker")
    bounds = _Hook[Callable[..., Mapping[str, tuple[Any, Any, Any]]]]("validator")
    generate = _Hook[Callable[[str], Mapping[str, Mapping[str, Any]]]]("generators")
    growing = _Hook[Callable[[], Iterable[tuple[int, Input]]]]("generators")
    draw = _Hook[Callable[[Any, int], Input]]("generators")
    inputs = _Hook[Callable[[], Any]]("strategies")
    smaller = _Hook[Callable[..., Iterable[Input]]]("shrinker")
    explain = _Hook[Callable[..., tuple[Sequence[int], str]]]("explanations")
    pointed = _Hook[Callable[..., Iterable[tuple[int, int]]]]("explanations")
    steps = _Hook[Callable[..., Iterable[Any]]]("explanations")
    MISTAKES = _Hook[Sequence[Mistake]]("mistakes")
    probes = _Hook[Callable[[], Iterable[Input]]]("mistakes")

    def __init__(self, folder: Path, seconds: float) -> None:
        self.folder = folder
        self._seconds, self._watchdog = seconds, Watchdog()
        self._package = f"_judge_problem_{next(_package_numbers)}"
        package = ModuleType(self._package)
        package.__path__ = [str(folder)]
        sys.modules[self._package] = package

    def load(self, module: str, name: str) -> Any:
        if not (self.folder / f"{module}.py").is_file():
            return None
        with self.running():
            return getattr(importlib.import_module(f"{self._package}.{module}"), name, None)

    def missing(self, name: str, purpose: str) -> UsageError:
        module = vars(Hooks)[name].module
        return UsageError(f"{purpose} needs `{name}` in {self.folder / module}.py")

    def refuse_misspelt(self) -> None:
        """A checker or validator that is passed over in silence would give wrong grades."""
        if (self.folder / "checker.py").exists() and not self.check:
            raise self.missing("check", "a checker")
        if (self.folder / "validator.py").exists() and not self.validate:
            names = self.load("validator", "__dict__")
            if not self.bounds or difflib.get_close_matches("validate", names, cutoff=0.8):
                raise self.missing("validate", "a validator")

    def text(self, name: str) -> str:
        path = self.folder / name
        return read_text(path) if path.is_file() else ""

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Let problem code recurse, keep its prints out of reports, and name its faults."""
        with _one_at_a_time, contextlib.redirect_stdout(sys.stderr):
            limit, wrote_no_bytecode = sys.getrecursionlimit(), sys.dont_write_bytecode
            sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
            sys.dont_write_bytecode = True
            try:
                yield
            except UsageError:
                raise
            except (Exception, SystemExit) as error:
                raise UsageError(self._describe(error)) from error
            finally:
                sys.setrecursionlimit(limit)
                sys.dont_write_bytecode = wrote_no_bytecode

    def watched(self, what: str, work: Callable[[], _Value]) -> _Value:
        """Like `running`, for code that meets large inputs, and so may recurse deeply or loop."""
        with self.running():
            try:
                return self._watchdog.run(work, self._seconds)
            except Runaway as error:
                raise UsageError(f"{what} {error}") from None

    def offer_solution(self) -> None:
        """solution.py runs here only if a hook uses it, with the names that it has on LeetCode."""
        name, path = f"{self._package}.solution", self.folder / "solution.py"
        if path.is_file():
            loader = importlib.util.LazyLoader(_WithPrelude(name, str(path)))
            spec = importlib.machinery.ModuleSpec(name, loader, origin=str(path))
            spec.has_location = True
            module = importlib.util.module_from_spec(spec)
            sys.modules[name] = vars(sys.modules[self._package])["solution"] = module
            loader.exec_module(module)

    def _describe(self, error: BaseException) -> str:
        place = folder = str(self.folder)
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename.startswith(folder):
                place = f"{frame.f_code.co_filename}, line {line}"
        return f"{place}: {type(error).__name__}: {error}"


def refusal_of(hook: Callable[..., None], *arguments: Any) -> str | None:
    """A validator or a checker refuses by raising ValueError. Return its reason, if it does."""
    try:
        hook(*arguments)
    except ValueError as error:
        return str(error)
    return None
