"""The quick spellings of an answer are the encoder's, or else are left to it."""

import json

import pytest

from judge.languages.python.channel import _quick_json


@pytest.mark.parametrize(
    "value", [[7], list(range(-1500, 1500)), [["a", "B"], ["7", ""]], [["ab"]]]
)
def test_the_usual_answers_are_spelt_as_json(value):
    assert _quick_json(value) == json.dumps(value, separators=(",", ":"))


@pytest.mark.parametrize("value", [[], [1] * 1500 + [True], [1, 1.5], [['a","b']], [["é"]], [["a"], []], [["a", 1]]])  # fmt: skip
def test_other_answers_are_not(value):
    assert _quick_json(value) is None
