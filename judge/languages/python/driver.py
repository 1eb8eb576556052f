"""The Python driver. The launcher imports it once, and each forked child calls `serve`."""

import __future__

import builtins
import functools
import importlib.util
import json
import os
import random
import site
import sys
import time
from collections.abc import Callable
from types import CodeType, ModuleType

from judge.errors import BindError
from judge.languages.python.channel import Channel
from judge.languages.python.entry_point import find_entry
from judge.languages.python.errors import COMPILE_ERRORS, describe, describe_compile_error
from judge.languages.python.indentation import parse_source
from judge.languages.python.outline import outline
from judge.languages.python.own_modules import OwnModules
from judge.values.interface import ClassInterface, FunctionInterface, Interface
from judge.values.linked import CLASSES, Heap
from judge.values.linked_types import NODE_CLASS
from judge.values.method import Method
from judge.values.prelude import prelude_names
from judge.values.type_names import LINKED_TYPES

# The first limit stops endless recursion quickly. The judge asks for the second after that.
_RECURSION_LIMIT, _DEEP_RECURSION_LIMIT = 20_000, 400_000
# From Python 3.14, an annotation may name a class that is still to be defined.
_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
_FRAME_WORDS = (1 << 16) + 1  # just over half of a block of 1 MiB
_STACK_BYTES, _DEEP_STACK_BYTES = 64 << 20, 512 << 20


def _prepare() -> ModuleType:
    if sys.version_info >= (3, 12):
        _use_python_lru_cache()
    site.setquit()
    # LeetCode lets `str` and `int` take any number of digits.
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    set_limit = sys.setrecursionlimit
    # A solution that asks for 3,000 frames means to raise the limit, not to lower it.
    sys.setrecursionlimit = lambda limit: set_limit(max(limit, _least_limit()))
    module = ModuleType("solution")
    vars(module).update(prelude_names(), __builtins__=builtins, judge_now=time.process_time)
    return module


def _least_limit() -> int:
    return _DEEP_RECURSION_LIMIT if "JUDGE_DEEP" in os.environ else _RECURSION_LIMIT


def raise_recursion_limit() -> None:
    sys.setrecursionlimit(_least_limit())


def serve() -> None:
    raise_recursion_limit()
    if "JUDGE_DEEP" in os.environ:
        with_deep_stack(_serve)
    elif sys.platform == "darwin":
        # There the main thread keeps the size of stack that Python was linked with.
        _on_thread(_serve, _STACK_BYTES)
    else:
        _with_room_for_frames(_serve)


def _with_room_for_frames(work: Callable[[], None]) -> None:
    """Python maps and unmaps memory whenever a recursion crosses the end of a block of frames.

    This function's own frame is made so large that its block has room for thousands more.
    """
    work()


_with_room_for_frames.__code__ = _with_room_for_frames.__code__.replace(co_stacksize=_FRAME_WORDS)


def with_deep_stack(work: Callable[[], None]) -> None:
    _on_thread(work, _DEEP_STACK_BYTES)


def _on_thread(work: Callable[[], None], stack_bytes: int) -> None:
    """Recursion through C, and all of it before 3.11, needs more stack than the main thread has."""
    import signal
    import threading

    # A fatal signal must reach the solution's thread, or it could still reply before it ends.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())

    def run() -> None:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        threading.stack_size(0)
        work()

    threading.stack_size(stack_bytes)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()


def _serve() -> None:
    module, channel = MODULE, Channel()
    # The first request is a text to outline, unless this is a restart.
    while (asked := channel.receive()) is not None:
        channel.write(json.dumps(outline(*asked)))
    channel.send("ready")
    request = channel.receive()
    file = module.__file__ = request["name"]
    interface = read_interface(request["interface"])
    supply_node(interface)
    sys.argv[:] = [file]
    sys.modules[module.__name__] = module
    if request["home"]:
        enter_package(module, *request["home"])
    else:
        # Not for the reference: if its answers go by chance, that must show.
        random.seed(0)
    if helpers := request["helpers"]:
        compiled = functools.partial(compile_source, strict=request["strict"])
        OwnModules(helpers, module, compiled).install(request["folder"])
    try:
        code = compile_source(request["source"], file, request["strict"])
    except COMPILE_ERRORS as error:
        channel.send("error", describe_compile_error(error, file, request["source"]))
        return
    try:
        exec(code, vars(module))
        solution = find_entry(module, request["owner"], request["is_method"], interface)
    except BindError as error:
        channel.send("error", {"kind": "entry", "message": str(error)})
        return
    except BaseException as error:
        channel.send("error", describe(error, file, helpers))
        return
    channel.send("loaded")
    nanoseconds = 0
    while True:
        request = answer = heap = None  # so that two large cases are never held at once
        request = channel.receive()
        try:
            answer = nanoseconds
            if request is not None:
                heap = Heap(vars(module), is_spare=True)
                answer, nanoseconds = interface.call(solution, request, heap)
            channel.send("value", answer)
        except BaseException as error:
            channel.send("error", describe(error, file, helpers))


def read_interface(arguments: list[str]) -> Interface:
    """Read what `driver_arguments` gives."""
    in_place = int(arguments[0])
    entry, *members = map(Method.parse, arguments[1:])
    if members:
        return ClassInterface(entry, members)
    return FunctionInterface(entry, list(entry.parameters)[in_place] if in_place >= 0 else "")


def supply_node(interface: Interface) -> None:
    """Several kinds of node share a name, so a solution gets the one that its problem has."""
    for kind in filter(interface.uses, LINKED_TYPES):
        vars(MODULE)[NODE_CLASS] = CLASSES[kind.name]


def enter_package(module: ModuleType, folder: str, search_path: list[str]) -> None:
    """A problem's own solution may import the files beside it, and installed packages."""
    package = sys.modules["_judge_problem"] = ModuleType("_judge_problem")
    package.__path__ = [folder]
    module.__package__ = package.__name__
    module.__file__ = os.path.join(folder, str(module.__file__))
    sys.modules[f"{package.__name__}.solution"] = module
    sys.path += search_path


def compile_source(text: str, file: str, strict: bool) -> CodeType:
    try:
        code: CodeType = compile(text, file, "exec", _LAZY_ANNOTATIONS, dont_inherit=True)
    except IndentationError:
        if strict:
            raise
        mended, _ = parse_source(text, file)
        code = compile(mended, file, "exec", _LAZY_ANNOTATIONS, dont_inherit=True)
    return code


def _use_python_lru_cache() -> None:
    """From 3.12, recursion through the C version of lru_cache stops early, whatever the limit."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    pure = importlib.util.module_from_spec(spec)
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = ModuleType("_functools")
    try:
        spec.loader.exec_module(pure)
    finally:
        sys.modules["_functools"] = accelerator
    vars(functools)["_lru_cache_wrapper"] = pure._lru_cache_wrapper


MODULE = _prepare()
