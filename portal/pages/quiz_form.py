"""The form that plans a quiz, and the fields for a date and time."""

from contextlib import suppress
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils import timezone

from classroom import zones
from classroom.assigning import posting
from classroom.assigning.plans import Plan
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Course, Reveal
from portal.pages.forms import Form, ids
from portal.pages.zones import ZoneField

REVEALS = {
    Reveal.AT_CLOSE: "When the quiz closes",
    Reveal.WHEN_FINISHED: "When a student has finished a question",
    Reveal.NEVER: "Never",
}


def _moment(label: str, help_text: str = "", *, required: bool = False) -> forms.DateTimeField:
    limits = {"type": "datetime-local", "max": "2999-12-31T23:59"}
    widget = forms.DateTimeInput(limits, format="%Y-%m-%dT%H:%M")
    return forms.DateTimeField(
        label=label, help_text=help_text, required=required, widget=widget, validators=[_near]
    )


def _near(moment: datetime) -> None:
    if not 2000 <= moment.year < 3000:
        raise forms.ValidationError("Check the year.")


class DeadlineForm(Form):
    until = _moment("New deadline", required=True)

    def __init__(self, data: QueryDict | None = None) -> None:
        super().__init__(data)
        zone = ZoneInfo(timezone.get_current_timezone_name())
        self.fields["until"].help_text = f"Times are in {zones.name(zone)}."


class QuizForm(Form):
    """A quiz's title, dates and terms. Its questions and classes are ticked in the template."""

    # The page shows a refusal at its top, above the list of questions.
    template_name = "portal/parts/fields.html"

    title = forms.CharField(required=False, max_length=courses.MAX_NAME_LENGTH)
    opens_at = _moment("Opens", "Leave it empty to open now.")
    closes_at = _moment("Deadline", "Leave it empty for none.")
    zone = ZoneField(required=False)
    attempts = forms.IntegerField(
        min_value=1,
        max_value=posting.MAX_ATTEMPTS,
        help_text="The best counts. Nobody gets enough to try every option: true or false has one.",
    )
    reveal = forms.ChoiceField(label="Show model answers", choices=REVEALS.items())
    is_shuffled = forms.BooleanField(label="Shuffle the questions", required=False)
    is_daily = forms.BooleanField(label="One question each weekday instead", required=False)
    on_weekends = forms.BooleanField(label="At weekends too", required=False)

    def __init__(self, data: QueryDict | None, course: Course, start: Plan) -> None:
        super().__init__(data, initial=start.model_dump())
        self.course, self._sent, self._start = course, data, start
        # Giving a zone would move the times that the form begins with.
        if course.time_zone or start.opens_at or start.closes_at:
            del self.fields["zone"]

    def full_clean(self) -> None:
        """Read the times in the zone that is given beside them, if one is."""
        zone = self.course.zone
        if "zone" in self.fields and self.data.get("zone"):
            with suppress(Refusal):
                zone = ZoneInfo(zones.find(self.data["zone"][:64]))
        with timezone.override(zone):
            super().full_clean()

    def clean(self) -> dict[str, Any] | None:
        if self.data.get("shown_in", self.course.time_zone) != self.course.time_zone:
            raise forms.ValidationError(
                f"The course's time zone has become {zones.name(self.course.zone)}. "
                "Check the times, and send it again."
            )
        return super().clean()

    @property
    def plan(self) -> Plan:
        """What the form says, as far as that is valid."""
        if (sent := self._sent) is None:
            return self._start
        self.is_valid()
        fields = {name: value for name, value in self.cleaned_data.items() if name != "zone"}
        plan = Plan(
            questions=tuple(ids(sent, "question")), is_draft=sent.get("do") == "draft", **fields
        )
        classes = ids(sent, "course") if "course" in sent else [self.course.id]
        return plan.to(classes, ids(sent, "group"), also_direct="direct" in sent)
