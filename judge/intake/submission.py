"""Turn one file into a submission: its language and its source text."""

import itertools
import os
import re
from pathlib import Path
from typing import NamedTuple

from judge.documents.decoding import decode
from judge.documents.web_pages import is_page, page_text
from judge.errors import Unreadable
from judge.intake.files import File
from judge.intake.notebooks import MOST_NOTEBOOK_BYTES, notebook_code
from judge.intake.programs import (
    is_named_main,
    languages_of_program,
    program_language,
    starts_program,
)
from judge.languages.language import Language
from judge.languages.python.language import PYTHON
from judge.languages.registry import BY_SUFFIX, FUNCTION_LANGUAGES
from judge.results import Student
from judge.source.outline import plain

PROSE_SUFFIXES = (".md", ".markdown", ".txt", ".ipynb", ".html", ".htm", "")
_DOCUMENTS = {
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document",
    b"PK\x03\x04": "a zip or an office document",
}
# Languages that the judge does not grade, but whose methods look like those of one that it does.
_LOOKALIKE_SUFFIXES = (".dart", ".ex", ".groovy", ".lua", ".php", ".rb", ".scala", ".swift")
_FENCE = re.compile(r"[ \t]{0,12}(?:```+|~~~+)[ \t]*([\w+#]*)")
_MOST_MENTIONS = 200


class Sharing(NamedTuple):
    """How many of an assignment's problems ask for one name, and which of them this is."""

    problems: int = 1
    position: int = 0
    one_per_file: bool = False  # as with programs; a file may hold several functions


_UNSHARED = Sharing()


class Wanted(NamedTuple):
    """The method or class that a solution defines, or else a program."""

    name: str
    is_class: bool = False
    strict: bool = False  # forgive nothing that LeetCode would not
    others: tuple[str, ...] = ()  # what the assignment's other problems ask for
    sharing: Sharing = _UNSHARED
    titles: tuple[str, ...] = ()  # what a program's file may be named for
    other_titles: tuple[str, ...] = ()  # those of the assignment's other programs
    other_modules: tuple["Wanted", ...] = ()  # for a program: what the assignment's tests import
    module: str = ""  # where tests import the solution: the name of its file
    names: tuple[str, ...] = ()  # all that those tests use; any one of them marks a solution

    def __str__(self) -> str:
        if self.module:
            return f"{self.module}.py"
        return "a program" if self.is_program else self.name

    @property
    def is_program(self) -> bool:
        return bool(self.titles)


class Submission(NamedTuple):
    path: str
    name: str = ""
    language: Language | None = None
    text: str = ""
    notes: tuple[str, ...] = ()
    refusal: str | None = None  # why there is nothing to grade
    is_missing: bool = False  # nothing was handed in for this problem
    is_stand_in: bool = False  # taken for the program, but it may be another part with its demo
    student: Student | None = None
    has_namesake: bool = False
    strict: bool = False
    place: str = ""  # its path among the student's files
    helpers: tuple[tuple[str, str], ...] = ()  # the place and text of those that it may import
    others: tuple[str, ...] = ()  # names that belong to the assignment's other problems
    sharing: Sharing = _UNSHARED
    rivals: tuple["Submission", ...] = ()  # other files that define a shared name
    versions_back: int | None = None  # for a shared name: which of the file's, from the last
    is_late: bool | None = None
    attachment: str = ""  # the course system's number for an upload of this student's
    attachment_name: str = ""
    home: Path | None = None  # for the problem's own solution: its folder, which it may read

    def as_missing(self) -> "Submission":
        """Return the same student's, for a file that turned out to be another problem's."""
        return self._replace(is_missing=True, language=None, text="", notes=(), helpers=())


class Content(NamedTuple):
    """What a file holds, whichever problem it is read for."""

    file: File
    texts: tuple[str, ...] = ()  # several, if it has several text boxes
    notes: tuple[str, ...] = ()
    fault: str = ""  # why it has no text


def read_content(file: File) -> Content:
    try:
        texts, notes = _texts_of(file)
    except Unreadable as error:
        return Content(file, fault=str(error))
    return Content(file, tuple(texts), tuple(notes))


