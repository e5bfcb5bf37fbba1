"""The field for a time zone: a list to search, which begins at the browser's own zone."""

from typing import Any

from django import forms

from classroom import zones
from classroom.errors import Refusal


class ZoneInput(forms.TextInput):
    template_name = "portal/parts/zone.html"

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return {**super().get_context(name, value, attrs), "zones": zones.listed()}


class ZoneField(forms.CharField):
    """A time zone, typed as a place or an offset and cleaned to an IANA name."""

    def __init__(self, *, required: bool) -> None:
        super().__init__(
            label="Time zone",
            help_text="Pick one, or type a city, a country or an offset such as UTC+3.",
            max_length=64,
            required=required,
            widget=ZoneInput({"list": "zones", "autocomplete": "off", "spellcheck": "false"}),
        )

    def clean(self, value: Any) -> str:
        place = super().clean(value)
        try:
            return zones.find(place) if place else ""
        except Refusal as slip:
            raise forms.ValidationError(str(slip)) from None
