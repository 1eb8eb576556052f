"""Constraints as LeetCode writes them: what they refuse, and the inputs derived from them."""

import hashlib
import itertools
import json
from dataclasses import replace

import pytest
from support.constraints import constraints_for, generator_for

from judge.constraints import shrinking
from judge.constraints.styles import LARGE

ROWS = "1 <= n <= 50; edges[i] = [u_i, v_i]; 0 <= ui, vi < n"
# Parameters, lines, a legal input, and illegal ones, each with the line that it breaks.
PROBLEMS = [
    ("nums:int[] k:int", "1 <= k <= nums.length <= 10^5; -10⁹ ≤ nums[i] ≤ 10**9", [[5], 1], [([[5], 2], 0), ([[10**9 + 1], 1], 1)]),
    ("grid:int[][]", "m == grid.length; n == grid[i].length; 1 <= m * n <= 5 x 10^4; 0 <= grid[i][j] < n", [[[0, 1]]], [([[[0], []]], 1), ([[[0, 2]]], 3), ([[]], 2)]),
    ("a:int[] b:int[]", "n == a.length == b.length; `1 <= n <= 1,000`; a[i], b[i] are either 0 or 1.; n is even", [[0, 1], [1, 1]], [([[0, 1], [1]], 0), ([[0, 2], [1, 1]], 2), ([[0], [1]], 3)]),
    ("root:TreeNode", "The number of nodes in the tree is in the range [0, 1000].; -100 <= Node.val <= 10^4; root is a valid binary search tree.", [[2, None, 3]], [([[-101]], 1), ([[2, 3]], 2)]),
    ("head:ListNode", "The number of nodes in the list is n; 1 <= n <= 30; 0 <= Node.val <= 99; The list is guaranteed to be sorted in ascending order", [[1, 1]], [([[]], 1), ([[2, 1]], 3)]),
    ("s:string words:string[]", "1 <= s.length, words.length, words[i].length <= 20; s consists of only digits and '*'; words[i] contains only lowercase English letters; All the strings of words are unique", ["1*", ["a", "b"]], [(["a", ["a"]], 1), (["1", ["A"]], 2), (["1", ["a", "a"]], 3)]),
    ("s:string", "1 <= s.length <= 99; s consists of English letters and spaces ' '; All the words in s are separated by a single space; s contains exactly one 'Q'", ["Q b"], [(["Q  b"], 2), (["QQ"], 3)]),
    ("nums:int[]", "2 <= nums.length <= 500; 0 <= nums[i] <= 999; nums is sorted in decreasing order", [[2, 1]], [([[1, 1]], 2), ([[1, 2]], 2)]),
    ("p:int[]", "1 <= n == p.length <= 500; p is a permutation of the integers from 1 to n", [[2, 1]], [([[1, 3]], 1), ([[1, 1]], 1)]),
    ("n:int edges:int[][]", f"{ROWS}; edges.length == n - 1; The input is generated such that edges represents a valid tree.", [3, [[0, 2], [1, 2]]], [([3, [[0, 1], [1, 0]]], 4), ([2, [[0, 2]]], 2)]),
    ("n:int edges:int[][]", f"{ROWS}; 0 <= edges.length <= n * (n - 1) / 2; There are no repeated edges or self-loops; The graph is connected", [2, [[0, 1]]], [([3, [[0, 1], [1, 0]]], 4), ([3, [[0, 1]]], 5)]),
    ("spans:int[][] x:float", "1 <= spans.length <= 99; spans[i] = [from, to]; 0 <= from < to <= 10^9; spans is sorted by from in non-decreasing order; 0 < x < 0.5", [[[1, 2]], 0.25], [([[[1, 1]], 0.25], 2), ([[[2, 3], [1, 2]], 0.25], 3), ([[[1, 2]], 0.5], 4)]),
    ("t:int[][]", "1 <= t.length <= 20; t[0].length == 1; t[i].length == t[i - 1].length + 1; 0 <= t[i][j] <= 9", [[[1], [2, 3]]], [([[[1], [2]]], 2)]),
    ("size:int | key:int | key:int value:long", "1 <= size <= 9; 0 <= key < size; 0 <= value <= 10^15; At most 200 calls will be made to g and h", [["f", "h"], [[2], [1, 5]]], [([["f", "g"], [[2], [2]]], 1), ([["f"] + ["g"] * 201, [[2]] + [[0]] * 201], 3)]),
]  # fmt: skip
each_problem = pytest.mark.parametrize(
    ("parameters", "lines", "legal", "illegal"), PROBLEMS, ids=[row[0] for row in PROBLEMS]
)


