"""Where someone goes once a launch has signed them in."""

from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages.privacy import who_reads_answers
from bot.runtime.browser import CHANNEL
from bot.runtime.incoming import Act, Incoming
from classroom.enrolment import courses
from classroom.models import Course, Person, Quiz
from portal.chat import chat_page


def land(request: HttpRequest, person: Person, course: Course, quiz: Quiz | None) -> HttpResponse:
    if courses.courses_run(person).contains(course):
        return redirect("quiz", course.id, quiz.id) if quiz else redirect("course", course.id)
    # They never saw the page on which other students are told who reads their answers.
    is_new = not person.exercises.filter(course=course).exists()
    if quiz and quiz.posted_at:
        button = f"greet_at_quiz:{course.id}:{quiz.id}" if is_new else f"open_quiz:{quiz.id}"
        identity = chat_page.identity_of(request, person)
        Incoming(act=Act.PRESSED, text=button).commit(
            CHANNEL, uuid4().hex, identity, timezone.now()
        )
        return redirect("chat")
    if quiz:
        messages.warning(request, _("That quiz has not opened yet."))
    if is_new:
        messages.info(request, who_reads_answers())
    return redirect("work")
