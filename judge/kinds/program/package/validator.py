"""Build a package's output validator, once for all workers, and confined."""

import os
import sys
import threading
import weakref
from pathlib import Path

from judge.errors import CompileError, JudgeError, UsageError
from judge.grading.pool import Worker
from judge.kinds.program.case_files import files_under
from judge.kinds.program.loader import source_of
from judge.kinds.program.own_programs import read_program
from judge.kinds.program.package.settings import PackageSettings
from judge.kinds.program.texts import Text
from judge.languages.build_dir import BuildDir, Command
from judge.languages.python.modules import PRELOADED
from judge.sandbox.access import Access
from judge.sandbox.sandbox import Launch
from judge.sandbox.seccomp import Role

_SCRIPT_SECONDS = 120


class Validator:
    def __init__(self, path: Path, settings: PackageSettings) -> None:
        self.path, self.limits = path, settings.validator_limits
        self._edit = settings.with_constants
        self._files = files_under(path)
        self._has_scripts = bool({"build", "run"} & self._files.keys())
        self._program = read_program(path, edit=self._edit)
        if not self._has_scripts and self._program.refusal:
            raise UsageError(f"{path}: this validator is not supported: {self._program.refusal}")
        sources = {self._program.place, *dict(self._program.helpers)}
        # It finds these in its working folder.
        self.data = {
            name: Text.in_file(file)
            for name, file in self._files.items()
            if name not in sources and not self._has_scripts
        }
        self._one_build = threading.Lock()
        self._built: Launch | JudgeError | None = None

    @property
    def digest(self) -> str:
        return "".join(Text.in_file(file).digest for file in self._files.values())

    def launch(self, worker: Worker) -> Launch:
        """Raise JudgeError if it cannot be built."""
        with self._one_build:
            if self._built is None:
                # Its files must outlast the worker, so it gets a sandbox of its own.
                sandbox = worker.sandbox.sibling(PRELOADED)
                weakref.finalize(self, sandbox.close)
                try:
                    self._built = self._build(worker._replace(sandbox=sandbox))
                except (CompileError, JudgeError) as error:
                    self._built = JudgeError(f"The package's validator cannot be built: {error}")
        if isinstance(self._built, JudgeError):
            raise self._built
        return self._built

    def _build(self, worker: Worker) -> Launch:
        build_dir = BuildDir(worker.sandbox, worker.cache, self.limits.memory_mib)
        if self._has_scripts:
            return self._build_by_script(build_dir)
        source = source_of(worker, self._program, {}, self.limits.memory_mib)
        return source.language.programs.build(build_dir, source).launch

    def _build_by_script(self, build_dir: BuildDir) -> Launch:
        """Scripts may use the system's programs, and `python3`, `cc` and `c++`."""
        folder = build_dir.folder
        for name, file in self._files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            text = file.read_bytes().decode(errors="surrogateescape")
            (folder / name).write_bytes(self._edit(text).encode(errors="surrogateescape"))
        python = os.path.dirname(os.path.realpath(sys.executable))
        environment = {"PATH": f"{python}:/usr/local/bin:/usr/bin:/bin", "LC_ALL": "C.UTF-8"}
        access = Access(run=("/usr", "/bin", "/lib", sys.base_prefix, str(folder)))
        _make_executable(folder)
        if "build" in self._files:
            # Through the shell, which also runs a script that does not name its interpreter.
            command: Command = ["/bin/sh", "-c", "./build"]
            done = build_dir.compile(command, access, environment, _SCRIPT_SECONDS)
            if not done.succeeded:
                raise CompileError(f"its build script failed. {done.output[:500]}")
        if not (folder / "run").is_file():
            raise CompileError("its build script made no file `run`.")
        _make_executable(folder)
        shell = ("/bin/sh", "-c", 'exec "$0" "$@"', str(folder / "run"))
        return Launch(Role.COMPILER, shell, access, environment)


def _make_executable(folder: Path) -> None:
    """A zip loses the modes of files, and a confined build cannot set them."""
    for path in folder.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755)
