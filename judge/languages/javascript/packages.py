"""Find the installed npm packages that LeetCode gives a JavaScript or TypeScript solution."""

import functools
import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from judge.errors import JudgeError
from judge.languages.language import Source

_QUEUE = "@datastructures-js/queue"
_PRIORITY = "@datastructures-js/priority-queue"
# Version 6 changed how these queues are called, and published solutions use both ways.
_PRIORITY_5 = "priority-queue-5"
GLOBALS = {"_": "lodash", "Queue": _QUEUE, "Deque": "@datastructures-js/deque"}
GLOBALS |= {f"{kind}PriorityQueue": _PRIORITY for kind in ("", "Min", "Max")}
INSTALL = (
    f"npm install -g {' '.join(dict.fromkeys(GLOBALS.values()))}@6 {_PRIORITY_5}@npm:{_PRIORITY}@5"
)
_WRITTEN_FOR_5 = r"\)\.(element|priority)\b|\{ ?(element|priority)\b[\w:, ]{0,60}\} ?=|PriorityQueue[^(;]{0,80}\( ?\{"  # noqa: E501
_WRITTEN_FOR_6 = r"PriorityQueue(<[^(;]{0,80})?\( ?[^{) ]"


@functools.cache
def installed(node: Path) -> dict[str, Path]:
    """Look where npm and Debian install for everyone, and never in the working folder."""
    prefixes = [os.environ.get(name, "") for name in ("NPM_CONFIG_PREFIX", "npm_config_prefix")]
    prefixes += [str(node.parents[1]), os.path.expanduser("~/.npm-global"), "/usr/local"]
    roots = os.environ.get("NODE_PATH", "").split(os.pathsep)
    roots += [*(f"{prefix}/lib/node_modules" for prefix in prefixes if prefix), "/usr/share/nodejs"]
    found: dict[str, Path] = {}
    for root in filter(os.path.isabs, roots):
        for name in dict.fromkeys([*GLOBALS.values(), _PRIORITY_5]):
            if version := _version(folder := Path(root, name)):
                is_old = name == _PRIORITY and version.startswith("5.")
                found.setdefault(_PRIORITY_5 if is_old else name, folder.resolve())
    return found


def packages_for(sources: Sequence[Source], node: Path) -> dict[str, Path]:
    """Return each installed package's folder. Raise JudgeError if one is used and missing."""
    text = " ".join("\n".join(source.text for source in sources).split())
    found = dict(installed(node))
    old = found.pop(_PRIORITY_5, None)
    if re.search(_WRITTEN_FOR_5, text) and not re.search(_WRITTEN_FOR_6, text):
        found.pop(_PRIORITY, None)
        found |= {_PRIORITY: old} if old else {}
    # The driver has a plain queue of its own.
    if missing := sorted(_used(sources) - found.keys() - {_QUEUE}):
        raise JudgeError(
            f"This solution uses {missing[0]}, as on LeetCode. Install it with: {INSTALL}"
        )
    return found


def gap(node: Path) -> str:
    missing = [
        name
        for name in dict.fromkeys([*GLOBALS.values(), _PRIORITY_5])
        if name not in installed(node)
    ]
    return f"{', '.join(missing)}: missing. Install with: {INSTALL}" if missing else ""


def readable(folders: Sequence[Path]) -> list[str]:
    """A package's dependencies lie inside it, or else beside it."""
    return [*map(str, folders), *(str(folder.parent / "heap") for folder in folders)]


def _used(sources: Sequence[Source]) -> set[str]:
    used = set()
    for source in sources:
        pieces = source.outline.pieces
        uses = {name for piece in pieces for name in piece.uses}
        free = uses - {name for piece in pieces for name in piece.defines}
        # Sloppy code also has `_` for a variable that it does not care about.
        free -= set() if re.search(r"\b_\.[a-z]|\b_\(", source.text) else {"_"}
        used |= {package for name, package in GLOBALS.items() if name in free}
        for piece in (piece for piece in pieces[:200] if not uses.isdisjoint(piece.defines)):
            code = source.text[piece.start : piece.end]
            if re.search("""['"]datastructures-js['"]""", code):
                used |= {GLOBALS[name] for name in piece.defines if name in GLOBALS}
            used |= {
                p
                for p in GLOBALS.values()
                if re.search(rf"""(from |require\()['"]{p}['"/]""", code)
            }
    return used


def _version(folder: Path) -> str:
    try:
        return str(json.loads((folder / "package.json").read_bytes())["version"])
    except (OSError, ValueError, KeyError, TypeError):
        return ""
