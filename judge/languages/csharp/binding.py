"""A precompiled driver loads the submission, and finds the entry point by reflection."""

from pathlib import Path

from judge.languages.build_dir import BuildDir
from judge.languages.csharp.compiler import compile_csharp, csharp_library, launch_csharp
from judge.languages.csharp.notation import NOTATION
from judge.languages.diagnostics import warnings_in
from judge.languages.language import Source, driver_arguments
from judge.languages.program import Program
from judge.languages.toolchains import driver_files
from judge.source.outline import Function, wrap_in_class
from judge.values.interface import Interface

_FILE = "JudgeSubmission.cs"


def bind(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    driver = driver_library(build_dir)
    text, notes = source.text, []
    if not entry.owner:
        notes.append("The methods had no class, so they were put in one.")
        text = wrap_in_class(text, source.outline, "class Solution { ")
    text += NOTATION.lacking_node(interface, source.class_names)
    helpers = {source.helper_name(number): each for number, each in enumerate(source.helpers)}
    build_dir.write({_FILE: text} | {name: helper.text for name, helper in helpers.items()})
    output = compile_csharp(build_dir, {_FILE: source} | helpers, driver, ["-target:library"])
    arguments = [entry.owner or "Solution", *driver_arguments(interface)]
    launch = launch_csharp(build_dir, driver, [driver / "JudgeDriver.dll", *arguments])
    return Program(launch, notes=tuple(notes), warnings=warnings_in(output, _FILE))


def driver_library(build_dir: BuildDir) -> Path:
    files = driver_files(__file__, "Driver.cs", "Reader.cs", "Writer.cs", "Prelude.cs")
    return csharp_library(build_dir, "the C# driver", files)
