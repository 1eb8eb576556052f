"""Several problems in one run, and their results saved, merged and reported again."""

import csv
import json
import re
import shutil
import textwrap
from xml.etree import ElementTree

import pytest
from support.harness import (
    CLASSROOM,
    CORRECT,
    EXAMPLES,
    ROOT,
    WRONG,
    function,
    grade,
    judge,
    make_problem,
    need,
    report,
    write,
)
from support.programs import ADD, make_program, write_all
from support.solutions import JAVA

from judge.intake.choice import Upload, choose
from judge.intake.files import File
from judge.intake.submission import Wanted
from judge.lms.system import Origin

FIND = "class Solution:\n    def find(self, n):\n        return n + 1\n"
FIND_ALL = "class Solution:\n    def findAll(self, n):\n        return [n] * n\n"
CLASS = {
    "a/one.py": FIND,
    "a/two.py": FIND_ALL,
    "b.py": FIND_ALL.replace("self, n", "me, k").replace("[n] * n", "[k]*k  # mine") + FIND,
    "c/only.py": FIND_ALL.replace("* n", "* 2"),
}
FORMATS = "table json junit csv markdown github html feedback sources"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assignment")
    for name, returns, solution in (("find", "int", FIND), ("findAll", "int[]", FIND_ALL)):
        settings = function(name, returns, n="int") | {"name": name}
        make_problem(
            folder / name, settings, {str(n): ({"n": n}, None) for n in (1, 2)}, solution=solution
        )
    write(folder / "private/more.yaml", "hidden: true\ncases: [{input: n = 77}]")
    problems = "[{folder: find, points: 30}, {folder: findAll, points: 70, add_cases: private}]"
    write(folder / "hw.yaml", f"format: 1\nname: Homework 2\nproblems: {problems}")
    for name, text in CLASS.items():
        write(folder / "class" / name, text)
    reports = [f"--report={name}=run/{name}" for name in FORMATS.split()]
    (folder / "run").mkdir()
    assert judge("run", "class", "--assignment", "hw.yaml", *reports, cwd=folder).returncode == 1
    return folder


def test_each_student_gets_each_part_and_a_total(home):
    saved = json.loads((home / "run/json").read_text())
    entries = [(e["student"], e["problem"], e["verdict"], e["score"]) for e in saved["submissions"]]
    assert entries == [
        *(
            (student, *rest)
            for student in "ab"
            for rest in (("find", "AC", 30), ("findAll", "AC", 70))
        ),
        ("c", "find", "CE", 0),
        ("c", "findAll", "WA", 23.33),
    ]
    assert "No file that defines find " in saved["submissions"][4]["message"]
    assert [(s["student"], s["score"], s["max_score"]) for s in saved["students"]] == [
        ("a", 100, 100),
        ("b", 100, 100),
        ("c", 23.33, 100),
    ]


def test_pasting_the_parts_into_one_file_is_no_fault(home):
    saved = json.loads((home / "run/json").read_text())["submissions"]
    assert [entry["notes"] for entry in saved if entry["student"] == "b"] == [[], []]
    # Outside the assignment, the other class is unexpected.
    alone = grade(home / "class/b.py", "--problem", home / "findAll")
    assert "was left out" in alone["notes"][0]


@pytest.mark.parametrize(
    ("names", "students"),
    [
        ("ann_q1.py ann_q2.py bob_Q1.py", {"ann": 100, "bob": 30}),
        ("q1-ann.py q2-ann.py", {"ann": 100}),
        ("AnnLeePart1.py AnnLeePart2.py", {"AnnLee": 100}),
        ("ann_find.py ann_findAll.py", {"ann": 100}),
        ("ann_q1/a.py ann_q2/a.py", {"ann": 100}),
        ("ann1.py ann2.py bob1.py bob2.py", {"ann": 100, "bob": 100}),
        ("q1/ann.py q2/ann.py q1/bob.py q2/bob.py", {"ann": 100, "bob": 100}),
        ("q1.py q2.py", {"class": 100}),
        ("q1/a.py q2/b.py", {"class": 100}),
        ("student_1/a.py student_2/a.py", {"student_1": 30, "student_2": 70}),
    ],
)
def test_files_named_for_the_parts_are_one_students(home, tmp_path, names, students):
    for number, name in enumerate(names.split()):
        write(tmp_path / "class" / name, FIND_ALL if number % 2 else FIND)
    saved = report(tmp_path / "class", "--assignment", home / "hw.yaml")
    assert {each["student"]: each["score"] for each in saved["students"]} == students


