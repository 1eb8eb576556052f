"""Whole programs in Python."""

import json
import os

from judge.errors import CompileError, JudgeError
from judge.languages.build_dir import BuildDir
from judge.languages.diagnostics import compile_error, warnings_in
from judge.languages.language import Programs, Source
from judge.languages.layout import first_file, lay_out
from judge.languages.program import Program
from judge.languages.python.alarms import with_alarms
from judge.languages.python.binding import access_from, driver_launch, search_path
from judge.languages.python.modules import FORKED
from judge.languages.python.script import CHECK, COMPILED
from judge.sandbox.process import Budget, Stop
from judge.sandbox.sandbox import Launch
from judge.sandbox.seccomp import Role


def build(build_dir: BuildDir, source: Source) -> Program:
    files = lay_out(build_dir, source, ".py")
    graded, folder = next(iter(files)), build_dir.folder
    access, environment = driver_launch().access, {}
    if source.home:
        access = access_from(source.home)
        environment["JUDGE_PYTHON_PATH"] = os.pathsep.join([str(source.home), *search_path()])
    if source.debugging:
        environment["JUDGE_DEBUGGING"] = "1"
    access = access._replace(read=(*access.read, str(folder)))
    launch = Launch(Role.FORKED, access=access, environment=environment, module=FORKED)
    code, output = _checked(
        build_dir, launch._replace(arguments=(CHECK, f"{folder}/{graded}")), graded
    )
    if not code:
        raise compile_error(output, files)
    (folder / f"{graded}{COMPILED}").write_bytes(code)
    launch = launch._replace(
        arguments=(str(folder / first_file(files)),), stack_mib=build_dir.stack_mib
    )
    return Program(launch, warnings=warnings_in(output, graded), file=graded, can_mark_prompts=True)


def _checked(build_dir: BuildDir, launch: Launch, file: str) -> tuple[bytes, str]:
    """Return its code, and its errors and warnings as a compiler would print them."""
    facts = build_dir.run(launch, Budget(30, 2 << 20, printed_bytes=1 << 20, reply_bytes=1 << 27))
    if facts.stop is Stop.STARVED:
        raise JudgeError("The machine was too busy to read the file.")
    if facts.stop is not Stop.ENDED or facts.exit_status:
        raise CompileError("Python could not compile this file: it is too large or too deep.")
    code, remarks = json.loads(facts.reply)
    return bytes.fromhex(code), "\n".join(
        f"{file}:{line}:{column}: {kind}: " + text.replace("\n", "\n\t")
        for kind, line, column, text in remarks
    )


PROGRAMS = Programs(
    build,
    starter="line = input()\nprint(line)\n",
    starter_file="main.py",
    with_alarms=with_alarms,
    entry=r"\b(print|input|open) ?\(|\bstd(in|out)\b|__main__|\bmain\(\)",
    signs=r"(?m)^(def |import \w|from \w|for .{1,200}:$)|\b(print|input) ?\(",
    cause=r"(?m)^  .*\n(\w[\w.]*(?:: .*)?)$",
    end_of_input=r"^EOFError|: ''$|to unpack \(expected \d+, got 0\)",
    innermost_is_last=True,
)
