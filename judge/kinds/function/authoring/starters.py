"""A file for each language with the method to write, which runs by itself in an editor."""

from collections.abc import Sequence

from judge.languages.notation import Notation, fill
from judge.problem.case import Case
from judge.values.interface import Interface, RoundTripInterface
from judge.values.type_names import NODE_TYPES
from judge.values.types import VOID

_MOST_EXAMPLE_BYTES = 2000


def starter(notation: Notation, interface: Interface, cases: Sequence[Case]) -> str:
    used = [notation.nodes[kind.name] for kind in NODE_TYPES if interface.uses(kind)]
    text = fill(
        notation.starter,
        nodes="\n".join(f"{definition}\n" for definition in used),
        stub=notation.stub(interface, with_bodies=True),
        main="\n".join(_main(notation, interface, cases)),
    )
    return f"{text}\n"


def _main(notation: Notation, interface: Interface, cases: Sequence[Case]) -> list[str]:
    """Try the first example that can be written as code."""
    for case in cases:
        if case.size > _MOST_EXAMPLE_BYTES:
            continue
        entry, values = next(interface.calls(case.input))
        given = list(zip(entry.parameters, entry.parameters.values(), values, strict=True))
        if all(notation.can_declare(kind, value) for _, kind, value in given):
            declarations = [notation.declaration(*each) for each in given]
            return declarations + _call(notation, interface)
    return [fill(notation.show, value='"Call your solution here."')]


def _call(notation: Notation, interface: Interface) -> list[str]:
    entry = interface.entry
    arguments = ", ".join(entry.parameters)
    if isinstance(interface, RoundTripInterface):
        arguments = ""
    if interface.called.members:
        made = fill(notation.construction, name=entry.name, arguments=arguments)
        return [fill(notation.show, value=made)]
    call = fill(notation.call, name=notation.method_name(entry.name), arguments=arguments)
    if entry.returns is VOID:
        return [call + notation.statement_end, fill(notation.show, value=interface.in_place)]
    return [fill(notation.show, value=call)]
