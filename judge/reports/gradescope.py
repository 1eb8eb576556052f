"""Gradescope's results.json, for one student."""

from collections.abc import Iterator
from dataclasses import replace

from judge.reports import plain_text
from judge.reports.json_report import dumps
from judge.results import GroupResult, Result, Run, Verdict

_HIDDEN = "The hidden groups and the total are shown once grades are published."


def render(run: Run) -> Iterator[str]:
    [total] = run.totals
    tests = [
        {
            "name": f"{result.problem}/{group.name}" if run.is_assignment else group.name,
            "score": group.score,
            "max_score": group.max_score,
            "status": "passed" if group.verdict is Verdict.AC else "failed",
            "output": _summary(group, result),
            "output_format": "text",
            "visibility": "after_published" if group.hidden else "visible",
        }
        for result in total.results
        for group in result.groups
    ]
    shown = list(map(_shown, total.results))
    output = "\n\n".join(
        f"== {r.problem} ==\n{text}" if run.is_assignment else text for r, text in shown
    )
    if total.adjustments:
        # Without the totals, which would give away the hidden groups.
        output += f"\n\nYour total is adjusted: {'; '.join(map(str, total.adjustments))}."
    report = {
        # Gradescope withholds this from students while any test is hidden.
        "score": total.score,
        "execution_time": round(sum(result.cpu_ms for result, _ in shown) / 1000, 3),
        "output": output,
        # The default would render a student's text as HTML.
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    yield dumps(report) + "\n"


def _shown(result: Result) -> tuple[Result, str]:
    if not any(group.hidden for group in result.groups):
        return result, plain_text.full_text(result)
    shown = _without_hidden_groups(result)
    if not shown.groups and shown.verdict is Verdict.AC:
        return shown, _HIDDEN
    return shown, f"{plain_text.full_text(shown)}\n\n{_HIDDEN}"


def _summary(group: GroupResult, result: Result) -> str:
    if result.is_missing:
        return f"{result.title}."
    summary = f"{group.verdict.full_name}: {group.passed}/{group.total} cases passed."
    has_skips = any(c.group == group.name and c.verdict is Verdict.SKIP for c in result.cases)
    return f"{summary} {result.skip_reason}" if has_skips else summary


def _without_hidden_groups(result: Result) -> Result:
    """Return what a student may know at once. Anything more would leak on each resubmission."""
    groups = {group.name: group for group in result.groups if not group.hidden}
    cases = [case for case in result.cases if case.group in groups]
    shown = replace(
        result,
        groups=tuple(groups.values()),
        score=_total(group.score or 0 for group in groups.values()),
        max_score=_total(group.max_score for group in groups.values()),
        passed=sum(group.passed for group in groups.values()),
        total=sum(group.total for group in groups.values()),
        cpu_ms=sum(case.cpu_ms for case in cases),
        skip_reason=result.skip_reason if any(c.verdict is Verdict.SKIP for c in cases) else None,
    )
    loaded = any(case.verdict is not Verdict.SKIP for case in result.cases)
    if loaded and shown.passed == shown.total:
        return replace(shown, verdict=Verdict.AC, hint=None, printed="", counterexample=None)
    return shown


def _total(points: Iterator[float]) -> float:
    total = round(sum(points), 2)
    return int(total) if total == int(total) else total
