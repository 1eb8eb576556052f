"""Whole programs in Java. The class and its file may have any name."""

import posixpath

from judge.errors import CompileError
from judge.languages.build_dir import BuildDir
from judge.languages.diagnostics import warnings_in
from judge.languages.java.binding import driver_library, file_name
from judge.languages.java.compiler import compile_java, launch_java
from judge.languages.language import Programs, Source
from judge.languages.program import Program
from judge.source.alarms import braced_alarms

JVM_CAUSE = r"""(?m)^Exception in thread "[^"\n]{0,80}" (?:java\.\w+\.)?(.+)"""
JVM_END_OF_INPUT = r"^NoSuchElementException(: No line found)?$|parse null string|: null$"
with_alarms = braced_alarms("judge.Driver.now()", "double {} = {}", 'throw new Error("{}")')
_STARTER = """\
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        System.out.println(input.nextLine());
    }
}
"""


def jvm_options(build_dir: BuildDir) -> list[str]:
    """A heap that had to grow would cost the program a collection at each step."""
    return ["-Xss64m", f"-Xms{build_dir.heap_mib}m", "-Djava.io.tmpdir=."]


def _build(build_dir: BuildDir, source: Source) -> Program:
    library = driver_library(build_dir)
    files = {
        f"judge-{number}/{file_name(file, f'JudgeHelper{number - 1}' if number else 'Main')}": file
        for number, file in enumerate((source, *source.helpers))
    }
    build_dir.write({name: file.text for name, file in files.items()})
    output = compile_java(build_dir, files, library, added_columns=0)
    launch = launch_java(build_dir, library, [*jvm_options(build_dir), _main_class(source.first)])
    graded = next(iter(files))
    return Program(launch, warnings=warnings_in(output, graded), file=posixpath.basename(graded))


def _main_class(source: Source) -> str:
    """Of several classes with a `main`, the public one counts, or else the one named Main."""
    public = file_name(source, "Main").removesuffix(".java")
    owners = [f.owner or public for f in source.outline.functions if f.name == "main"]
    if not owners and source.outline.complete:
        raise CompileError("It has no method `main`, where a program starts.")
    owner = public if public in owners or not owners else owners[0]
    packages = [mark.name for mark in source.outline.marked("package")[:1]]
    return ".".join([*packages, owner.replace(".", "$")])


PROGRAMS = Programs(
    _build,
    starter=_STARTER,
    starter_file="Main.java",
    with_alarms=with_alarms,
    links_files=True,
    entry=r"\bvoid\s{1,80}main\s{0,80}\(",
    signs=r"\bSystem\.(out|in)\b|\bimport java\.",
    cause=JVM_CAUSE,
    end_of_input=JVM_END_OF_INPUT,
)
