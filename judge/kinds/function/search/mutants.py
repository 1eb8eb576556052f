"""Keep a case for each mutant of a Python reference that the chosen ones would pass."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from judge.grading.pool import Pool, Worker
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.answers import Found
from judge.kinds.function.search.oracle import Guide, asking_reference
from judge.languages.python.edits.edit import MUTANT_KINDS
from judge.languages.python.edits.listing import Mutant, mutants

# Off by one, and one name for another, are worth trying too while there is time.
_KINDS = (*MUTANT_KINDS, "bound", "name")
_MOST_MUTANTS, _LEAST_MUTANTS = 300, 20
# The work of one mutant that passes every case, and that of loading them all.
_WORK_OF_CASES, _WORK_OF_LOADING = 2_000_000, 100_000_000
_LEAST_CASES = 30
# Where any order is right, a mutant may differ on every case and still be right.
_MOST_DIFFERENCES = 150


class Hunt(NamedTuple):
    tried: int
    caught: int
    killers: list[Found]  # from the spare cases


def hunt(
    problem: FunctionProblem, pool: Pool, chosen: Sequence[Found], spare: Sequence[Found]
) -> Hunt:
    source = problem.require_reference("trying mutants").submission.text
    made = mutants(source, _KINDS, _MOST_MUTANTS)
    chosen = _affordable(chosen)
    every = [*chosen, *_affordable(spare)]
    shares = 2  # not the number of cores, which must not change the result

    def try_share(worker: Worker, share: int) -> list[int | None]:
        with asking_reference(problem, worker) as guide:
            assert isinstance(guide, Guide)
            loading = guide.keep([f.case for f in every], [20 * f.work + 20_000 for f in every])
            count = max(_LEAST_MUTANTS, _WORK_OF_LOADING // (loading + 1))
            own = made[:count][share::shares]
            return [_first_failure(problem, guide, mutant, every) for mutant in own]

    failures = [at for _, own in pool.each(try_share, range(shares)) for at in own]
    caught = [at for at in failures if at is not None]
    killers = [every[at] for at in sorted(set(caught)) if at >= len(chosen)]
    return Hunt(len(failures), len(caught), killers)


def _first_failure(
    problem: FunctionProblem, guide: Guide, mutant: Mutant, every: list[Found]
) -> int | None:
    differences = guide.differences(mutant.source, [found.case for found in every])
    for index, reading in itertools.islice(differences, _MOST_DIFFERENCES):
        if reading.error or reading.is_heavy:
            return index
        if not problem.comparison.judge(every[index].case, reading.value).right:
            return index
    return None


def _affordable(every: Sequence[Found]) -> list[Found]:
    """Return the lightest, as many as there is time for."""
    ordered = sorted(every, key=lambda found: found.work + found.case.size)
    totals = itertools.accumulate(found.work for found in ordered)
    return ordered[: max(_LEAST_CASES, sum(total < _WORK_OF_CASES for total in totals))]
