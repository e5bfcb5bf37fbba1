"""The daily digest, the daily reminder, a change of role, and a warning of a flood."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages.mentions import named
from bot.messages.parts import Message, aside, bold, button, filled, message
from bot.messages.wording import deadline, dotted, title
from classroom.enrolment import courses
from classroom.marks import reviewing
from classroom.models import Course, Membership, OutboxEvent, Person, Review, Role
from classroom.studying import practice, progress

_MAX_LISTED = 3


def digest(event: OutboxEvent) -> Message:
    return message(
        bold(_("Your daily digest")),
        *waiting_for(_reader(event)),
        aside(_("Any mark that you don't review stands.")),
        buttons=[[button(_("Review them"), "review")]],
    )


def waiting_for(instructor: Person) -> list[str]:
    counts = reviewing.counts(instructor)
    lines = []
    for reason in sorted(counts):
        n = counts[reason]
        text = {
            Review.Reason.APPEAL: ngettext("{n} appeal", "{n} appeals", n),
            Review.Reason.UNGRADED: ngettext(
                "{n} answer that I could not mark", "{n} answers that I could not mark", n
            ),
            Review.Reason.LOWER: ngettext(
                "{n} mark that a regrade would lower", "{n} marks that a regrade would lower", n
            ),
            Review.Reason.UNSURE: ngettext(
                "{n} quiz mark that I am unsure of", "{n} quiz marks that I am unsure of", n
            ),
            Review.Reason.OPEN: ngettext(
                "{n} open answer, photo or voice note, which has no mark until you give one",
                "{n} open answers, photos or voice notes, which have no marks until you give them",
                n,
            ),
        }[reason]
        lines.append(f"• {text.format(n=n)}")
    return lines


def reminder(event: OutboxEvent) -> Message:
    person = _reader(event)
    work = progress.due(person)
    lines = [
        f"• {dotted(title(each.quiz, 50), deadline(each.closes_at, each.quiz.course))}"
        for each in work[:_MAX_LISTED]
    ]
    rows = [[button(_("See what is due"), "show_due")] * bool(work)]
    for place in courses.memberships(person)[:_MAX_LISTED]:
        backlog = practice.backlog(person, place.course_id)
        if backlog.due or backlog.new:
            lines.append(f"• {place.course.name}: {backlog_text(backlog)}")
            label = _("Practise {course}").format(course=place.course.name)
            rows.append([button(label, "practise_course", place.course_id)])
    days = progress.streak(person)
    keep_going = _("You have answered on {n} days in a row. Keep it going!").format(n=days)
    return message(
        bold(_("Time for a little practice")),
        *lines,
        *([keep_going] if days > 1 else []),
        buttons=[*rows, [button(_("Change or stop reminders"), "offer_reminder")]],
    )


def backlog_text(backlog: practice.Backlog) -> str:
    parts = [_("{n} to revise").format(n=backlog.due)] if backlog.due else []
    return ", ".join(parts + ([_("{n} new").format(n=backlog.new)] if backlog.new else []))


def class_list(event: OutboxEvent) -> Message:
    course = Course.objects.get(id=event.payload["course"])
    if entry := course.roster.filter(membership__person=_reader(event)).first():
        notice = _("Your name in {course} is now {name}.")
        return message(filled(notice, course=bold(course.name), name=named(entry, bold=True)))
    return message(
        filled(
            _("Your instructor asks you to pick your name in {course}."), course=bold(course.name)
        ),
        buttons=[[button(_("Pick my name"), "list_names", course.id, 0, 1)]],
    )


def role_changed(event: OutboxEvent) -> Message:
    membership = Membership.objects.get(id=event.payload["membership"])
    notice: dict[str, str] = {
        Role.STUDENT: _("You are now a student in {course}."),
        Role.INSTRUCTOR: _("You are now an instructor of {course}."),
        Role.REMOVED: _("You are no longer in {course}."),
    }
    way_in = button(_("Open it"), "choose_course", membership.course_id)
    return message(
        filled(notice[membership.role], course=bold(membership.course.name)),
        buttons=[[way_in] * (membership.role != Role.REMOVED)],
    )


def slowed(_event: OutboxEvent) -> Message:
    return message(
        _(
            "That is a lot of messages at once, so I am reading yours at one a second. "
            "None is lost, and there is no need to send any again."
        )
    )


def _reader(event: OutboxEvent) -> Person:
    assert event.recipient is not None
    return event.recipient.person
