"""The words by which a statement's prose describes its inputs. descriptions.py reads them."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from judge.constraints import forms, pairs, rules
from judge.constraints.expressions import holds_nodes
from judge.constraints.forms import HasForm
from judge.constraints.rules import Rule
from judge.values.types import INT, LIST_NODE, STRING, TREE_NODE, Type, nested

# Titles, links and illustrations.
ASIDE = re.compile(r"(?i)\]\([/h]|^\W*(for example|for instance|e\.g|example)\b")
PROMISE = re.compile(
    r"(?i)\bguarante|\b(tests?( ?cases)?|inputs?|data) (is|are|will be|has been|have been) "
    r"(generated|designed|chosen|built|given such)|\bwe ensure|\bwill (always )?be valid"
    r"|\b(is|are) (always|never) (valid|possible|odd|even|empty|zero|negative|positive)"
    r"|\bthere (is|will|exists?) always|\balways (exists?|has)"
)
NO_PROMISE = re.compile(
    r"(?i)\boptimally|\b(can be|is) (easily )?(shown|proved|proven)|\bnot guaranteed"
    r"|\b(under|for) the (given )?constraints|\b(infinite|unlimited)\b|\b(to|can) guarantee"
    r"|\bassume (the following|that you|you|\w+ to be)|\b(that|who|which) (is|are) guaranteed to"
    r"|\bassume .* (surrounded by|outside)"
)
OF_INPUTS = r"inputs?|answers?|solutions?|valid|exists?|always|never|unique|distinct|only|no|each"
GIVEN = re.compile(
    r"(?i)^(\w+, )?(given|(you|we) (are|'re|will be) (also )?(given|provided)|(you|we) (also )?have"
    r"|there (is|are|exists?)|the input)\b|, given\b|\bis given\b|\b(is|are) represented\b"
)
GENERAL = re.compile(
    r"(?i)(note:? (that )?)?(also, )?(no|none|each|every|all|the graph|the tree)\b(?! sub)"
)
END_OF_DESCRIPTION = re.compile(
    r"(?i)\b(returns?|find|determine|check|compute|calculate|your (task|goal)|tell|decide|write"
    r"|you (need|want|must|should|can|may|have to|are (allowed|asked))|implement|design|please)\b"
    r"|, (count|sort|pick|choose|delete|remove|merge|build|construct|convert|split|swap|rotate"
    r"|replace|reverse|rearrange|reorder|partition|generate|apply|transform|make|insert|add|move"
    r"|summarize|flatten|modify|perform|reconstruct|format|in one)\b|\band are tasked"
)
# A rule of the game, or the meaning of a term, says nothing of the inputs.
DEFINITION = re.compile(
    r"(?i)\b(if|when|can|cannot|may|must|should|called|considered|said|defined|operations?|moves?"
    r"|steps?|turns?|time|after|will be (?!at most|no|exactly|unique|distinct))\b"
)
TYPE_NOUNS = "arrays?|lists?|strings?|matrix|grids?|trees?|graph|integers?|numbers?"
JOINTS = "a|an|the|two|of|in|from|to|into|and|or|for|with|if|that|is|are|on|than|by|where|as|which"
# These only name a value or its type.
NEUTRAL = frozenset(
    """given input indexed based zero one two three four dimensional integer integers int number
    numbers value values element elements array arrays list string strings character characters
    char letter letters word words matrix grid row length size boolean float double long real
    binary tree linked singly directed undirected weighted bidirectional bi directional rooted ary
    positive non negative empty nonempty lowercase uppercase english digit digits decimal square
    rectangular circular cyclic large big small single unsorted original initial new target same
    other another additional separate first second entire whole corresponding equal possibly not
    necessarily random arbitrary all some several many query queries pairs points
    five six seven different current parentheses bracket alphanumeric
    numeric meeting starting ending""".split()  # noqa: SIM905
)


class Cue(NamedTuple):
    """A word for a structure. It is a doubt unless a constraint says the same, or can be added."""

    pattern: re.Pattern[str]
    said_by: tuple[object, ...] = ()  # classes of rule, and forms
    line: str = ""  # for the parameter {name}; it may use the pattern's groups
    fits: Callable[[Type], bool] = lambda kind: kind.is_mutable or kind is STRING
    # Where the parameters have such a type, the word describes no more than that.
    is_implied_by: Callable[[Type], bool] = lambda _: False

    def is_said_by(self, rule: Rule) -> bool:
        return type(rule) in self.said_by or (
            isinstance(rule, HasForm) and rule.form in self.said_by
        )

    def is_idle(self, parameters: Mapping[str, Type]) -> bool:
        """A word for an array says nothing where there is none, as in "n distinct balls"."""
        kinds = parameters.values()
        has_parts = any(kind.is_mutable or kind is STRING for kind in kinds)
        return not has_parts or any(map(self.is_implied_by, kinds))


def _cue(pattern: str, *said_by: object, line: str = "", **more: Callable[[Type], bool]) -> Cue:
    return Cue(
        re.compile(rf"(?<!not )(?<!not be )(?<!necessarily )\b(?:{pattern})", re.I),
        said_by,
        line,
        **more,
    )


def _is_flat(kind: Type) -> bool:
    return kind.depth == 1 or kind.form is LIST_NODE


def _is_table(kind: Type) -> bool:
    return kind == nested(INT, 2)


_SORTED = (rules.Sorted, forms.ROTATED, forms.SORTED_COLUMNS, forms.ROWS_FOLLOW)
_DISTINCT = (rules.Distinct, rules.Graph, forms.DISTINCT_CELLS, forms.DISJOINT)
_WAY = r"(?:strictly )?(?:non-?)?(?:increasing|decreasing|ascending|descending)"
_OF_TIME = r'(?<=yyyy-mm-dd )|format(ted as)? "?(HH:MM|YYYY-MM)'
CUES = (
    _cue(r"rotated(?! by)", forms.ROTATED, line="{name} is sorted and rotated", fits=_is_flat),
    _cue(
        rf"({_WAY})(?= (order|\w* ?array|\w* ?list))",
        *_SORTED,
        line=r"{name} is sorted in \1 order",
    ),
    _cue(rf"sorted(?!.*{_WAY})", *_SORTED, line="{name} is sorted", fits=_is_flat),
    _cue(
        r"(distinct|unique)(?!ly| (ID|label|characters))|(no|without) (duplicate|repeat)\w*"
        r"(?!\w| edge)",
        *_DISTINCT,
        line="{name} contains no duplicates",
        fits=lambda kind: kind.is_mutable,
    ),
    _cue(r"permutation|anagram", rules.Distinct, pairs.Rearranged),
    _cue(
        r"binary search trees?|BST",
        rules.SearchTree,
        forms.SEARCH_ORDER,
        line="{name} is a binary search tree",
        fits=lambda kind: kind.form is TREE_NODE,
    ),
    _cue(
        r"complete (binary )?tree", rules.CompleteTree, line="{name} is complete", fits=holds_nodes
    ),
    _cue(r"perfect binary", rules.PerfectTree, line="{name} is perfect", fits=holds_nodes),
    _cue(
        r"(?<!spanning )(?<!th )tree\b",
        rules.Graph,
        forms.PARENT_LIST,
        forms.SEARCH_ORDER,
        pairs.Traversals,
        line="{name} represents a valid tree",
        fits=lambda kind: kind.leaf is INT and kind.depth > 0,
        is_implied_by=holds_nodes,
    ),
    _cue(
        r"(pre|in|post)order traversal",
        pairs.Traversals,
        forms.SEARCH_ORDER,
        line=r"{name} is the \1order traversal of the tree",
        is_implied_by=holds_nodes,
    ),
    _cue(
        r"connected,? (\w+,? ){0,2}graph|graph is connected|reach (any|every) \w+ from",
        rules.Graph,
        forms.PARENT_LIST,
        line="The graph is connected",
        fits=_is_table,
        is_implied_by=holds_nodes,
    ),
    _cue(
        r"acyclic|DAG|no cycles",
        rules.Graph,
        forms.PARENT_LIST,
        line="The graph is acyclic",
        fits=_is_table,
    ),
    _cue(
        r"at most one (edge|road)|no (repeated|duplicate|multiple) edges|simple graph",
        *_DISTINCT,
        line="There are no repeated edges",
        fits=_is_table,
    ),
    _cue(
        r"edge to itself|no self.(loops|edges)",
        rules.Graph,
        line="There are no self-loops",
        fits=_is_table,
    ),
    _cue(r"(balanced|valid) (parenthes[ie]s|brackets?)", forms.BALANCED, line="{name} is balanced"),
    _cue(r"palindrom(e|ic)", forms.PALINDROME, line="{name} is a palindrome"),
    _cue(r"mountain array", forms.MOUNTAIN, line="{name} is a mountain array"),
    _cue(
        r"symmetric|adjacency matrix", forms.SYMMETRIC, line="{name} is symmetric", fits=_is_table
    ),
    _cue(r"non-overlapping|disjoint", forms.DISJOINT, line="{name} is disjoint", fits=_is_table),
    _cue(r"subset of", pairs.Among),
    _cue(
        r"(no|without|not contain)( any)? leading (zero|0)",
        rules.NoLeadingZero,
        line="{name} has no leading zeros",
    ),
    _cue(
        r"single spaces?", rules.Words, line="The words in {name} are separated by a single space"
    ),
    _cue(r"(parent|boss|manager) of", forms.PARENT_LIST, rules.Graph, is_implied_by=holds_nodes),
    _cue(
        r"no two(?! (selected|chosen|adjacent))|(exactly|only) (once|twice)|appears? "
        r"(twice|three times)",
        *_DISTINCT,
        HasForm,
    ),
    _cue(rf"valid (time|date)|(?={_OF_TIME})format", rules.InFormat),
    _cue(
        r"(valid|legal)\b(?! (parenthes|bracket|index|time|date|\w* ?tree))"
        rf"|(?!{_OF_TIME})format(ted)?\b(?! the)"
        r"|expression|encoded string|equation"
        r"|full binary|convex|polygon|adjacency list|bitonic|roman numeral"
    ),
)
