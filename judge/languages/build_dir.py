"""One submission's build folder, and the means to run compilers in it."""

import re
import shutil
import signal
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.errors import CompileError, JudgeError
from judge.languages.cache import Cache
from judge.sandbox.access import Access
from judge.sandbox.process import Budget, Facts, Stop
from judge.sandbox.sandbox import Launch, Sandbox
from judge.sandbox.seccomp import Role

_BUILD_MEMORY_MIB = 2048
_COMPILER_BUDGET = Budget(30, _BUILD_MEMORY_MIB * 1024, 1024 * 1024, 1024)
_TRUSTED_BUDGET = _COMPILER_BUDGET._replace(seconds=1800, memory_kib=16 * 1024 * 1024)
_TOO_MUCH = {
    Stop.CPU: "took more than {:g} s",
    Stop.IDLE: "hung for more than {:g} s",
    Stop.MEMORY: f"needed more than {_BUILD_MEMORY_MIB} MiB",
}
# A compiler refuses a file with status 1 or 2, but GCC and Go may also crash with those.
_REFUSALS = (1, 2)
_CRASH = r"(?m)^(\S+: (internal compiler error|fatal error: .{0,80} signal )|goroutine \d+ )"

Command = list[str | Path]
Texts = Mapping[str, str]
Step = tuple[Command, Texts]  # with its environment


class Compiled(NamedTuple):
    succeeded: bool
    output: str


class BuildDir:
    def __init__(self, sandbox: Sandbox, cache: Cache, memory_mib: int) -> None:
        self.memory_mib = memory_mib
        self._sandbox = sandbox
        self._cache = cache
        self._folder: Path | None = None

    def close(self) -> None:
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def folder(self) -> Path:
        self._folder = self._folder or self._sandbox.new_folder()
        return self._folder

    @property
    def heap_mib(self) -> int:
        """What a collector may use, leaving room for its runtime."""
        return max(16, self.memory_mib - 56)

    @property
    def stack_mib(self) -> int:
        """A program may use nearly all its memory for recursion, and still overflow first."""
        return max(8, self.memory_mib * 7 // 8)

    def write(self, files: Texts) -> None:
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text, "utf-8", errors="replace")

    def cached(
        self, title: str, toolchain: str, files: Texts, *steps: Step, is_optional: bool = False
    ) -> Path:
        """Return a shared folder in which `files` were written and the `steps` run, once."""

        def fill(folder: Path) -> None:
            for name, text in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, "utf-8")
            for command, environment in steps:
                launch = Launch(Role.TRUSTED, _text(command), Access(), environment, str(folder))
                if (facts := self.run(launch, _TRUSTED_BUDGET)).exit_status:
                    output = facts.printed.decode(errors="replace")[:1000]
                    raise JudgeError(f"{command[0]} could not build the judge's own code: {output}")

        return self._cache.entry(
            self._sandbox, title, [toolchain, repr((files, steps))], fill, is_optional
        )

    def compile(
        self, command: Command, access: Access, environment: Texts, seconds: float = 30
    ) -> Compiled:
        folder = str(self.folder)
        access = access._replace(write=(folder,))
        environment = {**environment, "TMPDIR": folder}
        launch = Launch(Role.COMPILER, _text(command), access, environment, folder)
        # A crash may come from a passing shortage, so it gets a second try.
        for _ in range(2):
            facts = self.run(launch, _COMPILER_BUDGET._replace(seconds=seconds))
            if facts.stop is Stop.STARVED:
                raise JudgeError("The machine was too busy to run the compiler.")
            if facts.stop in _TOO_MUCH:
                excess = _TOO_MUCH[facts.stop].format(seconds)
                raise CompileError(f"The compiler {excess} on this file.")
            output = facts.printed.decode(errors="replace").replace(folder + "/", "")
            if "no space left on" in output.lower() and shutil.disk_usage(folder).free < 1 << 27:
                raise JudgeError(f"The disk that holds {folder} is full.")
            if not _crashed(facts, output):
                return Compiled(facts.exit_status == 0, output)
        name = Path(command[0]).name
        raise JudgeError(f"{name} crashed (exit status {facts.exit_status}): {output[:500]}")

    def launch(self, command: Command, access: Access, environment: Texts) -> Launch:
        """Describe how to run what was built. Its folder is read-only by then."""
        access = access._replace(run=(*access.run, str(self.folder)))
        return Launch(Role.RUNTIME, _text(command), access, environment, str(self.folder))

    def launch_built(self, command: list[str], access: Access, environment: Texts) -> Launch:
        # A confined linker may not change a file's mode.
        (self.folder / command[0]).chmod(0o755)
        return self.launch([self.folder / command[0], *command[1:]], access, environment)

    def run(self, launch: Launch, budget: Budget = _COMPILER_BUDGET) -> Facts:
        process = self._sandbox.start(launch, budget.memory_kib // 1024)
        try:
            return process.finish(budget)
        finally:
            process.end()


def _crashed(facts: Facts, output: str) -> bool:
    """A compiler that the judge stopped, or that wrote too large a file, has not crashed."""
    if facts.stop is not Stop.ENDED or facts.exit_status in (0, -signal.SIGXFSZ):
        return False
    if "File size limit exceeded" in output:
        return False
    return facts.exit_status not in _REFUSALS or bool(re.search(_CRASH, output))


def _text(command: Command) -> tuple[str, ...]:
    return tuple(map(str, command))
