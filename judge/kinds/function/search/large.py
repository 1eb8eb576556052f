"""Find the large cases: the usual shapes, and those that the reference finds hardest."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from judge.constraints.generator import Generator
from judge.constraints.style import Style
from judge.constraints.styles import FURTHER, LARGE, SQUARE
from judge.constraints.variation import aimed, stretched
from judge.grading.pool import Pool, Worker
from judge.kinds.function.inputs import can_vary
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.answers import MOST_WORK, Answers, Found
from judge.kinds.function.search.oracle import WORK_PER_SECOND
from judge.kinds.function.search.small import extent
from judge.languages.python.language import PYTHON
from judge.values.interface import Input

MEDIUM = 40
_FIRST = ("random", "sorted")
_SMALLER_TRIES = 4
# For all of them together. Grading pays for their work and their length on every run.
_BUDGET, _WORK_PER_BYTE = 2 * WORK_PER_SECOND, 50
_LEAST_FURTHER = 1
_SIZE_OF_CALLS = 10_000
_LONGEST_STRETCH = 500_000  # in characters


class LargeSearch:
    def __init__(
        self, problem: FunctionProblem, generator: Generator, pool: Pool, seed: str
    ) -> None:
        self.problem, self.generator, self._pool, self._seed = problem, generator, pool, seed
        self.found: dict[str, Found] = {}
        self.met_the_clock = False
        self._by_numbers: dict[str, Found | None] = {}
        styles = dict(LARGE)
        if any(key.is_length and key.indexes for key in generator.ranges()):
            styles["square"] = SQUARE
        self._usual, self.further = styles, dict(FURTHER)
        if problem.interface.members:
            self._usual, self.further = _for_calls(styles), _for_calls(FURTHER)

    def ranked(self, answers: Answers) -> list[str]:
        """Name the further styles, hardest first, going by an input of medium size in each."""
        trials = {}
        for name, style in self.further.items():
            if found := answers.one(self.medium(style), name, MOST_WORK // 20):
                trials[name] = found
        names = sorted(trials, key=lambda name: -trials[name].work)
        highest = sorted(trials, key=lambda name: -extent(trials[name].case.expected))[:1]
        return list(dict.fromkeys([*names[:1], *highest, *names, *self.further]))

    def medium(self, style: Style) -> Input | None:
        style = replace(style, size=MEDIUM, most_items=MEDIUM**2)
        if not self.generator.largest_size():
            return self.generator.draw(replace(style, scalars="narrow", width=MEDIUM), self._seed)
        return self.generator.draw(style, self._seed, 4)

    def run(self, ranked: list[str], most_work: int) -> None:
        """The first two may take `most_work`, so that even a slow reference reaches full size."""
        self.add({name: self._usual[name] for name in _FIRST if name in self._usual}, most_work)
        is_slow = any(found.work > MOST_WORK for found in self.found.values())
        rest = {name: style for name, style in self._usual.items() if name not in _FIRST}
        self.add(rest, is_slow=is_slow)
        costs = [found.work + _WORK_PER_BYTE * found.case.size for found in self.found.values()]
        affordable = (_BUDGET - sum(costs)) // max([1, *costs])
        names = ranked[: max(_LEAST_FURTHER, affordable)]
        self.add({name: self.further[name] for name in names}, is_slow=is_slow)

    def add(
        self, styles: Mapping[str, Style], most_work: int = MOST_WORK, is_slow: bool = False
    ) -> None:
        def largest(answers: Answers, name: str) -> Found | None:
            return self._largest(answers, styles[name], name, most_work, int(is_slow))

        self._each(largest, [name for name in styles if name not in self.found])

    def add_stretched(self, small: Mapping[str, Input]) -> None:
        def longest(answers: Answers, name: str) -> Found | None:
            return answers.one(self.stretched(small[name]), name)

        self._each(longest, small)

    def stretched(self, named: Input) -> Input | None:
        """Return a legal input of the same make, as long as will do."""
        length = max([1, *(len(value) for value in named.values() if type(value) in (list, str))])
        factor = min(self.generator.largest_size() // length, _LONGEST_STRETCH // len(repr(named)))
        interface, admitted = self.problem.interface, self.generator.admitted
        # What does not stretch a little will not stretch a lot.
        ways = [way for way, short in enumerate(stretched(interface, named, 2)) if admitted(short)]
        for times, way in itertools.product((factor, factor // 4), ways[:3]):
            if times > 1:
                longer = next(itertools.islice(stretched(interface, named, times), way, None))
                if admitted(longer):
                    return longer
        return None

    def _each(self, find: Callable[[Answers, str], Found | None], names: Iterable[str]) -> None:
        def work(worker: Worker, batch: list[str]) -> list[Found | None]:
            with Answers.running(self.problem, worker) as answers:
                found = [find(answers, name) for name in batch]
                self.met_the_clock |= answers.oracle.met_the_clock
                return found

        # Python gets a new process for each, or what one had cached would change the work of the
        # next. Other languages count no work, and would have to be built each time.
        is_python = self.problem.require_reference("drawing cases").submission.language is PYTHON
        batches = [[name] for name in names] if is_python else [list(names)]
        results = dict(self._pool.each(work, batches))
        for index, batch in enumerate(batches):
            pairs = zip(batch, results[index], strict=True)
            self.found |= {name: found for name, found in pairs if found}

    def _largest(
        self, answers: Answers, style: Style, name: str, most_work: int, first_try: int
    ) -> Found | None:
        """Go down in size until there is a legal input that the reference answers in time."""
        generator = self.generator
        size = min(style.size, generator.largest_size() or style.size)
        if size > 1000 and name not in _FIRST and self.medium(style) is None:
            return (
                None  # the constraints rule out this style, which takes long to find at full size
            )
        for attempt in range(_SMALLER_TRIES):
            if attempt >= first_try:
                named = generator.draw(style, f"{self._seed} {name}", 2 if size > 1000 else 12)
                for each in self._with_targets(named) if named else ():
                    if found := self._one(answers, each, name, most_work):
                        return found
            size //= 3 + 2 * attempt
            scalars = "log" if attempt else "middle"
            style = replace(style, size=size, most_items=style.most_items // 4, scalars=scalars)
            most_work = min(most_work, MOST_WORK)
        return None

    def _one(self, answers: Answers, named: Input | None, name: str, most: int) -> Found | None:
        """Where an input is only a few numbers, many styles give the same one."""
        if self.generator.largest_size():
            return answers.one(named, name, most)
        key = f"{named} {most}"
        if key not in self._by_numbers:
            self._by_numbers[key] = answers.one(named, name, most)
        found = self._by_numbers[key]
        return found and found.named(name)

    def _with_targets(self, named: Input) -> Iterator[Input | None]:
        """Where there must be an answer, a random target would have none."""
        yield named
        constraints = self.problem.constraints
        if constraints and constraints.promises_that("an answer") and can_vary(self.problem):
            yield from map(self.generator.admitted, aimed(named))


def _for_calls(styles: Mapping[str, Style]) -> dict[str, Style]:
    """The order of items says little about a row of calls, and a long row is slow to load."""
    return {
        name: style if name == "random" else replace(style, size=min(style.size, _SIZE_OF_CALLS))
        for name, style in styles.items()
        if not style.order
    }
