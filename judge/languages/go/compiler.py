"""Call Go's compiler and linker directly, so that a build never writes to the shared cache."""

import re
from collections.abc import Iterable, Iterator

from judge.errors import CompileError, JudgeError
from judge.languages.build_dir import BuildDir, Command, Compiled
from judge.languages.diagnostics import compile_error
from judge.languages.go import gods
from judge.languages.go.notation import NODES
from judge.languages.go.toolchain import COMMON, standard_packages, toolchain
from judge.languages.helpers import needed_helpers
from judge.languages.language import Source
from judge.sandbox.access import Access
from judge.sandbox.sandbox import Launch
from judge.source.outline import Piece, blank

FILE = "judge-submission.go"
BINDING = "judge-binding.go"
_FLAGS = ("-e", "-complete", "-pack")
_PATH = re.compile(r"\w[\w./~-]{0,200}")
# Go adds to a position where it lies in the file that was built.
_REAL_PLACE = r"\[[^][\s]{1,400}\.go:\d+:\d+\]"
_UNUSED_IMPORT = r'{}:(\d+):(\d+): "\S+" imported .*not used'
_ROUNDS_OF_REPAIR = 4
_MOST_PACKAGES = 40


class Compilation:
    """Compiles the solution's package, after the student's other packages and those of gods."""

    def __init__(self, build_dir: BuildDir, source: Source, main: Source | None = None) -> None:
        """Only the file `main` keeps its function of that name."""
        self._build_dir, self._source, self._main = build_dir, source, main
        imports = (path for each in (source, *source.helpers) for path in _imports(each)[:200])
        self._standard = standard_packages(build_dir, imports)
        self._archives: dict[str, str] = {}
        self.sources = {FILE: source}
        self.sources |= {source.helper_name(n): each for n, each in enumerate(source.helpers)}
        self.notes: list[str] = []

    def run(self, tool: str, *arguments: str) -> Compiled:
        go = toolchain()
        listed = "".join(f"packagefile {path}={file}\n" for path, file in self._archives.items())
        self._build_dir.write({"importcfg": (self._standard / "importcfg").read_text() + listed})
        access = Access(read=(str(self._standard),), run=(str(go.tools),))
        command: Command = [go.tools / tool, "-importcfg=importcfg", *arguments]
        done = self._build_dir.compile(command, access, go.environment)
        return Compiled(done.succeeded, re.sub(_REAL_PLACE, "", done.output))

    def link(self, archive: str, arguments: list[str]) -> Launch:
        done = self.run("link", "-s", "-w", "-buildmode=exe", "-o=solution", archive)
        if not done.succeeded:
            raise self.error(done)
        heap = f"{self._build_dir.heap_mib}MiB"
        environment = {"GOMAXPROCS": "2", "GOMEMLIMIT": heap, "GOTRACEBACK": "none"}
        return self._build_dir.launch_built(["solution", *arguments], Access(), environment)

    def error(self, done: Compiled) -> CompileError:
        labelled = re.sub(r"(?m)^([^\s:]{1,400}:\d+:\d+: )", r"\1error: ", done.output)
        return compile_error(labelled, self.sources)

    def compile(self, path: str, folder: str, archive: str, binding: str = "") -> Compiled:
        """Compile the student's files in `folder`, adding and dropping imports as LeetCode does."""
        sources = {name: each for name, each in self.sources.items() if each.folder == folder}
        texts = {name: _without_package(each, each is self._main) for name, each in sources.items()}
        added: dict[str, list[str]] = {name: [] for name in sources}
        package = "main" if binding else _package_name(sources.values())
        # The compiler knows best which names are missing, and takes only milliseconds to say.
        for _ in range(_ROUNDS_OF_REPAIR):
            for name, text in texts.items():
                self._compile_imports([*_used_imports(sources[name], text), *added[name]])
                header = "".join(f'import "{each}"; ' for each in added[name])
                self._build_dir.write(
                    {name: f"package {package}; {header}\n//line {name}:1:1\n{text}"}
                )
            self._build_dir.write({BINDING: binding or f"package {package}\n"})
            done = self.run("compile", f"-p={path}", *_FLAGS, f"-o={archive}", *texts, BINDING)
            before = (dict(texts), {name: len(paths) for name, paths in added.items()}, binding)
            for name, source in sources.items():
                undefined = re.findall(rf"{name}:\S+ undefined: (\w+)", done.output)
                added[name] += [p for p in _implied(undefined, texts[name]) if p not in added[name]]
                unused = re.findall(_UNUSED_IMPORT.format(name), done.output)
                texts[name] = self._without(source.marked_at("import", unused), name, texts[name])
            undefined = re.findall(r"undefined: (\w+)", done.output)
            binding += "".join(
                f"{code}\n" for n, code in NODES.items() if binding and n in undefined
            )
            if before == (texts, {name: len(paths) for name, paths in added.items()}, binding):
                break
        return done

    def _without(self, imports: list[Piece], name: str, text: str) -> str:
        if name == FILE:
            paths = (mark.name[:200] for mark in imports)
            self.notes += [f"The import of {p} was not needed, and was ignored." for p in paths]
        return blank(text, imports)

    def _compile_imports(self, paths: Iterable[str]) -> None:
        for path in paths:
            if (
                path in self._archives
                or len(self._archives) >= _MOST_PACKAGES
                or not _PATH.fullmatch(path)
            ):
                continue
            archive = f"judge-{len(self._archives)}.a"
            if path.startswith(gods.MODULE) and (files := gods.source_files(path)):
                self._archives[path] = archive
                self._compile_imports(
                    re.findall(rf'"({gods.MODULE}/\S+)"', "".join(files.values()))
                )
                files = {f"{archive}-{name}": text for name, text in files.items()}
                self._build_dir.write(files)
                done = self.run("compile", f"-p={path}", *_FLAGS, f"-o={archive}", *files)
                if not done.succeeded:
                    raise JudgeError(f"The installed {path} does not compile: {done.output[:500]}")
            elif (folder := _folder_of(path, self._source, self._source.helpers)) is not None:
                self._archives[path] = archive
                done = self.compile(path, folder, archive)
                if not done.succeeded:
                    raise self.error(done)


