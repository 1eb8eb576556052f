"""A fault in another of the student's files is shown in that file, in every kind of problem."""

import re

import pytest
from support.harness import ROOT, function, grade, judge, languages, make_problem, need, write

# A helper that fails on its line 3, a function that calls it, and a program that does.
FILES = {
    "python": ("kit.py", "def half(n):\n    n = n - 1\n    return 1 // n", "a.py", "from kit import half\ndef f(n):\n    return half(n)", "from kit import half\nprint(half(int(input())))"),
    "java": ("Kit.java", "class Kit {\n static int half(int n) {\n return 1 / (n - 1); } }", "Main.java", "class Solution {\n int f(int n) { return Kit.half(n); } }", "public class Main {\n public static void main(String[] a) { Kit.half(1); } }"),
    "csharp": ("Kit.cs", "class Kit {\n public static int Half(int n) {\n return 1 / (n - 1); } }", "A.cs", "public class Solution {\n public int F(int n) { return Kit.Half(n); } }", "class P {\n static void Main() { System.Console.Write(Kit.Half(int.Parse(System.Console.ReadLine()))); } }"),
    "go": ("kit.go", "package main\nfunc half(n int) int {\n return 1 / (n - 1) }", "a.go", "package main\nfunc f(n int) int { return half(n) }", "package main\nfunc main() { println(half(1)) }"),
    "javascript": ("kit.js", "exports.half = (n) => {\n n--;\n return n.a.b; };", "a.js", "const { half } = require('./kit');\nfunction f(n) { return half(n); }", "const { half } = require('./kit');\nconsole.log(half(1));"),
    "typescript": ("kit.ts", "export function half(n: any) {\n n--;\n return n.a.b; }", "a.ts", "import { half } from './kit';\nfunction f(n: number) { return half(n); }", "import { half } from './kit';\nconsole.log(half(1));"),
    "cpp": ("kit.h", "inline int half(int n) {\n volatile int* at = (int*)(long)(n - 1);\n return *at; }", "a.cpp", '#include "kit.h"\nstruct Solution { int f(int n) { return half(n); } };', '#include "kit.h"\n#include <iostream>\nint main() { int n; std::cin >> n; std::cout << half(n); }'),
}  # fmt: skip


def marked(page, kind):
    """Return each line of this kind, without its markup."""
    return [re.sub("<.*?>", "", line) for line in re.findall(rf'<li class="{kind}".*', page)]


@pytest.mark.parametrize("kind", ["function", "program"])
@pytest.mark.parametrize("language", languages(FILES))
def test_a_crash_is_placed_in_the_helper(tmp_path, language, kind):
    need(language)
    helper, text, name, *callers = FILES[language]
    write(tmp_path / "ann" / helper, text)
    write(tmp_path / "ann" / name, callers[kind == "program"])
    settings = function("f", "int", n="int") if kind == "function" else {"kind": kind}
    case = ({"n": 1}, 0) if kind == "function" else ("1\n", "0\n")
    problem = make_problem(tmp_path / "p", settings, {"one": case})
    result = grade(tmp_path / "ann", "--single", *problem, clues=True)
    assert result["in_helper"] == [helper, 3], result["message"]
    assert f'File "{helper}", line 3' in result["message"]


@pytest.mark.parametrize(("old", "new"), [("1 // n", "1 // n"), ("1 // n", "1 // )")])
def test_the_page_and_the_annotation_mark_the_helper_and_not_its_caller(tmp_path, old, new):
    helper, text, name, caller, _ = FILES["python"]
    write(tmp_path / "ann" / helper, text.replace(old, new))
    write(tmp_path / "ann" / name, caller)
    write(tmp_path / "ann/other.py", "UNRELATED = 1")
    problem = make_problem(tmp_path / "p", function("f", "int", n="int"), {"one": ({"n": 1}, 0)})
    judge("run", "ann", "--single", *problem, "--report", "json=r.json", cwd=tmp_path)
    said = judge("report", "r.json", "--format", "github", "--report", "feedback=out", cwd=tmp_path)
    assert "file=ann/kit.py,line=3," in said.stdout
    page = (tmp_path / "out/ann.html").read_text()
    assert (marked(page, "fault"), "UNRELATED" in page) == ([f"    return {new}"], False)


def test_a_suite_places_a_crash_in_the_helper(tmp_path):
    solution = (ROOT / "examples/purse/reference/solution.py").read_text()
    calling = re.sub(r"(?m)^(def \w+\(.*:)$", r"\1\n    kit.half(1)", solution)
    write(tmp_path / "ann/purse.py", f"import kit\n{calling}")
    write(tmp_path / "ann/kit.py", FILES["python"][1])
    result = grade(tmp_path / "ann", "--single", "--problem", ROOT / "examples/purse")
    assert result["in_helper"] == ["kit.py", 3]


def test_a_compilers_error_is_placed_in_the_helper(tmp_path):
    need("cpp")
    helper, text, name, _, program = FILES["cpp"]
    write(tmp_path / "ann" / helper, text.replace("*at;", "*nowhere;"))
    write(tmp_path / "ann" / name, program)
    problem = make_problem(tmp_path / "p", {"kind": "program"}, {"one": ("1\n", "0\n")})
    assert grade(tmp_path / "ann", "--single", *problem)["in_helper"] == [helper, 3]
