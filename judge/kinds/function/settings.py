"""Read the problem.yaml of a function or a class."""

import re
from pathlib import Path

from judge.documents.decoding import read_text
from judge.documents.yaml_tree import Node
from judge.kinds.function.comparison import ORDERS, Comparison
from judge.kinds.function.problem import FunctionProblem
from judge.problem.settings import SHARED_KEYS, read_lines, read_settings
from judge.values.from_yaml import read_value
from judge.values.interface import ClassInterface, FunctionInterface, Interface, RoundTripInterface
from judge.values.linked_types import CYCLE_INDEX, Pointer
from judge.values.method import Method
from judge.values.type_names import parse_type
from judge.values.types import BOOL, STRING, VOID, Scalar, Type

_OPTIONAL = (*SHARED_KEYS, "compare", "constraints")


def read_problem(folder: Path, root: Node) -> FunctionProblem:
    if node := root.mapping("the problem").get("interactive"):
        raise node.error(
            "interactive problems are not supported here: set one as a contest package"
        )
    if "class" in root.mapping("the problem"):
        required: tuple[str, ...] = ("name", "class", "methods")
        fields = root.fields("the problem", required, ("constructor", "round_trip", *_OPTIONAL))
        interface = _read_class(fields)
    else:
        key = "function" if "function" in root.mapping("the problem") else "method"
        required = ("name", key, "parameters", "returns")
        fields = root.fields("the problem", required, ("in_place", *_OPTIONAL))
        interface = _read_function(fields, key, folder)
    order = _read_order(fields["compare"], interface) if "compare" in fields else "exact"
    constraints = None
    if lines := read_lines(fields, "constraints"):
        # Its patterns are slow to compile, and the bundled problem needs none.
        from judge.constraints.constraints import Constraints

        constraints = Constraints(interface, lines)
    settings = read_settings(folder, fields, offers_solution=True)
    return FunctionProblem(settings, interface, order, constraints)


def _read_function(fields: dict[str, Node], key: str, folder: Path) -> Interface:
    method = _read_method(fields[key].text(key), fields[key], fields)
    is_plain = key == "function" or _has_plain_reference(folder, method.name)
    if "in_place" not in fields:
        if method.returns is VOID:
            raise fields["returns"].error("a void method needs `in_place`, to say what it changes")
        return FunctionInterface(method, is_plain=is_plain)
    name = fields["in_place"].text("in_place")
    changeable = [key for key, kind in method.parameters.items() if kind.is_mutable]
    if _refers_to_nodes(method):
        raise fields["in_place"].error("in_place cannot go with a cycle, or a particular node")
    if name not in changeable:
        choices = " or ".join(changeable) or "none here"
        raise fields["in_place"].error(f"in_place must name an array or node parameter: {choices}")
    return FunctionInterface(method, in_place=name, is_plain=is_plain)


def _has_plain_reference(folder: Path, name: str) -> bool:
    path = folder / "reference/solution.py"
    return path.is_file() and bool(re.search(rf"(?m)^def {name} ?\((?!self\b)", read_text(path)))


def _read_class(fields: dict[str, Node]) -> Interface:
    given = {"parameters": fields["constructor"]} if "constructor" in fields else {}
    constructor = _read_method(fields["class"].text("class"), fields["class"], given)
    methods = tuple(
        _read_method(name, node, node.fields(name, (), ("parameters", "returns")))
        for name, node in fields["methods"].mapping("methods").items()
    )
    if not methods:
        raise fields["methods"].error("a class needs at least one method")
    interface = ClassInterface(constructor, methods)
    if any(map(_refers_to_nodes, interface.methods)):
        raise fields["methods"].error("only a function can take or return a particular node")
    if "round_trip" in fields and read_value(fields["round_trip"], BOOL, "round_trip"):
        if not is_codec(interface):
            shapes = "one from a value to a string, and then one from a string to that value"
            raise fields["round_trip"].error(f"it needs no constructor, and two methods: {shapes}")
        return RoundTripInterface(interface)
    return interface


def is_codec(interface: Interface) -> bool:
    shapes = [([*method.parameters.values()], method.returns) for method in interface.methods]
    kind = shapes[-1][1]
    return shapes == [([], VOID), ([kind], STRING), ([STRING], kind)]


def _refers_to_nodes(method: Method) -> bool:
    return method.tells_given or any(map(method.home_of, method.parameters))


def _read_method(name: str, node: Node, fields: dict[str, Node]) -> Method:
    listed = fields["parameters"].mapping("parameters") if "parameters" in fields else {}
    parameters, defaults = {}, {}
    for key, written in listed.items():
        spelt, has_default, default = written.text("a type").partition("=")
        kind = parameters[_identifier(key, written)] = _read_type(written, spelt)
        if has_default and not isinstance(kind, Scalar):
            raise written.error("only a number, a bool, a char or a string can have a default")
        if has_default:
            defaults[key] = read_value(written.parsed(default.strip()), kind, f"the default {key}")
        elif defaults:
            raise written.error(f"{key} needs a default, as the parameter before it has one")
    returns: Type = VOID
    if "returns" in fields and fields["returns"].value != "void":
        returns = _read_type(fields["returns"], fields["returns"].text("a type"))
    method = Method(_identifier(name, node), parameters, returns, defaults)
    _check_references(method, node)
    return method


def _check_references(method: Method, node: Node) -> None:
    for key, kind in method.parameters.items():
        if kind.name.startswith("new ") or kind.name.endswith(("by index", "by level")):
            raise node.error(f"{key}: only a result can be of the type `{kind}`")
        if (kind is CYCLE_INDEX or isinstance(kind, Pointer)) and not method.home_of(key):
            raise node.error(f"{key}, of type `{kind}`, must come after the nodes that it is about")
        is_home = key in map(method.home_of, method.parameters)
        if kind.name.startswith("unpassed ") and not is_home:
            raise node.error(f"{key} is not passed, so a `{kind.passed} by value` must follow it")
    if method.returns is CYCLE_INDEX:
        raise node.error("for the node where a cycle starts, return `ListNode by index`")
    if not method.returns.is_passed:
        raise node.error(f"only a parameter can be of the type `{method.returns}`")


def _identifier(name: str, node: Node) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
        raise node.error(f"{name!r} cannot be a name in a program")
    return name


def _read_type(node: Node, text: str) -> Type:
    try:
        return parse_type(text)
    except ValueError as error:
        advice = ""
        if text[:1].isupper() and "Node" not in text:
            advice = ". Other objects, such as an interactive problem's, are not supported"
        raise node.error(f"{error}{advice}") from error


def _read_order(node: Node, interface: Interface) -> str:
    order = node.text("compare")
    if order not in ORDERS:
        raise node.error(f"compare must be {', '.join(ORDERS)}; a checker is reference/checker.py")
    answers = interface.answer_parts()
    if order != "exact" and not any(map(Comparison(order).ignores_order, answers)):
        raise node.error(f"{order} needs an answer that is a list")
    return order
