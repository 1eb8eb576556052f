"""Measure the judge against plain baselines, as ratios within one run.

Usage: bench.py [class] [single] [wrong] [growth] [languages] [load] [soak] [readers] [large]
                [heavy] [assignment] [gradebook] [twins] [programs] [suites]

With no argument, it runs them all.
"""

import csv
import itertools
import json
import os
import platform
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path

import psutil

from judge import grade
from judge.kinds.registry import load_problem
from judge.languages.python.edits.listing import mutants

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests"))
from support import hostile_text  # noqa: E402

JUDGE = str(Path(sys.executable).with_name("judge"))
ACCEPTED = ROOT / "submissions/accepted"
PYTHON_STYLES = [
    ROOT / "reference/solution.py",
    ROOT / "submissions/foo.py",
    ACCEPTED / "dfs.py",
    ACCEPTED / "bfs.py",
]
# An installed judge has its bytecode, as pytest does.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
PYTEST_FILE = """
import json, pytest
from solution import Solution

@pytest.mark.parametrize("board, click, expected", json.load(open("cases.json")))
def test_case(board, click, expected):
    assert Solution().updateBoard(board, click) == expected
"""
# Every way in which a process is stopped, apart from starvation, which takes over a minute.
STOPS = {
    "while click == [3, 0]: pass": "TLE",
    "time.sleep(60 if click == [3, 0] else 0)": "TLE",
    "return len(b'x' * (70 << 20))": "MLE",
    "while True: print('x' * 100_000)": "OLE",
    "os._exit(0)": "RE",
    "os.kill(os.getpid(), 11)": "RE",
    "os.close(4); time.sleep(60)": "RE",
    "os.write(4, b'error {' + b' ' * 70_000 + b'}\\n')": "RE",
    "return [['B'] * 300] * 300": "WA",
    "threading.stack_size(1 << 16)\n    for _ in range(130):\n"
    "        threading.Thread(target=time.sleep, args=(60,)).start()\n    raise IndexError": "RE",
}
LARGE_METHODS = {"sum": ("long", "return sum(nums)"), "sorted": ("int[]", "return sorted(nums)")}
PLAIN_LOOP = """
import json, runpy
reference, submission = (runpy.run_path("reference/solution.py")["Solution"] for _ in range(2))
for case in json.load(open("cases/all.yaml"))["cases"]:
    nums = case["input"]["nums"]
    assert reference().f(nums[:]) == submission().f(nums[:])
"""


LEDGER_IN_CPP = """
int main() {
    std::map<std::string, long long> balances;
    std::string lender, borrower;
    long long loans, amount;
    for (std::cin >> loans; loans-- && std::cin >> lender >> borrower >> amount;) {
        balances[lender] += amount;
        balances[borrower] -= amount;
    }
    bool settled = true;
    for (auto [name, balance] : balances) {
        if (balance) std::cout << name << (balance > 0 ? " is owed " : " owes ") << std::abs(balance) << "\\n";
        settled = settled && !balance;
    }
    if (settled) std::cout << "All settled\\n";
}
"""


@dataclass
class Cost:
    wall: float
    cpu: float


def measure(command, folder):
    """The CPU time covers every descendant, since each is reaped by its parent."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, command
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime)


def medians(commands, folder, count=5):
    """Alternate the commands, so that a change in the machine's load meets them all."""
    rounds = [[measure(command, folder) for command in commands] for _ in range(count)]
    return [
        Cost(*map(statistics.median, zip(*map(astuple, costs), strict=True)))
        for costs in zip(*rounds, strict=True)
    ]


def side_by_side(sides, folder):
    """Run each list of commands at the same time as the others, and return the total of each.

    This shows a difference that is smaller than the machine's drift from one minute to the next.
    """

    def total(commands):
        costs = [measure(command, folder) for command in commands]
        return Cost(sum(cost.wall for cost in costs), sum(cost.cpu for cost in costs))

    with ThreadPoolExecutor(len(sides)) as threads:
        return list(threads.map(total, sides))