@each_problem
def test_the_broken_line_is_named(parameters, lines, legal, illegal):
    constraints = constraints_for(parameters, lines)
    names = constraints.interface.input_names
    assert constraints.not_understood == []
    for values, line in [(legal, None), *illegal]:
        wanted = None if line is None else constraints.lines[line]
        assert constraints.broken_by(dict(zip(names, values, strict=True))) == wanted


@each_problem
def test_inputs_are_drawn_at_the_first_try_and_shrink(parameters, lines, legal, illegal):
    constraints, generator = constraints_for(parameters, lines), generator_for(parameters, lines)
    interface = constraints.interface
    small = [generator.small(str(seed)) for seed in range(60)]
    assert all(small)
    assert len(set(map(repr, small))) > 20
    large = generator.draw(replace(LARGE["random"], most_items=2000), "", 5)
    assert len(repr(large)) > max(map(len, map(repr, small))) / 2
    for _ in range(300):
        simpler = map(interface.checked, shrinking.smaller(interface, large))
        large, last = next((s for s in simpler if not constraints.broken_by(s)), None), large
        if large is None:
            break
    assert (large, len(repr(last)) < 60) == (None, True), last


@pytest.mark.parametrize(
    "line",
    [
        "nums is a valley array",
        "nums may contain at most one duplicate",
        "k is in s",
        "The length of each word in s is at most k",
        "nums[i] < nums[j]",
        "1 <= q <= 9",
        "nums[i][j] > 0",
        "k ^ k < 9",
        "s consists of vowels",
        "s consists of lowercase letters, except 'z'",
        "s contains 'a'",
        "k is 1, or an integer in the range [5, 10^9]",
        "0 <= nums[i] <= 9 for all i >= 1",
        "k < __import__('os').getpid()",
        "k < " + "(" * 150 + "1",
    ],
)
def test_a_line_is_never_half_understood(line):
    assert constraints_for("nums:int[] k:int s:string", line).not_understood == [line]


@pytest.mark.parametrize(
    ("line", "legal", "illegal"),
    [
        ("a[i].length == b[j].length", [3, 4], [3]),
        ("a[i][0] < b[j][0]", [2, 0], [1, 0]),
        ("a[i][0] <= b[j][0]", [1, 0], [0, 0]),
        ("a[i][0] != b[j][0]", [0, 0], [1, 0]),
    ],
)
def test_two_long_arrays_are_compared_without_trying_every_pair(line, legal, illegal):
    constraints = constraints_for("a:int[][] b:int[][]", line)
    a, b = [[1, 2]] * 100_000, [legal] * 100_000
    assert constraints.broken_by({"a": a, "b": b}) is None
    assert constraints.broken_by({"a": a, "b": [*b, illegal]}) == line
    assert constraints.broken_by({"a": [], "b": [illegal]}) is None


def test_a_sum_is_worked_out_once_for_all_items():
    constraints, ones = constraints_for("a:int[] b:int[]", "a[i] <= sum(b)"), [1] * 100_000
    assert constraints.broken_by({"a": [*ones, 100_000], "b": ones}) is None
    assert constraints.broken_by({"a": [*ones, 100_001], "b": ones}) == "a[i] <= sum(b)"


def test_an_index_beside_a_sum_must_range_over_the_other_side():
    constraints = constraints_for("a:int[] b:int[]", "b[i] <= sum(a) - a[i]; 1 <= sum(a) - a[i]")
    assert constraints.not_understood == ["1 <= sum(a) - a[i]"]
    assert constraints.broken_by({"a": [1, 2], "b": [2, 1]}) is None
    assert constraints.broken_by({"a": [1, 2], "b": [1, 2]}) == "b[i] <= sum(a) - a[i]"


def test_the_same_seed_gives_the_same_inputs_on_every_python():
    generators = (generator_for(*row[:2]) for row in PROBLEMS)
    drawn = [each.small(seed) for each, seed in itertools.product(generators, "abc")]
    assert hashlib.sha256(json.dumps(drawn).encode()).hexdigest()[:12] == "314b35a8dc69"
