"""Match students with the people on a roster, never by a guess."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judge.gradebook.names import folded, spellings, words
from judge.gradebook.roster import Person, Roster
from judge.results import Student, Total


@dataclass
class Matching:
    totals: dict[Person, Total] = field(default_factory=dict)
    unmatched: list[str] = field(default_factory=list)
    ambiguous: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)


def match(roster: Roster, totals: Sequence[Total]) -> Matching:
    directory, matching = _Directory(roster), Matching()
    claims: dict[Person, list[Total]] = defaultdict(list)
    doubtful: set[Person] = set()
    for total in totals:
        student = total.first.author or Student(Path(total.first.path).stem)
        members = directory.members(student)
        people = members or directory.candidates(student)
        if members or len(people) == 1:
            for person in people:
                claims[person].append(total)
        else:
            (matching.ambiguous if people else matching.unmatched).append(total.name)
            doubtful.update(people)
    for person in roster.people:
        if len(claims[person]) == 1:
            matching.totals[person] = claims[person][0]
        elif claims[person]:
            matching.ambiguous += (total.name for total in claims[person])
        elif person not in doubtful:
            matching.absent.append(person.label)
    return matching


class _Index:
    """People by any of their texts, whatever the case."""

    def __init__(self, people: list[Person], texts: Callable[[Person], Iterable[str]]) -> None:
        self._exact: dict[str, list[Person]] = defaultdict(list)
        self._unpadded: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            own = {text.casefold() for text in texts(person) if text}
            for text in own:
                self._exact[text].append(person)
            for number in {text.lstrip("0") for text in own if text.isdecimal()}:
                self._unpadded[number].append(person)

    def find(self, text: str | None) -> list[Person]:
        """A number is also found without its leading zeros, which a spreadsheet drops."""
        if not text:
            return []
        return self._exact.get(text.casefold()) or self._unpadded.get(text.lstrip("0"), [])


class _Directory:
    def __init__(self, roster: Roster) -> None:
        self._system = roster.system
        self._ids = _Index(roster.people, lambda person: [person.id])
        self._keys = _Index(roster.people, _keys_and_logins)
        self._names = _Index(roster.people, lambda person: spellings(person.name))
        self._groups = _Index(roster.people, lambda person: map(folded, person.groups))

    def members(self, student: Student) -> list[Person]:
        """Return nobody unless `student` is a group, as Moodle's download may name one."""
        name = folded(student.name)
        if student.system != self._system or self._names.find(name):
            return []
        return self._groups.find(name)

    def candidates(self, student: Student) -> list[Person]:
        if student.system == self._system == "Blackboard":
            return self._ids.find(student.name)
        if student.system == self._system == "Canvas":
            return self._ids.find(student.id)
        if student.system == self._system == "Moodle" and student.id:
            # A group's number may equal a participant's.
            return [person for person in self._ids.find(student.id) if _may_be(person, student)]
        return (
            self._by_foreign_id(student)
            or self._keys.find(student.name)
            or self._names.find(folded(student.name))
        )

    def _by_foreign_id(self, student: Student) -> list[Person]:
        people = self._keys.find(student.id or student.contact)
        if student.system == "Gradescope":
            return people  # it holds the school's own numbers
        # One system's number may equal another's by chance, so the name must bear it out.
        named = self._names.find(folded(student.name))
        # The first release's JSON does not say which system gave an id.
        people = people + ([] if student.system else self._ids.find(student.id))
        return [
            person
            for person in dict.fromkeys(people)
            if person in named or not (person.name or self._system)
        ]


def _keys_and_logins(person: Person) -> list[str]:
    return [*person.keys, *(key.partition("@")[0] for key in person.keys)]


def _may_be(person: Person, student: Student) -> bool:
    """A name may have changed between two downloads, but hardly every word of it."""
    if folded(student.name) in {folded(person.pseudonym), *spellings(person.name)}:
        return True
    shared = set(words(person.name)) & set(words(student.name))
    return not person.name or any(len(word) > 1 for word in shared)
