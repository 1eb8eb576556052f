"""Start a launcher. It takes a while to be ready, so one can be started before it is needed."""

import functools
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from judge.errors import JudgeError

PACKAGE = Path(__file__).resolve().parents[1]
# Packages go last on the path, so that they cannot shadow the standard library.
_BOOTSTRAP = """\
import sys
standard = [folder for folder in sys.path if folder]
sys.path[:] = standard + sys.argv[3:]
from judge.sandbox.launcher import main
main(sys.argv[1], sys.argv[2].split(), standard)
"""


class Module(NamedTuple):
    """A module of the judge whose `serve()` runs confined, and the packages that it imports."""

    name: str
    packages: tuple[str, ...] = ()


class Launcher(NamedTuple):
    process: "subprocess.Popen[bytes]"
    channel: socket.socket
    scratch: Path  # it removes this folder when it ends


_started_early: dict[tuple[Sequence[Module], int], Launcher] = {}


def start_early(preloaded: Sequence[Module]) -> None:
    """The next `launcher_for` with these modules gets it. Unused, it ends with the judge."""
    _started_early[tuple(preloaded), 0] = launcher_for(preloaded, hash_seed=0)


def launcher_for(preloaded: Sequence[Module], hash_seed: int) -> Launcher:
    if early := _started_early.pop((tuple(preloaded), hash_seed), None):
        return early
    scratch = Path(_temporary_root(), f"judge-{os.urandom(8).hex()}")
    environment = {"PYTHONHASHSEED": str(hash_seed), "PYTHONUTF8": "1"}
    # Some interpreters cannot start without these.
    needed = os.environ.keys() & {"LD_LIBRARY_PATH", "PYTHONHOME"}
    environment |= {name: os.environ[name] for name in needed}
    names = " ".join(module.name for module in preloaded)
    arguments = [str(scratch), names, *import_path(*preloaded)]
    ours, theirs = socket.socketpair()
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-S", "-s", "-B", "-c", _BOOTSTRAP, *arguments],
            stdin=theirs.fileno(),
            stdout=subprocess.DEVNULL,
            cwd="/",
            env=environment,
            start_new_session=True,
        )
    return Launcher(process, ours, scratch)


def _temporary_root() -> str:
    try:
        return os.path.realpath(tempfile.gettempdir())
    except FileNotFoundError:
        # Python submissions need no folder, so this fails only when one is made.
        return "/tmp"


@functools.cache
def import_path(*modules: Module) -> tuple[str, ...]:
    folders = [str(PACKAGE.parent)]
    for package in (package for module in modules for package in module.packages):
        spec = find_spec(package)
        if spec is None or spec.origin is None:
            raise JudgeError(f"The package {package} is missing; reinstall the judge.")
        folders.append(str(Path(spec.origin).parents[1]))
    return tuple(folders)
