"""Every failure points at a line, and `judge try` repeats it."""

import shlex

import pytest
from support.harness import (
    CORRECT,
    EXAMPLES,
    ROOT,
    SUBMISSIONS,
    doing,
    function,
    grade,
    grade_all,
    judge,
    languages,
    make_problem,
    need,
    report,
    write,
)
from support.solutions import BASE, edited

import judge as api
from judge.languages.python.edits.listing import edits

SMALL = [*EXAMPLES, "--cases", ROOT / "cases/edges.yaml", "--cases", ROOT / "cases/directions.yaml"]
# What is written for what.
SLIPS = [
    ("< m and", "<= m and"),
    ("count == 0", "count == 1"),
    ('board[y][x] == "E"', 'board[r][c] == "E"'),
    ("dig(y, x)", "dig(x, y)"),
    ('= "X"', '== "X"'),
    ('else "B"', 'else "Z"'),
    ("        return board", "            return board"),
    ("        return board", "        print(board)"),
    ("if count == 0:", "if count == 0:\n                return"),
    ("if count == 0:", "while count == 0:"),
]


def line_of(text, words):
    return text[: text.index(words) + len(words)].count("\n") + 1


@pytest.mark.slow
def test_the_line_of_a_slip_is_named_and_its_edit_kept_from_the_student(tmp_path):
    files = {f"s{i}.py": edited(old, new) for i, (old, new) in enumerate(SLIPS)}
    pages = ["--report", f"html={tmp_path}/c.html", "--report", f"feedback={tmp_path}/pages"]
    results = grade_all(tmp_path, files, *SMALL, "--time-limit", "0.3", *pages, clues=True)
    for (old, new), (name, result) in zip(SLIPS, results.items(), strict=True):
        wanted = line_of(BASE, old) + new.count("\n")
        assert wanted in [c["line"] for c in result["clues"] if c["kind"] == "edit"], (
            name,
            result["clues"],
        )
    change, as_html = "to `if count == 0:`", "to <code>if count == 0:</code>"
    assert as_html in (tmp_path / "c.html").read_text()
    assert as_html not in (tmp_path / "pages/s1.html").read_text()
    assert change not in str(results["s1.py"]["clues"])
    assert (
        change in grade(tmp_path / "s1.py", *SMALL, "--reveal", clues=True)["clues"][0]["message"]
    )


def test_an_edit_must_hold_beyond_the_visible_cases_and_never_sees_a_hidden_one(tmp_path):
    settings = function("f", "int", n="int", k="int")
    reference = {"solution": "class Solution:\n def f(self, n, k): return n ** 3"}
    file = write(tmp_path / "a.py", "def f(n, k):\n    return n + 1")
    kinds = []
    # On all of these, `n * 1` gives the cube.
    cases = {str(k): ({"n": k % 2, "k": k}, None) for k in range(12)}
    for more in ({}, {"constraints": ["0 <= n <= 9", "0 <= k <= 20"]}):
        problem = make_problem(tmp_path / "p", settings | more, cases, **reference)
        write(tmp_path / "p/cases/secret.yaml", "hidden: true\ncases: [{input: 'n = 5, k = 0'}]")
        kinds.append(
            [clue["kind"] for clue in grade(file, *problem, "--reveal", clues=True)["clues"]]
        )
    assert kinds == [["edit"], ["returned"]]


def test_without_an_edit_the_wrong_item_is_traced(tmp_path):
    files = {
        "wrote.py": "def updateBoard(board, click):\n    r, c = click\n    board[r][c] = '?'\n    return board",
        "nothing.py": "def updateBoard(board, click):\n    return board",
        "returned.py": "def updateBoard(board, click):\n    size = len(board)\n    if size:\n        return size",
        "warned.py": "def updateBoard(board, click):\n    return len(board) is 1",
    }
    wrote, nothing, returned, warned = (
        r["clues"] for r in grade_all(tmp_path, files, *EXAMPLES, clues=True).values()
    )
    assert [(c["kind"], c["line"]) for c in wrote] == [("wrote", 3)]
    assert "row 0, column 0, with r = 0, c = 0" in wrote[0]["message"]
    assert [(c["kind"], c["line"]) for c in nothing] == [("wrote", None), ("unchanged", None)]
    assert (returned[0]["line"], "size = 1" in returned[0]["message"]) == (4, True)
    assert (warned[-1]["kind"], warned[-1]["line"]) == ("warning", 2)


