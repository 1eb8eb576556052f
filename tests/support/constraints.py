"""Constraints and generators from a short notation: `a:int[] k:int`, with | between methods."""

from judge.constraints.constraints import Constraints
from judge.constraints.generator import Generator
from judge.values.interface import ClassInterface, FunctionInterface
from judge.values.method import Method
from judge.values.type_names import parse_type
from judge.values.types import INT


def method(name, parameters):
    pairs = (each.split(":") for each in parameters.split())
    return Method(name, {key: parse_type(kind) for key, kind in pairs}, INT)


def constraints_for(parameters, lines):
    entry, *members = (
        method(n, each) for n, each in zip("fgh", parameters.split("|"), strict=False)
    )
    interface = ClassInterface(entry, members) if members else FunctionInterface(entry)
    return Constraints(interface, lines.split("; "))


def generator_for(parameters, lines):
    return Generator(constraints_for(parameters, lines), is_valid=lambda _: True)
