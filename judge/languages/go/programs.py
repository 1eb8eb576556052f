"""Whole programs in Go."""

from judge.languages.build_dir import BuildDir
from judge.languages.go.compiler import FILE, Compilation
from judge.languages.language import Programs, Source
from judge.languages.program import Program
from judge.source.alarms import braced_alarms

with_alarms = braced_alarms("judgeNow()", "{} := {}", 'panic("{}")')
_CLOCK = """\
import judgeTime "time"
var judgeStart = judgeTime.Now()
func judgeNow() float64 { return judgeTime.Since(judgeStart).Seconds() }
"""
_STARTER = """\
package main

import (
\t"bufio"
\t"fmt"
\t"os"
)

func main() {
\tinput := bufio.NewScanner(os.Stdin)
\tinput.Scan()
\tfmt.Println(input.Text())
}
"""


def _build(build_dir: BuildDir, source: Source) -> Program:
    build = Compilation(build_dir, source, main=source.first)
    binding = "package main\n" + (_CLOCK if source.debugging else "")
    done = build.compile("main", source.folder, "main.a", binding)
    if not done.succeeded:
        raise build.error(done)
    launch = build.link("main.a", [])
    launch = launch._replace(environment={**launch.environment, "GOTRACEBACK": "single"})
    return Program(launch, notes=tuple(build.notes), file=FILE)


PROGRAMS = Programs(
    _build,
    starter=_STARTER,
    starter_file="main.go",
    with_alarms=with_alarms,
    links_files=True,
    entry=r"\bfunc main ?\(",
    signs=r"\bfunc main ?\(",
    cause=r"(?m)^(?:panic|fatal error): (.+)",
    end_of_input=r"""^EOF$|parsing "": """,
)
