"""Read one constraint: a chain of comparisons, or one of LeetCode's common phrases."""

import contextlib
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from judge.problem.alphabets import read_alphabet, read_choices
from judge.problem.expressions import Expression, NotUnderstood, Scope, Term, single
from judge.problem.rules import (
    Distinct,
    Graph,
    Holds,
    NoLeadingZero,
    OneOf,
    Relation,
    Rule,
    SearchTree,
    Sorted,
    Words,
)

COMPARISON = re.compile(r"(?<!')(<=|>=|==|!=|<|>|=)(?!')")
ANSWER_FITS = re.compile(
    r"(?i)\b(answers?|results?|output|return value)\b[\w ,]{0,50}?(fits? (with)?in(to|side)?"
    r"|within the range of|"
    r"(less than( or equal to)?|at most|not exceed) 2 ?(\* 10\^9|\^31)) ?(an? "
    r"|the )?(signed )?(32.?bit|[\d -]*$)"
)
_PREAMBLE = re.compile(
    r"(?i)^(it(?: i|')s guaranteed( that)?|(the )?(inputs?|test ?cases|tests) (is|are|will be) "
    r"generated (such|so|in a way) that|you (may|can) assume( that)?) "
)
_ITEMS = r"(?:elements?|values?|integers?|numbers?|strings?|words?|characters?|letters?|items?)"
_UNIQUE = r"(?:pairwise )?(?:unique|distinct|different)"
_IS = r"(?:is|are|will be|must be|is guaranteed to be)"
_RANGE = (
    r"(?:(?:an? integers? )?(?:in |within |between )?(?:the )?(?:inclusive )?(?:range )?(?:of )?"
    r"\[(?P<a>[^,]+), ?(?P<b>.+)\]|(?:between|from) (?P<c>.+?) (?:and|to) (?P<d>.+?)"
    r"|(?:at most|no more than|less than or equal to|not exceed) (?P<e>.+?))(?:,? \(?inclusive\)?)?"
)
_Reader = Callable[["Phrases", re.Match[str]], Iterator[Rule]]
_PHRASES: list[tuple[re.Pattern[str], _Reader]] = []


def _phrase(*patterns: str) -> Callable[[_Reader], _Reader]:
    def register(reader: _Reader) -> _Reader:
        _PHRASES.extend((re.compile(pattern, re.IGNORECASE), reader) for pattern in patterns)
        return reader

    return register


