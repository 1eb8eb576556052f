"""One file is graded while the reference still confirms the cases."""

import signal
import subprocess

import psutil
import pytest
from support.harness import JUDGE, function, judge, make_problem, report, wait_until, write

from judge.grading.pool import usable_cores

pytestmark = pytest.mark.skipif(usable_cores() < 2, reason="this needs a core to spare")
DOUBLE = function("f", "int", n="int")
# Slow enough that the submission has to wait for each answer.
SLOW_REFERENCE = "import time\ndef f(n):\n    time.sleep(0.05)\n    return 2 * n"
UNSTATED = {f"case{n}": ({"n": n}, None) for n in range(1, 6)}
FILES = {
    "AC": "def f(n): return n + n",
    "WA": "def f(n): return 2 * n + (n == 5)",
    "CE": "def f(n) return",
    "RE": "X = 1 // 0\ndef f(n): return X",
}


def without_times(saved):
    [result] = saved["submissions"]
    cases = [(case["name"], case["verdict"]) for case in result["cases"]]
    return saved["problems"], cases, [result[key] for key in ("verdict", "score", "message")]


@pytest.mark.parametrize("verdict", FILES)
def test_the_result_is_the_same_as_with_the_reference_first(tmp_path, verdict):
    problem = make_problem(tmp_path / "p", DOUBLE, UNSTATED, solution=SLOW_REFERENCE)
    file = write(tmp_path / "a.py", FILES[verdict])
    together, in_turn = (report(file, *problem, "--jobs", jobs) for jobs in (2, 1))
    assert together["submissions"][0]["verdict"] == verdict
    assert without_times(together) == without_times(in_turn)


@pytest.mark.parametrize("code", [FILES["AC"], FILES["CE"], "def f(n):\n    while True: pass"])
def test_a_wrong_last_case_refuses_the_run_whatever_the_file_does(tmp_path, code):
    cases = UNSTATED | {"last": ({"n": 9}, 17)}
    problem = make_problem(tmp_path / "p", DOUBLE, cases, solution=SLOW_REFERENCE)
    saved = tmp_path / "results.json"
    done = judge("run", write(tmp_path / "a.py", code), *problem, f"--report=json={saved}")
    assert (done.returncode, done.stdout, saved.exists()) == (2, "", False)
    assert "expected is 17, but the reference solution gives 18" in done.stderr


def test_both_run_at_once_and_ctrl_c_ends_both(tmp_path):
    reference = "import time\ndef f(n): time.sleep(600)"
    problem = make_problem(tmp_path / "p", DOUBLE, UNSTATED, solution=reference)
    command = [*JUDGE, "run", write(tmp_path / "a.py", FILES["AC"]), *problem]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        # Two launchers, with a child each.
        wait_until(lambda: len(process.children(recursive=True)) == 4)
        children = process.children(recursive=True)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, "judge: interrupted\n")
    assert psutil.wait_procs(children, timeout=60)[1] == []
