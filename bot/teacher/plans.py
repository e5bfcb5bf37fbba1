"""A post before it is sent: one screen that is ready to go, with a button for each setting."""

from typing import Any

from django.utils.translation import gettext as _

from bot.messages.parts import Button, Part, aside, bold, button
from bot.messages.wording import dotted, excerpt, when
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.assigning import plans, posting
from classroom.assigning.plans import Dates, Plan
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import options
from classroom.models import Course, Group, Quiz, Reveal

_MAX_LISTED = 6


@action
def show_plan(turn: Turn, token: int, *notice: Part) -> None:
    course, plan = draft(turn, token)
    dates: list[Dates] = []
    mend: list[Button] = []
    try:
        dates, remark = plans.dates(plan, course), aside(_remark(plan))
    except Refusal as problem:
        remark = aside(f"⚠️ {problem}")
        if isinstance(problem, plans.TooFewDays) and problem.days:
            keep = _("Keep the first {n}").format(n=problem.days)
            mend = [button(keep, "keep_first", token, problem.days)]
    heading, go = plan.title or _("Ready to post"), _("✔ Post now")
    if plan.is_daily:
        heading, go = _("A question a day"), _("✔ Start")
    elif plan.opens_at:
        go = _("✔ Save") if edited(turn, token) else _("✔ Schedule it")
    classes = excerpt(_("To: {classes}").format(classes=classes_of(turn, plan)), 60)
    reveal = _("Model answers: {when}").format(when=reveals()[plan.reveal])
    order = _("Order: shuffled") if plan.is_shuffled else _("Order: as listed")
    is_quiz = len(plan.questions) > 1 and not plan.is_daily
    turn.update(
        *notice,
        bold(heading),
        *_listed(turn, token, dates),
        remark,
        buttons=[
            mend or [button(go, "post_plan", token)],
            [button(classes, "pick_classes", token)],
            *_timing(course, plan, dates, token),
            [button(reveal, "list_reveals", token)],
            [button(_("Attempts: {n}").format(n=plan.attempts), "list_attempts", token)]
            + [button(order, "set_shuffled", token, int(not plan.is_shuffled))] * is_quiz,
            [button(_("Add or drop questions"), "pick_questions", token, 1)]
            + [button(_("Name it"), "ask_title", token)] * (not plan.is_daily),
            [button(_("Keep as a draft"), "keep_draft", token)],
        ],
    )


@action
def keep_first(turn: Turn, token: int, count: int) -> None:
    change_and_show(turn, token, questions=draft(turn, token)[1].questions[:count])


def begin(turn: Turn, course_id: int, plan: Plan) -> int:
    """Hold a new plan, addressed to that class, and return its token."""
    course = courses.require_instructor(turn.person, course_id)
    return turn.hold("plan", {"course": course.id, "plan": _stored(plan.to([course.id]))})


def begin_editing(turn: Turn, quiz: Quiz) -> int:
    held = {"course": quiz.course_id, "plan": _stored(plans.of(quiz))}
    return turn.hold("plan", {**held, "editing": [quiz.id, quiz.revision]})


def draft(turn: Turn, token: int) -> tuple[Course, Plan]:
    held = turn.held("plan", token)
    course = courses.require_instructor(turn.person, held["course"])
    return course, Plan.model_validate(held["plan"])


def edited(turn: Turn, token: int) -> Quiz | None:
    """The quiz that the plan is a change to, unless it is new or has been called off."""
    held = turn.held("plan", token)
    return Quiz.objects.filter(id=held["editing"][0]).first() if held.get("editing") else None


def note(turn: Turn, token: int, **notes: object) -> None:
    """Keep something beside a plan."""
    turn.hold("plan", {**turn.held("plan", token), **notes}, token)


def change(turn: Turn, token: int, **changes: Any) -> None:
    note(turn, token, plan=_stored(draft(turn, token)[1].but(**changes)))


def change_and_show(turn: Turn, token: int, **changes: Any) -> None:
    change(turn, token, **changes)
    show_plan(turn, token)


def toggled(ids: tuple[int, ...], id: int) -> list[int]:
    return [each for each in ids if each != id] if id in ids else [*ids, id]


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


def _stored(plan: Plan) -> dict[str, Any]:
    return plan.model_dump(mode="json")


def _remark(plan: Plan) -> str:
    if plan.is_daily:
        return _("Each closes when the next opens. They stay out of practice until then.")
    return _("Tap a setting to change it. The best attempt counts.")


def _listed(turn: Turn, token: int, dates: list[Dates]) -> list[str]:
    """The questions, each with its day if there is one a day."""
    course, plan = draft(turn, token)
    asked = [each.content for each in posting.asked(turn.person, plan, edited(turn, token))]
    days = [when(each.opens_at, course) for each in dates if plan.is_daily]
    lines = [
        f"{n}. {dotted(*days[n - 1 : n], excerpt(each.question, 70))}"
        for n, each in enumerate(asked[:_MAX_LISTED], 1)
    ]
    if (unlisted := len(asked) - _MAX_LISTED) > 0:
        lines.append(_("and {n} more").format(n=unlisted))
    if days and (end := dates[-1].closes_at):
        last = _("The last opens {opens} and closes {closes}.")
        lines.append(last.format(opens=days[-1], closes=when(end, course)))
    if any(options.attempts_at(each, plan.attempts) < plan.attempts for each in asked):
        lines.append(_("Nobody gets enough attempts to try every option: true or false has one."))
    return lines


def _timing(course: Course, plan: Plan, dates: list[Dates], token: int) -> list[list[Button]]:
    opens = when(plan.opens_at, course) if plan.opens_at else _("now")
    closes = when(plan.closes_at, course) if plan.closes_at else _("none")
    deadline = [button(_("Deadline: {time}").format(time=closes), "ask_deadline", token)]
    if not plan.is_daily:
        return [[button(_("Opens: {time}").format(time=opens), "ask_opening", token)], deadline]
    first = when(dates[0].opens_at, course) if dates else opens
    days = _("Days: every day") if plan.on_weekends else _("Days: Monday to Friday")
    return [
        [button(_("First: {time}").format(time=first), "ask_opening", token)],
        deadline,
        [button(days, "set_weekends", token, int(not plan.on_weekends))],
    ]
