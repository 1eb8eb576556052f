"""One submission's way from source text to result: load it, run the cases, add up the score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.errors import JudgeError, UsageError, describe_bug
from judge.grading import scores
from judge.grading.breaches import used_helpers
from judge.grading.pool import Worker
from judge.grading.problem import Problem
from judge.grading.runner import Runner
from judge.grading.scores import Scoring
from judge.grading.verdicts import LoadError, Outcome
from judge.intake.submission import Submission
from judge.problem.case import Case
from judge.problem.corpus import Corpus
from judge.problem.limits import Limits
from judge.reports.concealing import concealed
from judge.results import CaseResult, Clue, Result, Verdict
from judge.safe_text import excerpt, harmless, one_line


class Grader(NamedTuple):
    problem: Problem
    corpus: Corpus
    limits: Limits
    reveal: bool
    add_feedback: Callable[[Result, Runner, Sequence[Outcome]], Result]
    announce: Callable[[str], None]

    def on_visible_cases(self) -> "Grader":
        """Return one that only scores, and never runs a hidden case."""
        visible = tuple(group for group in self.corpus.groups if not group.hidden)
        corpus = replace(self.corpus, groups=visible)
        return self._replace(corpus=corpus, add_feedback=lambda result, *_: result)

    def grade(self, worker: Worker, submission: Submission) -> Result:
        """Never raises: whatever goes wrong outside the submission is a JE."""
        try:
            with self.problem.admitted(worker, submission, self.limits) as runner:
                scoring = self.problem.scoring(self.corpus)
                outcomes = scoring.outcomes(lightening(runner))
                if submission.is_stand_in and _is_a_demo(outcomes):
                    return self._not_handed_in(submission)
                notes = runner.notes + runner.review(outcomes)
                result = self._scored(submission, notes, scoring, outcomes)
                result = replace(
                    result,
                    fingerprint=runner.fingerprint,
                    entry=runner.entry,
                    used_helpers=tuple(each.place for each in used_helpers(runner.source)),
                    prints_heading=runner.prints_heading,
                )
                if runner.source.text != submission.text:
                    result = replace(result, graded_source=runner.source.text)
                if result.verdict is Verdict.AC:
                    return result
                try:
                    return self.add_feedback(result, runner, outcomes)
                except Exception as error:
                    # The grade is settled, and stands without its feedback.
                    if not worker.sandbox.interrupted:
                        self.announce(f"no feedback for {submission.path}: {_cause(error)}")
                    return result
        except LoadError as error:
            return self._not_loaded(submission, error)
        except Exception as error:
            return self._ungraded(submission, Verdict.JE, _cause(error))

    def _scored(
        self,
        submission: Submission,
        notes: tuple[str, ...],
        scoring: Scoring,
        outcomes: list[Outcome],
    ) -> Result:
        verdict, score, groups = scoring.grade(outcomes)
        has_skips = any(outcome.verdict is Verdict.SKIP for outcome in outcomes)
        result = replace(
            self._result(submission, verdict, notes + scoring.notes(groups)),
            score=score,
            passed=sum(group.passed for group in groups),
            cpu_ms=round(sum(outcome.cpu_ms for outcome in outcomes), 3),
            memory_kib=max((group.memory_kib for group in groups), default=0),
            groups=groups,
            cases=tuple(
                CaseResult(o.case.group, o.case.name, o.verdict, round(o.cpu_ms, 3), o.checksum)
                for o in outcomes
            ),
            skip_reason=scoring.skip_reason if has_skips else None,
        )
        first = next((outcome for outcome in outcomes if outcome.verdict is not Verdict.AC), None)
        if first is None:
            return replace(result, message=f"All {result.total} cases passed.")
        cause = harmless(first.message) or "The answer is wrong."
        message = f"Case {one_line(first.case.label)}: {cause}"
        result = replace(result, message=message, printed=excerpt(first.printed))
        result = replace(result, line=first.line, in_helper=first.in_helper)
        if first.for_staff:
            remark = one_line(f"The validator tells the staff: {first.for_staff}")
            result = replace(result, clues=(Clue("validator", None, remark),))
        return result if self.reveal else concealed(result)

    def _not_loaded(self, submission: Submission, error: LoadError) -> Result:
        result = self._ungraded(submission, error.verdict, error.message, error.notes)
        result = replace(result, line=error.line, in_helper=error.in_helper)
        if error.verdict is Verdict.CE:
            return result
        return replace(
            result,
            message=f"While the file was loading: {result.message}",
            printed=excerpt(error.printed),
            memory_kib=error.memory_kib,
            cases=tuple(CaseResult(c.group, c.name, Verdict.SKIP) for c in self.corpus.cases),
            skip_reason="Every case is SKIP, because the file did not finish loading.",
        )

    def _not_handed_in(self, stand_in: Submission) -> Result:
        nothing = stand_in.as_missing()
        cause = f"{stand_in.name} is for another problem, and prints the same for every input"
        return self._ungraded(nothing, Verdict.CE, f"No program was submitted: {one_line(cause)}.")

    def _ungraded(
        self, submission: Submission, verdict: Verdict, message: str, notes: tuple[str, ...] = ()
    ) -> Result:
        groups = tuple(scores.ungraded_group(group, verdict) for group in self.corpus.groups)
        result = self._result(submission, verdict, notes)
        return replace(result, message=harmless(message), groups=groups)

    def _result(self, submission: Submission, verdict: Verdict, notes: tuple[str, ...]) -> Result:
        return Result(
            path=submission.path,
            author=submission.student,
            has_namesake=submission.has_namesake,
            language=submission.language.name if submission.language else None,
            verdict=verdict,
            score=None if verdict is Verdict.JE else 0,
            max_score=scores.as_number(self.corpus.points),
            passed=0,
            total=len(self.corpus.cases),
            problem=self.problem.name,
            is_missing=submission.is_missing,
            late=submission.is_late,
            attachment=submission.attachment,
            attachment_name=submission.attachment_name,
            helpers=submission.helpers,
            file_name=submission.name,
            place=submission.place,
            source=submission.text,
            notes=tuple(map(one_line, submission.notes + notes)),
        )


def lightening(runner: Runner) -> Callable[[Case], Outcome]:
    """Only the first case with each verdict keeps its values, which bounds the memory held."""
    seen = set()

    def run(case: Case) -> Outcome:
        outcome = runner.run(case)
        is_light = not outcome.printed and outcome.value is case.expected
        if outcome.verdict in seen and not is_light:
            return outcome._replace(printed=b"", value=None)
        seen.add(outcome.verdict)
        return outcome

    return run


def _is_a_demo(outcomes: Sequence[Outcome]) -> bool:
    """It gave one wrong answer to several inputs. So it has no points to lose."""
    ran = [outcome for outcome in outcomes if outcome.verdict is not Verdict.SKIP]
    is_wrong = all(outcome.verdict is Verdict.WA and outcome.checksum for outcome in ran)
    return is_wrong and len(ran) > 1 and len({outcome.checksum for outcome in ran}) == 1


def _cause(error: Exception) -> str:
    if isinstance(error, JudgeError | UsageError):
        return str(error)
    return f"The judge failed: {describe_bug(error)}"
