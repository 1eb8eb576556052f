"""C++."""

from judge.languages.cpp.binding import bind
from judge.languages.cpp.notation import NOTATION
from judge.languages.cpp.programs import PROGRAMS
from judge.languages.cpp.toolchain import toolchains
from judge.languages.definitions import Definitions
from judge.languages.gaps import Gap
from judge.languages.language import STACK_OVERFLOW, Driver, Functions, Language, tree_sitter_parser
from judge.source.alarms import braced_alarms


def _compiler_gap() -> str:
    tools = toolchains()[0]
    return (
        "" if tools.is_modern and tools.is_clang else f"This is {tools}, and LeetCode has Clang 19."
    )


def _library_gap() -> str:
    library = toolchains()[0].library
    is_same = library.startswith("libstdc++") and int(library.split()[1]) >= 14
    return "" if is_same else f"This is {library}, and LeetCode has libstdc++ 14."


CPP = Language(
    name="cpp",
    title="C++",
    suffix=".cpp",
    version=lambda: str(toolchains()[0]),
    programs=PROGRAMS,
    functions=Functions(
        definitions=Definitions(
            method=r"NAME ?\([^()]{0,200}(vector ?<|&)|\bpublic ?:[^\0]*NAME ?\(",
            class_=r"\b(class NAME[^;{]*\{.*\b(public|private) ?:|struct NAME ?\{)",
        ),
        notation=NOTATION,
        driver=Driver(
            bind, smoke_test="struct Solution { int increment(int n) { return n + 1; } };"
        ),
        with_alarms=braced_alarms(
            "judge_driver::now()", "double {} = {}", 'throw std::runtime_error("{}")'
        ),
    ),
    parser=tree_sitter_parser("judge.languages.cpp.outline", "tree_sitter_cpp"),
    has_debugging_build=True,
    gaps=(
        Gap(
            r"\(this (const )?auto|variably.modified|variable.size|\[\w+\]' is not|sorry, unimpl",
            _compiler_gap,
            confuses_compiler=True,
        ),
        Gap(
            r"(member named|error:) '(to|format|print(ln)?|zip|enumerate|pairwise|adjacent|chunk"
            r"|slide|stride|fold_(left|right)|contains|iota|find_last)'.{0,60}\b(std|ranges|views)"
            r"|undeclared identifier '(format|print(ln)?)'|'(format|print(ln)?)' was not",
            _library_gap,
            confuses_compiler=True,
        ),
    ),
    out_of_memory="bad_alloc",
    last_words=(
        ("judge: stack overflow", STACK_OVERFLOW),
        (r"Assertion '__\w+ < .{0,80}size\(\)' failed", "An index is out of range."),
        (r"Assertion '!.{0,80}empty\(\)' failed", "An item was taken from an empty container."),
    ),
)
