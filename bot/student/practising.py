"""Practice, by course or topic, and its daily reminder."""

from datetime import datetime, time

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages import lessons
from bot.messages.next_steps import way_on
from bot.messages.parts import Part, aside, bold, button, filled, in_rows
from bot.messages.wording import excerpt, when
from bot.notifications.notices import backlog_text
from bot.runtime.registry import action, chosen
from bot.runtime.turn import Turn
from bot.student import correcting, notices
from bot.student.answering import ask
from bot.student.waiting import wait_for_own_words
from bot.teacher import times
from classroom.enrolment import courses
from classroom.studying import answering, practice, self_checks

_MAX_TOPICS = 30
_REMINDER_HOURS = (7, 12, 16, 19)


@action
def practise(turn: Turn, wanted: str = "") -> None:
    """Ask a practice question. `wanted` names a course or a topic."""
    wanted = wanted.strip().removeprefix("#")
    places = list(courses.memberships(turn.person))
    for place in places:
        if place.course.name.casefold() == wanted.casefold():
            return practise_course(turn, place.course_id)
    current = courses.current_course(turn.person)
    has_it = (
        p.course_id for p in places if wanted.casefold() in practice.tags(turn.person, p.course_id)
    )
    return _ask_next(turn, next(has_it, current.id) if wanted else current.id, wanted)


@action
def practise_course(turn: Turn, course_id: int) -> None:
    _ask_next(turn, course_id, "")


@action
def practise_on(turn: Turn, exercise_id: int) -> None:
    """Ask another practice question from the same course and topic, or the next correction."""
    exercise = answering.own_exercise(turn.person, exercise_id)
    if exercise.correction:
        correcting.go_on_from(turn, exercise.correction)
    else:
        _ask_next(turn, exercise.course_id, exercise.topic)


@action
def check_myself(turn: Turn, submission_id: int, had_it: int) -> None:
    card = self_checks.record(turn.person, submission_id, had_it=bool(had_it))
    exercise = answering.own_submission(turn.person, submission_id).exercise
    notice = _("Noted: you had it.") if had_it else _("Noted: you did not have it.")
    due = _("This question comes back {time}.").format(time=when(card.due_at, exercise.course))
    if card.due_at <= timezone.now():
        due = _("This question is due again.")
    if invitation := [] if had_it else lessons.invitation(exercise):
        wait_for_own_words(turn, exercise)
    turn.reply(f"{notice} {due}", *invitation, buttons=[way_on(exercise)])


@action
def list_topics(turn: Turn, _argument: str = "") -> None:
    course = courses.current_course(turn.person)
    tags = sorted(practice.tags(turn.person, course.id).most_common(_MAX_TOPICS))
    token = turn.hold("topics", {"course": course.id, "tags": [tag for tag, _count in tags]})
    choices = [
        button(f"{excerpt(tag, 24)} ({count})", "practise_topic", token, place)
        for place, (tag, count) in enumerate(tags)
    ]
    prompt = (
        _("Choose a topic in {course}.") if tags else _("{course} has no topics to choose from.")
    )
    turn.reply(
        filled(prompt, course=bold(course.name)),
        buttons=[
            *in_rows(choices, 2),
            [button(_("Practise everything"), "practise_course", course.id)],
        ],
    )


@action
def practise_topic(turn: Turn, token: int, place: int) -> None:
    held = turn.held("topics", token)
    _ask_next(turn, held["course"], chosen(held["tags"], place))


@action
def offer_reminder(turn: Turn, _argument: str = "") -> None:
    course, now = courses.current_course(turn.person), timezone.now()
    state = _("I can remind you once a day, on days when there is something to do.")
    if turn.person.remind_at:
        state = _("Your next reminder comes {time}.").format(
            time=when(turn.person.remind_at, course)
        )
    times.ask(
        turn,
        course,
        set_reminder,
        f"{state} {_('What time suits you?')}",
        [(f"{hour:02}:00", times.OnDay(now, 1, time(hour))) for hour in _REMINDER_HOURS],
        examples="18:30",
        more=[button(_("Stop reminders"), "stop_reminders")] * bool(turn.person.remind_at)
        + [notices.switch(turn.person)],
    )


@times.use
def set_reminder(turn: Turn, moment: datetime) -> None:
    course = courses.current_course(turn.person)
    practice.set_reminder(turn.person, moment.astimezone(course.zone).time())
    assert turn.person.remind_at is not None
    notice = _("Done. The first one comes {time}. /remind changes or stops it.")
    turn.reply(notice.format(time=when(turn.person.remind_at, course)))


@action
def stop_reminders(turn: Turn) -> None:
    practice.set_reminder(turn.person, None)
    turn.reply(_("No more daily reminders. /remind turns them back on."))


def _ask_next(turn: Turn, course_id: int, tag: str) -> None:
    backlog = practice.backlog(turn.person, course_id, tag)
    place = courses.choose(turn.person, course_id)
    exercise = practice.next_exercise(place, tag)
    preface: list[Part] = [aside(backlog_text(backlog))]
    if backlog.next_due_at and not (backlog.due or backlog.new):
        done = _("That is everything until {time}. 🎉 This one is extra.")
        preface = [done.format(time=when(backlog.next_due_at, exercise.course))]
        if not turn.person.remind_at:
            preface.append(aside(_("Send /remind for a daily nudge.")))
    ask(turn, exercise, [*correcting.first_time(place), *preface])
