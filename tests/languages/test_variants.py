"""Edits that share their compiling behave as each does alone."""

import functools
import sys
import warnings

from judge.languages.python.edits.listing import edits
from judge.languages.python.edits.variants import Variants
from judge.languages.python.tracing import StepCounter

SOURCE = """
def f(rows, k):
    total, seen = 0, "a"
    for row in rows:
        best = max([cell * 2 for cell in row if cell > k] or [0])
        total += abs(best - k) * 2 if not total else -best
    late = total + 1
    return late, seen
"""


def answer(code):
    names = {}
    sys.settrace(StepCounter("a.py", 500))
    try:
        exec(code(), names)
        return repr(names["f"]([[1, 5], [7, 2], []], 3)).partition(" at 0x")[0]
    except BaseException:
        return None
    finally:
        sys.settrace(None)


def test_each_edit_gives_the_answer_of_its_own_text():
    compiled = []

    def compile_text(text):
        compiled.append(text)
        return compile(text, "a.py", "exec")

    listed = edits(SOURCE)
    variants = Variants(SOURCE, listed, compile_text)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        shared = [answer(functools.partial(variants.code, edit)) for edit in listed]
        alone = [
            answer(functools.partial(compile, e.applied(SOURCE), "a.py", "exec")) for e in listed
        ]
    assert (shared, len(set(alone)) > 20) == (alone, True)
    assert len(compiled) < len(listed) / 2


def test_a_variable_is_tried_only_where_it_can_have_a_value():
    lines = {
        name: {e.line for e in edits(SOURCE) if e.text == name} for name in ("cell", "best", "late")
    }
    assert lines == {
        "cell": {5},
        "best": {4, 5, 6, 7, 8},
        "late": {5, 7, 8},
    }  # a comprehension may run later
