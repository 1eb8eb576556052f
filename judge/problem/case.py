"""One input with its answer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from judge.errors import UsageError
from judge.values.types import Type, encode

OTHER_LANGUAGES = "default"  # among time limits, which go by the name of a language


class IllegalInput(UsageError):
    """The input is not of the problem's form, or a constraint or the validator refuses it."""


@dataclass(frozen=True)
class Case:
    """A legal input and its answer, as plain data and as JSON."""

    input: dict[str, Any]  # its parts by name
    input_json: bytes
    answer_type: Type
    expected: Any = None
    expected_json: bytes = b""
    has_answer: bool = False  # without one, any answer of the right type is accepted
    # The input in a runtime's own form, kept for the next submission.
    requests: dict[str, bytes] = field(default_factory=dict, compare=False, repr=False)
    # Only a case from the corpus has these.
    group: str = ""
    name: str = ""
    hidden: bool = False
    time_seconds: Mapping[str, float] = field(default_factory=dict)  # its group's own limits

    def answered(self, expected: Any, expected_json: bytes = b"") -> "Case":
        """`expected` must have been checked against the type. Give its JSON if that is at hand."""
        expected_json = expected_json or encode(expected)
        return replace(self, expected=expected, expected_json=expected_json, has_answer=True)

    def seconds_in(self, language: str) -> float | None:
        """Return None where the problem's limit holds."""
        return self.time_seconds.get(language, self.time_seconds.get(OTHER_LANGUAGES))

    @property
    def size(self) -> int:
        return len(self.input_json)

    @property
    def is_tiny(self) -> bool:
        """Neither its length nor any number in it could call for much work."""
        return self.size <= 200 and not re.search(rb"\d{3}", self.input_json)

    @property
    def label(self) -> str:
        return f"{self.group}/{self.name}"


def no_such_case(label: str) -> UsageError:
    return UsageError(f"there is no case {label!r}; `judge show GROUP` lists a group's cases")