def report(what, value, target, details):
    verdict = "ok" if value <= target else "MISSED"
    print(f"{what:<46}{value:7.2f}  target {target:<5g} {verdict:<6}  {details}", flush=True)
    return value <= target


def write_class(folder, size):
    """Four styles in equal shares, with renamed variables so that no two files are the same."""
    folder.mkdir()
    for number, style in zip(range(size), itertools.cycle(PYTHON_STYLES)):
        text = style.read_text().replace("mines", f"mines_{number}")
        (folder / f"student{number:04}.py").write_text(text)
    return sorted(folder.iterdir())


def bench_class(folder):
    files = write_class(folder / "hundred", 100)
    plain = [sys.executable, Path(__file__).with_name("floor.py"), "cases.json", *files]
    confined = [JUDGE, "run", "hundred", "--jobs", "2", "--require-sandbox"]
    floor, judge = medians([plain, confined], folder)
    details = f"{judge.wall:.1f} s / {floor.wall:.1f} s"
    yield report("100 submissions / floor, wall time", judge.wall / floor.wall, 0.75, details)
    # Like the judge, the floor gets two processes, so that both sides meet the same machine.
    sides = [[confined], [[*plain[:3], *files[:50]]], [[*plain[:3], *files[50:]]]]
    rounds = [side_by_side(sides, folder) for _ in range(5)]
    ratios = [judge.cpu / (first.cpu + second.cpu) for judge, first, second in rounds]
    details = f"{', '.join(f'{each:.2f}' for each in ratios)}; in turn, {judge.cpu / floor.cpu:.2f}"
    yield report("100 submissions / floor, cpu time", statistics.median(ratios), 1.2, details)


def bench_single(folder):
    shutil.copy(ROOT / "submissions/foo.py", folder / "solution.py")
    (folder / "test_plain.py").write_text(PYTEST_FILE)
    # Without the plug-ins that happen to be installed, which would slow pytest down.
    plain = ["env", "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1", sys.executable, "-m", "pytest", "-q"]
    pytest, judge = medians([[*plain, "test_plain.py"], [JUDGE, "run", "solution.py"]], folder, 21)
    details = f"{judge.wall:.2f} s / {pytest.wall:.2f} s"
    yield report("one file / plain pytest, wall time", judge.wall / pytest.wall, 0.9, details)


def write_wrong_class(folder, size):
    """Each file has one or two tokens changed, and is wrong or raises. None runs into a limit."""
    chance = random.Random(0)
    texts = [mutant.source for style in PYTHON_STYLES for mutant in mutants(style.read_text())]
    folder.mkdir()
    for number, text in enumerate(chance.sample(texts, 2 * size)):
        if number % 2:
            text = chance.choice(mutants(text)).source
        (folder / f"student{number:04}.py").write_text(text)
    command = [JUDGE, "run", folder, "--time-limit", "0.3", "--exit-zero", "--no-clues"]
    results = json.loads(subprocess.check_output([*command, "--format=json"]))["submissions"]
    wrong = [
        result
        for result in results
        if result["verdict"] != "AC"
        and {case["verdict"] for case in result["cases"]} <= {"AC", "WA", "RE"}
    ]
    assert len(wrong) >= size
    for result in results:
        if result not in wrong[:size]:
            os.remove(result["path"])


def bench_wrong(folder):
    write_class(folder / "right", 40)
    write_wrong_class(folder / "wrong", 40)
    options = ["--jobs", "2", "--exit-zero", "--report=html=class.html"]
    commands = [
        [JUDGE, "run", name, *options, f"--report=feedback={name}-pages"]
        for name in ("right", "wrong")
    ]
    right, wrong = medians(commands, folder)
    for kind in ("cpu", "wall"):
        ours, theirs = getattr(wrong, kind), getattr(right, kind)
        details = f"{ours:.1f} s / {theirs:.1f} s"
        yield report(f"40 wrong files / 40 right, {kind} time", ours / theirs, 4, details)


