"""Decide which paths a confined process is granted."""

import functools
import glob
import os
import stat
import sysconfig
from collections.abc import Iterator
from typing import NamedTuple

from judge.sandbox import landlock


class Access(NamedTuple):
    """What a process needs beyond the system's shared libraries."""

    read: tuple[str, ...] = ()
    run: tuple[str, ...] = ()
    write: tuple[str, ...] = ()
    list_only: tuple[str, ...] = ()
    trusted: tuple[str, ...] = ()  # readable although they hold secrets: never for a student
    own_process: bool = True  # a runtime or a compiler may look up its own stack in /proc

    @property
    def reads_own_process(self) -> bool:
        return bool(self.run) and self.own_process


def grants_for(access: Access, secrets: frozenset[str]) -> landlock.Grants:
    """Return Landlock grants for `access` that leave out `secrets`."""
    grants = list(_system_grants(secrets))
    for paths, rights in ((access.read, landlock.READ), (access.run, landlock.RUN)):
        grants += [(part, rights) for path in paths for part in _parts(path, secrets)]
    grants += [(path, landlock.WRITE) for path in (*access.write, os.devnull)]
    grants += [(path, landlock.LIST) for path in access.list_only]
    grants += [(path, landlock.READ) for path in (*access.trusted, *_SYSTEM_FILES)]
    if access.reads_own_process:
        grants.append(landlock.OWN_PROCESS)
    return tuple(dict.fromkeys(grants))


@functools.lru_cache(64)
def open_to_everyone(paths: tuple[str, ...]) -> bool:
    """Tell whether a user who owns nothing can reach all of `paths` that exist."""
    for path in map(os.path.realpath, filter(os.path.exists, paths)):
        needed = stat.S_IROTH
        while path != "/":
            if not os.stat(path).st_mode & needed:
                return False
            path, needed = os.path.dirname(path), stat.S_IXOTH
    return True


def shared_libraries(folder: str) -> tuple[str, ...]:
    return tuple(glob.glob(os.path.join(glob.escape(folder), "*.so*")))


_real_folder = functools.lru_cache(os.path.realpath)
_SYSTEM_FILES = ("/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", "/usr/lib/locale")


@functools.cache
def _system_grants(secrets: frozenset[str]) -> landlock.Grants:
    return tuple(
        (part, landlock.RUN) for path in _system_libraries() for part in _parts(path, secrets)
    )


@functools.lru_cache(4096)
def _parts(path: str, secrets: frozenset[str]) -> tuple[str, ...]:
    return tuple(_without(_real_path(path), secrets))


def _system_libraries() -> list[str]:
    # All of /usr/lib would be too much: the installed answers may be there.
    multiarch = sysconfig.get_config_var("MULTIARCH") or f"{os.uname().machine}-linux-gnu"
    folders = [f"/lib/{multiarch}", f"/usr/lib/{multiarch}", "/lib64", "/usr/lib64"]
    return folders + [path for lib in ("/lib", "/usr/lib") for path in shared_libraries(lib)]


def _real_path(path: str) -> str:
    """Like realpath, but the many entries of one folder share the work of resolving it."""
    folder, name = os.path.split(path.rstrip("/"))
    return (
        os.path.realpath(path) if os.path.islink(path) else os.path.join(_real_folder(folder), name)
    )


def _without(path: str, secrets: frozenset[str]) -> Iterator[str]:
    """Yield `path`, or if it holds a secret, the parts of it that hold none."""
    if path in secrets:
        return
    if not any(secret.startswith(path.rstrip("/") + "/") for secret in secrets):
        yield path
        return
    for entry in os.scandir(path):
        # Links are skipped, because one could point at a secret.
        if not entry.is_symlink():
            yield from _without(entry.path, secrets)
