"""The same marks give the same figures on every page, in the chat, and in a download."""

import pytest
from django.utils import timezone

from bot.notifications import summaries
from classroom.assigning import posting, quizzes
from classroom.library import questions
from classroom.models import Accommodation, OutboxEvent, Quiz, Submission
from classroom.reports import exports
from classroom.studying import answering
from grading.records import build_question


@pytest.mark.parametrize(("is_closed", "percent"), [(False, "100"), (True, "75")])
def test_a_quiz_has_one_average(taught, is_closed, percent):
    teacher = taught.teacher
    other = build_question({"id": "sun", "question": "Why?", "answers": ["sunlight"], "marks": 2})
    asked = [taught.question.id, questions.write(teacher.person, taught.course.id, other).id]
    [quiz] = posting.post(teacher.person, posting.Plan(questions=asked, direct=[taught.course.id]))
    finished, halfway, excused = (each.person for each in taught.students[:3])
    for person, texts in [
        (finished, ["glucose and oxygen", "sunlight"]),
        (halfway, ["glucose and oxygen"]),
        (excused, ["mud", "mud"]),
    ]:
        for exercise, text in zip(quizzes.enter(person, quiz.id)[1], texts, strict=False):
            answering.submit(person.identities.first(), exercise, text, timezone.now())
    teacher.school.settle(None)
    Accommodation.objects.create(quiz=quiz, person=excused, is_excused=True)
    if is_closed:
        Quiz.objects.filter(id=quiz.id).update(closes_at=timezone.now())

    assert f"{percent}% on average" in teacher.read(taught.url("quiz", quiz.id)).words
    assert teacher.read(taught.url("insight")).select_one(".trend .chosen b").text == percent
    assert f"({percent}%)" in summaries.count(OutboxEvent(payload={"quiz": quiz.id})).text


def test_the_download_counts_only_what_the_gradebook_does(taught):
    def counts():
        header, *rows = exports.answer_rows(taught.course)
        return "".join(row[header.index("counts")][0] for row in rows)

    better = taught.answer(taught.students[3].person, "oxygen")
    assert counts() == "yyynyy"
    Submission.objects.filter(id=better.id).update(set_aside=Submission.SetAside.OVER_LIMIT)
    assert counts() == "yyyyyn"
    Accommodation.objects.create(
        quiz=taught.quiz, person=taught.students[0].person, is_excused=True
    )
    assert counts() == "nyyyyn"
    Quiz.objects.update(is_excused=True)
    assert counts() == "nnnnnn"
    Quiz.objects.update(is_excused=False)
    taught.quiz.items.update(is_void=True)
    assert counts() == "nnnnnn"
