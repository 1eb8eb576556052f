"""Read JSON reports back into a run. Nothing in such a file is trusted."""

import collections
import contextlib
import itertools
import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from judge.documents.comments import markdown_without_comments
from judge.documents.decoding import decode, is_nested_beyond
from judge.errors import UsageError
from judge.reports.json_report import SCHEMA
from judge.results import About, Result, Run, Shard, Verdict
from judge.safe_text import harmless, shorten

_Kind = TypeVar("_Kind")
_MOST_DEPTH = 100
_LARGEST_NUMBER = 1e15
# These are made safe where they are shown.
_RAW = {"path", "name", "id", "contact", "file_name", "attachment_name"}
_RAW |= {"source", "graded_source", "helpers", "input", "expected", "actual"}
_RAW |= {"place", "used_helpers", "in_helper"}


def is_saved_run(path: Path) -> bool:
    if not path.is_file():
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
    is_report = isinstance(saved, dict) and "submissions" in saved
    if not is_report or type(saved.get("schema")) is not int:
        raise UsageError(f"{path} is not a report that `judge run --report json=FILE` wrote")
    if saved["schema"] != SCHEMA:
        raise UsageError(f"{path} has schema {saved['schema']}, and this judge reads {SCHEMA}")
    try:
        return _run(saved)
    except KeyError as error:
        raise UsageError(f"{path} is damaged: the key {error} is missing") from error
    except (TypeError, ValueError, AttributeError, msgspec.ValidationError) as error:
        raise UsageError(f"{path} is damaged: {error}") from error


def _run(saved: dict[str, Any]) -> Run:
    name = _typed(str, saved["problem"])
    problems = _typed(tuple[About, ...], saved.get("problems", [{"name": name}]))
    # Earlier releases saved the author's comments too.
    problems = tuple(replace(p, statement=markdown_without_comments(p.statement)) for p in problems)
    entries = msgspec.convert(saved["submissions"], list[dict[str, Any]])
    results = tuple(_result({"problem": name} | entry) for entry in entries)
    names = [about.name for about in problems]
    if not names or [result.problem for result in results] != names * (len(results) // len(names)):
        raise ValueError("it does not have one entry for each student and problem")
    if "problems" not in saved:
        # The first release did not record who has a namesake.
        counts = collections.Counter(result.student for result in results if result.student)
        results = tuple(replace(r, has_namesake=counts[r.student or ""] > 1) for r in results)
    flags = _typed(dict[str, bool], saved["sandbox"])
    return Run(
        name,
        problems,
        sandbox={harmless(flag): value for flag, value in flags.items()},
        results=results,
        interrupted=_typed(bool, saved.get("interrupted", saved["partial"])),
        shards=_typed(tuple[Shard, ...], saved.get("shards", [])),
        is_excerpt=_typed(bool, saved.get("excerpt", False)),
        date=_typed(str, saved.get("date", "")),
    )


def _result(entry: dict[str, Any]) -> Result:
    """The first release wrote no `details`, and less about each group."""
    details = entry.get("details", {})
    answers = details.get("answers", {})
    edits = itertools.chain(details.get("edits", ()), itertools.repeat(""))
    author = entry["student"] and {"name": entry["student"], "id": entry["student_id"]}
    fields = {"author": author} | entry | details
    fields.pop("details", None)
    # Earlier releases said so only in words.
    was_missing = entry["verdict"] == "CE" and re.match(r"No .* was submitted", entry["message"])
    fields["is_missing"] = not entry.get("handed_in", not was_missing)
    if details.get("adjustments"):
        fields["score"] = entry["earned"]
    fields["cases"] = [
        case | {"answer": answers.get(f"{case['group']}/{case['name']}", 0)}
        for case in entry["cases"]
    ]
    fields["groups"] = [_group(group, entry) for group in entry["groups"]]
    fields["clues"] = [clue | {"edit": next(edits)} for clue in entry.get("clues", ())]
    fields["counterexample"] = entry["counterexample"] and _example(entry, details)
    result = _typed(Result, fields)
    _check(result)
    return result


def _group(group: dict[str, Any], entry: dict[str, Any]) -> dict[str, Any]:
    if "total" in group:
        return group
    cases = [case for case in entry["cases"] if case["group"] == group["name"]]
    return group | {
        "passed": sum(case["verdict"] == "AC" for case in cases),
        "total": len(cases),
        "slowest_ms": max((case["cpu_ms"] for case in cases), default=0),
        "memory_kib": entry["memory_kib"],
    }


def _example(entry: dict[str, Any], details: dict[str, Any]) -> dict[str, Any]:
    example = entry["counterexample"]
    fields: dict[str, Any] = {"actual": None, "answered": "actual" in example, "code": ""} | example
    if details.get("example"):
        return {**fields, **details["example"]}
    # Without its drawing, the values themselves are shown.
    answers = {key: example[key] for key in ("expected", "actual") if key in example}
    values = (example["input"] | answers).items()
    panels = [{"title": key, "text": shorten(json.dumps(value), 400)} for key, value in values]
    return fields | {"panels": panels}


def _check(result: Result) -> None:
    """Raise ValueError for what has the right types, but no run could have given."""
    example = result.counterexample
    for panel in (*result.failure, *(example.panels if example else ())):
        if len({*map(len, panel.cells)}) > 1 or () in panel.cells:
            raise ValueError("a grid is not a rectangle")
    is_scored = result.score is not None and 0 <= result.score <= result.max_score
    if is_scored == (result.verdict is Verdict.JE) or result.verdict is Verdict.SKIP:
        raise ValueError(f"the score {result.score} does not fit its verdict and maximum")


def _typed(kind: type[_Kind], value: Any) -> _Kind:
    """Return `value` as a type that results.py declares, or raise ValidationError."""
    return msgspec.convert(_made_safe(value), kind)


def _made_safe(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: item if key in _RAW else _made_safe(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_made_safe, value))
    if isinstance(value, int | float) and not abs(value) < _LARGEST_NUMBER:
        raise ValueError(f"no run gives the number {value!r:.60}")
    return harmless(value) if isinstance(value, str) else value