def bench_growth(folder):
    """The small class runs before and after the large one, as the machine's speed drifts."""
    walls, peak = {200: [], 2000: []}, 0
    for size in walls:
        write_class(folder / f"class{size}", size)
    for size in (200, 200, 2000, 200, 200):
        command = [JUDGE, "run", f"class{size}", "--jobs", "2", "--report", "json=class.json"]
        start = time.perf_counter()
        peak = max(peak, peak_mib(command, folder))
        walls[size].append(time.perf_counter() - start)
    small, large = map(statistics.mean, walls.values())
    details = f"{large:.0f} s / {small:.1f} s"
    yield report("2,000 submissions / 200, wall time", large / small, 11, details)
    yield report("peak memory with 2,000, MiB", peak, 300, "all processes")


def bench_assignment(folder):
    """500 students with a file for each of three problems, Minesweeper among them."""
    small = ROOT / "tests/released/examples"  # with a few cases each
    problems = [ROOT, small / "mirror-tree", small / "shelf"]
    for file in write_class(folder / "homework", 500):
        file.with_suffix("").mkdir()
        file.rename(file.with_suffix("") / "mines.py")
        for problem in problems[1:]:
            copy = file.with_suffix("") / f"{problem.name}.py"
            shutil.copy(problem / "reference/solution.py", copy)
    base = [JUDGE, "run", "homework", "--jobs", "2", "--report", "json=homework.json"]
    options = [f"--problem={problem}" for problem in problems]
    sides = [[base + options], [[*base, each] for each in options]]
    rounds = [side_by_side(sides, folder) for _ in range(3)]
    for kind in ("cpu", "wall"):
        pairs = [[getattr(cost, kind) for cost in costs] for costs in rounds]
        ratio = statistics.median(together / apart for together, apart in pairs)
        details = ", ".join(f"{together:.1f} s / {apart:.1f} s" for together, apart in pairs)
        yield report(f"500 x 3 / three runs, {kind} time", ratio, 1, details)
    peak = peak_mib([*base, *options, "--report", "html=homework.html"], folder)
    yield report("peak memory with 500 x 3, MiB", peak, 300, "all processes")


def peak_mib(command, folder):
    process, peak = psutil.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        peak = max(peak, resident_mib(process))
        time.sleep(0.1)
    assert process.returncode == 0
    return peak


def resident_mib(process):
    try:
        return (
            sum(p.memory_info().rss for p in [process, *process.children(recursive=True)]) / 2**20
        )
    except psutil.Error:
        return 0


def plain_builds(folder):
    """Yield each example, and the plain compiler's command on it with what that compiler needs."""

    def completed(example, name, before="", after=""):
        (folder / name).write_text(before + (ACCEPTED / example).read_text() + after)
        return name

    headers = "#include <bits/stdc++.h>\nusing namespace std;\n"
    main = (
        "int main(int n, char**) { vector<vector<char>> b(n); vector<int> c(n);"
        " return Solution().updateBoard(b, c).size(); }"
    )
    yield "queue_cpp.cpp", ["g++", "-O2", completed("queue_cpp.cpp", "plain.cpp", headers, main)]
    yield "RecursiveJava.java", ["javac", completed("RecursiveJava.java", "Solution.java")]
    go = completed(
        "stack_go.go", "plain.go", "package main\n", "func main() { println(updateBoard) }"
    )
    # With a new file and no old output each time, as otherwise Go would skip the work.
    rebuild = f"echo // $$ >>{go}; rm -f plain; go build {go}"
    yield "stack_go.go", ["sh", "-c", rebuild]
    yield "recursive_js.js", ["node", "--check", ACCEPTED / "recursive_js.js"]
    yield "worklist_ts.ts", ["esbuild", ACCEPTED / "worklist_ts.ts"]
    from judge.languages.csharp.compiler import _toolchain

    tools = _toolchain()
    usings = "using System; using System.Linq; using System.Collections.Generic;\n"
    references = [
        f"-r:{dll}" for dll in tools.root.glob("packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll")
    ]
    source = completed("QueueCSharp.cs", "Plain.cs", usings)
    yield "QueueCSharp.cs", [*tools.compiler, *references, "-target:library", source]


