"""The files of a suite, and what can be read from them without running anything."""

import ast
import hashlib
import os
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from judge.documents.decoding import read_text
from judge.errors import UsageError

_MOST_FILES, _MOST_BYTES = 2000, 256 << 20
_DOCTEST_SUFFIXES = (".txt", ".rst", ".md", ".doctest")
_PLUGIN_SIGNS = {
    "logging": "caplog",
    "legacypath": "tmpdir|fspath|rootdir",
    "doctest": ">>>|doctest",
    "unittest": "unittest|TestCase",
    "debugging": "unittest|TestCase|>>>",
    "subtests": "(?i)subtest",
    "recwarn": "recwarn",
    "warnings": "filterwarnings",
}
_NOT_OF_A_SUITE = ("__pycache__", "node_modules", "venv")


class Suite:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files = files_in(folder)  # by their places in the folder

    def text(self, place: str) -> str:
        return read_text(self.folder / place)

    def is_code(self, place: str) -> bool:
        return place.endswith(".py") or place in self.doctests

    @cached_property
    def doctests(self) -> list[str]:
        return [place for place in self.files if holds_doctests(self.folder / place)]

    @cached_property
    def test_files(self) -> list[str]:
        return [p for p in self.files if p in self.doctests or holds_tests(self.folder / p)]

    @cached_property
    def code(self) -> str:
        """All of it, in one text."""
        return "\n".join(self.text(p) for p in self.files if self.is_code(p))

    @cached_property
    def unused_plugins(self) -> list[str]:
        """Each of pytest's own takes time to start, and some slow every test down."""
        return [name for name, signs in _PLUGIN_SIGNS.items() if not re.search(signs, self.code)]

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256()
        for place in self.files:
            digest.update(os.fsencode(place) + (self.folder / place).read_bytes())
        return digest.hexdigest()


def files_in(folder: Path) -> list[str]:
    places, size = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_OF_A_SUITE)
        for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            if path.is_file():
                places.append(path.relative_to(folder).as_posix())
                size += path.stat().st_size
        if len(places) > _MOST_FILES or size > _MOST_BYTES:
            limit = f"{_MOST_FILES:,} files and {_MOST_BYTES >> 20} MiB"
            raise UsageError(f"{folder} is too large: a suite may have {limit}")
    return places


def holds_tests(path: Path) -> bool:
    if path.suffix != ".py" or path.name == "conftest.py":
        return False
    has_own = re.search(rb"(?m)^[ \t]*(async +)?def +test", _ascii_of(path))
    return bool(has_own or re.fullmatch(r"test_.*|.*_test", path.stem))


def holds_doctests(path: Path) -> bool:
    """A helper's docstrings and a README have examples too, but those are no tests."""
    if path.suffix == ".py":
        is_meant = "test" in path.stem.lower() and path.name != "conftest.py"
    else:
        is_meant = path.suffix.lower() in _DOCTEST_SUFFIXES and path.stem.lower() != "readme"
    return is_meant and bool(re.search(rb"(?m)^[ \t]*>>> \S", _ascii_of(path)))


def _ascii_of(path: Path) -> bytes:
    """That is enough to look for a sign in, whatever the encoding and the line ends."""
    return path.read_bytes().translate(None, bytes([0, *range(128, 256)])).replace(b"\r", b"\n")


def parsed(text: str, file: object) -> ast.Module:
    try:
        return ast.parse(text, str(file))
    except (SyntaxError, ValueError) as error:
        raise UsageError(f"{file} is not valid Python: {error}") from error


def defined_names(tree: ast.Module) -> list[str]:
    """Return the functions and classes of a module, and then its variables."""
    names = [node.name for node in tree.body if hasattr(node, "name")]
    for node in tree.body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                parts = (part for part in ast.walk(target) if isinstance(part, ast.Name))
                names += [part.id for part in parts if isinstance(part.ctx, ast.Store)]
    return [name for name in dict.fromkeys(names) if not name.startswith("__")]


def imported_modules(text: str) -> list[str]:
    """Doctests count too. `from a import b` gives `a` and `a.b`, as `b` may be a module."""
    start, found = r"(?m)^[ \t]*(?:>>> )?", []
    for module, names in re.findall(start + r"from +\.*([\w.]*) +import +(\([^)]*|.*)", text):
        inner = re.findall(r"(\w+)(?: +as +\w+)?", re.sub("#.*", "", names))
        found += [module, *(f"{module}.{name}".lstrip(".") for name in inner)]
    for names in re.findall(start + r"import +([\w., ]+)", text):
        found += re.findall(r"([\w.]+)(?: +as +\w+)?", names)
    found += re.findall(r"""(?:import_module|__import__|importorskip)\(["']([\w.]+)""", text)
    return list(dict.fromkeys(filter(None, found)))


def modules_used_by(texts: Iterable[str], folder: Path, places: list[str]) -> list[str]:
    """Return those of the `places` that the texts import, then what those import, and so on."""
    waiting, used = list(texts), []
    while waiting:
        for module in imported_modules(waiting.pop()):
            parts = module.split(".")
            stems = ["/".join(parts[:depth]) for depth in range(1, len(parts) + 1)]
            endings = tuple(f"/{stem}{end}" for stem in stems for end in (".py", "/__init__.py"))
            new = [place for place in places if f"/{place}".endswith(endings) and place not in used]
            used += new
            waiting += [read_text(folder / place) for place in new]
    return used
