"""Find many small cases: draw some, and then change those that showed something new.

Something new is a side of a comparison or a branch in the reference, an answer, or more work.
"""

import itertools
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from judge.constraints import shrinking
from judge.constraints.generator import Generator
from judge.constraints.stable_random import StableRandom
from judge.constraints.styles import medium_style
from judge.constraints.variation import Variation, shifted
from judge.kinds.function.inputs import can_vary
from judge.kinds.function.search.answers import MOST_WORK, Answers, Found
from judge.languages.python.guide.counters import LEVELS
from judge.problem.case import Case
from judge.values.interface import Input

_DRAWS, _MEDIUM_DRAWS, _LEAST_DRAWS = 600, 100, 150
_ROUNDS, _BATCH = 10, 100
# Watching tests makes work several times slower.
_BUDGET = 20_000_000
_USUAL_WORK = 300_000
_MOST_BYTES = 3000
_MOST_NEIGHBOURS = 40
_MOST_ANSWERS = 24
_GAP_ROUNDS, _MOST_GAPS, _PARTS = 8, 4, (1, 2, 3, 8, 32, 256, 4096)
_CASES_PER_EVENT, _MOST_TELLING = 2, 50


class SmallSearch:
    def __init__(self, answers: Answers, generator: Generator, seed: str) -> None:
        self._answers, self._generator, self._seed = answers, generator, seed
        self.drawn: list[Found] = []  # at random, in the order in which they came
        self.every: list[Found] = []
        self.most_work = _USUAL_WORK  # for one of them
        self._tried: set[str] = set()
        self._counts: Counter[Hashable] = Counter()
        self._holders: dict[Hashable, list[Found]] = {}  # the first few with each trait
        self._answers_seen: set[bytes] = set()
        self._nearest: dict[int, tuple[int, Found]] = {}  # the least gap at each comparison

    def run(self, examples: Sequence[Case], constants: Sequence[Any]) -> None:
        answers, generator, seed = self._answers, self._generator, self._seed
        inputs = [case.input for case in examples[:10] if case.size < _MOST_BYTES]
        own = answers.found(inputs, MOST_WORK)
        # Some solutions fill a table on every call, however small its input.
        self.most_work = min(MOST_WORK, _USUAL_WORK + 3 * min((f.work for f in own), default=0))
        answers.spent = 0
        for start in range(0, _DRAWS, _LEAST_DRAWS // 3):
            if start < _LEAST_DRAWS or answers.spent < _BUDGET // 2:
                seeds = (f"{seed} small {start + n}" for n in range(_LEAST_DRAWS // 3))
                self.drawn += self._try(map(generator.small, seeds))
        if answers.spent < _BUDGET:
            seeds = (f"{seed} medium {n}" for n in range(_MEDIUM_DRAWS))
            self._try(generator.draw(medium_style(each), each, 3) for each in seeds)
        # A value that no constraint bounds could be changed to one that nobody meant to allow.
        if can_vary(answers.problem) and not generator.open_terms():
            self._vary(inputs, constants)
            self._close_gaps()

    def telling(self) -> list[Found]:
        """Return a few for each side of each test and each rare answer, and the extremes."""
        chosen: dict[bytes, Found] = {}
        for trait in sorted(self._holders, key=self._counts.__getitem__):
            is_event = isinstance(trait, bytes) or (type(trait) is int and trait % LEVELS == 0)
            if is_event and self._counts[trait] * 10 < len(self.every):
                holders = self._holders[trait][:_CASES_PER_EVENT]
                chosen |= {found.case.input_json: found for found in holders}
        return list(chosen.values())[:_MOST_TELLING] + self.extremes()

    def extremes(self) -> list[Found]:
        if not self.every:
            return []
        by_answer = sorted(self.every, key=lambda found: extent(found.case.expected))
        ends = [by_answer[-1].named("highest-answer"), by_answer[0].named("lowest-answer")]
        return [max(self.every, key=_effort).named("hardest"), *ends]

    def _vary(self, examples: Sequence[Input], constants: Sequence[Any]) -> None:
        interface, admitted = self._answers.problem.interface, self._generator.admitted
        for named in examples:
            simpler = itertools.islice(shrinking.smaller(interface, named), _MOST_NEIGHBOURS)
            self._try(map(admitted, simpler))
        chance, variation = StableRandom(self._seed), Variation(interface, constants, self._seed)
        for number in range(_ROUNDS):
            if not self.every or (number > 1 and self._answers.spent > _BUDGET):
                break
            rare = sorted(self._holders, key=self._counts.__getitem__)
            # The rarest traits get half of the tries.
            traits = rare + rare[:10] * (len(rare) // 10)
            parents = [found.case.input for trait in traits for found in self._holders[trait]]
            starts = [*examples, *(found.case.input for found in self.extremes())]
            picked = (chance.pick(parents if n % 5 else starts) for n in range(_BATCH))
            self._try(admitted(variation.varied(named)) for named in picked)

    def _close_gaps(self) -> None:
        """Where two integers were never equal, move a number by their gap, or by a part of it."""
        tried = set()
        for _ in range(_GAP_ROUNDS):
            waiting = [
                (s, gap, f)
                for s, (gap, f) in self._nearest.items()
                if gap and (s, gap) not in tried
            ]
            for site, gap, found in waiting[:_MOST_GAPS]:
                if self._answers.spent > 2 * _BUDGET:
                    return
                tried.add((site, gap))
                steps = [sign * (gap // part) for part in _PARTS if part <= gap for sign in (1, -1)]
                self._try(map(self._generator.admitted, shifted(found.case.input, steps)))

    def _try(self, inputs: Iterable[Input | None]) -> list[Found]:
        new = {repr(named): named for named in inputs if named and not self._is_idle(named)}
        fresh = [n for key, n in new.items() if key not in self._tried and len(key) < _MOST_BYTES]
        self._tried.update(new)
        watches = self.most_work < 10 * _USUAL_WORK
        every = self._answers.found(fresh, self.most_work, watches)
        every = [found for found in every if len(found.case.expected_json) < 2 * _MOST_BYTES]
        for found in every:
            for site, gap in found.gaps:
                if site not in self._nearest or gap < self._nearest[site][0]:
                    self._nearest[site] = gap, found
            for trait in self._traits(found):
                self._counts[trait] += 1
                if self._counts[trait] <= _CASES_PER_EVENT + 1:
                    self._holders.setdefault(trait, []).append(found)
        self.every += every
        return every

    def _is_idle(self, named: Input) -> bool:
        return bool(self._answers.problem.interface.members) and not named["calls"][1:]

    def _traits(self, found: Found) -> Iterator[Hashable]:
        yield from sorted(found.features)
        answer = found.case.expected_json
        if answer in self._answers_seen or len(self._answers_seen) < _MOST_ANSWERS:
            self._answers_seen.add(answer)
            yield answer
        size = extent(found.case.expected)
        yield "extent", size < 0, int(abs(size)).bit_length()
        yield "effort", int(_effort(found)).bit_length()


def extent(answer: Any) -> float:
    """Return a number itself, and else a length."""
    if type(answer) in (list, str):
        return len(answer)
    return float(answer or 0)


def _effort(found: Found) -> float:
    """Without the size, the longest input would always be the hardest."""
    return found.work / (found.case.size + 20)