def test_named_files_are_joined_too(home, tmp_path):
    files = write(tmp_path / "ann_q1.py", FIND), write(tmp_path / "ann_q2.py", FIND_ALL)
    [student] = report(*files, "--assignment", home / "hw.yaml")["students"]
    assert (student["student"], student["score"]) == ("ann", 100)


@pytest.mark.parametrize("names", ["ann_lee.py ann_kim.py", "one.py two.py"])
def test_files_that_may_be_one_students_stop_the_run(home, tmp_path, names):
    for name, text in zip(names.split(), (FIND, FIND_ALL), strict=True):
        write(tmp_path / name, text)
    done = judge("run", tmp_path, "--assignment", home / "hw.yaml")
    assert (done.returncode, done.stdout, "it is unclear" in done.stderr) == (2, "", True)
    assert judge("run", tmp_path, "--single", "--assignment", home / "hw.yaml").returncode == 0


def test_a_file_is_read_once_for_all_problems():
    reads = []

    def upload(name, text):
        return Upload(File(name, (name,), lambda count: reads.append(name) or text.encode()))

    uploads = [upload("one.py", FIND), upload("two.py", FIND_ALL)]
    wanted = [Wanted("findAll", others=("find",)), Wanted("find", others=("findAll",))]
    assert [each.submission.name for each in choose(uploads, "", wanted)] == ["two.py", "one.py"]
    assert reads == ["one.py", "two.py"]


def test_a_file_that_names_this_part_is_tried_even_if_no_definition_is_spotted():
    def refusal(text):
        upload = Upload(File("a.js", ("a.js",), lambda count: text.encode()))
        return choose([upload], "", [Wanted("find", others=("findAll",))])[0].submission.refusal

    assert refusal("class Solution { findAll(n) {} find(n) {} }") is None
    assert "No file that defines find" in refusal("class Solution { findAll(n) {} }")


def test_a_helper_in_another_parts_file_gives_way_unless_that_file_is_newer():
    def chosen(sorts_attempt):
        texts = {
            "a.py": "def merge(a, b): pass\ndef sort(a): pass",
            "b.py": "def merge(a, b): pass",
        }
        uploads = [
            Upload(
                File(name, (name,), lambda count, text=text: text.encode()), Origin(attempt=(n,))
            )
            for (name, text), n in zip(texts.items(), (sorts_attempt, 1), strict=True)
        ]
        return choose(uploads, "", [Wanted("merge", others=("sort",))])[0].submission.name

    assert (chosen(1), chosen(2)) == ("b.py", "a.py")


def test_every_format_shows_an_assignment(home):
    text = {name: (home / "run" / name).read_text() for name in FORMATS.split()[:-2]}
    assert re.search(r"c +Not handed in +WA 23.33 +23.33/100", text["table"])
    row = list(csv.DictReader(text["csv"].splitlines()))[2]
    assert (row["find"], row["findAll"], row["total"]) == ("0", "23.33", "23.33")
    assert ElementTree.fromstring(text["junit"])[5].get("name") == "c: findAll"
    assert "| c | Not handed in 0/30 | WA 23.33/70 | 23.33/100 |" in text["markdown"]
    assert "title=findAll%3A Wrong Answer" in text["github"]
    assert set(re.findall(r'href="#(\w+)"', text["html"])) <= set(
        re.findall(r'id="(\w+)"', text["html"])
    )
    assert "Total: 23.33/100" in (home / "run/feedback/c.html").read_text()
    assert len(list((home / "run/feedback").iterdir())) == 3
    assert (home / "run/sources/findAll/a/two.py").read_text() == FIND_ALL
    for name, key in (("gradescope", "name"), ("classroom50", "test-name")):
        done = judge("report", home / "run/json", "--student", "c", "--format", name, env=CLASSROOM)
        one = json.loads(done.stdout)
        assert (int(one["score"]), one["tests"][0][key]) == (23, "find/examples")


