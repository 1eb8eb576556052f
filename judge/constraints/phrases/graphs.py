"""Lists of edges: "there are no self-loops", "edges represents a valid tree"."""

import re

from judge.constraints.expressions import Expression, NotUnderstood, Term, single
from judge.constraints.phrases.context import Context
from judge.constraints.phrases.phrase import IS, Found, Meaning, Phrases
from judge.constraints.rules import Distinct, Graph, Relation, Rule
from judge.values.linked_types import GRAPH_NODE
from judge.values.types import INT, nested

phrases = Phrases()


@phrases.add(
    r"(?:there (?:are|is|will be) no|the graph (?:has no|contains no|does not contain(?: any)?)"
    r"|no) "
    r"(?:(?:repeated|duplicate|multiple|parallel) (?P<name>edges|roads|connections)"
    r"|self.(?:loops|edges))"
    r"(?P<more> (?:or|and)(?: no)? (?:self.loops|(?:repeated|duplicate|multiple) edges))?"
    r"(?: in (?:the graph|\w+))?",
    r"there (?:is|will be) at most one (?P<name>edge|road)(?P<more>) (?:between|connecting) "
    r"(?:any two|every two|each pair of|any pair of) \w+",
    r"(?:every|each) (?:\w+ pair|pair of \w+) (?:is connected by|may have) at most one (?:direct )?"
    r"(?P<name>edge|road)(?P<more>)",
    r"no \w+ has an edge to itself(?P<name>)(?P<more>)",
)
def _simple_graph(context: Context, found: Found) -> Meaning:
    if GRAPH_NODE in context.scope.types.values():
        return []  # each that is drawn is like that
    edges = _edges(context, found["name"])
    rules: list[Rule] = []
    if "self" in found[0]:
        start, end = _ends(edges)
        rules.append(Relation(single(start), "!=", single(end)))
    if found["name"] or found["more"]:
        rules.append(Distinct(edges, (0, 1), unordered=True))
    return rules


@phrases.add(
    r"(?:the )?(?:given |input |graph represented by )?(?P<name>\w+) "
    r"(?:represents?|forms?|is|is guaranteed to be|describes?) "
    r"(?:an? )?(?:valid )?(?:undirected )?(?P<kind>tree)s?",
    rf"the (?:given |input )?(?P<name>graph) {IS} (?:an? )?(?:directed (?:and )?)?"
    r"(?P<kind>connected|acyclic|DAG)(?: graph)?(?: and all nodes can be visited .*)?",
    r"the (?:given |input )?(?:graph )?(?P<name>\w+)(?: graph)? (?:has|is guaranteed to have) "
    r"(?P<kind>no cycles)",
    r"if the (?P<name>edges) were bi-directional, the graph would be a (?P<kind>tree)",
    r"(?P<name>)(?P<kind>)you can reach (?:any|every) \w+ from (?:any|every) other \w+",
)
def _graph(context: Context, found: Found) -> Meaning:
    if GRAPH_NODE in context.scope.types.values() and found["kind"].lower() == "connected":
        return []
    edges = _edges(context, found["name"])
    if "no cycles" in found[0] and not re.search("prereq|hierarchy|directed|relations", found[0]):
        raise NotUnderstood  # an undirected graph without any is another thing
    if found["name"] in context.scope.types and found["name"] != edges.name:
        raise NotUnderstood
    kind = found["kind"].lower()
    kind = {"dag": "acyclic", "no cycles": "acyclic", "": "connected"}.get(kind, kind)
    return [Graph(edges, kind, *_first_and_last_node(context, edges))]


@phrases.add(r"(\w+) and (\w+) represent valid trees")
def _two_trees(context: Context, found: Found) -> Meaning:
    tables = [_edges(context, name) for name in found.groups()]
    return [Graph(edges, "tree", *_first_and_last_node(context, edges)) for edges in tables]


def _edges(context: Context, name: str | None) -> Term:
    tables = [each for each, kind in context.scope.types.items() if kind == nested(INT, 2)]
    if name in tables:
        return Term(name)
    likely = [each for each in tables if re.search("edge|road|connect", each)] or tables
    if len(likely) != 1:
        raise NotUnderstood
    return Term(likely[0])


def _ends(edges: Term) -> tuple[Term, Term]:
    return Term(edges.name, ("i", "0")), Term(edges.name, ("i", "1"))


def _first_and_last_node(context: Context, edges: Term) -> tuple[Expression, Expression]:
    """They come from a line such as `0 <= u, v < n`."""

    def is_end(side: Expression) -> bool:
        return bool(side.term and any(side.term.key.covers(end.key) for end in _ends(edges)))

    firsts, lasts = [], []
    for bound in context.earlier:
        if "<" not in bound.operator:
            continue
        is_strict = bound.operator == "<"
        if is_end(bound.right) and not bound.left.terms:
            firsts.append(_shifted(bound.left, "+1" if is_strict else ""))
        if is_end(bound.left) and bound.right.terms and not bound.right.indexes:
            lasts.append(_shifted(bound.right, "-1" if is_strict else ""))
    if not (firsts and lasts):
        raise NotUnderstood
    return firsts[0], lasts[0]


def _shifted(side: Expression, offset: str) -> Expression:
    return side._replace(template=f"({side.template}{offset})")
