"""`judge new` with other nodes, other languages, promises and stubs."""

import itertools

import pytest
from support.authoring import made, new, statement_of
from support.harness import grade, grade_all, judge, need, slow_except, write

from judge.errors import UsageError
from judge.kinds.function.authoring.draft import Draft
from judge.kinds.function.authoring.statement import read_statement
from judge.kinds.registry import load_problem

NODES = "The number of nodes in the {} is in the range [{}, 60].\n0 <= Node.val <= 100"
CLONE = """def f(node: 'Node') -> 'Node':
    made = {None: None}
    def copy(old):
        if old not in made:
            made[old] = Node(old.val)
            made[old].neighbors = [copy(other) for other in old.neighbors]
        return made[old]
    return copy(node)"""
CYCLE = """def f(head: ListNode) -> ListNode:
    seen = set()
    while head and head not in seen: seen.add(head); head = head.next
    return head"""
ANCESTOR = """def f(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    if root in (None, p, q): return root
    left, right = f(root.left, p, q), f(root.right, p, q)
    return root if left and right else left or right"""
DEPTH = "def f(node: 'Node') -> int:  # it has left, right and parent\n    return 1 + f(node.parent) if node else 0"
CONNECT = """def f(root: 'Node') -> 'Node':
    if root and root.left:
        root.left.next, root.right.next = root.right, root.next and root.next.left
        f(root.left), f(root.right)
    return root"""
LEVELS = "def f(head: 'Node') -> int:  # it has head.prev too\n    return max(1 + f(head.child), f(head.next)) if head else 0"
CODEC = """class Codec:
    def encode(self, words: list[str]) -> str: return json.dumps(words)
    def decode(self, text: str) -> list[str]: return json.loads(text)"""
COMPACT = "def f(a: list[int]) -> int:\n    kept = [x for x in a if x]\n    a[: len(kept)] = kept\n    return len(kept)"
GREET = "def f(n: int, step: int = 2) -> int: return n + step"
# A statement, the reference, and a wrong solution that passes the example.
SHAPES = {
    "graph": (statement_of("Return a deep copy of the graph.", "adjList = [[2],[1]]", "[[2],[1]]", NODES.format("graph", 0)), CLONE, CLONE.replace("old.neighbors]", "old.neighbors[:2]]")),
    "random": (statement_of("Return a deep copy.", "head = [[7,null],[1,0]]", "[[7,null],[1,0]]", NODES.format("list", 0)), "def f(head: 'Node') -> 'Node': return head and (head.next, head.random) and deepcopy(head)", "def f(head): return head and deepcopy(head) if not head or not head.random else None"),
    "n-ary": (statement_of("Count the nodes.", "root = [1,null,3,2]", "3", NODES.format("tree", 1)), "def f(root: 'Node') -> int: return 1 + sum(map(f, root.children))", "def f(root): return 1 + len(root.children)"),
    "cycle": (statement_of("Return where the cycle starts.", "head = [3,2,0], pos = 1", "tail connects to node index 1", NODES.format("list", 0)), CYCLE, CYCLE.replace("head not in", "head.val not in").replace("add(head)", "add(head.val)")),
    "by value": (statement_of("Return the lowest common ancestor.", "root = [3,5,1], p = 5, q = 1", "3", NODES.format("tree", 2) + "\np != q"), ANCESTOR, "def f(root, p, q): return root"),
    "parent": (statement_of("Return the depth.", "tree = [3,5,1], node = 5", "2", NODES.format("tree", 1)), DEPTH, "def f(node): return 2 if node.parent else 1"),
    "next": (statement_of("You are given a perfect binary tree. Link each level.", "root = [1,2,3]", "[1,#,2,3,#]", NODES.format("tree", 0)), CONNECT, CONNECT.replace("root.next and root.next.left", "None")),
    "multilevel": (statement_of("Count the levels.", "head = [1,2,null,3]", "2", NODES.format("list", 0)) + "\n\nHow the list is written:\n\nLevel by level.", LEVELS, "def f(head): return 1 + f(head.child) if head else 0"),
    "codec": (statement_of("Encode and decode.", 'words = ["ab","c"]', '["ab","c"]', "1 <= words.length <= 9\n0 <= words[i].length <= 9\nwords[i] consists of 'a', 'b', 'c' and ','"), CODEC, CODEC.replace("json.dumps(words)", "','.join(words)").replace("json.loads(text)", "text.split(',')")),
    "first items": (statement_of("Remove each 0.", "a = [4,0,5]", "2, a = [4,5,_]", "1 <= a.length <= 50\n0 <= a[i] <= 9"), COMPACT, COMPACT.replace("= kept", "= sorted(kept)")),
    "default": (statement_of("Add the step.", "n = 1, step = 5", "6", "0 <= n, step <= 99"), GREET, GREET.replace("= 2", "= 1")),
}  # fmt: skip