@dataclass
class Phrases:
    scope: Scope
    methods: Sequence[str]
    earlier: list[Rule] = field(default_factory=list)
    most_calls: list[tuple[Sequence[str], Expression]] = field(default_factory=list)
    _subject: str = ""  # of the clause before, for one that leaves it out

    def read(self, line: str) -> list[Rule]:
        line = _PREAMBLE.sub("", line)
        for pattern, reader in _PHRASES:
            if found := pattern.fullmatch(line):
                with contextlib.suppress(NotUnderstood):
                    return list(reader(self, found))
        for joint in list(re.finditer(r",? and |\. |; ", line))[:4]:
            with contextlib.suppress(NotUnderstood):
                first, rest = self.read(line[: joint.start()]), line[joint.end() :]
                is_bare = re.match("(is|are|has|have|contains?|consists?|does) ", rest)
                return first + self.read(f"{self._subject} {rest}" if is_bare else rest)
        raise NotUnderstood

    def _terms(self, text: str) -> list[Term]:
        self._subject = text
        text = re.sub(
            rf"(?i)^((all|each|every|both|the|given|input|of|arrays?|strings?|lists?|{_ITEMS} (of"
            r"|in)) )+(?=\w)",
            "",
            text,
        )
        terms = [e.term for e in self.scope.each(re.sub(r",? and ", ", ", text))]
        if not all(term and term.is_plain for term in terms):
            raise NotUnderstood
        return [term for term in terms if term]

    def _arrays(self, text: str | None) -> list[Term]:
        """Also reads "the tree", "the given points", or nothing if there is just one array."""
        types = self.scope.types
        arrays = [Term(name) for name, kind in types.items() if kind.depth or kind.links]
        with contextlib.suppress(NotUnderstood):
            return self._terms(text or "?")
        if re.fullmatch(r"(?i)(\w+ ){0,3}(trees?|lists?|bst|nodes?)", text or ""):
            nodes = [
                value._replace(indexes=value.indexes[:-1]) for value in self.scope.node_values()
            ]
            named = [node for node in nodes if node.name in str(text).split()]
            arrays = named or nodes or arrays
            if nodes:
                return arrays
        elif text and not re.fullmatch(r"(?i)(the )?(given |input )?(array|input)", text):
            raise NotUnderstood
        if len(arrays) != 1:
            raise NotUnderstood
        return arrays

    def _leaf(self, term: Term) -> Term:
        while self.scope.type_of(term).depth:
            term = term.item()
        return term

    def _compared(self, left: Expression, sign: str, right: Expression) -> Relation:
        if ">" in sign:
            left, sign, right = right, sign.replace(">", "<"), left
        kinds = {self.scope.type_of(term) for term in left.terms + right.terms}
        texts = {k.base == "char" for k in kinds} | {
            "'" in e.template for e in (left, right) if not e.terms
        }
        is_bare = all(side.term or not side.terms for side in (left, right))
        is_array = any(kind.depth for kind in kinds)
        if not kinds or len(texts) > 1 or (texts == {True} and not is_bare):
            raise NotUnderstood
        if is_array and ("<" in sign or not is_bare or not (left.term and right.term)):
            raise NotUnderstood
        return Relation(left, "==" if sign == "=" else sign, right)

    def _within(self, values: list[Expression], found: re.Match[str]) -> Iterator[Rule]:
        least, most = found["a"] or found["c"], found["b"] or found["d"] or found["e"]
        for value in values:
            yield from [self._compared(self.scope.one(least), "<=", value)] if least else []
            yield self._compared(value, "<=", self.scope.one(most))

    def _edges(self, name: str | None) -> Term:
        tables = [n for n, kind in self.scope.types.items() if kind[:2] == ("int", 2)]
        named = [n for n in tables if n == name] or [
            n for n in tables if re.search("edge|road|connect", n)
        ]
        if len(named or tables) != 1:
            raise NotUnderstood
        return Term((named or tables)[0])

    @_phrase(r"(.*[<>=].*?)(?:,? for (?:all|each|every) (?:valid )?(?:i|\w+\[i\]))?")
    def _chain(self, found: re.Match[str]) -> Iterator[Rule]:
        parts = COMPARISON.split(found[1])
        if (
            len(parts) == 3
            and parts[1] in ("=", "==")
            and (row := re.fullmatch(r" ?\[(.+)\]", parts[2]))
        ):
            if not all(re.fullmatch(r" ?[A-Za-z]\w* ?", name) for name in row[1].split(",")):
                raise NotUnderstood
            count = Expression(str(row[1].count(",") + 1))
            yield from (
                self._compared(single(t.length()), "==", count) for t in self._terms(parts[0])
            )
            return
        sides = [self.scope.each(part) for part in parts[::2]]
        for sign, (lefts, rights) in zip(parts[1::2], itertools.pairwise(sides), strict=True):
            for left, right in itertools.product(lefts, rights):
                if left.terms or right.terms or len(sides) == 2:
                    left, right = self._on_items(left, right), self._on_items(right, left)
                    yield from (
                        [] if left == right and "=" in sign else [self._compared(left, sign, right)]
                    )

    def _on_items(self, side: Expression, other: Expression) -> Expression:
        """`0 <= nums <= 9` is about the items."""
        is_number = not other.terms and "'" not in other.template
        if side.term and is_number and self.scope.type_of(side.term).base != "char":
            return single(self._leaf(side.term))
        return side

    @_phrase(
        rf"(?:the )?(?:total )?number of (?:the )?nodes?(?: (?:in|of) (?P<of>.+?))? (?:{_IS}|will"
        rf"|does) {_RANGE}"
    )
    def _node_count(self, found: re.Match[str]) -> Iterator[Rule]:
        yield from self._within(
            [single(t.length()) for t in self._arrays(found["of"] or "tree")], found
        )

    @_phrase(rf"(?:the )?number of (?:the )?nodes (?:in|of) (.+?) {_IS} (\w+)")
    def _named_node_count(self, found: re.Match[str]) -> Iterator[Rule]:
        for term in self._arrays(found[1]):
            yield from self._chain(re.fullmatch("(.*)", f"{term}.length == {found[2]}") or found)

    @_phrase(
        rf"(?:the )?(?:total )?sum of (?:all )?(?P<of>\S+)(?: over all \w+)? (?:{_IS}|will"
        rf"|does) {_RANGE}"
    )
    def _total(self, found: re.Match[str]) -> Iterator[Rule]:
        yield from self._within([self.scope.total(self.scope.one(found["of"]))], found)

    @_phrase(
        rf"(?:each node's value|the values? of (?:each|the) nodes?(?: in the \w+)?) {_IS} {_RANGE}"
    )
    def _node_values(self, found: re.Match[str]) -> Iterator[Rule]:
        yield from self._within(self.scope.each("Node.val"), found)

    @_phrase(rf"(?P<of>.+?) {_IS} {_RANGE}")
    def _in_range(self, found: re.Match[str]) -> Iterator[Rule]:
        yield from self._within([single(self._leaf(t)) for t in self._terms(found["of"])], found)

    @_phrase(
        rf"(.+?) {_IS} (?:an? )?(even|odd|(?:multiple of|divisible by) (\S+))(?: integers?"
        r"| numbers?)?"
    )
    def _multiple(self, found: re.Match[str]) -> Iterator[Rule]:
        for term in map(self._leaf, self._terms(found[1])):
            rest = self.scope.one(f"{term} % {found[3] or 2}")
            yield self._compared(rest, "==", Expression(str(int(found[2] == "odd"))))

    @_phrase(
        r"(?P<of>.+?) (?:will )?(?:only )?(?:consists?|contains?|(?:is|are) (?:composed|made up)"
        r"|has|have)"
        r"(?: only)?(?: of)? (?P<what>.+?)(?: if it is non-empty)?"
    )
    def _alphabet(self, found: re.Match[str]) -> Iterator[Rule]:
        texts = [Term(n) for n, kind in self.scope.types.items() if kind.base in ("char", "string")]
        is_general = re.fullmatch(
            r"(?i)(all|the|each|both)( the| input| given)* strings?", found["of"]
        )
        for term in map(self._leaf, texts if is_general else self._terms(found["of"])):
            is_text = self.scope.type_of(term).base == "char"
            # "contains 'a'" asks for one, and allows others.
            if not re.search("only|consist|composed|made|letters|digits", found[0]):
                raise NotUnderstood
            yield OneOf(
                term,
                read_alphabet(found["what"]) if is_text else read_choices(found["what"], "int"),
            )

    @_phrase(rf"(.+?) (?:{_IS}|can be|can only be) (.+)")
    def _either(self, found: re.Match[str]) -> Iterator[Rule]:
        for term in self._terms(found[1]):
            leaf, declared = self._leaf(term), self.scope.types[term.name]
            is_string = declared.base == "string" and len(term.indexes) == declared.depth
            is_string &= not re.search("character|letter", found[1])
            # `words[i] is '0' or '1'` is said of binary strings too.
            if is_string and re.search(r"""\"|'[^' ]{2,}'""", found[2]):
                yield OneOf(term, read_choices(found[2], "string"))
            elif self.scope.type_of(leaf).base == "char":
                yield OneOf(leaf, read_alphabet(found[2]))
                if is_string and re.match("an? ", found[2]) and "string" not in found[2]:
                    yield Relation(single(term.length()), "==", Expression("1"))
            else:
                yield OneOf(leaf, read_choices(found[2], "int"))

    @_phrase(
        rf"(?:all )?(?:of )?(?:the )?{_ITEMS}(?: (?:of|in) (?P<of>.+?))? {_IS} {_UNIQUE}",
        r"(?P<of>.+?) (?:consists? of|contains?|has|have) (?:only |all )?"
        rf"(?:an? )?{_UNIQUE} {_ITEMS}",
        r"(?P<of>.+?) (?:contains? no|has no|does not (?:contain|have)(?: any)?) (?:duplicates?"
        rf"|repeated)(?: {_ITEMS})?",
        rf"there are no (?:duplicates?|repeated)(?: {_ITEMS})? in (?P<of>.+)",
        rf"(?P<of>.+?)(?: values)? {_IS} (?:all )?{_UNIQUE}",
    )
    def _distinct(self, found: re.Match[str]) -> Iterator[Rule]:
        for term in self._arrays(found["of"]):
            kind, declared = self.scope.type_of(term), self.scope.types[term.name]
            is_item = term.indexes and not (
                found["of"]
                and found.start("of")
                and found.re.pattern[:6] == "(?:all"
                and kind.depth
            )
            if re.search("characters|letters", found[0]) and kind.depth:
                yield Distinct(term)
            elif is_item and term.indexes[-1].isdecimal() and len(term.indexes) == 2:
                yield Distinct(Term(term.name), (int(term.indexes[-1]),))
            elif is_item and len(term.indexes) == 1:
                yield Distinct(Term(term.name))
            elif kind.depth == 1 or (
                kind.depth
                and not term.indexes
                and (declared.base == "string" or not re.search(_ITEMS, found[0]))
            ):
                yield Distinct(term)
            else:
                raise NotUnderstood

    @_phrase(
        r"all (?:of )?(?:the )?(?:given )?(?:pairs|tuples)"
        rf"(?: of)? [\[(]?(\w+), ?(\w+)[\])]? {_IS} {_UNIQUE}"
    )
    def _distinct_pairs(self, found: re.Match[str]) -> Iterator[Rule]:
        a, b = self._terms(f"{found[1]}, {found[2]}")
        if a.name != b.name or not all(
            len(t.indexes) == 2 and t.indexes[1].isdecimal() for t in (a, b)
        ):
            raise NotUnderstood
        yield Distinct(Term(a.name), (int(a.indexes[1]), int(b.indexes[1])))

    @_phrase(
        r"(?:there (?:are|is|will be) no|the graph (?:has|contains) no|no) (?:(?:repeated"
        r"|duplicate|multiple|parallel) "
        r"(?P<name>edges|roads|connections)|self.(?:loops|edges))(?P<more> (?:or|and)(?: no)? "
        r"(?:self.loops|(?:repeated|duplicate|multiple) edges))?(?: in (?:the graph|\w+))?",
        r"there (?:is|will be) at most one (?P<name>edge|road)(?P<more>) (?:between|connecting) "
        r"(?:any two|every two|each pair of|any pair of) \w+",
    )
    def _simple_graph(self, found: re.Match[str]) -> Iterator[Rule]:
        edges = self._edges(found["name"])
        if "self" in found[0]:
            yield Relation(
                *(single(Term(edges.name, ("i", "0"))), "!=", single(Term(edges.name, ("i", "1"))))
            )
        if found["name"] or found["more"]:
            yield Distinct(edges, (0, 1), unordered=True)

    @_phrase(
        r"(?:the )?(?:given |input )?(?P<name>\w+) (?:represents?|forms?|is|describes?) a "
        r"(?:valid )?(?:undirected )?(?P<kind>tree)",
        r"the (?:given |input )?(?P<name>graph) is (?:an? )?(?:directed )?(?P<kind>connected"
        r"|acyclic|DAG)(?: graph)?",
    )
    def _graph(self, found: re.Match[str]) -> Iterator[Rule]:
        edges, kind = self._edges(found["name"]), found["kind"].lower().replace("dag", "acyclic")
        if found["name"] in self.scope.types and found["name"] != edges.name:
            raise NotUnderstood
        ends = (Term(edges.name, ("i", "0")).key, Term(edges.name, ("i", "1")).key)
        bounds = [r for r in self.earlier if isinstance(r, Relation) and "<" in r.operator]

        def is_end(side: Expression) -> bool:
            return bool(side.term and any(side.term.key.covers(end) for end in ends))

        def moved(side: Expression, by: str, relation: Relation) -> Expression:
            return side._replace(
                template=f"({side.template}{by if relation.operator == '<' else ''})"
            )

        firsts = [moved(r.left, "+1", r) for r in bounds if is_end(r.right) and not r.left.terms]
        lasts = [
            moved(r.right, "-1", r)
            for r in bounds
            if is_end(r.left) and r.right.terms and not r.right.indexes
        ]
        if not (firsts and lasts):
            raise NotUnderstood
        yield Graph(edges, kind, firsts[0], lasts[0])

    @_phrase(
        rf"(?P<of>.+?) {_IS} (?:an? )?(?:sorted(?: by (?P<by>\S+))?(?: in)?(?: an?)?(?: "
        r"(?P<way>.+?))?|(?:in )?(?P<bare>(?:strictly |non-?)?\w+(?:creasing|scending)))"
        r"(?: order| array)?(?: by (?P<after>\S+))?"
    )
    def _sorted(self, found: re.Match[str]) -> Iterator[Rule]:
        way = (found["way"] or found["bare"] or "ascending").lower()
        if not re.fullmatch(r"(strictly |non-? ?)?(in|de|a)(creas|scend)ing", way):
            raise NotUnderstood
        by = (
            self._terms(found["by"] or found["after"])[0] if found["by"] or found["after"] else None
        )
        if by and not (len(by.indexes) == 2 and by.indexes[1].isdecimal()):
            raise NotUnderstood
        for term in self._arrays(found["of"]):
            if (
                self.scope.type_of(term).depth != 1 + bool(by)
                or self.scope.types[term.name].base == "TreeNode"
            ):
                raise NotUnderstood
            column = int(by.indexes[1]) if by else None
            yield Sorted(
                term, bool(re.search(r"\bde", way.replace("non", "non "))) != ("non" in way), column
            )
            # An "ascending" array may repeat a value, but an "increasing" one does not.
            if "strictly" in way or way in ("increasing", "decreasing"):
                yield Distinct(term, () if column is None else (column,))

    @_phrase(
        rf"(?P<of>.+?) {_IS} a permutation of (?:all )?(?:the )?(?:{_ITEMS} )?(?:{_RANGE}|\[?"
        r"(?P<f>\d)(?:, \d)*,? ?\.\.\.?,? ?(?P<g>[^\]]+)\]?)"
    )
    def _permutation(self, found: re.Match[str]) -> Iterator[Rule]:
        least = found["a"] or found["c"] or found["f"] or "?"
        most = found["b"] or found["d"] or found["g"] or "?"
        for term in self._terms(found["of"]):
            yield Distinct(term)
            yield from self.read(f"{least} <= {term.item()} <= {most}")
            yield from self.read(f"{term}.length == ({most}) - ({least}) + 1")

    @_phrase(
        rf"(.+?) {_IS} a (?:valid )?(?:binary search tree|BST)",
        r"(.+?) are (?:valid )?binary search trees",
    )
    def _search_tree(self, found: re.Match[str]) -> Iterator[Rule]:
        for term in self._arrays(found[1]):
            if self.scope.types[term.name] != ("TreeNode", 0):
                raise NotUnderstood
            yield from (SearchTree(term), Distinct(term))

    @_phrase(
        r"(?:all )?(?:the )?words in (.+?) are separated by (?:a single|exactly one|one) space",
        r"(.+?) (?:does not|do not|will not) (?:have|contain)(?: any)? leading or trailing spaces",
        r"(.+?) (?:has|have|contains?) no leading or trailing spaces",
        r"there are no leading or trailing spaces()",
    )
    def _words(self, found: re.Match[str]) -> Iterator[Rule]:
        texts = [Term(name) for name, kind in self.scope.types.items() if kind.base == "string"]
        for leaf in map(self._leaf, self._terms(found[1]) if found[1] else texts):
            if self.scope.types[leaf.name].base != "string":
                raise NotUnderstood
            yield Words(leaf._replace(indexes=leaf.indexes[:-1]))

    @_phrase(
        r"(.+?) (?:(?:does not|do not|will not) (?:have|contain)(?: any)?|(?:has|have"
        r"|contains?) no) leading (?:zero|0)(?:e?s|'s)?"
        r"(?:,? except (?:for )?(?:the )?(?:number )?(?:zero|0) itself)?"
    )
    def _no_leading_zero(self, found: re.Match[str]) -> Iterator[Rule]:
        for leaf in map(self._leaf, self._terms(found[1])):
            yield from (
                [NoLeadingZero(leaf._replace(indexes=leaf.indexes[:-1]))] if leaf.indexes else []
            )

    @_phrase(
        r"(?P<of>.+?) (?:contains|has) (?P<count>at least|exactly) one (?P<item>'.'|\d)"
        r"(?: character)?",
        r"there (?:is|will be) (?P<count>at least|exactly) one (?P<item>'.'|\d) in (?P<of>.+)",
    )
    def _holds(self, found: re.Match[str]) -> Iterator[Rule]:
        for term in self._terms(found["of"]):
            kind = self.scope.type_of(term)
            if kind.depth not in (1, 2) or (kind.base == "char") != ("'" in found["item"]):
                raise NotUnderstood
            item = found["item"][1] if kind.base == "char" else int(found["item"])
            yield Holds(term, item, found["count"].lower() == "exactly")

    @_phrase(
        r"(?:there will be )?at most (?P<most>.+?) (?:total |function )?calls(?: in total"
        r"| total)?(?: will be| are| can be)?(?: made)?"
        r"(?: in total)?(?: (?:to|for|of) (?P<to>.+?))?(?: in total)?"
    )
    def _calls(self, found: re.Match[str]) -> Iterator[Rule]:
        words = re.findall(r"\w+", found["to"] or "")
        known = {
            "and",
            "or",
            "each",
            "all",
            "the",
            "function",
            "functions",
            "method",
            "methods",
            "of",
        }
        if not self.methods or not known.union(self.methods).issuperset(words):
            raise NotUnderstood
        named = [word for word in words if word in self.methods] or self.methods
        most = self.scope.one(found["most"])
        self.most_calls += (
            [([name], most) for name in named] if "each" in words else [(named, most)]
        )
        yield from ()

    @_phrase(
        rf"(?:all )?[\w\[\], ]+ {_IS} (?:an )?integers?",
        r"answers? .*within 10\^-[56] .*",
        r"at least one call will be made to [\w, ]+",
    )
    def _says_nothing_new(self, found: re.Match[str]) -> Iterator[Rule]:
        yield from ()
