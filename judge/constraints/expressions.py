"""Read the arithmetic of a constraint, such as `n * (n - 1) / 2` or `grid[i].length`."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from judge.values.linked_types import LinkedType, Pointer
from judge.values.types import CHAR, INT, STRING, ArrayType, Type, nested

ANY = "*"  # in a key, every index
FUNCTIONS = {"len": len, "min": min, "max": max, "abs": abs, "sum": sum, "all": all, "range": range}
FUNCTIONS |= {"set": set}
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.Pow: "**"}
_INDEX_NAMES = ("i", "j", "k", "r", "c", "d", "x", "y", "row", "col")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_SPELLINGS = (
    (r"[`$\u200b]|\*\*(?=\D|$)", ""),
    (r"≤|\\leq?\b", "<="),
    (r"≥|\\geq?\b", ">="),
    (r"≠|\\neq?\b", "!="),
    (r"[\u00d7·]|\\times|\\cdot", "*"),
    (r"(?<=\d) x (?=\d)", " * "),
    (r"[\u2212\u2013]", "-"),
    (r"[\u2018\u2019]", "'"),
    (r"[\u201c\u201d]", '"'),
    (r"\*\*", "^"),
    (r"\b(does|do)n't", r"\1 not"),
    (r"([\^_])\{(-?\w+)\}", r"\1\2"),
    (r"(?<![\w\]])\^ ?|\^ ", ""),
    (r"\.(size\(\)|size\b|length\(\))", ".length"),
    (r"\\([_*\[\]])", r"\1"),
    (r"\s+", " "),
)


class NotUnderstood(Exception):
    """The line is not of any form that the judge knows."""


class Term(NamedTuple):
    """A parameter, an item of it, or the length of either. Indexes are Python code."""

    name: str
    indexes: tuple[str, ...] = ()
    is_length: bool = False

    def __str__(self) -> str:
        item = self.name + "".join(f"[{i}]" for i in self.indexes)
        return f"{item}.length" if self.is_length else item

    @property
    def code(self) -> str:
        # The prefix keeps a parameter from hiding a function or an index.
        value = f"_{self.name}" + "".join(f"[{index}]" for index in self.indexes)
        if self.is_length and self.indexes == ("0",):
            value += f" if _{self.name} else ()"  # a grid with no rows has no columns
        return f"len({value})" if self.is_length else value

    @property
    def is_plain(self) -> bool:
        return all(index.isdecimal() or index in _INDEX_NAMES for index in self.indexes)

    @property
    def key(self) -> "Term":
        """The same whatever its indexes are called."""
        return self._replace(indexes=tuple(i if i.isdecimal() else ANY for i in self.indexes))

    def covers(self, other: "Term") -> bool:
        """Tell whether this key stands for the other, among more."""
        same = (self.name, self.is_length) == (other.name, other.is_length)
        pairs = zip(self.indexes, other.indexes, strict=False)
        return (
            same
            and len(self.indexes) == len(other.indexes)
            and all(a in (ANY, b) for a, b in pairs)
        )

    def item(self) -> "Term":
        return Term(self.name, (*self.indexes, "ijk"[min(len(self.indexes), 2)]))

    def parent(self) -> "Term":
        return self._replace(indexes=self.indexes[:-1])

    @property
    def column(self) -> int | None:
        """For `rows[i][1]`, that is 1."""
        is_column = len(self.indexes) == 2 and self.indexes[1].isdecimal()
        return int(self.indexes[1]) if is_column else None

    def length(self) -> "Term":
        return self._replace(is_length=True)


class Expression(NamedTuple):
    template: str  # Python code, with {} for each term
    terms: tuple[Term, ...] = ()
    is_total: bool = False  # it sums over its indexes, and so binds them
    outside: tuple[str, ...] = ()  # the index variables beside a sum, as in `sum(a) - a[i]`

    @property
    def code(self) -> str:
        return self.template.format(*(term.code for term in self.terms))

    @property
    def term(self) -> Term | None:
        return self.terms[0] if self.template == "{}" else None

    @property
    def indexes(self) -> list[str]:
        """The index variables that are free in it."""
        if self.is_total:
            return list(self.outside)
        words = (word for t in self.terms for i in t.indexes for word in re.findall(r"\b[a-z]+", i))
        own = [*words, *re.findall(r"\b[a-z]+\b(?!['(])", self.template)]
        return [w for w in dict.fromkeys(own) if w in _INDEX_NAMES]


def single(term: Term) -> Expression:
    return Expression("{}", (term,))


def normalised(line: str) -> str:
    """Spell a line plainly, whether it came from a page, from Markdown or from LaTeX."""
    line = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda found: "^" + found[0].translate(_SUPERSCRIPTS), line)
    # What is in quotes is data.
    parts = re.split(r"""('.'|"[^" ]*")""", line)
    for pattern, plain in _SPELLINGS:
        parts[::2] = [re.sub(pattern, plain, part) for part in parts[::2]]
    return "".join(parts).strip().removesuffix(".").strip()


