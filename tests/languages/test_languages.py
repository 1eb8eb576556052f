"""One conformance suite, run in every language."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.harness import (
    CORRECT,
    EXAMPLES,
    PROBLEMS,
    ROOT,
    SUBMISSIONS,
    case_file,
    grade,
    grade_all,
    in_every_language,
    judge,
    need,
    needs_sandbox,
    slow_except,
    verdicts,
    write,
)

from judge.kinds.registry import load_problem
from judge.languages.registry import LANGUAGES
from judge.values.type_names import parse_type

VALUES = {
    "int": [0, -(2**31), 2**31 - 1],
    "long": [5_000_000_000, -(2**53) + 1, 7],
    "float": [0.1, -2.5e-7, 3e200, 4.0],
    "bool": [True, False],
    "char": ["a", '"', "\\", "\n", " ", ",", "]", "\x01"],
    "string": ["", 'a "b" \\ [c], d', "é漢😀", "\t\x1f/"],
}
PAD_ROWS = {
    "python": "def padRows(rows, fill):\n"
    "    return [row + [fill] * (max(map(len, rows)) - len(row)) for row in rows]",
    "java": """class Solution { T[][] padRows(T[][] rows, T fill) {
        int width = Arrays.stream(rows).mapToInt(row -> row.length).max().orElse(0);
        for (int i = 0; i < rows.length; i++) {
            int had = rows[i].length;
            Arrays.fill(rows[i] = Arrays.copyOf(rows[i], width), had, width, fill);
        }
        return rows; } }""",
    "cpp": """struct Solution { vector<vector<T>> padRows(vector<vector<T>>& rows, T fill) {
        size_t width = 0;
        for (auto& row : rows) width = max(width, row.size());
        for (auto& row : rows) row.resize(width, fill);
        return rows; } };""",
    "go": """func padRows(rows [][]T, fill T) [][]T {
        for i := range rows { for _, other := range rows {
            for len(rows[i]) < len(other) { rows[i] = append(rows[i], fill) } } }
        return rows }""",
    "javascript": """const padRows = (rows, fill) => rows.map((row) =>
        Array.from({length: Math.max(...rows.map((r) => r.length))}, (_, i) => row[i] ?? fill));""",
    "csharp": """class Solution { public T[][] PadRows(T[][] rows, T fill) => rows.Select(row =>
        row.Concat(Enumerable.Repeat(fill, rows.Max(r => r.Length) - row.Length)).ToArray()).ToArray(); }""",
}
PAD_ROWS["typescript"] = PAD_ROWS["javascript"].replace("(rows, fill)", "(rows: T[][], fill: T)")


def actor(language, folder):
    suffix = language.suffix
    source = (ROOT / "tests/conformance" / f"act{suffix.replace('.ts', '.js')}").read_text()
    # Types that vanish would shift the lines, if they were not mapped back.
    prefix = "type Unused = {\n  a: number;\n};\n" * (suffix == ".ts")
    return write(folder / f"my solution{suffix}", prefix + source)


def perform(language, folder, acts, *arguments):
    inputs = {what: {"what": what, "target": str(target)} for what, target in acts.items()}
    cases = case_file(folder / "examples.yaml", inputs)
    problem = ["--problem", PROBLEMS / "acts", "--cases", cases]
    return grade(actor(language, folder), *problem, *arguments)


@pytest.mark.parametrize("base", VALUES)
def test_every_type_there_and_back(language, tmp_path, base):
    problem = shutil.copytree(PROBLEMS / "padding", tmp_path / "padding")
    settings = problem / "reference/problem.yaml"
    settings.write_text(settings.read_text().replace("long", base))
    values = VALUES[base]
    inputs = {
        str(i): {"rows": [values, [], [value]], "fill": value} for i, value in enumerate(values)
    }
    case_file(problem / "cases/examples.yaml", inputs | {"none": {"rows": [], "fill": values[0]}})
    name = language.notation.type_name(parse_type(base))
    source = PAD_ROWS[language.name].replace("T[", name + "[").replace("T>", name + ">")
    source = (
        source.replace("T fill", name + " fill")
        .replace("]T", "]" + name)
        .replace(" T)", f" {name})")
    )
    result = grade(write(tmp_path / f"pad{language.suffix}", source), "--problem", problem)
    assert result["verdict"] == "AC", result["message"]


def test_failures_and_limits(language, tmp_path):
    wanted = {"throw": "RE", "wrong": "WA", "print": "AC", "exit": "RE", "deep": "AC"}
    wanted |= {"overflow": "RE", "spin": "TLE", "nothing": "AC", "sleep": "TLE", "last": "SKIP"}
    result = perform(language, tmp_path, dict.fromkeys(wanted, "x"), "--time-limit", "1.5")
    assert verdicts(result) == wanted
    lines = actor(language, tmp_path).read_text().split("\n")
    marked = [number for number, line in enumerate(lines, 1) if "the failing line" in line]
    assert result["line"] == next(iter(marked), None)
    assert ("my solution" if marked else "out_of_range") in result["message"]


def test_long_errors_memory_and_output(language, tmp_path):
    acts = {"shout": "", "nothing": "", "flood": "12345", "hog": ""}
    result = perform(language, tmp_path, acts, "--memory-limit", "128")
    assert verdicts(result) == {"shout": "RE", "nothing": "AC", "flood": "OLE", "hog": "MLE"}
    assert "x" * 900 in result["message"]


@needs_sandbox
@pytest.mark.parametrize("abi", slow_except("99", ["99", "4"]))
@in_every_language
def test_guards(language, tmp_path, listener, abi, monkeypatch):
    monkeypatch.setenv("JUDGE_MAX_LANDLOCK_ABI", abi)
    acts = {"read": write(tmp_path / "secret", "text"), "write": tmp_path / "new"}
    acts |= {"connect": listener, "spawn": shutil.which("true")}
    assert verdicts(perform(language, tmp_path, acts)) == dict.fromkeys(acts, "AC")
    assert not (tmp_path / "new").exists()


@in_every_language
def test_compile_errors_carry_the_students_name_and_line(language, tmp_path):
    file = actor(language, tmp_path)
    lines = file.read_text().split("\n")
    number = next(n for n, line in enumerate(lines, 1) if "return 7" in line)
    lines[number - 1] = lines[number - 1].replace("return 7", "return 7 * / 7")
    cases = case_file(tmp_path / "a.yaml", {"a": {"what": "", "target": ""}})
    result = grade(write(file, "\n".join(lines)), "--problem", PROBLEMS / "acts", "--cases", cases)
    assert (result["verdict"], result["line"]) == ("CE", number)
    assert file.name in result["message"]
    assert "judge" not in result["message"].lower()


@in_every_language
def test_the_counterexample_can_be_pasted_back(language, tmp_path):
    """The declarations for a wide board compile in the language, and make that very board."""
    notation = language.notation
    declaration = notation.declaration("pasted", parse_type("char[][]"), [list("B" * 30)] * 2)
    stub = notation.stub(load_problem().interface)
    if language.name == "python":
        source = stub.replace("...", declaration.replace("\n", "\n        ") + "; return pasted")
    else:
        head, brace, tail = stub.rpartition("{")
        source = f"{head}{brace}\n{declaration}\nreturn pasted;{tail}"
    cases = case_file(tmp_path / "a.yaml", {"a": {"board": ["E" * 30] * 2, "click": [0, 0]}})
    result = grade(write(tmp_path / f"a{language.suffix}", source), "--cases", cases)
    assert result["verdict"] == "AC", result["message"]


def test_a_missing_toolchain_is_a_judge_error_and_others_are_graded(tmp_path):
    files = {path.name: path.read_text() for path in SUBMISSIONS.glob("accepted/*.*")}
    results = grade_all(tmp_path, files, *EXAMPLES, env={"PATH": str(tmp_path)})
    for name, result in results.items():
        wanted = ("AC", 5) if name.endswith(".py") else ("JE", None)
        assert (result["verdict"], result["score"]) == wanted
        assert name.endswith(".py") or "Install" in result["message"]


def test_a_broken_toolchain_is_not_charged_to_the_student(tmp_path):
    need("javascript")
    write(tmp_path / "bin/esbuild", "#!/bin/sh\necho internal failure; exit 1\n").chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin{os.pathsep}{os.environ['PATH']}"}
    assert grade(SUBMISSIONS / "accepted/worklist_ts.ts", *EXAMPLES, env=env)["verdict"] == "JE"


@pytest.mark.parametrize(
    ("act", "verdict"),
    [
        ("kill -SEGV $$", "JE"),
        ('echo "$1:3:1: internal compiler error: Segmentation fault"; exit 1', "JE"),
        ('echo "$1:3:1: error: a fault"; exit 4', "JE"),
        ('echo "$1:3:1: error: a fault"; exit 1', "CE"),
    ],
)
def test_a_compilers_crash_is_not_the_students_fault(tmp_path, act, verdict):
    """The stand-in compiles the smoke test, and fails only on the student's file."""
    need("javascript")
    script = f"""#!/bin/sh
        read -r line <"$1"
        case $line in *incr*) echo 'increment = (n) => n + 1' >"${{2#*=}}"; exit;; esac
        {act}
    """
    write(tmp_path / "bin/esbuild", script).chmod(0o755)
    # Without Landlock, which would refuse to start the shell.
    env = {"PATH": f"{tmp_path}/bin{os.pathsep}{os.environ['PATH']}", "JUDGE_MAX_LANDLOCK_ABI": "0"}
    assert grade(SUBMISSIONS / "accepted/worklist_ts.ts", *EXAMPLES, env=env)["verdict"] == verdict


