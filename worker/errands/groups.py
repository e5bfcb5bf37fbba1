"""Whatever needs answers compared with one another."""

from collections import defaultdict
from dataclasses import asdict
from typing import Any

from django.db import transaction

from classroom.marks import marking_desk, regrading, reviewing
from classroom.models import Errand, Review, Submission
from classroom.reports import results, summaries
from grading import Grader
from grading.grouping import group_similar

_NO_REVIEW = max(Review.Reason) + 1


def group(errand: Errand, _grader: Grader) -> dict[str, Any]:
    """Ids of answers that can share a mark, in the order of the review queue."""
    kinds: dict[tuple[int, float, float], list[Submission]] = defaultdict(list)
    for answer in marking_desk.laid_out(errand.course, errand.arguments["answers"]).values():
        review = next(iter(answer.reviews.all()), Review(reason=_NO_REVIEW))
        kinds[review.reason, answer.marks or 0, review.proposed or 0].append(answer)
    found = []
    for (reason, *_marks), answers in kinds.items():
        found += [(reason, [each.id]) for each in answers if not each.grade]
        graded = [(each.id, (each.text, each.grade.result)) for each in answers if each.grade]
        question = answers[0].exercise.version.content
        for places in group_similar(question, [pair for _id, pair in graded]):
            found.append((reason, [graded[place][0] for place in places]))
    found.sort(key=lambda each: (each[0], -len(each[1]), each[1][0]))
    return {"groups": [ids for _reason, ids in found]}


@transaction.atomic
def spread(errand: Errand, _grader: Grader) -> dict[str, Any]:
    marked = reviewing.answers(errand.person, errand.arguments["answers"])
    return {"regraded": regrading.spread(errand.person, marked[0].exercise.version, marked)}


def summarise(errand: Errand, _grader: Grader) -> dict[str, Any]:
    summary = summaries.summarise(results.of_quiz(errand.person, errand.arguments["quiz"]))
    return {"missed": list(map(asdict, summary.missed)), "wrong": list(map(asdict, summary.wrong))}
