"""A problem as `judge new` first reads it: interface, examples, constraints and doubts."""

import re
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

from judge.constraints.constraints import Constraints
from judge.errors import UsageError
from judge.kinds.function.authoring import answer_words, powers, prose, stubs
from judge.kinds.function.authoring.descriptions import Descriptions
from judge.kinds.function.authoring.dropped import refuse_dropped
from judge.kinds.function.authoring.inference import Inference, answer_depth
from judge.kinds.function.authoring.settings_writer import settings_text
from judge.kinds.function.authoring.statement import Example, Statement, read_output
from judge.kinds.function.case_reader import call_case
from judge.kinds.function.case_writer import case_text
from judge.kinds.function.comparison import Comparison
from judge.kinds.function.problem import FunctionProblem
from judge.kinds.function.search.layout import EXAMPLE_POINTS
from judge.kinds.function.settings import read_problem
from judge.languages.python.language import PYTHON
from judge.languages.registry import BY_SUFFIX
from judge.problem.case import Case
from judge.problem.corpus import case_file_text
from judge.problem.limits import Limits
from judge.problem.settings import settings_tree
from judge.safe_text import shorten
from judge.values.interface import Interface, RoundTripInterface
from judge.values.types import CHAR, FLOAT, INT, LONG, STRING, ArrayType, TupleType, Type

UNSTATED_ORDER = "The answer is a list, and its order is not stated."


class Topic(Enum):
    """What `judge new` cannot know, and so must ask."""

    RULE = auto()  # inputs may have to obey something that the constraints lack
    POWER = auto()  # 105 may be 10^5
    ORDER = auto()  # the answer's items may be right in any order
    ANSWERS = auto()  # there may be several right answers
    IN_PLACE = auto()  # an argument may be part of the answer
    TOLERANCE = auto()


@dataclass(frozen=True)
class Doubt:
    topic: Topic
    text: str  # a line for `unsettled`
    subject: str = ""  # the constraint or the parameter that it is about


