"""Grouping answers that are alike."""

from dataclasses import asdict
from typing import Any

from classroom.marks import desk, likeness
from classroom.models import Job, Review, Submission
from classroom.reports import results, summaries
from grading import Grader

_NO_REVIEW = max(Review.Reason) + 1


def group(job: Job, _grader: Grader) -> dict[str, Any]:
    """Ids of answers that can share a mark, in the order of the review queue."""

    def place(group: list[Submission]) -> tuple[int, bool, int, int]:
        first = group[0]
        reason = first.open_review.reason if first.open_review else _NO_REVIEW
        return reason, first.source in Submission.BY_A_PERSON, -len(group), first.id

    answers = desk.laid_out(job.course, job.arguments["answers"]).values()
    found = [[each for same in group for each in same] for group in likeness.groups(answers)]
    return {"groups": [[each.id for each in group] for group in sorted(found, key=place)]}


def summarise(job: Job, _grader: Grader) -> dict[str, Any]:
    return asdict(summaries.summarise(results.of_quiz(job.person, job.arguments["quiz"])))
