"""Are the points fair: little for a constant answer, and most for a rare fault?"""

import statistics
from collections import Counter
from collections.abc import Mapping, Sequence

from judge.grading.scores import earned_by
from judge.grading.verdicts import Outcome
from judge.kinds.function.search.layout import MOST_FOR_A_CONSTANT
from judge.problem.corpus import Corpus
from judge.safe_text import counted, shorten
from judge.verification.checks import Check

RARE_SHARE = 0.05  # a rare fault fails no more of the cases
_LEAST_FOR_A_RARE_FAULT = 50


def score_without(corpus: Corpus, failures: Sequence[Outcome]) -> float:
    """Return it in percent."""
    lost = Counter(failure.case.group for failure in failures)
    return _percent(corpus, {g.name: len(g.cases) - lost[g.name] for g in corpus.groups})


def check_scores(corpus: Corpus, of_rare_faults: Sequence[float]) -> Check:
    passed: dict[bytes, Counter[str]] = {}
    for case in corpus.cases:
        passed.setdefault(case.expected_json, Counter())[case.group] += 1
    answer = max(passed, key=lambda each: _percent(corpus, passed[each]))
    best = _percent(corpus, passed[answer])
    summary = f"always answering {shorten(answer.decode(), 30)} earns {best:.0f}%"
    remarks = []
    if best > MOST_FOR_A_CONSTANT:
        remarks.append(
            f"That is over {MOST_FOR_A_CONSTANT}%. Groups with several answers and "
            "`scoring: all-or-nothing` would bring it down."
        )
    if of_rare_faults:
        usual, count = statistics.median(of_rare_faults), len(of_rare_faults)
        summary += f"; a rare fault earns {usual:.0f}% (the median of {counted(count, 'mutant')})"
        if usual <= _LEAST_FOR_A_RARE_FAULT:
            remarks.append("A rare fault loses half of the points. Smaller groups would be fairer.")
    return Check("scores", summary, remarks=tuple(remarks))


def _percent(corpus: Corpus, passed: Mapping[str, int]) -> float:
    earned = sum(earned_by(group, passed[group.name]) for group in corpus.groups)
    return float(100 * earned / (corpus.points or 1))
