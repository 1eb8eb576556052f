"""What a test can do with a module in another process. Plain pytest is the measure."""

import subprocess
import sys
import textwrap

import pytest
from support.harness import grade, write
from support.suites import failures, grade_texts, make_suite

SOLUTION = """
import collections, dataclasses, datetime, enum, fractions, json, os, random, sys, time
from random import randint

LIMIT = 3
count = 0
Point = collections.namedtuple("Point", "x y")

class Colour(enum.IntEnum):
    RED = 1
    BLUE = 2

class Lost(OSError): pass

class Refused(ValueError):
    def __init__(self, code):
        super().__init__(f"refused with {code}")
        self.code = code

@dataclasses.dataclass(frozen=True, order=True)
class Size:
    "A size."
    n: int
    def __add__(self, other): return Size(self.n + getattr(other, "n", other))
    __radd__ = __add__

class Box:
    made = 0
    def __init__(self, items=None):
        self.items = [] if items is None else items
        Box.made += 1
    def add(self, item): self.items.append(item)
    def __len__(self): return len(self.items)
    def __contains__(self, item): return item in self.items
    def __enter__(self): return self
    def __exit__(self, kind, error, trace): return kind is KeyError
    @property
    def first(self): return self.items[0]
    @classmethod
    def of(cls, *items): return cls(list(items))

class BigBox(Box): pass

def same(x): return x
def named(a, *, b=2, **more): return a, b, more
def fill(rows):
    "Fill it."
    rows[0][0] = rows
def tally(text): return collections.Counter(text)
def apply(f, *values): return [f(value) for value in values]
def evens(n):
    for i in range(0, n, 2):
        if (yield i): return
def refuse(code): raise Refused(code)
def greet():
    print("Hello,", input("Name? "))
    print("done", file=sys.stderr)
def total_of_input(): return sum(map(int, sys.stdin))
def first_line(path):
    with open(path) as file: return file.readline().strip()
def save(path, text):
    with open(path, "w") as file: file.write(text)
def roll(): return randint(1, 6)
def pick(items): return random.choice(items)
def over_limit(n): return n > LIMIT
def twice_rolled(): return roll() + roll()
def bump():
    global count
    count += 1
def adder(n): return lambda x: x + n
def ask(source): return source.fetch(1) + source.size
def leave(): sys.exit(3)
def now(): return time.time()
def setting(): return os.environ.get("COLOUR"), sys.argv[1:]
def parse(text): return json.loads(text)
def sizes(): return {Size(1): "one", Size(2): "two"}
"""
PYTEST = """
import copy, datetime, decimal, fractions, inspect, io, json, math, random, collections
from pathlib import Path
from unittest import mock
import pytest
import work
from work import *
from helper import Source

@pytest.mark.parametrize("value", [
    None, True, 10**5000, -0.5, math.inf, "\\ud800é", b"\\0", (1, [2]), {1: {2}, (3,): None}, frozenset({1}),
    range(3), 1j, decimal.Decimal("1.10"), fractions.Fraction(1, 3), datetime.date(2020, 2, 29), bytearray(b"a"),
    collections.deque([1], 2), collections.defaultdict(list), collections.OrderedDict(a=1), Path("a"), int,
], ids=lambda value: type(value).__name__)
def test_value(value):
    assert same(value) == value and type(same(value)) is type(value)

def test_keywords(): assert named(1, b=3, self=4) == (1, 3, {"self": 4})
def test_identity():
    rows = [[0], [0]]
    assert same(rows) is rows
    fill(rows)
    assert rows[0][0] is rows and rows[1] == [0]
def test_a_list_that_both_keep():
    items = [1]
    box = Box(items)
    box.add(2)
    items.append(3)
    box.items.append(4)
    assert items == [1, 2, 3, 4] and len(box) == 4 and 3 in box and box.first == 1
def test_counter(): assert tally("aab").most_common(1) == [("a", 2)]
def test_callbacks():
    assert apply(lambda x: same(x) * 2, 1, 2) == [2, 4] and apply(str.upper, "a") == ["A"]
    with pytest.raises(ZeroDivisionError):
        apply(lambda x: 1 / x, 0)
def test_closure(): assert adder(1)(2) == 3
def test_generator():
    numbers = evens(9)
    assert inspect.isgenerator(numbers) and next(numbers) == 0 and numbers.send(0) == 2 and list(numbers) == [4, 6, 8]
def test_own_exception():
    with pytest.raises(Refused, match="with 7") as caught:
        refuse(7)
    assert caught.value.code == 7 and isinstance(caught.value, ValueError) and caught.type is Refused
def test_a_field_of_a_built_in_base(): assert Lost(2, "gone").errno == 2
def test_library_exception():
    with pytest.raises(json.JSONDecodeError):
        parse("{")
def test_exit():
    with pytest.raises(SystemExit) as caught:
        leave()
    assert caught.value.code == 3
def test_classes():
    before = Box.made
    big = BigBox.of(1)
    assert isinstance(big, Box) and type(big) is BigBox and issubclass(BigBox, Box) and Box.made == before + 1
    assert vars(big) == {"items": [1]} and not hasattr(big, "colour") and not Box()
    assert copy.deepcopy(big).items == [1]
def test_operators():
    assert Size(1) + Size(2) == Size(3) != Size(4) and sum([Size(1), Size(2)]) == Size(3)
    assert sorted([Size(2), Size(1)]) == [Size(1), Size(2)] and sizes()[Size(2)] == "two"
    assert repr(Size(1)) == "Size(n=1)" and Size.__doc__ == "A size." and fill.__doc__ == "Fill it."
    with pytest.raises(AttributeError):
        Size(1).n = 2
def test_named_tuple_and_enum():
    x, y = Point(1, 2)
    assert Point(x, y) == (1, 2) and isinstance(Point(1, 2), tuple)
    assert list(Colour) == [Colour.RED, Colour["BLUE"]] and Colour(1) is Colour.RED == 1
def test_context_manager():
    with Box() as box:
        raise KeyError(box)
def test_approx(): assert same([0.1 + 0.2]) == pytest.approx([0.3])
def test_input_and_print(monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda prompt: prompt[:4])
    greet()
    assert capsys.readouterr() == ("Hello, Name\\n", "done\\n")
def test_stdin(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("you\\n1\\n2\\n"))
    greet()
    assert capsys.readouterr().out == "Name? Hello, you\\n" and total_of_input() == 3
def test_patched_print():
    with mock.patch("builtins.print") as printing, mock.patch("work.input", return_value="x", create=True):
        greet()
    printing.assert_any_call("Hello,", "x")
def test_patched_open():
    with mock.patch("builtins.open", mock.mock_open(read_data="a\\nb")) as opening:
        assert first_line("nowhere") == "a"
    opening.assert_called_once_with("nowhere")
def test_files(tmp_path, monkeypatch):
    assert first_line("words.txt") == first_line(Path(__file__).with_name("words.txt")) == "apple"
    monkeypatch.chdir(tmp_path)
    save("out.txt", "text")
    assert (tmp_path / "out.txt").read_text() == "text"
def test_random():
    with mock.patch("random.choice", side_effect=lambda items: items[-1]), mock.patch("work.randint", return_value=9):
        assert (pick([1, 2]), roll()) == (2, 9)
    random.seed(5)
    assert roll() == random.Random(5).randint(1, 6)
def test_patched_names(monkeypatch):
    monkeypatch.setattr(work, "LIMIT", 9)
    monkeypatch.setattr(work, "roll", lambda: 10)
    monkeypatch.setattr(Box, "add", lambda box, item: box.items.append(-item))
    box = Box()
    box.add(1)
    assert not over_limit(5) and twice_rolled() == 20 and box.items == [-1]
def test_patches_are_undone():
    box = Box()
    box.add(1)
    assert over_limit(5) and twice_rolled() <= 12 and box.items == [1]
def test_a_global():
    work.count = 4
    bump()
    assert work.count == 5
def test_objects_of_the_test(made_in_conftest):
    source = mock.Mock(size=2)
    source.fetch.return_value = 1
    assert ask(Source()) == ask(source) == made_in_conftest
def test_time_and_settings(monkeypatch):
    monkeypatch.setenv("COLOUR", "red")
    monkeypatch.setattr("sys.argv", ["work", "-v"])
    with mock.patch("time.time", return_value=5):
        assert now() == 5 and setting() == ("red", ["-v"])
"""
UNITTEST = """
import contextlib, io, unittest
from unittest.mock import patch
from work import Box, Refused, greet, refuse

class Boxes(unittest.TestCase):
    @classmethod
    def setUpClass(cls): cls.box = Box()
    def test_1(self):
        self.box.add(1)
        self.assertEqual(self.box.items, [1])
    def test_2_sees_the_same_box(self): self.assertIn(1, self.box)
    def test_raises(self):
        for code in range(3):
            with self.subTest(code), self.assertRaisesRegex(Refused, str(code)):
                refuse(code)
    @patch("builtins.input", side_effect=["you"])
    def test_prints(self, _):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            greet()
        self.assertEqual(printed.getvalue(), "Hello, you\\n")
"""
DOCTEST = """
>>> from work import Size, refuse
>>> Size(1) + 1
Size(n=2)
>>> refuse(1)
Traceback (most recent call last):
work.Refused: refused with 1
"""
FILES = {
    "test_values.py": PYTEST,
    "units/boxes_test.py": UNITTEST,
    "sizes.txt": DOCTEST,
    "conftest.py": "import pytest\n@pytest.fixture\ndef made_in_conftest(): return 3\n",
    "helper.py": "class Source:\n    size = 2\n    def fetch(self, n): return n\n",
    "words.txt": "apple\npear\n",
}


