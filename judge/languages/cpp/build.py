"""C++: the submission and one line of binding, compiled against a precompiled prelude."""

import functools
import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.languages import scanning
from judge.languages.build_dir import BuildDir, Command, Compiled
from judge.languages.entry import Entry, EntryError, choose_entry, expected_form
from judge.languages.language import STACK_OVERFLOW, Language, Notation, Program, Source
from judge.languages.toolchains import ask, driver_text, find_program, identity, libraries_near
from judge.problem.interface import Interface, ValueType
from judge.sandbox.access import Access

_FILE = "judge-submission.cpp"
_BINDING = "judge-binding"
_FLAGS = (
    "-std=c++2b",
    "-O2",
    "-w",
    "-pipe",
    "-pthread",
    # These turn an index out of range, and a missing return, from luck into a named error.
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=return",
    "-fsanitize-undefined-trap-on-error",
)
_INCLUDE = r'(?m)^[ \t]*#[ \t]*include[ \t]*["<](?!/)([^"<>\n]{1,200})[">]'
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
    return _Toolchain(
        compiler, identity(compiler) + report, includes, libraries, access, environment
    )


def _prelude(build_dir: BuildDir) -> Path:
    tools = _toolchain()
    files = {
        name: driver_text(__file__, name) for name in ("prelude.hpp", "driver.hpp", "driver.cpp")
    }
    files |= {name: driver_text(__file__, name) for name in ("ListNode.hpp", "TreeNode.hpp")}

    def fill(folder: Path) -> None:
        for name, text in files.items():
            (folder / name).write_text(text)
        for job in (["-x", "c++-header", "prelude.hpp"], ["-c", "driver.cpp"]):
            build_dir.prepare(folder, [tools.compiler, *_FLAGS, *job], tools.environment)

    key = [tools.identity, *_FLAGS, *files.values()]
    return build_dir.cached("the C++ precompiled header", key, fill)


def _build(build_dir: BuildDir, source: Source, interface: Interface) -> Program:
    prelude = _prelude(build_dir)
    text, absent = _without_absent_headers(source.text)
    try:
        notes = _build_solution(build_dir, prelude, Source(source.name, text), interface)
    except EntryError:
        # A syntax error can hide or garble the entry point, and is the better thing to report.
        alone = _compile(build_dir, prelude, "prelude.hpp", text, binding="")
        if f"{_FILE}:" in alone.output:
            raise alone.error(_FILE, source.name) from None
        raise
    if absent:
        notes += (f"Headers that are not here were ignored: {', '.join(absent[:5])}",)
    libraries = Access(run=_toolchain().libraries)
    return Program(build_dir.launch_built("solution", libraries, {}), notes=notes, linked=True)


def _without_absent_headers(text: str) -> tuple[str, list[str]]:
    """A project's own headers are seldom needed, as the prelude supplies what they include."""
    absent = [
        name
        for name in list(dict.fromkeys(re.findall(_INCLUDE, text)))[:200]
        if not any(os.path.isfile(f"{folder}/{name}") for folder in _toolchain().includes)
    ]
    return re.sub(_INCLUDE, lambda found: "" if found[1] in absent else found[0], text), absent


def _build_solution(
    build_dir: BuildDir, prelude: Path, source: Source, interface: Interface
) -> tuple[str, ...]:
    """Build the executable, and return the notes on its entry point."""
    found = scanning.functions_like(scanning.code_only(source.text), interface.method)
    functions = {_entry(function, interface): function for function in found}
    entry, notes = choose_entry(list(functions), CPP, interface)
    in_class = any(scope.kind != "namespace" for scope in functions[entry].scopes)
    owner = entry.owner.replace(".", "::")
    callee = f"{owner}().{entry.name}" if in_class else f"{owner}::{entry.name}"
    first = _compile(build_dir, prelude, "prelude.hpp", source.text, _binding(callee, interface))
    if first.succeeded or any(
        _compile(build_dir, prelude, header, other, _binding(call, interface)).succeeded
        for header, other, call in _other_readings(first, source.text, entry, callee)
    ):
        return notes
    if _BINDING in first.output and not re.search(rf"{_FILE}:[\d:]+ (fatal )?error", first.output):
        cause = "is private" if "is private" in first.output else "has the wrong signature"
        raise EntryError(f"{entry} {cause}. {expected_form(CPP, interface)}")
    raise first.error(_FILE, source.name)


