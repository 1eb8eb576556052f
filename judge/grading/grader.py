"""One submission's way from source text to result."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from judge.errors import JudgeError, UsageError, describe_bug
from judge.feedback.diagnosis import Detail, Explainer, printed_text
from judge.feedback.hints import HintBook
from judge.grading import scores
from judge.grading.overruns import SKIP_REASON
from judge.grading.runner import Runner
from judge.grading.worker import LoadFailure, Worker
from judge.intake.submission import Submission
from judge.problem.corpus import Corpus
from judge.problem.problem import Limits, Problem
from judge.results import CaseResult, Result, Verdict
from judge.safe_text import harmless, one_line


@dataclass(frozen=True)
class Grader:
    problem: Problem
    corpus: Corpus
    limits: Limits
    detail: Detail
    announce: Callable[[str], None]

    @cached_property
    def _explainer(self) -> Explainer:
        return Explainer(self.problem, HintBook(self.problem, self.corpus), self.detail)

    def grade(self, worker: Worker, submission: Submission) -> Result:
        """Never raises: whatever goes wrong outside the submission is a JE."""
        try:
            with worker.open(submission, self.problem.interface, self.limits) as runner:
                return self._run(worker, runner, submission)
        except LoadFailure as failure:
            return self._not_loaded(submission, failure)
        except JudgeError as error:
            return self._ungraded(submission, Verdict.JE, str(error))
        except Exception as error:
            return self._ungraded(
                submission, Verdict.JE, f"The judge failed: {describe_bug(error)}"
            )

    def _run(self, worker: Worker, runner: Runner, submission: Submission) -> Result:
        notes = runner.notes
        attempts = scores.run_cases(runner, self.corpus.cases)
        outcomes = [attempt.outcome for attempt in attempts]
        groups, score = scores.score_groups(self.corpus, attempts)
        result = replace(
            self._result(submission, scores.first_verdict(outcomes), notes),
            score=score,
            passed=sum(group.passed for group in groups),
            cpu_ms=sum(outcome.cpu_ms for outcome in outcomes),
            memory_kib=max(group.memory_kib for group in groups),
            groups=groups,
            cases=tuple(
                CaseResult(a.case.group, a.case.name, a.outcome.verdict, a.outcome.cpu_ms)
                for a in attempts
            ),
            skip_reason=SKIP_REASON if any(o.verdict is Verdict.SKIP for o in outcomes) else None,
        )
        if result.verdict is Verdict.AC:
            return replace(result, message=f"All {result.total} cases passed.")
        result = self._explainer.headline(result, attempts)
        try:
            return self._explainer.explain(result, runner, attempts)
        except Exception as error:
            # The grade is settled, and stands without its explanation.
            if not worker.sandbox.interrupted:
                cause = (
                    str(error)
                    if isinstance(error, UsageError | JudgeError)
                    else describe_bug(error)
                )
                self.announce(f"no feedback for {submission.path}: {cause}")
            return result

    def _not_loaded(self, submission: Submission, failure: LoadFailure) -> Result:
        outcome = failure.outcome
        if outcome.verdict is Verdict.CE:
            result = self._ungraded(submission, Verdict.CE, outcome.message, failure.notes)
            return replace(result, line=outcome.line)
        message = f"While the file was loading: {outcome.message}"
        return replace(
            self._ungraded(submission, outcome.verdict, message, failure.notes),
            line=outcome.line,
            printed=printed_text(outcome.printed),
            memory_kib=outcome.memory_kib,
            cases=tuple(
                CaseResult(case.group, case.name, Verdict.SKIP) for case in self.corpus.cases
            ),
            skip_reason="Every case is SKIP, because the file did not finish loading.",
        )

    def _ungraded(
        self, submission: Submission, verdict: Verdict, message: str, notes: tuple[str, ...] = ()
    ) -> Result:
        groups = tuple(scores.ungraded_group(group, verdict) for group in self.corpus.groups)
        return replace(
            self._result(submission, verdict, notes), message=harmless(message), groups=groups
        )

    def _result(self, submission: Submission, verdict: Verdict, notes: tuple[str, ...]) -> Result:
        student = submission.student
        student_id = student.id if student else None
        if student and submission.has_namesake:
            student_id = student_id or student.contact or None
        return Result(
            path=submission.path,
            student=student.name if student else None,
            student_id=student_id,
            author=student,
            has_namesake=submission.has_namesake,
            language=submission.language.name if submission.language else None,
            verdict=verdict,
            score=None if verdict is Verdict.JE else 0,
            max_score=scores.as_number(self.corpus.points),
            passed=0,
            total=len(self.corpus.cases),
            notes=tuple(map(one_line, submission.notes + notes)),
        )
