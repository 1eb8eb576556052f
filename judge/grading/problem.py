"""What grading asks of a problem. Each kind has a subclass, in its folder under kinds/."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from judge.documents.comments import css_without_comments, markdown_without_comments
from judge.documents.decoding import read_text
from judge.documents.yaml_tree import Node
from judge.errors import JudgeError, UsageError
from judge.grading.breaches import check_language, check_usage
from judge.grading.pending import Confirmer, PendingCorpus
from judge.grading.pool import Worker
from judge.grading.reference import Reference
from judge.grading.runner import Runner
from judge.grading.scores import Scoring
from judge.intake.submission import Submission, Wanted
from judge.languages.python.language import PYTHON
from judge.problem.case import Case, IllegalInput
from judge.problem.corpus import Corpus, WrittenCase, read_corpus
from judge.problem.hooks import refusal_of
from judge.problem.limits import Limits
from judge.problem.settings import Settings
from judge.values.interface import Input


class Problem(ABC):
    kind: str  # its name in kinds/registry.py

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.folder, self.name = settings.folder, settings.name
        self.limits, self.hooks = settings.limits, settings.hooks
        self.rules = settings.rules  # an assignment adds its own

    # Reading and writing cases.

    @abstractmethod
    def read_case(self, node: Node, number: int) -> WrittenCase:
        """Read one item of a file's `cases`."""

    @abstractmethod
    def confirmed(self, written: WrittenCase) -> Case:
        """Return the case to grade with. Refuse it if the reference or the checker disagrees."""

    @abstractmethod
    def read_input(self, text: str) -> Case:
        """Read what was typed for `judge try`, as a case without its answer."""

    @abstractmethod
    def unanswered(self, named: Input) -> Case:
        """Make a case of what a hook gave. Raise IllegalInput if it is not of the right form."""

    @abstractmethod
    def arguments(self, named: Input) -> list[Any]:
        """Return a copy of an input, as hooks are called with it."""

    @abstractmethod
    def case_text(self, case: Case) -> str:
        """Return what `read_case` would read as this case."""

    # Running a solution.

    @property
    @abstractmethod
    def wanted(self) -> Wanted:
        """What to look for among a student's files."""

    @abstractmethod
    def load(
        self, worker: Worker, submission: Submission, limits: Limits
    ) -> AbstractContextManager[Runner]:
        """Build and start it. Raise LoadError if it is at fault, and else JudgeError."""

    # What a kind may do in a way of its own.

    def read_folders(self, path: Path) -> dict[Path, list[WrittenCase]]:
        """Return the cases of each folder that is a group by itself, from `path` down."""
        return {}

    def own_solution(self) -> Submission | None:
        path = self.hooks.folder / "solution.py"
        if not path.is_file():
            return None
        text = read_text(path)
        return Submission(str(path), path.name, PYTHON, text, strict=True, home=path.parent)

    def settled_limits(self, announce: Callable[[str], None]) -> Limits:
        """Return the limits to grade by, which may have to be measured first."""
        return self.limits

    @property
    def can_confirm_later(self) -> bool:
        """Given a spare worker, `corpus` leaves the reference's work until grading has begun."""
        return self.reference is not None

    def scoring(self, corpus: Corpus) -> Scoring:
        return Scoring(corpus)

    # The rest is the same for every kind.

    @contextlib.contextmanager
    def admitted(self, worker: Worker, submission: Submission, limits: Limits) -> Iterator[Runner]:
        """Like `load`, but a breach of the course's rules is a LoadError too."""
        check_language(self.rules, submission)
        with self.load(worker, submission, limits) as runner:
            if self.rules.forbid or self.rules.require:
                runner.reset()  # the sandbox runs one process at a time
                check_usage(worker, self.rules, runner.source, submission, self.wanted)
            yield runner

    @property
    def statement(self) -> str:
        return markdown_without_comments(self.hooks.text("statement.md"))

    @property
    def stylesheet(self) -> str:
        return css_without_comments(self.hooks.text("style.css"))

    @cached_property
    def reference(self) -> Reference | None:
        own = self.own_solution()
        return Reference(own, self.limits.for_own_code(), self.load) if own else None

    def require_reference(self, purpose: str) -> Reference:
        if self.reference is None:
            raise UsageError(f"{purpose} needs the reference, {self.hooks.folder}/solution.py")
        return self.reference

    def corpus(self, paths: Sequence[Path] = (), idle: Worker | None = None) -> Corpus:
        """Refuse any case that would make a grade wrong. With a spare worker, `confirm` does."""
        paths = paths or [self.folder / "cases"]
        read = partial(read_corpus, paths, self.read_case, self.read_folders)
        if not (self.reference and idle):
            return read(self._checked)
        if idle.is_spare:
            confirmer = Confirmer(self.reference, idle, self._checked)
            return PendingCorpus(read(confirmer.put_off).groups, confirmer=confirmer)
        with self.reference.borrowing(idle):
            return read(self._checked)

    def case(self, named: Input, name: str = "") -> Case:
        """Check an input that a hook made, and give it the reference's answer."""
        return self.made(replace(self.unanswered(named), name=name))

    def made(self, case: Case) -> Case:
        """Raise IllegalInput for a new input that may not be a case. Otherwise answer it."""
        self.validate(case.input)
        return self.solved(case)

    def solved(self, case: Case) -> Case:
        return self.require_reference("an input without `expected`").answered(case)

    def checker_refusal(self, case: Case, check: Callable[[], Any]) -> str | None:
        """`check` calls the checker on an answer. Return its reason, if it refuses that."""

        def checked() -> None:
            if check() is False:
                raise TypeError("check returned False; it must raise ValueError with the reason")

        try:
            return self.hooks.watched("it", lambda: refusal_of(checked))
        except UsageError as error:
            # Its message could quote a hidden input, or what the submission answered.
            cause = (
                f"on the hidden case {case.label}." if case.hidden else f"on this answer: {error}"
            )
            raise JudgeError(f"The problem's checker failed {cause}") from error

    def validate(self, named: Input) -> None:
        """Raise IllegalInput unless it is legal."""
        reason = self.validator_refusal(named)
        if reason is not None:
            raise IllegalInput(reason)

    def validator_refusal(self, named: Input) -> str | None:
        validate = self.hooks.validate
        if validate is None:
            return None
        arguments = self.arguments(named)
        return self.hooks.watched("the validator", lambda: refusal_of(validate, *arguments))

    def close(self) -> None:
        """End the reference's process now. Otherwise that happens when the problem is collected."""
        if self.reference:
            self.reference.close()

    def _checked(self, written: WrittenCase) -> Case:
        with blamed_on(written):
            self.validate(written.case.input)
        return self.confirmed(written)


@contextlib.contextmanager
def blamed_on(written: WrittenCase) -> Iterator[None]:
    node, name = written.input_node, written.case.name
    try:
        yield
    except IllegalInput as error:
        raise node.error(f"case {name!r} has an illegal input: {error}") from error
    except UsageError as error:
        raise node.error(f"on case {name!r}: {error}") from error
