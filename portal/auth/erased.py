"""Telling someone in a browser that they have been erased, when their chat is gone too."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy

from classroom import codes
from classroom.errors import Refusal
from classroom.models import Person
from portal.auth import sessions
from portal.models import Credentials, ErasedCode

NOTICE = gettext_lazy("Your data has been erased. Nothing of your account is left on this server.")
_REMEMBERED = timedelta(days=90)


def note(person: Person, **_signal: object) -> None:
    """Remember an erased person's code, in a form that leads to nobody."""
    ErasedCode.objects.filter(erased_at__lt=timezone.now() - _REMEMBERED).delete()
    for each in Credentials.objects.filter(person=person):
        if each.code_digest:
            ErasedCode.objects.create(digest=codes.digest(each.code_digest))


def tell(request: HttpRequest) -> None:
    """Sign out a browser whose person has been erased, and say so on the next page."""
    if sessions.is_erased(request):
        sessions.sign_out(request)
        messages.success(request, NOTICE)


def refuse_code(code: str) -> None:
    """Refuse the personal code of someone who has been erased, and say why."""
    recent = ErasedCode.objects.filter(erased_at__gte=timezone.now() - _REMEMBERED)
    if recent.filter(digest=codes.digest(codes.digest(code))).exists():
        raise Refusal(str(NOTICE))
