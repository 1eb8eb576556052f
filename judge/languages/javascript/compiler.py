"""Find Node and start it. esbuild first strips types and module syntax."""

import functools
import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from judge.errors import CompileError
from judge.languages.build_dir import BuildDir, Command
from judge.languages.diagnostics import compile_error, warnings_in
from judge.languages.language import Source
from judge.languages.toolchains import ask, find_program, libraries_near
from judge.sandbox.access import Access
from judge.sandbox.sandbox import Launch

TYPESCRIPT_SUFFIXES = (".ts", ".mts", ".cts", ".typescript")
_Warnings = tuple[tuple[int, str], ...]
# Node stops if it cannot read OpenSSL's settings, which each build keeps in another place.
_NODE_ENVIRONMENT = {"OPENSSL_CONF": os.devnull, "UV_USE_IO_URING": "0"}
_ESBUILD_ERROR = re.compile(
    r"(?m)^\S \[(ERROR|WARNING)\] (.*)\n\n +(\S{1,400}):(\d{1,9}):(\d{1,9}):$"
)


@functools.cache
def node_program() -> Path:
    node = find_program("node", "Node.js 18 or later (on Debian and Ubuntu: apt install nodejs)")
    real = node.resolve()
    # A large file is Node itself. A small one may be a shim, which must be started and asked.
    if real.name == "node" and real.stat().st_size > 1 << 24:
        return real
    return Path(ask(node, "-p", "process.execPath"))


@functools.cache
def _node_access() -> Access:
    # Debian's build keeps parts of Node itself in /usr/share/nodejs.
    programs = (str(node_program()), *libraries_near(node_program().parents[1]))
    return Access(read=("/usr/share/nodejs",), run=programs)


@functools.cache
def node_version() -> str:
    return "node " + ask(node_program(), "--version")


def esbuild_program() -> Path:
    return find_program("esbuild", "esbuild (apt install esbuild, or npm install -g esbuild)")


def _transpile(build_dir: BuildDir, source: Source, suffix: str, script: str) -> _Warnings:
    file = f"judge-source{suffix}"
    build_dir.write({file: source.text})
    return run_esbuild(build_dir, {file: source}, [file, f"--outfile={script}", "--format=cjs"])


def run_esbuild(build_dir: BuildDir, files: dict[str, Source], arguments: list[str]) -> _Warnings:
    """Return the warnings for the first of the `files`, which have been written."""
    esbuild = esbuild_program().resolve()
    # From npm, esbuild may be a script that starts the real program in a package beside it.
    homes = [str(folder) for folder in esbuild.parents if folder.name == "node_modules"]
    node = _node_access()
    access = node._replace(run=(*node.run, str(esbuild), "/usr/bin/env", *homes))
    command: Command = [esbuild, *arguments, "--target=node18"]
    command += ["--sourcemap", "--log-level=warning", "--log-limit=5", "--color=false"]
    environment = {
        "PATH": str(node_program().parent),
        "GOMAXPROCS": "2",
        "GODEBUG": "asyncpreemptoff=1",
    }
    done = build_dir.compile(command, access, environment | _NODE_ENVIRONMENT)
    output = _ESBUILD_ERROR.sub(_in_usual_form, done.output)
    if not done.succeeded:
        raise compile_error(output, files)
    # A file that mixes the two kinds of module still runs here.
    warnings = warnings_in(output, next(iter(files)))
    return tuple(each for each in warnings if "CommonJS" not in each[1])


def _in_usual_form(found: re.Match[str]) -> str:
    return f"{found[3]}:{found[4]}:{int(found[5]) + 1}: {found[1].lower()}: {found[2]}"


def write_script(
    build_dir: BuildDir, source: Source, script: str, is_typescript: bool
) -> _Warnings:
    if is_typescript or any(piece.kind in ("import", "export") for piece in source.outline.pieces):
        return _transpile(build_dir, source, ".ts" if is_typescript else ".js", script)
    build_dir.write({script: source.text})
    return ()


def write_helpers(build_dir: BuildDir, source: Source) -> dict[str, str]:
    """Return the script for each helper's place."""
    scripts = {each.place: f"judge-helper-{n}.js" for n, each in enumerate(source.helpers)}
    for helper in source.helpers:
        script = scripts[helper.place]
        try:
            write_script(build_dir, helper, script, helper.place.endswith(TYPESCRIPT_SUFFIXES))
        except CompileError as error:
            # It matters only if the solution does import this file.
            build_dir.write({script: f"throw new SyntaxError({json.dumps(str(error))});"})
    return scripts


def check_syntax(build_dir: BuildDir, files: dict[str, Source]) -> None:
    """Raise CompileError if Node cannot read the first of the `files`."""
    file = next(iter(files))
    done = build_dir.compile([node_program(), "--check", file], _node_access(), _NODE_ENVIRONMENT)
    if not done.succeeded:
        line = re.search(r":(\d{1,9})\n", done.output)
        error = re.search(r"(?m)^SyntaxError: .*", done.output)
        placed = f"{file}:{line[1]}: error: {error[0]}" if line and error else done.output
        raise compile_error(placed, files)


def launch_node(
    build_dir: BuildDir, arguments: list[str], readable: Sequence[str], stack_kib: int
) -> Launch:
    access = _node_access()
    access = access._replace(read=(*access.read, *readable))
    heap = f"--max-old-space-size={max(16, build_dir.heap_mib - 24)}"
    flags = [f"--stack-size={stack_kib}", heap, "--max-semi-space-size=8"]
    return build_dir.launch([node_program(), *flags, *arguments], access, _NODE_ENVIRONMENT)
