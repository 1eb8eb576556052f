"""C#."""

from judge.languages.csharp.binding import bind
from judge.languages.csharp.compiler import sdk_version
from judge.languages.csharp.notation import NOTATION
from judge.languages.csharp.programs import PROGRAMS, with_alarms
from judge.languages.definitions import Definitions, typed_method
from judge.languages.gaps import Gap, older
from judge.languages.helpers import needed_helpers
from judge.languages.language import STACK_OVERFLOW, Driver, Functions, Language, tree_sitter_parser

CSHARP = Language(
    name="csharp",
    title="C#",
    suffix=".cs",
    version=lambda: f".NET SDK {sdk_version()}",
    programs=PROGRAMS,
    functions=Functions(
        definitions=Definitions(
            method=typed_method(initial="[A-Z]"), class_=r"\bpublic class NAME[\w<>,: ]*\{"
        ),
        notation=NOTATION,
        driver=Driver(
            bind, smoke_test="class Solution { public int Increment(int n) { return n + 1; } }"
        ),
        with_alarms=with_alarms,
    ),
    parser=tree_sitter_parser("judge.languages.csharp.outline", "tree_sitter_c_sharp"),
    choose_helpers=needed_helpers,
    gaps=(
        Gap(
            r"definition for '(CountBy|AggregateBy|Index)'|'OrderedDictionary<"
            r"|not available in C#|in Preview",
            older(".NET", sdk_version, "9"),
        ),
    ),
    out_of_memory="OutOfMemoryException|Out of memory",
    last_words=(("Stack overflow", STACK_OVERFLOW),),
)
