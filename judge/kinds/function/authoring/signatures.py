"""Read the functions of a solution in any language, with their types as they are written."""

import ast
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.errors import UsageError
from judge.languages.language import Language
from judge.languages.parsing import parse
from judge.languages.python.language import PYTHON
from judge.problem.limits import Limits
from judge.sandbox.protections import detect_protections
from judge.sandbox.sandbox import Sandbox

CONSTRUCTOR = "__init__"
_COMMENT_OR_STRING = re.compile(r'//.*|/\*[^\0]*?\*/|("(?:\\.|[^"\\\n])*")')
_MODIFIERS = r"\b(public|private|protected|static|final|const|inline|virtual|override|noexcept)\b:?"
# These put a parameter's name before its type, and the result's type last.
_NAME_FIRST = ("go", "typescript", "javascript")


class Parameter(NamedTuple):
    name: str
    type: str  # "" if none is given
    default: str = ""  # as it is written


class Signature(NamedTuple):
    owner: str  # its class, if it has one
    name: str
    parameters: list[Parameter]
    returns: str  # "" if no type is given, and "void" if it gives no value
    uses: frozenset[str]  # the names in its body


def read_signatures(source: str, language: Language, file: str) -> list[Signature]:
    if language is PYTHON:
        return list(_of_python(source, file))
    return list(_of_braces(source, language))


def _of_python(source: str, file: str) -> Iterator[Signature]:
    try:
        body = ast.parse(source, file).body
    except (SyntaxError, ValueError) as error:
        raise UsageError(f"{file} is not valid Python: {error}") from error
    for node in body:
        owner, members = (node.name, node.body) if isinstance(node, ast.ClassDef) else ("", [node])
        yield from (_of_def(owner, each) for each in members if isinstance(each, ast.FunctionDef))


def _of_def(owner: str, function: ast.FunctionDef) -> Signature:
    # LeetCode's older starters have their types in the docstring.
    noted = dict(re.findall(r":r?type ?(\w*): *(.+)", ast.get_docstring(function) or ""))
    listed = [each for each in function.args.args if each.arg != "self"]
    defaults: list[Any] = [None] * len(listed) + function.args.defaults
    parameters = []
    for each, default in zip(listed, defaults[len(defaults) - len(listed) :], strict=True):
        written = _code(each.annotation) or noted.get(each.arg, "")
        parameters.append(Parameter(each.arg, written, _code(default)))
    every = list(ast.walk(function))
    gives_value = any(isinstance(node, ast.Return) and node.value for node in every)
    returns = _code(function.returns) or (noted.get("", "") if gives_value else "void")
    uses = {node.id for node in every if isinstance(node, ast.Name)}
    uses |= {n.attr for n in every if isinstance(n, ast.Attribute) and _code(n.value) == "self"}
    return Signature(owner, function.name, parameters, returns, frozenset(uses))


def _code(node: ast.expr | None) -> str:
    return ast.unparse(node) if node else ""


def _of_braces(source: str, language: Language) -> Iterator[Signature]:
    sandbox = Sandbox(detect_protections(), ())
    try:
        outline = parse(sandbox, language, source, Limits().memory_mib)
    finally:
        sandbox.close()
    code = _COMMENT_OR_STRING.sub(lambda f: f[1] or re.sub(".", " ", f[0]), source)
    starts = [0, *(found.end() for found in re.finditer("\n", code))]
    places = {}  # where each function's name stands, with its owner
    for function in outline.functions:
        found = re.compile(rf"\b{re.escape(function.name)}\b").search(
            code, starts[function.line - 1]
        )
        if found and function.parameters is not None:
            places[found.start()] = function.owner.rpartition(".")[2], function.name
    owners = {owner for owner, _ in places.values() if owner}
    for owner in owners:
        # Outlines leave out the constructors of Java and C#.
        for found in re.finditer(rf"(?<!new )\b{re.escape(owner)}(?=\s*\([^()]*\)\s*\{{)", code):
            places.setdefault(found.start(), (owner, owner))
    ordered = sorted(places)
    for start, end in zip(ordered, [*ordered[1:], len(code)], strict=False):
        owner, name = places[start]
        comment = source[:start].rpartition("/**")[2] if language.name == "javascript" else ""
        signature = _of_header(code, start, end, language, comment.partition("*/")[0])
        if name in ("constructor", owner):
            name = CONSTRUCTOR
        elif name in owners or name == language.driver.constructor:
            owner, name = name if name in owners else signature.returns.strip("* "), CONSTRUCTOR
        yield signature._replace(owner=owner, name=name)


def _of_header(code: str, start: int, end: int, language: Language, comment: str) -> Signature:
    found = re.compile(r"[^(]*\(((?:[^()]|\([^()]*\))*)\)([^{;=]*)").match(code, start)
    if found is None:
        return Signature("", "", [], "", frozenset())
    parts = re.findall(r'(?:"(?:\\.|[^"\\])*"|<[^=]*?>+|[^,])+', found[1])
    parameters = [_parameter(part.strip(), language) for part in parts if part.strip()]
    body = code[found.end() : end]
    returns = re.split(r"[\n{};]", code[:start])[-1]
    if language.name in _NAME_FIRST:
        returns = found[2].strip(": \n")
    if language.name == "go":
        parameters = _with_shared_types(parameters)
        returns = re.sub(r"^\(\w+ (.*)\)$", r"\1", returns) or "void"
    if language.name == "javascript":
        noted = {name: kind for kind, name in re.findall(r"@param \{(.+?)\} (\w+)", comment)}
        parameters = [each._replace(type=noted.get(each.name, "")) for each in parameters]
        returns = "".join(re.findall(r"@returns? \{(.+?)\}", comment)[:1])
    uses = frozenset(re.findall(r"(\w+)\s*\(", body))
    return Signature("", "", parameters, re.sub(_MODIFIERS, "", returns).strip(), uses)


def _parameter(text: str, language: Language) -> Parameter:
    declared, _, default = re.sub(_MODIFIERS, "", text).partition("=")
    names = re.findall(r"\w+", declared) or [""]
    if language.name in _NAME_FIRST:
        name, written = names[0], declared.partition(names[0])[2]
    else:
        before, name, after = declared.rpartition(names[-1])
        written = before + after
    return Parameter(name, written.strip(": "), default.strip())


def _with_shared_types(parameters: list[Parameter]) -> list[Parameter]:
    """In `a, b int`, both are int."""
    shared, written = [], ""
    for parameter in reversed(parameters):
        written = parameter.type or written
        shared.append(parameter._replace(type=written))
    return shared[::-1]
