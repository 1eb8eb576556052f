"""Just enough reading of brace languages to find declarations.

The text is a student's, so every pattern here takes time in proportion to its length.
"""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from judge.languages.entry import resembles

_NOT_CODE = re.compile(
    r"""//[^\n]*
      | /\*.*?(?:\*/|\Z)
      | ^[ \t]*\#[ \t]*if[ \t]+0\b.*?(?:\#[ \t]*(?:else|endif)|\Z)
      | \"\"\".*?(?:\"\"\"|\Z)
      | \bR"(\w{0,16})\(.*?(?:\)\1"|\Z)
      | @"(?:[^"]|"")*"?
      | `[^`]*`?
      | "(?:\\.|[^"\\\n])*"?
      | '(?:\\.[^'\n]{0,8}|[^'\\\n])'
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_SCOPE = re.compile(
    r"\b(namespace|class|struct|interface|enum|record)\s+([\w.:]{1,200})[^()]{0,200}\Z"
)
_CALL = re.compile(r"(?<![\w:])((?:\w{1,80}::){0,8})(\w{1,200})\s{0,80}\(([^()]{0,1000})\)")
_DEEPEST = 64
_MOST_STATEMENTS = 100_000
# A method of Java or C#, which differ here only in the case of its first letter.
TYPED_DEFINITION = (
    r"(?<!function)(?<!func)(?<!def)(?<=[\w\]>]) (?=.{initial})NAME ?"
    r"\( ?(final )?\w+(<[\w<>]+>)?( ?\[[ ,]*\])* \w"
)


@dataclass(frozen=True)
class Scope:
    kind: str  # a keyword, or "" for a body of code
    name: str = ""


@dataclass(frozen=True)
class Statement:
    """The code before a `{` or `;`, and the scopes around it."""

    scopes: tuple[Scope, ...]
    start: int
    text: str
    opens_block: bool


@dataclass(frozen=True)
class Function:
    scopes: tuple[Scope, ...]
    name: str
    parameters: str


def code_only(text: str) -> str:
    """Blank out comments and literals, keeping every offset."""
    return _NOT_CODE.sub(lambda found: blank(found[0]), text)


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def blank_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Blank out each (start, end). They must be in order, and must not overlap."""
    pieces, position = [], 0
    for start, end in spans:
        pieces += [text[position:start], blank(text[start:end])]
        position = end
    return "".join(pieces) + text[position:]


def blank_matches(text: str, pattern: str) -> tuple[str, list[str]]:
    """Blank out the code that `pattern` finds; return the new text and what was removed."""
    spans = [found.span() for found in re.finditer(pattern, code_only(text), re.MULTILINE)]
    return blank_spans(text, spans), [" ".join(text[start:end].split()) for start, end in spans]


def statements(code: str) -> Iterator[Statement]:
    scopes: list[Scope] = []
    start = 0
    for mark in itertools.islice(re.finditer(r"[{};]", code), _MOST_STATEMENTS):
        text = code[start : mark.start()]
        if mark[0] == "}":
            del scopes[-1:]
        else:
            yield Statement(tuple(scopes[:_DEEPEST]), start, text, mark[0] == "{")
            if mark[0] == "{":
                scopes.append(_scope_opened_by(text))
        start = mark.end()


def functions_like(code: str, method: str) -> Iterator[Function]:
    """Yield the functions and methods defined in `code` whose names resemble `method`."""
    for statement in statements(code):
        has_body = statement.opens_block or "=>" in statement.text
        if has_body and all(scope.kind for scope in statement.scopes):
            for call in _CALL.finditer(statement.text):
                if resembles(call[2], method):
                    owners = tuple(Scope("class", name) for name in call[1].split("::")[:-1])
                    yield Function(statement.scopes + owners, call[2], call[3])


def block_end(code: str, start: int) -> int:
    """Return the offset of the brace that closes the block open at `start`, or else the end."""
    depth = 1
    for brace in re.compile(r"[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return len(code)


def takes(parameters: str, count: int) -> bool:
    """Tell whether a parameter list, with its defaults, accepts `count` arguments."""
    for _ in range(8):
        parameters = re.sub(r"<[^<>]*>", "", parameters)
    listed = [part for part in parameters.split(",") if part.strip()]
    return sum("=" not in part for part in listed) <= count <= len(listed)


def wrap_in_class(text: str, preamble: str, opening: str, closing: str = "}") -> str:
    """Put a class around all that follows the last `preamble` match, keeping line numbers."""
    ends = [found.end() for found in re.finditer(preamble, code_only(text), re.MULTILINE)]
    split = max(ends, default=0)
    return f"{text[:split]}{opening}{text[split:]}\n{closing}\n"


def defines_type(code: str, name: str) -> bool:
    return bool(
        re.search(rf"\b(?:class|struct|using|typedef)\b[^;{{}}()]{{0,80}}\b{name}\s*[{{:=;]", code)
    )


def _scope_opened_by(text: str) -> Scope:
    # The last keyword counts, as in `template <class T> struct Box`.
    keywords = list(re.finditer(r"\b(?:namespace|class|struct|interface|enum|record)\b", text))
    if keywords and (found := _SCOPE.match(text, keywords[-1].start())):
        return Scope(found[1], found[2].rstrip(":").replace("::", ".").partition(":")[0])
    if re.search(r"\b(?:namespace|extern)\Z", text.rstrip()[-20:]):
        return Scope("namespace")
    return Scope("")
