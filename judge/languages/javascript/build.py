"""JavaScript and TypeScript run on Node. esbuild strips types and module syntax."""

import functools
import json
import os
import re
from dataclasses import replace
from pathlib import Path

from judge.errors import CompileError
from judge.languages.alarms import braced_alarms
from judge.languages.build_dir import BuildDir, Command
from judge.languages.diagnostics import compile_error, warnings_in
from judge.languages.javascript import packages
from judge.languages.language import (
    Gap,
    Language,
    Program,
    Source,
    driver_arguments,
    older,
    tree_sitter_parser,
)
from judge.languages.notation import Notation
from judge.languages.outline import Function
from judge.languages.toolchains import ask, driver_files, find_program, libraries_near
from judge.problem.interface import Interface
from judge.problem.nodes import LINKS
from judge.sandbox.access import Access

_Warnings = tuple[tuple[int, str], ...]
_SCRIPT = "judge-submission.js"
# Node stops if it cannot read OpenSSL's settings, which each build keeps in another place.
_NODE_ENVIRONMENT = {"OPENSSL_CONF": os.devnull, "UV_USE_IO_URING": "0"}
_ESBUILD_ERROR = re.compile(
    r"(?m)^\S \[(ERROR|WARNING)\] (.*)\n\n +(\S{1,400}):(\d{1,9}):(\d{1,9}):$"
)
_FUNCTION = r"\bfunction\s+NAME\s*\(|NAME\s*=\s*(function\s*\w*\s*)?\("


@functools.cache
def _node() -> Path:
    node = find_program("node", "Node.js 18 or later (on Debian and Ubuntu: apt install nodejs)")
    real = node.resolve()
    # A large file is Node itself. A small one may be a shim, which must be started and asked.
    if real.name == "node" and real.stat().st_size > 1 << 24:
        return real
    return Path(ask(node, "-p", "process.execPath"))


@functools.cache
def _node_access() -> Access:
    # Debian's build keeps parts of Node itself in /usr/share/nodejs.
    programs = (str(_node()), *libraries_near(_node().parents[1]))
    return Access(read=("/usr/share/nodejs",), run=programs)


@functools.cache
def _version() -> str:
    return "node " + ask(_node(), "--version")


def _esbuild() -> Path:
    return find_program("esbuild", "esbuild (apt install esbuild, or npm install -g esbuild)")


def _transpile(build_dir: BuildDir, source: Source, suffix: str, script: str) -> _Warnings:
    esbuild, file = _esbuild().resolve(), f"judge-source{suffix}"
    build_dir.write({file: source.text})
    # From npm, esbuild may be a script that starts the real program in a package beside it.
    homes = [str(folder) for folder in esbuild.parents if folder.name == "node_modules"]
    node = _node_access()
    access = replace(node, run=(*node.run, str(esbuild), "/usr/bin/env", *homes))
    command: Command = [esbuild, file, f"--outfile={script}", "--format=cjs", "--target=node18"]
    command += ["--sourcemap", "--log-level=warning", "--log-limit=5", "--color=false"]
    environment = {"PATH": str(_node().parent), "GOMAXPROCS": "2", "GODEBUG": "asyncpreemptoff=1"}
    done = build_dir.compile(command, access, environment | _NODE_ENVIRONMENT)
    output = _ESBUILD_ERROR.sub(_in_usual_form, done.output)
    if not done.succeeded:
        raise compile_error(output, {file: source})
    # A file that mixes the two kinds of module still runs here.
    return tuple(each for each in warnings_in(output, file) if "CommonJS" not in each[1])


def _in_usual_form(found: re.Match[str]) -> str:
    return f"{found[3]}:{found[4]}:{int(found[5]) + 1}: {found[1].lower()}: {found[2]}"


def _write_script(
    build_dir: BuildDir, source: Source, script: str, is_typescript: bool
) -> _Warnings:
    if is_typescript or any(piece.kind in ("import", "export") for piece in source.outline.pieces):
        return _transpile(build_dir, source, ".ts" if is_typescript else ".js", script)
    build_dir.write({script: source.text})
    return ()


def _write_helpers(build_dir: BuildDir, source: Source) -> dict[str, str]:
    """Return the script for each helper's place."""
    scripts = {each.place: f"judge-helper-{n}.js" for n, each in enumerate(source.helpers)}
    for helper in source.helpers:
        script = scripts[helper.place]
        try:
            _write_script(build_dir, helper, script, helper.place.endswith(TYPESCRIPT.suffixes))
        except CompileError as error:
            # It matters only if the solution does import this file.
            build_dir.write({script: f"throw new SyntaxError({json.dumps(str(error))});"})
    return scripts