def bench_languages(folder):
    python = [JUDGE, "run", ROOT / "submissions/foo.py"]
    for example, plain in plain_builds(folder):
        commands = [[JUDGE, "run", ACCEPTED / example], plain, python]
        for command in commands:
            measure(command, folder)
        judge, compiler, base = (cost.wall for cost in medians(commands, folder))
        details = f"{judge:.2f} s / (2 x {compiler:.2f} s + {base:.2f} s)"
        yield report(f"{example} / allowance", judge / (2 * compiler + base), 1, details)
        if plain[0] == "g++":
            details = f"{judge:.2f} s / {compiler:.2f} s"
            yield report(f"{example} / plain g++ -O2", judge / compiler, 1, details)


def bench_load(folder):
    """Grade 200 accepted solutions, a sleeper and a loop, beside eight busy processes."""
    examples = [path for path in ACCEPTED.iterdir() if path.is_file()] * 2
    accepted = [*examples, *write_class(folder / "busy", 200 - len(examples))]
    (folder / "sleep.py").write_text("def updateBoard(b, c): __import__('time').sleep(600)")
    (folder / "spin.py").write_text("def updateBoard(b, c):\n    while True: pass")
    burn = [
        sys.executable,
        "-c",
        "import time\nend = time.time() + 1800\nwhile time.time() < end: 0",
    ]
    busy = [subprocess.Popen(burn, start_new_session=True) for _ in range(8)]
    try:
        command = [JUDGE, "run", "sleep.py", "spin.py", *accepted, "--format", "json"]
        output = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=False).stdout
    finally:
        for process in busy:
            process.kill()
            process.wait()
    results = json.loads(output)["submissions"]
    wanted = ["TLE"] * 2 + ["AC"] * len(accepted)
    wrong = sum(
        result["verdict"] != verdict for result, verdict in zip(results, wanted, strict=True)
    )
    slowest = max(case["cpu_ms"] for result in results[2:] for case in result["cases"])
    yield report("wrong verdicts under load", wrong, 0, f"slowest accepted case {slowest:.0f} ms")


def bench_soak(folder):
    """Grade correct files between ones that are stopped in every way, on eight workers."""
    (folder / "soak").mkdir()
    correct = [(path.suffix, path.read_text(), "AC") for path in PYTHON_STYLES]
    stopped = [
        (".py", f"import os, threading, time\ndef updateBoard(board, click):\n    {code}", verdict)
        for code, verdict in STOPS.items()
    ]
    stopped += [
        (".py", "def updateBoard(", "CE"),
        (".py", "def updateBoard(b, c): x\nx = 1 / 0", "RE"),
    ]
    stopped.append((".js", "function updateBoard() { throw new Error('x'.repeat(70000)); }", "RE"))
    mixed = zip(itertools.cycle(correct), itertools.cycle(stopped))
    wanted = []
    for suffix, text, verdict in itertools.islice(itertools.chain.from_iterable(mixed), 10_000):
        (folder / f"soak/{len(wanted):05}{suffix}").write_text(text)
        wanted.append(verdict)
    command = [JUDGE, "run", "soak", "--jobs", "8", "--cases", ROOT / "cases/examples.yaml"]
    command += ["--time-limit", "0.8", "--memory-limit", "64", "--format", "csv"]
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=False)
    rows = csv.DictReader(done.stdout.splitlines())
    wrong = [row for row, verdict in zip(rows, wanted, strict=True) if row["verdict"] != verdict]
    details = " ".join(f"{row['path']}: {row['message']}" for row in wrong[:3])
    yield report(f"wrong verdicts in {len(wanted):,} gradings", len(wrong), 0, details)


