"""List the solutions that could be meant, where an assignment's problems share a name."""

from judge.intake.submission import Submission
from judge.safe_text import natural


def possible_solutions(submission: Submission) -> list[Submission]:
    """The likeliest is first, as students mostly keep to the assignment's order."""
    sharing = submission.sharing
    if sharing.problems == 1:
        return [submission]
    files = [submission, *(_as_sent_with(submission, rival) for rival in submission.rivals)]
    # With too few files to go round, one may hold several of the solutions.
    versions = max(1, sharing.problems - len(files) + 1)
    if submission.strict or sharing.one_per_file:
        versions = 1
    listed = [
        file._replace(versions_back=back)
        for file in sorted(files, key=lambda file: natural(file.path))
        for back in reversed(range(versions))
    ]
    return listed[sharing.position :] + listed[: sharing.position]


def _as_sent_with(submission: Submission, rival: Submission) -> Submission:
    return rival._replace(
        student=submission.student,
        has_namesake=submission.has_namesake,
        is_late=submission.is_late,
        attachment=submission.attachment,
        attachment_name=submission.attachment_name,
    )