@pytest.mark.parametrize("shape", slow_except("by value", SHAPES))
def test_a_shape_gets_cases_that_tell_right_from_wrong(tmp_path, shape):
    text, right, wrong = SHAPES[shape]
    results = grade_all(
        tmp_path, {"right.py": right, "wrong.py": wrong}, *made(tmp_path, text, right), clues=True
    )
    found = [(result["verdict"], result["groups"][0]["verdict"]) for result in results.values()]
    assert found == [("AC", "AC"), ("WA", "AC")]


SUMS = statement_of(
    "Return the sum of the rows, plus k.",
    "g = [[1,2],[3,5]], k = 1",
    "12",
    "1 <= g.length, g[i].length <= 9\n0 <= g[i][j], k <= 99",
)
REFERENCES = {
    "java": ("java", "class Solution {\n  // int old(int x) {}\n  public long total(int[][] g, final int k) { long t = k; for (int[] r : g) t += sum(r); return t; }\n  private int sum(int[] r) { return Arrays.stream(r).sum(); }\n}"),
    "cpp": ("cpp", "class Solution {\npublic:\n  long long total(const vector<vector<int>>& g, int k) { long long t = k; for (auto& r : g) for (int x : r) t += x; return t; }\n};"),
    "go": ("go", "func total(g [][]int, k int) (t int64) {\n  for _, r := range g { for _, x := range r { k += x } }\n  return int64(k)\n}"),
    "csharp": ("cs", "public class Solution { public long Total(IList<IList<int>> g, int k) { return k + g.Sum(r => r.Sum()); } }"),
    "typescript": ("ts", "function total(g: number[][], k: number): number { return g.flat().reduce((a, b) => a + b, k); }"),
    "javascript": ("js", "/**\n * @param {number[][]} g\n * @param {number} k\n * @return {number}\n */\nvar total = function (g, k) { return g.flat().reduce((a, b) => a + b, k); };"),
}  # fmt: skip


@pytest.mark.parametrize("name", slow_except(None, REFERENCES))
def test_the_reference_may_be_in_any_language(tmp_path, name):
    need(name)
    suffix, source = REFERENCES[name]
    problem = made(tmp_path, SUMS, source, name=f"s.{suffix}")
    right = "def total(g, k): return k + sum(map(sum, g))"
    results = grade_all(
        tmp_path, {"a.py": right, "b.py": right.replace("sum, g", "sum, g[:2]")}, *problem
    )
    assert [result["verdict"] for result in results.values()] == ["AC", "WA"]
    assert judge("verify", *problem).returncode == 0


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("a.java", "class Bag { public Bag(int size) {} public void put(String s) {} public boolean has(String s) { return true; } }"),
        ("a.cpp", "class Bag {\npublic:\n Bag(int size) : n(size) {}\n void put(string s) {}\n bool has(string s) { return true; }\n int n;\n};"),
        ("a.cs", "public class Bag { public Bag(int size) {} public void Put(string s) {} public bool Has(string s) { return true; } }"),
        ("a.go", "type Bag struct{}\nfunc Constructor(size int) Bag { return Bag{} }\nfunc (b *Bag) Put(s string) {}\nfunc (b *Bag) Has(s string) bool { return true }"),
        ("a.ts", "class Bag {\n constructor(size: number) {}\n put(s: string): void {}\n has(s: string): boolean { return true; }\n}"),
        ("a.js", "var Bag = function (size) {};\nBag.prototype.put = function (s) {};\nBag.prototype.has = function (s) { return true; };"),
    ],
)  # fmt: skip
def test_a_class_is_read_in_any_language(file, source):
    text = 'Input\n["Bag","put","has"]\n[[2],["ab"],["ab"]]\nOutput\n[null,null,true]'
    interface = Draft.of("", read_statement(text), source, file).interface
    assert list(map(str, interface.methods)) == [
        "Bag:void:int",
        "put:void:string",
        "has:bool:string",
    ]


