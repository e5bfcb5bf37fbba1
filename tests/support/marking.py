"""Marks and regrades by someone who has just looked."""

from classroom.marks import regrading, reviewing
from classroom.marks.seen import Seen
from classroom.models import Question, Submission


def look(answer_ids):
    return [Seen.of(Submission.objects.get(id=id)) for id in answer_ids]


def give(person, answer_ids, *mark, **options):
    return reviewing.mark(person, look(answer_ids), *mark, **options)


def regrade(person, question_id, quiz_id=None):
    seen = Question.objects.get(id=question_id).latest.id
    return regrading.regrade(person, question_id, seen, quiz_id)
