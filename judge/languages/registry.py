"""Every language that the judge grades. Each is imported when it is first wanted."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import NamedTuple

from judge.languages.language import Language


class _Entry(NamedTuple):
    name: str  # in capitals, that of its record in the folder's language.py
    folder: str
    suffixes: str


_WITH_FUNCTIONS = (
    _Entry("python", "python", ".py .py3 .pyw .python .python3"),
    _Entry("java", "java", ".java"),
    _Entry("cpp", "cpp", ".cpp .cc .cxx .c++ .hpp .hh .h"),
    _Entry("go", "go", ".go .golang"),
    _Entry("javascript", "javascript", ".js .mjs .cjs .javascript"),
    _Entry("typescript", "javascript", ".ts .mts .cts .typescript"),
    _Entry("csharp", "csharp", ".cs .csharp .c#"),
)
_ALL = (
    *_WITH_FUNCTIONS,
    _Entry("c", "c", ".c"),
    _Entry("rust", "rust", ".rs .rust"),
    _Entry("kotlin", "kotlin", ".kt .kotlin"),
    _Entry("pypy", "pypy", ".pypy .pypy3"),
)


class _Languages(Mapping[str, Language]):
    def __init__(self, entries: dict[str, _Entry]) -> None:
        self._entries = entries

    def __getitem__(self, key: str) -> Language:
        entry = self._entries[key]
        module = import_module(f"judge.languages.{entry.folder}.language")
        language: Language = getattr(module, entry.name.upper())
        return language

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


LANGUAGES = _Languages({entry.name: entry for entry in _ALL})
FUNCTION_LANGUAGES = _Languages({entry.name: entry for entry in _WITH_FUNCTIONS})
BY_SUFFIX = _Languages({suffix: entry for entry in _ALL for suffix in entry.suffixes.split()})
