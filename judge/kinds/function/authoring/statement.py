"""Read a statement as it is copied from a browser, or saved as Markdown or HTML."""

import ast
import contextlib
import json
import re
from dataclasses import dataclass, field
from typing import Any

from judge.constraints.expressions import normalised
from judge.documents.web_pages import page_text
from judge.errors import UsageError
from judge.kinds.function.authoring import powers
from judge.kinds.function.example_text import Written, assignments, value_at

_HTML = re.compile(r"(?i)</(p|pre|li|code|strong|div|sup)>")
_LABEL = r"(?im)^[ \t>#*-]*{}\b[ *]*:?[ *]*"
_EXAMPLE = re.compile(r"(?im)^[ \t>#*]*Example ?\d*[ *]*:?[ *]*$|^[ \t>#*]*Example ?\d*[ *]*:")
_INPUT, _OUTPUT = (
    re.compile(_LABEL.format(word) + r"(?:(?<=[:* ])|$)") for word in ("Input", "Output")
)
_AFTER_OUTPUT = re.compile(r"(?i)\n\s*\n|\n[ \t>#*-]*[a-z]{2,}|Explanation|```")
_CONSTRAINTS = re.compile(r"(?im)^[ \t#*]*(?:Constraints?|Notes?)[ *]*:?[ *]*$")
_AFTER_CONSTRAINTS = re.compile(
    r"(?im)^[ \t#*]*(follow[ -]?up|note\b[ *]*:|hints?\b|example)|^#|^(Seen this question"
    r"|Accepted|Topics)\b"
)
# A new heading, which stands alone and is followed by prose.
_NEXT_HEADING = re.compile(r"(?m)(?<=\n\n)(?<!\A\n\n)\**[A-Z][^\n]*:\**$(?=\n\n\w)")
# A saved page may go on to the answer, which must not reach students with the statement.
_SOLUTIONS = re.compile(
    r"(?im)^(#+ *|\*\*)(Solutions?|Approach|Editorial|Answer)\b|^Seen this question"
)
_CYCLE = re.compile(r"tail connects to node index (?P<index>\d{1,9})|no cycle")
_COUNT_AND_ITEMS = re.compile(r"(?P<count>\d{1,9}), *(?P<name>\w+) *= *\[(?P<items>.*)\]")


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
    unsure_powers: list[str] = field(default_factory=list)  # constraints that may hold one
    explanations: str = ""

    def restore_powers(self, line: str) -> None:
        """Read each 105 in this constraint as 10^5, in the text that students see too."""
        self.constraints = [powers.as_powers(c) if c == line else c for c in self.constraints]
        self.powers |= {number: powers.as_powers(number) for number in powers.flattened_in(line)}
        rows = self.text.split("\n")
        restored = (powers.as_powers(row) if _constraint_in(row) == line else row for row in rows)
        self.text = "\n".join(restored)


def read_statement(saved: str) -> Statement:
    text = _plain(saved)
    headings = list(_CONSTRAINTS.finditer(text))
    heading = next((h for h in reversed(headings) if "constraint" in h[0].lower()), None)
    body, listed = (text[: heading.start()], text[heading.end() :]) if heading else (text, "")
    ends = filter(None, (_AFTER_CONSTRAINTS.search(listed), _NEXT_HEADING.search(listed)))
    end = min(ends, key=re.Match.start, default=None)
    listed, closing = (listed[: end.start()], listed[end.start() :]) if end else (listed, "")
    start = _EXAMPLE.search(body) or _INPUT.search(body)
    prose = body[: start.start()] if start else body
    prose += re.split(r"(?i)follow[ -]?up", closing)[0]
    lines = map(_constraint_in, listed.split("\n"))
    statement = Statement(text, prose, _examples(body), [line for line in lines if line.strip("-")])
    statement.explanations = _explanations(body[start.start() :] if start else "")
    if not re.search(r"\d\^", " ".join(statement.constraints)):
        for line in filter(powers.flattened_in, list(statement.constraints)):
            if powers.bears_out_powers(line):
                statement.restore_powers(line)
            else:
                statement.unsure_powers.append(line)
    return statement


def _constraint_in(row: str) -> str:
    return normalised(re.sub(r"^\s*([-*+•]|\d+\.)\s+", "", row))


def _explanations(examples: str) -> str:
    """Return what is said about the examples, beside their inputs and outputs."""
    said = []
    for example in _INPUT.split(_EXAMPLE.sub("", examples)):
        after_output = _OUTPUT.split(example, maxsplit=1)[1:]
        if after_output and (end := _AFTER_OUTPUT.search(after_output[0])):
            said.append(after_output[0][end.start() :])
    return re.sub(r"(?i)Explanation[ *]*:?|```", "\n", "\n".join(said))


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
            written = list(assignments(given.replace("`", "")))
            names = [name for name, _ in written]
            examples.append(Example(names, [_untyped(value) for _, value in written], output))
    return examples


def names_an_index(output: str) -> bool:
    return bool(_CYCLE.fullmatch(output.strip()))


def kept_items(output: str) -> tuple[str, list[Any]] | None:
    """Read the array of `2, nums = [4,5,_]`: its name, and the items that count."""
    found = _COUNT_AND_ITEMS.fullmatch(output.strip())
    if found is None:
        return None
    return found["name"], read_output(f"[{re.sub(r'[,_ ]+$', '', found['items'])}]")


def read_output(text: str) -> Any:
    text = text.rstrip(". \n")
    if cycle := _CYCLE.fullmatch(text):
        return int(cycle["index"] or -1)
    if counted := _COUNT_AND_ITEMS.fullmatch(text):
        return int(counted["count"])
    if re.fullmatch(r"\[[-\d,# ]*\]", text):
        text = text.replace("#", "null")  # it ends a level of a tree
    value = value_at(text, 0)
    rest = text[value.end :].strip(". \n")
    if rest and not rest.startswith(("(", "//", "#")):
        raise UsageError(f"the output {text!r:.80} of an example is not one value")
    return _untyped(value)


def _untyped(value: Written) -> Any:
    """The types are not known yet, so a value must show its own."""
    with contextlib.suppress(ValueError, RecursionError):
        return json.loads(value.text)
    # Python's spelling, as in ['a', True], or a grid with a comma to spare.
    words = {"true": "True", "false": "False", "null": "None"}
    spelt = re.sub(r"\b(true|false|null)\b", lambda found: words[found[0]], value.text)
    try:
        return ast.literal_eval(spelt)
    except (ValueError, SyntaxError, RecursionError, MemoryError):
        raise UsageError(f"the value {value.text!r:.80} in an example cannot be read") from None
