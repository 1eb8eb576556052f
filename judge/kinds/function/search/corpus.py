"""Build a corpus from a problem's types, constraints and solutions."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from judge.authoring.author import NewGroup, Progress
from judge.grading.pool import Pool
from judge.grading.verdicts import OVER_LIMIT
from judge.intake.submission import Submission
from judge.kinds.function.inputs import can_vary, tried_generator
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.runner import CallRunner
from judge.kinds.function.search import known, layout, outrunning
from judge.kinds.function.search.answers import Answers, Found
from judge.kinds.function.search.constants import constants_in
from judge.kinds.function.search.large import LargeSearch
from judge.kinds.function.search.mutants import hunt
from judge.kinds.function.search.oracle import WORK_PER_SECOND, Guide, guide_for
from judge.kinds.function.search.small import SmallSearch
from judge.languages.python.edits.memos import without_memos
from judge.languages.python.language import PYTHON
from judge.problem.case import Case
from judge.problem.limits import Limits
from judge.results import Verdict
from judge.safe_text import counted
from judge.verification.examples import example_submissions

_PLAIN_CASES, _SMALL_CASES = 40, 80
_MOST_SECONDS = 2  # for the reference on a large case; Python's limit then rises with it
_CLOCK_REMARK = (
    "The reference is slow enough that this machine's speed shaped these cases. Generate them "
    "once, and give every grader the same files."
)


class CorpusSearch:
    def __init__(self, problem: FunctionProblem, pool: Pool, seed: str, taken: set[bytes]) -> None:
        """No case gets an input that is `taken`."""
        self._problem, self._pool, self._seed = problem, pool, seed
        self._taken = set(taken)
        self._generator = tried_generator(problem, "generate", "judge generate")
        self._reference = problem.require_reference("drawing cases").submission
        self._known, self.remarks = example_submissions(problem)
        self._chosen: dict[str, list[Found]] = {
            n: [] for n in ("edges", "small", "tricky", "large")
        }
        self._large = LargeSearch(problem, self._generator, pool, seed)
        self._spare: list[Found] = []  # small cases that were not chosen
        self._met_the_clock = False

    def groups(self, examples: Sequence[Case], progress: Progress) -> list[NewGroup]:
        unbounded = ", ".join(self._generator.open_terms())
        if unbounded and not self._problem.hooks.draw:
            self.remarks.append(f"Nothing bounds {unbounded}, so modest values were drawn.")
        self._taken |= {case.input_json for case in examples}
        # These first, so that a failure of the reference shows on a small input.
        progress("small cases", 0.05)
        ranked, extremes = self._find_small(examples)
        progress("large cases", 0.35)
        self._find_large(ranked, extremes)
        if self._reference.language is PYTHON:
            progress("mutants", 0.65)
            self._catch_mutants()
            self._catch_missing_memos()
        progress("known solutions", 0.8)
        self._reach_bounds()
        for submission, verdict in self._known:
            self._use_known(submission, verdict)
        if self._met_the_clock or self._large.met_the_clock:
            self.remarks.append(_CLOCK_REMARK)
        return layout.laid_out(
            self._chosen, examples, self._limits(), self._problem.limits.time_seconds
        )

    def _add(self, group: str, every: Iterable[Found | None]) -> None:
        for found in filter(None, every):
            if found.case.input_json not in self._taken:
                self._taken.add(found.case.input_json)
                self._chosen[group].append(found)

    def _limits(self) -> dict[str, float]:
        return layout.time_limits(
            [*self._light(), *self._chosen["large"]], self._problem.limits.time_seconds
        )

    def _light(self) -> list[Found]:
        return [found for name, own in self._chosen.items() if name != "large" for found in own]

    def _find_small(self, examples: Sequence[Case]) -> tuple[list[str], list[Found]]:
        """Return what the large cases start from: styles by hardness, and the extreme cases."""
        generator, seed = self._generator, self._seed
        texts = [self._reference.text, *(submission.text for submission, _ in self._known)]
        with Answers.running(self._problem, self._pool.workers[0]) as answers:
            search = SmallSearch(answers, generator, seed)
            search.run(examples, [each for text in texts for each in constants_in(text)])
            for name, style in generator.edges():
                named = generator.draw(style, f"{seed} {name}")
                self._add("edges", [answers.one(named, name, 10 * search.most_work)])
            ranked = self._large.ranked(answers)
            self._met_the_clock |= answers.oracle.met_the_clock
        self._add("tricky", search.telling())
        fresh = {f.case.input_json: f for f in search.drawn + search.every}
        cases = [found.case for key, found in fresh.items() if key not in self._taken]
        # The first as they came, and then each answer in turn, so that a rare one is seen.
        cases[_PLAIN_CASES:] = layout.each_answer_in_turn(cases[_PLAIN_CASES:])
        picked = sorted(cases[:_SMALL_CASES], key=lambda case: case.size)
        self._add("small", (fresh[case.input_json] for case in picked))
        self._spare = [fresh[case.input_json] for case in cases[_SMALL_CASES:]]
        return ranked, search.extremes()

    def _find_large(self, ranked: list[str], extremes: list[Found]) -> None:
        usual = self._problem.limits.time_seconds
        seconds = _MOST_SECONDS if usual == Limits().time_seconds else usual / layout.PYTHON_ROOM
        self._large.run(ranked, int(seconds * WORK_PER_SECOND))
        if can_vary(self._problem):
            self._large.add_stretched({f"long-{f.case.name}": f.case.input for f in extremes[:2]})
        self._add("large", self._large.found.values())

    def _reach_bounds(self) -> None:
        cases = [found.case for own in self._chosen.values() for found in own]
        with Answers.running(self._problem, self._pool.workers[0]) as answers:
            for bound, found in answers.at_missed_bounds(self._generator, cases):
                self._add("large", [found])
                if found is None:
                    remark = (
                        f"No case reaches {bound}: no legal input with it was answered in time."
                    )
                    self.remarks.append(remark)
            self._met_the_clock |= answers.oracle.met_the_clock

    def _catch_mutants(self) -> None:
        if not self._light():
            self.remarks.append("No mutants were tried, as there are no small inputs.")
            return
        tried, caught, killers = hunt(self._problem, self._pool, self._light(), self._spare)
        self._add("tricky", killers)
        summary = f"The small cases catch {caught} of {counted(tried, 'mutant')} of the reference."
        if caught < tried:
            summary += " No input was found that tells the others from it."
        self.remarks.append(summary)

    def _catch_missing_memos(self) -> None:
        for number, text in enumerate(without_memos(self._reference.text), 1):
            if not self._outrun(self._reference, text, f"needs-a-memo-{number}"):
                self.remarks.append("No input was found on which the reference needs its memo.")

    def _outrun(
        self, submission: Submission, text: str, name: str, is_known_to_pass: bool = False
    ) -> bool:
        """Tell whether a case now takes this Python text far more work than the reference."""
        problem, worker = self._problem, self._pool.workers[0]

        def is_outrun(every: Sequence[Found]) -> bool:
            with self._guide(submission, text) as slow:
                return any(outrunning.is_outrun(slow, found) for found in every)

        large = sorted(self._chosen["large"], key=lambda found: found.work)
        if not is_known_to_pass and is_outrun(large):
            return True
        with self._guide(submission, text) as slow:
            inputs = outrunning.telling_inputs(slow, self._large, self._spare)
        for named in inputs:
            with Answers.running(problem, worker) as answers:
                found = answers.one(named, name)
            if found and is_outrun([found]):
                self._add("large", [found])
                return True
        return False

    @contextlib.contextmanager
    def _guide(self, submission: Submission, text: str) -> Iterator[Guide]:
        with known.running(self._problem, self._pool.workers[0], submission) as runner:
            assert isinstance(runner, CallRunner)
            with contextlib.closing(guide_for(self._problem, runner, text)) as guide:
                yield guide

    def _use_known(self, submission: Submission, verdict: Verdict) -> None:
        if verdict is Verdict.CE:
            return
        chosen = self._failure(submission, self._light(), self._chosen["large"])
        if verdict is Verdict.AC:
            self._expect_agreement(submission, chosen)
        elif not (chosen or self._catch(submission, verdict)):
            self.remarks.append(f"No input was found that {submission.path} fails.")

    def _expect_agreement(self, submission: Submission, failure: known.Failure | None) -> None:
        if failure is None or known.is_overrun(failure):
            others = self._failure(submission, self._spare, [])
            failure = others if others and not known.is_overrun(others) else failure
        if failure and not known.is_overrun(failure):
            raise known.disagreement(self._problem, submission, failure[1])
        if failure:
            self.remarks.append(
                f"{submission.path} agrees with the reference, but gets {failure[1].verdict}. If "
                "it should, move it to a folder of that name. If not, tighten the constraints."
            )

    def _catch(self, submission: Submission, verdict: Verdict) -> bool:
        """Add a case that it fails, from the spare ones or from further large ones."""
        name = f"catches-{Path(submission.name).stem}-{len(self._taken)}"
        if verdict not in OVER_LIMIT and (failure := self._failure(submission, self._spare, [])):
            self._add("tricky", [failure[0].named(name)])
            return True
        self._large.add(self._large.further)
        unused = [f for f in self._large.found.values() if f.case.input_json not in self._taken]
        if failure := self._failure(submission, [], unused):
            self._add("large", [failure[0]])
            return True
        if verdict is Verdict.TLE and submission.language is PYTHON:
            self._outrun(submission, "", name, is_known_to_pass=True)
            return self._failure(submission, [], self._chosen["large"][-1:]) is not None
        return False

    def _failure(
        self, submission: Submission, light: Sequence[Found], large: Sequence[Found]
    ) -> known.Failure | None:
        with known.running(self._problem, self._pool.workers[0], submission) as runner:
            by_size = sorted(light, key=lambda found: found.case.size)
            failure = known.first_failure(runner, by_size, {})
            return failure or known.first_failure(runner, large, self._limits())
