"""Find the programs that a language needs."""

import os
import shutil
import subprocess
from pathlib import Path

from judge.errors import JudgeError
from judge.sandbox.access import shared_libraries


def find_program(name: str, install: str) -> Path:
    # Relative entries would search the working folder, which in CI is the student's.
    folders = [folder for folder in os.get_exec_path() if os.path.isabs(folder)]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return Path(found)
    raise JudgeError(f"{name} was not found on PATH. Install {install}.")


def ask(program: Path, *arguments: str, both: bool = False) -> str:
    """Return what a toolchain says about itself, which also sees through version managers.

    Standard error counts only if nothing else was said, or if `both` streams are asked for.
    """
    try:
        done = subprocess.run(
            [program, *arguments],
            cwd="/",
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=120,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise JudgeError(f"{program} does not run: {error}") from error
    answer = (done.stderr + done.stdout if both else done.stdout or done.stderr).strip()
    if done.returncode or not answer:
        raise JudgeError(f"{program} does not work (exit status {done.returncode}): {answer[:300]}")
    return answer


def libraries_near(folder: Path) -> tuple[str, ...]:
    """Return the shared libraries of the installation that `folder` is in, as conda lays it out."""
    parents = [parent for parent in (folder, *folder.parents[:2]) if parent != Path("/")]
    return tuple(path for parent in parents for path in shared_libraries(str(parent / "lib")))


def identity(path: Path) -> str:
    """Return text that changes when the file is replaced."""
    try:
        status = path.stat()
    except OSError as error:
        raise JudgeError(f"The toolchain is incomplete: {path}: {error.strerror}") from error
    return f"{path.resolve()} {status.st_size} {status.st_mtime_ns}"


def driver_files(module_file: str, *names: str) -> dict[str, str]:
    """Return the text of each of these files, which lie beside the module."""
    return {name: Path(module_file).with_name(name).read_text("utf-8") for name in names}