def holds_nodes(kind: Type) -> bool:
    return kind.has_nodes or isinstance(kind.leaf, LinkedType)


def flat_type(kind: Type) -> Type:
    """To a constraint, a string is an array of characters and a list or tree one of its values."""
    if holds_nodes(kind):
        return kind.with_leaf(ArrayType(INT))
    if kind.is_translated:
        return INT  # it names a node
    if kind.leaf is STRING:
        return kind.with_leaf(ArrayType(CHAR))
    return kind


def loops(terms: tuple[Term, ...]) -> str:
    """Return `for` clauses over every index variable of the `terms`."""
    sizes: dict[str, dict[str, None]] = {}
    depth = max((len(term.indexes) for term in terms), default=0)
    for level in range(depth):
        known = set(sizes)
        for term in terms:
            if (index := "".join(term.indexes[level : level + 1])) in set(_INDEX_NAMES) - known:
                sizes.setdefault(index, {})[Term(term.name, term.indexes[:level], True).code] = None
    if len({size for each in sizes.values() for size in each}) < sum(map(len, sizes.values())):
        raise NotUnderstood  # every pair of items would be too many to check
    clauses = ""
    for index, lengths in sizes.items():
        offsets = "".join(i for term in terms for i in term.indexes)
        start, cut = int(f"({index}-" in offsets), int(f"({index}+" in offsets)
        size = next(iter(lengths)) if len(lengths) == 1 else f"min({', '.join(lengths)})"
        clauses += f" for {index} in range({start}, {size} - {cut})"
    return clauses


