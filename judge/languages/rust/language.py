"""Rust."""

import functools
import re
from pathlib import Path

from judge.languages.build_dir import BuildDir, Command
from judge.languages.c.toolchain import c_toolchain
from judge.languages.diagnostics import compile_error, warnings_in
from judge.languages.language import STACK_OVERFLOW, Language, Programs, Source, tree_sitter_parser
from judge.languages.layout import first_file, lay_out
from judge.languages.program import Program
from judge.languages.toolchains import ask, find_program
from judge.sandbox.access import Access, shared_libraries
from judge.source.alarms import braced_alarms
from judge.source.outline import Outline

_FLAGS = ("--edition=2021", "-O", "-Ccodegen-units=1", "--error-format=short", "-Aunused")
_CLOCK = """
fn judge_now() -> f64 {
    thread_local!(static START: std::time::Instant = std::time::Instant::now());
    START.with(|start| start.elapsed().as_secs_f64())
}
"""
_STARTER = """\
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    print!("{}", line);
}
"""


@functools.cache
def _home() -> Path:
    rustc = find_program("rustc", "Rust (from rustup.rs, or conda-forge's rust)")
    return Path(ask(rustc, "--print", "sysroot"))


def _build(build_dir: BuildDir, source: Source) -> Program:
    home, linker = _home(), c_toolchain()
    files = lay_out(build_dir, source, ".rs")
    command: Command = [home / "bin/rustc", *_FLAGS, f"-Clinker={linker.compiler}"]
    command += ["--crate-name=solution", "-o", "solution", first_file(files)]
    own = (str(home / "bin"), str(home / "lib/rustlib"), *shared_libraries(str(home / "lib")))
    access = linker.access._replace(run=(*linker.access.run, *own))
    done = build_dir.compile(command, access, linker.environment)
    output = re.sub(r": error\[E\d+\]: ", ": error: ", done.output)
    if not done.succeeded:
        raise compile_error(output, files)
    launch = build_dir.launch_built(["solution"], Access(), {})
    graded = next(iter(files))
    launch = launch._replace(stack_mib=build_dir.stack_mib)
    return Program(launch, warnings=warnings_in(output, graded), file=graded)


def _with_alarms(text: str, outline: Outline) -> str:
    check = braced_alarms("crate::judge_now()", "let {} = {}", 'panic!("{}")', zero="0.0")
    return check(text, outline) + _CLOCK


RUST = Language(
    name="rust",
    title="Rust",
    suffix=".rs",
    version=lambda: " ".join(ask(_home() / "bin/rustc", "--version").split()[:2]),
    programs=Programs(
        _build,
        starter=_STARTER,
        starter_file="main.rs",
        with_alarms=_with_alarms,
        entry=r"\bfn main ?\(",
        signs=r"\bfn main ?\(",
        cause=r"(?m)^thread .{1,100} panicked at .*\n(.+)",
        end_of_input=r"kind: Empty|UnexpectedEof",
    ),
    parser=tree_sitter_parser("judge.languages.rust.outline", "tree_sitter_rust"),
    out_of_memory=r"memory allocation of \d+ bytes failed",
    last_words=(("has overflowed its stack", STACK_OVERFLOW),),
)
