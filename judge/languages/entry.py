"""Choose the function to grade from a file's outline, by one rule for every language."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.languages.language import Language, Source
from judge.languages.outline import Function, Outline
from judge.problem.interface import Interface, Method
from judge.problem.types import VOID

_LONGEST_NAME = 200


@dataclass(frozen=True)
class EntryChoice:
    """For a class problem, an entry is the constructor, and its `owner` is the class."""

    usual: Function
    entries: tuple[Function, ...]  # to try in order; a second only if the parse was incomplete
    doubt: str = ""  # why the outline shows no entry point; the build has the last word
    is_class: bool = False

    def name(self, entry: Function) -> str:
        return entry.owner if self.is_class else str(entry)

    def notes(self, entry: Function) -> tuple[str, ...]:
        own, usual = self.name(entry), self.name(self.usual)
        return () if own == usual else (f"Graded {own} in place of {usual}.",)


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def choose_entry(outline: Outline, language: Language, interface: Interface) -> EntryChoice:
    wanted, is_class = interface.entry, bool(interface.methods)
    if is_class:
        usual = Function(wanted.name, language.constructor or wanted.name)
        best, named = _classes(outline, language, interface), []
    else:
        name = language.notation.method_name(wanted.name)
        usual = Function(language.owner, name, is_method=bool(language.owner))
        functions = [*outline.functions, *_inherited(outline, "Solution")]
        named = [function for function in functions if _resembles(function, name)]
        # A JavaScript module's only export needs no name.
        named = named or [f for f in functions if str(f) == "exports.default" and f.parameters]
        best = _best_functions(named, usual, wanted)
    choice = EntryChoice(usual, (usual,), is_class=is_class)
    if len(best) == 1:
        # After a parse error, the outline may lack the usual entry point.
        is_sure = outline.complete or not choice.notes(best[0])
        return replace(choice, entries=(best[0],) if is_sure else (usual, best[0]))
    if best:
        names = ", ".join(map(choice.name, best[:10]))
        doubt = (
            f"Several entry points could be meant: {names}. Keep one, named {choice.name(usual)}."
        )
    elif named:
        doubt = f"{named[0]} has the wrong signature."
    else:
        doubt = f"No {'class ' if is_class else ''}{choice.name(usual)} was found."
    return replace(choice, doubt=doubt)


def as_spelt(interface: Interface, entry: Function, source: Source) -> Interface:
    """Return the interface with its methods named as the file names them."""
    functions = [*source.outline.functions, *_inherited(source.outline, entry.owner)]
    own = [function.name for function in functions if function.owner == entry.owner]

    def spelt(method: Method) -> Method:
        usual = source.language.notation.member_name(method.name)
        alike = (name for name in own if plain(name) == plain(usual) and usual not in own)
        return method._replace(name=next(alike, usual))

    if interface.methods:
        return interface._replace(methods=tuple(map(spelt, interface.methods)))
    return interface._replace(entry=interface.entry._replace(name=entry.name))


def refusal(cause: str, language: Language, interface: Interface) -> str:
    return f"{cause}\nThe judge calls:\n\n{language.notation.stub(interface)}"


def _best_functions(named: list[Function], usual: Function, wanted: Method) -> list[Function]:
    fitting = list({str(f): f for f in named if _fits(f, wanted)}.values())
    best = (
        [f for f in fitting if str(f) == str(usual)]
        or [f for f in fitting if usual.owner and str(f).endswith(f".{usual}")]
        or [f for f in fitting if plain(f.name) == plain(usual.name)]
        or fitting
    )
    return [f for f in best if len(f.parameters or ()) == len(wanted.parameters)] or best


def _classes(outline: Outline, language: Language, interface: Interface) -> list[Function]:
    """Return a constructor for the class of the right name, or else for each with every method."""
    name, members = interface.entry.name, defaultdict(set)
    for function in outline.functions:
        members[function.owner].add(plain(function.name))
    owners = dict.fromkeys([*(known.name for known in outline.classes), *members])
    usable = [owner for owner in owners if 0 < len(owner) <= _LONGEST_NAME]
    wanted = {plain(method.name) for method in interface.methods}
    best = (
        [owner for owner in usable if owner == name]
        or [owner for owner in usable if plain(owner.rpartition(".")[2]) == plain(name)]
        or [owner for owner in usable if wanted <= members[owner]]
    )
    if not language.constructor:
        return [Function(owner, name) for owner in best]
    # Go's own custom is a function named after the type.
    has_usual = plain(language.constructor) in members[""]
    return [Function(o, language.constructor if has_usual else f"New{o}") for o in best]


def _resembles(function: Function, method: str) -> bool:
    if function.parameters is None:
        # A variable counts only under the method's own name: `searchResult` is no function.
        return plain(function.name) == plain(method)
    return plain(function.name).startswith(plain(method)) and len(str(function)) <= _LONGEST_NAME


def _fits(function: Function, wanted: Method) -> bool:
    if function.parameters is None:
        return True
    kinds = wanted.parameters.values()
    depths_agree = all(
        not declared or declared.count("[") + declared.count("<") == kind.depth
        for declared, kind in zip(function.parameters, kinds, strict=False)
    )
    has_room = function.variadic or len(kinds) <= len(function.parameters)
    can_answer = function.returns != "void" or wanted.returns == VOID
    has_enough = function.required <= len(kinds)
    return has_enough and has_room and depths_agree and can_answer


def _inherited(outline: Outline, name: str) -> Iterator[Function]:
    """Yield the methods that the class `name` inherits, as its own."""
    name = name.rpartition(".")[2]
    bases = {known.name.rpartition(".")[2]: known.bases for known in outline.classes}
    heir = next((c.name for c in outline.classes if c.name.rpartition(".")[2] == name), "")
    ancestors: set[str] = set()
    waiting = [name]
    while waiting:
        new = {base.rpartition(".")[2] for base in bases.get(waiting.pop(), ())} - ancestors
        ancestors |= new
        waiting += new
    for function in outline.functions:
        if function.owner.rpartition(".")[2] in ancestors:
            yield function._replace(owner=heir)
