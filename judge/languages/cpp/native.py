"""Compile and link a whole program in C or C++."""

import contextlib
import functools
import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.errors import CompileError, JudgeError
from judge.languages.build_dir import BuildDir, Command
from judge.languages.cpp.compiler import link_error, without_long_forms
from judge.languages.cpp.debugging import WARNINGS, crash_frames, tracing_flags
from judge.languages.cpp.own_files import HEADERS
from judge.languages.cpp.toolchain import Toolchain
from judge.languages.diagnostics import compile_error, warnings_in
from judge.languages.language import Source
from judge.languages.layout import ROOT, lay_out
from judge.languages.program import Program
from judge.languages.toolchains import driver_files
from judge.sandbox.access import Access
from judge.source.alarms import braced_alarms

MAIN = r"\bmain\s{0,80}\("
with_alarms = braced_alarms("judge_now()", "double {} = {}", 'judge_fail("{}")')
_CLOCK = """\
#ifdef __cplusplus
extern "C" {
#endif
double judge_now(void);
void judge_fail(const char*);
#ifdef __cplusplus
}
#endif
"""
# Arithmetic and pointers do what they seem to in an unoptimised build, which students test with.
FLAGS = ("-O2", "-pipe", "-pthread", "-fwrapv", "-fno-strict-aliasing", "-ftabstop=1", *WARNINGS)
_WRAPPED = ("scanf", "__isoc99_scanf", "__isoc23_scanf")


class Attempt(NamedTuple):
    tools: Toolchain
    flags: tuple[str, ...]
    folders: tuple[str, ...] = ()  # that the flags name


def build_native(build_dir: BuildDir, source: Source, attempts: Iterator[Attempt]) -> Program:
    """Compilers and standards each refuse some code, so each attempt gets a turn."""
    try:
        return _build(build_dir, source, next(attempts))
    except CompileError as error:
        for attempt in attempts if error.lines and "No such file" not in str(error) else ():
            with contextlib.suppress(CompileError, JudgeError):
                return _build(build_dir, source, attempt)
        raise


def _build(build_dir: BuildDir, source: Source, attempt: Attempt) -> Program:
    tools = attempt.tools
    files = lay_out(build_dir, source, source.language.suffix)
    graded = next(iter(files))
    folders = dict.fromkeys([ROOT, *map(posixpath.dirname, files)])
    command: Command = [tools.compiler, *tools.options, *attempt.flags]
    command += [f"-idirafter{folder}" for folder in folders]
    if source.zeroed and tools.can_zero:
        command.append("-ftrivial-auto-var-init=zero")
    command += _units(files)
    readable = attempt.folders
    if source.debugging:
        library = _watch_library(build_dir, tools)
        command += [*_debugging_flags(build_dir, source, tools), library / "watch.o"]
        readable += (str(library),)
    command += [*tools.link_flags, "-lm", "-o", "solution"]
    access = tools.access._replace(read=(*tools.access.read, *readable))
    done = build_dir.compile(command, access, tools.environment)
    output = without_long_forms(done.output)
    if not done.succeeded:
        raise link_error(output) or compile_error(output, files)
    libraries = Access(run=tools.libraries, own_process=False)
    launch = build_dir.launch_built(["solution"], libraries, {})
    return Program(
        launch._replace(stack_mib=build_dir.stack_mib),
        warnings=warnings_in(output, graded),
        locate_crash=functools.partial(crash_frames, build_dir, posixpath.basename(graded)),
        file=graded,
    )


def _units(files: dict[str, Source]) -> list[str]:
    """Return those to compile: no header, no other program, and none that another includes."""
    graded = next(iter(files.values()))
    texts = "\n".join(file.text for file in files.values())
    included = set(map(posixpath.basename, re.findall(r'# ?include ?"([^"\n]{1,200})"', texts)))
    units: dict[int, str] = {}
    for name, file in files.items():
        is_c = graded.language.name == "c"
        is_source = not name.endswith(HEADERS) and (name.endswith(".c") or not is_c)
        is_other_program = file is not graded and re.search(MAIN, file.text)
        is_included = posixpath.basename(file.place) in included
        if file is graded.first or (is_source and not is_other_program and not is_included):
            units.setdefault(id(file), name)
    return list(units.values())


def _debugging_flags(build_dir: BuildDir, source: Source, tools: Toolchain) -> list[str]:
    flags = [*tracing_flags(tools), "-fsanitize=return", "-fsanitize-undefined-trap-on-error"]
    if tools.dialect == "c" or tools.is_clang:
        flags.append("-O0")
    if sys.platform == "linux":
        flags += [f"-Wl,--wrap={name}" for name in _WRAPPED]
    if "judge_now()" in source.text:
        build_dir.write({"judge-clock.h": _CLOCK})
        flags += ["-include", "judge-clock.h"]
    return flags


def _watch_library(build_dir: BuildDir, tools: Toolchain) -> Path:
    command: Command = [tools.compiler, *tools.options, "-x", tools.dialect, "-c", "watch.c"]
    files = driver_files(__file__, "watch.c")
    title = f"the crash reporter for {tools}"
    return build_dir.cached(title, tools.identity, files, (command, tools.environment))
