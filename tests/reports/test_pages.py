"""The pages in a real browser: filtered, at a phone's width, in the dark, and on paper."""

import json
import re
import subprocess

import pytest
from support.browser import PHONE, chromium, opened, printed
from support.harness import CORRECT, EXAMPLES, ROOT, SUBMISSIONS, WRONG, judge, write
from support.solutions import edited

from judge.reports.highlighting import highlighted

ACCENTED, RELUCTANT = "Élève Søndag-Núñez", "Reluctant Learner"
# One problem of each kind, and then more, so that the table is wider than a phone.
PARTS = {
    "mirror-tree": ("tree.py", "wrong_answer/only_the_root.py"),
    "ledger": ("ledger.py", "wrong_answer/prints_zeros.py"),
    "purse": ("purse.py", "wrong_answer/misses_an_exact_coin.py"),
    "sink-zeros": ("zeros.py", "wrong_answer/makes_a_copy.py"),
    "shelf": ("shelf.py", "wrong_answer/reading_is_no_use.py"),
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def one(tmp_path_factory):
    """A class of 60 for one problem, as Moodle names its folders."""
    folder = tmp_path_factory.mktemp("one")
    files = {f"Student {number}": CORRECT for number in range(1, 58)}
    files["Student 10"] = edited("count == 0", "count == 1") + f"# {'long ' * 40}<b>THE_END\n"
    files["Student 11"] = WRONG
    files["Student 12"] = CORRECT + "# ACCEPTED_CODE\n"
    files |= {ACCENTED: CORRECT, RELUCTANT: CORRECT, "a_very_long_name" * 4: "def"}
    files["Student 21"] = (SUBMISSIONS / "runtime_error/no_bounds_check.py").read_text()
    for number, (name, text) in enumerate(files.items(), 7001):
        write(folder / f"class/{name}_{number}_assignsubmission_file/mines.py", text)
    judge("run", "class", *EXAMPLES, "--report", "html=class.html", "--report", "feedback=pages", cwd=folder)  # fmt: skip
    return folder


@pytest.fixture(scope="module")
def several(tmp_path_factory):
    """An assignment that A passes, B and C fail alike, and D hands in one part of."""
    folder = tmp_path_factory.mktemp("several")
    for part, (name, wrong) in PARTS.items():
        home = ROOT / "examples" / part
        write(folder / f"class/A/{name}", (home / "reference/solution.py").read_text())
        for student in "BCD" if part == "purse" else "BC":
            write(folder / f"class/{student}/{name}", (home / "submissions" / wrong).read_text())
    listed = [{"folder": str(ROOT / "examples" / part)} for part in PARTS]
    write(folder / "hw.yaml", json.dumps({"problems": listed}))
    reports = ["html=class.html", "feedback=pages", "table=table.txt"]
    options = [word for report in reports for word in ("--report", report)]
    judge("run", "class", "--assignment", "hw.yaml", "--no-clues", *options, cwd=folder)
    return folder


def names(page):
    return page.locator("#class tbody tr:visible td.name a").all_inner_texts()


def is_as_narrow_as_a_phone(page):
    return page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_filter_finds_people_as_they_are_typed(browser, one):
    page = opened(browser, one / "class.html")
    wanted = {
        "Student 12": ["Student 12"],
        "student 1": ["Student 1"],
        "12, Student": ["Student 12"],
        "7012": ["Student 12"],
        "eleve": [ACCENTED],
        "Nunez, Eleve": [ACCENTED],
        "SONDAG NÚÑ": [ACCENTED],
        "RE": ["Student 21"],
        "re": ["Student 21"],
        "rel": [RELUCTANT],
        "runtime error": ["Student 21"],
        "student wa": ["Student 10", "Student 11"],
        "Wrong Answer": ["Student 10", "Student 11"],
        "TLE": [],
        "nobody": [],
    }
    found = {}
    for typed in wanted:
        page.fill("#filter", typed)
        found[typed] = names(page)
        assert page.locator("article:visible").count() == len(found[typed])
    assert found == wanted


def test_going_back_applies_the_filter_that_it_shows(browser, one):
    page = opened(browser, one / "class.html")
    page.fill("#filter", "Student 12")
    page.locator("summary", has_text="examples/").first.click()
    page.locator(".tally a:visible", has_text="Student 10").first.click()
    assert (page.input_value("#filter"), len(names(page))) == ("", 60)
    page.go_back()
    page.locator("#shown", has_text="1 of 60").wait_for()
    assert (page.input_value("#filter"), names(page)) == ("Student 12", ["Student 12"])
    page.goto(next((one / "pages").iterdir()).as_uri())
    page.go_back()
    assert (page.input_value("#filter"), names(page)) == ("Student 12", ["Student 12"])


def luminance(colour):
    parts = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
    linear = [p / 12.92 if p <= 0.03928 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return sum(map(float.__mul__, linear, (0.2126, 0.7152, 0.0722))) + 0.05


def test_the_class_page_on_a_dark_phone(browser, one):
    page = opened(browser, one / "class.html", color_scheme="dark", **PHONE)
    assert is_as_narrow_as_a_phone(page)
    assert names(page).index("Student 2") < names(page).index("Student 10")
    page.get_by_role("button", name="Score").click()
    assert names(page)[0].startswith("a_very")
    colours = "(e) => [getComputedStyle(e).color, getComputedStyle(e).backgroundColor]"
    for selector in ("[data-value=B]", "[data-value=E]", "body"):
        text, behind = map(luminance, page.locator(selector).first.evaluate(colours))
        assert max(text, behind) / min(text, behind) > 4.5
    assert behind < 0.1


def test_printing_unfolds_everything_and_repeats_the_header(browser, one):
    sheets = printed(opened(browser, one / "class.html"), one / "all.pdf")
    text = "".join(sheets)
    assert ("THE_END" in text, "ACCEPTED_CODE" in text, "Filtered" in text) == (True, True, False)
    assert "Student 21" in text.partition("Most failed cases")[2].partition("Failures, grouped")[0]
    with_rows = [sheet for sheet in sheets if re.search(r"Student \d+ +7\d+ +python", sheet)]
    assert len(with_rows) > 1
    assert all(re.search("Submission +Language +Verdict", sheet) for sheet in with_rows)
    pixels = subprocess.check_output(["pdftoppm", "-r", "50", "-l", "12", one / "all.pdf"])
    assert bytes.fromhex("4a7fc1") * 4 in pixels


def test_a_filtered_print_says_so(browser, one):
    page = opened(browser, one / "class.html")
    page.fill("#filter", "Student 12")
    text = " ".join("".join(printed(page, one / "filtered.pdf")).split())
    assert "Filtered by “Student 12”: the table and the details show 1 of 60" in text
    assert ("ACCEPTED_CODE" in text, "THE_END" in text) == (True, False)


@pytest.mark.slow
def test_no_histogram_is_split_between_sheets(browser, several):
    page = opened(browser, several / "class.html")
    for pixels in range(0, 1100, 110):
        page.evaluate(f"document.querySelector('h1').style.paddingTop = '{pixels}px'")
        for sheet in printed(page, several / "all.pdf"):
            assert sheet.count("Score distribution") == sheet.count("Percent of the maximum")


def test_ties_are_not_ranked(one):
    assert "Faster than" not in (one / "class.html").read_text()


def test_a_phone_shows_each_total(browser, several):
    page = opened(browser, several / "class.html", **PHONE)
    box = page.locator("#r1 b").bounding_box()
    assert (box["x"] + box["width"] <= 390, is_as_narrow_as_a_phone(page)) == (True, True)


def test_an_opened_failure_says_whose_it_is(browser, several):
    page = opened(browser, several / "class.html")
    page.click("a[href='#p3s2']:visible >> nth=0")
    assert page.locator(":target").inner_text().startswith("B: purse")
    dead = "(all) => all.filter((a) => !document.getElementById(a.hash.slice(1))).length"
    assert page.locator("a").evaluate_all(dead) == 0


def test_failing_alike_is_a_common_mistake_in_every_kind(browser, several):
    page = opened(browser, several / "class.html")
    sections = page.locator("section", has_text="Most common mistakes")
    assert sections.locator("summary b").all_inner_texts() == ["2", "2", "3", "2", "2"]


def test_what_is_missing_is_not_called_an_error(browser, several):
    page = opened(browser, several / "class.html")
    page.fill("#filter", "not handed in")
    assert names(page) == ["D"]
    own = opened(browser, several / "pages/D.html").inner_text("body")
    assert own.count(", graded") == 1
    for text in (page.inner_text("body"), own, (several / "table.txt").read_text()):
        assert "Not handed in" in text
        assert not re.search(r"Compile Error|\bCE\b", text)


def test_a_page_has_no_marks_of_the_terminal(browser, several):
    page = opened(browser, several / "pages/B.html", **PHONE)
    said = "".join(page.locator(".pair > div:first-child, .statement").all_inner_texts())
    assert (page.locator("mark").count() > 1, is_as_narrow_as_a_phone(page)) == (True, True)
    assert not re.search(r"`|\*\S+\*|\* \*|(?m:^#)", said)


def test_a_students_page_on_a_phone(browser, one):
    page = opened(browser, one / "pages/Student-10-7010.html", **PHONE)
    assert page.locator("li.fault").inner_text().strip().startswith("if count == 1")
    assert "<b>THE_END" in page.inner_text(".source")
    assert re.search(r"mines.py, graded \d{4}-", page.inner_text("body"))
    assert (page.locator(".statement li").count() > 2, is_as_narrow_as_a_phone(page)) == (
        True,
        True,
    )
    # Where each piece of a line starts, after its indentation.
    starts = page.locator(".source li").evaluate_all("""(all) => all.map((line) => {
        const range = document.createRange(), lefts = new Map();
        range.selectNodeContents(line);
        for (const box of range.getClientRects()) lefts.has(box.top) || lefts.set(box.top, box.left);
        return [line.textContent.search(/\\S|$/), [...lefts.values()]];
    })""")
    wrapped = [(indent, lefts) for indent, lefts in starts if indent and lefts[1:]]
    assert wrapped
    assert all(min(lefts[1:]) > lefts[0] + 7 * indent for indent, lefts in wrapped)


def test_the_line_that_returned_is_not_painted_as_the_fault(tmp_path):
    file = write(
        tmp_path / "a.py", "def pairSum(prices, budget):\n    found = [0, 0]\n    return found\n"
    )
    page = judge("run", file, "--problem", ROOT / "examples/pair-sum", "--format", "html").stdout
    assert ('<li class="noted"' in page, '<li class="fault"' in page) == (True, False)


def test_the_legend_names_no_frame_outside_the_crop(tmp_path):
    file = write(tmp_path / "a.py", edited("0 <= r + a < m", "0 <= r + a < min(m, 40)"))
    write(
        tmp_path / "c.yaml",
        f"hidden: true\ncases: [{{input: {{board: {['E'] * 50}, click: [0, 0]}}}}]",
    )
    page = judge("run", file, "--cases", tmp_path / "c.yaml", "--reveal", "--format", "html").stdout
    assert ("solid red frame" in page, "dashed frame" in page) == (True, False)


@pytest.mark.parametrize(
    "path", sorted(SUBMISSIONS.glob("accepted/*.[jp]*")), ids=lambda path: path.name
)
def test_highlighting_keeps_the_text(path):
    text = path.read_text() + '/* """ \'open'
    lines = highlighted(text, "python" if path.suffix == ".py" else "java")
    assert "\n".join("".join(part for _, part in line) for line in lines) == text
