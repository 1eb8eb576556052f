"""Go."""

from judge.languages.definitions import Definitions
from judge.languages.gaps import Gap, older
from judge.languages.go import gods
from judge.languages.go.binding import bind
from judge.languages.go.compiler import choose_helpers
from judge.languages.go.notation import NOTATION
from judge.languages.go.programs import PROGRAMS, with_alarms
from judge.languages.go.toolchain import toolchain
from judge.languages.language import STACK_OVERFLOW, Driver, Functions, Language, tree_sitter_parser

GO = Language(
    name="go",
    title="Go",
    suffix=".go",
    version=lambda: toolchain().version,
    programs=PROGRAMS,
    functions=Functions(
        definitions=Definitions(
            method=r"\bfunc\s+(\([^()]{0,80}\)\s*)?NAME\s*\(", class_=r"\btype NAME "
        ),
        notation=NOTATION,
        driver=Driver(
            bind,
            smoke_test="func increment(n int) int { return n + 1 }",
            owner="",
            constructor="Constructor",
        ),
        with_alarms=with_alarms,
    ),
    parser=tree_sitter_parser("judge.languages.go.outline", "tree_sitter_go"),
    choose_helpers=choose_helpers,
    gaps=(
        Gap(
            r"cannot range over .{0,80}\bint\b|undefined: (slices|maps|cmp|min|max|clear)\b",
            older("Go", lambda: toolchain().version, "1.23"),
        ),
        Gap("", gods.gap),
    ),
    out_of_memory="out of memory|cannot allocate memory",
    last_words=(("fatal error: stack overflow", STACK_OVERFLOW),),
)
