"""Java: javac builds the submission, and a precompiled driver finds its method by reflection."""

import functools
import os
import re
from dataclasses import replace
from pathlib import Path

from judge.errors import JudgeError
from judge.languages import scanning
from judge.languages.build_dir import BuildDir, Command
from judge.languages.language import Language, Notation, Program, Source
from judge.languages.toolchains import ask, driver_text, find_program, identity, libraries_near
from judge.problem.interface import Interface
from judge.sandbox.access import Access

_FILE = "JudgeSubmission.java"
_PACKAGES = (
    "util util.function util.stream util.concurrent util.concurrent.atomic util.regex math io"
)
_IMPORTS = "".join(f"import java.{package}.*; " for package in _PACKAGES.split())
# A short life gains nothing from the optimising compiler or from parallel collection.
_VM_FLAGS = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto")
_JAVAC_FLAGS = (
    *(f"-J{flag}" for flag in (*_VM_FLAGS, "-Xmx1g", "-Xss16m")),
    *("-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "5", "-d", "."),
)
_ENVIRONMENT = {"LC_ALL": "C.UTF-8", "MALLOC_ARENA_MAX": "2"}
_IMPORT = r"\bimport\s{1,80}(static\s{1,80})?"
_FOREIGN_IMPORT = _IMPORT + r"(?!static\b|javax?\.)\w[\w.*\s]{0,300};"


@functools.cache
def _home() -> Path:
    javac = find_program(
        "javac", "a JDK, 17 or later (on Debian and Ubuntu: apt install default-jdk)"
    )
    home = javac.resolve().parents[1]
    if (home / "release").is_file():
        return home
    settings = ask(javac, "-J-XshowSettings:properties", "-J-version")
    if found := re.search(r"java\.home = (.+)", settings):
        return Path(found[1])
    raise JudgeError(f"{javac} does not say where its JDK is.")


@functools.cache
def _access(driver: Path) -> Access:
    home = _home()
    # Distributions move a JDK's settings to /etc, and link to them.
    links = [
        str(path)
        for part in ("lib", "conf")
        for path in (home / part).rglob("*")
        if path.is_symlink()
    ]
    return Access(
        read=(*filter(os.path.exists, links), str(driver)),
        run=(str(home), *libraries_near(home.parent)),
    )


def _driver(build_dir: BuildDir) -> Path:
    files = {name: driver_text(__file__, name) for name in ("Driver.java", "Prelude.java")}

    def fill(folder: Path) -> None:
        for name, text in files.items():
            (folder / name).write_text(text)
        # Inline concatenation spares each start the set-up of invokedynamic.
        command: Command = [_home() / "bin/javac", *_JAVAC_FLAGS, "-XDstringConcat=inline", *files]
        build_dir.prepare(folder, command, _ENVIRONMENT)
        for name in files:
            (folder / name).unlink()

    key = [identity(_home() / "lib/modules"), *_JAVAC_FLAGS, *files.values()]
    return build_dir.cached("the Java driver", key, fill)


def _build(build_dir: BuildDir, source: Source, interface: Interface) -> Program:
    driver = _driver(build_dir)
    text, notes = _as_compilation_unit(source.text, interface.method)
    build_dir.write(_FILE, _IMPORTS + text)
    javac: Command = [_home() / "bin/javac", *_JAVAC_FLAGS, "-cp", driver, _FILE]
    done = build_dir.compile(javac, _access(driver), _ENVIRONMENT)
    if not done.succeeded:
        # The imports share line 1 with the student's code; take them out of its echo and caret.
        output = re.sub(rf"{re.escape(_IMPORTS)}(.*\n) {{0,{len(_IMPORTS)}}}", r"\1", done.output)
        raise replace(done, output=output).error(_FILE, source.name)
    command: Command = [
        _home() / "bin/java",
        *_VM_FLAGS,
        f"-Xmx{build_dir.heap_mib}m",
        "-Xms16m",
        "-XX:-OmitStackTraceInFastThrow",
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        *("-cp", f".{os.pathsep}{driver}", "judge.Driver", _FILE, interface.method),
        *map(str, interface.parameters.values()),
    ]
    return Program(build_dir.launch(command, _access(driver), _ENVIRONMENT), notes=notes)


def _as_compilation_unit(text: str, method: str) -> tuple[str, tuple[str, ...]]:
    notes = []
    text, packages = scanning.blank_matches(text, r"^[ \t]*package\s[^;{}]{1,300};")
    if packages:
        notes.append("The package line was ignored.")
    text, imports = scanning.blank_matches(text, _FOREIGN_IMPORT)
    if imports:
        notes.append(f"Imports from outside the JDK were ignored: {' '.join(imports[:5])}")
        names = "|".join(re.findall(r"(\w+) ?;", " ".join(imports[:100])))
        text, _ = scanning.blank_matches(text, rf"@(?:{names})(?<!@)\b(?:\([^()]{{0,1000}}\))?")
    code = scanning.code_only(text)
    if any(not function.scopes for function in scanning.functions_like(code, method)):
        notes.append("The methods had no class, so they were put in one.")
        text = scanning.wrap_in_class(text, _IMPORT + r"[\w.*\s]{1,300};", "class Solution { ")
        return text, tuple(notes)
    # A public class must be named like its file, and only a nested one can be static or private.
    modifiers = [
        (statement.start + found.start(), statement.start + found.end())
        for statement in scanning.statements(code)
        if not statement.scopes and statement.opens_block
        for found in re.finditer(r"\b(public|private|protected|static)\b", statement.text)
    ]
    return scanning.blank_spans(text, modifiers), tuple(notes)


JAVA = Language(
    name="java",
    title="Java",
    suffixes=(".java",),
    definition=scanning.TYPED_DEFINITION.format(initial="[a-z]"),
    entry="Solution.{name}",
    notation=Notation(
        types="int, long, double, boolean, char, String",
        array="{}[]",
        parameter="{type} {name}",
        method="class Solution {{\n    public {returns} {name}({parameters}) {{\n    }}\n}}",
        variable="{type} {name} = {value};",
        characters="{}.toCharArray()",
        brackets="{}",
        quotes_characters=True,
        long_suffix="L",
    ),
    version=lambda: ask(_home() / "bin/javac", "-version"),
    build=_build,
    probe="class Solution { int probe(int n) { return n + 1; } }",
    out_of_memory="OutOfMemoryError|insufficient memory",
)
