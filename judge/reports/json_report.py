"""The JSON report. Keys may be added to a schema, but none changes or goes."""

import json
import math
from collections.abc import Iterator
from typing import Any

from judge.reports.class_stats import behaviours, faster_than
from judge.results import Counterexample, Result, Run

SCHEMA = 1


def render(run: Run) -> Iterator[str]:
    """One submission at a time, so that a large class is never in memory twice."""
    head = {"schema": SCHEMA, "problem": run.problem, "partial": run.partial}
    head["sandbox"] = run.sandbox
    yield dumps(head)[:-1] + ', "submissions": ['
    separator = "\n"
    for row in zip(run.results, faster_than(run.results), behaviours(run.results), strict=True):
        yield separator + dumps(_submission(*row))
        separator = ",\n"
    yield "\n]}\n"


def dumps(value: Any) -> str:
    # The same string to a JSON reader, but no longer a command to a GitHub Actions log.
    return json.dumps(value, allow_nan=False).replace("##[", "#\\u0023[")


def _submission(result: Result, share: int | None, behaviour: int | None) -> dict[str, Any]:
    return {
        "path": _portable(result.path),
        "student": _portable(result.student),
        "student_id": result.student_id,
        "language": result.language,
        "verdict": result.verdict.value,
        "score": result.score,
        "max_score": result.max_score,
        "passed": result.passed,
        "total": result.total,
        "cpu_ms": round(result.cpu_ms, 3),
        "memory_kib": result.memory_kib,
        "faster_than": share,
        "message": result.message,
        "line": result.line,
        "printed": result.printed,
        "notes": result.notes,
        "skip_reason": result.skip_reason,
        "hint": result.hint,
        "mistake": result.mistake,
        "clues": [{"kind": c.kind, "line": c.line, "message": c.message} for c in result.clues],
        "behaviour": behaviour,
        "counterexample": result.counterexample and _counterexample(result.counterexample),
        "groups": [
            {
                "name": group.name,
                "hidden": group.hidden,
                "verdict": group.verdict.value,
                "score": group.score,
                "max_score": group.max_score,
            }
            for group in result.groups
        ],
        "cases": [
            {
                "group": c.group,
                "name": c.name,
                "verdict": c.verdict.value,
                "cpu_ms": round(c.cpu_ms, 3),
            }
            for c in result.cases
        ],
    }


def _counterexample(example: Counterexample) -> dict[str, Any]:
    values = (
        example.stored() if example.stored else (example.input, example.expected, example.actual)
    )
    named = {"input": values[0], "expected": values[1]}
    if example.answered:
        named["actual"] = _portable(values[2])
    return named | {"message": example.message}


def _portable(value: Any) -> Any:
    """Strict readers refuse NaN, Infinity and half a surrogate pair."""
    if isinstance(value, list):
        return list(map(_portable, value))
    if isinstance(value, dict):
        return {_portable(key): _portable(item) for key, item in value.items()}
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
