"""A post before it is sent: one screen that is ready to go, with a button for each setting."""

from typing import Any

from django.utils.translation import gettext as _

from bot.messages.parts import aside, bold, button
from bot.messages.wording import excerpt, when
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.assigning.posting import Plan
from classroom.enrolment import courses
from classroom.library import options, questions
from classroom.models import Course, Group, Reveal

_MAX_LISTED = 6


@action
def show_plan(turn: Turn, token: int) -> None:
    course, plan = draft(turn, token)
    bank = questions.bank(turn.person, course.id).filter(question__in=plan.questions)
    texts = {version.question_id: version.content.question for version in bank}
    listed = [
        f"{n}. {excerpt(texts[id], 70)}"
        for n, id in enumerate(plan.questions[:_MAX_LISTED], 1)
        if id in texts
    ]
    if (unlisted := len(plan.questions) - _MAX_LISTED) > 0:
        listed.append(_("and {n} more").format(n=unlisted))
    if any(options.attempts_at(each.content, plan.attempts) < plan.attempts for each in bank):
        listed.append(_("Nobody gets enough attempts to try every option: true or false has one."))
    opens = when(plan.opens_at, course) if plan.opens_at else _("now")
    closes = when(plan.closes_at, course) if plan.closes_at else _("none")
    if plan.is_daily:
        days = _("Days: every day") if plan.on_weekends else _("Days: Monday to Friday")
        timing = [
            [button(_("First: {time}").format(time=opens), "ask_opening", token)],
            [button(days, "set_weekends", token, int(not plan.on_weekends))],
        ]
        heading, go = _("A question a day"), _("✔ Start")
        note = _("Each closes when the next opens. They stay out of practice until then.")
    else:
        timing = [
            [button(_("Opens: {time}").format(time=opens), "ask_opening", token)],
            [button(_("Deadline: {time}").format(time=closes), "ask_deadline", token)],
        ]
        heading = plan.title or _("Ready to post")
        go = _("✔ Schedule it") if plan.opens_at else _("✔ Post now")
        note = _("Tap a setting to change it. The best attempt counts.")
    order = _("Order: shuffled") if plan.is_shuffled else _("Order: as listed")
    is_quiz = len(plan.questions) > 1 and not plan.is_daily
    turn.update(
        bold(heading),
        *listed,
        aside(note),
        buttons=[
            [button(go, "post_plan", token)],
            [
                button(
                    excerpt(_("To: {classes}").format(classes=classes_of(turn, plan)), 60),
                    "pick_classes",
                    token,
                )
            ],
            *timing,
            [
                button(
                    _("Model answers: {when}").format(when=reveals()[plan.reveal]),
                    "list_reveals",
                    token,
                )
            ],
            [button(_("Attempts: {n}").format(n=plan.attempts), "list_attempts", token)]
            + [button(order, "set_shuffled", token, int(not plan.is_shuffled))] * is_quiz,
            [button(_("Add or drop questions"), "pick_questions", token, 1)]
            + [button(_("Name it"), "ask_title", token)] * is_quiz,
        ],
    )


def begin(turn: Turn, course_id: int, plan: Plan) -> int:
    """By default it goes to the course's groups or, if it has none, to each student."""
    course = courses.require_instructor(turn.person, course_id)
    groups = list(course.groups.values_list("id", flat=True))
    plan = plan.but(groups=groups, direct=[] if groups else [course.id])
    return turn.hold("plan", {"course": course.id, "plan": plan.model_dump(mode="json")})


def draft(turn: Turn, token: int) -> tuple[Course, Plan]:
    held = turn.held("plan", token)
    return courses.require_instructor(turn.person, held["course"]), Plan.model_validate(
        held["plan"]
    )


def change(turn: Turn, token: int, **changes: Any) -> None:
    course, plan = draft(turn, token)
    turn.hold(
        "plan", {"course": course.id, "plan": plan.but(**changes).model_dump(mode="json")}, token
    )


def change_and_show(turn: Turn, token: int, **changes: Any) -> None:
    change(turn, token, **changes)
    show_plan(turn, token)


def classes_of(turn: Turn, plan: Plan) -> str:
    taught = courses.courses_taught(turn.person)
    groups = Group.objects.filter(id__in=plan.groups, course__in=taught).order_by("id")
    names = [
        *(group.title for group in groups),
        *map(each_student, taught.filter(id__in=plan.direct)),
    ]
    return ", ".join(names) or _("nobody yet")


def each_student(course: Course) -> str:
    return _("each student in {course}").format(course=course.name)


def reveals() -> dict[Reveal, str]:
    return {
        Reveal.AT_CLOSE: _("when it closes"),
        Reveal.WHEN_FINISHED: _("after the last attempt"),
        Reveal.NEVER: _("never"),
    }