# The loop on line 3 never ends. Those around it and inside it would.
ENDLESS = {
    "python": "def f(n):\n for a in range(2):\n  while n:\n   for b in range(9): a += b\n return a",
    "java": "class Solution { int f(int n) { int t = 0;\nfor (int a = 0; a < 2; a++)\nwhile (n > 0)\nfor (int b = 0; b < 9; b++) t += b;\nreturn t; } }",
    "cpp": "struct Solution { int f(int n) { unsigned t = 0;\nfor (int a = 0; a < 2; a++)\nwhile (n > 0)\nfor (int b = 0; b < 9; b++) t += b;\nreturn t; } };",
    "go": "func f(n int) (t int) {\nfor a := 0; a < 2; a++ {\nouter: for n > 0 {\nfor b := 0; b < 9; b++ { t++; continue outer } } }\nreturn }",
    "typescript": "function f(n: number) { let t = 0;\nfor (const a of [1, 2])\ndo {\nfor (let b = 0; b < 9; b++) t ^= b; } while (n);\nreturn t; }",
    "csharp": "class Solution { public int F(int n) { int t = 0;\nfor (int a = 0; a < 2; a++)\nwhile (n > 0)\nforeach (var b in \"ab\") t += b;\nreturn t; } }",
}  # fmt: skip
SUFFIXES = {"python": "py", "typescript": "ts", "csharp": "cs"}


@pytest.fixture
def tiny(tmp_path):
    cases = {"larger": ({"n": 77}, -1), "smaller": ({"n": 1}, -1)}
    return make_problem(tmp_path / "p", function("f", "int", n="int"), cases)


@pytest.mark.parametrize("language", languages(ENDLESS))
def test_an_endless_loop_is_located(tmp_path, tiny, language):
    need(language)
    write(tmp_path / "p/cases/examples.json", '{"cases": [{"input": "n = 1", "expected": -1}]}')
    file = write(tmp_path / f"a.{SUFFIXES.get(language, language)}", ENDLESS[language])
    [clue] = grade(file, *tiny, "--time-limit", "0.5", clues=True)["clues"]
    assert (clue["kind"], clue["line"], "probably endless" in clue["message"]) == (
        "running",
        3,
        True,
    )


def test_an_overrun_gets_its_smallest_case(tmp_path, tiny):
    result = grade(
        write(tmp_path / "a.py", ENDLESS["python"]), *tiny, "--time-limit", "0.1", clues=True
    )
    assert (result["verdict"], result["counterexample"]["input"]) == ("TLE", {"n": 1})


@pytest.mark.parametrize(
    ("language", "text", "line", "warned"),
    [
        ("cpp", "struct Solution { int f(int n) {\nvector<int> a(n);\nif (n = 99)\nreturn a[n];\nreturn 0; } };", 4, 3),
        ("java", "class Solution { int f(int n) {\nif (n > 0);\nreturn new int[0][n]; } }".replace("new int[0][n]", "(new int[0])[n]"), 3, 2),
    ],
)  # fmt: skip
@pytest.mark.slow
def test_the_line_of_a_crash_and_the_compilers_warnings(
    tmp_path, tiny, language, text, line, warned
):
    need(language)
    result = grade(write(tmp_path / f"a.{language}", text), *tiny, clues=True)
    assert (result["verdict"], result["line"]) == ("RE", line)
    assert [(clue["kind"], clue["line"]) for clue in result["clues"]] == [("warning", warned)]


