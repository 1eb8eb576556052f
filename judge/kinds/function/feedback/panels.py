"""Choose how to show each value of a case: as a grid, a tree, a chain, calls or plain text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from judge.kinds.function.feedback.difference import Difference, Path, is_grid
from judge.kinds.function.feedback.grids import (
    Cells,
    Window,
    grid_panel,
    has_rows,
    window_around,
    wrong_cells,
)
from judge.kinds.function.feedback.literals import call_text, shown
from judge.kinds.function.feedback.trees import Route, tree_panel
from judge.kinds.function.problem import FunctionProblem
from judge.languages.notation import Notation
from judge.problem.case import Case
from judge.results import Panel, Span
from judge.safe_text import counted
from judge.values.types import INT, TREE_NODE, VOID, ArrayType, TupleType, Type

_TEXT_LIMIT = 400
_LINE = 64  # what fits beside a title
_WIDTH = 77  # for a title and its value, with " = " between them
_ITEMS_BESIDE = 4
_MOST_CALLS = 12
_MOST_NODE_ITEMS = 4


@dataclass(frozen=True)
class Views:
    problem: FunctionProblem
    notation: Notation | None = None

    def of_failure(self, case: Case, found: Difference | None) -> tuple[Panel, ...]:
        """Without a difference, nothing came back."""
        pointed = self._pointed(case)
        focus = (*found.place, 0, 0)[:2] if found and found.place else min(pointed, default=(0, 0))
        values = [(case.answer_type, case.expected), *self._inputs(case).values()]
        window = window_around(focus, next((v for kind, v in values if is_grid(kind, v)), [[]]))
        panels = self.of_input(case, window, found)
        if found is None:
            return (*panels, *self.of_answer("expected", case, case.expected, window))
        title = "a right answer" if self.problem.comparison.checker else "expected"
        if isinstance(found.kind, TupleType):
            panels += self.of_answer(title, case, found.expected, window)
            return (*panels, *self.of_answer("actual", case, found.actual, window))
        pair = {f"{title} {found.name}": found.expected, f"actual {found.name}": found.actual}
        if found.is_grid and has_rows(found.actual):
            # Only quotes can show that 1 is not "1".
            kinds = {type(cell) for row in found.actual for cell in row}
            quoted = bool(kinds & {int, float})
            wrong = (
                frozenset()
                if found.place is None
                else wrong_cells(
                    found.expected, found.actual, window, self.problem.comparison.tolerance
                )
            )
            grids = (
                grid_panel(t.strip(), v, self.notation, window, quoted) for t, v in pair.items()
            )
            return (*panels, *(replace(grid, wrong=wrong) for grid in grids))
        for name, value in pair.items():
            shown_window: Window | Literal[False] = window if found.missing is None else False
            panels += self._of_value(
                name.strip(), found.kind, value, shown_window, found.place, found.route
            )
        for name, items in (("missing", found.missing), ("extra", found.extra)):
            kind = found.kind if found.kind.depth else ArrayType(INT)
            panels += self._of_value(name, kind, items, False) if items else []
        return tuple(panels)

    def of_input(
        self, case: Case, window: Window | None = None, found: Difference | None = None
    ) -> list[Panel]:
        if self.problem.interface.members:
            return [self._of_calls(case, found)]
        named, pointed = self._inputs(case).items(), self._pointed(case)
        panels = (p for name, (kind, v) in named for p in self._of_value(name, kind, v, window))
        return [replace(panel, pointed=pointed) for panel in panels]

    def of_answer(
        self, title: str, case: Case, value: Any, window: Window | None = None
    ) -> list[Panel]:
        kind, name = case.answer_type, self.problem.interface.in_place
        if isinstance(kind, TupleType) and name and type(value) is list and len(value) == 2:
            returned = self._of_value(title, kind.items[0], value[0], window)
            return returned + self._of_value(f"{title} {name}", kind.items[1], value[1], window)
        return self._of_value(f"{title} {name}".strip(), kind, value, window)

    def _inputs(self, case: Case) -> dict[str, tuple[Type, Any]]:
        if self.problem.interface.members:
            return {}
        kinds = self.problem.interface.entry.parameters
        return {name: (kind, case.input[name]) for name, kind in kinds.items()}

    def _pointed(self, case: Case) -> Cells:
        if (pointed := self.problem.hooks.pointed) is None:
            return frozenset()
        with self.problem.hooks.running():
            return frozenset((r, c) for r, c in pointed(*self.problem.arguments(case.input)))

    def _of_calls(self, case: Case, found: Difference | None) -> Panel:
        """Show the calls up to the wrong one, each with its right result."""
        assert isinstance(case.answer_type, TupleType)
        wrong = found.call if found else None
        last = len(case.expected) - 1 if wrong is None else wrong
        first = max(1, last - _MOST_CALLS + 1)
        lines: list[tuple[Span, ...]] = []
        for number in [0, *range(first, last + 1)]:
            if number == first > 1:
                lines.append(
                    (Span(f"{'':{len(str(last))}}  ... {counted(first - 1, 'more call')}"),)
                )
            text = call_text(case.input, number, self.notation, 24)[:_LINE]
            if number == wrong:
                text = f"*{text}*"
            elif case.answer_type.items[number] is not VOID:
                text += (
                    f" -> {shown(case.expected[number], self.notation, max(8, _LINE - len(text)))}"
                )
            lines.append((Span(f"{number:>{len(str(last))}}  "), Span(text, number == wrong)))
        return Panel("calls", lines=tuple(lines))

    def _of_value(
        self,
        title: str,
        kind: Type,
        value: Any,
        window: Window | Literal[False] | None,
        place: Path | None = None,
        route: Route | None = None,
    ) -> list[Panel]:
        """A `window` of False keeps a rectangle from being drawn as a grid."""
        if window is not False and has_rows(value) and is_grid(kind, value):
            return [grid_panel(title, value, self.notation, window)]
        if kind.has_nodes and kind.accepts(value):
            return self._of_nodes(title, kind, kind.checked(value), place, route)
        text = shown(value, self.notation, _TEXT_LIMIT)
        if place and len(text) > _LINE:
            for index in place[:-1]:
                title, value = f"{title}[{index}]", value[index]
            if type(value) in (list, str):
                return [self._around(title, value, place[-1], ", ")]
        is_cut = len(text) == _TEXT_LIMIT and type(value) in (list, str)
        return [Panel(title, text=f"{text} (length {len(value):,})" if is_cut else text)]

    def _of_nodes(
        self, title: str, kind: Type, value: Any, place: Path | None, route: Route | None
    ) -> list[Panel]:
        null = self.notation.null if self.notation else "null"
        if kind.form is TREE_NODE:
            return [tree_panel(title, value, null, route)]
        if not isinstance(kind, ArrayType):
            return [self._around(title, [*value, None], place[0] if place else None, " -> ")]
        if place and place[0] < len(value) and (route is not None or len(place) > kind.depth):
            name = f"{title}[{place[0]}]"
            return self._of_nodes(name, kind.element, value[place[0]], place[1:], route)
        if not 0 < len(value) <= _MOST_NODE_ITEMS:
            return [Panel(title, text=shown(value, self.notation, _TEXT_LIMIT))]
        panels = []
        for index, item in enumerate(value):
            panels += self._of_nodes(f"{title}[{index}]", kind.element, item, None, None)
        return panels

    def _around(self, title: str, items: Any, at: int | None, link: str) -> Panel:
        """Show as many items of an array, a string or a chain as fit, centred on the one `at`."""
        is_text, is_chain = type(items) is str, link != ", "
        link = "" if is_text else link
        reach = _LINE if at is None or is_text else _ITEMS_BESIDE
        start, end = max(0, (at or 0) - reach), min(len(items), (at or 0) + reach + 1)
        opening, closing = ("", "") if is_chain else ("[", "]")
        if is_text:
            opening = closing = '"'

        def spans() -> Iterator[Span]:
            yield Span(f"{opening}...{link}" if start else opening)
            for index in range(start, end):
                text = shown(items[index], self.notation, 24)
                text = text[1:-1] if is_text else text
                yield Span(link if index > start else "")
                yield Span(f"*{text}*", wrong=True) if index == at else Span(text)
            yield Span(f"{link}...{closing}" if end < len(items) else closing)

        while end - start > 1 and sum(len(span.text) for span in spans()) > _WIDTH - len(title):
            start, end = (start + 1, end) if 2 * (at or 0) >= start + end else (start, end - 1)
        count = len(items) - 1 if is_chain else len(items)
        note = f"{title}: {start:,} to {min(end, count) - 1:,} of {count:,}."
        return Panel(title, lines=(tuple(spans()),), note=note if start or end < count else "")