def as_submission(content: Content, wanted: Wanted, place: str = "") -> Submission:
    file, notes = content.file, list(content.notes)
    stem = os.path.splitext(file.name)[0]
    # Windows hides the .txt that Notepad adds.
    suffix = os.path.splitext(stem)[1].lower() if file.suffix == ".txt" else file.suffix
    language = BY_SUFFIX.get(suffix)
    try:
        text = _text_for(content, wanted)
        if language is None and not wanted.strict and (fenced := fenced_solution(text, wanted)):
            text, language, note = fenced
            notes.append(note)
        if wanted.is_program:
            named, language = language, program_language(text, language, suffix in PROSE_SUFFIXES)
            if language is not named:
                notes.append(f"The file was read as {language.title}, going by its content.")
        elif language and not language.functions:
            language = _in_place_of(language, text, wanted)
        elif language is None or _is_misnamed(language, text, wanted):
            found = [] if suffix in _LOOKALIKE_SUFFIXES else languages_defining(text, wanted)
            language = _only_language(found, wanted)
            notes.append(f"The file was read as {language.title}, going by its content.")
        elif file.suffix == ".txt":
            notes.append("The .txt at the end of the name was ignored.")
    except Unreadable as error:
        refusal = f"{file.name} cannot be graded: {error}."
        return Submission(file.path, file.name, language, refusal=refusal, place=place)
    return Submission(
        file.path,
        file.name,
        language,
        text,
        tuple(notes),
        place=place,
        strict=wanted.strict,
        others=wanted.others,
        sharing=wanted.sharing,
    )


def is_named_for_module(name: str, wanted: Wanted) -> bool:
    return bool(wanted.module) and name.lower() == f"{wanted.module}.py".lower()


def is_solution(submission: Submission, wanted: Wanted) -> bool:
    if is_named_for_module(submission.name, wanted) and submission.text.strip():
        return True
    if wanted.is_program:
        is_main = bool(submission.language) and is_named_main(submission.name)
        return is_main or starts_program(submission.text, submission.language)
    language = submission.language
    # Nearly always it is in the form of its own language, which spares trying the others.
    if language and language.functions and not wanted.module:
        windows = _mentions(submission.text, wanted, exactly=False)
        if any(_defines(language, window, wanted) for window in windows):
            return True
    return bool(languages_defining(submission.text, wanted))


def languages_defining(text: str, wanted: Wanted, exactly: bool = False) -> list[Language]:
    """Return the languages in whose form `text` defines the method, or a longer name like it."""
    if wanted.is_program:
        return languages_of_program(text)[:1]
    if wanted.module:
        any_of = "|".join(wanted.names)
        definition = rf"\b(def|class) +({any_of}) ?[(:]|^({any_of}) ?(:[^=\n]{{1,80}})?=(?!=)"
        return [PYTHON] if re.search(definition, text, re.MULTILINE) else []
    found_in: set[str] = set()
    for window in _mentions(text, wanted, exactly):
        names = {
            name
            for name, language in FUNCTION_LANGUAGES.items()
            if _defines(language, window, wanted)
        }
        # A C++ method of plain types looks like Java's, but only C++ has `public:`.
        found_in |= {"cpp"} if "cpp" in names and "public:" in window else names
    return [language for name, language in FUNCTION_LANGUAGES.items() if name in found_in]


def _mentions(text: str, wanted: Wanted, exactly: bool) -> set[str]:
    """Return the text around each, with a NUL and the name's first letter in its place."""
    if plain(wanted.name) not in plain(text):
        return set()
    letters = "_?".join(wanted.name.replace("_", ""))
    name = rf"\b_{{0,2}}({letters})" + (r"\b" if exactly else r"\w{0,80}")
    # Each mention is tried alone, in a short window, which keeps a hostile text cheap.
    windows = set()
    for found in itertools.islice(re.finditer(name, text, re.IGNORECASE), _MOST_MENTIONS):
        if plain(found[0]) in map(plain, wanted.others):
            continue
        start, end = found.span()
        window = f"{text[max(start - 400, 0) : start]}\0{found[1][0]}{text[end : end + 300]}"
        windows.add(re.sub(r"\s+", " ", window))
    return windows


def _defines(language: Language, window: str, wanted: Wanted) -> bool:
    assert language.functions
    definitions = language.functions.definitions
    pattern = definitions.class_ if wanted.is_class else definitions.method
    return bool(re.search(pattern.replace("NAME", r"\0."), window))


