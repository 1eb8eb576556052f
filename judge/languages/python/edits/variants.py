"""Compile edited texts. That takes longer than running them, so edits of one place share it."""

import ast
import builtins
import functools
from collections import defaultdict
from collections.abc import Callable, Sequence
from types import CodeType

from judge.languages.python.edits.edit import Edit
from judge.languages.python.edits.text import Text

_CHOICE = "judge_choice"


class Variants:
    """An expression becomes `(a) if judge_choice == 0 else (b) if ...`, for all its edits."""

    def __init__(
        self, source: str, edits: Sequence[Edit], compile_text: Callable[[str], CodeType]
    ) -> None:
        self._source, self._compile = source, compile_text
        self._of_place = functools.lru_cache(32)(self._compile_place)
        self._alone = functools.lru_cache(1)(lambda edit: compile_text(edit.applied(source)))
        text = Text(source)
        places = {text.span(node) for node in ast.walk(text.tree) if _is_value(node)}
        self._choices: dict[tuple[int, int], list[str]] = defaultdict(list)
        for edit in edits:
            # A part that is left of an expression gets no brackets, and may bind in another way.
            is_part = edit.kind != "name" and edit.text in source[edit.start : edit.end]
            if (edit.start, edit.end) in places and not is_part and "\n" not in edit.text:
                self._choices[edit.start, edit.end].append(edit.text)

    def code(self, edit: Edit) -> CodeType:
        """It behaves like the edited text until this is called again."""
        choices = self._choices.get((edit.start, edit.end), [])
        shared = self._of_place(edit.start, edit.end) if edit.text in choices else None
        if shared is None:
            return self._alone(edit)
        setattr(builtins, _CHOICE, choices.index(edit.text))
        return shared

    def _compile_place(self, start: int, end: int) -> CodeType | None:
        numbered = enumerate(self._choices[start, end])
        chain = "".join(f"({text}) if {_CHOICE} == {number} else " for number, text in numbered)
        try:
            return self._compile(f"{self._source[:start]}({chain}None){self._source[end:]}")
        except SyntaxError:
            return None


def _is_value(node: ast.AST) -> bool:
    is_target = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
    return isinstance(node, ast.expr) and not is_target