def test_every_test_has_the_result_that_plain_pytest_gives(tmp_path):
    problem = make_suite(tmp_path / "p", SOLUTION, FILES)
    wrong = SOLUTION.replace("def same(x): return x", "def same(x): return x or 0")
    wrong = wrong.replace("Refused(code)", "Refused(code and 1)").replace("Hello,", "Hi")
    results = grade_texts(tmp_path, {"right": SOLUTION, "wrong": wrong}, *problem)
    assert (results["right"]["verdict"], results["right"]["total"]) == ("AC", 53)
    cases = tmp_path / "p/cases"
    write(cases / "work.py", wrong)
    command = [sys.executable, "-m", "pytest", "-v", "--tb=no", "--doctest-glob=sizes.txt"]
    said = subprocess.run(command, cwd=cases, capture_output=True, text=True, check=False).stdout
    lines = (line for line in said.split("\n") if line.startswith(("FAILED", "SUBFAILED")))
    plain = {line.partition("::")[2].partition(" ")[0].replace("::", ".") for line in lines}
    assert len(plain) > 6
    assert set(failures(results["wrong"])) == plain


@pytest.mark.slow
def test_many_calls_with_lists_that_both_sides_keep(tmp_path):
    tests = """
        from work import Box
        def test_many():
            box, rows = Box(), [[i] for i in range(10_000)]
            for row in rows:
                box.add(row)
            assert box.items == rows
        def test_long():
            numbers = list(range(400_000))
            Box(numbers).add(-1)
            assert numbers[-1] == -1
    """
    problem = make_suite(tmp_path / "p", SOLUTION, tests, limits={"time_seconds": 30})
    assert grade(write(tmp_path / "work.py", SOLUTION), *problem)["verdict"] == "AC"


