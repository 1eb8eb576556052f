"""Hooks for the author to finish, where a doubt cannot be settled by a line of constraints.

A stub does nothing until it is renamed, so one that is left unfinished cannot change a grade.
"""

import textwrap
from collections.abc import Sequence

from judge.safe_text import one_line, shorten
from judge.values.interface import Input, Interface

_VALIDATOR = '''\
# To use this, finish it and rename it to validator.py. It is asked about every drawn input.
{doubts}


def validate({parameters}):
    """Raise ValueError, with the cause, for an input that breaks a rule above."""
    raise NotImplementedError
'''
_GENERATOR = '''\
# For rules that random inputs would rarely meet. To use this, finish it and rename it to
# generators.py. Every input then comes from `draw`, and must still obey the constraints.
{doubts}


def draw(random, size):
    """Return one legal input with up to `size` items. Use only `random`, a seeded random.Random."""
    # An example: {example}
    raise NotImplementedError
'''
_CHECKER = '''\
# To use this, finish it and rename it to checker.py. It then replaces `compare`.
{doubts}


def check({parameters}, expected, actual):
    """Raise ValueError, with the reason, unless `actual` is right. `expected` is one that is."""
    raise NotImplementedError
'''


def files(
    interface: Interface, rules: Sequence[str], answers: Sequence[str], example: Input | None
) -> dict[str, str]:
    """Return the text of each by its path. It is empty where no doubt calls for it."""
    shown = shorten(repr(dict(example or dict.fromkeys(interface.input_names, ...))), 300)
    stubs = (
        ("validator", _VALIDATOR, rules),
        ("generators", _GENERATOR, rules),
        ("checker", _CHECKER, answers),
    )
    texts = {}
    for name, template, doubts in stubs:
        listed = "\n".join(map(_comment, doubts))
        text = template.format(
            doubts=listed, parameters=", ".join(interface.input_names), example=shown
        )
        texts[f"reference/{name}.stub.py"] = text if doubts else ""
    return texts


def _comment(text: str) -> str:
    return textwrap.fill(one_line(text), 100, initial_indent="# - ", subsequent_indent="#   ")
