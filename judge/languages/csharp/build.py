"""C#: the SDK's compiler is called directly, and a precompiled driver loads what it builds."""

import functools
import json
import re
from dataclasses import dataclass
from pathlib import Path

from judge.errors import JudgeError
from judge.languages.alarms import braced_alarms
from judge.languages.build_dir import BuildDir, Command
from judge.languages.diagnostics import compile_error, warnings_in
from judge.languages.language import (
    STACK_OVERFLOW,
    TYPED_DEFINITION,
    TYPED_NODES,
    Gap,
    Language,
    Program,
    Source,
    driver_arguments,
    older,
    tree_sitter_parser,
)
from judge.languages.needs import needed_helpers
from judge.languages.notation import Notation
from judge.languages.outline import Function, wrap_in_class
from judge.languages.toolchains import ask, driver_files, find_program, identity, libraries_near
from judge.problem.interface import Interface
from judge.sandbox.access import Access

_FILE = "JudgeSubmission.cs"
_INSTALL = "the .NET SDK, 8 or later (from dot.net, or conda-forge's dotnet-sdk)"
# Unused names, and annotations that need a project's settings.
_QUIET = "-nowarn:105,168,169,219,414,436,649,1701,1702,8321,8632"
_FLAGS = (
    "-nologo",
    "-noconfig",
    "-langversion:latest",
    "-warn:3",
    _QUIET,
    "-unsafe",
    "-utf8output",
)
_ENVIRONMENT = {
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "DOTNET_EnableDiagnostics": "0",
    "DOTNET_EnableWriteXorExecute": "0",  # it needs a memory file, which the sandbox refuses
    "DOTNET_gcServer": "0",
    "DOTNET_gcConcurrent": "0",
    "DOTNET_TieredPGO": "0",
    "DOTNET_PROCESSOR_COUNT": "2",
    "MALLOC_ARENA_MAX": "2",
}
_NEEDS_EXECUTABLE = "CS8805"


@dataclass(frozen=True)
class _Toolchain:
    root: Path
    sdk: Path

    @property
    def compiler(self) -> list[str | Path]:
        return [self.root / "dotnet", "exec", self.sdk / "Roslyn/bincore/csc.dll", *_FLAGS]

    def access(self, driver: Path) -> Access:
        return Access(read=(str(driver),), run=(str(self.root), *libraries_near(self.root)))


