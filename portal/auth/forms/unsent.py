"""Forms that arrived after their author's sign-in had ended. They wait for that person.

Each is sealed with a cookie, so it opens only in the browser that sent it.
"""

import secrets
from base64 import b64decode, b64encode
from dataclasses import astuple, dataclass
from datetime import timedelta

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from classroom.models import Person
from portal.auth.forms import repeats, sealing
from portal.auth.forms.typed import Field, Typed
from portal.models import UnsentForm

LIFE = timedelta(days=7)
MOST_A_PERSON = 5
# In the form that sends one again, its id.
FIELD = "unsent_form"
_COOKIE = "ownwords_unsent"


@dataclass(frozen=True)
class Unsent:
    id: int
    typed: Typed
    files: list[tuple[str, SimpleUploadedFile]]
    key: str


def keep(request: HttpRequest, author: Person) -> Unsent | None:
    """Keep the request's form, if it holds anything. The response must then `give_key`."""
    earlier = resent(request, author)
    typed, name = Typed.of(request), repeats.name_of(request)
    if typed is None or not name:
        return None
    secret = request.COOKIES.get(_COOKIE) or secrets.token_urlsafe()
    contents = {
        "action": typed.action,
        "fields": [astuple(field) for field in typed.fields if field.name != FIELD],
        "files": [
            (field, file.name, file.content_type, b64encode(file.read()).decode())
            for field in typed.uploads
            for file in request.FILES.getlist(field)
        ],
    }
    if earlier:
        forget(earlier)
    author.unsent_forms.filter(name=name, browser=sealing.name_for(secret)).delete()
    row = author.unsent_forms.create(
        name=name,
        browser=sealing.name_for(secret),
        contents=sealing.seal(secret, contents),
        expires_at=timezone.now() + LIFE,
    )
    older = author.unsent_forms.order_by("-id").values_list("id", flat=True)[MOST_A_PERSON:]
    author.unsent_forms.filter(id__in=list(older)).delete()
    return _opened(row, secret)


def give_key(response: HttpResponse, form: Unsent) -> None:
    is_secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(_COOKIE, form.key, LIFE, secure=is_secure, httponly=True, samesite="Lax")


def any_for(request: HttpRequest, person: Person) -> bool:
    """Whether any is waiting, besides the one that this request sends again."""
    return _waiting(request, person).exclude(id=_named(request)).exists()


def find(request: HttpRequest, person: Person, form_id: int | None = None) -> Unsent | None:
    """The person's kept form with that id, or else their latest."""
    rows = _waiting(request, person)
    row = (rows.filter(id=form_id) if form_id else rows).order_by("id").last()
    return _opened(row, request.COOKIES[_COOKIE]) if row else None


def resent(request: HttpRequest, person: Person) -> Unsent | None:
    """The kept form that this request sends again, if any. Its files are put into the request."""
    if not ((named := _named(request)) and (found := find(request, person, named))):
        return None
    for field, file in found.files:
        request.FILES.setdefault(field, file)
    return found


def forget(form: Unsent) -> None:
    UnsentForm.objects.filter(id=form.id).delete()


def forget_expired() -> None:
    UnsentForm.objects.filter(expires_at__lte=timezone.now()).delete()


def _named(request: HttpRequest) -> int:
    """The id of the kept form that the request names, or 0."""
    named = request.POST.get(FIELD, "")
    return int(named) if named.isdecimal() and len(named) < 16 else 0


def _waiting(request: HttpRequest, person: Person) -> QuerySet[UnsentForm]:
    if not (secret := request.COOKIES.get(_COOKIE)):
        return UnsentForm.objects.none()
    live = person.unsent_forms.filter(expires_at__gt=timezone.now())
    return live.filter(browser=sealing.name_for(secret))


def _opened(row: UnsentForm, secret: str) -> Unsent:
    contents = sealing.unseal(secret, row.contents)
    files = [
        (field, SimpleUploadedFile(name, b64decode(data), kind))
        for field, name, kind, data in contents["files"]
    ]
    fields = [Field(*each) for each in contents["fields"]]
    return Unsent(row.id, Typed(contents["action"], fields, []), files, secret)
