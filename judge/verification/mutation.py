"""Make mutants of a Python source, one small edit to each."""

import ast
import contextlib
import warnings
from dataclasses import dataclass

from judge.languages.python.edit import MUTANT_KINDS
from judge.languages.python.edits import edits


@dataclass(frozen=True)
class Mutant:
    source: str
    change: str


def mutants(source: str) -> list[Mutant]:
    found = {ast.dump(ast.parse(source)): Mutant(source, "")}
    for edit in (each for each in edits(source) if each.kind in MUTANT_KINDS):
        with contextlib.suppress(SyntaxError), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            mutant = Mutant(edit.applied(source), f"line {edit.line}: {edit.described(source)}")
            found.setdefault(ast.dump(ast.parse(mutant.source)), mutant)
    return list(found.values())[1:]
