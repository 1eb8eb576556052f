"""Refuse a solution that does something which its interface could not grade."""

import ast
import re
from collections.abc import Iterator

from judge.errors import UsageError
from judge.values.interface import Interface
from judge.values.types import VOID

_RAISES = re.compile(r"(?i)\b(raise|throw)|exception|\wError")
_PRINTS = re.compile(r"(?i)\b(print|display|show|output|write|log)")


def refuse_dropped(source: str, interface: Interface, prose: str) -> None:
    if faults := list(_dropped(ast.parse(source), interface, prose)):
        raise UsageError(
            "the problem would not test all that the solution does, so a wrong one could pass: "
            f"{'; '.join(dict.fromkeys(faults))}"
        )


def _dropped(tree: ast.Module, interface: Interface, prose: str) -> Iterator[str]:
    interface = interface.called
    owner = interface.entry.name if interface.members else "Solution"
    home = next((n for n in tree.body if isinstance(n, ast.ClassDef) and n.name == owner), tree)
    functions = [node for node in home.body if isinstance(node, ast.FunctionDef)]
    graded = {method.name for method in interface.members or [interface.entry]} | {"__init__"}
    counts = {method.name: len(method.parameters) for method in interface.methods}
    counts["__init__"] = len(interface.entry.parameters) if interface.members else 0
    used = {name for function in functions for name in _names_in(function) - {function.name}}
    for function in functions:
        name = function.name
        is_private = name.startswith("_") and not name.endswith("__")
        if name not in graded and name not in used and not is_private and name != "main":
            yield f"{name} is never called"
        if name in graded:
            yield from _dropped_parameters(function, counts[name])
        if name in graded | used:
            yield from _dropped_effects(function, prose)
    if interface.members and all(method.returns is VOID for method in interface.members):
        yield "no method returns anything"
    fields = set(re.findall(r"self\.(\w+) ?[:=]", ast.unparse(home)))
    naming = (line for line in prose.split("\n") if re.search(r"(?i)\battributes?\b", line))
    if interface.members and any(fields & set(re.findall(r"\w+", line)) for line in naming):
        yield "attributes cannot be looked at"


def _dropped_parameters(function: ast.FunctionDef, count: int) -> Iterator[str]:
    arguments = function.args
    optional = [each for each in arguments.args if each.arg != "self"][count:]
    # A recursive function may carry its own state in optional parameters.
    if function.name in _names_in(function):
        optional = []
    for parameter in (*optional, *arguments.kwonlyargs, arguments.vararg, arguments.kwarg):
        if parameter:
            yield f"the parameter `{parameter.arg}` of {function.name} is never passed"


def _dropped_effects(function: ast.FunctionDef, prose: str) -> Iterator[str]:
    # Beside a result, and with no word of it in the statement, a print is left over from debugging.
    returns = any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))
    may_be_asked = not (returns and prose.strip()) or _PRINTS.search(prose)
    for node in ast.walk(function):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "print" and may_be_asked:
            yield f"what line {node.lineno} prints is not compared"
        if isinstance(node, ast.Raise) and _RAISES.search(prose):
            yield f"the exception on line {node.lineno} is not looked for"


def _names_in(function: ast.FunctionDef) -> set[str]:
    names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    return names | {node.attr for node in ast.walk(function) if isinstance(node, ast.Attribute)}