def test_a_report_from_saved_results_is_the_runs_own(home, tmp_path):
    single = tmp_path / "single"
    write(tmp_path / "class/<b>\x1b.py", WRONG)
    single.mkdir()
    judge(
        "run",
        tmp_path / "class",
        *EXAMPLES,
        *(f"--report={n}={single / n}" for n in FORMATS.split()),
    )
    for first in (home / "run", single):
        again = tmp_path / f"{first.name}-again"
        again.mkdir()
        done = judge(
            "report", first / "json", *(f"--report={n}={again / n}" for n in FORMATS.split())
        )
        assert done.returncode == 1
        for path in (path for path in first.rglob("*") if path.is_file()):
            assert (again / path.relative_to(first)).read_text() == path.read_text(), path


def test_a_regrade_replaces_one_student_and_says_what_changed(home, tmp_path):
    write(tmp_path / "class/c.py", FIND + FIND_ALL)
    write(tmp_path / "class/b.py", "")
    arguments = [tmp_path / "class", "--assignment", home / "hw.yaml", "--student"]
    judge("run", *arguments, "C", "--report", f"json={tmp_path}/again.json")
    done = judge("report", home / "run/json", tmp_path / "again.json", "--format", "json")
    assert [student["score"] for student in json.loads(done.stdout)["students"]] == [100] * 3
    assert (done.returncode, done.stderr) == (0, "judge: changed: c: 23.33/100 to 100/100\n")
    assert "no student has the name" in judge("run", *arguments, "z").stderr
    assert "use: judge report" in judge("run", tmp_path / "again.json").stderr


@pytest.mark.parametrize(
    ("given", "found"),
    [
        ("Zoë Student", ["studentzoe"]),
        ("Student, A", ["student_a", "studenta"]),
        ("studenta", ["studenta"]),
    ],
)
def test_a_student_is_found_by_the_usual_form_of_their_name(home, tmp_path, given, found):
    for name in ("studentzoe", "studenta", "student_a"):
        write(tmp_path / f"{name}.py", FIND)
    results = report(tmp_path, "--problem", home / "find", "--student", given)["submissions"]
    assert [result["student"] for result in results] == found


def test_shards_merge_into_the_whole_class(home, tmp_path):
    shards = ("1/2", "2/2", "4/4")
    for number, shard in enumerate(shards):
        options = ["--assignment", "hw.yaml", "--shard", shard, "--exit-zero"]
        done = judge("run", "class", *options, f"--report=json={tmp_path}/{number}", cwd=home)
        assert done.returncode == 0, done.stderr
    saved = [tmp_path / str(number) for number in range(len(shards))]
    assert [len(json.loads(path.read_text())["students"]) for path in saved] == [2, 1, 0]
    assert judge("report", *saved, "--format", "csv").stdout == (home / "run/csv").read_text()
    assert "K from 1 to N" in judge("run", "class", "--shard", "0/2").stderr


def test_the_first_releases_report_opens(home):
    old = ROOT / "tests/released/report.json"
    for name in ("table", "html", "junit", "csv"):
        done = judge("report", old, "--format", name)
        assert (done.returncode, "WA" in done.stdout) == (1, True)
    assert "cannot be merged" in judge("report", old, home / "run/json").stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("]}\n", "", "damaged"),
        ('"schema": 1', '"tests": 1', "is not a report"),
        ('"schema": 1', '"schema": 2', "has schema 2"),
        ('"verdict": "WA"', '"verdict": "<b>"', "'<b>' - at `$.verdict`"),
        ('"score": 23.33', '"score": "=1"', "got `str` - at `$.groups[1].score`"),
        ('"score": 23.33', '"score": 99', "does not fit"),
        ('"cases":', '"tests":', "'cases' is missing"),
    ],
)
def test_a_damaged_file_is_refused_in_words(home, tmp_path, old, new, cause):
    done = judge(
        "report", write(tmp_path / "a.json", (home / "run/json").read_text().replace(old, new))
    )
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_what_a_saved_file_holds_stays_text(home, tmp_path):
    text = (
        (home / "run/json").read_text().replace('"stylesheet": ""', '"stylesheet": "</style><img>"')
    )
    text = text.replace("No file that", "\\u001b[2J<img>")
    done = judge("report", write(tmp_path / "a.json", text), "--report", f"html={tmp_path}/a.html")
    assert ("\x1b" in done.stdout, "[2J" in done.stdout) == (False, True)
    assert "<img" not in (tmp_path / "a.html").read_text()


