"""Go: the compiler and linker are called directly, so a build never writes to the shared cache."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

from judge.errors import BindError
from judge.languages.build_dir import BuildDir, Command, Compiled, Step
from judge.languages.diagnostics import compile_error
from judge.languages.language import (
    STACK_OVERFLOW,
    Language,
    Program,
    Source,
    driver_arguments,
    tree_sitter_parser,
)
from judge.languages.notation import Notation
from judge.languages.outline import Function, Outline, blank
from judge.languages.toolchains import ask, driver_files, find_program, identity
from judge.problem.interface import Interface
from judge.problem.nodes import LINKS
from judge.sandbox.access import Access

_FILE = "judge-submission.go"
_BINDING = "judge-binding.go"
# Importable without an import line. Any other standard package makes the cache hold them all.
_COMMON = """
    bufio bytes cmp container/heap container/list container/ring context encoding/json errors fmt
    io io/ioutil log maps math math/big math/bits math/rand net os os/exec path/filepath reflect
    regexp runtime runtime/debug slices sort strconv strings sync sync/atomic syscall testing time
    unicode unicode/utf8 unsafe
""".split()  # noqa: SIM905
_NODES = {
    "ListNode": "type ListNode struct { Val int; Next *ListNode }",
    "TreeNode": "type TreeNode struct { Val int; Left, Right *TreeNode }",
}
_NEEDLESS_IMPORT = rf'{_FILE}:(\d+):(\d+): "\S+" imported .*not used'
_ROUNDS_OF_REPAIR = 4


@dataclass(frozen=True)
class _Toolchain:
    root: Path
    tools: Path
    version: str

    @property
    def environment(self) -> dict[str, str]:
        return {"GOROOT": str(self.root), "GOMAXPROCS": "2", "GODEBUG": "asyncpreemptoff=1"}

    def has_package(self, path: str) -> bool:
        is_plain = re.fullmatch(r"[a-z0-9/]{1,80}", path)
        return bool(is_plain) and any((self.root / "src").glob(f"./{path}/*.go"))


@functools.cache
def _toolchain() -> _Toolchain:
    go = find_program("go", "Go 1.21 or later (from go.dev, or conda-forge's go)")
    root, tools, version = ask(go, "env", "GOROOT", "GOTOOLDIR", "GOVERSION").split("\n")
    return _Toolchain(Path(root), Path(tools), version)


def _packages(build_dir: BuildDir, outline: Outline) -> Path:
    """Return the folder of compiled standard packages, with the driver and their `importcfg`."""
    go = _toolchain()
    imported = {mark.name for mark in outline.marked("import")[:1000]}
    rare = any(go.has_package(path) for path in imported.difference(_COMMON))
    wanted = ["std"] if rare else [path for path in _COMMON if go.has_package(path)]
    files = driver_files(__file__, "driver.go", "values.go", "packages.sh")
    step: Step = (["/bin/sh", "packages.sh", go.tools, *wanted], go.environment)
    version = identity(go.tools / "compile") + go.version
    return build_dir.cached("Go's standard packages", version, files, step)


def _build(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    go, packages = _toolchain(), _packages(build_dir, source.outline)
    access = Access(read=(str(packages),), run=(str(go.tools),))

    def run(tool: str, *arguments: str) -> Compiled:
        command: Command = [go.tools / tool, f"-importcfg={packages}/importcfg", *arguments]
        return build_dir.compile(command, access, go.environment)

    text = blank(source.text, source.outline.marked("package"))
    text = blank(text, source.outline.marked("main"), "_").replace("//go:build", "//        ")
    notes = []
    binding = _binding(entry, interface)
    imports: list[str] = []
    # The compiler knows best which names are missing, and takes only milliseconds to say.
    for _ in range(_ROUNDS_OF_REPAIR):
        header = "".join(f'import "{path}"; ' for path in imports)
        whole = f"package main; {header}\n//line {_FILE}:1:1\n{text}"
        build_dir.write({_FILE: whole, _BINDING: binding})
        done = run("compile", "-p=main", "-e", "-complete", "-pack", "-o=main.a", _FILE, _BINDING)
        undefined = set(re.findall(r"undefined: (\w+)", done.output))
        names = {path: path.rpartition("/")[2] for path in _COMMON}
        missing = [path for path, name in names.items() if name in undefined and f"{name}." in text]
        nodes = [definition + "\n" for name, definition in _NODES.items() if name in undefined]
        dropped = source.marked_at("import", re.findall(_NEEDLESS_IMPORT, done.output))
        text = blank(text, dropped)
        if not (missing or nodes or dropped):
            break
        imports += missing
        binding += "".join(nodes)
        notes += [f"The import of {m.name[:200]} was not needed, and was ignored." for m in dropped]
    if not done.succeeded and _BINDING in done.output and _FILE not in done.output:
        raise BindError("has the wrong signature")
    if done.succeeded:
        done = run("link", "-s", "-w", "-buildmode=exe", "-o=solution", "main.a")
    if not done.succeeded:
        raise compile_error(_in_usual_form(done.output), {_FILE: source})
    heap = f"{build_dir.heap_mib}MiB"
    environment = {"GOMAXPROCS": "2", "GOMEMLIMIT": heap, "GOTRACEBACK": "none"}
    launch = build_dir.launch_built(
        ["solution", *driver_arguments(interface)], Access(), environment
    )
    return Program(launch, notes=tuple(notes), linked=True)


def _in_usual_form(output: str) -> str:
    """Go labels no error, and adds to a position where it lies in the file that was built."""
    output = re.sub(r"\[[^][\s]{1,400}\.go:\d+:\d+\]", "", output)
    return re.sub(r"(?m)^([^\s:]{1,400}:\d+:\d+: )", r"\1error: ", output)


def _binding(entry: Function, interface: Interface) -> str:
    targets = [f"new({entry.owner}).{entry.name}" if entry.owner else entry.name]
    if interface.methods:
        targets = [entry.name, *(f"(*{entry.owner}).{m.name}" for m in interface.methods)]
    listed = f"func() []interface{{}} {{ return []interface{{}}{{{', '.join(targets)}}} }}"
    main = f'func main() {{ judgedriver.Serve("{_FILE}", {listed}) }}'
    return f'package main\nimport "judgedriver"\n{main}\n'


GO = Language(
    name="go",
    title="Go",
    suffixes=(".go", ".golang"),
    definition=r"\bfunc\s+(\([^()]{0,80}\)\s*)?NAME\s*\(",
    class_definition=r"\btype NAME ",
    parser=tree_sitter_parser("judge.languages.go.outline", "tree_sitter_go"),
    owner="",
    notation=Notation(
        types={"long": "int64", "float": "float64", "char": "byte", "void": ""}
        | {name: f"*{name}" for name in LINKS},
        array="[]{}",
        parameter="{name} {type}",
        method="func {name}({parameters}) {returns} {{\n}}",
        class_stub="type {owner} struct {{\n"
        "}}\n\nfunc Constructor({parameters}) {owner} {{\n    return {owner}{{}}\n}}{members}",
        member="\n\nfunc (this *{owner}) {name}({parameters}) {returns} {{\n}}",
        node="&{type}{{{fields}}}",
        null="nil",
        capitalises_members=True,
        variable="{name} := {type}{value}",
        characters="[]byte({})",
        brackets="{}",
        quotes_characters=True,
        single_variable="var {name} {type} = {value}",
    ),
    version=lambda: _toolchain().version,
    build=_build,
    smoke_test="func increment(n int) int { return n + 1 }",
    constructor="Constructor",
    out_of_memory="out of memory|cannot allocate memory",
    last_words=(("fatal error: stack overflow", STACK_OVERFLOW),),
)
