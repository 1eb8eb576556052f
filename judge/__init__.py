"""A sandboxed judge for LeetCode-style solutions. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from judge.errors import UsageError, ensure_supported

if TYPE_CHECKING:
    from judge.api import grade
    from judge.problem.mistake import Mistake
    from judge.results import Result, Verdict

__version__ = "1.0.0"
__all__ = ["Mistake", "Result", "UsageError", "Verdict", "__version__", "grade"]

# Imported on first use: the launcher imports this package and must stay small.
_HOMES = {
    "grade": "judge.api",
    "Mistake": "judge.problem.mistake",
    "Result": "judge.results",
    "Verdict": "judge.results",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'judge' has no attribute {name!r}")
    ensure_supported()
    return getattr(import_module(_HOMES[name]), name)
