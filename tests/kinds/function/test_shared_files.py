"""One file, or one class, that holds the solutions to several of an assignment's problems."""

import pytest
from support.harness import function, languages, make_problem, need, report, write

from judge.languages.python.outline import outline
from judge.languages.registry import FUNCTION_LANGUAGES
from judge.source.other_parts import other_parts
from judge.source.outline import blank

# What opens the class, a helper that both parts use, each part, and what closes the class.
PARTS = {
    "python": (
        "class Solution:\n",
        "    def times(self, a, b):\n        return a * b\n",
        "    def twice(self, n):\n        return self.times(n, 2)\n",
        "    def negate(self, n):\n        return self.times(n, self.sign())\n    def sign(self):\n        return -1\n",
        "",
    ),
    "java": (
        "class Solution {\n",
        "int times(int a, int b) { return a * b; }\n",
        "public int twice(int n) { return times(n, 2); }\n",
        "public int negate(int n) { return times(n, this.sign()); }\nint sign() { return -1; }\n",
        "}\n",
    ),
    "cpp": (
        "class Solution {\npublic:\n",
        "int times(int a, int b) { return a * b; }\n",
        "int twice(int n) { return times(n, 2); }\n",
        "int negate(int n) { return times(n, sign()); }\nint sign() { return -1; }\n",
        "};\n",
    ),
    "csharp": (
        "public class Solution {\n",
        "int Times(int a, int b) { return a * b; }\n",
        "public int Twice(int n) { return Times(n, 2); }\n",
        "public int Negate(int n) { return Times(n, Sign()); }\nint Sign() { return -1; }\n",
        "}\n",
    ),
    "go": (
        "",
        "func times(a, b int) int { return a * b }\n",
        "func twice(n int) int { return times(n, 2) }\n",
        "func negate(n int) int { return times(n, sign()) }\nfunc sign() int { return -1 }\n",
        "",
    ),
    "javascript": (
        "class Solution {\n",
        "times(a, b) { return a * b; }\n",
        "twice(n) { return this.times(n, 2); }\n",
        "negate(n) { return this.times(n, this.sign()); }\nsign() { return -1; }\n",
        "}\n",
    ),
}


@pytest.fixture
def graded(tmp_path):
    """Return a function from files to their results, by student and problem."""
    problems = []
    for name, answer in (("twice", 6), ("negate", -3)):
        settings = function(name, "int", n="int") | {"name": name}
        problems += make_problem(tmp_path / name, settings, {"a": ({"n": 3}, answer)})

    def grade(language, files, *options):
        need(language)
        for name, text in files.items():
            write(tmp_path / "class" / f"{name}{FUNCTION_LANGUAGES[language].suffix}", text)
        results = report(tmp_path / "class", *problems, *options)["submissions"]
        return {(result["student"], result["problem"]): result for result in results}

    return grade


@pytest.mark.parametrize("language", languages(PARTS))
def test_a_broken_part_fails_only_itself(graded, language):
    opening, shared, twice, negate, closing = PARTS[language]
    broken = negate.replace("-1", "-1 + * )")
    files = {
        "last": opening + shared + twice + broken + closing,
        "first": opening + broken + shared + twice + closing,
        "shared": opening + shared.replace("* b", "+ * b") + twice + negate + closing,
    }
    results = graded(language, files)
    passed = [key for key, result in results.items() if result["verdict"] == "AC"]
    assert passed == [("first", "twice"), ("last", "twice")]
    for name in ("first", "last"):
        assert "was left out" in results[name, "twice"]["notes"][0]
        failure = results[name, "negate"]
        assert failure["verdict"] == "CE"
        assert "+ * )" in files[name].split("\n")[failure["line"] - 1]


def test_a_python_method_left_unwritten_fails_only_itself_unless_grading_is_strict(graded):
    opening, shared, twice, _, _ = PARTS["python"]
    files = {
        "a": f"{opening}    @final\n    @cache\n    def negate(self, n):\n        # to do\n\n{twice}{shared}"
    }
    assert [r["verdict"] for r in graded("python", files).values()] == ["AC", "CE"]
    assert [r["verdict"] for r in graded("python", files, "--strict").values()] == ["CE", "CE"]


