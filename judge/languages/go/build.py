"""Go: the compiler and linker are called directly, so a build never writes to the shared cache."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

from judge.languages import scanning
from judge.languages.build_dir import BuildDir, Command, Compiled
from judge.languages.entry import Entry, EntryError, choose_entry, expected_form
from judge.languages.language import STACK_OVERFLOW, Language, Notation, Program, Source
from judge.languages.toolchains import ask, driver_text, find_program, identity
from judge.problem.interface import Interface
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
_RECEIVER = r"(?:\([^()]{0,80}?(\w{1,80})\s{0,9}\))?"
_FUNCTION = r"\bfunc\s{0,9}" + _RECEIVER + r"\s{0,9}\b(\w{1,200})\s{0,9}\(([^()]{0,1000})\)"
_NEEDLESS_IMPORT = rf'{_FILE}:(\d+):\d+: (?:"(\S+)" imported .*not used|could not import (\S+))'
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
        return bool(re.fullmatch(r"[a-z0-9/]{1,80}", path)) and any(
            (self.root / "src").glob(f"./{path}/*.go")
        )


@functools.cache
def _toolchain() -> _Toolchain:
    go = find_program("go", "Go 1.21 or later (from go.dev, or conda-forge's go)")
    root, tools, version = ask(go, "env", "GOROOT", "GOTOOLDIR", "GOVERSION").split("\n")
    return _Toolchain(Path(root), Path(tools), version)


def _packages(build_dir: BuildDir, text: str) -> Path:
    """Return the folder of compiled standard packages, with the driver and their `importcfg`."""
    go, driver = _toolchain(), driver_text(__file__, "driver.go")
    blocks = re.findall(r'\bimport\s{0,9}(\([^()]{0,2000}\)|[^"\n]{0,80}"[^"\n]{0,200}")', text)
    imported = {path for block in blocks[:100] for path in re.findall(r'"([^"\n]+)"', block)}
    rare = any(go.has_package(path) for path in imported.difference(_COMMON))
    wanted = ["std"] if rare else [path for path in _COMMON if go.has_package(path)]

    def fill(folder: Path) -> None:
        settings = {"GOCACHE": str(folder / "cache"), "GOPATH": str(folder / "path")}
        settings |= {"GOTMPDIR": str(folder), "CGO_ENABLED": "0", "GO111MODULE": "off"}
        entry = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"
        listing: Command = [go.root / "bin/go", "list", "-export", "-deps", "-f", entry, *wanted]
        # Through a file, since the list is longer than the output that is kept.
        build_dir.prepare(
            folder, ["/bin/sh", "-c", '"$@" >importcfg', "sh", *listing], go.environment | settings
        )
        with (folder / "importcfg").open("a") as config:
            config.write(f"packagefile judgedriver={folder}/driver.a\n")
        (folder / "driver.go").write_text(driver)
        command: Command = [
            go.tools / "compile",
            "-p=judgedriver",
            "-importcfg=importcfg",
            "-pack",
            "driver.go",
        ]
        build_dir.prepare(folder, command, go.environment)

    key = [identity(go.tools / "compile"), go.version, *wanted, driver]
    return build_dir.cached("Go's standard packages", key, fill)


def _build(build_dir: BuildDir, source: Source, interface: Interface) -> Program:
    go, packages = _toolchain(), _packages(build_dir, source.text)
    access = Access(read=(str(packages),), run=(str(go.tools),))

    def run(tool: str, *arguments: str) -> Compiled:
        command: Command = [go.tools / tool, f"-importcfg={packages}/importcfg", *arguments]
        return build_dir.compile(command, access, go.environment)

    text, _ = scanning.blank_matches(source.text, r"^[ \t]*package[ \t]+[\w.-]+;?")
    text = re.sub(r"(?m)^([ \t]*func[ \t]+)main\b", r"\1_   ", text)
    text = text.replace("//go:build", "// go build")
    entries = [
        Entry(found[1] or "", found[2], scanning.takes(found[3], len(interface.parameters)))
        for found in re.finditer(_FUNCTION, scanning.code_only(text))
    ]
    entry, notes = choose_entry(entries, GO, interface)
    callee = f"new({entry.owner}).{entry.name}" if entry.owner else entry.name
    binding = _binding(callee, interface)
    imports: list[str] = []
    # The compiler knows best which names are missing, and takes only milliseconds to say.
    for _ in range(_ROUNDS_OF_REPAIR):
        header = "".join(f'import "{path}"; ' for path in imports)
        build_dir.write(_FILE, f"package main; {header}\n//line {_FILE}:1:1\n{text}")
        build_dir.write(_BINDING, binding)
        done = run("compile", "-p=main", "-e", "-complete", "-pack", "-o=main.a", _FILE, _BINDING)
        undefined = set(re.findall(r"undefined: (\w+)", done.output))
        names = {path: path.rpartition("/")[2] for path in _COMMON}
        missing = [path for path, name in names.items() if name in undefined and f"{name}." in text]
        nodes = [definition + "\n" for name, definition in _NODES.items() if name in undefined]
        text, dropped = _without_needless_imports(text, done.output)
        if not (missing or nodes or dropped):
            break
        imports += missing
        binding += "".join(nodes)
        notes += tuple(f"The import of {path} was not needed, and was ignored." for path in dropped)
    if not done.succeeded and _BINDING in done.output and _FILE not in done.output:
        raise EntryError(f"{entry} has the wrong signature. {expected_form(GO, interface)}")
    if done.succeeded:
        done = run("link", "-s", "-w", "-buildmode=exe", "-o=solution", "main.a")
    if not done.succeeded:
        raise done.error(_FILE, source.name)
    environment = {
        "GOMAXPROCS": "2",
        "GOMEMLIMIT": f"{build_dir.heap_mib}MiB",
        "GOTRACEBACK": "none",
    }
    launch = build_dir.launch_built("solution", Access(), environment)
    return Program(launch, notes=notes, linked=True)


def _binding(callee: str, interface: Interface) -> str:
    names = [f"judgeIn{number}" for number in range(len(interface.parameters))]
    types = map(GO.notation.type_name, interface.parameters.values())
    declared = ", ".join(f"{name} {kind}" for name, kind in zip(names, types, strict=True))
    call = f"func({declared}) interface{{}} {{ return {callee}({', '.join(names)}) }}"
    main = f'func main() {{ judgedriver.Serve("{_FILE}", {call}) }}'
    return f'package main\nimport "judgedriver"\n{main}\n'


def _without_needless_imports(text: str, output: str) -> tuple[str, list[str]]:
    lines = text.split("\n")
    dropped = []
    for number, unused, unknown in re.findall(_NEEDLESS_IMPORT, output):
        path, index = unused or unknown, min(int(number), len(lines)) - 1
        before, found, after = lines[index].partition(f'"{path}"')
        if found:
            near = re.sub(r"(\bimport[ \t]*)?([\w.]+[ \t]+)?\Z", "", before[-100:], count=1)
            lines[index] = before[:-100] + near + after.lstrip(" \t").removeprefix(";")
            dropped.append(path)
    return "\n".join(lines), dropped


GO = Language(
    name="go",
    title="Go",
    suffixes=(".go", ".golang"),
    definition=r"\bfunc\s+(\([^()]{0,80}\)\s*)?NAME\s*\(",
    entry="{name}",
    notation=Notation(
        types="int, int64, float64, bool, byte, string",
        array="[]{}",
        parameter="{name} {type}",
        method="func {name}({parameters}) {returns} {{\n}}",
        variable="{name} := {type}{value}",
        characters="[]byte({})",
        brackets="{}",
        quotes_characters=True,
        single_variable="var {name} {type} = {value}",
    ),
    version=lambda: _toolchain().version,
    build=_build,
    probe="func probe(n int) int { return n + 1 }",
    out_of_memory="out of memory|cannot allocate memory",
    last_words=(("fatal error: stack overflow", STACK_OVERFLOW),),
)
