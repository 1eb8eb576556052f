"""Kotlin, on the JVM."""

import functools
import posixpath
import re
from pathlib import Path

from judge.errors import CompileError, JudgeError
from judge.languages.build_dir import BuildDir, Command
from judge.languages.diagnostics import compile_error, warnings_in
from judge.languages.java.compiler import compile_on_jvm, launch_java
from judge.languages.java.language import JAVA
from judge.languages.java.programs import JVM_CAUSE, JVM_END_OF_INPUT, jvm_options
from judge.languages.language import Language, Programs, Source, tree_sitter_parser
from judge.languages.layout import ROOT, first_file
from judge.languages.program import Program
from judge.languages.toolchains import find_program
from judge.source.alarms import braced_alarms
from judge.source.outline import Outline

_INSTALL = "Kotlin 1.6 or later (from kotlinlang.org, or conda-forge's kotlin)"
_COMPILER = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"
_CLOCK = """
object JudgeClock { val start = System.nanoTime() }
fun judgeNow() = (System.nanoTime() - JudgeClock.start) / 1e9
"""
_FILE = "JudgeSubmission.kt"


@functools.cache
def _library() -> Path:
    """`kotlinc` is a shell script that starts the JVM. Each distribution has its jars elsewhere."""
    home = find_program("kotlinc", _INSTALL).resolve().parents[1]
    for folder in ("lib", "libexec/lib", "libexec/kotlin/lib"):
        if (home / folder / "kotlin-compiler.jar").is_file():
            return home / folder
    raise JudgeError(f"{home} has no kotlin-compiler.jar. Install {_INSTALL}.")


def _version() -> str:
    import zipfile

    with zipfile.ZipFile(_library() / "kotlin-stdlib.jar") as jar:
        found = re.search(rb"Implementation-Version: ([\d.]+)", jar.read("META-INF/MANIFEST.MF"))
    return f"Kotlin {found[1].decode() if found else '?'}, {JAVA.version()}"


def _build(build_dir: BuildDir, source: Source) -> Program:
    library = _library()
    standard = library / "kotlin-stdlib.jar"
    files = {_FILE: source} | {f"{ROOT}/{helper.place}": helper for helper in source.helpers}
    build_dir.write({name: file.text for name, file in files.items()})
    arguments: Command = ["-cp", library / "kotlin-compiler.jar", _COMPILER, "-no-stdlib"]
    arguments += ["-no-reflect", "-Xdisable-default-scripting-plugin", "-cp", standard, "-d", "."]
    done = compile_on_jvm(build_dir, library, [*arguments, *files])
    if not done.succeeded:
        raise compile_error(done.output, files)
    main = _main_class(build_dir.folder, posixpath.basename(first_file(files)))
    launch = launch_java(build_dir, standard, [*jvm_options(build_dir), main])
    return Program(launch, warnings=warnings_in(done.output, _FILE), file=_FILE)


def _main_class(folder: Path, file: str) -> str:
    """A class file names its methods and its source. `main` may be top-level, or an object's."""
    for path in sorted(folder.rglob("*.class"), key=lambda path: len(path.name)):
        code = path.read_bytes()
        if b"\x00\x04main" in code and file.encode() in code:
            return ".".join(path.relative_to(folder).with_suffix("").parts)
    raise CompileError("It has no function `main`, where a program starts.")


def _with_alarms(text: str, outline: Outline) -> str:
    """Bare braces would make a lambda, so each loop is put in an `if`."""
    check = braced_alarms("judgeNow()", "val {} = {}", 'throw Error("{}")', block="if (true) {")
    return check(text, outline) + _CLOCK


KOTLIN = Language(
    name="kotlin",
    title="Kotlin",
    suffix=".kt",
    version=_version,
    programs=Programs(
        _build,
        starter="fun main() {\n    val line = readln()\n    println(line)\n}\n",
        starter_file="Main.kt",
        with_alarms=_with_alarms,
        links_files=True,
        entry=r"\bfun main ?\(",
        signs=r"\bfun main ?\(",
        cause=JVM_CAUSE,
        end_of_input=f"ReadAfterEOFException|{JVM_END_OF_INPUT}",
    ),
    parser=tree_sitter_parser("judge.languages.kotlin.outline", "tree_sitter_kotlin"),
    out_of_memory=JAVA.out_of_memory,
    last_words=JAVA.last_words,
)
