"""From a statement and a solution to a problem, and from that to a handout."""

import shutil
import subprocess
import sys
import textwrap

import pytest
from support.authoring import new
from support.harness import (
    ROOT,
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

from judge.kinds.function.authoring.draft import Draft
from judge.kinds.function.authoring.starters import starter
from judge.kinds.function.authoring.statement import read_statement
from judge.kinds.registry import load_problem
from judge.languages.registry import FUNCTION_LANGUAGES

SOLUTION = """class Solution:
    def bestRun(self, nums: List[int], k: int) -> int:
        best = total = sum(nums[:k])
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best
"""
PROSE = "Given an array nums and an integer k, return the largest sum of k neighbouring items."
PASTED = f"""{PROSE}

Example 1:

Input: nums = [1,-2,3,4], k = 2
Output: 7
Explanation: 3 + 4.

Constraints:

1 <= k <= nums.length <= 2 * 104
-109 <= nums[i] <= 109
"""
MARKDOWN = f"""# Best run
{PROSE}

**Example 1:**
```
Input: nums = [1,-2,3,4], k = 2
Output: 7
```
**Constraints:**
* `1 <= k <= nums.length <= 2 * 10^4`
* $-10^{{9}} \\le nums[i] \\le 10^9$

## Solution
Slide a window.
"""
HTML = f"""<p>{PROSE}</p><p><strong>Example 1:</strong></p><div><p><b>Input:</b> nums = [1,-2,3,4], k = 2</p>
<p><b>Output:</b> 7</p></div><p><strong>Constraints:</strong></p><ul>
<li><code>1 &lt;= k &lt;= nums.length &lt;= 2 * 10<sup>4</sup></code></li>
<li><code>-10<sup>9</sup> &lt;= nums[i] &lt;= 10<sup>9</sup></code></li></ul><p>Follow up: in O(n)?</p>"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    status, said = new(folder, PASTED, SOLUTION)
    assert status == 0, said
    return folder / "p", said


@pytest.mark.parametrize("saved", [PASTED, MARKDOWN, HTML])
def test_each_way_to_save_a_statement(saved):
    statement = read_statement(saved)
    wanted = ["1 <= k <= nums.length <= 2 * 10^4", "-10^9 <= nums[i] <= 10^9"]
    assert statement.constraints == wanted
    assert [(each.values, each.output) for each in statement.examples] == [
        ([[1, -2, 3, 4], 2], "7")
    ]
    assert bool(statement.powers) == (saved is PASTED)
    assert "window" not in statement.text


@pytest.mark.parametrize(
    ("signature", "example", "more", "wanted"),
    [
        ("g: List[List[str]]) -> None", 'g = [["a"]]\nOutput: [["b"]]', "", "f:void:char[][] g exact"),
        ("w: list[str]) -> str", 'w = ["a"]\nOutput: "a"', "Constraints:\n1 <= w[i].length <= 3", "f:string:string[]  exact"),
        ("n: int) -> List[int]", "n = 1\nOutput: [1]", "Constraints:\n1 <= n <= 10^12\nNote: Return it in any order.", "f:int[]:long  any-order"),
        ("a: ListNode) -> ListNode", "a = [1]\nOutput: [1]", "Note: Return the counts in any order.", "f:ListNode:ListNode  any-order"),
        ("a: ListNode) -> ListNode", "a = [1]\nOutput: [1]", "Note: Return all the odd nodes.", "f:ListNode:ListNode  exact"),
        ("a, t: Optional['TreeNode'])", "x = [1.5, 2], t = [1,null,2]\nOutput: true", "", "f:bool:float[]:TreeNode  exact"),
    ],
)  # fmt: skip
def test_what_is_inferred(signature, example, more, wanted):
    statement = read_statement(f"Input: {example}\n\n{more}")
    draft = Draft.of("", statement, f"class Solution:\n def f(self, {signature}: return 1", "")
    assert f"{draft.interface.entry} {draft.interface.in_place} {draft.comparison.order}" == wanted


@pytest.mark.parametrize(
    ("words", "allows_zero"), [("a positive", False), ("a non-negative", True)]
)
def test_a_positive_number_in_a_string_is_never_zero(words, allows_zero):
    prose = f"Given {words} integer num as a string, return it."
    rules = "Constraints:\n1 <= num.length <= 9\nnum has no leading zeros"
    statement = read_statement(f'{prose}\nInput: num = "10"\nOutput: 1\n\n{rules}')
    draft = Draft.of("", statement, "class Solution:\n def f(self, num: str) -> int: return 1", "")
    assert ("num[0] != '0'" not in draft.constraints) == allows_zero


def test_the_corpus_catches_what_the_example_misses(made, tmp_path):
    folder, said = made
    assert "104 as 10^4" in said
    assert "is long, not int" in said
    files = {
        "right.py": SOLUTION,
        "negative.py": SOLUTION.replace("return best", "return max(best, 0)"),
        "overflow.py": SOLUTION.replace("return best", "return (best + 2**31) % 2**32 - 2**31"),
        "quadratic.py": "def bestRun(a, k): return max(sum(a[i + j] for j in range(k)) for i in range(len(a) - k + 1))",
    }  # fmt: skip
    results = grade_all(tmp_path, files, "--problem", folder, "--time-limit", "0.5").values()
    assert [result["verdict"] for result in results] == ["AC", "WA", "WA", "TLE"]
    assert {result["groups"][0]["verdict"] for result in results} == {"AC"}
    assert list(results)[1]["counterexample"]["input"] == {"nums": [-1], "k": 1}


@pytest.mark.slow
def test_verify_fuzz_scale_and_generate_need_no_hook(made, tmp_path):
    problem = ["--problem", made[0]]
    verified = judge("verify", *problem)
    assert (verified.returncode, "nums.length 1 to 20000" in verified.stdout) == (0, True)
    weak = judge("verify", *problem, "--cases", made[0] / "cases/examples.yaml").stdout
    assert "No case reaches the bound k = 20000" in weak
    wrong = write(tmp_path / "a.py", SOLUTION.replace("return best", "return max(best, 0)"))
    assert "nums = [-1]" in judge("fuzz", wrong, *problem, "--seed", "1").stdout
    assert "20,000 |" in judge("scale", wrong, *problem).stdout
    assert judge("generate", *problem, "-o", tmp_path / "again").returncode == 0
    for path in (tmp_path / "again").iterdir():
        assert path.read_bytes() == (made[0] / "cases" / path.name).read_bytes()


@pytest.mark.parametrize(
    ("old", "new_text", "quoted"),
    [
        ("-109 <=", "nums is a valley.\n-109 <=", "`nums is a valley`"),
        ("an array", "a sorted array", "Given a sorted array"),
        ("items.", "items. If there are several, return any of them.", "several answers are right"),
        ("1 <= k <= nums", "1 <= k <= 9\n1 <= nums", "The reference fails on `nums = "),
        ("-109 <= nums[i] <= 109", "", "what `nums[i]` may be"),
    ],
)
def test_a_doubt_leaves_only_the_examples(tmp_path, old, new_text, quoted):
    status, said = new(
        tmp_path,
        PASTED.replace(old, new_text),
        SOLUTION.replace("best = total", "nums[k - 1]; best = total"),
    )
    assert (status, quoted in said) == (1, True), said
    assert [path.name for path in (tmp_path / "p/cases").iterdir()] == ["examples.yaml"]
    for command in ("generate", "verify") if "valley" in quoted or "sorted" in quoted else ():
        done = judge(command, "--problem", tmp_path / "p")
        assert (done.returncode, quoted in " ".join(done.stdout.split())) == (1, True)


def test_what_cannot_be_a_problem_leaves_nothing_behind(tmp_path):
    status, said = new(tmp_path, PASTED.replace("Output: 7", "Output: 8"), SOLUTION)
    assert (status, "gives 7 for example 1, not 8" in said) == (2, True)
    assert not (tmp_path / "p").exists()
    write(tmp_path / "p/mine", "")
    assert new(tmp_path, PASTED, SOLUTION)[0] == 2
    assert (tmp_path / "p/mine").exists()


@pytest.mark.slow
def test_a_validator_adds_rules_and_one_that_rejects_all_names_the_hook(tmp_path):
    settings = function("f", "int", n="int") | {"constraints": ["1 <= n <= 500"]}
    solution = "class Solution:\n def f(self, n): return n"
    odd = "def validate(n):\n if n % 2 == 0: raise ValueError"
    problem = make_problem(
        tmp_path, settings, {"a": ({"n": 499}, None)}, solution=solution, validator=odd
    )
    assert judge("generate", *problem).returncode == 0
    assert {case.input["n"] % 2 for case in load_problem(tmp_path).corpus().cases} == {1}
    write(tmp_path / "reference/validator.py", odd.replace("% 2 == 0", "!= 499"))
    assert "`draw` in" in judge("generate", *problem).stderr
    write(tmp_path / "illegal.yaml", "cases: [{input: n = 501}]")
    refused = judge("show", "illegal", *problem, "--cases", tmp_path / "illegal.yaml")
    assert "breaks the constraint `1 <= n <= 500`" in refused.stderr


@pytest.mark.parametrize(("answers", "is_warned"), [("555", True), ("567", False)])
def test_a_case_that_several_fail_alike_is_suspect(tmp_path, answers, is_warned):
    cases = {str(n): ({"n": n}, n) for n in range(9)}
    problem = make_problem(tmp_path / "p", function("f", "int", n="int"), cases)
    files = [
        write(tmp_path / f"{i}.py", f"def f(n): return n or {a}") for i, a in enumerate(answers)
    ]
    assert ("other answer on examples/0" in judge("run", *files, *problem).stderr) == is_warned


def test_a_handout_grades_and_holds_no_secret(tmp_path):
    problem = shutil.copytree(ROOT / "examples/pair-sum", tmp_path / "problem")
    hidden = "hidden: true  # from the seed marmalade\ncases: [{input: 'prices = [71,17,71,17,1], budget = 72'}]"
    write(problem / "cases/private.yaml", hidden)
    out = tmp_path / "out"
    for name, comment in (
        ("statement.md", "<!-- marmalade -->"),
        ("checker.py", "# marmalade\n'marmalade'"),
        ("style.css", "/* marmalade */"),
    ):
        with (problem / "reference" / name).open("a") as file:
            file.write(f"\n{comment}\n")
    pages = tmp_path / "pages"
    judge(
        "run", problem / "reference/solution.py", "--problem", problem, f"--report=feedback={pages}"
    )
    assert "marmalade" not in (pages / "solution.html").read_text()
    assert judge("handout", "--problem", problem, "-o", out).returncode == 0
    everything = "".join(path.read_text() for path in out.rglob("*.*"))
    assert not any(
        secret in everything for secret in ("71,17,71,17", "71, 17, 71, 17", "marmalade", "seen[")
    )
    files = (
        problem / "reference/solution.py",
        problem / "submissions/wrong_answer/same_item_twice.py",
    )
    right, wrong = report(*files, "--problem", out)["submissions"]
    assert (right["verdict"], "used twice" in wrong["message"]) == ("AC", True)
    write(problem / "reference/checker.py", "from .solution import Solution\ndef check(*_): pass")
    assert (
        "imports solution.py" in judge("handout", "--problem", problem, "-o", tmp_path / "b").stderr
    )
    write(problem / "reference/validator.py", "def validate(*_): pass")
    write(problem / "reference/checker.py", "from . import validator\ndef check(*_): pass")
    assert (
        "imports validator.py"
        in judge("handout", "--problem", problem, "-o", tmp_path / "b").stderr
    )
    assert not (tmp_path / "b").exists()


def test_an_assignment_of_one_problem_is_handed_out_as_an_assignment(tmp_path):
    problem = ROOT / "examples/pair-sum"
    file = write(tmp_path / "hw.yaml", f"problems: [{{folder: '{problem}', points: 7}}]")
    judge("handout", "--assignment", file, "-o", tmp_path / "out")
    result = grade(
        problem / "reference/solution.py", "--assignment", tmp_path / "out/assignment.yaml"
    )
    assert result["score"] == 7


RUN_ALONE = {
    "python": f"{sys.executable} solution.py",
    "java": "java Solution.java",
    "cpp": "g++ -fsyntax-only solution.cpp",
    "javascript": "node solution.js",
    "typescript": "esbuild solution.ts | node",
}


@pytest.mark.parametrize("name", languages(FUNCTION_LANGUAGES))
def test_a_starter_runs_by_itself_and_loads_in_the_judge(tmp_path, name):
    need(name)
    for example in ("mirror-tree", "shelf", "sink-zeros")[: 3 if name in ("python", "cpp") else 1]:
        problem, language = load_problem(ROOT / "examples" / example), FUNCTION_LANGUAGES[name]
        text = starter(language.notation, problem.interface, list(problem.corpus().cases))
        file = write(tmp_path / language.notation.starter_file, text)
        if name in RUN_ALONE:
            subprocess.run(
                RUN_ALONE[name], shell=True, cwd=tmp_path, check=True, capture_output=True
            )
        result = grade(file, "--problem", problem.folder, "--strict")
        assert (result["verdict"], result["notes"]) == ("WA", [])


def test_the_python_stub_that_show_prints_loads():
    stub = judge("show", "--problem", ROOT / "examples/mirror-tree").stdout.split("(.py)")[1]
    names = {}
    exec(textwrap.dedent(stub.partition("Java")[0]), names)
    assert names["Solution"]().mirror(None) is None
