"""Watch a Python submission run: count its steps, or follow one item of its answer."""

import reprlib
from collections.abc import Sequence
from types import FrameType
from typing import Any

_PLAIN = (bool, int, float, str, type(None))
_CONTAINERS = (list, tuple, dict, set)
_MOST_VARIABLES = 8
_ABSENT = object()


class TooManySteps(BaseException):
    """Not an Exception, which a submission would be likelier to catch."""


class StepCounter:
    """A count, unlike a clock, stops a loop at the same place on every run."""

    def __init__(self, file: str, most: int) -> None:
        self._file, self.left = file, most
        self.lines: set[int] = set()

    def __call__(self, frame: FrameType, event: str, _: Any) -> Any:
        return self._step if frame.f_code.co_filename == self._file else None

    def _step(self, frame: FrameType, event: str, _: Any) -> Any:
        self.left -= 1
        if self.left < 0:
            raise TooManySteps
        self.lines.add(frame.f_lineno)
        return self._step


class ItemWatch(StepCounter):
    """Follows the item at `place` in every list, since any of them may become the answer."""

    def __init__(self, file: str, most: int, place: Sequence[int]) -> None:
        super().__init__(file, most)
        self._place = place
        # By the list's id: the list, its item, and the line and variables of the last change.
        self._lists: dict[int, list[Any]] = {}
        self._last: FrameType | None = None
        self._line = 0
        self.returned: list[Any] = []  # the line, the variables and the value of the last return

    def last_change(self, items: Any) -> list[Any] | None:
        """Return a line and its variables; an empty list if the item is as it was given."""
        return self._lists[id(items)][2:] if id(items) in self._lists else None

    def _step(self, frame: FrameType, event: str, value: Any) -> Any:
        super()._step(frame, event, value)
        for each in frame.f_locals.values() if self._place else ():
            if type(each) is list and id(each) not in self._lists:
                # A list that is there before any line has run is an argument.
                self._lists[id(each)] = [each, _ABSENT if self._last else self._item(each)]
        for known in list(self._lists.values())[:200]:
            if (item := self._item(known[0])) is not known[1] and item != known[1] and self._last:
                known[1:] = item, self._line, _variables(self._last)
        self._last, self._line = frame, frame.f_lineno
        if event == "return":
            self.returned = [frame.f_lineno, _variables(frame), value]
            # What happens next is the rest of the caller's line.
            if frame.f_back and frame.f_back.f_code.co_filename == self._file:
                self._last, self._line = frame.f_back, frame.f_back.f_lineno
        return self._step

    def _item(self, value: Any) -> Any:
        for index in self._place:
            if type(value) is not list or index >= len(value):
                return _ABSENT
            value = value[index]
        return value if type(value) in _PLAIN else reprlib.repr(value)


def _variables(frame: FrameType) -> str:
    """Single values say the most, so they come first."""
    named = [
        (n, v)
        for n, v in frame.f_locals.items()
        if type(v) in _PLAIN + _CONTAINERS and n.isidentifier()
    ]
    named.sort(key=lambda pair: type(pair[1]) in _CONTAINERS)
    texts = (f"{name} = {reprlib.repr(value)}" for name, value in named[:_MOST_VARIABLES])
    return ", ".join(text for text in texts if len(text) <= 50)
