"""Read JSON reports back into a run. Nothing in such a file is trusted."""

import collections
import contextlib
import dataclasses
import functools
import itertools
import json
import math
import re
import types
import typing
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.decoding import decode, is_nested_beyond
from judge.errors import UsageError
from judge.reports.json_report import SCHEMA
from judge.results import About, Result, Run, Span, Verdict
from judge.safe_text import harmless, shorten

_MOST_DEPTH = 100
# These are made safe where they are shown.
_RAW = ("path", "student", "student_id", "source", "helpers", "file_name", "name", "id", "contact")
_hints: Callable[[Any], dict[str, Any]] = functools.cache(typing.get_type_hints)


def is_saved_run(path: Path) -> bool:
    if path.suffix.lower() != ".json" or not path.is_file():
        return False
    with contextlib.suppress(OSError), path.open("rb") as file:
        return bool(re.search(rb'"(schema|submissions)"\s*:', file.read(4096).replace(b"\0", b"")))
    return False


def read_run(path: Path) -> Run:
    try:
        text = decode(path.read_bytes())[0]
        if is_nested_beyond(text, _MOST_DEPTH):
            raise ValueError("it is nested too deep")
        saved = json.loads(text)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise UsageError(f"{path} is damaged, or is not JSON: {error}") from error
    if (
        not isinstance(saved, dict)
        or type(saved.get("schema")) is not int
        or "submissions" not in saved
    ):
        raise UsageError(f"{path} is not a report that `judge run --report json=FILE` wrote")
    if saved["schema"] != SCHEMA:
        raise UsageError(f"{path} has schema {saved['schema']}, and this judge reads {SCHEMA}")
    try:
        return _run(saved)
    except KeyError as error:
        raise UsageError(f"{path} is damaged: the key {error} is missing") from error
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        raise UsageError(f"{path} is damaged: {error}") from error


def _run(saved: dict[str, Any]) -> Run:
    name = _typed(str, saved["problem"], "problem")
    problems = _typed(tuple[About, ...], saved.get("problems", [{"name": name}]), "problems")
    entries = _typed(list, saved["submissions"], "submissions")
    results = tuple(_result({"problem": name} | entry) for entry in entries)
    names = [about.name for about in problems]
    if not names or [result.problem for result in results] != names * (len(results) // len(names)):
        raise ValueError("it does not have one entry for each student and problem")
    if "problems" not in saved:
        counts = collections.Counter(result.student for result in results)
        results = tuple(
            replace(r, has_namesake=bool(r.student) and counts[r.student] > 1) for r in results
        )
    sandbox = {
        harmless(key): _typed(bool, value, "sandbox") for key, value in saved["sandbox"].items()
    }
    partial, date = (
        _typed(bool, saved["partial"], "partial"),
        _typed(str, saved.get("date", ""), "date"),
    )
    return Run(name, problems, sandbox, results, partial, date)


def _result(entry: dict[str, Any]) -> Result:
    """The first release wrote no `details`, and less about each group."""
    details = entry.get("details", {})
    cases = [
        c | {"answer": details.get("answers", {}).get(f"{c['group']}/{c['name']}", 0)}
        for c in entry["cases"]
    ]
    groups = []
    for group in entry["groups"]:
        own = (
            [case for case in cases if case["group"] == group["name"]]
            if "total" not in group
            else []
        )
        passed, times = (
            sum(case["verdict"] == "AC" for case in own),
            [case["cpu_ms"] for case in own],
        )
        worked_out = {"passed": passed, "total": len(own), "slowest_ms": max(times, default=0)}
        groups.append(worked_out | {"memory_kib": entry["memory_kib"]} | group)
    edits = itertools.chain(details.get("edits", ()), itertools.repeat(""))
    clues = [clue | {"edit": next(edits)} for clue in entry.get("clues", ())]
    if example := entry["counterexample"]:
        # Without its drawing, the values themselves are shown.
        values = {
            **example["input"],
            **{key: example[key] for key in ("expected", "actual") if key in example},
        }
        panels = (
            [
                {"title": key, "text": shorten(json.dumps(value), 400)}
                for key, value in values.items()
            ]
            if not details
            else []
        )
        plain = {"actual": None, "answered": "actual" in example, "panels": panels, "code": ""}
        example = plain | example | (details.get("example") or {})
    author = entry["student"] and {"name": entry["student"], "id": entry["student_id"]}
    fields = {"author": author} | entry | details
    fields |= {"cases": cases, "groups": groups, "clues": clues, "counterexample": example}
    result: Result = _typed(Result, fields, "a submission")
    for panel in (
        *result.failure,
        *(result.counterexample.panels if result.counterexample else ()),
    ):
        if len({*map(len, panel.cells)}) > 1 or () in panel.cells:
            raise ValueError("a grid is not a rectangle")
    is_scored = result.score is not None and 0 <= result.score <= result.max_score
    if is_scored == (result.verdict is Verdict.JE) or result.verdict is Verdict.SKIP:
        raise ValueError(f"the score {result.score} does not fit its verdict and maximum")
    return result


def _typed(kind: Any, value: Any, key: str, is_raw: bool = False) -> Any:
    """Return `value` as the type that results.py declares, or raise ValueError."""
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    is_raw = is_raw or key in _RAW
    if kind is Any or (origin is dict and type(value) is dict):
        return value
    if origin in (types.UnionType, typing.Union):
        return None if value is None else _typed(inner[0], value, key, is_raw)
    if kind is Verdict:
        return Verdict(value)
    if dataclasses.is_dataclass(kind) and type(value) is dict:
        known = {
            name: hint for name, hint in _hints(kind).items() if name in value and name != "stored"
        }
        return kind(**{name: _typed(hint, value[name], name) for name, hint in known.items()})  # type: ignore[operator]
    if kind is Span and type(value) is list:
        return Span(*_typed(tuple[str, bool], value, key))
    if origin in (tuple, frozenset) and type(value) is list:
        kinds = inner if origin is tuple and inner[-1] is not ... else inner[:1] * len(value)
        return origin(
            _typed(each, item, key, is_raw) for each, item in zip(kinds, value, strict=True)
        )
    if kind is str and type(value) is str:
        return value if is_raw else harmless(value)
    is_number = type(value) in (int, float) and math.isfinite(value) and abs(value) < 1e15
    if (kind is float and is_number) or (type(value) is kind and (kind is not int or is_number)):
        return value
    raise ValueError(f"{key} cannot be {value!r:.60}")
