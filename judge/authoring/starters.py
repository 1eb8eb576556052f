"""A file for each language with the method to write, which runs by itself in an editor."""

import textwrap

from judge.languages.language import Language
from judge.problem.case import Case
from judge.problem.interface import Interface
from judge.problem.types import VOID

_MOST_EXAMPLE_BYTES = 2000


def starter_name(language: Language) -> str:
    return f"{'S' if language.name in ('java', 'csharp') else 's'}olution{language.suffixes[0]}"


def starter(language: Language, interface: Interface, cases: list[Case]) -> str:
    notation = language.notation
    nodes = "".join(f"{code}\n\n" for name, code in notation.nodes.items() if interface.uses(name))
    indent = " " * 4 * notation.starter.partition("{main}")[0].rpartition("\n\n")[2].count("{{\n")
    main = textwrap.indent("\n".join(_main(language, interface, cases)), indent or " " * 4)
    stub = notation.stub(interface, with_bodies=True)
    return notation.starter.format(nodes=nodes, stub=stub, main=main)


def _main(language: Language, interface: Interface, cases: list[Case]) -> list[str]:
    """Try the first example that can be written as code."""
    notation, entry = language.notation, interface.entry
    for case in (case for case in cases if case.size <= _MOST_EXAMPLE_BYTES):
        values = case.input["arguments"][0] if interface.methods else case.input.values()
        given = list(zip(entry.parameters, entry.parameters.values(), values, strict=True))
        if all(notation.can_declare(kind, value) for _, kind, value in given):
            form = notation.construction if interface.methods else notation.call
            name = entry.name if interface.methods else notation.method_name(entry.name)
            call = form.format(name=name, arguments=", ".join(entry.parameters))
            lines = [notation.declaration(*each) for each in given]
            if entry.returns == VOID and not interface.methods:
                end = ";" if notation.show.endswith(";") else ""
                return [*lines, call + end, notation.show.format(value=interface.in_place)]
            return [*lines, notation.show.format(value=call)]
    return [notation.show.format(value='"Call your solution here."')]
