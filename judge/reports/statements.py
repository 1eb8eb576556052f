"""A problem's statement as HTML that is safe to put in a page."""

import html
import re
from collections.abc import Sequence
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

_TAGS = set(
    """a b blockquote br code dd del div dl dt em font h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre s
    span strong sub sup table tbody td th thead tr tt u ul var""".split()  # noqa: SIM905
)
_ATTRIBUTES = {"a": {"href"}, "ol": {"start"}, "td": {"colspan"}, "th": {"colspan"}}
# In `a<b and c>d` or `List<int>`, the brackets are text. A real attribute has a value.
_TAG_OR_BRACKET = re.compile(
    r"""</?(?P<name>\w+)(?:\s+[\w-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))*\s*/?>|<"""
)
_FOLDED_LENGTH = 55
_TEX = re.compile(r"\\(problemname|section\*?|begin)\{")


def rendered(statement: str) -> Markup:
    """A contest package's may be in TeX, which is shown as it is."""
    if _TEX.search(re.sub(r"(?s)\$\$.*?\$\$|\$[^$\n]*\$", "", statement)):
        return Markup("<pre>{}</pre>").format(statement)
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.inline.ruler.before("emphasis", "product", _product)
    parser.add_render_rule("softbreak", _line_end)
    parser.add_render_rule("html_inline", _only_known_tags)
    parser.add_render_rule("html_block", _only_known_tags)
    # Text from a browser has non-breaking spaces, which would hide its headings and lists.
    text = parser.render(statement.replace("\xa0", " "))
    # A page loads nothing, so a picture is replaced by its description.
    text = re.sub(r"(?i)<img\b[^<>]*>", _description, text)
    schemes = {"http", "https", "mailto"}
    return Markup(nh3.clean(text, tags=_TAGS, attributes=_ATTRIBUTES, url_schemes=schemes))


def _product(state: StateInline, silent: bool) -> bool:
    """Keep the stars of `2*m*n` and `2**31` from meaning emphasis."""
    found = re.compile(r"(?<=[\w)\]])\*\*?(?=[\w(])", re.ASCII).match(state.src, state.pos)
    if found:
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


def _line_end(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    """Prose that was folded flows again, but a pasted example keeps its lines."""
    start = index
    while start and tokens[start - 1].type != "softbreak":
        start -= 1
    length = sum(len(token.content) for token in tokens[start:index])
    following = "".join(token.content for token in tokens[index + 1 : index + 5])
    is_folded = length >= _FOLDED_LENGTH and not re.match(r"[A-Z]\w*:", following)
    return "\n" if is_folded else "<br>\n"


def _only_known_tags(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    def kept(found: re.Match[str]) -> str:
        return found[0] if (found["name"] or "").lower() in _TAGS else html.escape(found[0])

    return _TAG_OR_BRACKET.sub(kept, tokens[index].content)


def _description(image: re.Match[str]) -> str:
    described = re.search(r'\balt="([^"]+)"', image[0])
    return f"[picture: {described[1]}]" if described else "[picture]"
