"""Texts made to slow a reader down, and everything in the judge that reads a student's bytes.

Run as a program, it reads one seeded batch and prints each text's recipe before trying it.
"""

import contextlib
import functools
import random
import resource
import sys
from pathlib import Path
from types import SimpleNamespace

from judge.documents.web_pages import page_text
from judge.errors import BindError, CompileError, JudgeError
from judge.intake.choice import Upload, choose
from judge.intake.files import File
from judge.intake.submission import Wanted, only_code_block
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.comparison import Comparison
from judge.kinds.function.replies import judge_case
from judge.languages.build_dir import Compiled
from judge.languages.language import Source
from judge.languages.registry import FUNCTION_LANGUAGES
from judge.reports.highlighting import highlighted
from judge.reports.text_panels import wrapped
from judge.safe_text import harmless
from judge.sandbox.process import Budget, Facts, Stop
from judge.source.outline import Function, Outline
from judge.source.repairs import readings
from judge.values.interface import FunctionInterface
from judge.values.method import Method
from judge.values.types import INT

INTERFACE = FunctionInterface(Method("solve", {"n": INT}, INT))
TOKENS = [
    *"`~<>()[]{}\"'\\#/*@:;,.=&_-!% \t\n1aé\xa0",
    *("```", "~~~", '"""', "/*", "//", "::", "=>", "<a>", "[]", "[ ,", "&#", ">>> ", "1 ", 'R"('),
    *("solve", "solve(", "int solve(a", "int Solve(a", "def solve(", "func solve(n int) {"),
    *("function solve(", "solve = ", "public:", "class ", "struct ", "namespace ", "func ("),
    *("import ", "import (", 'import "a"', "package ", "using ", "global ", "export ", "from "),
    *("#include <", "#if 0", "@Test ", "void ", "main(", "ListNode", "static ", "error: "),
    *("Assertion '__n < ", "Assertion '!", "undefined: ", 'value "', "error {", "##["),
    *("<p", "<br>", "<!", "<pre>", "a:1:", "a(1,1): ", "[ERROR] ", " {aka '"),
]
# Each of these once took minutes or more.
KNOWN = [
    ("# int solve(a", "<a>", "!"),
    ("", "~", "`"),
    ("```", " ", "`"),
    ("```", "a", "`"),
]
_KEPT_OUTPUT = 64 * 1024
_HANG_SECONDS = 20


class _AnyFile(type(Path())):
    def read_text(self):
        return ""


def recipes(seed, count):
    """Yield (start, middle, end). A text repeats its middle."""
    chance = random.Random(seed)
    for _ in range(count):
        lengths = (chance.randint(0, 2), chance.randint(1, 3), chance.randint(0, 2))
        yield tuple("".join(chance.choices(TOKENS, k=length)) for length in lengths)


def pumped(recipe, size):
    start, middle, end = recipe
    return f"{start}{middle * (size // len(middle.encode()))}{end}\nint solve(int n) {{}}"


def read(text):
    """Take `text` for a file of each kind, a compiler's message, a print and a reply."""
    for name in ("a.py", "a.md", "a.ipynb", "a.java", "a.tar"):
        choose(
            [Upload(File(name, (name,), lambda count: text.encode()[:count]))],
            "",
            [Wanted("solve", name == "a.java")],
        )
    page_text(text)
    highlighted(text, "python"), highlighted(text, "java")
    with contextlib.suppress(CompileError):
        list(readings(text, functools.partial(only_code_block, Wanted("solve"))))
    output = text[:_KEPT_OUTPUT]
    build_dir = SimpleNamespace(
        heap_mib=1,
        write=lambda *_: None,
        cached=lambda *_: _AnyFile("/"),
        launch=lambda *_: SimpleNamespace(command=()),
        compile=lambda *_: Compiled(False, output),
    )
    for language in FUNCTION_LANGUAGES.values():
        source = Source("a", language, text, Outline())
        # A JudgeError is for a missing toolchain.
        with contextlib.suppress(BindError, CompileError, JudgeError):
            language.driver.bind(build_dir, source, Function("", "solve"), INTERFACE)
        for stop in (None, Stop.ENDED):
            facts = Facts(output.encode(), stop, 0, 0, output.encode())
            outcome = judge_case(
                facts,
                call_case(INTERFACE, {"n": 0}).answered(0),
                Budget(1, 1, 1, 1),
                source,
                Comparison(),
            )
            wrapped(harmless(outcome.message))


def read_or_die(reader, text, seconds=_HANG_SECONDS):
    """The kernel ends the process if `reader` hangs, which no signal handler could."""
    used = sum(resource.getrusage(resource.RUSAGE_SELF)[:2])
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (int(used) + seconds, resource.RLIM_INFINITY))
    reader(text)


if __name__ == "__main__":
    for recipe in [*KNOWN, *recipes(sys.argv[1], int(sys.argv[2]))]:
        print(ascii(recipe), flush=True)
        read_or_die(read, pumped(recipe, 200_000 if recipe in KNOWN else 60_000))
