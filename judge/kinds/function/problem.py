"""A problem whose cases are typed calls, of a function or of a class."""

import contextlib
import inspect
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from judge.documents.decoding import read_text
from judge.documents.yaml_tree import Document, Node
from judge.errors import JudgeError, UsageError
from judge.grading.pool import Worker
from judge.grading.problem import Problem, blamed_on
from judge.intake.submission import Submission, Wanted
from judge.kinds.function import case_writer, loader, promises
from judge.kinds.function.case_reader import call_case, read_call, read_written_case
from judge.kinds.function.comparison import Comparison, first_difference
from judge.kinds.function.entry import wanted_for
from judge.kinds.function.runner import CallRunner, Terms
from judge.languages.registry import BY_SUFFIX
from judge.problem.case import Case, IllegalInput, no_such_case
from judge.problem.corpus import WrittenCase
from judge.problem.limits import Limits
from judge.problem.settings import Settings
from judge.values.interface import Input, Interface
from judge.values.linked import Heap
from judge.values.types import Type

if TYPE_CHECKING:
    from judge.constraints.constraints import Constraints


class FunctionProblem(Problem):
    kind = "function"

    def __init__(
        self,
        settings: Settings,
        interface: Interface,
        order: str,
        constraints: "Constraints | None",
    ) -> None:
        super().__init__(settings)
        self.interface = interface
        self.constraints = constraints
        checker = self._check if self.hooks.check else None
        self.comparison = Comparison(order, checker, settings.tolerance)

    def read_case(self, node: Node, number: int) -> WrittenCase:
        return read_written_case(self.interface, node, number)

    def read_input(self, text: str) -> Case:
        if "/" in text and not set(text) & set("=\"['"):
            raise no_such_case(text)
        # A whole example may be pasted.
        node = Node(text.partition("\nOutput")[0], Document("the input", text), 1)
        return read_call(self.interface, node)

    def unanswered(self, named: Input) -> Case:
        try:
            return call_case(self.interface, self.interface.checked(named))
        except ValueError as error:
            raise IllegalInput(str(error)) from error

    def arguments(self, named: Input) -> list[Any]:
        """They are in order, and have real nodes."""
        kinds = self.interface.input_types(named)
        return [_with_nodes(kind, named[key]) for key, kind in kinds.items()]

    def case_text(self, case: Case) -> str:
        return case_writer.case_text(self.interface, case)

    @property
    def wanted(self) -> Wanted:
        return wanted_for(self.interface)

    def load(
        self, worker: Worker, submission: Submission, limits: Limits
    ) -> AbstractContextManager[CallRunner]:
        return loader.load(worker, submission, Terms(self.interface, limits, self.comparison))

    def validate(self, named: Input) -> None:
        if self.constraints and (line := self.constraints.broken_by(named)):
            raise IllegalInput(f"it breaks the constraint `{line}`")
        super().validate(named)

    def made(self, case: Case) -> Case:
        case = super().made(case)
        if self.constraints and self.constraints.promises:
            line = promises.broken_line(self.constraints, self.comparison, case, self.answers)
            if line:
                raise IllegalInput(f"it breaks the constraint `{line}`")
        return case

    def answers(self, inputs: Sequence[Input]) -> list[Any]:
        """Return the reference's answer to each, or `promises.FAILED`."""
        answers = []
        for named in inputs:
            try:
                answers.append(self.solved(call_case(self.interface, dict(named))).expected)
            except UsageError:
                answers.append(promises.FAILED)
        return answers

    def own_solution(self) -> Submission | None:
        """It is `solution` with the suffix of its language. Python's comes first."""
        if own := super().own_solution():
            return own
        folder, found = self.hooks.folder, []
        for path in sorted(folder.glob("[sS]olution.*")):
            language = BY_SUFFIX.get(path.suffix.lower())
            if language and language.functions and path.stem.lower() == "solution":
                found.append(Submission(str(path), path.name, language, read_text(path)))
        if found[1:]:
            both = f"{found[0].path} and {found[1].path}"
            raise UsageError(f"{both} both claim to be the reference; keep one")
        return found[0] if found else None

    def with_interface(self, interface: Interface) -> "FunctionProblem":
        return FunctionProblem(self.settings, interface, self.comparison.order, self.constraints)

    def call_on_answers(self, hook: Callable[..., Any], case: Case, actual: Any) -> Any:
        """Call `hook(*arguments, expected, actual)`, however it declares the last two."""
        expected = _with_nodes(case.answer_type, case.expected)
        actual = _with_nodes(case.answer_type, actual)
        if "actual" in inspect.getfullargspec(hook).kwonlyargs:
            return hook(*self.arguments(case.input), expected=expected, actual=actual)
        return hook(*self.arguments(case.input), expected, actual)

    def confirmed(self, written: WrittenCase) -> Case:
        case = written.case
        if self.reference or not case.has_answer:
            with blamed_on(written):
                case = self.solved(case)
        if fault := self._contradiction(case, written.case):
            raise written.answer_node.error(f"in case {case.name!r}, {fault}")
        return case

    def _contradiction(self, case: Case, written: Case) -> str:
        comparison = self.comparison
        if comparison.checker:
            return self._checker_objection(case, written)
        right, wrong = case.expected, written.expected
        if not written.has_answer or comparison.same(case.answer_type, right, wrong):
            return ""
        place = "expected"
        if comparison.order == "exact":
            path, right, wrong = first_difference(right, wrong, comparison.tolerance)
            place += "".join(f"[{index}]" for index in path)
        return f"{place} is {wrong!r:.100}, but the reference solution gives {right!r:.100}"

    def _checker_objection(self, case: Case, written: Case) -> str:
        """A checker that refuses the problem's own answers would fail correct students."""
        answers = {}
        if self.reference:
            answers["the reference solution's answer"] = case.expected
        if written.has_answer:
            answers["`expected`"] = written.expected
        for whose, answer in answers.items():
            # One that crashes gives a JE to the submissions on which it does.
            with contextlib.suppress(JudgeError):
                judgement = self.comparison.judge(case, answer)
                if not judgement.right:
                    return f"the checker refuses {whose}: {judgement.reason}"
        return ""

    def _check(self, case: Case, actual: Any) -> str | None:
        check = self.hooks.check
        assert check
        return self.checker_refusal(case, lambda: self.call_on_answers(check, case, actual))


def _with_nodes(kind: Type, value: Any) -> Any:
    return kind.to_python(kind.to_wire(value), Heap())