@pytest.mark.slow
def test_a_fault_costs_only_the_tests_that_meet_it(tmp_path):
    solution = """
        LIMIT = 1
        class Oops(Exception): pass
        def a(): return 1
        def b(): return 2
    """
    tests = """
        import pytest
        from work import a, b, LIMIT, Oops
        def test_a(): assert a() == 1
        def test_b(): assert b() == 2
        def test_b_caught():
            try: b()
            except BaseException: pass
        def test_limit(): assert LIMIT is not None
        def test_a_again(): assert a() == 1
    """
    problem = make_suite(
        tmp_path / "p", solution, tests, limits={"time_seconds": 0.4, "memory_mib": 48}
    )
    right = textwrap.dedent(solution)

    def with_b(body):
        return right.replace("return 2", body)

    def both(verdict):
        return {"test_b": verdict, "test_b_caught": verdict}

    expected = {
        right + "print(a(), input())\nexit()\nwhile True: pass\n": {},
        "import numpy\n" + right: {},
        right.replace("return 1", "return\u00a01"): {},
        with_b("return 3"): {"test_b": "WA"},
        with_b("return 1 / 0"): {"test_b": "RE"},
        with_b("exit()"): {"test_b": "RE"},
        with_b("raise KeyboardInterrupt"): {"test_b": "RE"},
        with_b("return b()"): {"test_b": "RE"},
        with_b("import os; os._exit(0)"): both("RE"),
        with_b("\n    while True: pass"): both("TLE"),
        with_b("import time; time.sleep(60)"): both("TLE"),
        with_b("return len(bytes(range(256)) * 2**18)"): both("MLE"),
        with_b("\n    while True: print('x' * 100000)"): both("OLE"),
        with_b("return (2"): both("RE"),
        right.replace("def b", "def c"): both("RE"),
        right.replace("LIMIT", "MOST"): {"test_limit": "RE"},
    }
    results = grade_texts(tmp_path, {f"s{i}": text for i, text in enumerate(expected)}, *problem)
    assert dict(zip(expected, map(failures, results.values()), strict=True)) == expected
    assert "was left out: line 6" in results["s0"]["notes"][0]
    assert "does not define b" in results["s14"]["message"]


@pytest.mark.slow
def test_a_fault_while_one_file_is_imported_spares_the_others(tmp_path):
    files = {
        "test_a.py": "from work import a, b\nMADE = a()\ndef test_made(): assert MADE == 1\ndef test_beside(): assert b() == 2",
        "test_b.py": "from work import b\ndef test_b(): assert b() == 2",
    }
    solution = "def a(): return 1\ndef b(): return 2\n"
    problem = make_suite(tmp_path / "p", solution, files, limits={"time_seconds": 0.4})
    texts = {
        "raises": solution.replace("1", "1 / 0"),
        "loops": solution.replace("return 1", "\n    while True: pass"),
    }
    results = grade_texts(tmp_path, texts, *problem)
    assert failures(results["raises"]) == {"test_made": "RE"}
    assert failures(results["loops"]) == {"test_made": "TLE", "test_beside": "TLE"}
