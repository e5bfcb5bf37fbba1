"""The editor's forms. They take any text: `grading` says what is wrong with a question."""

from __future__ import annotations

from functools import cached_property
from itertools import zip_longest
from typing import Any

from django import forms
from django.forms.formsets import INITIAL_FORM_COUNT, TOTAL_FORM_COUNT, ManagementForm
from django.utils.text import normalize_newlines

ONLY_REPLY = "reply"

_NUMBER = {"inputmode": "decimal"}
_LARGEST_ID = 10**15


class Box(forms.Textarea):
    template_name = "portal/parts/box.html"

    def __init__(self, rows: int = 1, **attrs: object) -> None:
        super().__init__({"rows": rows, "cols": False, "dir": "auto", **attrs})


class Text(forms.CharField):
    def __init__(self, widget: forms.Widget | None = None) -> None:
        super().__init__(required=False, widget=widget or Box())

    def to_python(self, value: Any) -> Any:
        return normalize_newlines(super().to_python(value) or "")


class Lines(Text):
    """A list, typed a line each."""

    def to_python(self, value: Any) -> Any:
        return [line.strip() for line in super().to_python(value).split("\n") if line.strip()]

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value


class Repeated(forms.Field):
    """A list, typed a box each. The page draws the boxes."""

    def __init__(self) -> None:
        super().__init__(required=False, widget=forms.MultipleHiddenInput)

    def to_python(self, value: Any) -> list[str]:
        return [normalize_newlines(each).strip() for each in value or ()]


def _number(placeholder: str = "") -> Text:
    return Text(forms.TextInput(_NUMBER | {"placeholder": placeholder}))


def _patterns() -> Lines:
    return Lines(Box(1, spellcheck="false", dir=False, **{"class": "pattern"}))


class QuestionForm(forms.Form):
    question = Text(Box(2, required=True))
    kind = Text(forms.HiddenInput())
    scheme = Text(Box(2))
    answer = Repeated()
    option = Repeated()
    # The places of the options that are ticked.
    right = Repeated()
    marks = _number("Auto")
    hint = Text()
    explanation = Text()
    tags = Text(forms.TextInput())
    detail = Text(
        forms.Select(
            choices={
                "": "The main idea for one mark, and otherwise all of it",
                "main": "The main idea",
                "all": "All of it",
            }.items()
        )
    )
    tolerance = _number()
    language = Text(forms.TextInput({"placeholder": "en"}))
    classes = _patterns()
    # A picture that was sent with a draft that could not be saved yet.
    kept_picture = forms.IntegerField(
        required=False, min_value=1, max_value=_LARGEST_ID, widget=forms.HiddenInput
    )
    no_picture = forms.BooleanField(required=False)

    def add_prefix(self, field_name: str) -> str:
        return field_name.replace("_", "-")


class IdeaForm(forms.Form):
    id = Text(forms.HiddenInput())
    text = Text()
    also = Lines()
    patterns = _patterns()


class PointForm(IdeaForm):
    weight = _number("1")
    hint = Text()
    unless = _patterns()


class WrongForm(IdeaForm):
    feedback = Text()
    penalty = _number("0")
    kind = Text(
        forms.Select(
            choices={ONLY_REPLY: "Only give the feedback", "": "Count it in marking too"}.items()
        )
    )


class HintForm(forms.Form):
    point = Text(forms.HiddenInput())
    hint = Text()


class Rows(forms.BaseFormSet):  # type: ignore[type-arg]
    """Rows that repeat the same field names, so that none is numbered or counted in the page."""

    def add_prefix(self, index: int | str) -> str:
        return str(self.prefix)

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        return {"data": self._sent[index]} if self.is_bound and index is not None else {}

    @cached_property
    def management_form(self) -> ManagementForm:
        counts = {TOTAL_FORM_COUNT: len(self._sent), INITIAL_FORM_COUNT: len(self._sent)}
        form = ManagementForm(counts)
        form.full_clean()
        return form

    @cached_property
    def _sent(self) -> list[dict[str, str]]:
        names = [f"{self.prefix}-{name}" for name in self.form.base_fields]
        every_value = forms.MultipleHiddenInput().value_from_datadict
        columns = (every_value(self.data, self.files, name) or () for name in names)
        return [dict(zip(names, row, strict=True)) for row in zip_longest(*columns, fillvalue="")]


ROWS = {
    "point": forms.formset_factory(PointForm, Rows, extra=0),
    "wrong": forms.formset_factory(WrongForm, Rows, extra=0),
    "hints": forms.formset_factory(HintForm, Rows, extra=0),
}
