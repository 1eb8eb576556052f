"""Find Go, and build its standard packages once."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from judge.languages.build_dir import BuildDir, Step
from judge.languages.toolchains import ask, driver_files, find_program, identity

# Importable without an import line. Any other standard package makes the cache hold them all.
COMMON = """
    bufio bytes cmp container/heap container/list container/ring context encoding/json errors fmt
    io io/ioutil log maps math math/big math/bits math/rand net os os/exec path/filepath reflect
    regexp runtime runtime/debug slices sort strconv strings sync sync/atomic syscall testing time
    unicode unicode/utf8 unsafe
""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Toolchain:
    root: Path
    tools: Path
    version: str
    module_cache: Path
    search_path: list[Path]

    @property
    def environment(self) -> dict[str, str]:
        return {"GOROOT": str(self.root), "GOMAXPROCS": "2", "GODEBUG": "asyncpreemptoff=1"}

    def has_package(self, path: str) -> bool:
        is_plain = re.fullmatch(r"[a-z0-9/]{1,80}", path)
        return bool(is_plain) and any((self.root / "src").glob(f"./{path}/*.go"))


@functools.cache
def toolchain() -> Toolchain:
    go = find_program("go", "Go 1.21 or later (from go.dev, or conda-forge's go)")
    answer = ask(go, "env", "GOROOT", "GOMODCACHE", "GOPATH", "GOTOOLDIR", "GOVERSION")
    root, modules, paths, tools, version = answer.split("\n")
    search_path = [Path(path) for path in paths.split(":") if path.startswith("/")]
    return Toolchain(Path(root), Path(tools), version, Path("/", modules), search_path)


def standard_packages(build_dir: BuildDir, imported: Iterable[str]) -> Path:
    """Return the folder of compiled standard packages, with the driver and their `importcfg`."""
    go = toolchain()
    rare = any(go.has_package(path) for path in set(imported).difference(COMMON))
    wanted = ["std"] if rare else [path for path in COMMON if go.has_package(path)]
    files = driver_files(__file__, "driver.go", "values.go", "packages.sh")
    step: Step = (["/bin/sh", "packages.sh", go.tools, *wanted], go.environment)
    version = identity(go.tools / "compile") + go.version
    return build_dir.cached("Go's standard packages", version, files, step)
