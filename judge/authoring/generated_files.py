"""Mark the case files that `judge generate` writes, so that it replaces those and nothing else."""

import re
import zlib
from pathlib import Path

from judge.documents.decoding import read_text
from judge.errors import UsageError
from judge.grading.problem import Problem

_MARK = "# Written by `judge generate`"
_HEADER = re.compile(rf"{_MARK} \((\w+), (\w+)\)\. Add your own cases in another file\.\n")


def marked(problem: Problem, text: str) -> str:
    """The checksums say whose the file is, and whether it has been edited."""
    checksums = f"{_owner(problem)}, {_checksum(text)}"
    return f"{_MARK} ({checksums}). Add your own cases in another file.\n{text}"


def is_generated(path: Path) -> bool:
    return path.is_file() and read_text(path).startswith(_MARK)


def check_replaceable(problem: Problem, path: Path, new_text: str) -> None:
    if not path.exists():
        return
    if not is_generated(path):
        raise UsageError(f"{path} was not written by `judge generate`; move it away first")
    text = read_text(path)
    header, body = _HEADER.match(text), text.partition("\n")[2]
    if body == new_text:
        return
    if header is None or header[2] != _checksum(body):
        raise UsageError(
            f"{path} {'has' if header else 'may have'} been edited. Move any cases of your own "
            "to another file, and delete this one"
        )
    is_at_home = path.resolve().is_relative_to(problem.folder.resolve() / "cases")
    if header[1] != _owner(problem) and not is_at_home:
        raise UsageError(f"{path} holds another problem's cases; give each problem its own folder")


def _owner(problem: Problem) -> str:
    return _checksum(f"{problem.name} {problem.wanted.name}")


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