def without_negate(text, own="twice"):
    left = blank(text, other_parts(outline(text), own, ["negate"]))
    return [line.strip() for line in left.split("\n") if line.strip()]


def test_what_only_the_other_part_uses_goes_with_it():
    kept = ["import math", "def twice(n): return math.prod([n, 2])"]
    gone = [
        "import operator",
        "def flip(n): return operator.neg(n)",
        "def negate(n): return flip(n)",
    ]
    assert without_negate("\n".join([*kept, *gone, "print(twice(1), negate(1))"])) == kept


@pytest.mark.parametrize(
    ("own", "text"),
    [
        ("twice", "def negate(n): return -n\ndef twice(n): return n - negate(n)"),
        ("twice", "def twice(n): return n * 2\ndef spare(n): return n.negate()"),
        (
            "twice",
            "class Solution:\n def __init__(self): self.negate(1)\n def twice(self, n): pass\n def negate(self, n): pass",
        ),
        ("Box", "class Box:\n def negate(self): pass\n def get(self): pass"),
    ],
)
def test_nothing_goes_that_the_solution_needs_or_that_is_no_other_part(own, text):
    assert other_parts(outline(text), own, ["negate"]) == []


def test_a_constructor_keeps_what_it_uses():
    kept = [
        "def __init__(self): self.one = self.unit()",
        "def unit(self): return 1",
        "def twice(self, n): pass",
    ]
    text = "\n ".join(["class Solution:", *kept, "def negate(self, n): return -self.unit() * n"])
    assert without_negate(text) == ["class Solution:", *kept]


@pytest.mark.parametrize("language", languages(PARTS))
def test_a_part_is_the_same_program_whatever_shares_its_file(graded, language):
    opening, shared, twice, negate, closing = PARTS[language]
    alone, other = (opening + shared + part + closing for part in (twice, negate))
    files = {
        "alone": alone,
        "merged": opening + negate + shared + twice + closing,
        "pasted": other + alone,
        "unlike": opening + shared.replace("a * b", "b * a") + twice + negate + closing,
    }
    results = graded(language, files)
    assert {results[name, "twice"]["verdict"] for name in files} == {"AC"}
    assert results["alone", "twice"]["same_code_as"] == ["merged", "pasted"]


# Each part, and its own helper with the same name as the other's.
CLASHING = {
    "python": ("def NAME(n): return n * FACTOR * one()\n", "FACTOR = K\ndef one(): return 1\n"),
    "go": ("func NAME(n int) int { return n * factor() }\n", "func factor() int { return K }\n"),
    "javascript": ("var NAME = (n) => n * factor();\n", "function factor() { return K; }\n"),
    "java": (
        "class Solution { int NAME(int n) { return n * F.k; } }\n",
        "class F { static int k = K; }\n",
    ),
}


@pytest.mark.parametrize("language", languages(CLASHING))
def test_each_pasted_part_keeps_its_own_helpers(graded, language):
    part, helper = CLASHING[language]
    files = {
        name: "".join(
            form.replace("NAME", entry).replace("K", k)
            for entry, k in (("twice", "2"), ("negate", "-1"))
        )
        for name, form in {"before": helper + part, "after": part + helper}.items()
    }
    results = graded(language, files).values()
    assert [(result["verdict"], result["line"]) for result in results] == [("AC", None)] * 4
    assert "left out" not in str([result["notes"] for result in results])


def test_a_helper_that_is_just_rewritten_counts_as_python_has_it(graded):
    parts = "def twice(n): return n * 2 * one()\ndef negate(n): return -n * one()\n"
    files = {"a": f"{parts}def one(): return 0\ndef one(): return 1\n"}
    assert [result["verdict"] for result in graded("python", files).values()] == ["AC", "AC"]


