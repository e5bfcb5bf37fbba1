"""Filling in a page's form, and sending it as a browser without JavaScript does."""

from dataclasses import dataclass, replace
from urllib.parse import urljoin

from bs4 import BeautifulSoup


@dataclass(frozen=True)
class Filled:
    page: str
    action: str
    fields: dict[str, list]

    def but(self, **changes):
        listed = {
            name: each if isinstance(each, list) else [each] for name, each in changes.items()
        }
        return replace(self, fields=self.fields | listed)


def form_with(button, html, page):
    """The form that has a button with those words, with what the page put in its fields."""
    buttons = BeautifulSoup(html, "lxml").select("form button")
    pressed = next(each for each in buttons if each.text.strip() == button)
    form, fields = pressed.find_parent("form"), {}
    for control in [*form.select("input[name], textarea[name], select[name]"), pressed]:
        if control.get("name") and (value := _value(control)) is not None:
            fields.setdefault(control["name"], []).append(value)
    return Filled(page, urljoin(page, form.get("action") or form.get("hx-post") or ""), fields)


def _value(control):
    if control.name == "textarea":
        return control.text.removeprefix("\n")
    if control.name == "select":
        chosen = control.select_one("option[selected]") or control.option
        return chosen and chosen.get("value", chosen.text)
    if control.get("type") in ("checkbox", "radio"):
        return control.get("value", "on") if control.has_attr("checked") else None
    return None if control.get("type") == "file" else control.get("value", "")