def _version_order(path: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", path.name)]


@functools.cache
def _toolchain() -> _Toolchain:
    dotnet = find_program("dotnet", _INSTALL)
    sdks = list((dotnet.resolve().parent / "sdk").glob("[0-9]*"))
    if not sdks:
        listed = re.findall(r"(?m)^ +(\d\S+) \[(.+sdk)\]", ask(dotnet, "--info"))
        sdks = [Path(folder, version) for version, folder in listed]
    if not sdks:
        raise JudgeError(f"{dotnet} has no SDK. Install {_INSTALL}.")
    sdk = max(sdks, key=_version_order).resolve()
    return _Toolchain(sdk.parents[1], sdk)


def _driver(build_dir: BuildDir) -> Path:
    tools = _toolchain()
    packs = list(tools.root.glob("packs/Microsoft.NETCore.App.Ref/*"))
    if not packs:
        raise JudgeError(f"{tools.root} has no reference assemblies. Install {_INSTALL}.")
    pack = max(packs, key=_version_order)
    framework = {"name": "Microsoft.NETCore.App", "version": f"{_version_order(pack)[0]}.0.0"}
    options = {"runtimeOptions": {"framework": framework, "rollForward": "Major"}}
    files = driver_files(__file__, "Driver.cs", "Reader.cs", "Writer.cs", "Prelude.cs")
    command = [*tools.compiler, "@references.rsp", "-optimize", "-out:JudgeDriver.dll", *files]
    files["references.rsp"] = "".join(f'-r:"{path}"\n' for path in sorted(pack.glob("ref/*/*.dll")))
    files["JudgeDriver.runtimeconfig.json"] = json.dumps(options)
    version = identity(tools.sdk / "Roslyn/bincore/csc.dll")
    return build_dir.cached("the C# driver", version, files, (command, _ENVIRONMENT))


def _build(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    tools, driver = _toolchain(), _driver(build_dir)
    text, notes = source.text, []
    if not entry.owner:
        notes.append("The methods had no class, so they were put in one.")
        text = wrap_in_class(text, source.outline, "class Solution { ")
    build_dir.write(driver_files(__file__, "Usings.cs"))
    command = [*tools.compiler, f"@{driver}/references.rsp", f"-r:{driver}/JudgeDriver.dll"]
    command += ["-optimize", "-debug:embedded", "-out:submission.dll", "Usings.cs", _FILE]
    helpers = {f"JudgeHelper{number}.cs": each for number, each in enumerate(source.helpers)}
    build_dir.write({_FILE: text} | {name: helper.text for name, helper in helpers.items()})
    command += helpers
    access = tools.access(driver)
    done = build_dir.compile([*command, "-target:library"], access, _ENVIRONMENT)
    if _NEEDS_EXECUTABLE in done.output:
        done = build_dir.compile([*command, "-target:exe"], access, _ENVIRONMENT)
    if not done.succeeded:
        raise compile_error(done.output, {_FILE: source} | helpers)
    heap = {"DOTNET_GCHeapHardLimit": f"{build_dir.heap_mib << 20:x}"}
    run: Command = [tools.root / "dotnet", "exec", driver / "JudgeDriver.dll"]
    run += [entry.owner or "Solution", *driver_arguments(interface)]
    environment = _ENVIRONMENT | heap | {"DOTNET_GCgen0size": "800000"}
    return Program(
        build_dir.launch(run, access, environment),
        notes=tuple(notes),
        warnings=warnings_in(done.output, _FILE),
    )


CSHARP = Language(
    name="csharp",
    title="C#",
    suffixes=(".cs", ".csharp", ".c#"),
    definition=TYPED_DEFINITION.format(initial="[A-Z]"),
    class_definition=r"\bpublic class NAME[\w<>,: ]*\{",
    parser=tree_sitter_parser("judge.languages.csharp.outline", "tree_sitter_c_sharp"),
    owner="Solution",
    notation=Notation(
        types={"float": "double"},
        array="{}[]",
        parameter="{type} {name}",
        method="public class Solution {{\n    public {returns} {name}({parameters}) {{\n    }}\n}}",
        class_stub="public class {owner} {{\n"
        "    public {owner}({parameters}) {{\n    }}\n{members}}}",
        member="\n    public {returns} {name}({parameters}) {{\n    }}\n",
        starter="using System;\nusing System.Collections.Generic;\nusing "
        "System.Linq;\n\n{nodes}{stub}\n\n"
        "class Program {{\n    static void Main() {{\n{main}\n    }}\n}}\n",
        nodes={name: f"public {code}" for name, code in TYPED_NODES.items()},
        call="new Solution().{name}({arguments})",
        construction="new {name}({arguments})",
        show="Console.WriteLine({value});",
        placeholder="return default;",
        variable="{type} {name} = {value};",
        characters="{}.ToCharArray()",
        quotes_characters=True,
        capitalises=True,
    ),
    version=lambda: f".NET SDK {_toolchain().sdk.name}",
    build=_build,
    choose_helpers=needed_helpers,
    gaps=(
        Gap(
            r"definition for '(CountBy|AggregateBy|Index)'|'OrderedDictionary<"
            r"|not available in C#|in Preview",
            older(".NET", lambda: _toolchain().sdk.name, "9"),
        ),
    ),
    with_alarms=braced_alarms(
        "JudgeClock.Now", "double {} = {}", 'throw new System.Exception("{}")'
    ),
    smoke_test="class Solution { public int Increment(int n) { return n + 1; } }",
    out_of_memory="OutOfMemoryException|Out of memory",
    last_words=(("Stack overflow", STACK_OVERFLOW),),
)