def test_two_problems_make_an_assignment_and_cases_can_be_added(home):
    both = ["--problem", home / "find", "--problem", home / "findAll"]
    assert [s["score"] for s in report(home / "class", *both)["students"]] == [4, 4, 1]
    assert "takes one --problem" in judge("show", *both).stderr
    result = grade(home / "class/b.py", *both[2:], "--add-cases", home / "private")
    assert [group["name"] for group in result["groups"]] == ["examples", "more"]


@pytest.mark.slow
def test_handout_and_verify_take_an_assignment(home, tmp_path):
    assert (
        judge("handout", "--assignment", home / "hw.yaml", "-o", tmp_path / "out").returncode == 0
    )
    assert not any("77" in path.read_text() for path in (tmp_path / "out").rglob("*.*"))
    mine = report(home / "class/a", "--single", "--assignment", tmp_path / "out/assignment.yaml")
    assert mine["students"][0]["score"] == 100
    done = judge("verify", "--assignment", home / "hw.yaml")
    assert (done.returncode, done.stdout.count("ok    cases")) == (0, 2)
    assert (
        report(home / "class/b.py", "--assignment", ROOT / "examples/homework.yaml")["students"][0][
            "max_score"
        ]
        == 100
    )


@pytest.mark.slow
def test_the_same_program_is_marked_for_the_instructor_alone(tmp_path):
    need("java")
    files = {
        "a.py": CORRECT,
        "b.py": CORRECT.replace("row", "y").replace("    ", "\t") + "# mine",
        "c.py": CORRECT + "n = 1",
        "d.java": JAVA,
        "e.java": "/* mine */" + JAVA.replace("uncover", "dig").replace("\n", "\n\n"),
        "f.java": JAVA.replace("{", "{ int n = Math.max(1, 2);", 1),
    }
    for name, text in files.items():
        write(tmp_path / "class" / name, text)
    results = report(tmp_path / "class", *EXAMPLES, "--report", f"feedback={tmp_path}/pages")[
        "submissions"
    ]
    assert [result["same_code_as"] for result in results] == [["b"], ["a"], [], ["e"], ["d"], []]
    assert "same program" not in (tmp_path / "pages/a.html").read_text()


@pytest.mark.parametrize(
    "options",
    [["--assignment=hw.yaml", "--problem=findAll"], ["--problem=findAll", "--add-cases=private"]],
)
def test_one_problem_is_regraded_and_merged(home, tmp_path, options):
    home = shutil.copytree(home, tmp_path / "home")
    write(home / "private/more.yaml", "hidden: true\ncases: [{input: n = 2}]")
    judge("run", "class", *options, "--report=json=all.json", cwd=home)
    done = judge("report", "run/json", "all.json", "--format=json", cwd=home)
    assert [student["score"] for student in json.loads(done.stdout)["students"]] == [
        100,
        100,
        46.66,
    ]
    judge("run", "class", *options, "--student=c", "--report=json=one.json", cwd=home)
    assert (
        "different cases or points for c"
        in judge("report", "run/json", "one.json", cwd=home).stderr
    )


def test_one_problem_of_an_assignment_is_no_grade(home, tmp_path):
    roster = write(tmp_path / "roster.csv", "login\na\n")
    options = [
        "--assignment=hw.yaml",
        "--problem=find",
        "--roster",
        roster,
        f"--report=gradebook={tmp_path}/out",
    ]
    assert "needs every problem" in judge("run", "class", *options, cwd=home).stderr


def test_a_functions_demo_is_not_taken_for_a_missing_program(tmp_path):
    double = make_problem(tmp_path / "p", function("twice", "int", n="int"), {"a": ({"n": 1}, 2)})
    adding = make_program(tmp_path / "adding")
    twice = "def twice(n): return 2 * n\n"
    demo = f"{twice}print(twice(4))\n"
    both = f"{twice}if __name__ == '__main__':\n{textwrap.indent(ADD, '    ')}"
    files = {
        "ann/work.py": demo,
        "bob/work.py": both,
        "cy/work.py": both.replace("a + b", "a + b + 1"),
        "di/adding.py": demo,
    }
    results = report(write_all(tmp_path / "class", files), *double, *adding)["submissions"]
    assert [result["verdict"] for result in results[::2]] == ["AC"] * 4
    programs = [(result["verdict"], result["handed_in"]) for result in results[1::2]]
    assert programs == [("CE", False), ("AC", True), ("WA", True), ("WA", True)]
