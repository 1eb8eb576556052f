"""C."""

import re

from judge.languages.build_dir import BuildDir
from judge.languages.c.toolchain import c_toolchain
from judge.languages.cpp.language import CPP
from judge.languages.cpp.native import FLAGS, MAIN, Attempt, build_native, with_alarms
from judge.languages.language import Language, Programs, Source
from judge.languages.program import Program

# Newer compilers refuse these, which older textbooks teach.
_TOLERATED = (
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
)
_FLAGS = (*FLAGS, *(f"-Wno-error={name}" for name in _TOLERATED))
# What `void main` leaves as its exit status is chance, so a main of the judge's calls it.
_CALLER = """\
#undef main
void judge_main();
int main(int count, char** arguments) { judge_main(count, arguments); return 0; }
"""
_STARTER = """\
#include <stdio.h>

int main(void) {
    char line[1000];
    if (fgets(line, sizeof line, stdin)) printf("%s", line);
    return 0;
}
"""


def _build(build_dir: BuildDir, source: Source) -> Program:
    flags: tuple[str, ...] = _FLAGS
    if source.zeroed:
        flags += ("-O0",)  # as a student builds it
    if source.helpers:
        flags += ("-fcommon",)  # lets a header define a variable
    if re.search(rf"(?m)^[ \t]{{0,80}}void\s{{1,80}}{MAIN}", source.first.text):
        build_dir.write({"judge-main.c": _CALLER})
        flags += ("-Dmain=judge_main", "judge-main.c")
    # Strict C leaves a program names such as `getline` and `index`.
    attempts = (Attempt(c_toolchain(), (f"-std={name}", *flags)) for name in ("gnu17", "c99"))
    return build_native(build_dir, source, attempts)


C = Language(
    name="c",
    title="C",
    suffix=".c",
    version=lambda: str(c_toolchain()),
    programs=Programs(
        _build,
        starter=_STARTER,
        starter_file="main.c",
        with_alarms=with_alarms,
        links_files=True,
        can_be_zeroed=True,
        entry=MAIN,
        signs=r"# ?include ?<std(io|lib)\.h>",
    ),
    family=CPP.name,
    parser=CPP.parser,
    has_debugging_build=True,
    last_words=CPP.last_words,
)
