"""fuzz, scale, verify and show."""

import re
import shutil

import pytest
from support.harness import (
    EXAMPLES,
    PROBLEMS,
    SUBMISSIONS,
    copy_of_problem,
    doing,
    grade,
    judge,
    write,
)

from judge.languages.registry import FUNCTION_LANGUAGES

WRONG = SUBMISSIONS / "wrong_answer/no_diagonal_spread.py"


@pytest.mark.slow
def test_fuzz_finds_repeats_and_saves(tmp_path):
    first, again = (judge("fuzz", WRONG, "--seed", "7", cwd=tmp_path) for _ in range(2))
    assert (first.returncode, first.stdout) == (1, again.stdout)
    assert list(tmp_path.iterdir()) == []
    saved = tmp_path / "found.yaml"
    assert judge("fuzz", WRONG, "--seed", "7", "--save", saved).returncode == 1
    assert grade(WRONG, "--cases", saved)["verdict"] == "WA"
    assert judge("fuzz", WRONG, "--save", saved).returncode == 2


def test_fuzz_says_how_many_inputs_found_nothing():
    done = judge("fuzz", SUBMISSIONS / "foo.py", "--count", "60", "--seed", "1")
    assert done.returncode == 0
    assert 30 < int(re.search(r"tried (\d+) inputs", done.stdout)[1]) <= 60


@pytest.mark.slow
def test_fuzz_on_state_time_and_a_broken_file(tmp_path):
    stateful = "calls = []\n" + doing("calls.append(1)\nif len(calls) > 3: return []")
    assert "state survives" in judge("fuzz", write(tmp_path / "a.py", stateful)).stdout
    spinning = write(tmp_path / "b.py", doing("while True: pass"))
    assert "Time Limit" in judge("fuzz", spinning, "--time-limit", "0.2").stdout
    broken = judge("fuzz", write(tmp_path / "c.py", "def"))
    assert (broken.returncode, "Compile Error" in broken.stderr) == (1, True)


@pytest.mark.slow
def test_hypothesis_shrinks_where_the_problem_has_no_shrinker(tmp_path):
    problem = shutil.copytree(PROBLEMS / "padding", tmp_path / "padding")
    wrong = problem / "submissions/wrong_answer/pads_on_the_left.py"
    assert "strategies.py" in judge("fuzz", wrong, "--problem", problem).stderr
    write(
        problem / "reference/strategies.py",
        "from hypothesis import strategies as st\nn = st.integers(0, 99)\n"
        "def inputs(): return st.fixed_dictionaries({'rows': st.lists(st.lists(n)), 'fill': n})",
    )
    found = judge("fuzz", wrong, "--problem", problem, "--seed", "1").stdout
    assert re.search(r"rows = \[\[[01, ]{1,4}\], \[[01, ]{1,4}\]\]", found), found


def test_scale_draws_a_table_a_plot_and_an_exponent():
    done = judge("scale", SUBMISSIONS / "foo.py")
    assert done.returncode == 0
    assert re.search(r"2,500 +[\d.]+ ms +[\d.]+ ms", done.stdout)
    assert re.search(r"2,500 \| *[*o@]", done.stdout)
    assert len(re.findall(r"fitted exponent -?\d\.\d\d", done.stdout)) == 2


@pytest.mark.parametrize("power", [1, 2])
@pytest.mark.slow
def test_scale_finds_the_exponent(tmp_path, power):
    """The file uses a set amount of CPU time, which does not depend on the machine's speed."""
    burner = f"""
import time
def updateBoard(board, click):
    end = time.process_time() + 0.41 * (len(board) ** 2 / 2500) ** {power}
    while time.process_time() < end: pass
"""
    text = judge("scale", write(tmp_path / "a.py", burner)).stdout
    exponent = float(re.search(r"This file: fitted exponent (\S+)", text)[1])
    assert exponent == pytest.approx(power, abs=0.25)


def test_scale_only_informs(tmp_path):
    file = write(tmp_path / "a.py", doing("while len(board) > 10: pass"))
    done = judge("scale", file, "--time-limit", "0.2")
    assert done.returncode == 0
    assert "Time Limit Exceeded, first at size 169" in done.stdout


@pytest.mark.slow
def test_the_bundled_problem_verifies(tmp_path):
    problem = copy_of_problem(tmp_path)
    shutil.copytree(SUBMISSIONS / "time_limit_exceeded", problem / "submissions/TLE")
    done = judge("verify", "--problem", problem, "--time-limit", "0.5")
    assert done.returncode == 0, done.stdout
    assert "Apparently equivalent" in done.stdout
    assert not re.search("No hint|Not checked", done.stdout)


@pytest.mark.slow
def test_two_examples_do_not_verify_and_the_suggested_cases_help(tmp_path):
    problem = copy_of_problem(tmp_path)
    text = EXAMPLES[1].read_text()
    two = write(tmp_path / "two.yaml", text[: text.index('  - name: "walkthrough"')])
    arguments = ["verify", "--problem", problem, "--cases", two, "--time-limit", "0.3"]
    done = judge(*arguments)
    assert done.returncode == 1
    for fault in ("bound rows = 50", "does not catch 'spreading without", "mutant survived"):
        assert fault in done.stdout
    added = re.findall(r"(?m)^ {6}(  - name: .*\n(?: {10}.*\n)+)", done.stdout)
    write(two, two.read_text() + "".join(re.sub(r"\n {6}", "\n", case) for case in added))
    again = judge(*arguments)
    assert (again.returncode, "mutant survived" in again.stdout) == (1, False)


@pytest.mark.slow
def test_verify_holds_examples_to_their_folders(tmp_path):
    problem = shutil.copytree(PROBLEMS / "padding", tmp_path / "padding")
    assert judge("verify", "--problem", problem).returncode == 0
    (problem / "submissions/wrong_answer").rename(problem / "submissions/accepted")
    slow = "import time\nend = time.process_time() + 0.15\nwhile time.process_time() < end: pass\n"
    solution = (problem / "reference/solution.py").read_text()
    call = solution.replace("        width", f"        exec({slow!r})\n        width")
    write(problem / "submissions/slow.py", call)
    done = judge("verify", "--problem", problem, "--time-limit", "0.4")
    assert done.returncode == 1
    assert re.search(r"got\s+WA,\s+not\s+AC", done.stdout)
    assert re.search(r"third\s+of\s+the\s+time\s+limit", done.stdout)


def test_show_gives_the_statement_and_every_signature():
    text = judge("show").stdout
    assert "three rules" in text
    assert all(f"{language.title} (" in text for language in FUNCTION_LANGUAGES.values())
    assert "func updateBoard(board [][]byte, click []int) [][]byte {" in text


def test_show_draws_a_case_and_its_waves():
    assert "3 [E] E  E  E  E    3  B  B  B  B  B" in judge("show", "examples/first").stdout
    waves = judge("show", "examples/walkthrough", "--steps").stdout
    assert re.findall(r"wave \d", waves) == ["wave 1", "wave 2", "wave 3"]
    assert judge("show", "examples").stdout.split()[0] == "examples/first"
    assert max(map(len, judge("show", "worst/spiral-corridor").stdout.splitlines())) <= 80