def bench_readers(folder):
    """Fuzz whatever reads a student's bytes. The slowest texts are then tried at larger sizes."""

    def cost(recipe, size):
        text, start = hostile_text.pumped(recipe, size), time.process_time()
        hostile_text.read(text)
        return time.process_time() - start

    recipes = [*hostile_text.KNOWN, *hostile_text.recipes("benchmark", 1000)]
    slowest = sorted(recipes, key=lambda recipe: cost(recipe, 40_000))[-30:]
    costs = {recipe: (cost(recipe, 100_000), cost(recipe, 1_000_000)) for recipe in slowest}
    worst = max(costs, key=lambda recipe: costs[recipe][1] / costs[recipe][0])
    small, large = costs[worst]
    details = f"{worst!a}; at most {max(large for _, large in costs.values()):.1f} s"
    yield report("reading 1 MB / 100 kB of hostile text", large / small, 20, details)


def write_arrays(folder, method, count):
    """Write a problem with `count` cases of a megabyte each, as json.dumps would."""
    returns, body = LARGE_METHODS[method]
    chance = random.Random(0)
    arrays = ([chance.randrange(10**8) for _ in range(100_000)] for _ in range(count))
    cases = {"cases": [{"input": {"nums": nums}} for nums in arrays]}
    settings = {"name": "large", "method": "f", "parameters": {"nums": "int[]"}, "returns": returns}
    for path, text in {
        "reference/problem.yaml": json.dumps(settings),
        "reference/solution.py": f"class Solution:\n    def f(self, nums):\n        {body}\n",
        "cases/all.yaml": json.dumps(cases),
    }.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return [JUDGE, "run", "--problem", folder]


def bench_large(folder):
    for method in LARGE_METHODS:
        ten = folder / f"{method}10"
        command = [*write_arrays(ten, method, 10), ten / "reference/solution.py"]
        plain, judge = medians([[sys.executable, "-c", PLAIN_LOOP], command], ten, 21)
        details = f"{judge.wall:.2f} s / {plain.wall:.2f} s"
        yield report(f"10 MB, {method} / plain loop", judge.wall / plain.wall, 2.5, details)
    more = [*write_arrays(folder / "more", method, 100), command[-1]]
    small, large = medians([command, more], folder, 3)
    details = f"{large.wall:.1f} s / {small.wall:.2f} s"
    yield report(f"100 MB / 10 MB, {method}", large.wall / small.wall, 12, details)
    command, peaks = write_arrays(folder / "one", "sorted", 1), []
    (folder / "wrong.py").write_text("def f(nums): return nums")
    for size in (20, 200):
        arguments = [*command, *["wrong.py"] * size, "--exit-zero", "--format", "json"]
        peaks.append(peak_mib(arguments, folder))
    details = f"{peaks[1]:.0f} MiB / {peaks[0]:.0f} MiB"
    yield report("memory, 200 wrong students / 20", peaks[1] / peaks[0], 1.2, details)


def bench_heavy(folder):
    """A loop that an optimiser speeds up a lot, beside the same loop in C++."""
    (folder / "heavy/cases").mkdir(parents=True)
    (folder / "heavy/reference").mkdir()
    settings = {"name": "heavy", "method": "f", "parameters": {"n": "int"}, "returns": "int"}
    (folder / "heavy/reference/problem.yaml").write_text(json.dumps(settings))
    (folder / "heavy/cases/a.yaml").write_text("cases: [{input: n = 20000, expected: 20000}]")
    loop = (
        "for (int i = 0; i < n; i++) for (int j = 0; j < i; j++)"
        " best[i] = MAX(best[i], best[j] + 1); return best[n - 1] + 1; }"
    )
    array = "int[] best = new int[n];"
    sources = {
        "a.cpp": f"int f(int n) {{ vector<int> best(n); {loop}".replace("MAX", "max"),
        "a.java": f"int f(int n) {{ {array} {loop}".replace("MAX", "Math.max"),
        "a.cs": f"int F(int n) {{ {array} {loop}".replace("MAX", "Math.Max"),
    }
    for name, text in sources.items():
        (folder / name).write_text(text)
    command = [JUDGE, "run", *sources, "--problem", "heavy", "--jobs", "1", "--format", "json"]
    results = json.loads(subprocess.check_output(command, cwd=folder))["submissions"]
    native, *others = (result["cpu_ms"] for result in results)
    for name, ms in zip(("Java", "C#"), others, strict=True):
        yield report(
            f"a heavy loop, {name} / C++", ms / native, 4, f"{ms:.0f} ms / {native:.0f} ms"
        )


