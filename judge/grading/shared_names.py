"""Share out a student's solutions among problems that ask for the same name, as a part I and II do.

One solution counts for one problem. The choice rests on the visible cases alone, so it tells the
student nothing about the hidden ones.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from judge.grading.grader import Grader
from judge.grading.pool import Worker
from judge.intake.rivals import possible_solutions
from judge.intake.submission import Submission
from judge.results import Verdict
from judge.safe_text import one_line

# It may be the right one, but not if another is known to be.
_SHARE_OF_A_JUDGE_ERROR = 0.999


class _Trial(NamedTuple):
    submission: Submission
    solution: Hashable  # equal for two trials of one solution
    share: float  # of the visible points


_Choice = tuple[_Trial | None, ...]  # for each problem


def shared_out(worker: Worker, parts: Sequence[tuple[Grader, Submission]]) -> list[Submission]:
    """Return what to grade for each of `parts`: one student's, to problems with one name."""
    sent = [submission for _, submission in parts]
    undecided = [at for at, s in enumerate(sent) if s.sharing.problems > 1 and not s.refusal]
    if len(undecided) > 1 or any(sent[at].rivals for at in undecided):
        chosen = _chosen(worker, [parts[at] for at in undecided])
        for at, submission in zip(undecided, chosen, strict=True):
            sent[at] = submission
    return sent


def _chosen(worker: Worker, parts: Sequence[tuple[Grader, Submission]]) -> list[Submission]:
    graders = [grader for grader, _ in parts]
    listed = [possible_solutions(submission) for _, submission in parts]
    chosen = _in_order_if_accepted(worker, graders, listed)
    if chosen is None:
        trials = [
            [_tried(worker, grader, each) for each in own]
            for grader, own in zip(graders, listed, strict=True)
        ]
        chosen = _best_choice(_with_unloaded_identified(trials), graders)
    counted_for = [g.problem.name for g, trial in zip(graders, chosen, strict=True) if trial]
    return [
        _noted(submission, trial, grader, counted_for)
        for (grader, submission), trial in zip(parts, chosen, strict=True)
    ]


def _in_order_if_accepted(
    worker: Worker, graders: Sequence[Grader], listed: Sequence[list[Submission]]
) -> _Choice | None:
    """Students mostly keep to the assignment's order, which spares trying every pair."""
    chosen: list[_Trial] = []
    for grader, own in zip(graders, listed, strict=True):
        trial = _tried(worker, grader, own[0])
        if trial.share < 1 or any(trial.solution == other.solution for other in chosen):
            return None
        chosen.append(trial)
    return tuple(chosen)


def _tried(worker: Worker, grader: Grader, submission: Submission) -> _Trial:
    result = grader.on_visible_cases().grade(worker, submission)
    if result.verdict is Verdict.AC:
        share = 1.0
    elif result.verdict is Verdict.JE:
        share = _SHARE_OF_A_JUDGE_ERROR
    else:
        share = result.passed / (result.total or 1)
    solution = (submission.path, result.entry) if result.entry else None
    return _Trial(submission, solution, share)


def _with_unloaded_identified(trials: list[list[_Trial]]) -> list[list[_Trial]]:
    """A solution that does not load for one problem may have loaded for another."""

    def place(trial: _Trial) -> Hashable:
        return trial.submission.path, trial.submission.versions_back

    known = {place(trial): trial.solution for own in trials for trial in own if trial.solution}
    return [
        [t._replace(solution=t.solution or known.get(place(t), place(t))) for t in own]
        for own in trials
    ]


def _best_choice(trials: list[list[_Trial]], graders: Sequence[Grader]) -> _Choice:
    """Take the most passes, then the most points, and then the order of the assignment."""

    def merit(choice: _Choice) -> tuple[float, float, int]:
        pairs = [(t, g) for t, g in zip(choice, graders, strict=False) if t]
        points = sum(trial.share * float(grader.corpus.points) for trial, grader in pairs)
        return round(sum(trial.share for trial, _ in pairs), 9), round(points, 9), len(pairs)

    # For each set of solutions, the best way to spend it on the problems so far.
    best: dict[frozenset[Hashable], _Choice] = {frozenset(): ()}
    for own in trials:
        extended: dict[frozenset[Hashable], _Choice] = {}
        for used, choice in best.items():
            for trial in (*(t for t in own if t.solution not in used), None):
                key, longer = used | {trial.solution} if trial else used, (*choice, trial)
                if key not in extended or merit(longer) > merit(extended[key]):
                    extended[key] = longer
        best = extended
    return max(best.values(), key=merit)


def _noted(
    submission: Submission, trial: _Trial | None, grader: Grader, counted_for: list[str]
) -> Submission:
    wanted = grader.problem.wanted
    if trial is None:
        others = " and ".join(counted_for)
        refusal = (
            f"No {wanted.name} was submitted for this problem. One solution counts for one "
            f"problem, and what was sent counts for {others}."
        )
        return submission.as_missing()._replace(refusal=refusal, name="")
    if trial.share == 1:
        return trial.submission
    note = f"Another problem asks for {wanted} too. Here, {trial.submission.name} counts."
    return trial.submission._replace(notes=(*trial.submission.notes, one_line(note)))
