"""Generated cases catch wrong and slow code, and weigh it fairly."""

import os
import pty
import re
import subprocess

import pytest
from support.authoring import made, new, statement_of
from support.harness import (
    BORROWED,
    JUDGE,
    PYTHONS,
    find_python,
    grade,
    grade_all,
    judge,
    need,
    write,
)

from judge.kinds.registry import load_problem

LEAP = statement_of("Tell if year is a leap year.", "year = 2000", "true", "1 <= year <= 9999")
IS_LEAP = "def f(year): return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)"
NUMBERS = "1 <= a.length <= 60\n0 <= a[i] <= 10^6"
TOTAL = statement_of("Return the sum of a.", "a = [3,1,7]", "11", NUMBERS)


@pytest.fixture(scope="module")
def leap_year(tmp_path_factory):
    return made(tmp_path_factory.mktemp("leap"), LEAP, IS_LEAP)


def test_a_constant_earns_little_and_a_rare_fault_most(leap_year, tmp_path):
    files = {
        "yes.py": "def f(year): return True",
        "no.py": "def f(year): return False",
        "rare.py": IS_LEAP.replace("year % 400 == 0", "year == 2000"),
    }
    yes, no, rare = grade_all(tmp_path, files, *leap_year).values()
    assert (yes["score"], no["score"], rare["verdict"]) == (10, 0, "WA")
    assert 50 < rare["score"] < 100


@pytest.mark.slow
def test_verify_reports_both_and_fails_a_weak_corpus(leap_year, tmp_path):
    done = judge("verify", *leap_year)
    said = " ".join(done.stdout.split())
    assert (done.returncode, "always answering true earns 10%; a rare fault earns" in said) == (
        0,
        True,
    )
    weak = write(tmp_path / "weak.yaml", "cases: [{input: year = 1}]")
    done = judge("verify", *leap_year, "--cases", weak)
    assert (done.returncode, "under half" in done.stdout, "over 20%" in done.stdout) == (
        1,
        True,
        True,
    )


@pytest.mark.parametrize("version", PYTHONS)
def test_one_seed_gives_the_same_files_on_one_core_and_every_python(leap_year, tmp_path, version):
    command = ["taskset", "-c", "0", find_python(version), "-m", "judge"]
    judge("generate", *leap_year, "-o", tmp_path, command=command, env=BORROWED)
    own = {path.name: path.read_text() for path in (leap_year[1] / "cases").iterdir()}
    del own["examples.yaml"]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == own


@pytest.mark.slow
def test_a_branch_that_chance_would_never_reach(tmp_path):
    solution = "def f(a): return -1 if a[0] * 3 + 7 == 370372 else sum(a)"
    problem = made(tmp_path, TOTAL, solution)
    assert grade(write(tmp_path / "a.py", "def f(a): return sum(a)"), *problem)["verdict"] == "WA"


@pytest.mark.slow
def test_a_graph_has_a_long_path(tmp_path):
    bounds = "2 <= n <= 1000\n0 <= edges.length <= 3000\nedges[i] = [u, v]\n0 <= u, v, s, t < n"
    text = statement_of("Count the hops.", "n = 2, edges = [[0,1]], s = 0, t = 1", "1", bounds)
    solution = """def f(n: int, edges: list[list[int]], s: int, t: int) -> int:
    near = [[] for _ in range(n)]
    for u, v in edges: near[u].append(v); near[v].append(u)
    hops, queue = {s: 0}, [s]
    for u in queue:
        for v in near[u]:
            if v not in hops: hops[v] = hops[u] + 1; queue.append(v)
    return hops.get(t, -1)"""
    made(tmp_path, text, solution)
    assert max(case.expected for case in load_problem(tmp_path / "p").corpus().cases) == 999


STAMPS = statement_of(
    "Tell if the stamps can print the banner.",
    'banner = "gogoup", stamps = ["go","up"]',
    "true",
    "1 <= banner.length <= 200\n1 <= stamps.length <= 100\n1 <= stamps[i].length <= 10\n"
    "banner and stamps[i] consist of lowercase English letters.\nAll the strings of stamps are unique.",
)
WITH_MEMO = """def f(banner: str, stamps: list[str]) -> bool:
    @cache
    def rest(at): return at == len(banner) or any(banner.startswith(s, at) and rest(at + len(s)) for s in stamps)
    return rest(0)"""


@pytest.mark.slow
def test_a_missing_memo_times_out(tmp_path):
    problem = made(tmp_path, STAMPS, WITH_MEMO)
    files = {"with.py": WITH_MEMO, "without.py": WITH_MEMO.replace("    @cache\n", "")}
    results = grade_all(tmp_path, files, *problem).values()
    assert [result["verdict"] for result in results] == ["AC", "TLE"]


@pytest.mark.slow
def test_a_worse_order_fails_in_cpp_and_the_right_one_passes_in_python(tmp_path):
    need("cpp")
    bounds = "1 <= a.length <= 2 * 10^5\n0 <= a[i] <= 10^9"
    text = statement_of("Count the items that equal no earlier one.", "a = [3,1,3]", "2", bounds)
    problem = made(tmp_path, text, "def f(a): return len(set(a))")
    files = {
        "sorting.py": "def f(a): return sum(1 for _ in groupby(sorted(a)))",
        "tree.cpp": "int f(vector<int>& a) { return set<int>(a.begin(), a.end()).size(); }",
        "scan.cpp": "int f(vector<int>& a) { int n = 0; for (auto p = a.begin(); p != a.end(); ++p) n += find(a.begin(), p, *p) == p; return n; }",
    }  # fmt: skip
    results = grade_all(tmp_path, files, *problem).values()
    assert [result["verdict"] for result in results] == ["AC", "AC", "TLE"]


@pytest.mark.slow
def test_a_known_wrong_solution_is_caught_once_it_is_filed(tmp_path):
    problem = made(tmp_path, TOTAL, "def f(a): return sum(a)")
    text = "def f(a): return sum(x for x in a if x != 48611)"
    wrong = write(tmp_path / "p/submissions/wrong_answer/odd.py", text)
    assert grade(wrong, *problem)["verdict"] == "AC"
    assert judge("generate", *problem).returncode == 0
    assert grade(wrong, *problem)["verdict"] == "WA"


@pytest.mark.parametrize(("other", "status"), [("reduce(add, a)", 0), ("sum(set(a))", 1)])
def test_two_solutions_must_agree(tmp_path, other, status):
    second = write(tmp_path / "second.py", f"def f(a): return {other}")
    found, said = new(tmp_path, TOTAL, "def f(a): return sum(a)", "--solution", second)
    assert (found, "One of them is wrong" in said) == (status, bool(status))
    assert (tmp_path / "p/submissions/second.py").is_file()


@pytest.mark.slow
def test_a_problem_with_few_inputs_still_has_a_hundred_points(tmp_path):
    made(tmp_path, statement_of("Square n.", "n = 2", "4", "1 <= n <= 4"), "def f(n): return n * n")
    corpus = load_problem(tmp_path / "p").corpus()
    assert (corpus.points, sorted(case.expected for case in corpus.cases)) == (100, [1, 4, 9, 16])


def test_a_terminal_gets_a_progress_bar(leap_year, tmp_path):
    ours, theirs = pty.openpty()
    command = [*JUDGE, "generate", *leap_year, "-o", tmp_path]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, timeout=300, check=True)
    shown = os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    assert re.search(rb"large cases.* 35%\|", shown)
