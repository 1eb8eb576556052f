"""Put each of a draft's doubts to its author, as a question whose answer settles it."""

from collections.abc import Callable, Sequence

from judge.constraints.constraints import Constraints
from judge.constraints.expressions import normalised
from judge.kinds.function.authoring import powers
from judge.kinds.function.authoring.draft import Doubt, Draft, Topic
from judge.kinds.function.authoring.inference import answer_depth
from judge.kinds.function.authoring.trials import grade_in_place
from judge.kinds.function.problem import FunctionProblem
from judge.values.types import INT, VOID


class Interview:
    """`ask` shows a text and returns the reply. An empty one leaves a doubt open."""

    def __init__(self, draft: Draft, problem: FunctionProblem, ask: Callable[[str], str]) -> None:
        self._draft, self._problem, self._ask = draft, problem, ask

    def settle_all(self) -> bool:
        """Tell whether nothing is left open."""
        draft = self._draft
        for line in Constraints(draft.interface, draft.constraints).not_understood:
            if self._rule(Doubt(Topic.RULE, f"The constraint `{line}` is not understood.")):
                draft.constraints.remove(line)
        questions = {
            Topic.RULE: self._rule,
            Topic.POWER: self._power,
            Topic.ORDER: self._order,
            Topic.ANSWERS: self._answers,
            Topic.IN_PLACE: self._in_place,
            Topic.TOLERANCE: self._tolerance,
        }
        for doubt in list(draft.doubts):
            if questions[doubt.topic](doubt):
                draft.doubts.remove(doubt)
        unread = Constraints(draft.interface, draft.constraints).not_understood
        return not (draft.doubts or unread)

    def _choice(self, doubt: Doubt, question: str, choices: Sequence[str]) -> str:
        text = f"{doubt.text}\n{question} ({' / '.join(choices)})"
        while reply := self._ask(text).strip().lower():
            if len(meant := [choice for choice in choices if choice.startswith(reply)]) == 1:
                return meant[0]
            text = f"Answer {' or '.join(choices)}."
        return ""

    def _rule(self, doubt: Doubt) -> bool:
        draft = self._draft
        text = f"{doubt.text}\nWhat must an input obey? (constraints, separated by ; / nothing)"
        while reply := self._ask(text).strip():
            if reply.lower() in ("nothing", "none", "no", "n"):
                return True
            lines = [normalised(line) for line in reply.split(";") if line.strip()]
            constraints = Constraints(draft.interface, draft.constraints + lines)
            if unread := [line for line in lines if line in constraints.not_understood]:
                text = f"`{unread[0]}` is not understood. Reword it, or leave it for validator.py."
            elif any(constraints.broken_by(case.input) for case in draft.examples):
                text = "An example breaks that. Try again."
            else:
                draft.constraints += lines
                return True
        return False

    def _power(self, doubt: Doubt) -> bool:
        draft, line = self._draft, doubt.subject
        choice = self._choice(doubt, "Is it?", ("yes", "no"))
        if choice == "yes":
            draft.statement.restore_powers(line)
            draft.constraints = [powers.as_powers(c) if c == line else c for c in draft.constraints]
            draft.widen_parameters()
        return bool(choice)

    def _order(self, doubt: Doubt) -> bool:
        orders = {"no": "exact", "yes": "any-order"}
        question = "Is any order of its items right?"
        if answer_depth(self._draft.interface) > 1:
            orders = {"neither": "exact", "rows": "any-order", "both": "any-order-deep"}
            question = "What may come in any order: the rows, or also the items in a row?"
        if choice := self._choice(doubt, question, list(orders)):
            self._draft.comparison = self._draft.comparison._replace(order=orders[choice])
        return bool(choice)

    def _answers(self, doubt: Doubt) -> bool:
        question = "Has every input just one right answer? If not, it needs a checker.py."
        return self._choice(doubt, question, ("yes", "no")) == "yes"

    def _in_place(self, doubt: Doubt) -> bool:
        draft, name = self._draft, doubt.subject
        question, choices = f"Must a student's solution leave `{name}` so too?", ["no", "yes"]
        if draft.interface.entry.returns is INT:
            question += " `first`: only as many first items as it returns."
            choices.append("first")
        choice = self._choice(doubt, question, choices)
        if choice == "no" and draft.interface.in_place == name:
            grade_in_place(draft, self._problem, "", only_first=False)
        elif choice in ("yes", "first"):
            # One argument can be part of the answer, and a void method has one already.
            if draft.interface.in_place not in ("", name) or draft.interface.entry.returns is VOID:
                return False
            grade_in_place(draft, self._problem, name, only_first=choice == "first")
        return bool(choice)

    def _tolerance(self, doubt: Doubt) -> bool:
        text = f"{doubt.text}\nHow far may an answer be from the right one? (such as 1e-5)"
        while reply := self._ask(text).strip():
            try:
                if 0 <= (tolerance := float(reply)) <= 1e6:
                    self._draft.comparison = self._draft.comparison._replace(tolerance=tolerance)
                    return True
            except ValueError:
                pass
            text = "Give a number, such as 0.01."
        return False
