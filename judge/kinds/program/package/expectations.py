"""What each example submission of a package must do, by its folder and by submissions.yaml."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from judge.errors import UsageError
from judge.intake.submission import Submission
from judge.kinds.program.own_programs import read_program
from judge.kinds.program.package.fields import Fields, inner_fields, read_fields, words
from judge.kinds.program.package.settings import PackageSettings
from judge.source.outline import plain
from judge.values.from_yaml import read_number

ANY = frozenset({"AC", "WA", "TLE", "RTE"})
_FAILURES = ANY - {"AC"}
# What a folder permits, and what it requires.
_NEWER = {
    "accepted": ({"AC"}, ANY),
    "rejected": (ANY, _FAILURES),
    "wrong_answer": ({"AC", "WA"}, {"WA"}),
    "time_limit_exceeded": ({"AC", "TLE"}, {"TLE"}),
    "run_time_error": ({"AC", "RTE"}, {"RTE"}),
    "brute_force": ({"AC", "RTE", "TLE"}, {"RTE", "TLE"}),
}
_LEGACY = _NEWER | {
    "time_limit_exceeded": ({"AC", "WA", "TLE"}, {"TLE"}),
    "run_time_error": (ANY, {"RTE"}),
}
_DOMJUDGE = {
    "correct": "AC",
    "accepted": "AC",
    "wronganswer": "WA",
    "nooutput": "WA",
    "outputlimit": "WA",
    "timelimit": "TLE",
    "timelimitexceeded": "TLE",
    "runerror": "RTE",
    "runtimeerror": "RTE",
    "compilererror": "CE",
}
_RULE_KEYS = ("permitted", "required", "score", "message", "use_for_time_limit")
_OTHER_KEYS = ("language", "entrypoint", "authors", "model_solution")
PARTIAL = "partially_accepted"


@dataclass(frozen=True)
class Rule:
    permitted: frozenset[str] = ANY
    required: frozenset[str] = ANY
    scores: tuple[float, float] = (-math.inf, math.inf)
    message: str = ""
    timing: str = ""  # `use_for_time_limit`
    cases: str = ""  # a glob; empty for all

    def covers(self, path: str) -> bool:
        return not self.cases or matches(self.cases, path)

    @property
    def bounds_time_limit(self) -> bool:
        """It must not time out, so the limit must leave it room."""
        return self.timing == "lower" or (self.timing != "false" and "TLE" not in self.permitted)


@dataclass(frozen=True)
class Example:
    name: str  # under submissions/
    submission: Submission
    rules: tuple[Rule, ...]

    @property
    def folder(self) -> str:
        return self.name.partition("/")[0]


def read_examples(root: Path, settings: PackageSettings) -> list[Example]:
    folder = root / "submissions"
    stated = read_fields(folder / "submissions.yaml")
    examples = []
    for path in sorted(folder.glob("[!.]*/[!.]*")):
        name = path.relative_to(folder).as_posix()
        own = {
            glob: inner_fields(node, glob) for glob, node in stated.items() if matches(glob, name)
        }
        entries = [f["entrypoint"].text("entrypoint") for f in own.values() if "entrypoint" in f]
        submission = read_program(path, next(iter(entries), ""), settings.with_constants)
        if re.match(r"#!.{0,80}python2\b", submission.text):
            submission = submission._replace(language=None, refusal="it is in Python 2")
        # Settings for the folder's own name replace its usual ones. Others add to them.
        usual = _by_comment(submission) or _by_folder(path.parent.name, settings.is_legacy)
        rules = [*_rules(usual, own.pop(path.parent.name, {}))]
        rules += [rule for fields in own.values() for rule in _rules(Rule(), fields)]
        examples.append(Example(name, submission, tuple(rules)))
    return examples


def matches(glob: str, path: str) -> bool:
    """It may match the path, or a folder above it. `*` stays within one name."""
    pattern, depth = "", 0
    for character in glob.replace(" ", ""):
        depth += (character == "{") - (character == "}")
        special = {"*": "[^/]*", "{": "(?:", "}": ")", ",": "|" if depth else ","}
        pattern += special.get(character, re.escape(character))
    try:
        return bool(re.match(rf"(?:{pattern})(/|$)", path))
    except re.error as error:
        raise UsageError(f"submissions.yaml: the braces in {glob!r} do not match") from error


def _by_folder(name: str, is_legacy: bool) -> Rule:
    permitted, required = (_LEGACY if is_legacy else _NEWER).get(name, (ANY, ANY))
    if name not in _NEWER and plain(name) in _DOMJUDGE:
        required = {_DOMJUDGE[plain(name)]}
    # The older format sets the limit by the accepted ones alone.
    timing = "false" if is_legacy and name != "accepted" else ""
    return Rule(frozenset(permitted), frozenset(required), timing=timing)


def _by_comment(submission: Submission) -> Rule | None:
    found = re.search(r"@EXPECTED_RESULTS@:(.*)", submission.text)
    names = [re.sub(r"[\W_]", "", word).lower() for word in found[1].split(",")] if found else []
    verdicts = frozenset(_DOMJUDGE[name] for name in names if name in _DOMJUDGE)
    return Rule(verdicts if verdicts == {"AC"} else ANY, verdicts) if verdicts else None


def _rules(rule: Rule, fields: Fields) -> Iterator[Rule]:
    for key in ("permitted", "required"):
        if not ANY.issuperset(words(fields, key)):
            raise fields[key].error(f"{key} may list only AC, WA, TLE and RTE")
    if "score" in fields:
        node = fields["score"]
        ends = [node] if isinstance(node.value, str) else node.items("score") or [node]
        least, most = (read_number(end, "score", least=0, most=1e9) for end in (ends[0], ends[-1]))
        rule = replace(rule, scores=(least, most))
    yield replace(
        rule,
        permitted=frozenset(words(fields, "permitted")) or rule.permitted,
        required=frozenset(words(fields, "required")) or rule.required,
        message=fields["message"].text("message") if "message" in fields else "",
        timing="".join(words(fields, "use_for_time_limit")).lower() or rule.timing,
    )
    for glob, node in fields.items():
        if glob not in _RULE_KEYS + _OTHER_KEYS and not rule.cases:
            yield from _rules(Rule(cases=glob), inner_fields(node, glob))
