"""Build C++ so that it can be looked into, and find the line of a crash."""

import posixpath
import re

from judge.errors import JudgeError
from judge.languages.build_dir import BuildDir, Command
from judge.languages.cpp.toolchain import Toolchain
from judge.languages.layout import ROOT
from judge.languages.program import Frame
from judge.languages.toolchains import find_program, libraries_near
from judge.sandbox.access import Access

# These say little about why an answer is wrong.
_QUIET = ("sign-compare", "unused", "char-subscripts", "vla", "reorder", "unknown-pragmas")
WARNINGS = ("-Wall", *(f"-Wno-{name}" for name in _QUIET))
# The level of optimisation stays, or the precompiled header would not fit.
UNOPTIMISED = "#ifdef __clang__\n#pragma clang optimize off\n#endif\n"
_CLANG_FLAGS = ("-Wno-unknown-warning-option", "-Wno-vla-cxx-extension")
_GCC_FLAGS = (
    "-fno-inline",
    "-fno-crossjumping",
    "-fno-tree-tail-merge",
    "-fno-optimize-sibling-calls",
)


def debugging_command(tools: Toolchain) -> list[str]:
    quiet = [str(word) for word in tools.command if word != "-w"]
    return [*quiet, *WARNINGS, *tracing_flags(tools)]


def tracing_flags(tools: Toolchain) -> list[str]:
    """These let an address be traced to its line."""
    return [*(_CLANG_FLAGS if tools.is_clang else _GCC_FLAGS), "-gdwarf-4", "-g1", "-no-pie"]


def crash_frames(build_dir: BuildDir, file: str, printed: str) -> list[Frame]:
    """The driver has printed the return addresses, innermost first."""
    listed = re.findall(r"0x[0-9a-f]{1,16}", printed.rpartition("judge: frames")[2])[:256]
    try:
        program = find_program("addr2line", "binutils").resolve()
    except JudgeError:
        return []
    # A return address is just past its call. For the faulting instruction, one less is near enough.
    addresses = [hex(int(address, 16) - 1) for address in listed]
    command: Command = [program, "-i", "-e", "solution", "0", *addresses]
    done = build_dir.compile(
        command, Access(run=(str(program), *libraries_near(program.parent))), {}
    )
    found = re.findall(rf"(?:{file}|{ROOT}/(?:\./|/)*(.+?)):([1-9]\d{{0,6}})", done.output)
    return [Frame(int(line), file=_helper(place, file)) for place, line in reversed(found)]


def _helper(place: str, graded: str) -> str:
    return "" if posixpath.basename(place) in ("", graded) else posixpath.normpath(place)
