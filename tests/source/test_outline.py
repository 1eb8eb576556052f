"""The outline of a file, and the entry point chosen from it. No process is started."""

import json
import re

import pytest
from support.outlines import outline

from judge.kinds.function.entry import choose_entry
from judge.languages.registry import FUNCTION_LANGUAGES
from judge.source.outline import Outline, Piece, blank, read_outline
from judge.values.interface import FunctionInterface
from judge.values.method import Method
from judge.values.types import INT, ArrayType

FIND = FunctionInterface(Method("find", {"nums": ArrayType(INT), "k": INT}, INT))


# A file with one piece to a line; the kind of each piece; its classes; its functions.
FILES = {
    "python": (
        "import é\nclass A(B):\n    def f(self): g = lambda: 0\ndef h(): 0\nprint(1)",
        "import class function statement", "A", "A.f h",
    ),
    "java": (
        "package é;\nimport b.C;\nclass A { class B { int f() { class L { int g() {} } } } }\nint h() {}",
        "package import class function", "A A.B", "A.B.f h",
    ),
    "cpp": (
        "#include <é>\nstruct A { int f(); };\nint h() { int g(); }\nint x;",
        "import class function statement", "A", "A.f h",
    ),
    "go": (
        'package é\nimport "b"\ntype A int\nfunc (a *A) f() {}\nfunc h() {}',
        "package import class function function", "A", "A.f h",
    ),
    "javascript": (
        'import "é";\nclass A { f() { function g() {} } }\nexport function h() {}\nh();',
        "import class export statement", "A", "A.f h",
    ),
    "typescript": (
        'import "é";\nclass A<T> { f(): void {} }\nfunction h(a?: number) {}',
        "import class function", "A", "A.f h",
    ),
    "csharp": (
        "using É;\nnamespace N;\nclass A { int F() => 0; }",
        "import class", "N.A", "N.A.F",
    ),
}  # fmt: skip


@pytest.mark.parametrize("language", FUNCTION_LANGUAGES)
def test_pieces_classes_and_functions(language):
    text, kinds, classes, functions = FILES[language]
    found = outline(language, text)
    assert found.complete
    assert [piece.kind for piece in found.pieces] == kinds.split()
    lines = [line for line in text.split("\n") if not line.startswith("namespace")]
    assert [text[piece.start : piece.end].strip() for piece in found.pieces] == re.split(
        r"\n(?! )", "\n".join(lines)
    )
    assert [known.name for known in found.classes] == classes.split()
    assert list(map(str, found.functions)) == functions.split()
    assert json.dumps(read_outline(json.dumps(found))) == json.dumps(found)
    assert not outline(language, text + "\n)(").complete


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("python", "class Solution:\n def find(s, a, k): 0\ndef find(a, k): 0", "Solution.find"),
        ("python", "def find(a, k): 0\ndef findAll(a, k): 0", "find"),
        ("python", "def find2(a, k, memo=0): 0\ndef findAt(a, k, i): 0\nfindings = []", "find2"),
        ("python", "def find2(a, k): 0\nif __name__ == '__main__':\n def find(a, k): 0", "find2"),
        ("python", "class A:\n def find(s, a, k): 0\nclass A:\n def find2(s, a, k): 0", "A.find2"),
        ("python", "class A:\n def find(s, a, k): 0\nSolution = A", "Solution.find"),
        ("python", "def find1(a, k): 0\ndef find2(a, k): 0", "find2"),
        ("python", "def find1(a, k): find2(a, k)\ndef find2(a, k): find2(a, 0)", "find1"),
        ("python", "class Solution:\n def find(a, k): 0", "wrong signature"),
        ("python", "# def find(a, k): 0", "No Solution.find"),
        ("java", "class A { int findAt(int i, int k) {} int find2(List<Integer> a, int k) {} }", "A.find2"),
        ("java", "class A { void find(int a[], int k) {} int find2(int a[], int k) {} }", "A.find2"),
        ("java", "interface I { int find(int[] a, int k); } class A { int find(int[] a, int k) {} }", "A.find"),
        ("cpp", "struct A { int find(map<int, int> a, int k, int n = f(1, 2)) {} };", "A.find"),
        ("cpp", "#if 0\nint find(int a, int k) {}\n#else\nint find2(int a, int k) {}\n#endif", "find2"),
        ("cpp", 'auto s = R"(int find(int a, int k) {})";', "No Solution.find"),
        ("go", "func find1(a, b, c int) int {}\nfunc find2(a []int, f func(a, b int)) int {}", "find2"),
        ("javascript", "function findAt(a, k, i) {}\nconst find2 = (a, k) => 0", "find2"),
        ("javascript", "function find2(a, k) {}\nconst find = memo(find2)", "find"),
        ("typescript", "export default (a: number[], k: number) => 0", "exports.default"),
        ("csharp", "namespace N { class A { int Find(int[] a, int k) {} } class Solution : A {} }", "N.Solution.Find"),
    ],
)  # fmt: skip
def test_the_entry_point(language, text, wanted):
    choice = choose_entry(outline(language, text), FUNCTION_LANGUAGES[language], FIND)
    if " " in wanted:
        assert wanted in choice.doubt
    else:
        assert (list(map(str, choice.entries)), choice.doubt) == ([wanted], "")


def test_after_an_incomplete_parse_the_usual_entry_point_is_tried_first():
    partial = outline("cpp", "int find2(int a, int k) {}\n)(")
    choice = choose_entry(partial, FUNCTION_LANGUAGES["cpp"], FIND)
    assert list(map(str, choice.entries)) == ["Solution.find", "find2"]
    assert list(map(str, choose_entry(Outline(), FUNCTION_LANGUAGES["go"], FIND).entries)) == [
        "find"
    ]


def test_blanking_keeps_offsets_and_lines():
    assert blank("ab\ncdef", [Piece("", 3, 5), Piece("", 1, 4)]) == "a \n  ef"
    assert blank("f main()", [Piece("", 2, 6)], "_") == "f _   ()"
