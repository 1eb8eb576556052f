"""One submission's way from source text to result: load it, run the cases, add up the score."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from judge.errors import JudgeError, UsageError, describe_bug
from judge.grading import scores
from judge.grading.loader import load
from judge.grading.overruns import SKIP_REASON, OverrunBudget
from judge.grading.pool import Worker
from judge.grading.runner import Runner
from judge.grading.verdicts import LoadError, Outcome
from judge.intake.candidates import candidates
from judge.intake.submission import Submission
from judge.languages.language import Language
from judge.problem.corpus import Corpus
from judge.problem.problem import Limits, Problem
from judge.results import CaseResult, Result, Verdict
from judge.safe_text import excerpt, harmless, one_line

_PRECISION_NOTE = (
    "Some cases hold an integer above 2^{power}, which a {language} number cannot hold exactly. "
    "Such an input arrives rounded, and such an answer must be returned as a BigInt."
)
_SHARED_NAME_NOTE = (
    "Another problem asks for {name} too. Of the solutions sent, the best here counts: {file}."
)


@dataclass(frozen=True)
class Grader:
    problem: Problem
    corpus: Corpus
    limits: Limits
    reveal: bool
    add_feedback: Callable[[Result, Runner, Sequence[Outcome]], Result]
    announce: Callable[[str], None]

    def grade(self, worker: Worker, submission: Submission) -> Result:
        """Never raises: whatever goes wrong outside the submission is a JE."""
        results = []
        for candidate in candidates(submission):
            results.append(self._grade_one(worker, candidate))
            if results[-1].verdict is Verdict.AC:
                return results[-1]
        best = max(results, key=_merit)
        if len(results) == 1:
            return best
        note = _SHARED_NAME_NOTE.format(name=self.problem.interface.entry.name, file=best.file_name)
        return replace(best, notes=(*best.notes, one_line(note)))

    def _grade_one(self, worker: Worker, submission: Submission) -> Result:
        try:
            interface, comparison = self.problem.interface, self.problem.comparison
            with load(worker, submission, interface, self.limits, comparison) as runner:
                outcomes = list(self._run_cases(runner))
                notes = runner.notes + self._precision_notes(runner.source.language, outcomes)
                result = self._scored(submission, notes, outcomes)
                result = replace(result, fingerprint=runner.fingerprint)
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

    def _run_cases(self, runner: Runner) -> Iterator[Outcome]:
        time_limit, seen = self.limits.time_seconds, set()
        budget = OverrunBudget(time_limit, (case.group for case in self.corpus.cases))
        for case in self.corpus.cases:
            seconds = budget.seconds_for(case.group)
            outcome = runner.run(case, seconds) if seconds else Outcome(case, Verdict.SKIP)
            timed_out = outcome.verdict is Verdict.TLE
            spent = seconds if timed_out else outcome.cpu_ms / 1000
            budget.record(case.group, outcome.verdict, spent)
            if timed_out and seconds < time_limit:
                # It might have finished within the real limit.
                outcome = Outcome(case, Verdict.SKIP, was_cut_short=True)
            # Only the first case with each verdict keeps its details, which bounds the memory held.
            if outcome.verdict in seen:
                outcome = outcome._replace(printed=b"", value=None, message="")
            seen.add(outcome.verdict)
            yield outcome

    def _precision_notes(self, language: Language, outcomes: list[Outcome]) -> tuple[str, ...]:
        """A hidden case counts whatever its verdict, which the note must not give away."""
        largest = language.largest_exact_integer
        if not self.problem.interface.uses("long") or largest >= 2**63:
            return ()
        cases = (o.case for o in outcomes if o.case.hidden or o.verdict is not Verdict.AC)
        texts = (text for case in cases for text in (case.input_json, case.expected_json))
        numbers = (
            found[0] for text in texts for found in re.finditer(rb'(?<![\w."])\d{16,19}\b', text)
        )
        if not any(int(number) > largest for number in numbers):
            return ()
        power = largest.bit_length() - 1
        return (_PRECISION_NOTE.format(power=power, language=language.title),)

    def _scored(
        self, submission: Submission, notes: tuple[str, ...], outcomes: list[Outcome]
    ) -> Result:
        groups, score = scores.score_groups(self.corpus, outcomes)
        result = replace(
            self._result(submission, scores.first_verdict(outcomes), notes),
            score=score,
            passed=sum(group.passed for group in groups),
            cpu_ms=round(sum(outcome.cpu_ms for outcome in outcomes), 3),
            memory_kib=max(group.memory_kib for group in groups),
            groups=groups,
            cases=tuple(
                CaseResult(o.case.group, o.case.name, o.verdict, round(o.cpu_ms, 3), o.checksum)
                for o in outcomes
            ),
            skip_reason=SKIP_REASON if any(o.verdict is Verdict.SKIP for o in outcomes) else None,
        )
        first = next((outcome for outcome in outcomes if outcome.verdict is not Verdict.AC), None)
        if first is None:
            return replace(result, message=f"All {result.total} cases passed.")
        label = one_line(first.case.label)
        if first.case.hidden and not self.reveal:
            return replace(result, message=f"Hidden case {label}: {first.verdict.full_name}.")
        message = f"Case {label}: {harmless(first.message) or 'The answer is wrong.'}"
        return replace(result, message=message, line=first.line, printed=excerpt(first.printed))

    def _not_loaded(self, submission: Submission, error: LoadError) -> Result:
        result = self._ungraded(submission, error.verdict, error.message, error.notes)
        if error.verdict is Verdict.CE:
            return replace(result, line=error.line)
        return replace(
            result,
            message=f"While the file was loading: {result.message}",
            line=error.line,
            printed=excerpt(error.printed),
            memory_kib=error.memory_kib,
            cases=tuple(CaseResult(c.group, c.name, Verdict.SKIP) for c in self.corpus.cases),
            skip_reason="Every case is SKIP, because the file did not finish loading.",
        )

    def _ungraded(
        self, submission: Submission, verdict: Verdict, message: str, notes: tuple[str, ...] = ()
    ) -> Result:
        groups = tuple(scores.ungraded_group(group, verdict) for group in self.corpus.groups)
        result = self._result(submission, verdict, notes)
        return replace(result, message=harmless(message), groups=groups)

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
            problem=self.problem.name,
            late=submission.is_late,
            attachment=submission.attachment,
            helpers=submission.helpers,
            file_name=submission.name,
            source=submission.text,
            notes=tuple(map(one_line, submission.notes + notes)),
        )


def _merit(result: Result) -> tuple[bool, float, float]:
    """A JE is first, as it may be the right one. Hidden cases only break a tie, to tell less."""
    visible = sum(group.score or 0 for group in result.groups if not group.hidden)
    return result.verdict is Verdict.JE, visible, result.score or 0


def _cause(error: Exception) -> str:
    if isinstance(error, JudgeError | UsageError):
        return str(error)
    return f"The judge failed: {describe_bug(error)}"