def _imports(source: Source) -> list[str]:
    return [mark.name for mark in source.outline.marked("import")]


def _used_imports(source: Source, text: str) -> Iterator[str]:
    """A package that is missing but unused must not cost a grade."""
    for mark in source.outline.marked("import")[:200]:
        alias = text[mark.start : mark.end].removeprefix("import").partition('"')[0].strip()
        if alias == "." or f"{alias or mark.name.rpartition('/')[2]}." in text:
            yield mark.name


def _implied(undefined: list[str], text: str) -> Iterator[str]:
    standard = {path.rpartition("/")[2]: path for path in COMMON}
    for name in dict.fromkeys(undefined):
        if f"{name}." in text and name in standard:
            yield standard[name]
        elif name in gods.PACKAGES and re.search(rf"\b{name}\.(New|\w*Comparator)", text):
            yield gods.import_path(name, text)


def _without_package(source: Source, keeps_main: bool) -> str:
    text = blank(source.text, source.outline.marked("package"))
    mains = [mark for mark in source.outline.marked("main") if text[mark.start] != " "]
    return blank(text, [] if keeps_main else mains, "_").replace("//go:build", "//        ")


def _package_name(sources: Iterable[Source]) -> str:
    return next((mark.name for s in sources for mark in s.outline.marked("package")), "helper")


def _folder_of(path: str, source: Source, others: Iterable[Source]) -> str | None:
    """Return the student's folder that an import means, whatever their module is called."""
    folders = (other.folder for other in others if other.folder not in ("", source.folder))
    named = (f for f in folders if f.rpartition("/")[2] == path.rpartition("/")[2])
    return None if path in COMMON or "/" not in path else next(named, None)


def choose_helpers(source: Source, others: list[Source]) -> list[Source]:
    others = [other for other in others if not other.place.endswith("_test.go")]
    helpers = needed_helpers(source, [other for other in others if other.folder == source.folder])
    folders = {source.folder}
    users = [source, *helpers]
    # The list grows as it is read.
    for user in users:
        new = {_folder_of(path, source, others) for path in _imports(user)[:200]} - folders
        users += [other for other in others if other.folder in new]
        folders |= {folder for folder in new if folder}
    return users[1:]