PAIR = """def f(a: list[int], t: int) -> list[int]:
    seen = {}
    for at, x in enumerate(a):
        if t - x in seen: return [seen[t - x], at]
        seen[x] = at"""


@pytest.mark.slow
def test_exactly_one_answer(tmp_path):
    bounds = "2 <= a.length <= 300\n-10^6 <= a[i], t <= 10^6\nOnly one valid answer exists."
    prose = "Return indices of two items that add up to t, in any order."
    made(tmp_path, statement_of(prose, "a = [2,7,11], t = 9", "[0,1]", bounds), PAIR)
    inputs = [case.input for case in load_problem(tmp_path / "p").corpus().cases]
    counts = {sum(x + y == i["t"] for x, y in itertools.combinations(i["a"], 2)) for i in inputs}
    assert (counts, len(inputs) > 80, max(len(i["a"]) for i in inputs) > 100) == ({1}, True, True)


STACK = """class Stack:
    def __init__(self): self.items = []
    def push(self, x: int) -> None: self.items.append(x)
    def pop(self) -> int: return self.items.pop()"""
CALLS = 'Input\n["Stack","push","pop"]\n[[],[4],[]]\nOutput\n[null,null,4]\n\nConstraints:\n0 <= x <= 9\nAt most 300 calls will be made.\nAll the calls to pop are valid.'


@pytest.mark.slow
def test_calls_on_which_the_reference_raises_are_dropped(tmp_path):
    made(tmp_path, CALLS, STACK)
    rows = [case.input["calls"][1:] for case in load_problem(tmp_path / "p").corpus().cases]
    heights = [list(itertools.accumulate(1 if c == "push" else -1 for c in row)) for row in rows]
    assert (min(map(min, heights)), max(map(len, heights)) > 200) == (0, True)


def test_a_promise_that_the_reference_cannot_check_is_a_doubt(tmp_path):
    status, said = new(tmp_path, CALLS, STACK.replace("pop()", "pop() if self.items else 0"))
    assert (status, "answers all that were drawn alike" in said) == (1, True)


@pytest.mark.parametrize("stub", slow_except("generators", ["generators", "validator"]))
def test_a_finished_stub_settles_a_rule(tmp_path, stub):
    text = statement_of(
        "Return the sum.",
        "a = [4,1,9]",
        "14",
        "1 <= a.length <= 30\n0 <= a[i] <= 900\nEach item is a square.",
    )
    assert new(tmp_path, text, "def f(a): return sum(a)")[0] == 1
    folder = tmp_path / "p/reference"
    bodies = {
        "generators": "return {'a': [random.randint(0, 30) ** 2 for _ in range(size)]}",
        "validator": "if any(int(x**0.5) ** 2 != x for x in a): raise ValueError('no square')",
    }
    written = (folder / f"{stub}.stub.py").read_text()
    assert "# - Each item is a square" in written
    write(folder / f"{stub}.py", written.replace("raise NotImplementedError", bodies[stub]))
    settings = folder / "problem.yaml"
    write(settings, settings.read_text().replace("  - Each item is a square\n", ""))
    assert judge("generate", "--problem", tmp_path / "p").returncode == 0
    cases = load_problem(tmp_path / "p").corpus().cases
    assert len(cases) > 50
    assert {x for case in cases for x in case.input["a"]} <= {n * n for n in range(31)}


def test_several_answers_leave_a_checker_to_finish(tmp_path):
    text = statement_of(
        "Return any item of a.", "a = [4,1,9]", "4", "1 <= a.length <= 30\n0 <= a[i] <= 9"
    )
    assert new(tmp_path, text, "def f(a): return a[0]")[0] == 1
    assert (
        "def check(a, expected, actual):" in (tmp_path / "p/reference/checker.stub.py").read_text()
    )
    assert grade(tmp_path / "s.py", "--problem", tmp_path / "p")["verdict"] == "AC"


def test_a_variable_named_prev_makes_no_list_doubly_linked():
    text = read_statement(statement_of("Count.", "head = [1]", "1", NODES.format("list", 1)))
    source = "def f(head: Node) -> int:\n    prev = head.next\n    return 1"
    assert (
        str(Draft.of("p", text, f"{source} + bool(head.prev)", "a.py").interface.entry)
        == "f:int:DoublyNode"
    )
    with pytest.raises(UsageError, match="which a problem cannot have"):
        Draft.of("p", text, source, "a.py")