def _other_readings(
    first: Compiled, text: str, entry: Entry, callee: str
) -> Iterator[tuple[str, str, str]]:
    if "#include" in text and re.search(_NAME_CLASH, first.output):
        # A complete program may use a name that `using namespace std` would take.
        yield "driver.hpp", text, callee
    if not entry.owner:
        # Methods cut out of their class may call one another before they are declared.
        preamble = r"^[ \t]*(#include.*|using namespace.*)\n"
        wrapped = scanning.wrap_in_class(text, preamble, "struct Solution { ", "};")
        yield "prelude.hpp", wrapped, f"Solution().{entry.name}"


def _entry(function: scanning.Function, interface: Interface) -> Entry:
    owner = ".".join(scope.name for scope in function.scopes if scope.name)
    return Entry(
        owner, function.name, scanning.takes(function.parameters, len(interface.parameters))
    )


def _binding(callee: str, interface: Interface) -> str:
    types = ", ".join(map(_bound_type, interface.parameters.values()))
    call = f"[](auto&... judge_in) {{ return {callee}(judge_in...); }}"
    return f"void judge_driver::answer() {{ judge_driver::call<{types}>({call}); }}"


def _bound_type(kind: ValueType) -> str:
    # Aliases, because a submission may have `#define int long long`.
    if kind.depth:
        return f"judge_driver::list_of<{_bound_type(kind.element)}>"
    return f"judge_driver::a_{kind.base}"


def _compile(build_dir: BuildDir, prelude: Path, header: str, text: str, binding: str) -> Compiled:
    tools, code = _toolchain(), scanning.code_only(text)
    nodes = [
        name
        for name in ("ListNode", "TreeNode")
        if name in code and not scanning.defines_type(code, name)
    ]
    build_dir.write(_FILE, text)
    build_dir.write(
        "main.cpp",
        "".join(f'#include "{prelude}/{name}.hpp"\n' for name in nodes)
        + f'#define main judge_unused_main\n#include "{_FILE}"\n'
        + f'#line 1 "{_BINDING}"\n{binding}\n' * bool(binding),
    )
    command: Command = [
        tools.compiler,
        *_FLAGS,
        "-fmax-errors=5",
        "-include",
        prelude / header,
        "main.cpp",
    ]
    access = Access(read=(*tools.access.read, str(prelude)), run=tools.access.run)
    command += [prelude / "driver.o", "-o", "solution"] if binding else ["-fsyntax-only"]
    done = build_dir.compile(command, access, tools.environment)
    output = re.sub(
        r"(?m)^(In file included| +) from (main.cpp|<command-line>).*\n", "", done.output
    )
    return Compiled(done.succeeded, output)


CPP = Language(
    name="cpp",
    title="C++",
    suffixes=(".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".h"),
    definition=r"NAME ?\([^()]{0,200}(vector ?<|&)|\bpublic ?:[^\0]*NAME ?\(",
    entry="Solution.{name}",
    notation=Notation(
        types="int, long long, double, bool, char, string",
        array="vector<{}>",
        parameter="{type}{ref} {name}",
        method="class Solution {{\npublic:\n    {returns} {name}({parameters}) {{\n    }}\n}};",
        variable="{type} {name} = {value};",
        brackets="{}",
        quotes_characters=True,
    ),
    version=lambda: "g++ " + ask(_toolchain().compiler, "-dumpfullversion", "-dumpversion"),
    build=_build,
    probe="struct Solution { int probe(int n) { return n + 1; } };",
    out_of_memory="bad_alloc",
    last_words=(
        ("judge: stack overflow", STACK_OVERFLOW),
        (r"Assertion '__\w+ < .{0,80}size\(\)' failed", "An index is out of range."),
        (r"Assertion '!.{0,80}empty\(\)' failed", "An item was taken from an empty container."),
    ),
)
