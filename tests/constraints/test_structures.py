"""Structured inputs: each line refuses what it should, and inputs that obey it can be drawn."""

from dataclasses import replace

import pytest
from support.constraints import constraints_for, generator_for

from judge.constraints.styles import LARGE

A = "3 <= a.length <= 500; -999 <= a[i] <= 999"
AB = "1 <= a.length, b.length <= 500; 0 <= a[i], b[i] <= 999"
GRID = "n == g.length == g[i].length; 1 <= n <= 20; 0 <= g[i][j] <= 999"
ORDERS = "1 <= preorder.length <= 500; 0 <= preorder[i] <= 999"
# Parameters, bounds, the line, a legal input and an illegal one.
ROWS = [
    ("a:int[]", A, "a[i] <= a[i + 1]", [[1, 1, 2]], [[1, 2, 1]]),
    ("a:int[]", A, "a[i] > a[i + 1] for 0 <= i < a.length - 1", [[3, 2, 1]], [[3, 2, 2]]),
    ("a:int[]", A, "a[i] != a[i + 1]", [[1, 2, 1]], [[1, 2, 2]]),
    ("a:int[]", A, "a is an ascending array that is possibly rotated", [[5, 1, 3]], [[1, 5, 3]]),
    ("a:int[]", A, "a is guaranteed to be a mountain array", [[1, 5, 3]], [[1, 5, 5]]),
    ("a:int[]", A, "a is a palindrome", [[1, 5, 1]], [[1, 5, 5]]),
    ("a:int[]", A, "a has a majority element", [[1, 5, 1]], [[1, 5, 1, 5]]),
    ("a:int[]", A, "Each element in the array appears twice except for one element which appears only once", [[1, 5, 1]], [[1, 5, 2]]),
    ("a:int[]", A, "The product of any subarray of a is guaranteed to fit in a 32-bit integer", [[999, 999, 999, 0, 9]], [[999] * 4]),
    ("a:int[]", A, "a is the preorder traversal of a BST", [[5, 1, 7]], [[5, 7, 1]]),
    ("a:int[] k:int", "1 <= a.length <= 500; 1 <= a[i] <= 9", "1 <= k <= sum(a)", [[1, 2], 3], [[1, 2], 4]),
    ("a:int[] k:int", A, "k is in the range [1, the number of unique elements in the array]", [[1, 1, 2], 2], [[1, 1, 2], 3]),
    ("a:int[] k:int", A, "k is in a", [[1, 2, 3], 3], [[1, 2, 3], 4]),
    ("a:int[] b:int[]", AB, "All the integers of a also appear in b", [[2], [1, 2]], [[3], [1, 2]]),
    ("a:int[] b:int[]", AB, "a is an anagram of b", [[2, 1], [1, 2]], [[1, 1], [1, 2]]),
    ("a:int[] b:int[]", AB, "a is a subsequence of b", [[1, 3], [1, 2, 3]], [[3, 1], [1, 2, 3]]),
    ("parent:int[]", "n == parent.length; 1 <= n <= 500", "0 <= parent[i] < n for i != 0", [[-1, 2, 0]], [[-1, 2, 1]]),
    ("preorder:int[] inorder:int[]", ORDERS, "inorder is the inorder traversal of the tree", [[1, 2, 3], [2, 1, 3]], [[1, 2, 3], [3, 1, 2]]),
    ("preorder:int[] postorder:int[]", ORDERS, "postorder is the postorder traversal of the tree", [[1, 2, 3], [2, 3, 1]], [[1, 2, 3, 4], [2, 3, 4, 1]]),
    ("s:string", "2 <= s.length <= 500; s consists of '(', ')', '[' and ']'", "s is a balanced parentheses string", ["([])"], ["([)]"]),
    ("s:string", "s.length == 5", 's is in the format "HH:MM"', ["23:59"], ["24:00"]),
    ("g:int[][]", GRID, "g[i][j] == g[j][i]", [[[1, 2], [2, 3]]], [[[1, 2], [3, 3]]]),
    ("g:int[][]", GRID, "All integers in g are unique", [[[1, 2], [3, 4]]], [[[1, 2], [2, 4]]]),
    ("g:int[][]", GRID, "All the integers in each column are sorted in ascending order", [[[2, 1], [3, 1]]], [[[2, 1], [1, 3]]]),
    ("g:int[][]", "1 <= g.length <= 300; g[i] = [s, e]; 0 <= s < e <= 10^5", "g is disjoint", [[[5, 6], [1, 2]]], [[[1, 5], [4, 6]]]),
    ("g:int[][]", "1 <= g.length <= 300; g[i] = [s_i, e_i]; 0 <= s_i, e_i <= 10^5", "s_i < s_i+1", [[[1, 0], [2, 0]]], [[[2, 0], [2, 0]]]),
    ("g:int[][]", "1 <= g.length <= 300; g[i] = [s_i, e_i]; 0 <= s_i < e_i <= 10^5", "ei < si+1", [[[1, 2], [3, 4]]], [[[3, 4], [1, 2]]]),
    ("a:int[]", A, "Each number in a appears either once or twice", [[1, 1, 2]], [[1, 1, 1]]),
    ("s:char[]", "1 <= s.length <= 99; s[i] is 'a' or ' '", "There is at least one word in s", [["a", " "]], [[" "]]),
    ("root:TreeNode", "The number of nodes in the tree is in the range [0, 500]; 0 <= Node.val <= 9", "The tree is guaranteed to be complete", [[1, 2]], [[1, None, 2]]),
    ("root:NaryNode", "The number of nodes in the tree is in the range [0, 500]; 0 <= Node.val <= 9", "The height of the n-ary tree is at most 9", [[1, None, 2]], [[1, None] * 10]),
    ("root:TreeNode", "The number of nodes in the tree is in the range [0, 500]; 0 <= Node.val <= 9", "The tree is a perfect binary tree", [[1, 2, 3]], [[1, 2]]),
    ("root:ParentNode", "The number of nodes is at most 500; 0 <= Node.val <= 999", "All Nodes will have unique values", [[1, None, 2]], [[1, None, 1]]),
    ("root:TreeNode", "The number of nodes is at most 500", "Each node's value is between [0 - 9]", [[9]], [[10]]),
    ("head:DoublyNode", "0 <= Node.val <= 9", "The number of nodes in the list is an even integer in the range [2, 500]", [[1, 2]], [[1, 2, 3]]),
    ("head:MultilevelNode", "0 <= Node.val <= 9", "The number of Nodes will not exceed 3", [[1, 2, None, 3]], [[1, 2, None, 3, 4]]),
    ("g:int[][]", "g.length == g[i].length == 3; 0 <= g[i][j] <= 9", "Sum of g is equal to 9", [[[1] * 3] * 3], [[[2] * 3] * 3]),
    ("g:int[][]", "n == g.length == g[i].length; 1 <= n <= 20; g[i][j] is 0 or 1", "The number of 1's in the grid is in the range [1, 3]", [[[1]]], [[[1, 1], [1, 1]]]),
    ("a:int[] k:int", "1 <= a.length <= 500; 1 <= a[i] <= 9; k <= 99", "k is greater than or equal to the maximum element in a", [[1, 4], 4], [[1, 4], 3]),
    ("a:int[] k:int", f"{A}; 1 <= k <= 3", "The sum of a is divisible by k", [[1, 2, 3], 3], [[1, 2, 4], 3]),
    ("a:int[]", "1 <= a.length <= 500", "a[i] is either -2, -1, or an integer in the range [1, 9]", [[-2, 9]], [[0]]),
    ("a:int[]", "1 <= a.length <= 500", "a[i] is -1, 0, or 2^31 - 1", [[2**31 - 1]], [[31]]),
    ("a:int[] b:int[]", AB, "Both arrays are in strictly ascending order", [[1, 2], [1, 2]], [[1, 2], [1, 1]]),
    ("s:string", "s.length == 8", 's is a valid time in the format "HH:MM:SS"', ["23:59:59"], ["23:59:60"]),
    ("s:string", "s.length == 10", "s represents a calendar date between Jan 1^st, 1900 and Dec 31^st, 2019", ["2000-02-29"], ["1900-02-29"]),
    ("| s:string | s:string", "1 <= s.length <= 9; s in g consists of lowercase English letters; s in h consists of '.' or lowercase English letters", "There will be at most 2 dots in s for h queries", [["f", "h"], [[], ["a.."]]], [["f", "h"], [[], ["..."]]]),
]  # fmt: skip
each_row = pytest.mark.parametrize(
    ("parameters", "bounds", "line", "legal", "illegal"), ROWS, ids=[row[2] for row in ROWS]
)


