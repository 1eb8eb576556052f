"""Python."""

import sys

from judge.languages.definitions import Definitions
from judge.languages.language import Driver, Functions, Language
from judge.languages.python.alarms import with_alarms
from judge.languages.python.binding import bind, driver_launch
from judge.languages.python.gaps import GAPS
from judge.languages.python.notation import NOTATION
from judge.languages.python.programs import PROGRAMS

PYTHON = Language(
    name="python",
    title="Python",
    suffix=".py",
    version=lambda: sys.version.split()[0],
    programs=PROGRAMS,
    functions=Functions(
        definitions=Definitions(
            method=r"\bdef\s+NAME\s*\(", class_=r"\bclass NAME ?(\([^()]*\))? ?:[^{;]*\bdef "
        ),
        notation=NOTATION,
        driver=Driver(
            bind, smoke_test="class Solution:\n    def increment(self, n):\n        return n + 1\n"
        ),
        with_alarms=with_alarms,
    ),
    parser=driver_launch,
    redefines=True,
    gaps=GAPS,
    out_of_memory=r"(?m)^MemoryError",
    overflow_is_segfault=True,
)
