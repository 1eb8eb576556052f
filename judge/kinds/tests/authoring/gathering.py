"""Find the files that make up a suite, and the name under which it imports the solution."""

import ast
import re
import sys
from pathlib import Path
from typing import NamedTuple

from judge.documents.decoding import read_text
from judge.errors import UsageError
from judge.kinds.tests.authoring.docstrings import example_files
from judge.kinds.tests.suite import (
    defined_names,
    files_in,
    holds_doctests,
    holds_tests,
    imported_modules,
    modules_used_by,
    parsed,
)

_TOOLS = ("pytest", "gradescope_utils", "mock", "hypothesis", "conftest")
_SETTINGS = ("conftest.py", "pytest.ini")
_LARGEST_UNASKED = 1 << 20  # of a file that is read only to see if it has tests


class Gathered(NamedTuple):
    module: str
    suite: dict[str, bytes]  # by their places
    helpers: dict[str, bytes]  # the solution's own modules


def is_suite(path: Path) -> bool:
    if not path.is_dir():
        return path.suffix == ".py" or (path.is_file() and holds_doctests(path))
    files = (file for file in path.rglob("*") if file.is_file())
    return any(_is_test_file(file) for file in files if file.stat().st_size < _LARGEST_UNASKED)


def gather(solution: Path, tests: Path | None) -> Gathered:
    text = read_text(solution)
    tree = parsed(text, solution)
    if tests is None:
        module = re.sub(r"\W|^(?=\d)", "_", solution.stem)
        suite = {name: examples.encode() for name, examples in example_files(tree).items()}
        home, texts = solution.parent, [examples.decode() for examples in suite.values()]
        places = _used_beside(home, texts, solution)
    else:
        home = tests if tests.is_dir() else tests.parent
        places = files_in(home) if tests.is_dir() else _with_its_files(tests)
        places = [place for place in places if not (home / place).samefile(solution)]
        texts = [
            read_text(home / p) for p in places if p.endswith(".py") or _is_test_file(home / p)
        ]
        module, suite = _module_name(solution, tree, texts), {}
    own_place = f"{module.replace('.', '/')}.py"
    own_content = solution.read_bytes()
    for place in places:
        # A stub, or another copy of the solution, may lie among the tests.
        content = (home / place).read_bytes()
        if not f"/{place}".endswith(f"/{own_place}") and content != own_content:
            suite[place] = _as_python_reads_it(home / place)
    helpers: dict[str, bytes] = {}
    for place in _used_beside(solution.parent, [text], solution):
        if place not in suite and place != own_place:
            own = helpers if place.endswith(".py") else suite
            own[place] = _as_python_reads_it(solution.parent / place)
    return Gathered(module, suite, helpers)


def _as_python_reads_it(path: Path) -> bytes:
    """Code is turned into UTF-8, unless it declares its encoding. Data stays as it is."""
    content = path.read_bytes()
    is_code = path.suffix == ".py" or holds_doctests(path)
    if not is_code or re.match(rb"(.*\n)?#.*coding[:=]", content):
        return content
    return read_text(path).encode()


def _is_test_file(path: Path) -> bool:
    return holds_tests(path) or holds_doctests(path)


def _with_its_files(file: Path) -> list[str]:
    if not file.is_file():
        raise UsageError(f"{file}: no such file or folder")
    if not _is_test_file(file):
        raise UsageError(f"{file} has no tests: none of its functions is named test...")
    own = [file.name, *(name for name in _SETTINGS if (file.parent / name).is_file())]
    texts = [read_text(file.parent / name) for name in own]
    return [*own, *_used_beside(file.parent, texts, file)]


def _used_beside(folder: Path, texts: list[str], itself: Path) -> list[str]:
    """Return the modules that the texts import, and the files and folders that they name."""
    words = set(re.findall(r"[\w.-]+", "\n".join(texts)))
    modules = {module.partition(".")[0] for text in texts for module in imported_modules(text)}
    quoted = set(re.findall(r"""["'](?:\./)?([\w-][\w .-]*)["'/]""", "\n".join(texts)))
    places = [path.name for path in sorted(folder.iterdir()) if path.is_file() and path != itself]
    data = [place for place in places if place in words | quoted and not place.endswith(".py")]
    for path in sorted(folder.iterdir()):
        if path.is_dir() and path.name in quoted | modules:
            inner = [f"{path.name}/{place}" for place in files_in(path)]
            places += inner
            data += [place for place in inner if not place.endswith(".py")]
    return [*modules_used_by(texts, folder, places), *data]


def _module_name(solution: Path, tree: ast.Module, texts: list[str]) -> str:
    """Take the import from which the tests want the most of what the solution defines."""
    imported = [module for text in texts for module in imported_modules(text)]
    defined, whole = set(defined_names(tree)), "\n".join(texts)

    def wanted_from(module: str) -> int:
        last = module.rpartition(".")[2]
        aliases = [last, *re.findall(rf"\b{last} +as +(\w+)", whole)]
        names = set(re.findall(rf"\b(?:{'|'.join(aliases)})\.(\w+)", whole))
        names |= {other.removeprefix(f"{module}.") for other in imported if "." in other}
        if re.search(rf"from +{re.escape(module)} +import +\*", whole):
            names |= set(re.findall(r"\w+", whole))
        return len(names & defined)

    def is_possible(module: str) -> bool:
        first = module.partition(".")[0]
        return first == solution.stem or first not in (*sys.stdlib_module_names, *_TOOLS)

    merits = {
        m: (wanted_from(m), m.split(".")[-1] == solution.stem) for m in imported if is_possible(m)
    }
    best = [m for m, merit in merits.items() if any(merit) and merit == max(merits.values())]
    # In `from leap import leap`, the second is no module.
    best = [module for module in best if module.rpartition(".")[0] not in best]
    if best[1:]:
        names = " or ".join(best)
        raise UsageError(f"the solution could be the module {names}; give its file that name")
    if best:
        return best[0]
    if ">>> " in whole and solution.stem.isidentifier():
        return solution.stem
    raise UsageError(f"the tests import nothing that {solution} defines")
