"""The command under a failure works where its reader is, and shows that failure."""

import html
import json
import re
import shlex
import shutil

import pytest
from support.harness import ROOT, doing, judge, write

EXAMPLES = ROOT / "examples"
WRONG = {
    "mirror-tree": ("tree.py", "only_the_root.py"),
    "shelf": ("shelf.py", "reading_is_no_use.py"),
    "ledger": ("ledger.py", "prints_zeros.py"),
    "purse": ("purse.py", "misses_an_exact_coin.py"),
}
FILES = {
    name: (EXAMPLES / part / "submissions/wrong_answer" / file).read_text()
    for part, (name, file) in WRONG.items()
}


def repeated(text, folder):
    """Run each command in a page or a report, and return the verdicts."""
    commands = re.findall(r"judge try [^<\n]*", text)
    said = [judge(*shlex.split(html.unescape(command))[1:], cwd=folder) for command in commands]
    return [done.stderr or done.stdout.splitlines()[-1].partition(":")[0] for done in said]


def page_for(folder, files, *problem):
    """Grade a class elsewhere. Then put one student's files in the handout."""
    for name, text in files.items():
        write(folder / "class/ann" / name, text)
        write(folder / "class/bob" / name, text)
    judge("run", "class", *problem, "--no-clues", "--report", "feedback=pages", cwd=folder)
    judge("handout", *problem, "-o", "handout", cwd=folder)
    shutil.copytree(folder / "class/ann", folder / "handout", dirs_exist_ok=True)
    shutil.rmtree(folder / "class")
    return (folder / "pages/ann.html").read_text()


@pytest.fixture
def assignment(tmp_path):
    listed = [{"folder": str(EXAMPLES / part)} for part in WRONG]
    return ["--assignment", write(tmp_path / "hw.yaml", json.dumps({"problems": listed}))]


def test_in_an_assignments_handout(tmp_path, assignment):
    page = page_for(tmp_path, FILES, *assignment)
    assert repeated(page, tmp_path / "handout") == ["Wrong Answer"] * 4


@pytest.mark.slow
def test_after_grading_ones_own_work_in_the_handout(tmp_path, assignment):
    judge("handout", *assignment, "-o", tmp_path / "handout")
    for name, text in FILES.items():
        write(tmp_path / "handout/work" / name, text)
    grading = shlex.split("run work --single --assignment assignment.yaml --no-clues")
    said = judge(*grading, cwd=tmp_path / "handout").stdout
    assert repeated(said, tmp_path / "handout") == ["Wrong Answer"] * 4


def test_with_a_helper_and_a_shrunk_input(tmp_path):
    files = {"src/a.py": "from kit import f\ndef mirror(root): return f(root)"}
    files["src/kit.py"] = "def f(root): return root"
    page = page_for(tmp_path, files, "--problem", EXAMPLES / "mirror-tree")
    assert repeated(page, tmp_path / "handout") == ["Wrong Answer"]


def test_with_another_part_broken_in_the_same_file(tmp_path):
    text = "class Solution:\n    def mirror(self, root): return root\n    def sinkZeros(self, nums): )\n"
    problems = ["--problem", EXAMPLES / "mirror-tree", "--problem", EXAMPLES / "sink-zeros"]
    page = page_for(tmp_path, {"all.py": text}, *problems)
    assert repeated(page, tmp_path / "handout") == ["Wrong Answer"]


def test_with_state_that_is_kept_between_calls(tmp_path):
    write(tmp_path / "a.py", "calls = []\n" + doing("calls.append(1)\nif calls[1:]: return board"))
    said = judge("run", "a.py", "--no-clues", cwd=tmp_path).stdout
    assert repeated(said, tmp_path) == ["Wrong Answer"]
    assert repeated(said.replace("--after-others", ""), tmp_path) == ["Accepted"]


def test_try_takes_one_problem_of_an_assignment(tmp_path, assignment):
    done = judge("try", write(tmp_path / "a.py", ""), *assignment)
    assert (done.returncode, "one --problem, of mirror-tree, shelf" in done.stderr) == (2, True)