def saved_class(folder, count):
    """Write the results of `count` Canvas students who all handed in one program."""
    command = [
        JUDGE,
        "run",
        PYTHON_STYLES[1],
        "--cases",
        ROOT / "cases/examples.yaml",
        "--format=json",
    ]
    saved = json.loads(subprocess.check_output(command))
    [entry] = saved["submissions"]
    authors = ({"name": f"student{n}", "id": str(n), "system": "Canvas"} for n in range(count))
    saved["submissions"] = [
        entry
        | {"student": a["name"], "student_id": a["id"], "details": entry["details"] | {"author": a}}
        for a in authors
    ]
    (folder / f"{count}.json").write_text(json.dumps(saved))
    return [JUDGE, "report", f"{count}.json", "--format=csv"]


def bench_gradebook(folder):
    items = [f"Item {n} ({n})" for n in range(55)]
    with (folder / "export.csv").open("w") as file:
        rows = csv.writer(file)
        rows.writerow(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *items])
        rows.writerow(["Points Possible", *[""] * 4, *["10.00"] * 55])
        rows.writerows(
            [f"Student, {n}", n, f"9{n:05}", f"u{n}", "S", *["7.50"] * 9, "", *["7.50"] * 45]
            for n in range(5000)
        )
    plain = saved_class(folder, 5000)
    roster = ["--roster=export.csv", "--column=Item 9", "--report=gradebook=import.csv"]
    without, filled = medians([plain, plain + roster], folder, 3)
    yield report(
        "a roster of 5,000 by 60, seconds",
        filled.wall - without.wall,
        2,
        f"{filled.wall:.1f} s - {without.wall:.1f} s",
    )


def bench_twins(folder):
    commands = [
        [*saved_class(folder, n), f"--report=json=out{n}", f"--report=html=page{n}"]
        for n in (300, 3000)
    ]
    few, many = medians(commands, folder, 3)
    yield report(
        "3,000 equal files / 300, wall",
        many.wall / few.wall,
        12,
        f"{many.wall:.1f} s / {few.wall:.1f} s",
    )
    peaks = [peak_mib(command, folder) for command in commands]
    yield report("the same, peak memory", peaks[1] / peaks[0], 12, f"{peaks[1]:.0f} MiB")
    sizes = [(folder / f"out{n}").stat().st_size for n in (300, 3000)]
    yield report("the same, bytes of JSON", sizes[1] / sizes[0], 12, f"{sizes[1] / 1e6:.1f} MB")


