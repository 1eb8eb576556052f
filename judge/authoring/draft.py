"""A problem as `judge new` first reads it: interface, examples, constraints and doubts."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from judge.authoring import prose
from judge.authoring.inference import Inference
from judge.authoring.settings_writer import settings_text
from judge.authoring.statement import Example, Statement, read_output
from judge.errors import UsageError
from judge.inputs.generator import Generator
from judge.problem.case import Case
from judge.problem.case_writer import case_file_text
from judge.problem.constraints import Constraints
from judge.problem.interface import Interface
from judge.problem.problem import Limits, Problem
from judge.problem.settings import load_problem
from judge.problem.types import TupleType, Type
from judge.safe_text import shorten

_EXAMPLE_POINTS = 10


@dataclass
class Draft:
    name: str
    statement: Statement
    source: str
    interface: Interface
    order: str
    notes: list[str]
    constraints: list[str] = field(default_factory=list)
    unsettled: list[str] = field(default_factory=list)
    examples: list[Case] = field(default_factory=list)

    @classmethod
    def of(cls, name: str, statement: Statement, source: str, file: str) -> "Draft":
        inference = Inference(statement)
        interface, source = inference.interface(source, file)
        draft = cls(name, statement, source, interface, inference.order(interface), inference.notes)
        if powers := [f"{flat} as {power}" for flat, power in statement.powers.items()]:
            draft.notes.append(
                "A browser drops superscripts, so these were read as powers: "
                f"{', '.join(powers)}. Check them."
            )
        draft.examples = [_case(interface, each, n) for n, each in enumerate(statement.examples, 1)]
        draft._gather_constraints()
        return draft

    def save(self, folder: Path) -> Problem:
        settings = (
            self.name,
            self.interface,
            self.order,
            Limits(),
            self.constraints,
            self.unsettled,
        )
        files = {
            "reference/problem.yaml": settings_text(*settings, list(dict.fromkeys(self.notes))),
            "reference/solution.py": self.source,
            "reference/statement.md": self.statement.text,
            "cases/examples.yaml": self.examples
            and case_file_text(self.interface, self.examples, points=_EXAMPLE_POINTS),
        }
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if text:
                (folder / name).write_text(text, "utf-8")
        return load_problem(folder)

    def check(self, problem: Problem) -> None:
        """Hold the solution to the examples, and the constraints to the types."""
        several = prose.SEVERAL_ANSWERS.search(self.statement.prose)
        for index, case in enumerate(self.examples):
            answer = problem.solve(case.input)
            if problem.comparison.same(case.answer_type, answer, case.expected):
                continue
            deep = replace(problem.comparison, order="any-order-deep")
            fault = (
                f"the solution gives {answer!r:.80} for example {index + 1}, not "
                f"{case.expected!r:.80}"
            )
            if self.order == "any-order" and deep.same(case.answer_type, answer, case.expected):
                self.order = deep.order
                self.notes.append(
                    "An example shows that the items of a row may come in any order too."
                )
            elif several or deep.same(case.answer_type, answer, case.expected):
                self.examples[index] = replace(case, expected=answer)
                self.unsettled.append(f"As {fault}, several answers may be right.")
            else:
                raise UsageError(fault)
        if not self.constraints:
            self.unsettled.append(
                "The statement lists no constraints, so no input is known to be legal."
            )
        elif problem.constraints and not problem.constraints.not_understood:
            self.unsettled += (
                f"No constraint says what `{term}` may be."
                for term in Generator(problem).open_terms()
            )

    def widen(self) -> None:
        """Make the results `long`."""
        entry, *methods = (
            m._replace(returns=m.returns._replace(base="long")) if m.returns.base == "int" else m
            for m in (self.interface.entry, *self.interface.methods)
        )
        self.interface = self.interface._replace(entry=entry, methods=tuple(methods))
        self.notes.append(
            "The result is long, not int: on some legal inputs it needs more than 32 bits."
        )

    def _gather_constraints(self) -> None:
        interface, listed = self.interface, self.statement.constraints
        inputs = [case.input for case in self.examples]
        added = prose.stated_in_prose(self.statement.prose, interface, listed)
        # "A substring of s with length k" does not give the length of s.
        added = [
            line for line in added if not any(map(Constraints(interface, [line]).broken_by, inputs))
        ]
        added += prose.shown_by_examples(interface, Constraints(interface, added + listed), inputs)
        self.constraints = added + listed if listed else []
        # A line that an example breaks was misread, or else is wrong. It cannot stay as a rule.
        for number, named in enumerate(inputs, 1):
            while line := Constraints(interface, self.constraints).broken_by(named):
                self.constraints.remove(line)
                self.unsettled.append(
                    f"Example {number} breaks `{line}`, which was therefore left out."
                )
        if added := [line for line in added if line in self.constraints]:
            self.notes.append(
                f"These constraints come from the prose or the examples: {'; '.join(added)}."
            )
        hints = prose.hints(
            self.statement.prose, interface, Constraints(interface, self.constraints)
        )
        self.unsettled += (shorten(hint, 400) for hint in hints)


def _case(interface: Interface, example: Example, number: int) -> Case:
    named = dict(zip(interface.input_names, example.values, strict=True))
    try:
        kinds = interface.input_types(named.get("calls"))
        checked = {name: kind.checked(_loosely(kind, named[name])) for name, kind in kinds.items()}
        kind = interface.answer_type(named.get("calls"))
        expected = kind.checked(_loosely(kind, read_output(example.output)))
    except ValueError as error:
        raise UsageError(f"example {number} does not fit the solution's types: {error}") from error
    return replace(Case.of(interface, checked, expected), name=str(number))


def _loosely(kind: Type, value: Any) -> Any:
    """Statements write [null] for no arguments, and a row of characters as a string."""
    if isinstance(kind, TupleType):
        if type(value) is not list or len(value) != len(kind.items):
            return [] if not kind.items and value in ([None], [[]], None) else value
        return list(map(_loosely, kind.items, value))
    if kind.depth and (type(value) is list or (kind.base == "char" and type(value) is str)):
        return [_loosely(kind.element, item) for item in value]
    return value
