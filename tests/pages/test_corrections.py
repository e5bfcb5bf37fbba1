"""Corrections, a student's card and the weekly goal, in the browser."""

from django.urls import reverse

from classroom.models import Correction


def test_one_press_sets_corrections_which_my_work_opens_and_the_card_counts(taught):
    teacher, student, quiz = taught.teacher, taught.students[3], taught.quiz
    teacher.submit(taught.url("arrange", quiz.id), do="close", revision=quiz.revision)
    assert "Set corrections" in teacher.read(taught.url("insight")).words
    page = teacher.submit(taught.url("set_corrections", quiz.id))
    assert "Set 4 corrections for 4 students" in page.words
    assert "Nothing new" in teacher.submit(taught.url("set_corrections", quiz.id)).words
    assert Correction.objects.count() == 4

    work = student.read(reverse("work")).words
    assert "1 correction" in work
    assert "This week: 1 of 10 questions" in work
    student.submit(reverse("begin"), corrections=quiz.id)
    student.submit(reverse("send"), id="0" * 32, act="said", text="glucose and oxygen")
    assert "Nothing is due" in student.read(reverse("work")).words

    assert "Pupil 3 1 of 1 done, 1 right" in teacher.read(taught.url("quiz", quiz.id)).words
    card = teacher.read(taught.url("member", taught.place_of(student).id)).words
    assert "Tried 1 of 1 question," in card
    assert "Corrections: 1 of 1 done" in card
    assert "it makes food" in card
    assert "glucose and oxygen" in card