@pytest.mark.slow
def test_a_helper_that_go_refuses_twice_is_taken_from_nearby(graded):
    helper = "func one() int { return 1 }\n"
    parts = "func twice(n int) int { return 2 * n * one() }\nfunc negate(n int) int { return -n * one() }\n"
    results = graded("go", {"a": helper * 2 + parts}).values()
    assert [result["verdict"] for result in results] == ["AC", "AC"]


def times(factor, name="scale"):
    return f"def k(): return {factor}\nclass Solution:\n    def {name}(self, n): return n * k()\n"


def test_problems_that_share_a_name_each_get_their_own_solution(tmp_path):
    problems = []
    for title, name, factor in (
        ("two", "scale", 2),
        ("three", "scale", 3),
        ("minus", "negate", -1),
    ):
        settings = function(name, "int", n="int") | {"name": title}
        cases = {"a": ({"n": 5}, 5 * factor), "b": ({"n": factor // 3}, factor // 3 * factor)}
        problems += make_problem(tmp_path / title, settings, cases)
    files = {
        "apart/q1.py": times(2),
        "apart/q2.py": times(3),
        "swapped/a.py": times(3),
        "swapped/b.py": times(2),
        "pasted.py": times(2) + times(3) + times(-1, "negate"),
        "pasted-backwards.py": times(-1, "negate") + times(3) + times(2),
        "one.py": times(3),
        "wrong/q1.py": times(9).replace("n * k()", "n and k()"),
        "wrong/q2.py": times(3).replace("n * k()", "n * k() or 1"),
    }
    for name, text in files.items():
        write(tmp_path / "class" / name, text)
    results = report(tmp_path / "class", *problems)["submissions"]
    passed = {}
    for result in results:
        passed.setdefault(result["student"], []).append(result["passed"])
    assert passed == {
        "apart": [2, 2, 0],
        "one": [0, 2, 0],
        "pasted": [2, 2, 2],
        "pasted-backwards": [2, 2, 2],
        "swapped": [2, 2, 0],
        "wrong": [1, 2, 0],
    }
    assert results[-3]["notes"][-1].endswith("Here, q1.py counts.")
    assert "what was sent counts for three" in results[3]["message"]


def test_hidden_cases_play_no_part_in_which_solution_counts(tmp_path):
    problems = []
    for title in ("first", "second"):
        settings = function("scale", "int", n="int") | {"name": title}
        problems += make_problem(tmp_path / title, settings, {"a": ({"n": 0}, 0)})
    write(tmp_path / "work/a.py", times(2))
    write(tmp_path / "work/b.py", times(3))
    graded = []
    for answer in (2, 3):
        write(
            tmp_path / "first/cases/secret.yaml",
            f"hidden: true\ncases: [{{input: n = 1, expected: {answer}}}]",
        )
        results = report(tmp_path / "work", "--single", *problems)["submissions"]
        graded.append([(result["path"][-4:], result["verdict"]) for result in results])
    assert graded == [[("a.py", "AC"), ("b.py", "AC")], [("a.py", "WA"), ("b.py", "AC")]]


CLASSES = {
    "python": "def k(): return K\nclass NAME:\n    def get(self): return k()\n",
    "go": "type NAME struct{}\nfunc Constructor() NAME { return NAME{} }\n"
    "func (*NAME) Get() int { return k() }\nfunc k() int { return K }\n",
}


@pytest.mark.parametrize("language", languages(CLASSES))
def test_pasted_classes_keep_their_own_helpers(tmp_path, language):
    need(language)
    problems, text = [], ""
    for name, k in (("Box", 1), ("Bag", 2)):
        settings = {"name": name, "class": name, "methods": {"get": {"returns": "int"}}}
        case = {"calls": [name, "get"], "arguments": [[], []]}, [None, k]
        problems += make_problem(tmp_path / name, settings, {"a": case})
        text += CLASSES[language].replace("NAME", name).replace("K", str(k))
    file = write(tmp_path / f"a{FUNCTION_LANGUAGES[language].suffix}", text)
    assert [result["verdict"] for result in report(file, *problems)["submissions"]] == ["AC", "AC"]
