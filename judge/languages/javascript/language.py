"""JavaScript and TypeScript."""

from judge.languages.definitions import Definitions
from judge.languages.gaps import Gap, older
from judge.languages.javascript import packages
from judge.languages.javascript.binding import bind
from judge.languages.javascript.compiler import (
    esbuild_program,
    node_program,
    node_version,
)
from judge.languages.javascript.notation import NOTATION
from judge.languages.javascript.programs import PROGRAMS, TYPED_PROGRAMS, with_alarms
from judge.languages.javascript.typescript_notation import TYPED_NOTATION
from judge.languages.language import STACK_OVERFLOW, Driver, Functions, Language, tree_sitter_parser
from judge.languages.toolchains import ask

_FUNCTION = r"\bfunction\s+NAME\s*\(|NAME\s*=\s*(function\s*\w*\s*)?\("

_FUNCTIONS = Functions(
    definitions=Definitions(
        method=rf"({_FUNCTION})(?![^()]{{0,200}}:)",
        class_=rf"({_FUNCTION}|\bclass NAME ?\{{.*\bconstructor ?\()(?![^()]*:)",
    ),
    notation=NOTATION,
    driver=Driver(
        bind,
        smoke_test="var increment = function (n) { return n + 1; };",
        owner="",
        largest_exact_integer=2**53,
    ),
    with_alarms=with_alarms,
)

JAVASCRIPT = Language(
    name="javascript",
    title="JavaScript",
    suffix=".js",
    version=node_version,
    programs=PROGRAMS,
    functions=_FUNCTIONS,
    parser=tree_sitter_parser("judge.languages.javascript.outline", "tree_sitter_typescript"),
    gaps=(
        Gap(
            r"\.(toSorted|toReversed|toSpliced|with) is not a function",
            older("Node", node_version, "20"),
        ),
        Gap("", lambda: packages.gap(node_program())),
    ),
    out_of_memory="out of memory|Allocation failed|invalid (array length|size error)|OOM",
    last_words=(("Maximum call stack size exceeded", STACK_OVERFLOW),),
)

TYPESCRIPT = JAVASCRIPT._replace(
    name="typescript",
    title="TypeScript",
    suffix=".ts",
    version=lambda: f"{JAVASCRIPT.version()}, esbuild {ask(esbuild_program(), '--version')}",
    family=JAVASCRIPT.name,
    programs=TYPED_PROGRAMS,
    functions=_FUNCTIONS._replace(
        definitions=Definitions(
            method=rf"({_FUNCTION})[^()]{{0,200}}:",
            class_=r"\bclass NAME ?\{.*(\bconstructor ?\([^()]*:|\bprivate \w+ ?[:=])",
        ),
        notation=TYPED_NOTATION,
        driver=JAVASCRIPT.driver._replace(
            smoke_test="function increment(n: number): number { return n + 1; }"
        ),
    ),
)
