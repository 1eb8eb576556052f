"""Java."""

from judge.languages.definitions import Definitions, typed_method
from judge.languages.gaps import Gap, older
from judge.languages.helpers import needed_helpers
from judge.languages.java.binding import bind
from judge.languages.java.compiler import javac_version, release
from judge.languages.java.notation import NOTATION
from judge.languages.java.programs import PROGRAMS, with_alarms
from judge.languages.language import STACK_OVERFLOW, Driver, Functions, Language, tree_sitter_parser

JAVA = Language(
    name="java",
    title="Java",
    suffix=".java",
    version=javac_version,
    programs=PROGRAMS,
    functions=Functions(
        definitions=Definitions(
            method=typed_method(initial="[a-z]"),
            class_=r"\bclass NAME[\w<>, ]*\{(?![^}]*\b(public ?:|constructor\b|Dictionary<))",
        ),
        notation=NOTATION,
        driver=Driver(bind, smoke_test="class Solution { int increment(int n) { return n + 1; } }"),
        with_alarms=with_alarms,
    ),
    parser=tree_sitter_parser("judge.languages.java.outline", "tree_sitter_java"),
    choose_helpers=needed_helpers,
    gaps=(
        Gap(
            r"symbol: +method ((get|remove|add)(First|Last)|reversed)\(.*\n"
            r".*\b(List|ArrayList|\w*Set|Stack)\b"
            r"|symbol: +method (clamp|ceilDiv|ceilMod)\(.*\n.*\bMath\b"
            r"|symbol: +method \w*([fF]irst|[lL]ast)(Entry)?\(.*\n.*LinkedHashMap"
            r"|symbol: +method repeat\(\w+,int"
            r"|preview feature|as of release 9, '_'",
            older("JDK", lambda: str(release()), "21"),
        ),
    ),
    out_of_memory="OutOfMemoryError|insufficient memory",
    last_words=((r"java\.lang\.StackOverflowError", STACK_OVERFLOW),),
)