@each_row
def test_the_line_tells_them_apart(parameters, bounds, line, legal, illegal):
    constraints = constraints_for(parameters, f"{bounds}; {line}")
    names = constraints.interface.input_names
    broken = [
        constraints.broken_by(dict(zip(names, each, strict=True))) for each in (legal, illegal)
    ]
    assert (constraints.not_understood, broken) == ([], [None, line])


@each_row
def test_small_and_large_ones_are_drawn(parameters, bounds, line, legal, illegal):
    generator = generator_for(parameters, f"{bounds}; {line}")
    small = {repr(generator.small(str(seed))) for seed in range(40)} - {"None"}
    large = generator.draw(replace(LARGE["random"], most_items=2000), "")
    assert (len(small) > 15, generator.open_terms()) == (True, [])
    assert len(repr(large)) >= max(map(len, small)) / 2


def test_an_alphabet_holds_for_its_own_method():
    constraints = constraints_for(*ROWS[-1][:2])
    broken = [constraints.broken_by({"calls": ["f", m], "arguments": [[], ["a."]]}) for m in "gh"]
    assert broken == ["s in g consists of lowercase English letters", None]


def test_what_an_input_may_have_is_no_rule():
    constraints = constraints_for("s:string", "s may contain leading zeros")
    assert (constraints.not_understood, constraints.broken_by({"s": "007"})) == ([], None)


def test_a_bound_on_a_name_for_a_length_bounds_the_length():
    generator = generator_for("a:int[]", "a.length == n + 1; 1 <= n <= 50; 0 <= a[i] <= 3")
    assert (2, 51) in generator.ranges().values()


def test_indexes_that_count_from_one_leave_the_first_item_open():
    generator = generator_for("p:int[]", "p.length == 2; 1 <= p[1], p[2] <= 9")
    assert generator.open_terms() == ["p[i]"]


def test_the_sum_of_a_row_is_not_taken_for_that_of_the_table():
    lines = ["sum(g[i]) <= 9", "sum(g) <= 9"]
    assert constraints_for("g:int[][]", "; ".join(lines)).not_understood == lines[:1]


@pytest.mark.parametrize(("kind", "fits", "breaks"), [("string", "abc", "abcd"), ("string[]", ["a", "bc"], ["ab", "cd"])])  # fmt: skip
def test_characters_are_counted_over_all_words(kind, fits, breaks):
    line = "The number of characters in w <= 3"
    constraints = constraints_for(f"w:{kind}", line)
    assert [constraints.broken_by({"w": each}) for each in (fits, breaks)] == [None, line]
