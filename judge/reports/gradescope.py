"""Gradescope's results.json, for one student."""

from collections.abc import Iterator

from judge.reports import narrative
from judge.reports.json_report import dumps
from judge.results import GroupResult, Result, Run, Verdict


def render(run: Run) -> Iterator[str]:
    [result] = run.results
    tests = [
        {
            "name": group.name,
            "score": group.score,
            "max_score": group.max_score,
            "status": "passed" if group.verdict is Verdict.AC else "failed",
            "output": _summary(group, result),
            "output_format": "text",
            "visibility": "after_published" if group.hidden else "visible",
        }
        for group in result.groups
    ]
    report = {
        "score": result.score,
        "execution_time": round(result.cpu_ms / 1000, 3),
        "output": narrative.full_text(result),
        # The default would render a student's text as HTML.
        "output_format": "text",
        "visibility": "visible",
        "tests": tests,
    }
    yield dumps(report) + "\n"


def _summary(group: GroupResult, result: Result) -> str:
    summary = f"{group.verdict.full_name}: {group.passed}/{group.total} cases passed."
    return f"{summary} {result.skip_reason}" if group.verdict is Verdict.SKIP else summary
