"""Every report gives the same reason for a case that was not run."""

import html

from support.harness import function, grade, make_problem, write


def test_each_format_gives_the_one_reason(tmp_path):
    cases = {str(n): ({"n": n}, n) for n in range(4)}
    problem = make_problem(tmp_path / "p", function("f", "int", n="int"), cases)
    file = write(tmp_path / "a.py", "def f(n):\n    while True: pass")
    formats = ["table", "html", "junit", "markdown", "github", "gradescope", "feedback"]
    reports = [f"--report={name}={tmp_path / name}" for name in formats]
    reason = grade(file, *problem, "--time-limit", "0.1", *reports)["skip_reason"]
    assert "two of its cases" in reason
    for path in [*(tmp_path / name for name in formats[:-1]), *(tmp_path / "feedback").iterdir()]:
        text = html.unescape(path.read_text()).replace("%0A", " ").replace("\\n", " ")
        assert reason in " ".join(text.split()), path.name
