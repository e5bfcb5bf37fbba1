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
    parsed = BeautifulSoup(html, "lxml")
    pressed = next(each for each in parsed.select("form button") if each.text.strip() == button)
    form = form_of(pressed, parsed)
    action = urljoin(page, form.get("action") or form.get("hx-post") or "")
    return Filled(page, action, fields_sent_by(pressed, parsed))


def fields_sent_by(button, page):
    form, fields = form_of(button, page), {}
    for field in page.select("input[name], textarea[name], select[name]"):
        if form_of(field, page) is form and not field.has_attr("disabled"):
            for value in _values(field):
                fields.setdefault(field["name"], []).append(value)
    if button.get("name"):
        fields.setdefault(button["name"], []).append(button.get("value", ""))
    return fields


def form_of(control, page):
    return page.find(id=control["form"]) if control.get("form") else control.find_parent("form")


def _values(field):
    if field.name == "textarea":
        return [field.get_text().removeprefix("\n").replace("\n", "\r\n")]
    if field.name == "select":
        first = [] if field.has_attr("multiple") else field.select("option")[:1]
        return [each.get("value", each.text) for each in field.select("option[selected]") or first]
    if field.get("type") in ("checkbox", "radio"):
        return [field.get("value", "on")] * field.has_attr("checked")
    return [] if field.get("type") == "file" else [field.get("value", "")]
