"""Find what a statement's prose says about the inputs, beyond its constraints.

A promise, or a word for a structure, becomes a constraint where it can be read and the examples
bear it out. Otherwise it is a doubt, as is any unknown word that stands right beside an input.
"""

import re
from collections.abc import Iterator

from judge.constraints.constraints import Constraints
from judge.constraints.generator import Named
from judge.kinds.function.authoring import input_words
from judge.kinds.function.authoring.input_words import CUES, Cue
from judge.kinds.function.authoring.prose import sentences
from judge.values.interface import Interface


class Descriptions:
    def __init__(self, interface: Interface, lines: list[str], examples: list[Named]) -> None:
        self._interface, self._examples = interface, examples
        self._listed = lines
        self.added: list[str] = []  # constraints
        self.doubts: list[str] = []  # lines for `unsettled`
        self._constraints = Constraints(interface, lines)
        self._method = ""  # of a class: the one that was last introduced
        self._kinds = {n: k for m in interface.methods for n, k in m.parameters.items()}
        # A parameter may be called `a`, which is also a word.
        self._names = "|".join(sorted(self._kinds.keys() - {"a"})) or "(?!)"

    def read(self, prose: str, explanations: str) -> None:
        for sentence in sentences(prose):
            named = (m.name for m in self._interface.members if f"{m.name}(" in sentence[:60])
            self._method = next(named, self._method)
            if not input_words.ASIDE.search(sentence) and sentence not in self._listed:
                self._read_sentence(sentence)
        for sentence in sentences(explanations):
            if re.search(r"(?i)\bit(?: i|')s guaranteed|\byou may assume", sentence):
                self._doubt(sentence, "a promise")

    def _read_sentence(self, sentence: str) -> None:
        if self._add(sentence):
            return
        is_promise = self._is_promise(sentence)
        if is_promise and self._method and not re.search(r"(?i)test ?cases|inputs?\b", sentence):
            self._add(f"A call of {self._method} on which the reference raises is illegal")
            return
        if self._add(re.sub(r"^.*\bwhere (?=every|each)", "", sentence)):
            sentence = re.sub(r"\bwhere (every|each).*", "", sentence)
        opening = sentence if is_promise else self._description_in(sentence)
        cues = [(cue, found) for cue in CUES if (found := cue.pattern.search(opening))]
        unknown = [found[0] for cue, found in cues if not self._is_met(cue, found)]
        if is_promise and not cues:
            unknown.append("a promise")
        unknown += self._unknown_modifiers(opening, sentence)
        if unknown:
            self._doubt(sentence, ", ".join(dict.fromkeys(unknown)))

    def _doubt(self, sentence: str, words: str) -> None:
        self.doubts.append(f"`{sentence}` may hold a rule that the constraints lack ({words}).")

    def _add(self, line: str) -> bool:
        """Tell whether the line is understood and true of the examples. Keep it if it is new."""
        before = self._constraints
        constraints = Constraints(self._interface, [*before.lines, line])
        if line in constraints.not_understood or any(
            constraints.broken_by(named) == line for named in self._examples
        ):
            return False
        if constraints.meaning() != before.meaning():
            self.added.append(line)
            self._constraints = constraints
        return True

    def _is_promise(self, sentence: str) -> bool:
        if input_words.NO_PROMISE.search(sentence):
            return False
        is_of_input = re.search(rf"\b({self._names}|{input_words.OF_INPUTS})\b", sentence)
        is_assumed = is_of_input and re.search(r"(?i)\bassume", sentence)
        return bool(is_assumed or input_words.PROMISE.search(sentence))

    def _description_in(self, sentence: str) -> str:
        """Return the part that states a fact about the inputs, if there is one."""
        # "get(key) gives ..." is about a method, and only names its parameter.
        sentence = re.sub(r"^\W*(\S+ )?\w+\([^()]*\).*", "", sentence)
        end = input_words.END_OF_DESCRIPTION.search(sentence)
        opening = sentence[: end.start()] if end else sentence
        subject = rf"(?i:the |each )?((?:{input_words.TYPE_NOUNS}) )?({self._names})\b"
        verb = r"(\S* (is|are|contains?|has|represents?)\b| and)"
        starts_with_name = re.match(subject + verb, opening)
        if input_words.GIVEN.search(opening):
            return opening
        is_statement = not input_words.DEFINITION.search(sentence) and not sentence.endswith(":")
        if is_statement and (starts_with_name or input_words.GENERAL.match(opening)):
            return opening
        return ""

    def _is_met(self, cue: Cue, found: re.Match[str]) -> bool:
        """Tell whether the constraints say what the word says, adding to them if need be."""
        names = self._described(cue, found)
        rules = [r for m in self._interface.methods for r in self._constraints.rules(m)]
        ruled = {term.name for rule in rules if cue.is_said_by(rule) for term in rule.terms}
        if cue.is_idle(self._kinds) or (ruled and ruled.issuperset(names)):
            return True
        lines = (found.expand(cue.line).format(name=name) for name in names if name not in ruled)
        is_added = bool(cue.line and names) and all(list(map(self._add, lines)))
        return is_added or bool(ruled and not names)

    def _described(self, cue: Cue, found: re.Match[str]) -> list[str]:
        """Return the parameters that a word may be about: those named nearest to it."""
        fitting = [name for name, kind in self._kinds.items() if cue.fits(kind)]
        pattern = rf"\b(?:{'|'.join(fitting) or '(?!)'})\b"
        group = rf"{pattern}(?:,? (?:and )?{pattern})*"
        # Another "a" or "an" starts the description of another input.
        boundary = r"\b(?:and|,) an? "
        after = re.split(boundary, found.string[found.end() :])[0]
        before = re.split(boundary, found.string[: found.start()])[-1]
        nearest = re.findall(group, after)[:1] or re.findall(group, before)[-1:]
        if nearest:
            return re.findall(pattern, nearest[0])
        return fitting if len(fitting) == 1 else []

    def _unknown_modifiers(self, opening: str, sentence: str) -> Iterator[str]:
        """Yield the words that qualify an input, as in "the wobbly array xs"."""
        names, nouns = self._names, input_words.TYPE_NOUNS
        word = rf"(?!(?:{input_words.JOINTS})\b)[\w-]+"
        article = r"(?<!\bis )\b(?:an?|the|two|given)"
        found = re.findall(rf"{article} ((?:{word} ){{1,3}})(?:{nouns}) (?:{names})\b", sentence)
        found += re.findall(rf"\b(?:{names}), which is an? ([^,.)]+)", sentence)
        # In "an array of zigzagging heights", the noun only says what the items stand for.
        array = rf"\b(?:array|list|string)(?: (?:{names}))?"
        found += re.findall(rf"{array} of ([\w-]+(?:ing|ed|ic)) \w+s\b", opening)
        text = " ".join(found)
        for cue in CUES:
            text = cue.pattern.sub(" ", text) if cue.pattern.search(opening) else text
        known = {*_words(" ".join([*self._constraints.lines, *self._kinds])), *input_words.NEUTRAL}
        yield from (each for each in _words(text) if each not in known)


def _words(text: str) -> list[str]:
    """Single letters and names with subscripts are symbols, and no words."""
    found = re.findall(r"[^\W\d_]\w*", text.lower())
    return [word for word in found if len(word) > 1 and not re.search(r"_[ij]$", word)]
