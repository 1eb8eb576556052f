"""PyPy: Python that starts slowly and runs long loops fast."""

import functools
import json
import os
from pathlib import Path

from judge.errors import JudgeError
from judge.languages.build_dir import BuildDir, Command
from judge.languages.language import Source
from judge.languages.program import Program
from judge.languages.python import language as python_language
from judge.languages.python.language import PYTHON
from judge.languages.toolchains import ask, driver_files, find_program, libraries_near
from judge.sandbox.access import Access, shared_libraries

_ABOUT = "import json, os, sys; print(json.dumps([sys.executable, os.__file__, sys.version]))"
_SCRIPT = "judge-script.py"


@functools.cache
def _installation() -> tuple[Path, Access, str]:
    """Return its program, what that reads, and its version."""
    pypy = find_program("pypy3", "PyPy (on Debian and Ubuntu: apt install pypy3)")
    program, module, version = json.loads(ask(pypy, "-I", "-S", "-c", _ABOUT))
    program, library = Path(program).resolve(), Path(module).parent
    entries = [entry.path for entry in os.scandir(library) if not entry.name.endswith("-packages")]
    run = (str(program), *shared_libraries(str(program.parent)), *libraries_near(program.parent))
    access = Access(tuple(entries), run, list_only=(str(library),))
    return program, access, f"PyPy for Python {version.split()[0]}"


@functools.cache
def is_installed() -> bool:
    try:
        _installation()
    except JudgeError:
        return False
    return True


def _build(build_dir: BuildDir, source: Source) -> Program:
    pypy, access, _ = _installation()
    # The judge's own Python reads the file first, as it gives the better messages.
    checked = PYTHON.programs.build(build_dir, source._replace(home=None))
    runner = driver_files(python_language.__file__, "script.py")["script.py"]
    build_dir.write({f"judge/{_SCRIPT}": runner})
    command: Command = [pypy, "-I", "-S", "-B", build_dir.folder / "judge" / _SCRIPT]
    # Its collector would otherwise size itself by the machine, and not by the limit.
    environment = {"PYPY_GC_NURSERY": "4MB", "PYPY_GC_MAX_DELTA": f"{build_dir.memory_mib // 8}MB"}
    environment |= {"LC_ALL": "C.UTF-8", **checked.launch.environment}
    launch = build_dir.launch(command, access, environment)
    launch = launch._replace(arguments=checked.launch.arguments, stack_mib=build_dir.stack_mib)
    return checked._replace(launch=launch)


PYPY = PYTHON._replace(
    name="pypy",
    title="PyPy",
    suffix=".pypy",
    version=lambda: _installation()[2],
    programs=PYTHON.programs._replace(build=_build, starter_file="", signs=r"\A#!.{0,80}\bpypy"),
    functions=None,
    family=PYTHON.name,
)