def fenced_solution(text: str, wanted: Wanted) -> tuple[str, Language | None, str] | None:
    """Find the Markdown code block that holds the solution. Its lines keep their numbers."""
    lines = text.split("\n")
    starts = enumerate(map(_FENCE.match, lines))
    fences = [(i, found[1]) for i, found in starts if found and "`" not in lines[i][found.end() :]]
    pairs = zip(fences[:400:2], [*fences[1::2], (len(lines), "")], strict=False)
    blocks = [(i, label.lower(), "\n".join(lines[i + 1 : end])) for (i, label), (end, _) in pairs]
    solutions = [block for block in blocks if languages_defining(block[2], wanted)]
    solutions = [b for b in solutions if languages_defining(b[2], wanted, True)] or solutions
    if not solutions:
        return None
    start, label, code = solutions[-1]
    for other_start, other_label, other in solutions[:-1]:
        if not _languages_of(label, code, wanted) & _languages_of(other_label, other, wanted):
            places = f"the code blocks on lines {other_start + 1} and {start + 1}"
            raise Unreadable(f"{places} are versions in different languages; keep one")
    note = f"The code block on line {start + 1} was graded, and the text around it ignored."
    note = f"Of several versions, the last counts. {note}" if solutions[1:] else note
    return "\n" * (start + 1) + code + "\n", BY_SUFFIX.get(f".{label}"), note


def _languages_of(label: str, code: str, wanted: Wanted) -> set[str]:
    labelled = BY_SUFFIX.get(f".{label}")
    return {each.name for each in ([labelled] if labelled else languages_defining(code, wanted))}


def _text_for(content: Content, wanted: Wanted) -> str:
    if content.fault:
        raise Unreadable(content.fault)
    first, *others = content.texts
    if not others:
        return first
    return next((text for text in content.texts if languages_defining(text, wanted)), first)


def _texts_of(file: File) -> tuple[list[str], list[str]]:
    data = file.read(MOST_NOTEBOOK_BYTES) if file.suffix == ".ipynb" else file.read()
    for mark, kind in _DOCUMENTS.items():
        if data.startswith(mark):
            raise Unreadable(f"it is {kind}, a binary file and not source code")
    try:
        text, encoding = decode(data)
    except ValueError as error:
        raise Unreadable(str(error)) from error
    note = f"The file is not in UTF-8, and was read as {encoding}."
    notes = [] if encoding == "utf-8" else [note]
    if file.suffix == ".ipynb":
        return [notebook_code(text)], [*notes, "The notebook's code cells were graded as one file."]
    boxes = [text] if is_page(text) else []
    if not boxes and text.startswith("Name: "):  # as a receipt does
        from judge.lms.blackboard import receipt_fields

        boxes = receipt_fields(text)
    typed = [page_text(box) if is_page(box) else box + "\n" for box in boxes]
    if typed:
        return typed, [*notes, "The code was read from the course system's text box."]
    return [text], notes


def _is_misnamed(language: Language, text: str, wanted: Wanted) -> bool:
    """Only Python is distinct enough for the content to overrule a file's suffix."""
    if language is not PYTHON:
        return "def" in text and languages_defining(text, wanted) == [PYTHON]
    return not re.search(r"\b(def|lambda)\b", text) and len(languages_defining(text, wanted)) == 1


def _in_place_of(language: Language, text: str, wanted: Wanted) -> Language:
    """The suffix names a language that is for programs only, but it may be a slip for its kin."""
    for other in languages_defining(text, wanted):
        if other.is_kin_of(language):
            return other
    titles = ", ".join(other.title for other in FUNCTION_LANGUAGES.values())
    raise Unreadable(
        f"{language.title} can be used only for whole programs, and this problem asks for "
        f"{wanted}. Write it in one of these: {titles}"
    )


def _only_language(found: list[Language], wanted: Wanted) -> Language:
    if len(found) > 1:
        titles = " or ".join(language.title for language in found)
        raise Unreadable(f"it could be {titles}; give it the suffix of its language")
    if not found:
        titles = ", ".join(language.title for language in FUNCTION_LANGUAGES.values())
        raise Unreadable(f"it does not define {wanted} in a language of the judge ({titles})")
    return found[0]


def only_code_block(wanted: Wanted, text: str) -> tuple[str, str]:
    """A repair, for a source file that holds Markdown. It gives the text, and a note."""
    fenced = fenced_solution(text, wanted)
    return (fenced[0], fenced[2]) if fenced else (text, "")
