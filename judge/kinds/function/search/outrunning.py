"""Find an input on which a slow Python solution does far more work than the reference."""

from collections.abc import Sequence

from judge.constraints.stable_random import StableRandom
from judge.constraints.styles import LARGE
from judge.constraints.variation import Variation
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.inputs import can_vary
from judge.kinds.function.search.answers import MOST_WORK, Found
from judge.kinds.function.search.large import LargeSearch
from judge.kinds.function.search.oracle import Guide
from judge.values.interface import Input

# Work that grows exponentially and gets this far will not end.
_BLOWN, _BLOWN_RATIO = 5_000_000, 20
_BLOWN_WHEN_SMALL = 500_000
_ROUNDS, _BATCH, _PARENTS = 25, 20, 4


def is_outrun(slow: Guide, found: Found) -> bool:
    most = min(_BLOWN_RATIO * found.work, 2 * found.work + MOST_WORK)
    return slow.read([found.case], max(_BLOWN, most))[0].is_heavy


def telling_inputs(slow: Guide, large: LargeSearch, small: Sequence[Found]) -> list[Input]:
    """Return inputs to try in turn: of styles that are hard for it, or else bred to be."""
    problem, generator = large.problem, large.generator

    def work_on(inputs: list[Input]) -> list[tuple[int, Input]]:
        scored = []
        for named in inputs:
            [reading] = slow.read([call_case(problem.interface, dict(named))], _BLOWN_WHEN_SMALL)
            scored.append((_BLOWN_WHEN_SMALL if reading.is_heavy else reading.work, named))
            if reading.is_heavy:
                break
        return scored

    styles = LARGE | large.further
    starts = [*filter(None, map(large.medium, styles.values()))]
    starts += [found.case.input for found in sorted(small, key=lambda f: -f.work)[:_BATCH]]
    best = sorted(work_on(starts), key=lambda pair: -pair[0])[:_PARENTS]
    chance, variation = StableRandom("slow"), Variation(problem.interface, [], "slow")
    for _ in range(_ROUNDS if best and can_vary(problem) else 0):
        if best[0][0] >= _BLOWN_WHEN_SMALL:
            break
        varied = (variation.varied(chance.pick(best)[1]) for _ in range(_BATCH))
        children = work_on(list(filter(None, map(generator.admitted, varied))))
        best = sorted(children + best, key=lambda pair: -pair[0])[:_PARENTS]
    hardest = [named for _, named in best[:1]]
    longer = map(large.stretched, hardest) if can_vary(problem) else ()
    return [*filter(None, longer), *hardest]
