"""Time, memory and output limits, and what is left behind when the judge is stopped."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time

import psutil
import pytest
from support.harness import (
    BORROWED,
    CORRECT,
    EXAMPLES,
    JUDGE,
    PYTHONS,
    ROOT,
    SUBMISSIONS,
    doing,
    find_python,
    function,
    grade,
    grade_all,
    make_problem,
    need,
    needs_linux,
    verdicts,
    wait_until,
    write,
)

from judge.errors import JudgeError
from judge.grading.pool import Pool
from judge.intake.submission import Submission
from judge.kinds.registry import load_problem
from judge.languages.python.language import PYTHON
from judge.sandbox.process import Budget, Stop
from judge.sandbox.protections import detect_protections
from judge.sandbox.sandbox import Launch, Sandbox
from judge.sandbox.seccomp import Role

SPIN = "while True: pass"
TROUBLE = {
    "spin.py": (SPIN, "TLE", "CPU time"),
    "sleep.py": ("import time; time.sleep(60)", "TLE", "slept"),
    "naps.py": ("import time\nfor _ in range(6000): time.sleep(0.01)", "TLE", "slept"),
    "hog.py": ("kept = [b'x' * (1 << 20) for _ in range(400)]", "MLE", "64 MiB"),
    "gulp.py": ("bytearray(1 << 40)", "MLE", "64 MiB"),
    "print.py": ("for _ in range(10**6): print('x' * 1000)", "OLE", "8 MiB"),
    "exit.py": ("import os; os._exit(0)", "RE", "exited with status 0"),
    "segfault.py": ("import ctypes; ctypes.string_at(0)", "RE", "SIGSEGV"),
}
LIMITS = ["--time-limit", "0.5", "--memory-limit", "64"]
# Stands in for a system without /proc, such as macOS.
WITHOUT_PROC = """
import sys, judge.cli, judge.sandbox.kernel
del judge.sandbox.kernel.cpu_clock
sys.exit(judge.cli.main())
"""


@pytest.mark.parametrize("command", [JUDGE, [sys.executable, "-c", WITHOUT_PROC]])
def test_trouble_gets_its_verdict_and_grading_goes_on(tmp_path, command):
    files = {
        name: doing("if click == [3, 0]:\n" + "".join(f"    {line}\n" for line in code.split("\n")))
        for name, (code, _, _) in TROUBLE.items()
    }
    if command is not JUDGE:
        # That meter samples ten times a second, so a peak must last.
        files["hog.py"] = files["hog.py"].replace("400)]", "400)]; __import__('time').sleep(5)")
    results = grade_all(tmp_path, files | {"fine.py": CORRECT}, *EXAMPLES, *LIMITS, command=command)
    assert results.pop("fine.py")["verdict"] == "AC"
    for name, result in results.items():
        _, verdict, cause = TROUBLE[name]
        assert list(verdicts(result).values()) == [verdict, "AC", "AC"], name
        assert cause in result["message"]


def test_two_cases_over_a_limit_skip_the_rest(tmp_path):
    result = grade(write(tmp_path / "a.py", doing(SPIN)), "--time-limit", "0.2")
    for group in result["groups"]:
        own = [case["verdict"] for case in result["cases"] if case["group"] == group["name"]]
        assert own == ["TLE"] * 2 + ["SKIP"] * (group["total"] - 2)
    assert (result["score"], result["hint"]) == (0, None)
    assert result["counterexample"]["input"] == {"board": [["E"]], "click": [0, 0]}


def test_a_background_threads_time_is_charged(tmp_path):
    source = f"import threading\ndef spin():\n    {SPIN}\nthreading.Thread(target=spin).start()\n"
    source += doing("import time; time.sleep(0.1)")
    assert grade(write(tmp_path / "a.py", source), *EXAMPLES)["cpu_ms"] > 20


def test_threads_are_limited(tmp_path):
    many = """
        import threading, time
        threading.stack_size(1 << 16)
        for _ in range(400): threading.Thread(target=time.sleep, args=(30,)).start()
        time.sleep(30)
    """
    result = grade(write(tmp_path / "a.py", doing(many)), *EXAMPLES)
    assert result["verdict"] in ("RE", "MLE")
    assert "thread" in result["message"]


@pytest.mark.slow
def test_a_process_stopped_while_it_reports_an_error_harms_nobody(tmp_path):
    stops = {
        "threads": "import threading, time\nthreading.stack_size(1 << 16)\nfor _ in range(130):\n"
        "    threading.Thread(target=time.sleep, args=(30,)).start()\nraise IndexError",
        "size": "import os; os.write(4, b'error {' + b' ' * 70_000 + b'}\\n')",
    }
    files = {}
    for number in range(8):
        files |= {f"{name}{number}.py": doing(code) for name, code in stops.items()}
        files[f"fine{number}.py"] = CORRECT
    results = grade_all(tmp_path, files, *EXAMPLES, "--jobs", "8")
    assert {name: result["verdict"] for name, result in results.items()} == {
        name: "AC" if name.startswith("fine") else "RE" for name in files
    }


def test_an_ended_process_cannot_be_used_or_end_its_successor():
    sleeper = Launch(Role.TRUSTED, (shutil.which("sleep"), "60"))
    budget = Budget(0.2, 1 << 20, 100, 100)
    with contextlib.closing(Sandbox(detect_protections())) as sandbox:
        first = sandbox.start(sleeper, 64)
        first.end()
        second = sandbox.start(sleeper, 64)
        first.end()
        with pytest.raises(JudgeError, match="after it had ended"):
            first.exchange(b"", budget)
        assert second.exchange(b"", budget).stop is Stop.IDLE


@needs_linux
@pytest.mark.slow
def test_waiting_for_a_busy_core_is_not_the_solutions_time(tmp_path):
    core = {min(os.sched_getaffinity(0))}
    pinned = {"preexec_fn": lambda: os.sched_setaffinity(0, core), "start_new_session": True}
    burn = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    work = "import time\nend = time.process_time() + 0.1\nwhile time.process_time() < end: pass"
    busy = [subprocess.Popen([sys.executable, "-c", burn], **pinned) for _ in range(4)]
    try:
        file = write(tmp_path / "a.py", doing(work))
        assert grade(file, *EXAMPLES, "--time-limit", "0.25", **pinned)["verdict"] == "AC"
    finally:
        for process in busy:
            process.kill()
            process.wait()


@pytest.mark.parametrize("version", PYTHONS)
def test_recursion_on_every_python(tmp_path, version):
    plain = (SUBMISSIONS / "accepted/dfs.py").read_text()
    files = {
        "plain.py": plain,
        "cached.py": plain.replace("        def uncover", "        @cache\n        def uncover"),
        "lowered.py": "sys.setrecursionlimit(1500)\n" + plain,
        "through_c.py": doing("down = lambda n: n and any(down(n - 1) for _ in 'a')\ndown(2500)"),
        "deep.py": doing("down = cache(lambda n: n and down(n - 1))\ndown(100_000)"),
        "raised.py": "sys.setrecursionlimit(10**7)\n"
        + doing("down = cache(lambda n: n and down(n - 1))\ndown(190_000)"),
        "endless.py": "def updateBoard(board, click): return updateBoard(board, click)",
    }
    cases = write(
        tmp_path / "empty.yaml",
        json.dumps({"cases": [{"input": {"board": ["E" * 50] * 50, "click": [0, 0]}}]}),
    )
    options = {"command": [find_python(version), "-m", "judge"], "env": BORROWED, "cwd": ROOT}
    results = grade_all(tmp_path, files, "--cases", cases, **options)
    endless, through_c = results.pop("endless.py"), results.pop("through_c.py")
    assert {result["verdict"] for result in results.values()} == {"AC"}
    assert "20,000 calls" in endless["message"]
    if version in ("3.12", "3.13") and through_c["verdict"] != "AC":
        assert "its own limit" in through_c["message"]
        assert (through_c["verdict"], "3.11" in through_c["message"]) == ("JE", True)
    else:
        assert through_c["verdict"] == "AC"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_the_judge_leaves_nothing_behind(tmp_path, stop):
    need("javascript")
    (tmp_path / "temporary").mkdir()
    files = [
        write(tmp_path / "done.py", CORRECT),
        write(tmp_path / "stuck.js", "function updateBoard() { for (;;); }"),
    ]
    arguments = ["run", *files, "--jobs", "1", "--time-limit", "60", "--format", "json"]
    env = os.environ | {"TMPDIR": str(tmp_path / "temporary")}
    # A shell starts its background jobs with SIGINT ignored, and children inherit that.
    options = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), "env": env}
    with psutil.Popen([*JUDGE, *arguments], stdout=subprocess.PIPE, **options) as process:

        def family_once_stuck():
            try:
                family = process.children(recursive=True)
                return family if any("driver.cjs" in p.cmdline() for p in family) else None
            except psutil.Error:
                return None

        family = wait_until(family_once_stuck)
        process.send_signal(stop)
        output, _ = process.communicate(timeout=60)
    wait_until(lambda: not any(map(is_alive, family)))
    assert list((tmp_path / "temporary").iterdir()) == []
    if stop != signal.SIGKILL:
        whole = json.loads(output)
        assert (process.returncode, whole["partial"]) == (130, True)
        assert [result["verdict"] for result in whole["submissions"]] == ["AC"]


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_waiting_for_a_busy_judge_to_read_is_not_sleep(tmp_path):
    """Another thread of the judge holds the interpreter's lock, as it does while it gives clues."""
    settings = function("f", "string", n="int")
    make_problem(tmp_path, settings, {"a": ({"n": 1}, None)}, solution="def f(n): return ''")
    problem = load_problem(tmp_path)
    code = "def f(n): return 'x' * n if n else __import__('time').sleep(60)"
    long, asleep = (problem.unanswered({"n": n}) for n in (3_000_000, 0))
    is_done = threading.Event()

    def hold_the_lock():
        end = time.monotonic() + 60
        while not is_done.is_set() and time.monotonic() < end:
            pass

    submission = Submission("a.py", "a.py", PYTHON, code)
    with (
        Pool(1, detect_protections(), [], print) as pool,
        problem.load(pool.workers[0], submission, problem.limits) as runner,
    ):
        threading.Thread(target=hold_the_lock).start()
        try:
            outcomes = [runner.run(case, seconds=0.2) for case in (long, asleep)]
        finally:
            is_done.set()
    assert [outcome.verdict for outcome in outcomes] == ["AC", "TLE"]
