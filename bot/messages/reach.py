"""For an instructor: how many students a notice reaches, and when."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages.wording import n_students, when
from classroom import zones
from classroom.enrolment import roster
from classroom.models import Course, OutboxEvent, Quiz
from classroom.notices import audience, delivery, timing
from classroom.notices.audience import Reach

_A_CROWD = 100


def described(reach: Reach, course: Course) -> str:
    sentences = []
    if reach.at_once:
        notice = _("It goes privately to {students} now.")
        if len(reach.at_once) > _A_CROWD:
            notice = _("It goes privately to {students} from now, about ten a second.")
        sentences.append(notice.format(students=n_students(len(reach.at_once))))
    if reach.later:
        notice = _("It goes privately to {students} {time}, after the quiet hours.")
        time = when(reach.morning, course)
        sentences.append(notice.format(students=n_students(len(reach.later)), time=time))
    if n := reach.in_browser:
        sentences.append(_("{n} will see it on opening the chat in a browser.").format(n=n))
    if n := reach.stopped:
        notice = ngettext("{n} has stopped these notices.", "{n} have stopped these notices.", n)
        sentences.append(notice.format(n=n))
    if n := reach.blocked:
        notice = ngettext(
            "{n} has blocked the bot or never opened the chat.",
            "{n} have blocked the bot or never opened the chat.",
            n,
        )
        sentences.append(notice.format(n=n))
    return " ".join(sentences)


def of_post(quiz: Quiz) -> str:
    """Who hears privately of a quiz that has just been set, if there is anything to say."""
    course = quiz.course
    if not quiz.is_direct:
        return ""
    if quiz.posted_at:
        students = roster.students(course)
        return described(audience.reach(course, students, OutboxEvent.Kind.POSTED, quiz), course)
    heard_at = timing.earliest(course, quiz.opens_at, quiz.closes_at)
    if quiz.is_draft or heard_at == quiz.opens_at:
        return ""
    notice = _("It opens in the quiet hours, so students are told privately {time}.")
    return notice.format(time=when(heard_at, course))


def held_back(quiz_id: int) -> str:
    """When the class hears the latest of a quiz, if that waits for the morning."""
    held = delivery.held().filter(quiz=quiz_id).select_related("student__course").first()
    if held is None:
        return ""
    notice = _("Students are told privately {time}, after the quiet hours.")
    return notice.format(time=when(held.due_at, held.student.course))


def quiet_hours(course: Course) -> str:
    hours = timing.hours_of(course)
    if hours is None:
        return _("Quiet hours: none")
    if not course.time_zone:
        return _("Quiet hours: {hours}, once the course has a time zone").format(hours=hours)
    return _("Quiet hours: {hours}, {zone}").format(hours=hours, zone=zones.name(course.zone))
