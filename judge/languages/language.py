"""What the judge knows about a language. Each has a folder, whose language.py fills this in."""

import itertools
import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from judge.languages.build_dir import BuildDir
from judge.languages.definitions import Definitions
from judge.languages.gaps import Gap
from judge.languages.notation import Notation
from judge.languages.program import Program
from judge.sandbox.sandbox import Launch
from judge.sandbox.seccomp import Role
from judge.sandbox.starting import Module
from judge.source.outline import Function, Outline, Piece
from judge.values.interface import Interface

STACK_OVERFLOW = "The stack overflowed. Does the recursion ever stop?"
_MOST_PLACES = 200


class Language(NamedTuple):
    name: str
    title: str
    suffix: str  # the usual one; registry.py has all
    # Raises JudgeError, saying what to install, when the toolchain is missing.
    version: Callable[[], str]

    programs: "Programs"
    functions: "Functions | None" = None  # without it, the language is for programs only
    family: str = ""  # the language whose files its own may use, if that is another

    # Looking into a file. A language without a parser gets no clue to a running loop.
    parser: Callable[[], Launch] | None = None  # a process that answers a text with its Outline

    # Where files need no import, this picks those that a solution uses. It is asked after a CE.
    choose_helpers: Callable[["Source", list["Source"]], list["Source"]] | None = None
    redefines: bool = False  # a later definition replaces an earlier one, which may still be in use
    has_debugging_build: bool = False  # only that gives its warnings and the line of a crash
    gaps: tuple[Gap, ...] = ()

    # Telling why a process died, from patterns for what its runtime printed.
    out_of_memory: str = ""
    last_words: tuple[tuple[str, str], ...] = ()  # each with the cause in plain words
    overflow_is_segfault: bool = False  # running out of stack may kill it without a word

    def is_kin_of(self, other: "Language") -> bool:
        return (self.family or self.name) == (other.family or other.name)

    @property
    def notation(self) -> Notation:
        assert self.functions
        return self.functions.notation

    @property
    def driver(self) -> "Driver":
        assert self.functions
        return self.functions.driver


Alarms = Callable[[str, Outline], str]  # see source/alarms.py


class Programs(NamedTuple):
    """How a language takes a whole program, which reads its input and prints its answer."""

    build: Callable[[BuildDir, "Source"], Program]
    # It prints the line that it reads. Students start from it, and it tests the toolchain.
    starter: str
    starter_file: str
    with_alarms: Alarms | None = None
    links_files: bool = False  # it may use a file that it never names
    can_be_zeroed: bool = False  # see `Source.zeroed`

    # Patterns for a file's text.
    entry: str = ""  # found in one that starts a program
    signs: str = ""  # tell the language, where the file's name does not

    # Patterns for what a crash prints.
    cause: str = ""  # its first group names the error
    end_of_input: str = ""  # the error comes of reading past the end
    innermost_is_last: bool = False  # in a trace


class Functions(NamedTuple):
    """How a language takes a function or a class."""

    definitions: Definitions
    notation: Notation
    driver: "Driver"
    with_alarms: Alarms


class Driver(NamedTuple):
    """The code that runs beside a submission, reads each case, and calls it."""

    # Compiles the source together with the driver, so that it calls this entry point.
    bind: Callable[[BuildDir, "Source", Function, Interface], Program]
    # A solution to `int increment(int n)`, which shows that the toolchain works.
    smoke_test: str
    owner: str = "Solution"  # the class that holds the method on LeetCode, if any
    constructor: str = ""  # the function that stands in for one, if classes have none
    largest_exact_integer: int = 2**63


class Source(NamedTuple):
    name: str  # the student's file name, for messages
    language: Language
    text: str
    outline: Outline
    strict: bool = False  # forgive nothing that LeetCode would not
    debugging: bool = False  # build it to be looked into, not to be fast
    place: str = ""  # its path among the student's files
    helpers: tuple["Source", ...] = ()  # those of them that it may import
    home: Path | None = None  # for the problem's own solution: its folder, which it may read
    zeroed: bool = False  # start its variables at zero, where the language leaves them to chance
    start: str = ""  # the place of the helper that starts the program, if this file does not

    @property
    def first(self) -> "Source":
        """The file that starts the program."""
        return next((helper for helper in self.helpers if helper.place == self.start), self)

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.place)

    @property
    def fingerprint(self) -> str:
        return "".join(file.outline.fingerprint for file in (self, *self.helpers))

    @property
    def class_names(self) -> list[str]:
        return [each.name for file in (self, *self.helpers) for each in file.outline.classes]

    def helper_name(self, number: int) -> str:
        """Return a name for a build in which a helper cannot have its own."""
        return f"JudgeHelper{number}{self.language.suffix}"

    def helpers_by_name(self) -> dict[str, "Source"]:
        """Return them under each name that a trace may give them. Java's go by their class."""
        names = {self.helper_name(number): each for number, each in enumerate(self.helpers)}
        suffix = self.language.suffix
        names |= {c.name + suffix: each for each in self.helpers for c in each.outline.classes}
        return names | {each.place: each for each in self.helpers}

    def marked_at(self, kind: str, places: list[tuple[str, str]]) -> list[Piece]:
        """Return the marks that a compiler points into, given each line and column as it prints."""
        lengths = (len(line) + 1 for line in self.text.split("\n"))
        line_starts = [0, *itertools.accumulate(lengths)]
        offsets = [
            line_starts[int(line) - 1] + int(column) - 1
            for line, column in places[:_MOST_PLACES]
            if int(line) < len(line_starts)
        ]
        marks = self.outline.marked(kind)
        return [mark for mark in marks if any(mark.start <= at < mark.end for at in offsets)]


def tree_sitter_parser(module: str, grammar: str) -> Callable[[], Launch]:
    return lambda: Launch(Role.FORKED, module=Module(module, ("tree_sitter", grammar)))


def driver_arguments(interface: Interface) -> list[str]:
    return [str(interface.in_place_index), *map(str, interface.methods)]
