"""Where one worker runs a suite: a private copy of it, and a folder that both sides work in."""

import os
import shutil
from pathlib import Path

from judge.kinds.tests.suite import Suite
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.starting import Module
from judge.sandbox.work_folder import MOST_ENTRIES, WorkFolder

STUDENT = Module("judge.kinds.tests.student.side", ("sortedcontainers",))
EXAMINER = Module("judge.kinds.tests.examiner.server", ("pytest", "sortedcontainers"))
_CACHE = "__pycache__"


class Room:
    def __init__(self, sandbox: Sandbox, suite: Suite) -> None:
        self.examiners = sandbox.companion([EXAMINER])
        self.students = sandbox.companion([STUDENT])
        self.suite = suite
        self.copy = self.examiners.new_folder()
        for place in suite.files:
            (self.copy / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(suite.folder / place, self.copy / place)
        # pytest keeps the rewritten tests there, for the next student.
        parents = {(self.copy / place).parent for place in suite.test_files}
        self.caches = tuple(sorted(str(parent / _CACHE) for parent in parents))
        for cache in self.caches:
            os.mkdir(cache)
        self.folder = WorkFolder(self.examiners.new_folder())
        self._links: dict[Path, tuple[int, int]] = {}
        self.given_bytes = self._given_entries = 0

    def prepare(self, shared: frozenset[str]) -> None:
        """Put the data in the folder. A link gives no right to read what it leads to."""
        self.folder.clear()
        self._links, self.given_bytes, self._given_entries = {}, 0, 0
        self._lay_out(self.copy, shared)

    def is_tampered_with(self) -> bool:
        """A student could put a file of their own where a test looks for its expected values."""
        try:
            return any(_identity(link) != before for link, before in self._links.items())
        except OSError:
            return True

    def is_overfull(self, room_bytes: int) -> bool:
        sizes = self.folder.files(MOST_ENTRIES + self._given_entries)
        return sizes is None or sum(sizes.values()) > room_bytes + self.given_bytes

    def _lay_out(self, source: Path, shared: frozenset[str]) -> None:
        for path in source.iterdir():
            if path.name == _CACHE:
                continue
            place = path.relative_to(self.copy).as_posix()
            target = self.folder.path / place
            self._given_entries += 1
            if place in shared:
                shutil.copyfile(path, target)
                self.given_bytes += path.stat().st_size
            elif path.is_dir() and all(f in shared for f in self._data_under(place)):
                target.mkdir()
                self._lay_out(path, shared)
            elif path.suffix != ".py":
                target.symlink_to(path)
                self._links[target] = _identity(target)

    def _data_under(self, folder: str) -> list[str]:
        files = self.suite.files
        return [f for f in files if f.startswith(f"{folder}/") and not f.endswith(".py")]


def _identity(link: Path) -> tuple[int, int]:
    status = os.lstat(link)
    return status.st_ino, status.st_ctime_ns
