"""Nudging a class, writing to it and setting its quiet hours, on the dashboard."""

from datetime import timedelta

from django.utils import timezone

from classroom.enrolment import courses
from classroom.models import OutboxEvent


def test_a_teacher_nudges_and_writes_and_is_told_when_it_goes(taught):
    teacher, settings = taught.teacher, taught.url("settings")

    def told(kind):
        return OutboxEvent.objects.filter(kind=kind).count()

    quiz = taught.set_quiz("Roots")
    taught.answer(taught.students[0].person, "oxygen", quiz)
    assert "Nudge 4 students" in teacher.read(taught.url("quiz", quiz.id)).words
    assert "4 students now" in teacher.submit(taught.url("nudge", quiz.id)).words
    assert "already" in teacher.submit(taught.url("nudge", quiz.id)).words
    assert told("nudge") == 4

    courses.set_time_zone(teacher.person, taught.course.id, "UTC")
    hours = "-".join(f"{timezone.now() + timedelta(hours=n):%H:%M}" for n in (-1, 2))
    assert hours in teacher.submit(settings, do="quiet", hours=hours, seen="").words
    assert "meanwhile" in teacher.submit(settings, do="quiet", hours="off", seen="").words
    page = teacher.submit(taught.url("class_message"), text="<b>Later</b>")
    assert "<b>Later</b>" in page.words
    assert "to 5 students · goes out" in page.words
    assert told("class_message") == 0
    teacher.submit(taught.url("class_message"), text="No school today", do="now")
    assert told("class_message") == 5

    late = taught.set_quiz("Stems")
    assert "Tell them now" in teacher.read(taught.url("quiz", late.id)).words
    assert "5 students now" in teacher.submit(taught.url("announce_now", late.id)).words
