"""Where one program runs, a case at a time: its input file, its output file and its folder.

The streams are files, so the kernel moves the data. A program that never reads, or prints
without end, then costs the judge nothing.
"""

import contextlib
import fcntl
import io
import os
import shutil
from collections.abc import Mapping, Sequence

from judge.errors import JudgeError
from judge.kinds.program.texts import Text
from judge.problem.limits import Limits
from judge.sandbox.process import Budget, Facts, Glance, Process, Stop
from judge.sandbox.sandbox import Launch, Sandbox
from judge.sandbox.work_folder import MOST_ENTRIES, WorkFolder

_STRAY_BYTES = 1 << 16  # on the descriptor that only marks its end
_LEAST_FREE_BYTES = 16 << 20


class Stage:
    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.folder = WorkFolder(sandbox.new_folder())
        self._streams = sandbox.new_folder()
        self._streams.chmod(0o711)
        # They stay the same files, so that every case can use the same Landlock rules.
        self._input_writer = io.FileIO(self._streams / "input", "w")
        self._input = io.FileIO(self._streams / "input", "r")
        self._output = io.FileIO(self._streams / "output", "w")
        self._output_reader = io.FileIO(self._streams / "output", "r")
        self._given_bytes = self._given_entries = 0

    def close(self) -> None:
        for file in (self._input_writer, self._input, self._output, self._output_reader):
            file.close()
        with contextlib.suppress(OSError):
            self.folder.clear()
        for folder in (self.folder.path, self._streams):
            shutil.rmtree(folder, ignore_errors=True)

    def prepare(self, stdin: Text, files: Mapping[str, Text]) -> None:
        """The program gets copies, so it learns nothing of where a case is kept."""
        self.folder.clear()
        for name, text in files.items():
            self.folder.add(name, text.chunks())
        self._given_bytes = sum(text.size for text in files.values())
        self._given_entries = sum(name.count("/") + 1 for name in files)
        self._input_writer.seek(0)
        for chunk in stdin.chunks():
            if self._input_writer.write(chunk) != len(chunk):
                raise self._full_disk()
        self._input_writer.truncate()
        self._output.truncate(0)
        for file in (self._input, self._output):
            # The last program shared these, and may have moved or changed them.
            file.seek(0)
            fcntl.fcntl(file, fcntl.F_SETFL, 0)

    def placed(self, launch: Launch, budget: Budget) -> Launch:
        """Return the launch as it is on this stage."""
        folder, access = str(self.folder.path), launch.access
        # A program may open its streams again, as /dev/stdin and /dev/stdout.
        read = (*access.read, str(self._streams / "input"))
        write = (folder, str(self._streams / "output"))
        return launch._replace(
            access=access._replace(read=read, write=write),
            environment={**launch.environment, "TMPDIR": folder},
            folder=folder,
            file_bytes=budget.written_bytes + self._given_bytes + 1,
        )

    def start(self, launch: Launch, budget: Budget, streams: Sequence[int] = ()) -> Process:
        """`streams` are descriptors to use in place of the two files."""
        streams = streams or (self._input.fileno(), self._output.fileno())
        return self.sandbox.start(self.placed(launch, budget), budget.memory_kib // 1024, streams)

    def finish(self, process: Process, budget: Budget, partner: Glance | None = None) -> Facts:
        def glance() -> tuple[Stop | None, bool]:
            excess = self._excess(budget, process.deleted_bytes())
            return partner() if partner and not excess else (excess, False)

        try:
            facts = process.finish(budget, glance)
        finally:
            process.end()
        if facts.stop is Stop.STARVED:
            raise JudgeError("The machine was too busy to give the program its time.")
        if facts.stop is Stop.ENDED:
            return facts._replace(stop=self._excess(budget, 0) or Stop.ENDED)
        return facts

    def run(self, launch: Launch, budget: Budget) -> Facts:
        return self.finish(self.start(launch, budget), budget)

    def printed(self) -> Text:
        """It is good until the next case is prepared."""
        return Text.in_open_file(self._output_reader)

    def file(self, name: str) -> Text | None:
        path = self.folder.path / name
        try:
            if path.is_symlink() or not path.is_file():
                return None
            path.chmod(0o600)  # it may have been made unreadable
        except OSError:
            return None
        return Text.in_file(path)

    def check_disk(self) -> None:
        """A program fails in any way at all if it cannot write its output."""
        if shutil.disk_usage(self._streams).free < _LEAST_FREE_BYTES:
            raise self._full_disk()

    def _excess(self, budget: Budget, deleted_bytes: int) -> Stop | None:
        if os.fstat(self._output.fileno()).st_size > budget.written_bytes:
            return Stop.PRINTING
        sizes = self.folder.files(MOST_ENTRIES + self._given_entries)
        room = budget.written_bytes + self._given_bytes - deleted_bytes
        return Stop.FILES if sizes is None or sum(sizes.values()) > room else None

    def _full_disk(self) -> JudgeError:
        return JudgeError(f"The disk that holds {self._streams} is full.")


def budget_for(limits: Limits, seconds: float, written_bytes: int, kept_bytes: int) -> Budget:
    """Standard error has no limit but time, as it is no part of the answer."""
    unlimited, memory_kib = 1 << 62, limits.memory_mib * 1024
    return Budget(seconds, memory_kib, unlimited, _STRAY_BYTES, kept_bytes, written_bytes)
