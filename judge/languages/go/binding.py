"""A generated `main` hands the entry point to a precompiled driver."""

from judge.errors import BindError
from judge.languages.build_dir import BuildDir
from judge.languages.go.compiler import BINDING, FILE, Compilation
from judge.languages.go.notation import NOTATION
from judge.languages.language import (
    Source,
    driver_arguments,
)
from judge.languages.program import Program
from judge.source.outline import Function
from judge.values.interface import Interface


def bind(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    build = Compilation(build_dir, source)
    binding = _binding(entry, interface) + NOTATION.lacking_node(interface, source.class_names)
    done = build.compile("main", source.folder, "main.a", binding)
    blames_sources = any(name in done.output for name in build.sources)
    if not done.succeeded and BINDING in done.output and not blames_sources:
        raise BindError("has the wrong signature")
    if not done.succeeded:
        raise build.error(done)
    launch = build.link("main.a", driver_arguments(interface))
    return Program(launch, notes=tuple(build.notes), linked=True)


def _binding(entry: Function, interface: Interface) -> str:
    targets = [f"new({entry.owner}).{entry.name}" if entry.owner else entry.name]
    if interface.members:
        targets = [entry.name, *(f"(*{entry.owner}).{m.name}" for m in interface.members)]
    listed = f"func() []interface{{}} {{ return []interface{{}}{{{', '.join(targets)}}} }}"
    main = f'func main() {{ judgedriver.Serve("{FILE}", {listed}) }}'
    return f'package main\nimport "judgedriver"\nvar judgeNow = judgedriver.Now\n{main}\n'
