"""Compile a C++ submission with its own files, and link it."""

import contextlib
import functools
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from judge.errors import BindError, CompileError, JudgeError
from judge.languages.build_dir import BuildDir, Command, Compiled
from judge.languages.cpp import own_files
from judge.languages.cpp.debugging import crash_frames, debugging_command
from judge.languages.cpp.toolchain import Toolchain, toolchains
from judge.languages.diagnostics import compile_error, warnings_in
from judge.languages.language import Source
from judge.languages.program import Program
from judge.sandbox.access import Access

FILE = "judge-submission.cpp"
# What a type is short for, which can take hundreds of characters to say.
_LONG_FORM = r" \{aka '[^'\n]{0,2000}'\}| \(aka '[^'\n]{0,2000}'\)|\b__(cxx11|1)::"


@dataclass(frozen=True)
class Compiler:
    tools: Toolchain
    build_dir: BuildDir
    source: Source

    def compile(self, text: str, units: dict[str, str], library: Path, flags: Command) -> Compiled:
        """`text` is written as FILE, for the `units` to include. The flags may name `library`."""
        tools, source = self.tools, self.source
        helpers = {name: each.text for name, each in own_files.laid_out(source).items()}
        # The solution's own folder must exist, for an include that starts with two dots.
        own = {FILE: text, f"judge-files/{source.folder}/.keep": ""}
        self.build_dir.write(own | units | helpers)
        compiler = debugging_command(tools) if source.debugging else tools.command
        command: Command = [*compiler, f"-idirafter{library}", *own_files.search_flags(source)]
        command += [*units, *flags, *tools.link_flags, "-o", "solution"]
        access = tools.access._replace(read=(*tools.access.read, str(library)))
        return self.build_dir.compile(command, access, tools.environment)

    def program(self, done: Compiled) -> Program:
        environment = {"JUDGE_DEBUGGING": "1"} if self.source.debugging else {}
        libraries = Access(run=self.tools.libraries)
        return Program(
            self.build_dir.launch_built(["solution"], libraries, environment),
            linked=True,
            warnings=warnings_in(without_long_forms(done.output), FILE),
            locate_crash=functools.partial(crash_frames, self.build_dir, FILE),
        )

    def error(self, done: Compiled) -> CompileError:
        sources = {FILE: self.source} | own_files.laid_out(self.source)
        return link_error(done.output) or compile_error(without_long_forms(done.output), sources)


def without_long_forms(output: str) -> str:
    return re.sub(_LONG_FORM, "", output)


def link_error(output: str) -> CompileError | None:
    lacking = re.search(r"undefined reference to `([^\n(']{1,200})", output)
    if lacking is None:
        return None
    if lacking[1] == "main":
        return CompileError("It has no function `main`, where a program starts.")
    return CompileError(f"{lacking[1]} is declared, but never defined.")


def with_any_compiler(
    build_dir: BuildDir, source: Source, build: Callable[[Compiler], Program]
) -> Program:
    """Each compiler accepts some code that the other refuses, and a student may have had either."""
    closest, *others = toolchains()
    try:
        return build(Compiler(closest, build_dir, source))
    except CompileError as error:
        if not error.lines or "file not found" in str(error):
            raise
        for tools in others:
            with contextlib.suppress(CompileError, BindError, JudgeError):
                note = f"It was built with {tools}, as the usual compiler refuses it."
                return build(Compiler(tools, build_dir, source))._replace(notes=(note,))
        raise
