"""Find the installed source of gods, the collections that LeetCode gives a Go solution."""

import functools
import re
from pathlib import Path

from judge.errors import JudgeError
from judge.languages.go.toolchain import toolchain

MODULE = "github.com/emirpasic/gods"
INSTALL = f"go mod download {MODULE}@v1.18.1 {MODULE}/v2@v2.0.0-alpha"
_FOLDERS = {
    "lists": "arraylist doublylinkedlist singlylinkedlist",
    "maps": "hashbidimap hashmap linkedhashmap treebidimap treemap",
    "queues": "arrayqueue circularbuffer linkedlistqueue priorityqueue",
    "sets": "hashset linkedhashset treeset",
    "stacks": "arraystack linkedliststack",
    "trees": "avltree binaryheap btree redblacktree",
}
# Each package's folder, by its name.
PACKAGES = {name: f"{kind}/{name}" for kind, names in _FOLDERS.items() for name in names.split()}
PACKAGES["utils"] = "utils"
_DEBIANS_PATH = Path("/usr/share/gocode")


def import_path(name: str, text: str) -> str:
    """Only version 2 is generic, and only version 1 has `NewWithIntComparator` and the like."""
    is_generic = re.search(rf"\b({'|'.join(PACKAGES)})\.\w+\[", text)
    return f"{MODULE}{'/v2' if is_generic else ''}/{PACKAGES[name]}"


@functools.cache
def homes(module: str) -> list[Path]:
    go = toolchain()
    downloaded = sorted(go.module_cache.glob(f"{module}@v*"), key=_version, reverse=True)
    packaged = (folder / "src" / module for folder in (*go.search_path, _DEBIANS_PATH))
    return [*downloaded, *filter(Path.is_dir, packaged)]


def source_files(path: str) -> dict[str, str]:
    """Return nothing if gods has no such package, and raise JudgeError if it is not installed."""
    module = f"{MODULE}/v2" if path.startswith(f"{MODULE}/v2/") else MODULE
    inner = path.removeprefix(f"{module}/")
    if inner not in (*PACKAGES.values(), *_FOLDERS, "containers"):
        return {}
    for home in homes(module)[:1]:
        files = [file for file in (home / inner).glob("*.go") if not file.stem.endswith("_test")]
        if files:
            return {file.name: file.read_text("utf-8") for file in files}
    raise JudgeError(f"This solution uses {path}, as on LeetCode. Install it with: {INSTALL}")


def gap() -> str:
    versions = {"1.18": MODULE, "2": f"{MODULE}/v2"}
    lacking = [
        v
        for v, module in versions.items()
        if not any((h / "queues").is_dir() for h in homes(module))
    ]
    return f"There is no gods {' or '.join(lacking)}. Install it with: {INSTALL}" if lacking else ""


def _version(path: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", path.name)]