@needs_sandbox
def test_node_reads_no_openssl_settings(tmp_path):
    """Each build keeps them in another place, and stops if the sandbox hides them."""
    need("javascript")
    source = "function act(what, target) { return +(process.env.OPENSSL_CONF !== target); }"
    cases = case_file(tmp_path / "a.yaml", {"a": {"what": "", "target": os.devnull}})
    file = write(tmp_path / "a.js", source)
    assert grade(file, "--problem", PROBLEMS / "acts", "--cases", cases)["verdict"] == "AC"


@needs_sandbox
def test_compilers_are_confined(tmp_path):
    need("cpp")
    secret = write(tmp_path / "secret.h", "the_secret_text")
    good = (SUBMISSIONS / "accepted/queue_cpp.cpp").read_text()
    files = {
        "include.cpp": f'#include "{secret}"\n{good}',
        "incbin.cpp": f'asm(".incbin \\"{secret}\\"");\n{good}',
        "early.cpp": f"__attribute__((constructor(100))) void early() {{ _Exit(0); }}\n{good}",
    }
    results = grade_all(tmp_path, files, *EXAMPLES, "--strict")
    assert [result["verdict"] for result in results.values()] == ["CE", "CE", "RE"]
    assert "the_secret_text" not in json.dumps(results)


