"""Hold a submission to the rules of its course. A breach is a CE, and so earns nothing."""

import json
import re

from judge.errors import JudgeError
from judge.grading.pool import Worker
from judge.grading.replies import ValueReply, exchange, parse_reply
from judge.grading.traces import traced
from judge.grading.verdicts import LoadError
from judge.intake.own_files import mentioned
from judge.intake.submission import Submission, Wanted
from judge.languages.language import Source
from judge.languages.parsing import parse
from judge.languages.program import Frame
from judge.languages.python.binding import usage_launch
from judge.languages.python.language import PYTHON
from judge.languages.registry import LANGUAGES
from judge.problem.rules import Rules
from judge.results import Verdict
from judge.sandbox.process import Budget
from judge.source.other_parts import other_parts
from judge.source.outline import blank

_MEMORY_MIB = 1024
_BUDGET = Budget(20, _MEMORY_MIB * 1024, printed_bytes=1 << 20, reply_bytes=16 << 20)
_LOOP_WORD = re.compile(r"(?:\w+\s*:\s*)?(?:await\s+)?(for|while|do)")
Uses = dict[str, int]  # the first line of each word


def check_language(rules: Rules, submission: Submission) -> None:
    language = submission.language
    if language and not submission.refusal and not rules.allows(language):
        titles = " or ".join(LANGUAGES[name].title for name in rules.languages)
        cause = f"this problem must be solved in {titles}, and the file is in {language.title}"
        raise LoadError(Verdict.CE, f"It breaks a rule: {cause}.")


def check_usage(
    worker: Worker, rules: Rules, source: Source, submission: Submission, wanted: Wanted
) -> None:
    """`source` is the file as it is graded. What belongs to other problems does not count."""
    others = (
        other_parts(source.outline, wanted.name, submission.others) if submission.others else []
    )
    files = [source, *used_helpers(source)]
    texts = [blank(source.text, others), *(helper.text for helper in files[1:])]
    if source.language.is_kin_of(PYTHON):
        uses = _in_python(worker, texts, is_imported=not wanted.is_program)
    else:
        uses = [_loops(worker, source, text) for text in texts]
    for file, used in zip(files, uses, strict=True):
        if broken := sorted((used[rule], rule) for rule in rules.forbid if rule in used):
            line, rule = broken[0]
            trace = traced([Frame(line, file="" if file is source else file.place)], source)
            raise LoadError.at(trace, Verdict.CE, f"It breaks a rule: `{rule}` is forbidden.")
    for rule in rules.require:
        if not any(rule in used for used in uses):
            raise LoadError(Verdict.CE, f"It breaks a rule: `{rule}` is required, and is not used.")


def used_helpers(source: Source) -> list[Source]:
    """Another exercise in the same folder is not bound by this one's rules."""
    language, helpers = source.language, list(source.helpers)
    if language.choose_helpers:
        return language.choose_helpers(source, helpers)

    def imports(file: Source) -> str:
        lines = file.text.split("\n")
        return "\n".join(line for line in lines if re.search(r"import|require|from", line))

    texts = {helper.place: imports(helper) for helper in helpers}
    places = mentioned(imports(source), list(texts), texts)
    return [helper for helper in helpers if helper.place in places]


def _in_python(worker: Worker, texts: list[str], is_imported: bool) -> list[Uses]:
    process = worker.sandbox.start(usage_launch(), _MEMORY_MIB)
    try:
        facts = exchange(process, f"{json.dumps([texts, is_imported])}\n".encode(), _BUDGET)
    finally:
        process.end()
    reply = None if facts.stop else parse_reply(facts.reply, "value")
    if not isinstance(reply, ValueReply):
        raise JudgeError("The file is too large or too deep for the course's rules to be checked.")
    uses: list[Uses] = reply.value
    return uses


def _loops(worker: Worker, source: Source, text: str) -> Uses:
    outline = parse(worker.sandbox, source.language, text, _MEMORY_MIB, debugging=True)
    uses: Uses = {}
    for loop in outline.marked("loop"):
        if found := _LOOP_WORD.match(text, loop.start):
            uses.setdefault("for" if found[1] == "for" else "while", loop.line)
    return uses
