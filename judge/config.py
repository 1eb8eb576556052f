"""The set-up that the commands and `judge.grade` share."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.assignment import HANDED_OUT_AS, Assignment, Part
from judge.feedback.commands import Options
from judge.feedback.diagnosis import Detail, Diagnosis
from judge.grading.grader import Grader
from judge.grading.pool import Pool, Worker
from judge.grading.problem import Problem
from judge.grading.runner import Runner
from judge.grading.shared_names import shared_out
from judge.intake.named import from_named_file, is_plain_file, with_named_helpers
from judge.intake.submission import Sharing, Submission, Wanted
from judge.kinds.registry import explainer_of, inputs_of
from judge.problem.corpus import Corpus
from judge.problem.limits import Limits
from judge.problem.settings import bundled_folder
from judge.results import Student
from judge.sandbox.protections import Protections, detect_protections


class RunConfig(NamedTuple):
    """`part`, `problem` and `limits` are the first part's, for the commands that take only one."""

    assignment: Assignment
    protections: Protections
    announce: Callable[[str], None]
    time_limit: float | None = None
    memory_limit: int | None = None
    whole: Assignment | None = None  # the assignment of which this is one part

    @classmethod
    def load(
        cls,
        announce: Callable[[str], None],
        assignment: Assignment,
        time_limit: float | None,
        memory_limit: int | None,
        require_sandbox: bool,
    ) -> "RunConfig":
        protections = detect_protections()
        if require_sandbox:
            protections.insist("--require-sandbox was given")
        if shortfall := protections.shortfall():
            announce(f"warning: {shortfall}")
        Limits().overridden(time_limit, memory_limit)  # refuses a value out of range
        return cls(assignment, protections, announce, time_limit, memory_limit)

    @property
    def part(self) -> Part:
        return self.assignment.parts[0]

    @property
    def problem(self) -> Problem:
        return self.part.problem

    @property
    def limits(self) -> Limits:
        own = self.problem.limits if self.time_limit else self.problem.settled_limits(self.announce)
        return own.overridden(self.time_limit, self.memory_limit)

    def corpus(self, idle: Worker | None = None) -> Corpus:
        corpus = self.part.corpus(idle)
        return corpus.without_own_limits() if self.time_limit else corpus

    def guard_secrets(self, students: int, corpora: Sequence[Corpus]) -> None:
        """Refuse a run in which a submission could read or change what is not its own."""
        advice = ". To grade all the same, add --unconfined"
        if students > 1:
            self.protections.insist("this run has more than one student", advice)
        if any(group.hidden for corpus in corpora for group in corpus.groups):
            self.protections.insist("this run has hidden cases", advice)

    def each_part(self) -> list["RunConfig"]:
        alone = (Assignment(part.problem.name, (part,)) for part in self.assignment.parts)
        return [self._replace(assignment=each, whole=self.assignment) for each in alone]

    def options(self) -> Options:
        part, whole = self.part, self.whole or self.assignment
        here, for_student = [], []
        if part.problem.folder != bundled_folder():
            here, for_student = ["--problem", str(part.problem.folder)], ["--problem", "."]
        here += [word for path in part.cases for word in ("--cases", str(path))]
        here += [word for path in part.added_cases for word in ("--add-cases", str(path))]
        # The other problems' code in the same file is set aside only if they are known.
        if whole.file:
            here = ["--assignment", str(whole.file), "--problem", part.problem.name]
        if whole.is_compound:
            for_student = ["--assignment", HANDED_OUT_AS, "--problem", part.problem.name]
        limits = ["--time-limit", f"{self.time_limit:g}"] if self.time_limit else []
        limits += ["--memory-limit", str(self.memory_limit)] if self.memory_limit else []
        has_reference = bool(part.problem.reference)
        return Options((*here, *limits), (*for_student, *limits), has_reference, not for_student)

    def submissions(
        self,
        paths: Sequence[Path],
        *,
        single: bool,
        strict: bool = False,
        is_on_roster: Callable[[Student], bool] | None = None,
    ) -> list[Submission]:
        """Return each student's submission to each part in turn."""
        problems = [part.problem for part in self.assignment.parts]
        wanted = [_wanted_among(problems, problem, strict) for problem in problems]
        if len(paths) == 1 and is_plain_file(paths[0]) and not is_on_roster:
            return from_named_file(paths[0], wanted)
        # Folders, archives and course systems are slow to import, and one file needs none.
        from judge.intake.collect import Intake
        from judge.intake.works import Grouping

        titles = [self.assignment.name, *(problem.name for problem in problems)]
        grouping = Grouping(wanted, titles, self.announce)
        return Intake(grouping, single, is_on_roster or (lambda _: False)).collect(paths)

    def pool(self, count: int, private: Sequence[Path] = ()) -> Pool:
        """No submission can read a problem or its cases, or the folders of the `private` paths."""
        parts = self.assignment.parts
        paths = [
            *private,
            *(p for part in parts for p in (part.problem.folder, *part.cases, *part.added_cases)),
        ]
        folders = {path if path.is_dir() else path.parent for path in paths}
        return Pool(count, self.protections, folders, self.announce)

    def grader(self, detail: Detail, idle: Worker | None = None) -> Grader:
        problem, limits, corpus = self.problem, self.limits, self.corpus(idle)
        detail = detail._replace(options=self.options())
        inputs = inputs_of(problem)
        # The cases may not have their answers yet.
        diagnosis = Diagnosis(lambda: explainer_of(problem, corpus.cases), inputs, detail)
        return Grader(problem, corpus, limits, detail.reveal, diagnosis.add_to, self.announce)

    @contextlib.contextmanager
    def runner(
        self, file: Path, strict: bool = False, helpers: Sequence[Path] = ()
    ) -> Iterator[Runner]:
        """Yield `file`, running. Raise LoadError if it does not get that far."""
        whole = self._replace(assignment=self.whole or self.assignment)
        sent = whole.submissions([file], single=True, strict=strict)
        name = self.problem.wanted.name
        alike = [
            (part, with_named_helpers(submission, file, helpers))
            for part, submission in zip(whole.each_part(), sent, strict=True)
            if part.problem.wanted.name == name
        ]
        with whole.pool(1, [file, *helpers]) as pool:
            worker, chosen = pool.workers[0], [submission for _, submission in alike]
            if alike[1:]:
                chosen = shared_out(worker, [(part.grader(Detail()), s) for part, s in alike])
            at = [part.problem for part, _ in alike].index(self.problem)
            with self.problem.admitted(worker, chosen[at], self.limits) as runner:
                yield runner


def _wanted_among(problems: Sequence[Problem], own: Problem, strict: bool) -> Wanted:
    wanted = own.wanted
    others = [problem.wanted for problem in problems if problem is not own]
    names = (name for o in others if not o.is_program for name in o.names or (o.name,))
    alike = [problem for problem in problems if problem.wanted.name == wanted.name]
    return wanted._replace(
        strict=strict,
        others=tuple(name for name in names if name not in (wanted.name, *wanted.names)),
        sharing=Sharing(len(alike), alike.index(own), one_per_file=wanted.is_program),
        other_titles=tuple(t for other in others for t in other.titles if wanted.is_program),
        other_modules=tuple(other for other in others if other.module and wanted.is_program),
    )