@pytest.mark.slow
def test_the_cache_is_shared_safely_mended_and_optional(tmp_path):
    need("java")
    arguments = ["run", SUBMISSIONS / "accepted/RecursiveJava.java", *EXAMPLES]
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: judge(*arguments, env=env), range(3)))
    assert [done.returncode for done in runs] == [0, 0, 0]
    assert sum("first run: building" in done.stderr for done in runs) == 1
    next((tmp_path / "cache").rglob("Driver.class")).unlink()
    assert judge(*arguments, env=env).returncode == 0
    damaged = next((tmp_path / "cache").rglob("Driver.class"))
    before = damaged.stat()
    damaged.write_bytes(damaged.read_bytes().replace(b"value", b"vague"))
    os.utime(damaged, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert judge(*arguments, env=env).returncode == 0
    blocked = write(tmp_path / "file", CORRECT)
    assert judge(*arguments, env={"XDG_CACHE_HOME": str(blocked)}).returncode == 0


@pytest.mark.slow
def test_doctor_probes_each_language():
    for name in LANGUAGES:
        need(name)
    rows = judge("doctor").stdout.splitlines()
    for language in LANGUAGES.values():
        assert all(any(gap.describe() in row for row in rows) for gap in language.gaps)
    for language in LANGUAGES.values():
        assert any(row.startswith(language.title) and row.endswith(" ok") for row in rows)
