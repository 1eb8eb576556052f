"""Verify and hand out a package."""

from collections.abc import Iterator
from typing import Any

from judge.authoring.author import Author, Files, NewGroup, Progress
from judge.authoring.handout import readme, visible_groups
from judge.documents.yaml_text import flow
from judge.documents.yaml_tree import Node
from judge.errors import UsageError
from judge.grading.grader import Grader
from judge.grading.pool import Pool, Worker
from judge.kinds.program.authoring.author import starters
from judge.kinds.program.case import ProgramCase
from judge.kinds.program.case_files import files_under
from judge.kinds.program.package.data import LEGACY_FILE
from judge.kinds.program.package.expectations import Example
from judge.kinds.program.package.problem import Package
from judge.kinds.program.package.trials import Trial, faults_of, run_trial, why_unusable
from judge.kinds.program.texts import Text
from judge.problem.corpus import GIVEN_FILES, Corpus
from judge.safe_text import counted
from judge.verification.checks import Check

# What a student's copy needs of problem.yaml.
_KEPT_KEYS = ("problem_format_version", "type", "validation", "languages", "constants")


class PackageAuthor(Author):
    def __init__(self, package: Package) -> None:
        self._problem = package

    def derived_groups(
        self, pool: Pool, seed: str, taken: set[bytes], progress: Progress
    ) -> tuple[list[NewGroup], list[str]]:
        raise UsageError("a package's cases come from its own generators")

    def checks(self, grader: Grader, pool: Pool) -> Iterator[Check]:
        problem, corpus = self._problem, grader.corpus
        groups = counted(len(corpus.groups), "group")
        limit = f"{grader.limits.time_seconds:g} s each"
        yield Check("cases", f"{counted(len(corpus.cases), 'case')} in {groups}, with {limit}")
        examples = problem.examples
        found = dict(pool.each(lambda worker, each: self._tried(worker, each, grader), examples))
        faults, remarks, graded = [], [], 0
        for index, example in enumerate(examples):
            trial = found[index]
            if isinstance(trial, str):
                remarks.append(f"Not checked: {example.name}: {trial}")
                continue
            graded += 1
            own = self._faults(example, trial)
            faults += [f"{example.name}: {fault}" for fault in own[:1]]
        summary = f"{counted(graded, 'example submission')} graded"
        yield Check("examples", summary, tuple(faults), tuple(remarks), skipped=not graded)

    def handout_files(self, corpus: Corpus) -> Files:
        """It is a package too, with the samples and whatever it takes to judge them."""
        problem = self._problem
        [samples] = visible_groups(corpus)
        files: Files = {
            "README.md": [readme(corpus, "statement/problem.md")],
            "statement/problem.md": [problem.statement or f"# {problem.name}\n"],
            "problem.yaml": [self._settings_text()],
        }
        for case in samples.cases:
            assert isinstance(case, ProgramCase)
            files |= self._sample_files(case)
        folders = {"include": problem.root / "include", "attachments": problem.root / "attachments"}
        if problem.validator:
            folders["output_validator"] = problem.validator.path
        for name, folder in folders.items():
            for inner, path in files_under(folder).items():
                files[f"{name}/{inner}"] = Text.in_file(path).chunks()
        return files | starters()

    def _tried(self, worker: Worker, example: Example, grader: Grader) -> Trial | str:
        problem, limits = self._problem, grader.limits
        if reason := why_unusable(example):
            return reason
        scoring, is_legacy = problem.scoring(grader.corpus), problem.package.is_legacy
        goes_on = not is_legacy or len(example.rules) > 1
        # It may have run just now, to derive the time limit.
        trial = problem.time_limit.trials.get(example.name)
        is_good = trial and trial.slowest_seconds <= limits.time_seconds
        if not trial or not is_good or limits.memory_mib != problem.limits.memory_mib:
            trial = run_trial(problem, worker, example, scoring, limits, goes_on=goes_on)
        if not (goes_on or trial.compile_error) and self._faults(example, trial):
            # The verdict that its folder names may come after another failure.
            return run_trial(problem, worker, example, scoring, limits, goes_on=True)
        return trial

    def _faults(self, example: Example, trial: Trial) -> list[str]:
        problem = self._problem
        return faults_of(example, trial, problem.data.root.best(), problem.package.is_legacy)

    def _settings_text(self) -> str:
        package, limits = self._problem.package, self._problem.limits
        settings = {key: _plain(node) for key, node in package.fields.items() if key in _KEPT_KEYS}
        if package.is_legacy and package.validator:
            kinds = [
                "custom",
                *["interactive"] * package.is_interactive,
                *["score"] * package.needs_score,
            ]
            settings["validation"] = " ".join(kinds)
        settings["name"] = package.name
        settings["limits"] = {
            "time_limit": limits.time_seconds,
            "memory": limits.memory_mib,
            "output": limits.output_mib,
        }
        return "".join(f"{key}: {flow(value)}\n" for key, value in settings.items())

    def _sample_files(self, case: ProgramCase) -> Files:
        place = f"data/{case.label}"
        files: Files = {
            f"{place}.in": case.stdin.chunks(),
            f"{place}.ans": case.expected.printed.chunks(),
        }
        files |= {
            f"{place}{GIVEN_FILES}/{name}": text.chunks() for name, text in case.files.items()
        }
        if not self._problem.package.is_legacy:
            settings = f"args: {flow(case.args)}\noutput_validator_args: {flow(case.flags)}\n"
            return files | {f"{place}.yaml": [settings]}
        flags = f"output_validator_flags: {flow(' '.join(case.flags))}\n"
        return files | {f"{place.rpartition('/')[0]}/{LEGACY_FILE}": [flags]}


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(inner) for key, inner in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(_plain, node.items("a list")))
