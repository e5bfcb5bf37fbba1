"""The browser chat's page and its requests. What is said goes into the inbox."""

from collections.abc import Callable
from io import BytesIO
from uuid import uuid4

from django import forms
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import get_language_from_request, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from bot.messages import documents, images
from bot.messages.parts import Chart, Message
from bot.runtime.browser import CHANNEL
from bot.runtime.incoming import Act, Incoming
from classroom.errors import Refusal
from classroom.library import pictures
from classroom.models import Identity, Person
from classroom.queues import inbox, jobs
from classroom.studying import answering
from grading.files.banks.reading import FORMATS
from grading.key.points import MAX_TEXT_LENGTH
from portal.auth import erased, sessions
from portal.auth.forms import authors, repeats, sealing
from portal.auth.guards import Visit, signed_in
from portal.auth.sessions import signed_in_person
from portal.chat import attaching, transcript

# Finds a visitor who is not signed in. Only the sample chat has one.
Recogniser = Callable[[HttpRequest], Identity | None]

_LOST_SESSION = gettext_lazy("This chat has ended. Reload the page to begin another.")
_TOO_FAST = gettext_lazy("Your earlier messages are still waiting. Send this again in a minute.")


class Position(forms.Form):
    """How much of the conversation the page already has."""

    said = forms.IntegerField(min_value=0, max_value=2**62)
    heard = forms.IntegerField(min_value=0, max_value=2**62)
    # It wants what came before that, and not what has come since.
    earlier = forms.BooleanField(required=False)


class Envelope(forms.Form):
    # Chosen by the page, so that sending again after a lost reply says nothing twice.
    id = forms.UUIDField()
    act = forms.ChoiceField(choices=[(act, act) for act in (Act.SAID, Act.PRESSED, Act.EDITED)])
    # The message that was edited, replied to, or whose button was pressed.
    refers_to = forms.RegexField(r"^[\w-]{1,64}$", required=False)


def identity_of(request: HttpRequest, person: Person) -> Identity:
    """A person's browser identity, made if need be. All their browsers show one conversation."""
    identity = person.identities.filter(channel=CHANNEL).order_by("-seen_at").first()
    return identity or person.identities.create(
        channel=CHANNEL, external_id=uuid4().hex, language=get_language_from_request(request)
    )


@signed_in("GET")
def page(request: Visit) -> HttpResponse:
    identity = identity_of(request, request.person)
    if not identity.messages.exists():
        greeting = Incoming(act=Act.PRESSED, text="show_menu")
        greeting.commit(CHANNEL, identity.external_id, identity, timezone.now())
    return show(request, request.person.name, request.person)


def show(request: HttpRequest, title: str, person: Person | None) -> HttpResponse:
    """The page of a person who is signed in, or else the sample chat."""
    context = {
        "title": title,
        "is_guest": person is None,
        "owner": _owner(request, person),
        "max_length": str(MAX_TEXT_LENGTH),
        "accepted": ",".join([attaching.ACCEPTED, *FORMATS]),
        "max_bytes": str(pictures.MAX_BYTES),
    }
    return render(request, "portal/chat.html", context)


@require_GET
@never_cache
def messages(request: HttpRequest, or_else: Recogniser | None = None) -> HttpResponse:
    identity = _speaker(request, or_else)
    if identity is None:
        return _lost(request)
    position = Position(request.GET)
    if not position.is_valid():
        return refuse(position.errors.as_text(), 400)
    read = transcript.before if position.cleaned_data["earlier"] else transcript.since
    latest = read(identity, position.cleaned_data["said"], position.cleaned_data["heard"])
    return transcript_response(request, identity.person, latest)


def transcript_response(
    request: HttpRequest, person: Person | None, latest: transcript.Transcript
) -> HttpResponse:
    html = render_to_string("portal/entries.html", {"entries": latest.entries})
    return JsonResponse(
        {
            "html": html.strip(),
            "said": latest.last_said,
            "heard": latest.last_heard,
            "busy": latest.busy,
            "earlier": latest.earlier,
            "owner": _owner(request, person),
        }
    )


@repeats.has_own_ids
@require_POST
def send(request: HttpRequest, or_else: Recogniser | None = None) -> HttpResponse:
    identity = _speaker(request, or_else)
    if identity is None or (
        authors.FIELD in request.POST and authors.author_of(request) != identity.person
    ):
        return _lost(request)
    if inbox.is_full_for(identity):
        return refuse(str(_TOO_FAST), 429)
    envelope = Envelope(request.POST)
    if not envelope.is_valid():
        return refuse(envelope.errors.as_text(), 400)
    own_id, act, refers_to = (envelope.cleaned_data[key] for key in ("id", "act", "refers_to"))
    text = request.POST.get("text", "").replace("\r\n", "\n")
    files = request.FILES.getlist("file")
    if act == Act.EDITED and not files:
        incoming = Incoming(act=act, text=text, message_id=refers_to)
    else:
        message_id = str(own_id) if act == Act.SAID or files else ""
        incoming = Incoming(act=act, text=text, message_id=message_id, refers_to=refers_to)
    try:
        answering.check_length(text)
        incoming = attaching.stored(identity, incoming, files) if files else incoming
    except Refusal as refusal:
        return refuse(str(refusal), 413 if len(text) > MAX_TEXT_LENGTH else 422)
    incoming.commit(CHANNEL, f"{identity.external_id}:{own_id}", identity, timezone.now())
    return HttpResponse(status=204)


@require_GET
@never_cache
def image(request: HttpRequest, event_id: int, or_else: Recogniser | None = None) -> HttpResponse:
    shown = _sent(_speaker(request, or_else), event_id).image
    if shown is None:
        raise Http404
    kind = "image/png" if isinstance(shown, Chart) else "image/jpeg"
    return HttpResponse(images.bytes_of(shown), content_type=kind)


@require_GET
@never_cache
def document(
    request: HttpRequest, event_id: int, or_else: Recogniser | None = None
) -> FileResponse:
    identity = _speaker(request, or_else)
    shown = _sent(identity, event_id).document
    if identity is None or shown is None:
        raise Http404
    try:
        if shown.job is not None:
            jobs.own(identity.person, shown.job)
    except Refusal:
        raise Http404 from None
    return FileResponse(BytesIO(documents.bytes_of(shown)), as_attachment=True, filename=shown.name)


def _sent(identity: Identity | None, event_id: int) -> Message:
    """A message that was sent to this visitor. Any other is a 404."""
    event = transcript.sent_to(identity).filter(id=event_id).first() if identity else None
    if event is None or event.message is None:
        raise Http404
    return Message.model_validate(event.message)


def _owner(request: HttpRequest, person: Person | None) -> str:
    """A name for whoever the page is for, by which it notices that someone else has the browser."""
    if person and not person.is_guest:
        return sealing.name_for(f"person {person.id}")
    get_token(request)
    return sealing.name_for(f"visitor {request.META['CSRF_COOKIE']}")


def _lost(request: HttpRequest) -> HttpResponse:
    notice = erased.NOTICE if sessions.is_erased(request) else ""
    return JsonResponse({"error": notice or _LOST_SESSION, "notice": notice}, status=403)


def _speaker(request: HttpRequest, or_else: Recogniser | None) -> Identity | None:
    if person := signed_in_person(request):
        return identity_of(request, person)
    return or_else(request) if or_else else None


def refuse(reason: str, status: int) -> HttpResponse:
    return JsonResponse({"error": reason}, status=status)
