"""CLASSROOM/autograders/ASSIGNMENT/autograder.py for Classroom 50.

Set the assignment's runtime to {"runs-on": "ubuntu-24.04", "python": "3.13"}.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

JUDGE_SOURCE = "git+https://github.com/YOUR-COURSE/judge@YOUR-TAG"

# A result that the student committed must not survive a failed run.
for name in ("result.json", "release-body.md"):
    Path(name).unlink(missing_ok=True)
with tempfile.TemporaryDirectory() as home:
    subprocess.run([sys.executable, "-I", "-m", "venv", home], cwd=home, check=True)
    subprocess.run([f"{home}/bin/pip", "install", "--quiet", JUDGE_SOURCE], cwd=home, check=True)
    options = ["--require-sandbox", "--exit-zero", "--report", "classroom50=result.json"]
    # This is the page that the student sees.
    options += ["--report", "markdown=release-body.md"]
    sys.exit(subprocess.call([f"{home}/bin/judge", "run", ".", *options]))
