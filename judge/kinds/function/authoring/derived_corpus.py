"""Build a corpus from a problem's types and constraints, and add to it until mutants are caught."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from judge.authoring.author import NewGroup
from judge.constraints.generator import LARGE, Generator
from judge.constraints.style import Style
from judge.grading.pool import Pool
from judge.kinds.function.inputs import tried_generator
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.verification.answers import Answers
from judge.kinds.function.verification.mutants import Trial
from judge.languages.python.edits.listing import Mutant, mutants
from judge.problem.case import OTHER_LANGUAGES, Case
from judge.safe_text import counted

_POINTS = {"edges": 25, "small": 40, "large": 25}
_PLAIN_CASES, _SMALL_CASES = 50, 120
_LIGHT_BYTES = 5000
_SPARE_CASES = 600
_MUTANT_MS = 10_000
_SMALLER_TRIES = 4
# A group is tiny if the largest input is this many times its own, and the reference is this quick.
_TINY_RATIO, _TINY_MS, _TINY_SECONDS = 20, 50, 1
_CLOCK_REMARK = (
    "The reference is slow enough that this machine's speed shaped these cases. Generate them "
    "once, and give every grader the same files."
)


class DerivedCorpus:
    def __init__(self, taken: set[bytes]) -> None:
        self.groups = {name: NewGroup(name, points) for name, points in _POINTS.items()}
        self.remarks: list[str] = []
        self._taken = set(taken)

    def add(self, group: str, cases: Iterable[Case | None]) -> None:
        own = self.groups[group].cases
        for case in filter(None, cases):
            if case.input_json not in self._taken:
                self._taken.add(case.input_json)
                own.append(replace(case, name=case.name or str(len(own) + 1)))

    @property
    def cases(self) -> list[Case]:
        return [case for group in self.groups.values() for case in group.cases]


def derive_corpus(
    problem: FunctionProblem, pool: Pool, seed: str, examples: list[Case], taken: set[bytes]
) -> DerivedCorpus:
    """No case gets an input that is `taken`."""
    generator, corpus = tried_generator(problem, "generate", "judge generate"), DerivedCorpus(taken)
    if unbounded := generator.open_terms():
        corpus.remarks.append(
            f"Nothing bounds {', '.join(unbounded)}, so modest values were drawn."
        )
    with Answers.running(problem, problem.limits, pool.workers[0]) as answers:
        # These first, so that a failure of the reference shows on a small input.
        small = answers.small_cases(generator, seed, examples)
        small = [case for case in small if case.input_json not in taken]
        for name, style in generator.edges():
            named = generator.draw(style, f"{seed} {name}")
            corpus.add("edges", [answers.case(named, name) if named else None])
        corpus.add("small", sorted(_varied(small), key=lambda case: case.size))
        is_nested = any(key.is_length and key.indexes for key in generator.ranges())
        for name, style in LARGE.items():
            # The order of an array's items says little about a row of calls.
            if (name != "square" or is_nested) and not (style.order and problem.interface.members):
                corpus.add("large", [_largest(generator, answers, style, seed, name)])
        for bound, case in answers.at_missed_bounds(generator, corpus.cases):
            corpus.add("large", [case and replace(case, name=bound.replace(" ", ""))])
            if case is None:
                corpus.remarks.append(
                    f"No case reaches {bound}: none was found that is answered in time."
                )
    trial = Trial(problem, problem.limits)
    _catch_mutants(corpus, trial, pool, examples, small)
    if answers.met_the_clock and _CLOCK_REMARK not in corpus.remarks:
        corpus.remarks.append(_CLOCK_REMARK)
    if problem.limits.time_seconds > _TINY_SECONDS:
        _limit_tiny_groups(corpus, answers.milliseconds)
    return corpus


def _limit_tiny_groups(corpus: DerivedCorpus, milliseconds: dict[bytes, float]) -> None:
    """An endless loop then costs less. A solution that passes the large cases is far below."""
    largest = max((case.size for case in corpus.groups["large"].cases), default=0)
    for group in (corpus.groups["edges"], corpus.groups["small"]):
        is_short = all(case.size * _TINY_RATIO <= largest for case in group.cases)
        if is_short and all(milliseconds[case.input_json] < _TINY_MS for case in group.cases):
            group.time_seconds = {OTHER_LANGUAGES: _TINY_SECONDS}


def _varied(cases: list[Case]) -> list[Case]:
    """Take the first as they came, and then each answer in turn, so that a rare one is seen."""
    by_answer = defaultdict(list)
    for case in cases[_PLAIN_CASES:]:
        by_answer[case.expected_json].append(case)
    in_turn: Iterator[Case | None] = itertools.chain(*itertools.zip_longest(*by_answer.values()))
    return [*cases[:_PLAIN_CASES], *filter(None, in_turn)][:_SMALL_CASES]


def _largest(
    generator: Generator, answers: Answers, style: Style, seed: str, name: str
) -> Case | None:
    """Go down in size until there is a legal input that the reference answers in time."""
    lengths = [most for key, (_, most) in generator.ranges().items() if key.is_length]
    size = int(min(style.size, max([*lengths, *generator.most_calls()], default=style.size)))
    for attempt in range(_SMALLER_TRIES):
        named = generator.draw(style, f"{seed} {name}", 2 if size > 1000 else 12)
        if case := named and answers.case(named, name):
            return case
        size //= 3 + 2 * attempt
        style = replace(
            style,
            size=size,
            most_items=style.most_items // 4,
            scalars="log" if attempt else "middle",
        )
    return None


def _catch_mutants(
    corpus: DerivedCorpus, trial: Trial, pool: Pool, examples: list[Case], spare: list[Case]
) -> None:
    source = trial.problem.require_reference("trying mutants").submission.text
    light = sorted(
        (c for c in (*examples, *corpus.cases) if c.size < _LIGHT_BYTES), key=lambda c: c.size
    )
    spare = sorted(spare[:_SPARE_CASES], key=lambda case: case.size)
    if not (light and spare):
        corpus.remarks.append("No mutants were tried, as there are no small inputs.")
        return
    trial.first_failure(pool.workers[0], Mutant(source, ""), [*light, *spare])
    count = len(light) + len(spare)
    light, spare = _affordable(light, trial), _affordable(spare, trial)
    if len(light) + len(spare) < count:
        corpus.remarks.append(_CLOCK_REMARK)
    made = mutants(source)
    survivors = trial.survivors(pool, made, light)
    failures = dict(
        pool.each(lambda worker, mutant: trial.first_failure(worker, mutant, spare), survivors)
    )
    found = [outcome.case for _, outcome in sorted(failures.items()) if outcome]
    corpus.add("small", found)
    summary = (
        f"The small cases catch {len(made) - len(survivors) + len(found)} of "
        f"{counted(len(made), 'mutant')} of the reference."
    )
    if len(found) < len(survivors):
        summary += (
            f" The others pass {len(spare):,} more inputs too, and `judge verify` lists them."
        )
    corpus.remarks.append(summary)


def _affordable(cases: list[Case], trial: Trial) -> list[Case]:
    """Where the reference is slow, every case for every mutant would take too long."""
    totals = itertools.accumulate(trial.milliseconds.get(case.input_json, 0) for case in cases)
    return cases[: max(1, sum(total < _MUTANT_MS for total in totals))]
