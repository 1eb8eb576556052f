"""A precompiled driver finds the entry point by reflection."""

from pathlib import Path

from judge.languages.build_dir import BuildDir
from judge.languages.diagnostics import warnings_in
from judge.languages.java.compiler import compile_java, java_library, launch_java
from judge.languages.java.notation import NOTATION
from judge.languages.language import Source, driver_arguments
from judge.languages.program import Program
from judge.languages.toolchains import driver_files
from judge.source.outline import Function, Outline, blank, wrap_in_class
from judge.values.interface import Interface

_PACKAGES = "math io util util.function util.stream util.concurrent util.concurrent.atomic"
_PACKAGES += " util.regex"
_IMPORTS = "".join(f"import java.{package}.*; " for package in _PACKAGES.split())
# So that `public class Solution` compiles even where the grammar cannot find its `public`.
_FILE = "Solution.java"
_OPEN_DESCRIPTORS = "--add-opens=java.base/java.io=ALL-UNNAMED"


def bind(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    driver = driver_library(build_dir)
    text, notes = _as_compilation_unit(source, entry)
    text += NOTATION.lacking_node(interface, source.class_names)
    sources = {_FILE: source}
    for number, helper in enumerate(source.helpers):
        sources[f"judge-{number}/{file_name(helper, f'JudgeHelper{number}')}"] = helper
    build_dir.write({name: _with_imports(s.text, s.outline) for name, s in sources.items()})
    build_dir.write({_FILE: _with_imports(text, source.outline)})
    output = compile_java(build_dir, sources, driver, added_columns=len(_IMPORTS))
    # Files that use one another keep their packages.
    packages = source.outline.marked("package")[:1] if source.helpers else []
    owner = (entry.owner or "Solution").replace(".", "$")
    target = ".".join([*(package.name for package in packages), owner])
    arguments = [_OPEN_DESCRIPTORS, "judge.Driver", target, *driver_arguments(interface)]
    launch = launch_java(build_dir, driver, arguments)
    return Program(launch, notes=notes, warnings=warnings_in(output, _FILE))


def driver_library(build_dir: BuildDir) -> Path:
    files = driver_files(__file__, "Driver.java", "Reader.java", "Writer.java", "Prelude.java")
    return java_library(build_dir, "the Java driver", files)


def _as_compilation_unit(source: Source, entry: Function) -> tuple[str, tuple[str, ...]]:
    outline, notes = source.outline, []
    if packages := [] if source.helpers else outline.marked("package"):
        notes.append("The package line was ignored.")
    # LeetCode has this class, which the prelude supplies.
    pairs = [mark for mark in outline.marked("import") if mark.name == "javafx.util.Pair"]
    text = blank(source.text, packages + pairs)
    if not entry.owner:
        notes.append("The methods had no class, so they were put in one.")
        return wrap_in_class(text, outline, "class Solution { "), tuple(notes)
    # A public class must be named like its file, and only a nested one can be static or private.
    nested = [] if source.strict else outline.marked("nested only")
    return blank(text, outline.marked("public") + nested), tuple(notes)


def _with_imports(text: str, outline: Outline) -> str:
    kept = [mark.end for mark in outline.marked("package") if text[mark.start] != " "]
    split = kept[0] if kept else 0
    return text[:split] + _IMPORTS + text[split:]


def file_name(source: Source, otherwise: str) -> str:
    """A public class must be in a file of its own name."""
    starts = [mark.start for mark in source.outline.marked("public")[:1]]
    public = [p for p in source.outline.pieces for start in starts if p.start <= start < p.end]
    return next((name[:60] for piece in public for name in piece.defines), otherwise) + ".java"
