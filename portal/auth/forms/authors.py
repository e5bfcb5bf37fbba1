"""Whom a form was shown to. The form says so itself, since the session may end before it is sent.

This module's `{% csrf_token %}` takes the place of Django's in every template.
"""

from django import template
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.html import format_html

from classroom.models import Person

FIELD = "form_author"
_HIDDEN = '<input type="hidden" name="{}" value="{}">'

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    token = str(context["csrf_token"])
    fields = format_html(_HIDDEN, "csrfmiddlewaretoken", token)
    if person := getattr(getattr(context, "request", None), "person", None):
        fields += format_html(_HIDDEN, FIELD, _signed(str(person.id), token))
    return fields


def author_of(request: HttpRequest) -> Person | None:
    """Whom the form was shown to. None if nobody was signed in, or the form is not ours."""
    signed = request.POST.get(FIELD, "")
    person_id = signed.partition(":")[0]
    expected = _signed(person_id, request.POST.get("csrfmiddlewaretoken", ""))
    if not constant_time_compare(signed, expected):
        return None
    return Person.objects.filter(id=int(person_id), is_guest=False).first()


def _signed(person_id: str, token: str) -> str:
    signature = salted_hmac("form author", repr((person_id, token)), algorithm="sha256")
    return f"{person_id}:{signature.hexdigest()}"
