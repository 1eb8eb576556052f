"""`judge scale`: how a file's time grows with the input, beside the reference's."""

import contextlib
import math
import statistics
from pathlib import Path

from judge.cli.statuses import ACCEPTED
from judge.cli.terminal import say
from judge.config import RunConfig
from judge.errors import UsageError
from judge.grading.runner import Runner
from judge.kinds.registry import inputs_of
from judge.problem.case import Case
from judge.reports.columns import table
from judge.reports.text_panels import wrapped
from judge.results import Verdict

_ROUNDS = 7
_ENOUGH_MS = 400
# The smaller inputs mostly measure the cost of a call.
_FITTED_POINTS = 4
# Below this, a call's time is mostly the cost of a cold cache.
_MEASURABLE_MS = 0.05
_PLOT_WIDTH = 60


def main(config: RunConfig, *, file: Path) -> int:
    problem = config.problem
    solution = problem.require_reference("judge scale")
    ladder = {}
    for size, named in inputs_of(problem).growing():
        # A derived input may be one whose answer overflows.
        with contextlib.suppress(*(() if problem.hooks.growing else (UsageError,))):
            ladder[int(size)] = problem.case(named)
    with config.runner(file) as runner:
        times, trouble = _measure(runner, ladder)
    with config.pool(1) as pool, solution.running(pool.workers[0], config.limits) as runner:
        reference, _ = _measure(runner, ladder)
    rows = [
        [f"{size:,}", *(f"{ms[size]:.2f} ms" if size in ms else "" for ms in (times, reference))]
        for size in ladder
    ]
    say(table(["Size (n)", "This file", "Reference"], rows, 0), "", *_plot(times, reference), "")
    for verdict, size in trouble.items():
        say(f"{verdict.full_name}, first at size {size:,}.")
    say(f"This file: {_growth(times)}", f"Reference: {_growth(reference)}")
    say(*wrapped("Time grows like n to that power: about one is linear, about two is quadratic."))
    return ACCEPTED


def _measure(
    runner: Runner, ladder: dict[int, Case]
) -> tuple[dict[int, float], dict[Verdict, int]]:
    """Keep the least of several rounds, which leaves out warming up and a busy machine."""
    samples: dict[int, list[float]] = {}
    trouble: dict[Verdict, int] = {}
    for round_number in range(_ROUNDS):
        for size, case in ladder.items():
            if round_number and (size not in samples or sum(samples[size]) > _ENOUGH_MS):
                break
            outcome = runner.run(case)
            if outcome.verdict is not Verdict.AC:
                trouble.setdefault(outcome.verdict, size)
            if not outcome.answered:
                break
            # A time of zero only means that the clock is too coarse.
            times = samples.setdefault(size, [])
            # The driver's own figure leaves out passing the values, but counts time spent waiting.
            if (ms := min(filter(None, [outcome.cpu_ms, runner.call_ms()]), default=0)) > 0:
                times.append(ms)
    return {size: min(times) for size, times in samples.items() if times}, trouble


def _growth(times: dict[int, float]) -> str:
    points = [(math.log(size), math.log(ms)) for size, ms in times.items() if size > 0]
    if len(points) < 2:
        return "too few sizes were answered to fit an exponent"
    if max(times.values()) < _MEASURABLE_MS:
        return "fitted exponent 0.00: every call was too quick to measure"
    slope, _ = statistics.linear_regression(*zip(*points[-_FITTED_POINTS:], strict=True))
    return f"fitted exponent {slope:.2f}"


def _plot(times: dict[int, float], reference: dict[int, float]) -> list[str]:
    everything = [*times.values(), *reference.values()]
    if not everything:
        return []
    least = min(everything)
    span = math.log(max(everything) / least) or 1
    lines = []
    for size in sorted(times.keys() | reference.keys()):
        row = [" "] * (_PLOT_WIDTH + 1)
        for mark, measured in (("o", reference), ("*", times)):
            if size in measured:
                at = round(_PLOT_WIDTH * math.log(measured[size] / least) / span)
                row[at] = mark if row[at] == " " else "@"
        lines.append(f"{size:>9,} |{''.join(row)}".rstrip())
    key = "CPU time, log scale:  * this file   o reference   @ both"
    return [*lines, f"{'':9} +{'-' * (_PLOT_WIDTH + 1)}", f"{'':11}{key}"]