def _build(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    warnings = _write_script(build_dir, source, _SCRIPT, source.language is TYPESCRIPT)
    folders = packages.packages_for([source, *source.helpers], _node())
    modules = {
        "place": source.place,
        "helpers": _write_helpers(build_dir, source),
        "packages": {name: str(folder) for name, folder in folders.items()},
        "globals": packages.GLOBALS,
    }
    build_dir.write({"modules.json": json.dumps(modules)})
    build_dir.write(driver_files(__file__, "driver.cjs", "values.cjs", "modules.cjs"))
    access = _node_access()
    access = replace(access, read=(*access.read, *packages.readable([*folders.values()])))
    heap = f"--max-old-space-size={max(16, build_dir.heap_mib - 24)}"
    target = entry.owner if interface.methods else str(entry)
    rest = [heap, "--max-semi-space-size=8", "driver.cjs", _SCRIPT, target]
    usual, deep = (
        (str(_node()), f"--stack-size={kib}", *rest, *driver_arguments(interface))
        for kib in (4_000, 60_000)
    )
    launch = build_dir.launch([*usual], access, _NODE_ENVIRONMENT)
    return Program(launch, deep_command=deep, warnings=warnings)


JAVASCRIPT = Language(
    name="javascript",
    title="JavaScript",
    suffixes=(".js", ".mjs", ".cjs", ".javascript"),
    definition=rf"({_FUNCTION})(?![^()]{{0,200}}:)",
    class_definition=rf"({_FUNCTION}|\bclass NAME ?\{{.*\bconstructor ?\()(?![^()]*:)",
    parser=tree_sitter_parser("judge.languages.javascript.outline", "tree_sitter_typescript"),
    owner="",
    notation=Notation(
        types=dict.fromkeys(("int", "long", "float"), "number")
        | {"bool": "boolean", "char": "string"},
        array="{}[]",
        parameter="{name}",
        method="var {name} = function ({parameters}) {{\n}};",
        class_stub="class {owner} {{\n    constructor({parameters}) {{\n    }}\n{members}}}",
        member="\n    {name}({parameters}) {{\n    }}\n",
        starter="{nodes}{stub}\n\nif (require.main === module) {{\n{main}\n}}\n",
        nodes={
            name: f"function {name}(val = 0{''.join(f', {link} = null' for link in links)}) {{\n"
            f"    Object.assign(this, {{ val, {', '.join(links)} }});\n}}"
            for name, links in LINKS.items()
        },
        call="{name}({arguments})",
        construction="new {name}({arguments})",
        show="console.log({value});",
        placeholder="",
        variable="const {name} = {value};",
        characters="[...{}]",
        no_value="undefined or null",
    ),
    version=_version,
    build=_build,
    gaps=(
        Gap(
            r"\.(toSorted|toReversed|toSpliced|with) is not a function",
            older("Node", _version, "20"),
        ),
        Gap("", lambda: packages.gap(_node())),
    ),
    with_alarms=braced_alarms("judgeNow()", "const {} = {}", 'throw new Error("{}")'),
    smoke_test="var increment = function (n) { return n + 1; };",
    largest_exact_integer=2**53,
    out_of_memory="out of memory|Allocation failed|invalid (array length|size error)|OOM",
)

TYPESCRIPT = replace(
    JAVASCRIPT,
    name="typescript",
    title="TypeScript",
    suffixes=(".ts", ".mts", ".cts", ".typescript"),
    definition=rf"({_FUNCTION})[^()]{{0,200}}:",
    class_definition=r"\bclass NAME ?\{.*(\bconstructor ?\([^()]*:|\bprivate \w+ ?[:=])",
    notation=replace(
        JAVASCRIPT.notation,
        parameter="{name}: {type}",
        starter="{nodes}{stub}\n\nfunction main() {{\n{main}\n}}\n\nmain();\n",
        nodes={
            name: f"class {name} {{\n    constructor(\n        public val = 0,\n"
            + "".join(f"        public {link}: {name} | null = null,\n" for link in links)
            + "    ) {}\n}"
            for name, links in LINKS.items()
        },
        placeholder="return undefined as unknown as {type};",
        method="function {name}({parameters}): {returns} {{\n}}",
        member="\n    {name}({parameters}): {returns} {{\n    }}\n",
    ),
    version=lambda: f"{JAVASCRIPT.version()}, esbuild {ask(_esbuild(), '--version')}",
    smoke_test="function increment(n: number): number { return n + 1; }",
)
