"""The texts to try for one submission: as it is, and then with as little forgiven as will do."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from judge.errors import CompileError
from judge.grading.verdicts import LoadError
from judge.intake.submission import Submission, only_code_block
from judge.kinds.function.entry import choose_entry, wanted_for
from judge.kinds.function.leave_out import Solution, at_fault
from judge.languages.language import Source
from judge.results import Verdict
from judge.source.left_out import left_out_note
from judge.source.outline import Outline, Piece, blank, plain
from judge.source.repairs import readings
from judge.values.interface import Interface

_PATIENT_ROUNDS = 8
# After this many, a file gets only one build for each repair.
_MOST_BUILDS = 20


@dataclass
class Candidate:
    solution: Solution
    notes: tuple[str, ...]  # on what was forgiven
    fingerprint: str  # if it is not the source's own
    error: LoadError | None = None  # set by whoever tries it


class Candidates:
    """Each must be tried before the next is asked for, as its error decides what to forgive."""

    def __init__(
        self,
        submission: Submission,
        interface: Interface,
        outline_of: Callable[[str], Outline],
    ) -> None:
        assert submission.language
        self._sent, self._language = submission, submission.language
        self._interface, self._outline_of = interface, outline_of
        self._helpers: tuple[Source, ...] = ()
        self._builds = 0
        self._errors: list[LoadError] = []  # one for each repaired text

    def __iter__(self) -> Iterator[Candidate]:
        for helpers in self._sets_of_helpers():
            self._helpers, self._errors = helpers, []
            for text, notes in self._repaired_texts():
                yield from self._with_ever_less(text, notes)
                # No repair and no helper mends a file that compiles.
                if self._errors[-1].verdict is not Verdict.CE:
                    return

    def error(self) -> LoadError:
        """Return what to report, once all have failed."""
        if self._errors[-1].verdict is not Verdict.CE:
            return self._errors[-1]
        # Errors on earlier lines were mended by a repair.
        return max(self._errors, key=lambda error: error.line or 0)

    def _sets_of_helpers(self) -> Iterator[tuple[Source, ...]]:
        files, choose = self._sent.helpers, self._language.choose_helpers
        others = (self._parsed(place, place, text) for place, text in files)
        if choose is None:
            yield tuple(others)
            return
        yield ()
        if files:
            chosen = choose(self._read(self._sent.text).source, list(others))
            if chosen:
                yield tuple(chosen)

    def _repaired_texts(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        if self._sent.strict:
            yield self._sent.text, ()
            return
        code_block = functools.partial(only_code_block, wanted_for(self._interface))
        try:
            yield from readings(self._sent.text, code_block)
        except CompileError as unreadable:
            self._errors = [LoadError(Verdict.CE, str(unreadable))]

    def _with_ever_less(self, whole: str, notes: tuple[str, ...]) -> Iterator[Candidate]:
        """Yield the last version of the solution, and then again without what made it fail."""
        solution = self._without_clashing_helpers(self._read(whole))
        fingerprint = self._fingerprint_without_other_parts(solution)
        left_out: list[Piece] = []
        if not self._sent.strict:
            if others := solution.other_languages():
                both = f"The file has versions in {self._language.title} and {others[0]}. Keep one."
                self._errors.append(LoadError(Verdict.CE, both))
                self._errors[-1].notes = notes
                return
            notes += solution.version_notes()
            solution, left_out = self._last_version(solution)
        errors: list[LoadError] = []
        while True:
            told = (*notes, left_out_note(whole, left_out)) if left_out else notes
            candidate = Candidate(solution, told, fingerprint)
            yield candidate
            assert candidate.error
            candidate.error.notes = told
            errors.append(candidate.error)
            self._builds += len(solution.choice.entries)
            failing = self._to_leave_out(solution, errors)
            if not failing:
                break
            left_out += failing
            solution = self._without(solution, failing)
        self._errors.append(_worth_reporting(errors))

    def _without_clashing_helpers(self, solution: Solution) -> Solution:
        """Where pasted parts have helpers of one name, only this part and its own helpers stay."""
        clashing = [] if self._sent.strict else solution.clashing_helpers(self._sent)
        if not clashing:
            return solution
        return self._without(solution, clashing + solution.other_parts(self._sent))

    def _fingerprint_without_other_parts(self, solution: Solution) -> str:
        """Return "" if the file holds no other part of the assignment."""
        others = solution.other_parts(self._sent)
        if not others:
            return ""
        return self._without(solution, others + solution.replaced()).source.fingerprint

    def _last_version(self, solution: Solution) -> tuple[Solution, list[Piece]]:
        """Also return the later exercises that had to go, apart from the assignment's own."""
        replaced = solution.replaced()
        if not replaced:
            return solution, []
        later = []
        for piece in replaced:
            code = plain(solution.source.text[piece.start : piece.end])
            is_other_part = any(plain(name) in code for name in self._sent.others)
            if piece.line > solution.line and not is_other_part:
                later.append(piece)
        return self._without(solution, replaced), later

    def _to_leave_out(self, solution: Solution, errors: list[LoadError]) -> list[Piece]:
        sent = self._sent
        if sent.strict or self._builds >= _MOST_BUILDS:
            return []
        spare = solution.spare()
        failing = at_fault(spare, errors[-1].lines)
        # A loop or a crash names no line, and a long demo would take a round for each.
        if errors[-1].verdict is not Verdict.CE and (not failing or len(errors) > _PATIENT_ROUNDS):
            failing += [piece for piece in spare if piece.kind == "statement"]
        if failing:
            return failing
        # A class may hold the methods of several problems, and one of them must not fail the rest.
        return solution.other_parts(sent) + solution.clashing_helpers(sent, or_nearest=True)

    def _without(self, solution: Solution, pieces: list[Piece]) -> Solution:
        return self._read(blank(solution.source.text, pieces))

    def _read(self, text: str) -> Solution:
        sent = self._sent
        source = self._parsed(sent.name, sent.place, text)._replace(helpers=self._helpers)
        others = set(map(plain, sent.others))
        own = [f for f in source.outline.functions if plain(f.name) not in others]
        outline = source.outline._replace(functions=own)
        choice = choose_entry(outline, self._language, self._interface, sent.strict)
        return Solution(source, choice, self._interface)

    def _parsed(self, name: str, place: str, text: str) -> Source:
        sent, outline = self._sent, self._outline_of(text)
        return Source(name, self._language, text, outline, sent.strict, place=place, home=sent.home)


def _worth_reporting(errors: list[LoadError]) -> LoadError:
    """Return the last error, unless leaving pieces out changed nothing."""
    last = errors[-1]
    last = next(error for error in errors if error.message == last.message)
    if last is not errors[0]:
        # The solution may have needed that piece after all.
        last.notes += (f"As it is, the file fails with: {errors[0].message.splitlines()[0]}",)
    return last
