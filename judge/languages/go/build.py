"""Go: the submission and its binding are linked with a precompiled driver."""

from judge.errors import BindError
from judge.languages.alarms import braced_alarms
from judge.languages.build_dir import BuildDir
from judge.languages.go import gods
from judge.languages.go.compilation import BINDING, FILE, NODES, Compilation, choose_helpers
from judge.languages.go.toolchain import toolchain
from judge.languages.language import (
    STACK_OVERFLOW,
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
from judge.problem.interface import Interface
from judge.problem.nodes import LINKS
from judge.sandbox.access import Access


def _build(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    build = Compilation(build_dir, source)
    done = build.compile("main", source.folder, "main.a", _binding(entry, interface))
    if (
        not done.succeeded
        and BINDING in done.output
        and not any(n in done.output for n in build.sources)
    ):
        raise BindError("has the wrong signature")
    if done.succeeded:
        done = build.run("link", "-s", "-w", "-buildmode=exe", "-o=solution", "main.a")
    if not done.succeeded:
        raise build.error(done)
    heap = f"{build_dir.heap_mib}MiB"
    environment = {"GOMAXPROCS": "2", "GOMEMLIMIT": heap, "GOTRACEBACK": "none"}
    launch = build_dir.launch_built(
        ["solution", *driver_arguments(interface)], Access(), environment
    )
    return Program(launch, notes=tuple(build.notes), linked=True)


def _binding(entry: Function, interface: Interface) -> str:
    targets = [f"new({entry.owner}).{entry.name}" if entry.owner else entry.name]
    if interface.methods:
        targets = [entry.name, *(f"(*{entry.owner}).{m.name}" for m in interface.methods)]
    listed = f"func() []interface{{}} {{ return []interface{{}}{{{', '.join(targets)}}} }}"
    main = f'func main() {{ judgedriver.Serve("{FILE}", {listed}) }}'
    return f'package main\nimport "judgedriver"\nvar judgeNow = judgedriver.Now\n{main}\n'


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
        starter='package main\n\nimport "fmt"\n\n{nodes}{stub}\n\nfunc main() {{\n{main}\n}}\n',
        nodes=NODES,
        call="{name}({arguments})",
        construction="Constructor({arguments})",
        show="fmt.Println({value})",
        placeholder="var answer {type}\nreturn answer",
        variable="{name} := {type}{value}",
        characters="[]byte({})",
        brackets="{}",
        quotes_characters=True,
        single_variable="var {name} {type} = {value}",
    ),
    version=lambda: toolchain().version,
    build=_build,
    choose_helpers=choose_helpers,
    gaps=(
        Gap(
            r"cannot range over .{0,80}\bint\b|undefined: (slices|maps|cmp|min|max|clear)\b",
            older("Go", lambda: toolchain().version, "1.23"),
        ),
        Gap("", gods.gap),
    ),
    with_alarms=braced_alarms("judgeNow()", "{} := {}", 'panic("{}")'),
    smoke_test="func increment(n int) int { return n + 1 }",
    constructor="Constructor",
    out_of_memory="out of memory|cannot allocate memory",
    last_words=(("fatal error: stack overflow", STACK_OVERFLOW),),
)