@dataclass
class Scope:
    """The names that a constraint may use."""

    types: Mapping[str, Type]
    # Other names, such as `n` for a length or `u_i` for a row's item, without their underscores.
    aliases: dict[str, Expression] = field(default_factory=dict)

    def type_of(self, term: Term) -> Type:
        kind = flat_type(self.types[term.name])
        if kind.depth < len(term.indexes) + term.is_length:
            raise NotUnderstood
        return INT if term.is_length else nested(kind.leaf, kind.depth - len(term.indexes))

    def node_values(self) -> list[Term]:
        nodes = {name: kind for name, kind in self.types.items() if holds_nodes(kind)}
        return [Term(name, tuple("ijk"[: kind.depth + 1])) for name, kind in nodes.items()]

    def each(self, text: str) -> list[Expression]:
        """Read `a, b`. `Node.val` stands for the values of every list and tree."""
        text = re.sub(
            r"(?<![\w.,\[])(\d{1,3})((?:,000)+)\b", lambda f: f[1] + f[2].replace(",", ""), text
        )
        text = re.sub(r"\b(\d+)([a-df-z])\b", r"\1*\2", text.replace("^", "**"))
        # The prefix lets a name be one of Python's keywords.
        text = re.sub(
            r"""('.'|"[^"]*")|(?<![\w.])([A-Za-z]\w*)""", lambda f: f[1] or f"_{f[2]}", text
        )
        try:
            tree = ast.parse(text.strip(), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise NotUnderstood from None
        found: list[Expression] = []
        listed = tree.elts if isinstance(tree, ast.Tuple) else [tree]
        for node in listed:
            if isinstance(node, ast.Attribute) and node.attr in ("val", "value"):
                owner = ast.unparse(node.value)[1:]
                values = [
                    t for t in self.node_values() if t.name == owner or "node" in owner.lower()
                ]
                if owner in self.types and isinstance(self.types[owner], Pointer):
                    values = [Term(owner)]
                found += map(single, values or self._fail())
            else:
                found.append(self._read(node))
        for expression in found:
            for term in expression.terms:
                self.type_of(term)
        return found

    def one(self, text: str) -> Expression:
        found = self.each(text)
        return found[0] if len(found) == 1 else self._fail()

    def _read(self, node: ast.expr) -> Expression:
        match node:
            case ast.Constant(value=int() | float() as number):
                return Expression(
                    repr(int(number) if abs(number) < 1e19 and number % 1 == 0 else number)
                )
            case ast.Constant(value=str() as text):
                return Expression(repr(text).replace("{", "{{").replace("}", "}}"))
            case ast.Name(id=name):
                return self._named(name[1:])
            case ast.Attribute(value=owner, attr="length") | ast.Call(ast.Name("_len"), [owner]):
                return single(self._term(owner).length())
            case ast.Subscript(value=owner, slice=index):
                term, inner = self._term(owner), self._read(index)
                return single(term._replace(indexes=(*term.indexes, inner.code)))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return joined("(-{})", self._read(operand))
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                sides = self._read(left), self._read(right)
                # A power of two parameters could take forever to work out.
                is_tame = re.fullmatch(r"\(?-?\d\d?\)?", sides[1].template) or (
                    sides[1].template == "{}" and sides[0].code == "2"
                )
                if isinstance(operator, ast.Pow) and not is_tame:
                    raise NotUnderstood
                return joined(f"({{}}{_OPERATORS[type(operator)]}{{}})", *sides)
            case ast.Call(ast.Name("_min" | "_max" as name), [_, _, *_] as arguments) | ast.Call(
                ast.Name("_abs" as name), [_] as arguments
            ):
                return joined(
                    f"{name[1:]}({','.join(['{}'] * len(arguments))})", *map(self._read, arguments)
                )
            case ast.Call(ast.Name("_floor"), [argument]):
                return joined("({}//1)", self._read(argument))
            case ast.Call(ast.Name("_sum" | "_min" | "_max" as name), [argument]):
                return self.total(self._read(argument), name[1:])
            case ast.Call(ast.Name("_distinct"), [argument]):
                return self._distinct_count(self._term(argument))
        raise NotUnderstood

    def total(self, inner: Expression, function: str = "sum") -> Expression:
        if inner.term and inner.term.indexes and self.type_of(inner.term).depth:
            raise NotUnderstood  # `sum(rows[i])` may be of each row, or of them all
        while inner.term and self.type_of(inner.term).depth:
            inner = single(inner.term.item())
        if not (clauses := loops(inner.terms)):
            raise NotUnderstood
        if any(self.type_of(term).leaf is CHAR for term in inner.terms):
            raise NotUnderstood
        items = f"{inner.template}{clauses}"
        template = f"sum({items})" if function == "sum" else f"{function}([{items}] or [0])"
        return Expression(template, inner.terms, is_total=True)

    def _distinct_count(self, array: Term) -> Expression:
        array = Term(array.name)
        if self.types[array.name].depth > 1 or not self.type_of(array).depth:
            raise NotUnderstood
        return Expression("len(set({}))", (array,), is_total=True)

    def _named(self, name: str) -> Expression:
        if name in self.types:
            return single(Term(name))
        if alias := self.aliases.get(name.replace("_", "")):
            return alias
        if name.endswith("_i") and name[:-2] in self.types:
            return single(Term(name[:-2]).item())
        if name in _INDEX_NAMES:
            return Expression(name)
        # Statements slip, as with `num[i]` for `nums[i]`, and `val` for `value`.
        alike = [each for each in self.types if _starts_alike(each, name)]
        return single(Term(alike[0])) if len(alike) == 1 else self._fail()

    def _term(self, node: ast.expr) -> Term:
        term = self._read(node).term
        return term if term and not term.is_length else self._fail()

    def _fail(self) -> NoReturn:
        raise NotUnderstood


def _starts_alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    rest = longer.removeprefix(shorter)
    is_long_enough = len(shorter) >= 3 and rest != longer
    return is_long_enough and rest in ("s", "es", "ue", "rix", "ay", "Time", "ber", "bers")


def joined(form: str, *parts: Expression) -> Expression:
    pieces = form.split("{}")
    template = pieces[0] + "".join(
        p.template + rest for p, rest in zip(parts, pieces[1:], strict=True)
    )
    terms = tuple(term for part in parts for term in part.terms)
    if any(part.is_total for part in parts):
        outside = tuple(index for part in parts for index in part.indexes)
        return Expression(template, terms, is_total=True, outside=outside)
    return Expression(template, terms)
