"""A course's rules: which languages may be used, and what a solution must and must not use."""

import builtins
import keyword
import re
import sys
from typing import NamedTuple

from judge.documents.yaml_text import flow
from judge.documents.yaml_tree import Node
from judge.errors import UsageError
from judge.languages.language import Language
from judge.languages.python.language import PYTHON
from judge.languages.python.usage.constructs import CONSTRUCTS
from judge.languages.registry import BY_SUFFIX, LANGUAGES

RULE_KEYS = ("languages", "forbid", "require")
_LOOPS = ("for", "while")
# In C, C++ and Rust a macro can hide a loop, and Kotlin's library has loops of its own.
_WITH_PLAIN_LOOPS = ("java", "csharp", "go", "javascript", "typescript")
_FORMS = "a name such as sorted or math.sqrt, a method such as .sort, `import MODULE`, or one of"


class Rules(NamedTuple):
    languages: tuple[str, ...] = ()  # without any, all are allowed
    forbid: tuple[str, ...] = ()
    require: tuple[str, ...] = ()

    def allows(self, language: Language) -> bool:
        is_python = language.is_kin_of(PYTHON) and PYTHON.name in self.languages
        return not self.languages or language.name in self.languages or is_python

    def joined(self, other: "Rules") -> "Rules":
        """Return the rules of a problem within an assignment."""
        languages = self.languages or other.languages
        if self.languages and other.languages:
            languages = tuple(name for name in self.languages if name in other.languages)
            if not languages:
                raise UsageError("the assignment allows none of the problem's languages")
        forbid = tuple(dict.fromkeys(self.forbid + other.forbid))
        return Rules(languages, forbid, tuple(dict.fromkeys(self.require + other.require)))

    def refuse_uncheckable(self, problem: str) -> None:
        if both := set(self.forbid) & set(self.require):
            raise UsageError(f"{problem}: `{min(both)}` is both forbidden and required")
        for rule in (*self.forbid, *self.require):
            able = (PYTHON.name, "pypy", *(_WITH_PLAIN_LOOPS if rule in _LOOPS else ()))
            for name in self.languages or LANGUAGES:
                if name not in able:
                    title = LANGUAGES[name].title
                    raise UsageError(
                        f"{problem}: the rule `{rule}` cannot be checked in {title}. "
                        "Say which languages are allowed, as in `languages: [python]`"
                    )

    def text(self) -> str:
        """Return them as lines of YAML."""
        stated = ((key, words) for key, words in self._asdict().items() if words)
        return "".join(f"{key}: [{', '.join(map(flow, words))}]\n" for key, words in stated)

    def sentences(self) -> list[str]:
        titles = tuple(LANGUAGES[name].title for name in self.languages)
        rows = (("Allowed", titles), ("Do not use", self.forbid), ("You must use", self.require))
        return [f"{heading}: {', '.join(words)}." for heading, words in rows if words]


def read_rules(fields: dict[str, Node]) -> Rules:
    languages = [language_named(word, node) for word, node in _words(fields, "languages")]
    forbid, require = (tuple(_rule(*pair) for pair in _words(fields, key)) for key in RULE_KEYS[1:])
    return Rules(tuple(dict.fromkeys(languages)), forbid, require)


def _words(fields: dict[str, Node], key: str) -> list[tuple[str, Node]]:
    """They may be a list, or one text with commas."""
    if key not in fields:
        return []
    node = fields[key]
    nodes = [node] if isinstance(node.value, str) else node.items(key)
    words = ((word.strip(), each) for each in nodes for word in each.text(key).split(","))
    return [(word, each) for word, each in words if word]


def language_named(word: str, node: Node) -> str:
    by_title = {language.title.lower(): language for language in LANGUAGES.values()}
    spelt = word.lower().replace(" ", "")
    language = LANGUAGES.get(spelt) or by_title.get(spelt) or BY_SUFFIX.get(f".{spelt}")
    if language is None:
        raise node.error(f"{word!r} is no language of the judge: it has {', '.join(LANGUAGES)}")
    return language.name


def _rule(word: str, node: Node) -> str:
    rule = " ".join(word.removesuffix("()").split())
    if rule.lower() in CONSTRUCTS:
        return rule.lower()
    if not re.fullmatch(r"\.\w+|(import )?[^\W\d]\w*(\.\w+)*", rule) or keyword.iskeyword(rule):
        raise node.error(f"{word!r} is no rule. Give {_FORMS} {', '.join(CONSTRUCTS)}")
    module = rule.removeprefix("import ").partition(".")[0]
    if rule.startswith((".", "import ")) or hasattr(builtins, rule):
        return rule
    if hasattr(builtins, module):
        return rule[len(module) :]  # list.sort
    if module not in sys.stdlib_module_names:
        # It would never be broken, which nobody would notice.
        cause = f"Python has no built-in {rule!r}. A method is written .{rule}"
        raise node.error(f"{cause}, and a module's function as in math.sqrt")
    return rule if "." in rule else f"import {rule}"
