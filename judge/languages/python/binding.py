"""Python needs no compiler. It runs in a fork of the launcher, which has the driver loaded."""

import functools
import json
import os
import sys
import sysconfig
from pathlib import Path

from judge.languages.build_dir import BuildDir
from judge.languages.language import Source, driver_arguments
from judge.languages.program import Program
from judge.languages.python.modules import DRIVER
from judge.sandbox.access import Access, shared_libraries
from judge.sandbox.sandbox import Launch
from judge.sandbox.seccomp import Role
from judge.sandbox.starting import Module
from judge.source.outline import Function
from judge.values.interface import Interface


def bind(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    launch, home = driver_launch(), None
    if source.home:
        home = [str(source.home), search_path()]
        launch = launch._replace(access=access_from(source.home))
    request = {
        "name": source.name,
        "source": source.text,
        "strict": source.strict,
        "folder": source.folder,
        "helpers": {helper.place: helper.text for helper in source.helpers},
        "home": home,
        "owner": entry.owner,
        "is_method": entry.is_method,
        "interface": driver_arguments(interface),
    }
    return Program(
        launch, f"{json.dumps(request)}\n".encode(), ready_request=b"\n", reads_marshal=True
    )


@functools.cache
def driver_launch() -> Launch:
    """It may read the standard library, and no installed package."""
    folder = os.path.dirname(os.__file__)
    entries = [entry.path for entry in os.scandir(folder) if not entry.name.endswith("-packages")]
    extensions = sysconfig.get_config_var("DESTSHARED") or os.path.join(folder, "lib-dynload")
    access = Access(read=(*entries, extensions, *_libraries()), list_only=(folder,))
    return Launch(Role.FORKED, access=access, module=DRIVER)


def probe_launch() -> Launch:
    return driver_launch()._replace(module=Module("judge.languages.python.probe", DRIVER.packages))


def guide_launch(program: Program) -> Launch:
    """It may read what the `program` may."""
    module = Module("judge.languages.python.guide.side", DRIVER.packages)
    return program.deep_launch._replace(module=module)


def usage_launch() -> Launch:
    module = Module("judge.languages.python.usage.finder", DRIVER.packages)
    return driver_launch()._replace(module=module)


def program_probe_launch(path: str) -> Launch:
    """It may read the folder of the program at `path`."""
    launch = driver_launch()
    access = launch.access._replace(read=(*launch.access.read, os.path.dirname(path)))
    module = Module("judge.languages.python.program_probe", DRIVER.packages)
    return launch._replace(access=access, module=module)


def search_path() -> list[str]:
    return [path for path in sys.path if os.path.isabs(path)]


def access_from(home: Path) -> Access:
    """A problem's own solution may read its folder, and installed packages."""
    return Access(read=_libraries(), trusted=(str(home), *search_path()))


def _libraries() -> tuple[str, ...]:
    return shared_libraries(os.path.join(sys.base_prefix, "lib"))
