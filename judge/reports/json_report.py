"""The JSON report. Keys may be added to a schema, but none changes or goes."""

import dataclasses
import json
import math
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from judge.reports.class_stats import behaviours, faster_than, same_code
from judge.results import Counterexample, Panel, Result, Run

SCHEMA = 1
# Naming every twin of every student would grow with the square of a class.
_MOST_NAMED = 10
_DETAILS = (
    "file_name",
    "source",
    "helpers",
    "used_helpers",
    "place",
    "command",
    "local_command",
    "has_namesake",
    "attachment",
    "attachment_name",
    "graded_source",
    "fingerprint",
    "prints_heading",
)


def render(run: Run) -> Iterator[str]:
    """One submission at a time, so that a large class is never in memory twice."""
    head = {"schema": SCHEMA, "problem": run.name, "partial": run.partial, "sandbox": run.sandbox}
    head |= {"date": run.date, "problems": list(map(asdict, run.problems))}
    head |= {"interrupted": run.interrupted, "shards": run.shards, "excerpt": run.is_excerpt}
    head["students"] = [
        {
            "student": t.first.student,
            "student_id": t.first.student_id,
            "score": t.score,
            "max_score": t.max_score,
            "earned": t.earned,
            "adjustments": list(map(str, t.adjustments)),
        }
        for t in run.totals
    ]
    yield dumps(_portable(head))[:-1] + ', "submissions": ['
    separator = "\n"
    for total, *row in zip(run.totals, *map(_submissions, run.parts), strict=True):
        if not run.is_assignment:
            row[0]["score"] = total.score
        yield separator + ",\n".join(map(dumps, row))
        separator = ",\n"
    yield "\n]}\n"


def _submissions(part: Run) -> Iterator[dict[str, Any]]:
    results = part.results
    twins = {
        index: (number, group)
        for number, group in enumerate(same_code(results), 1)
        for index in group
    }
    names = _portable([result.name for result in results])
    rows = zip(results, faster_than(results), behaviours(results), strict=True)
    for index, row in enumerate(rows):
        number, group = twins.get(index, (None, []))
        others = [names[other] for other in group[: _MOST_NAMED + 1] if other != index]
        same = {"same_code": number, "same_code_as": others[:_MOST_NAMED]}
        yield _submission(*row) | same | {"details": _details(row[0])}


def _details(result: Result) -> dict[str, Any]:
    """What `judge report` needs beyond the documented keys."""
    example, visible = result.counterexample, {case.label for case in result.failed_cases}
    details = {name: getattr(result, name) for name in _DETAILS} | {
        "author": result.author and asdict(result.author),
        "adjustments": list(map(asdict, result.adjustments)),
        "failure": list(map(_panel, result.failure)),
        "edits": [clue.edit for clue in result.clues],
        "answers": {c.label: c.answer for c in result.cases if c.answer and c.label in visible},
        "example": example
        and {"panels": list(map(_panel, example.panels))}
        | {name: getattr(example, name) for name in ("code", "given", "printed")},
    }
    portable: dict[str, Any] = _portable(details)
    return portable


def _panel(panel: Panel) -> dict[str, Any]:
    fields = {field.name: getattr(panel, field.name) for field in dataclasses.fields(panel)}
    return fields | {"pointed": sorted(panel.pointed), "wrong": sorted(panel.wrong)}


def dumps(value: Any) -> str:
    # The same string to a JSON reader, but no longer a command to a GitHub Actions log.
    return json.dumps(value, allow_nan=False).replace("##[", "#\\u0023[")


def _submission(result: Result, share: int | None, behaviour: int | None) -> dict[str, Any]:
    return {
        "path": _portable(result.path),
        "student": _portable(result.student),
        "student_id": result.student_id,
        "problem": result.problem,
        "late": result.late,
        "handed_in": result.handed_in,
        "language": result.language,
        "verdict": result.verdict.value,
        "score": result.score,
        "earned": result.score,
        "max_score": result.max_score,
        "passed": result.passed,
        "total": result.total,
        "cpu_ms": round(result.cpu_ms, 3),
        "memory_kib": result.memory_kib,
        "faster_than": share,
        "message": result.message,
        "line": result.line,
        "in_helper": _portable(result.in_helper),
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
                "passed": group.passed,
                "total": group.total,
                "slowest_ms": group.slowest_ms,
                "memory_kib": group.memory_kib,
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
    if isinstance(value, list | tuple):
        return list(map(_portable, value))
    if isinstance(value, dict):
        return {_portable(key): _portable(item) for key, item in value.items()}
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