@dataclass
class Draft:
    name: str
    statement: Statement
    inference: Inference
    interface: Interface
    comparison: Comparison
    notes: list[str]
    others: dict[str, str] = field(default_factory=dict)  # further solutions, by file name
    constraints: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    examples: list[Case] = field(default_factory=list)
    checker: str = ""  # the text of checker.py

    @classmethod
    def of(cls, name: str, statement: Statement, source: str, file: str) -> "Draft":
        """Read the statement and the solution. `trials.py` adds what running the solution shows."""
        language = BY_SUFFIX.get(Path(file).suffix.lower(), PYTHON)
        inference = Inference(statement, source, language)
        interface = inference.interface(file)
        if language is PYTHON:
            refuse_dropped(source, interface, statement.prose)
        comparison = Comparison(inference.order(interface))
        draft = cls(name, statement, inference, interface, comparison, inference.notes)
        draft.examples = [_case(interface, each, n) for n, each in enumerate(statement.examples, 1)]
        draft._read_powers()
        draft._gather_constraints()
        draft._read_answers()
        return draft

    def doubt(self, topic: Topic, text: str, subject: str = "") -> None:
        if (doubt := Doubt(topic, shorten(text, 500), subject)) not in self.doubts:
            self.doubts.append(doubt)

    def save(self, folder: Path) -> FunctionProblem:
        settings = settings_text(
            self.name,
            self.interface,
            self.comparison,
            Limits(),
            self.constraints,
            unsettled=[doubt.text for doubt in self.doubts],
            notes=list(dict.fromkeys(self.notes)),
        )
        cases = [case_text(self.interface, case) for case in self.examples]
        examples = case_file_text(cases, points=EXAMPLE_POINTS)
        files = {
            "reference/problem.yaml": settings,
            f"reference/solution{self.inference.language.suffix}": self.inference.source,
            "reference/statement.md": self.statement.text,
            "reference/checker.py": self.checker,
            "cases/examples.yaml": examples if self.examples else "",
        }
        files |= {f"submissions/{name}": text for name, text in self.others.items()}
        files |= self._stubs()
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).unlink(missing_ok=True)
            if text:
                (folder / name).write_text(text, "utf-8")
        return read_problem(folder, settings_tree(folder))

    def _stubs(self) -> dict[str, str]:
        unread = Constraints(self.interface, self.constraints).not_understood
        rules = [*unread, *(doubt.text for doubt in self.doubts if doubt.topic is Topic.RULE)]
        answers = [doubt.text for doubt in self.doubts if doubt.topic is Topic.ANSWERS]
        example = self.examples[0].input if self.examples else None
        return stubs.files(self.interface, rules, answers, example)

    def widen(self) -> None:
        """Make the results `long`."""
        methods = [
            m._replace(returns=m.returns.with_leaf(LONG)) if m.returns.leaf is INT else m
            for m in self.interface.methods
        ]
        self.interface = self.interface.with_methods(methods)
        self.notes.append(
            "The result is long, not int: on some legal inputs it needs more than 32 bits."
        )

    def widen_parameters(self) -> None:
        """Make `long` each one that the constraints, as they now are, let past 32 bits."""
        self.interface = self.inference.widened(self.interface)

    def _read_powers(self) -> None:
        statement = self.statement
        for line in statement.unsure_powers:
            literal = Constraints(self.interface, [line])
            if any(literal.broken_by(case.input) for case in self.examples):
                statement.restore_powers(line)
                self.widen_parameters()
            else:
                text = f"`{line}` may be a browser's copy of `{powers.as_powers(line)}`."
                self.doubt(Topic.POWER, text, line)
        if read := [f"{flat} as {power}" for flat, power in statement.powers.items()]:
            self.notes.append(
                f"A browser drops superscripts, so these were read as powers: {', '.join(read)}."
            )

    def _gather_constraints(self) -> None:
        interface, statement = self.interface, self.statement
        listed = [c for c in statement.constraints if not answer_words.about_precision(c)]
        inputs = [case.input for case in self.examples]
        added = prose.stated_in_prose(statement.prose, interface, listed)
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
                text = f"Example {number} breaks `{line}`, which was therefore left out."
                self.doubt(Topic.RULE, text)
        descriptions = Descriptions(interface, self.constraints, inputs)
        descriptions.read(statement.prose, statement.explanations)
        if listed:
            added += descriptions.added
            self.constraints += descriptions.added
        for text in descriptions.doubts:
            self.doubt(Topic.RULE, text)
        if added := [line for line in added if line in self.constraints]:
            self.notes.append(
                f"These constraints come from the prose or the examples: {'; '.join(added)}."
            )
        self._read_promises()

    def _read_promises(self) -> None:
        constraints = Constraints(self.interface, self.constraints)
        unique = {line for each, line in constraints.promises.items() if each.kind == "one answer"}
        if unique and re.search(r"(?i)\breturn (the )?ind(ices|exes)\b", self.statement.prose):
            self.constraints = [line for line in self.constraints if line not in unique]
            self.constraints.append("Exactly one set of indexes is right")
        if constraints.most_answer < 2**31 and self.inference.language is not PYTHON:
            text = "The answer must fit in an int, but this reference could overflow unnoticed."
            self.doubt(Topic.RULE, text)

    def _read_answers(self) -> None:
        statement, interface = self.statement, self.interface
        text = f"{statement.prose}\n{statement.explanations}"
        several = answer_words.suggests_several(text)
        if self.comparison.order == "exact":
            # Where any order will do, that is what "[2,1] is also accepted" means.
            several += answer_words.naming_another_answer(text)
        if interface.entry.returns.leaf is STRING or interface.entry.returns.depth:
            several += answer_words.leaves_ties_open(statement.prose)
        for sentence in several:
            self.doubt(Topic.ANSWERS, f"`{sentence}` suggests that several answers are right.")
        is_exact = self.comparison.order == "exact" and not interface.in_place
        is_fixed = answer_words.states_an_order(text) or answer_words.fixes_places(statement.prose)
        if (
            is_exact
            and answer_depth(interface)
            and not (is_fixed or isinstance(interface, RoundTripInterface))
        ):
            self.doubt(Topic.ORDER, UNSTATED_ORDER)
        has_rows = self.comparison.order == "any-order" and answer_depth(interface) > 1
        if has_rows and not answer_words.fixes_places_in_rows(statement.prose):
            self.doubt(Topic.ORDER, "The order of the items in a row is not stated.")
        if any(method.returns.leaf is FLOAT for method in interface.methods):
            self._read_tolerance("\n".join([text, *statement.constraints]))

    def _read_tolerance(self, text: str) -> None:
        for sentence in answer_words.about_precision(text):
            if tolerance := answer_words.tolerance_in(sentence):
                self.comparison = self.comparison._replace(tolerance=tolerance)
                self.notes.append(f"An answer within {tolerance:g} of the right one is accepted.")
            else:
                self.doubt(Topic.TOLERANCE, f"`{sentence}` may state a tolerance.")


def _case(interface: Interface, example: Example, number: int) -> Case:
    named = dict(zip(interface.input_names, example.values, strict=True))
    try:
        kinds = interface.input_types(named)
        if interface.members and interface.has_defaults:
            named["arguments"] = [method.padded(given) for method, given in interface.calls(named)]
        checked = {name: kind.checked(_loosely(kind, named[name])) for name, kind in kinds.items()}
        kind = interface.answer_type(named)
        expected = kind.checked(_loosely(kind, read_output(example.output)))
        case = call_case(interface, checked)
    except ValueError as error:
        raise UsageError(f"example {number} does not fit the solution's types: {error}") from error
    return replace(case, name=str(number)).answered(expected)


def _loosely(kind: Type, value: Any) -> Any:
    """Statements write [null] for no arguments, and a row of characters as a string."""
    if isinstance(kind, TupleType):
        if type(value) is not list or len(value) != len(kind.items):
            return [] if not kind.items and value in ([None], [[]], None) else value
        return list(map(_loosely, kind.items, value))
    is_row = type(value) is list or (kind.leaf is CHAR and type(value) is str)
    if isinstance(kind, ArrayType) and is_row:
        return [_loosely(kind.element, item) for item in value]
    return value
