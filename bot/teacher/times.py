"""Asking for a time, with a tap or in words, by the course's own clock."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages.parts import Button, aside, button, in_rows
from bot.messages.wording import when
from bot.runtime.registry import Action, action, chosen, step
from bot.runtime.turn import Turn
from classroom import clock, zones
from classroom.enrolment import courses
from classroom.errors import Stale
from classroom.models import Course

_USES: dict[str, Callable[..., None]] = {}


@dataclass(frozen=True)
class OnDay:
    """A time of day, some days after a moment. It is fixed once the time zone is known."""

    after: datetime
    days: int
    at: time


Preset = tuple[str, datetime | OnDay]


def use(function: Action) -> Action:
    """Register a function that `ask` can hand a time to, with the notes that it was given."""
    _USES[function.__name__] = function
    return function


def deadlines(start: datetime) -> list[Preset]:
    """The deadlines offered as buttons. One without a label goes by its date."""
    return [
        (_("After 15 minutes"), start + timedelta(minutes=15)),
        (_("After an hour"), start + timedelta(hours=1)),
        *(("", OnDay(start, days, clock.END_OF_DAY)) for days in (0, 1, 3, 7)),
    ]


def ask(
    turn: Turn,
    course: Course,
    then: Callable[..., None],
    prompt: str,
    presets: Sequence[Preset],
    *,
    examples: str = "",
    bare_day: time = clock.END_OF_DAY,
    more: Sequence[Button] = (),
    **notes: object,
) -> None:
    request = {
        "course": course.id,
        "then": then.__name__,
        "notes": notes,
        "prompt": prompt,
        "examples": examples or _("Friday 16:00"),
        "bare_day": bare_day.isoformat(),
        "presets": [[label, *_stored(preset)] for label, preset in presets],
        "more": [each.model_dump(mode="json") for each in more],
    }
    token = turn.hold("time", request)
    if course.time_zone or not courses.courses_run(turn.person).contains(course):
        _prompt(turn, token)
    else:
        turn.expect("take_zone_first", token=token)
        turn.reply(zone_prompt())


def zone_prompt() -> str:
    return _("Which time zone are you in? Type a big city or a country, or an offset: UTC+3.")


@step
def take_zone_first(turn: Turn, text: str) -> None:
    token = turn.notes["token"]
    # If a colleague has given one meanwhile, the prompt names it.
    with suppress(Stale):
        courses.set_time_zone(turn.person, turn.held("time", token)["course"], text)
    _prompt(turn, token)


@step
def take_time(turn: Turn, text: str) -> None:
    request = turn.take("time", turn.notes["token"])
    zone, bare_day = _course(turn, request).zone, time.fromisoformat(request["bare_day"])
    _hand_over(turn, request, clock.read_time(text, zone, timezone.now(), bare_day=bare_day))


@action
def pick_time(turn: Turn, token: int, place: int) -> None:
    request = turn.take("time", token)
    _label, *stored = chosen(request["presets"], place)
    _hand_over(turn, request, _moment(_course(turn, request), *stored))


def _prompt(turn: Turn, token: int) -> None:
    request = turn.held("time", token)
    course = _course(turn, request)
    choices = [
        button(label or when(moment, course), "pick_time", token, place)
        for place, (label, *stored) in enumerate(request["presets"])
        if (moment := _moment(course, *stored)) > timezone.now()
    ]
    turn.expect("take_time", token=token)
    how = _("Tap one, or type a time such as “{example}”. Times are for {zone}.")
    turn.update(
        request["prompt"],
        aside(how.format(example=request["examples"], zone=zones.name(course.zone))),
        buttons=[*in_rows(choices, 2), [Button.model_validate(each) for each in request["more"]]],
    )


def _hand_over(turn: Turn, request: dict[str, Any], moment: datetime) -> None:
    turn.expect(None)
    _USES[request["then"]](turn, moment, **request["notes"])


def _course(turn: Turn, request: dict[str, Any]) -> Course:
    return courses.require_member(turn.person, request["course"]).course


def _stored(preset: datetime | OnDay) -> list[object]:
    if isinstance(preset, OnDay):
        return [preset.after.isoformat(), preset.days, preset.at.isoformat()]
    return [preset.isoformat()]


def _moment(course: Course, start: str, days: int = 0, at: str = "") -> datetime:
    moment = datetime.fromisoformat(start)
    return clock.days_after(moment, days, course.zone, time.fromisoformat(at)) if at else moment
