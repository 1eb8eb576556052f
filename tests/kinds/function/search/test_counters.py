"""Instrumented code does what the plain code does, and a memo can be taken out of it."""

import pytest

from judge.kinds.function.search.constants import constants_in
from judge.languages.python.edits.memos import without_memos
from judge.languages.python.guide.counters import Counters, TooMuchWork
from judge.languages.python.guide.instrument import instrumented

SOURCE = """
def f(n):
    "A docstring."
    calls = []
    def noted(x):
        calls.append(x)
        return x
    found = [i for i in range(n) if 1 < noted(i) <= 4 or not i] + [(m := n) > 2 >= 1, m]
    while n > 0 and sorted(found, key=lambda x: -x):
        n -= 2
    return found, calls, n or [] or "none"
"""


def loaded(source, counters, watches=True):
    names = counters.names()
    exec(compile(instrumented(source, watches), "", "exec"), names)
    return names["f"]


@pytest.mark.parametrize("watches", [False, True])
def test_the_answers_stay_the_same_and_the_work_is_bounded(watches):
    counters, plain = Counters(), {}
    exec(SOURCE, plain)
    f = loaded(SOURCE, counters, watches)
    for n in range(8):
        counters.start(10_000)
        assert f(n) == plain["f"](n)
    with pytest.raises(TooMuchWork):
        f(10_000)


def test_each_side_of_a_comparison_is_a_feature_of_its_own():
    counters, seen = Counters(), set()
    f = loaded("def f(n): return n < 50", counters)
    for n in (48, 49, 50, 51, 52):
        counters.start(100)
        f(n)
        seen.add(counters.features()[0])
    assert len(seen) == 5


@pytest.mark.parametrize(
    "body",
    [
        "@lru_cache(None)\ndef f(n):\n    return n < 2 or f(n - 1) + f(n - 2)",
        "def f(n):\n    if n in memo:\n        return memo[n]\n    memo[n] = n < 2 or f(n - 1) + f(n - 2)\n    return memo[n]",
        "def f(n):\n    if n not in memo:\n        memo[n] = n < 2 or f(n - 1) + f(n - 2)\n    return memo[n]",
    ],
)  # fmt: skip
def test_without_its_memo_it_gives_the_same_with_far_more_work(body):
    source = f"from functools import lru_cache\nmemo = {{}}\n{body}"
    work = []
    for text in (source, *without_memos(source)):
        counters = Counters()
        counters.start(10**7)
        assert loaded(text, counters)(15) == 987
        work.append(10**7 - counters.left)
    assert work[1] > 20 * work[0]


def test_the_constants_of_any_language():
    found = constants_in(
        "// 77\nint m = 1e9 + 7, a = 0xFF, b = 1 << 20; if (s == \"ab\" || c == 'x') return 1;"
    )
    assert {"ab", "x", 10**9, 7, 255, 2**20} <= set(found)
    assert 77 not in found