def bench_programs(folder):
    """Each class solves the example ledger, on 20 of its small cases."""
    ledger = ROOT / "examples/ledger"
    cases = sorted(load_problem(ledger).corpus().cases, key=lambda case: case.size)[:20]
    for place in ("ledger/reference", "ledger/cases/tests"):
        (folder / place).mkdir(parents=True)
    (folder / "ledger/reference/problem.yaml").write_text("name: ledger\nkind: program\n")
    for number, case in enumerate(cases):
        (folder / f"ledger/cases/tests/{number}.in").write_text(case.stdin.whole())
        (folder / f"ledger/cases/tests/{number}.out").write_text(case.expected.printed.whole())
    # Without installed packages, which would slow each start of the shell loop's Python.
    venv.create(folder / "bare", symlinks=True)
    python = (ledger / "reference/solution.py").read_text()
    c = (ledger / "submissions/accepted/ledger.c").read_text()
    usual = "#include <iostream>\n#include <map>\n#include <string>\n" + LEDGER_IN_CPP
    everything = "#include <bits/stdc++.h>\n" + LEDGER_IN_CPP
    classes = [
        ("Python", 100, "py", python, ":", 'bare/bin/python "$file"', 0.6),
        ("C++", 20, "cpp", usual, 'g++ -O2 -std=gnu++2b "$file"', "./a.out", 1.25),
        ("bits/stdc++.h", 10, "cpp", everything, 'g++ -O2 -std=gnu++2b "$file"', "./a.out", 1.25),
        ("C", 50, "c", c, 'gcc -O2 -w "$file"', "./a.out", 1.25),
    ]
    for number, (title, count, suffix, text, build, run, target) in enumerate(classes):
        name = f"programs{number}"
        (folder / name).mkdir()
        for student in range(count):
            own = text.replace("borrower", f"borrower{student}")
            (folder / name / f"student{student}.{suffix}").write_text(own)
        each_case = f'for case in ledger/cases/tests/*.in; do {run} <"$case" >output; done'
        loop = ["sh", "-ec", f"for file in {name}/*; do {build}; {each_case}; done"]
        command = [JUDGE, "run", name, "--problem", "ledger", "--require-sandbox"]
        measure([*command, "--student", "student0"], folder)  # fills the cache
        plain, judge = medians([loop, command], folder, 3)
        details = f"{judge.cpu:.1f} s / {plain.cpu:.1f} s"
        what = f"{count} programs, {title} / shell loop, cpu"
        yield report(what, judge.cpu / plain.cpu, target, details)


def bench_suites(folder):
    purse = shutil.copytree(ROOT / "examples/purse", folder / "purse")
    # Plain pytest checks no rules.
    (purse / "reference/problem.yaml").write_text("{name: purse, kind: tests, module: purse}")
    solution = (purse / "reference/solution.py").read_text()
    for student in range(100):
        own = folder / f"purses/student{student}"
        own.mkdir(parents=True)
        (own / "purse.py").write_text(solution.replace("counts", f"counts{student}"))
    options = "-q --disable-plugin-autoload -p no:cacheprovider -W ignore"
    each = f'PYTHONPATH="$own" {sys.executable} -m pytest {options}'
    loop = ["sh", "-ec", f"cd purse/cases; for own in ../../purses/*; do {each}; done"]
    command = [JUDGE, "run", "purses", "--problem", "purse", "--require-sandbox"]
    plain, judge = medians([loop, command], folder, 3)
    details = f"{judge.cpu:.1f} s / {plain.cpu:.1f} s"
    yield report(
        "100 modules by 20 tests / pytest for each, cpu", judge.cpu / plain.cpu, 0.5, details
    )

    many = "from purse import Purse\ndef test():\n    purse = Purse('Till')\n"
    many += "    for _ in range(10_000): purse.add(1)\n    assert purse.total() == 10_000\n"
    shutil.rmtree(purse / "cases")
    (purse / "cases").mkdir()
    (purse / "cases/test_many.py").write_text(many)
    result = grade(purse / "reference/solution.py", problem=purse)
    share = result.cpu_ms / 1000 / 4 if result.verdict == "AC" else float("inf")
    yield report("10,000 calls / the default limit", share, 1, f"{result.cpu_ms:.0f} ms")


def main():
    parts = {
        "class": bench_class,
        "single": bench_single,
        "wrong": bench_wrong,
        "growth": bench_growth,
        "languages": bench_languages,
        "load": bench_load,
        "soak": bench_soak,
        "readers": bench_readers,
        "large": bench_large,
        "heavy": bench_heavy,
        "assignment": bench_assignment,
        "gradebook": bench_gradebook,
        "twins": bench_twins,
        "programs": bench_programs,
        "suites": bench_suites,
    }
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    cases = load_problem().corpus().cases
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cases = [[*case.input.values(), case.expected] for case in cases]
        (folder / "cases.json").write_text(json.dumps(cases))
        met = [ok for part in sys.argv[1:] or parts for ok in parts[part](folder)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
