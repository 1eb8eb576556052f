"""The driver is a script that loads the submission, with the modules that it may require."""

import json

from judge.languages.build_dir import BuildDir
from judge.languages.javascript import packages
from judge.languages.javascript.compiler import (
    launch_node,
    node_program,
    write_helpers,
    write_script,
)
from judge.languages.language import Source, driver_arguments
from judge.languages.program import Program
from judge.languages.toolchains import driver_files
from judge.source.outline import Function
from judge.values.interface import Interface

_SCRIPT = "judge-submission.js"
_STACK_KIB, _DEEP_STACK_KIB = 4_000, 60_000


def bind(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    source = _with_class(source, entry, interface)
    warnings = write_script(build_dir, source, _SCRIPT, source.language.name == "typescript")
    folders = packages.packages_for([source, *source.helpers], node_program())
    modules = {
        "place": source.place,
        "helpers": write_helpers(build_dir, source),
        "packages": {name: str(folder) for name, folder in folders.items()},
        "globals": packages.GLOBALS,
    }
    build_dir.write({"modules.json": json.dumps(modules)})
    build_dir.write(driver_files(__file__, "driver.cjs", "values.cjs", "modules.cjs"))
    readable = list(packages.readable([*folders.values()]))
    target = entry.owner if interface.members else str(entry)
    arguments = ["driver.cjs", _SCRIPT, target, *driver_arguments(interface)]
    usual = launch_node(build_dir, arguments, readable, _STACK_KIB)
    deep = launch_node(build_dir, arguments, readable, _DEEP_STACK_KIB)
    return Program(usual, deep_command=deep.command, warnings=warnings)


def _with_class(source: Source, entry: Function, interface: Interface) -> Source:
    """LeetCode's JavaScript has two plain functions where other languages have a class `Codec`."""
    names = [method.name for method in interface.members]
    functions = source.outline.functions
    plain = {function.name for function in functions if not function.owner}
    has_class = entry.owner in (*source.class_names, *plain)
    if not names or has_class or interface.entry.parameters or not plain.issuperset(names):
        return source
    methods = " ".join(f"{name}(...given) {{ return {name}(...given); }}" for name in names)
    return source._replace(text=f"{source.text}\n;class {entry.owner} {{ {methods} }}\n")
