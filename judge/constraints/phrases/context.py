"""Tell which values a phrase speaks of."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from judge.constraints.expressions import NotUnderstood, Scope, Term
from judge.constraints.rules import Relation, compiled, new_values
from judge.values.types import STRING, Type

ITEMS = r"(?:elements?|values?|integers?|numbers?|strings?|words?|characters?|letters?|items?)"
_FILLERS = re.compile(
    rf"(?i)^((all|each|every|both|the|given|input|of|arrays?|strings?|lists?|{ITEMS} (of|in)) )+"
    r"(?=\w)"
)
_NODES = re.compile(r"(?i)([\w-]+ ){0,4}(trees?|lists?|linked-lists?|graph|bst|nodes?)")
_NODE_VALUE = re.compile(
    r"(?i)^(each node's value|the values? of (each|the) nodes?( in the \w+)?)$"
)
_THE_ARRAY = re.compile(
    r"(?i)(the )?(given |input )?(array|input|grid|matrix|board|list|string)( string| array)?"
)


@dataclass
class Context:
    """Each method raises NotUnderstood for a text that names no such value."""

    scope: Scope
    methods: Sequence[str]  # of a class
    method: str = ""  # the one whose rules are being read
    earlier: list[Relation] = field(default_factory=list)  # from the lines already read
    subject: str = ""  # of the last clause, for one that leaves it out
    has_format: bool = False  # an earlier line gave that of a time or a date

    def terms(self, text: str) -> list[Term]:
        """Read "nums[i]", or "all the values of a and b"."""
        self.subject = text
        text = _NODE_VALUE.sub("Node.val", text)
        listed = re.sub(r",? and ", ", ", _FILLERS.sub("", text))
        terms = []
        for expression in self.scope.each(listed):
            if not (expression.term and expression.term.is_plain):
                raise NotUnderstood
            terms.append(expression.term)
        return terms

    def leaves(self, text: str) -> list[Term]:
        return [self.leaf(term) for term in self.arrays(text)]

    def leaf(self, term: Term) -> Term:
        """Return its single values: `grid[i][j]` for `grid`."""
        while self.scope.type_of(term).depth:
            term = term.item()
        return term

    def arrays(self, text: str | None) -> list[Term]:
        """Also reads "the tree", and "the array" or nothing if there is just one."""
        with contextlib.suppress(NotUnderstood):
            return self.terms(text or "?")
        if text and re.fullmatch(r"(?i)both (arrays|lists)", text):
            both = [Term(name) for name, kind in self.scope.types.items() if kind.is_mutable]
            if len(both) == 2:
                return both
        text = text and re.sub(r" rooted at \w+$", "", text)
        if text and _NODES.fullmatch(text):
            nodes = [value.parent() for value in self.scope.node_values()]
            if nodes:
                return [node for node in nodes if node.name in text.split()] or nodes
            if not _THE_ARRAY.fullmatch(text):
                raise NotUnderstood
        elif text and not _THE_ARRAY.fullmatch(text):
            raise NotUnderstood
        arrays = [Term(name) for name, kind in self.scope.types.items() if kind.is_mutable]
        if text and "string" in text:
            arrays = [Term(name) for name, kind in self.scope.types.items() if kind is STRING]
        if len(arrays) != 1:
            raise NotUnderstood
        return arrays

    def constant(self, text: str) -> int:
        """Read arithmetic that names no parameter."""
        number = self.scope.one(text)
        if number.terms or number.indexes or "'" in number.template:
            raise NotUnderstood
        try:
            return int(compiled(number.code)(new_values()))
        except ArithmeticError:
            raise NotUnderstood from None

    def made_of(self, *leaves: Type) -> list[Term]:
        return [Term(name) for name, kind in self.scope.types.items() if kind.leaf in leaves]

    def declared(self, term: Term) -> Type:
        """Return the type of the whole parameter."""
        return self.scope.types[term.name]
