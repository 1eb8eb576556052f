"""Choose the function to grade from a file's outline, by one rule for every language."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.languages.language import Language
from judge.languages.outline import Function, Outline
from judge.problem.interface import Interface

_LONGEST_NAME = 200


@dataclass(frozen=True)
class EntryChoice:
    usual: Function
    entries: tuple[Function, ...]  # to try in order; a second only if the parse was incomplete
    doubt: str = ""  # why the outline shows no entry point; the build has the last word

    def notes(self, entry: Function) -> tuple[str, ...]:
        note = f"Graded {entry} in place of {self.usual}."
        return () if str(entry) == str(self.usual) else (note,)


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def choose_entry(outline: Outline, language: Language, interface: Interface) -> EntryChoice:
    method = language.notation.method_name(interface.method)
    usual = Function(language.owner, method, is_method=bool(language.owner))
    functions = [*outline.functions, *_inherited(outline)]
    named = [function for function in functions if _resembles(function, method)]
    # A JavaScript module's only export needs no name.
    named = named or [f for f in functions if str(f) == "exports.default" and f.parameters]
    fitting = list({str(f): f for f in named if _fits(f, interface)}.values())
    best = (
        [f for f in fitting if str(f) == str(usual)]
        or [f for f in fitting if usual.owner and str(f).endswith(f".{usual}")]
        or [f for f in fitting if plain(f.name) == plain(method)]
        or fitting
    )
    best = [f for f in best if len(f.parameters or ()) == len(interface.parameters)] or best
    if len(best) == 1:
        # After a parse error, the outline may lack the usual entry point.
        is_sure = outline.complete or str(best[0]) == str(usual)
        return EntryChoice(usual, (best[0],) if is_sure else (usual, best[0]))
    if best:
        names = ", ".join(map(str, best[:10]))
        doubt = f"Several entry points could be meant: {names}. Keep one, named {usual}."
    else:
        doubt = f"{named[0]} has the wrong signature." if named else f"No {usual} was found."
    return EntryChoice(usual, (usual,), doubt)


def refusal(cause: str, language: Language, interface: Interface) -> str:
    return f"{cause}\nThe judge calls:\n\n{language.notation.stub(interface)}"


def _resembles(function: Function, method: str) -> bool:
    if function.parameters is None:
        # A variable counts only under the method's own name: `searchResult` is no function.
        return plain(function.name) == plain(method)
    return plain(function.name).startswith(plain(method)) and len(str(function)) <= _LONGEST_NAME


def _fits(function: Function, interface: Interface) -> bool:
    if function.parameters is None:
        return True
    kinds = interface.parameters.values()
    depths_agree = all(
        not declared or declared.count("[") + declared.count("<") == kind.depth
        for declared, kind in zip(function.parameters, kinds, strict=False)
    )
    has_room = function.variadic or len(kinds) <= len(function.parameters)
    has_enough = function.required <= len(kinds)
    return has_enough and has_room and depths_agree and function.returns != "void"


def _inherited(outline: Outline) -> Iterator[Function]:
    """Yield the methods that Solution inherits. For other classes they would be duplicates."""
    bases = {known.name.rpartition(".")[2]: known.bases for known in outline.classes}
    heir = next((c.name for c in outline.classes if c.name.rpartition(".")[2] == "Solution"), "")
    ancestors: set[str] = set()
    waiting = ["Solution"]
    while waiting:
        new = {base.rpartition(".")[2] for base in bases.get(waiting.pop(), ())} - ancestors
        ancestors |= new
        waiting += new
    for function in outline.functions:
        if function.owner.rpartition(".")[2] in ancestors:
            yield function._replace(owner=heir)
