"""Make a program's problem from a solution and a folder of tests."""

import contextlib
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from judge.documents.decoding import read_text
from judge.errors import UsageError
from judge.kinds.program.case import ProgramCase
from judge.kinds.program.case_files import case_as_files, read_test
from judge.kinds.program.comparison import MODES
from judge.kinds.program.own_programs import read_program
from judge.kinds.program.pairing import Test, find_tests
from judge.kinds.program.problem import Contradiction, ProgramProblem
from judge.kinds.program.settings import CHECKER, read_problem, settings_text
from judge.problem.corpus import is_named_hidden
from judge.problem.limits import Limits
from judge.problem.settings import settings_tree
from judge.results import Verdict
from judge.safe_text import counted, shorten
from judge.verification.examples import SAFE_SHARE

Save = Callable[[Path, Iterable[str | bytes]], None]
_MOST_NAMED = 8
_USUAL_GROUP = "tests"
_ADVICE = "If that output is right too, give --compare tokens, --tolerance or --compare checker.py."


@dataclass
class NewProgram:
    folder: Path
    save: Save
    remarks: list[str] = field(default_factory=list)
    _slowest_ms: float = 0.0
    _most_kib: int = 0
    _written: set[str] = field(default_factory=set)  # the files that students must write
    _expects_anything: bool = False

    def write(self, solution: Path, tests: Path, compare: str, tolerance: float | None) -> None:
        """Raise UsageError, naming each file at fault, unless the solution passes every test."""
        if not tests.is_dir():
            raise UsageError(f"{tests} is not a folder of inputs and outputs")
        groups = find_tests(tests, takes_every_file=True)
        if not groups:
            raise UsageError(f"{tests} has no tests: it needs files such as 1.in and 1.out")
        self._write_solution(solution)
        mode = compare.lower()
        if mode not in MODES:
            if not mode.endswith(".py"):
                raise UsageError(f"--compare must be {', '.join(MODES)}, or a checker's .py file")
            self.save(self.folder / "reference" / CHECKER, [read_text(Path(compare))])
            mode = MODES[0]
        faults = []
        with contextlib.closing(self._problem(mode, tolerance, Limits())) as problem:
            for place, own in groups.items():
                name = "-".join(place.relative_to(tests).parts) or _USUAL_GROUP
                faults += self._write_group(problem, name, own, solution)
        if faults:
            more = [f"... and {len(faults) - _MOST_NAMED} more."] if faults[_MOST_NAMED:] else []
            lines = ["nothing was written.", *faults[:_MOST_NAMED], *more, _ADVICE]
            raise UsageError("\n".join(lines))
        if not self._expects_anything:
            raise UsageError("no test expects any output, so an empty program would pass them all")
        self._problem(mode, tolerance, self._limits())
        if self._written:
            names = shorten(", ".join(sorted(self._written)), 200)
            self.remarks.append(f"Students' programs must write these files too: {names}.")

    def _write_solution(self, path: Path) -> None:
        if not path.exists():
            raise UsageError(f"{path}: no such file or folder")
        program = read_program(path)
        if program.language is None:
            raise UsageError(f"{path}: {program.refusal}")
        reference = self.folder / "reference"
        if not program.helpers:
            self.save(reference / f"solution{program.language.suffix}", [program.text])
            return
        for place, text in ((program.place, program.text), *program.helpers):
            self.save(reference / "solution" / place, [text])

    def _problem(self, mode: str, tolerance: float | None, limits: Limits) -> ProgramProblem:
        text = settings_text(self.folder.resolve().name, mode, tolerance, limits)
        self.save(self.folder / "reference/problem.yaml", [text])
        return read_problem(self.folder, settings_tree(self.folder))

    def _write_group(
        self, problem: ProgramProblem, name: str, tests: list[Test], solution: Path
    ) -> list[str]:
        """Return what is wrong with each test that the solution contradicts."""
        faults = []
        for test in tests:
            try:
                case = self._confirmed(problem, test)
            except Contradiction as error:
                faults.append(f"{test.output or test.input}: {error}")
                continue
            except UsageError as error:
                own = str(problem.require_reference("judge new").submission.path)
                cause = str(error).replace(own, str(solution))
                raise UsageError(f"on {test.input}: {cause}") from error
            for file, text in case_as_files(case).items():
                self.save(self.folder / "cases" / name / file, text.chunks())
        hidden = " (hidden)" if is_named_hidden(name) else ""
        self.remarks.append(f"{self.folder}/cases/{name}: {counted(len(tests), 'case')}{hidden}")
        return faults

    def _confirmed(self, problem: ProgramProblem, test: Test) -> ProgramCase:
        """An answer that the solution gave is confirmed too, in case it goes by chance."""
        case, reference = read_test(test).case, problem.require_reference("judge new")
        if not case.has_answer:
            case = problem.solved(case)
        assert isinstance(case, ProgramCase)
        outcome = reference.run(case)
        if outcome.verdict is not Verdict.AC:
            if test.output is None:
                raise Contradiction("the solution gives another output on each run.")
            raise problem.contradicted(outcome)
        self._slowest_ms = max(self._slowest_ms, outcome.cpu_ms)
        self._most_kib = max(self._most_kib, outcome.memory_kib)
        self._written |= case.expected.files.keys()
        self._expects_anything |= bool(case.expected.files) or not case.expected.printed.is_blank()
        return case

    def _limits(self) -> Limits:
        """The usual ones, unless the solution itself comes near them."""
        usual = Limits()
        seconds = max(usual.time_seconds, math.ceil(self._slowest_ms / 1000 / SAFE_SHARE))
        return Limits(seconds, max(usual.memory_mib, 2 * self._most_kib // 1024))
