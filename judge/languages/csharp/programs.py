"""Whole programs in C#, with a `Main` or with top-level statements."""

import shutil

from judge.languages.build_dir import BuildDir
from judge.languages.csharp.binding import driver_library
from judge.languages.csharp.compiler import compile_csharp, launch_csharp
from judge.languages.diagnostics import warnings_in
from judge.languages.language import Programs, Source
from judge.languages.program import Program
from judge.source.alarms import braced_alarms

with_alarms = braced_alarms("JudgeClock.Now", "double {} = {}", 'throw new System.Exception("{}")')
_STARTER = """\
using System;

class Program {
    static void Main() {
        string line = Console.ReadLine();
        Console.WriteLine(line);
    }
}
"""


def _build(build_dir: BuildDir, source: Source) -> Program:
    library = driver_library(build_dir)
    files = {"JudgeFile.cs": source}
    files |= {source.helper_name(number): each for number, each in enumerate(source.helpers)}
    build_dir.write({name: file.text for name, file in files.items()})
    owners = [f.owner for f in source.first.outline.functions if f.name == "Main" and f.owner]
    # Another file may have a `Main` too.
    main = [f"-main:{owners[0]}"] if owners and source.helpers else []
    output = compile_csharp(build_dir, files, library, ["-target:exe", *main])
    shutil.copy(library / "JudgeDriver.dll", build_dir.folder)  # for the alarms' clock
    launch = launch_csharp(build_dir, library, [build_dir.folder / "submission.dll"])
    graded = next(iter(files))
    return Program(launch, warnings=warnings_in(output, graded), file=graded)


PROGRAMS = Programs(
    _build,
    starter=_STARTER,
    starter_file="Program.cs",
    with_alarms=with_alarms,
    links_files=True,
    entry=r"\bMain ?\(|(?m:^(Console\.|(var|int|string) \w{1,80} = ))",
    signs=r"\bConsole\.(Write|Read)",
    cause=r"(?m)^Unhandled exception\. (?:System\.)?(.+)",
    end_of_input=r"^ArgumentNullException: .{0,40}\(Parameter '(s|String)'\)",
)