def test_a_failure_leads_with_the_smallest_input_and_ends_with_the_command(tmp_path):
    file = write(tmp_path / "my file.py", edited('else "B"', 'else print(m, n) or "Z"'))
    text = judge("run", file, *SMALL).stdout
    assert text.count("expected") == 1
    assert "It printed:\n  | 1 1\n" in text
    assert "Visible cases that failed: examples/first," in text
    again = judge(*shlex.split(text.splitlines()[-3])[1:])
    assert (again.returncode, 'Answer:   [["Z"]]\nExpected: [["B"]]' in again.stdout) == (1, True)


def test_try_shows_all_that_a_passing_case_printed(tmp_path):
    file = write(tmp_path / "a.py", doing("for i in range(20_000): print('line', i)"))
    done = judge("try", file, "-", input='Input: board = [["M"]], click = [0,0]\nOutput: [["X"]]')
    assert (done.returncode, done.stdout.count("| line")) == (0, 20_000)
    assert 'Answer:   [["X"]]' in done.stdout
    assert "Case examples/second" in judge("try", file, "examples/second", *EXAMPLES).stdout
    for given, cause in (
        ("examples/none", "no case"),
        ('board = ["X"], click = [0,0]', "illegal"),
        ("board = 1", "lacks"),
    ):
        refused = judge("try", file, given, *EXAMPLES)
        assert (refused.returncode, cause in refused.stderr) == (2, True)


def test_try_without_a_reference_and_on_a_hidden_case(tmp_path, tiny):
    file = write(tmp_path / "a.py", "def f(n): return -1")
    assert "Accepted" in judge("try", file, "n = 77", *tiny).stdout
    assert "Expected: not known" in judge("try", file, "n = 5", *tiny).stdout
    write(
        tmp_path / "p/cases/secret.yaml", "hidden: true\ncases: [{input: n = 5, expected: 12345}]"
    )
    assert "12345" not in judge("try", file, "n = 5", *tiny).stdout
    assert judge("try", file, "secret/case-1", *tiny).returncode == 2
    assert "12345" in judge("try", file, "secret/case-1", *tiny, "--reveal").stdout


def test_a_result_reads_well_in_an_assertion(caplog):
    result = api.grade(
        SUBMISSIONS / "wrong_answer/no_diagonal_spread.py", cases=EXAMPLES[1::2] + SMALL[3::2]
    )
    with pytest.raises(AssertionError, match=r"<Result WA .* but should be .* For board = "):
        assert result.verdict is api.Verdict.AC
    assert "Smallest failing input" in caplog.text


@pytest.mark.slow
def test_students_with_the_same_answers_are_grouped(tmp_path):
    odd = CORRECT.replace('"B"', '"b"')
    for name, text in {
        "a2": odd,
        "a10": edited('else "B"', 'else "b"'),
        "b": edited('"X"', '"x"'),
        "c": CORRECT,
    }.items():
        write(tmp_path / f"class/{name}.py", text)
    results = report(tmp_path / "class", *EXAMPLES, clues=True)["submissions"]
    assert [result["behaviour"] for result in results] == [1, 1, 2, None]
    assert "\n2: a2, a10\n  On board = " in judge("run", tmp_path / "class", *EXAMPLES).stdout


def test_clues_can_be_turned_off(tmp_path):
    arguments = ["run", write(tmp_path / "a.py", CORRECT.replace('"X"', '"x"')), *EXAMPLES]
    assert "Clue:" in judge(*arguments).stdout
    assert "Clue:" not in judge(*arguments, "--no-clues").stdout


def test_two_examples_are_too_few_to_bear_out_an_edit():
    problem = ROOT / "examples/pair-sum"
    wrong = problem / "submissions/wrong_answer/same_item_twice.py"
    result = grade(
        wrong, "--problem", problem, "--cases", problem / "cases/examples.yaml", clues=True
    )
    assert [clue["kind"] for clue in result["clues"]] == ["returned"]


def test_an_edit_that_moves_code_adds_none():
    source = "def f(a):\n    for x in a:\n        if x:\n            y = x\n            return y\n    return 0\n"
    moves = [edit for edit in edits(source) if edit.kind == "indent"]
    assert moves
    assert all(edit.applied(source).split() == source.split() for edit in moves)
