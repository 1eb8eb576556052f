"""A solution may use the same student's other files, and nobody else's."""

import pytest
from support.harness import EXAMPLES, doing, grade, languages, need, report, write, zipped
from support.solutions import CPP, CS, GO, JAVA, JS, TS


def starting(text, code, after):
    head, _, rest = text.partition(after)
    return head + after + rest.replace("{", "{\n" + code, 1)


# Each has a file that is broken, and that the solution does not use.
PROJECTS = {
    "python": {
        "src/solution.py": "from .near import one\nimport kit.far\n"
        + doing("from top import two\nassert one + two == kit.far.three"),
        "src/near.py": "one = len(deque([0]))",
        "top.py": "two = 2",
        "kit/__init__.py": "",
        "kit/far.py": "from top import two\nthree = two + 1",
        "row.py": "not Python",
    },
    "java": {
        "a/Mines.java": "package a;\nimport b.Far;\n" + starting(JAVA, "Near.f(new Far());", "updateBoard"),
        "a/Kit.java": "package a;\nclass Near { static void f(Object o) { new ArrayList<>(); } }",
        "a/Solution.java": "package a;\nclass Solution { int other() { return y; } }",
        "b/Far.java": "package b;\npublic class Far {}",
    },
    "cpp": {
        "src/mines.cpp": '#include "mines.h"\n#include "../near.hpp"\n' + CPP.replace("Solution", "Game")
        + "vector<vector<char>> Solution::updateBoard(vector<vector<char>>& b, vector<int>& c) {\n"
        "    return near(), Game().updateBoard(b, c); }",
        "include/mines.h": "struct Solution { vector<vector<char>> updateBoard(vector<vector<char>>&, vector<int>&); };",
        "near.hpp": "int near();",
        "near.cpp": '#include "near.hpp"\nint near() { return 1; }\nint main() {}',
        "board.cpp": "not C++",
    },
    "go": {
        "mines.go": 'package main\nimport "example.org/hw/far"\n' + starting(GO, "near(far.One)", "updateBoard"),
        "main.go": 'package main\nimport "os"\nfunc near(n int) { strconv.Itoa(n) }\nfunc main() { os.Exit(y) }',
        "far/far.go": "package far\nconst One = 1",
    },
    "javascript": {
        "mines.js": 'const { near } = require("./kit/near");\n' + starting(JS, "near();", "updateBoard"),
        "kit/near.js": 'exports.near = require("../far.mjs").far;',
        "far.mjs": "export const far = () => 1;",
        "board.mjs": "export not JavaScript",
    },
    "typescript": {
        "mines.ts": 'import { near } from "./near.js";\n' + starting(TS, "near();", "updateBoard"),
        "near.ts": "export const near = (): number => 1;",
    },
    "csharp": {
        "Mines.cs": "using Kit;\n" + starting(CS.replace("class", "partial class"), "Near().Far();", "UpdateBoard"),
        "Part.cs": "public partial class Solution { int Near() => 1; }",
        "kit/More.cs": "namespace Kit { static class More { public static void Far(this int n) {} } }",
        "Other.cs": "class Other { int n = y; }",
    },
}  # fmt: skip


@pytest.mark.parametrize("language", languages(PROJECTS))
def test_a_project_of_several_files(tmp_path, language):
    need(language)
    result = grade(write(tmp_path / "a.zip", zipped(PROJECTS[language])), "--single", *EXAMPLES)
    assert (result["verdict"], result["language"]) == ("AC", language), result["message"]


def test_a_classmates_file_cannot_be_imported(tmp_path):
    solution = "from places import one\n" + doing("one")
    files = {"a/solution.py": solution, "a/places.py": "one = 1", "b/solution.py": solution}
    files |= {"c.py": solution, "places.py": "one = 1"}
    files["d/solution.py"] = solution.replace("places", "..a.places")
    for name, text in files.items():
        write(tmp_path / name, text)
    results = report(tmp_path, tmp_path / "c.py", *EXAMPLES)["submissions"]
    assert [result["verdict"] for result in results] == ["AC"] + ["RE"] * 4
    assert "--single" in results[-1]["message"]


def test_a_helper_that_canvas_renamed_and_an_error_in_it(tmp_path):
    write(tmp_path / "studenta_LATE_1_7_mines-1.py", "import places\n" + doing("places.f()"))
    write(tmp_path / "studenta_LATE_1_8_places-1.py", "def f():\n    1 / 0")
    assert 'File "places.py", line 2' in grade(tmp_path, *EXAMPLES)["message"]
