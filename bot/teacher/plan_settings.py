"""The buttons of a post's screen: its classes, times and terms."""

from datetime import datetime, time

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages.parts import Button, button
from bot.messages.wording import excerpt
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from bot.teacher import teaching, times
from bot.teacher.plans import change, change_and_show, draft, each_student, reveals, toggled
from classroom import clock
from classroom.enrolment import courses

_ATTEMPTS = (1, 2, 3, 5, 10)
# Telegram takes 100 buttons.
_MAX_CLASSES = 90


@action
def pick_classes(turn: Turn, token: int) -> None:
    current, plan = draft(turn, token)
    rows = []
    for course in courses.courses_taught(turn.person):
        label = each_student(course)
        rows.append([_tick(course.id in plan.direct, label, "toggle_direct", token, course.id)])
        rows += [
            [_tick(group.id in plan.groups, group.title, "toggle_group", token, group.id)]
            for group in course.groups.order_by("id")
        ]
    turn.update(
        _("Where should it go? Tick any groups, and any classes to message one by one."),
        buttons=[
            *rows[:_MAX_CLASSES],
            [*teaching.link_button(turn, current), button(_("Done"), "show_plan", token)],
        ],
    )


@action
def toggle_group(turn: Turn, token: int, group_id: int) -> None:
    plan = draft(turn, token)[1]
    # A class's students are told too when its first group is ticked, unless that is unticked.
    added = courses.courses_taught(turn.person).filter(groups=group_id)
    direct = {*plan.direct, *(each.id for each in added.exclude(groups__in=plan.groups))}
    change(turn, token, groups=toggled(plan.groups, group_id), direct=sorted(direct))
    pick_classes(turn, token)


@action
def toggle_direct(turn: Turn, token: int, course_id: int) -> None:
    change(turn, token, direct=toggled(draft(turn, token)[1].direct, course_id))
    pick_classes(turn, token)


@action
def ask_opening(turn: Turn, token: int) -> None:
    course, plan = draft(turn, token)
    now = timezone.now()
    times.ask(
        turn,
        course,
        set_opening,
        _("When should the first one be posted?")
        if plan.is_daily
        else _("When should it be posted?"),
        [("", times.OnDay(now, days, time(hour))) for days in (0, 1) for hour in (8, 16)],
        bare_day=clock.START_OF_DAY,
        more=[button(_("Now"), "open_now", token)],
        token=token,
    )


@times.use
def set_opening(turn: Turn, moment: datetime | None, token: int) -> None:
    change_and_show(turn, token, opens_at=moment)


@action
def open_now(turn: Turn, token: int) -> None:
    change_and_show(turn, token, opens_at=None)


@action
def ask_deadline(turn: Turn, token: int) -> None:
    course, plan = draft(turn, token)
    presets = times.deadlines(plan.opens_at or timezone.now())
    more = [button(_("No deadline"), "drop_deadline", token)]
    times.ask(
        turn, course, set_deadline, _("When is the deadline?"), presets, more=more, token=token
    )


@times.use
def set_deadline(turn: Turn, moment: datetime, token: int) -> None:
    change_and_show(turn, token, closes_at=moment)


@action
def drop_deadline(turn: Turn, token: int) -> None:
    change_and_show(turn, token, closes_at=None)


@action
def list_attempts(turn: Turn, token: int) -> None:
    turn.update(
        _("How many attempts at each question? After a miss, students get a hint."),
        buttons=[[button(str(n), "set_attempts", token, n) for n in _ATTEMPTS]],
    )


@action
def set_attempts(turn: Turn, token: int, attempts: int) -> None:
    change_and_show(turn, token, attempts=attempts)


@action
def list_reveals(turn: Turn, token: int) -> None:
    turn.update(
        _("When should students see the model answers?"),
        buttons=[
            [button(text, "set_reveal", token, n)] for n, text in enumerate(reveals().values())
        ],
    )


@action
def set_reveal(turn: Turn, token: int, place: int) -> None:
    change_and_show(turn, token, reveal=chosen(list(reveals()), place))


@action
def set_shuffled(turn: Turn, token: int, shuffled: int) -> None:
    change_and_show(turn, token, is_shuffled=bool(shuffled))


@action
def set_weekends(turn: Turn, token: int, included: int) -> None:
    change_and_show(turn, token, on_weekends=bool(included))


@action
def ask_title(turn: Turn, token: int) -> None:
    draft(turn, token)
    turn.expect("take_title", token=token)
    turn.reply(_("What is the quiz called?"), buttons=[[button(_("‹ Back"), "show_plan", token)]])


@step
def take_title(turn: Turn, text: str) -> None:
    token = turn.notes["token"]
    turn.expect(None)
    change_and_show(turn, token, title=courses.checked_name(text))


def _tick(is_on: bool, label: str, name: str, *ids: int) -> Button:
    return button(f"{'✅' if is_on else '▫️'} {excerpt(label, 50)}", name, *ids)
