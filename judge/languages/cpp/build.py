"""C++: the submission and one line of binding, compiled against a precompiled prelude."""

import functools
import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.errors import BindError, CompileError
from judge.languages.build_dir import BuildDir, Command, Compiled, Step
from judge.languages.cpp.binding import binding
from judge.languages.diagnostics import compile_error
from judge.languages.language import STACK_OVERFLOW, Language, Program, Source, tree_sitter_parser
from judge.languages.notation import Notation
from judge.languages.outline import Function, wrap_in_class
from judge.languages.toolchains import ask, driver_files, find_program, identity, libraries_near
from judge.problem.interface import Interface
from judge.problem.nodes import LINKS
from judge.sandbox.access import Access

_FILE = "judge-submission.cpp"
_BINDING = "judge-binding"
_SOURCES = ("prelude.hpp", "driver.hpp", "driver.cpp", "ListNode.hpp", "TreeNode.hpp")
# These turn an index out of range, and a missing return, from luck into a named error.
_CHECKS = ("-D_GLIBCXX_ASSERTIONS", "-fsanitize=return", "-fsanitize-undefined-trap-on-error")
_FLAGS = ("-std=c++2b", "-O2", "-w", "-pipe", "-pthread", *_CHECKS)
# What a type is short for, which can take hundreds of characters to say.
_LONG_FORM = r" \{aka '[^'\n]{0,2000}'\}| \(aka '[^'\n]{0,2000}'\)|\b__(cxx11|1)::"
_OWN_ERROR = rf"{_FILE}:[\d:]+ (fatal )?error"
_NAME_CLASH = r"error: .{0,300}(is ambiguous|redeclared as different|conflicting declaration)"


@dataclass(frozen=True)
class _Toolchain:
    compiler: Path
    identity: str
    includes: list[str]
    libraries: tuple[str, ...]
    access: Access
    environment: dict[str, str]


@functools.cache
def _toolchain() -> _Toolchain:
    found = find_program("g++", "g++ 11 or later (on Debian and Ubuntu: apt install g++)")
    # Asked rather than assumed, as g++ on PATH may be a wrapper such as ccache.
    report = ask(found, "-E", "-v", "-x", "c++", "-o", os.devnull, os.devnull)
    named = re.search(r"(?m)^COLLECT_GCC=(.+)", report)
    compiler = Path(shutil.which(named[1]) or found) if named else found
    prefix = compiler.resolve().parents[1]
    includes = re.findall(r"(?m)^ (/\S+)$", report)
    searched = re.findall(r"(?m)^(?:COMPILER|LIBRARY)_PATH=(.*)", report)
    folders = {os.path.normpath(folder) for paths in searched for folder in paths.split(":")}
    # Only the compiler's own folders: /usr/lib as a whole may hold the answers.
    own = sorted(folder for folder in folders if re.search("gcc|-linux-|-conda-", folder))
    loose = [str(path) for folder in folders for path in Path(folder).glob("*.[ao]")]
    tools = [prefix / "bin", *(shutil.which(tool) or "/usr/bin/" + tool for tool in ("as", "ld"))]
    libraries = libraries_near(prefix)
    access = Access(read=(*includes, *loose), run=(*map(str, tools), *own, *libraries))
    path = os.pathsep.join([str(prefix / "bin"), "/usr/bin", "/bin"])
    environment = {"PATH": path, "LC_ALL": "C"}
    version = identity(compiler) + report
    return _Toolchain(compiler, version, includes, libraries, access, environment)


def _prelude(build_dir: BuildDir) -> Path:
    tools = _toolchain()
    files = driver_files(__file__, *_SOURCES)
    jobs = (["-x", "c++-header", "prelude.hpp"], ["-c", "driver.cpp"])
    steps: list[Step] = [([tools.compiler, *_FLAGS, *job], tools.environment) for job in jobs]
    return build_dir.cached("the C++ precompiled header", tools.identity, files, *steps)


