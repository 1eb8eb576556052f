"""Choose the function to grade from a file's outline, by one rule for every language."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from judge.intake.submission import Wanted
from judge.languages.language import Language, Source
from judge.languages.python.language import PYTHON
from judge.source.outline import Function, Outline, plain
from judge.values.interface import Interface
from judge.values.method import Method
from judge.values.types import VOID

_LONGEST_NAME = 200
_MOST_VERSIONS = 20


class EntryChoice(NamedTuple):
    """For a class problem, an entry is the constructor, and its `owner` is the class."""

    usual: Function
    entries: tuple[Function, ...]  # to try in order; a second only if the parse was incomplete
    doubt: str = ""  # why the outline shows no entry point; the build has the last word
    is_class: bool = False
    has_rivals: bool = False  # earlier functions under other names could have been meant
    is_absent: bool = False  # nothing has a name like the usual one

    def name(self, entry: Function) -> str:
        return entry.owner if self.is_class else str(entry)

    def notes(self, entry: Function) -> tuple[str, ...]:
        own, usual = self.name(entry), self.name(self.usual)
        return () if own == usual else (f"Graded {own} in place of {usual}.",)


def wanted_for(interface: Interface) -> Wanted:
    return Wanted(interface.entry.name, is_class=bool(interface.called.members))


def choose_entry(
    outline: Outline, language: Language, interface: Interface, strict: bool = False
) -> EntryChoice:
    wanted, is_class = interface.entry, bool(interface.members)
    if is_class:
        usual = Function(wanted.name, language.driver.constructor or wanted.name)
        best, named = _classes(outline, language, interface), []
    else:
        name = language.notation.method_name(wanted.name)
        usual = Function(language.driver.owner, name, is_method=bool(language.driver.owner))
        functions = [*outline.functions, *_inherited(outline, "Solution")]
        named = [function for function in functions if _resembles(function, name)]
        # A JavaScript module's only export needs no name.
        named = named or [f for f in functions if str(f) == "exports.default" and f.parameters]
        best = _best_functions(outline, named, usual, wanted)
        # Where the reference is a plain function, either form is usual.
        is_method = bool(best) and best[-1].is_method
        if interface.is_plain and language is PYTHON and not is_method:
            usual = Function("", name)
    choice = EntryChoice(usual, (usual,), is_class=is_class)
    others = [choice.name(entry) for entry in best if choice.notes(entry)] if strict else []
    if best := [entry for entry in best if not (strict and choice.notes(entry))]:
        # After a parse error, the outline may lack the usual entry point.
        is_sure = outline.complete or not choice.notes(best[-1])
        entries = (best[-1],) if is_sure else (usual, best[-1])
        return choice._replace(entries=entries, has_rivals=len(set(map(choice.name, best))) > 1)
    if named and not others:
        return choice._replace(doubt=f"{named[0]} has the wrong signature.")
    doubt = f"No {'class ' if is_class else ''}{choice.name(usual)} was found."
    if others:
        doubt += f" Grading is strict, so {others[-1]} cannot stand in for it."
    return choice._replace(doubt=doubt, is_absent=True)


def as_spelt(interface: Interface, entry: Function, source: Source) -> Interface:
    """Return the interface with its methods named as the file names them."""
    functions = [*source.outline.functions, *_inherited(source.outline, entry.owner)]
    own = [function.name for function in functions if function.owner == entry.owner]

    def spelt(method: Method) -> Method:
        usual = source.language.notation.member_name(method.name)
        alike = (name for name in own if plain(name) == plain(usual) and usual not in own)
        return method._replace(name=usual if source.strict else next(alike, usual))

    if interface.members:
        return interface.with_methods([interface.entry, *map(spelt, interface.members)])
    return interface.with_methods([interface.entry._replace(name=entry.name)])


def refusal(cause: str, language: Language, interface: Interface) -> str:
    return f"{cause}\nThe judge calls:\n\n{language.notation.stub(interface)}"


def _best_functions(
    outline: Outline, named: list[Function], usual: Function, wanted: Method
) -> list[Function]:
    """Return the versions of the solution, in the file's order."""
    fitting = sorted((f for f in named if _fits(f, wanted)), key=lambda f: f.line)[-_MOST_VERSIONS:]
    homes = [(f, piece) for f in fitting for piece in outline.pieces if piece.holds(f.line)]
    # A later class replaces an earlier one of its name, if it holds a version too.
    latest = {claim: piece for _, piece in homes for claim in piece.claims}
    replaced = [f for f, piece in homes if any(latest[claim] != piece for claim in piece.claims)]
    fitting = [f for f in fitting if f not in replaced]
    best = (
        [f for f in fitting if str(f) == str(usual)]
        or [f for f in fitting if usual.owner and str(f).endswith(f".{usual}")]
        or [f for f in fitting if plain(f.name) == plain(usual.name)]
        or fitting
    )
    best = [f for f in best if len(f.parameters or ()) == len(wanted.parameters)] or best
    # One that another calls is its helper.
    pieces = [*outline.pieces, *outline.members]
    bodies = [(f, [p for p in pieces if p.holds(f.line)][-1:]) for f in best if best[1:]]
    called = {n for f, own in bodies for p in own for n in p.uses if n.lstrip(".") != f.name}
    return [f for f in best if not {f.name, f".{f.name}"} & called] or best


def _classes(outline: Outline, language: Language, interface: Interface) -> list[Function]:
    """Return a constructor for the class of the right name, or else for each with every method."""
    name, members = interface.entry.name, defaultdict(set)
    for function in outline.functions:
        members[function.owner].add(plain(function.name))
    owners = dict.fromkeys([*(known.name for known in outline.classes), *members])
    usable = [owner for owner in owners if 0 < len(owner) <= _LONGEST_NAME]
    wanted = {plain(method.name) for method in interface.members}
    best = (
        [owner for owner in usable if owner == name]
        or [owner for owner in usable if plain(owner.rpartition(".")[2]) == plain(name)]
        or [owner for owner in usable if wanted <= members[owner]]
    )
    if not language.driver.constructor:
        return [Function(owner, name) for owner in best]
    # Go's own custom is a function named after the type.
    has_usual = plain(language.driver.constructor) in members[""]
    return [Function(o, language.driver.constructor if has_usual else f"New{o}") for o in best]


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
    can_answer = function.returns != "void" or wanted.returns is VOID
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
