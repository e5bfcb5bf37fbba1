"""Grouping answers that are alike."""

from dataclasses import asdict
from typing import Any

from classroom.marks import desk, likeness, priority
from classroom.models import Job, Review, Submission
from classroom.reports import results, summaries
from grading import Grader


def group(job: Job, _grader: Grader) -> dict[str, Any]:
    """Ids of answers that can share a mark, in the order of the review queue."""
    answers = desk.laid_out(job.course, job.arguments["answers"]).values()
    queue = priority.in_order(Review.objects.filter(submission__in=answers, closed_at=None))
    places = {each.id: place for place, each in enumerate(queue)}

    def place(group: list[Submission]) -> tuple[int, bool, int, int]:
        first, in_queue = group[0], min(places.get(each.id, len(queue)) for each in group)
        return in_queue, first.source in Submission.BY_A_PERSON, -len(group), first.id

    found = [[each for same in group for each in same] for group in likeness.groups(answers)]
    return {"groups": [[each.id for each in group] for group in sorted(found, key=place)]}


def summarise(job: Job, _grader: Grader) -> dict[str, Any]:
    return asdict(summaries.summarise(results.of_quiz(job.person, job.arguments["quiz"])))