def _build(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    prelude = _prelude(build_dir)

    def compile(header: str, text: str, call: str) -> Compiled:
        main = _node_includes(prelude, source, interface)
        main += f'#define main judge_unused_main\n#include "{_FILE}"\n'
        main += call and f'#line 1 "{_BINDING}"\n{call}'
        build_dir.write({_FILE: text, "main.cpp": main})
        return _compile(build_dir, prelude, header)

    first = compile("prelude.hpp", source.text, binding(entry, interface))
    others = _other_readings(first, source, entry, interface)
    if not first.succeeded and not any(compile(*reading).succeeded for reading in others):
        if not _blames_binding(first):
            raise _error(first, source)
        # After an unclosed brace, the errors fall on the binding although it is not at fault.
        alone = first if source.outline.complete else compile("prelude.hpp", source.text, "")
        if re.search(_OWN_ERROR, alone.output):
            raise _error(alone, source)
        cause = "is private" if "is private" in first.output else "has the wrong signature"
        raise BindError(f"has a method that {cause}" if interface.methods else cause)
    libraries = Access(run=_toolchain().libraries)
    launch = build_dir.launch_built(["solution"], libraries, {})
    leaks = bool(interface.methods) or any(map(interface.uses, LINKS))
    return Program(launch, linked=True, leaks=leaks)


def _blames_binding(done: Compiled) -> bool:
    return _BINDING in done.output and not re.search(_OWN_ERROR, done.output)


def _other_readings(
    first: Compiled, source: Source, entry: Function, interface: Interface
) -> Iterator[tuple[str, str, str]]:
    """Yield a header, a text and a binding for each other way to build the file."""
    if "#include" in source.text and re.search(_NAME_CLASH, first.output):
        # A complete program may use a name that `using namespace std` would take.
        yield "driver.hpp", source.text, binding(entry, interface)
    if _blames_binding(first):
        yield "prelude.hpp", source.text, binding(entry, interface, as_declared=True)
    if not entry.owner:
        # Methods cut out of their class may call one another before they are declared.
        wrapped = wrap_in_class(source.text, source.outline, "struct Solution { ", "};")
        method = entry._replace(owner="Solution", is_method=True)
        yield "prelude.hpp", wrapped, binding(method, interface)


def _node_includes(prelude: Path, source: Source, interface: Interface) -> str:
    own = {known.name for known in source.outline.classes}
    needed = [name for name in LINKS if name in source.text or interface.uses(name)]
    return "".join(f'#include "{prelude}/{name}.hpp"\n' for name in needed if name not in own)


def _compile(build_dir: BuildDir, prelude: Path, header: str) -> Compiled:
    tools = _toolchain()
    command: Command = [
        tools.compiler,
        *_FLAGS,
        "-fmax-errors=5",
        "-ftabstop=1",
        "-include",
        prelude / header,
    ]
    command += ["main.cpp", prelude / "driver.o", "-o", "solution"]
    access = Access(read=(*tools.access.read, str(prelude)), run=tools.access.run)
    return build_dir.compile(command, access, tools.environment)


def _error(done: Compiled, source: Source) -> CompileError:
    if lacking := re.search(r"undefined reference to `([^\n]{1,200})'", done.output):
        return CompileError(f"{lacking[1]} is declared, but never defined.")
    return compile_error(re.sub(_LONG_FORM, "", done.output), {_FILE: source})


CPP = Language(
    name="cpp",
    title="C++",
    suffixes=(".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".h"),
    definition=r"NAME ?\([^()]{0,200}(vector ?<|&)|\bpublic ?:[^\0]*NAME ?\(",
    class_definition=r"\b(class NAME[^;{]*\{.*\b(public|private) ?:|struct NAME ?\{)",
    parser=tree_sitter_parser("judge.languages.cpp.outline", "tree_sitter_cpp"),
    owner="Solution",
    notation=Notation(
        types={"long": "long long", "float": "double"} | {name: f"{name}*" for name in LINKS},
        array="vector<{}>",
        parameter="{type}{ref} {name}",
        method="class Solution {{\npublic:\n    {returns} {name}({parameters}) {{\n    }}\n}};",
        class_stub="class {owner} {{\npublic:\n    {owner}({parameters}) {{\n    }}\n{members}}};",
        member="\n    {returns} {name}({parameters}) {{\n    }}\n",
        null="nullptr",
        variable="{type} {name} = {value};",
        brackets="{}",
        quotes_characters=True,
    ),
    version=lambda: "g++ " + ask(_toolchain().compiler, "-dumpfullversion", "-dumpversion"),
    build=_build,
    smoke_test="struct Solution { int increment(int n) { return n + 1; } };",
    out_of_memory="bad_alloc",
    last_words=(
        ("judge: stack overflow", STACK_OVERFLOW),
        (r"Assertion '__\w+ < .{0,80}size\(\)' failed", "An index is out of range."),
        (r"Assertion '!.{0,80}empty\(\)' failed", "An item was taken from an empty container."),
    ),
)
