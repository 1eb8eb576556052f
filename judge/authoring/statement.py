"""Read a statement as it is copied from a browser, or saved as Markdown or HTML."""

import ast
import json
import re
from dataclasses import dataclass, field
from typing import Any

from judge.errors import UsageError
from judge.intake.text_boxes import page_text
from judge.problem.expressions import normalised

_HTML = re.compile(r"(?i)</(p|pre|li|code|strong|div|sup)>")
_LABEL = r"(?im)^[ \t>#*-]*{}\b[ *]*:?[ *]*"
_EXAMPLE = re.compile(r"(?im)^[ \t>#*]*Example ?\d*[ *]*:?[ *]*$|^[ \t>#*]*Example ?\d*[ *]*:")
_INPUT, _OUTPUT = (
    re.compile(_LABEL.format(word) + r"(?:(?<=[:* ])|$)") for word in ("Input", "Output")
)
_AFTER_OUTPUT = re.compile(r"(?i)\n\s*\n|\n[ \t>#*-]*[a-z]{3,}|Explanation|```")
_CONSTRAINTS = re.compile(r"(?im)^[ \t#*]*(?:Constraints?|Notes?)[ *]*:?[ *]*$")
_AFTER_CONSTRAINTS = re.compile(
    r"(?im)^[ \t#*]*(follow[ -]?up|note\b[ *]*:|hints?\b|example)|^#|^(Seen this question"
    r"|Accepted|Topics)\b"
)
# A saved page may go on to the answer, which must not reach students with the statement.
_SOLUTIONS = re.compile(
    r"(?im)^(#+ *|\*\*)(Solutions?|Approach|Editorial|Answer)\b|^Seen this question"
)
# A browser copies 10⁵ as 105, and 2³¹ as 231.
_FLATTENED = re.compile(
    r"(?<![\w.'\"^])(?:(10)(1[0-8]|[2-9])|(2)(3[0-2]|53|6[34]))(?![\w'\"^]|\.\d)"
)


@dataclass(frozen=True)
class Example:
    names: list[str | None]
    values: list[Any]
    output: str


@dataclass
class Statement:
    text: str = ""
    prose: str = ""  # what it says outside the examples and constraints
    examples: list[Example] = field(default_factory=list)
    constraints: list[str] = field(default_factory=list)
    powers: dict[str, str] = field(default_factory=dict)  # what was read as one, and how


def read_statement(saved: str) -> Statement:
    text = _plain(saved)
    headings = list(_CONSTRAINTS.finditer(text))
    heading = next((h for h in reversed(headings) if "constraint" in h[0].lower()), None)
    body, listed = (text[: heading.start()], text[heading.end() :]) if heading else (text, "")
    end = _AFTER_CONSTRAINTS.search(listed)
    listed, closing = (listed[: end.start()], listed[end.start() :]) if end else (listed, "")
    start = _EXAMPLE.search(body) or _INPUT.search(body)
    prose = body[: start.start()] if start else body
    prose += re.split(r"(?i)follow[ -]?up", closing)[0]
    lines = (normalised(re.sub(r"^\s*([-*+•]|\d+\.)\s+", "", line)) for line in listed.split("\n"))
    statement = Statement(text, prose, _examples(body), [line for line in lines if line.strip("-")])
    if not re.search(r"\d\^", " ".join(statement.constraints)):
        _restore_powers(statement, listed)
    return statement


def _restore_powers(statement: Statement, listed: str) -> None:
    def restored(found: re.Match[str]) -> str:
        statement.powers[found[0]] = "^".join(filter(None, found.groups()))
        return statement.powers[found[0]]

    statement.constraints = [_FLATTENED.sub(restored, line) for line in statement.constraints]
    statement.text = statement.text.replace(listed, _FLATTENED.sub(restored, listed))


def _plain(text: str) -> str:
    text = re.sub(r"\A---\n(?s:.*?)\n---\n", "", text)
    text = _SOLUTIONS.split(text)[0]
    text = re.sub(r"(?i)<su([pb])>[\s\u200b]*</su.>", "", text)
    text = re.sub(
        r"(?i)<sup>\s*([^<]*?)\s*</sup>",
        lambda f: f"^{f[1]}" if re.fullmatch(r"-?\w+", f[1]) else f"^({f[1]})",
        text,
    )
    text = re.sub(r"(?i)<sub>\s*([^<]*?)\s*</sub>", r"_\1", text)
    if _HTML.search(text):
        text = re.sub(r"(?i)<li\b[^<>]*>\s*(<p>)?", "<li>- ", text)
        text = page_text(re.sub(r"(?i)</(p|pre|ul|ol)>", r"\g<0><br>", text))
        text = re.sub(r"(?m)^- (.*)\n\n(?=- )", r"- \1\n", text)
    text = text.replace("\xa0", " ").replace("\u200b", "")
    return re.sub(r"\n\s*\n", "\n\n", re.sub(r"(?m)[ \t]+$", "", text)).strip() + "\n"


def _examples(text: str) -> list[Example]:
    examples = []
    text = re.sub(r"(?<=\S) +(?=\**Output\**:)", "\n", text)
    for part in _INPUT.split(text)[1:]:
        if len(halves := _OUTPUT.split(part, maxsplit=1)) == 2:
            given, rest = (re.sub(r"^\s*```\w*\n", "", half).strip() for half in halves)
            output = _AFTER_OUTPUT.split(rest)[0].strip().strip("`")
            names, values = _assignments(given.replace("```", "").replace("`", "").strip())
            examples.append(Example(names, values, output))
    return examples


def _assignments(text: str) -> tuple[list[str | None], list[Any]]:
    names, values, position = [], [], 0
    while text[position:].strip(", \n"):
        name = re.compile(r"[\s,]*(?:([A-Za-z_]\w*)\s*=\s*)?").match(text, position)
        assert name
        value, position = _value_at(text, name.end())
        names.append(name[1])
        values.append(value)
    return names, values


def read_output(text: str) -> Any:
    value, end = _value_at(text, 0)
    if text[end:].strip(". \n") and not text[end:].lstrip().startswith(("(", "//", "#")):
        raise UsageError(f"the output {text!r:.80} of an example is not one value")
    return value


def _value_at(text: str, start: int) -> tuple[Any, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except ValueError:
        pass
    # Python's spelling, as in ['a', True], or a grid with a comma to spare.
    for end in (
        found.end()
        for found in re.finditer(r"""[]'"e\d]""", text[: start + 5000])
        if found.end() > start
    ):
        spelt = re.sub(
            r"\b(true|false|null)\b",
            lambda f: {"null": "None"}.get(f[0], f[0].title()),
            text[start:end],
        )
        try:
            return ast.literal_eval(f"({spelt}\n)"), end
        except (ValueError, SyntaxError):
            continue
    raise UsageError(f"the value {text[start:]!r:.80} in an example cannot be read")
