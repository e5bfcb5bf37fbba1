"""The chat page of the sample course: a channel like any other, into the inbox."""

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from bot.browser import CHANNEL
from bot.incoming import Act, Incoming
from classroom import answering, sample
from classroom.errors import Refusal
from grading.question import MAX_TEXT_LENGTH
from portal import guests, transcript

_LOST_SESSION = "This chat has ended. Reload the page to begin another."


class Position(forms.Form):
    """How much of the conversation the page already has."""

    said = forms.IntegerField(min_value=0, max_value=2**62)
    heard = forms.IntegerField(min_value=0, max_value=2**62)


class Envelope(forms.Form):
    # Chosen by the page, so that sending again after a lost reply says nothing twice.
    id = forms.UUIDField()
    act = forms.ChoiceField(choices=[(act, act) for act in (Act.SAID, Act.PRESSED)])


@require_GET
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    if guests.recognise(request) is None:
        guests.admit(request)
    context = {"course": sample.course(), "max_length": MAX_TEXT_LENGTH}
    return render(request, "portal/chat.html", context)


@require_GET
@never_cache
def messages(request: HttpRequest) -> HttpResponse:
    identity = guests.recognise(request)
    if identity is None:
        return _refuse(_LOST_SESSION, 403)
    position = Position(request.GET)
    if not position.is_valid():
        return _refuse(position.errors.as_text(), 400)
    news = transcript.since(identity, position.cleaned_data["said"], position.cleaned_data["heard"])
    html = render_to_string("portal/entries.html", {"entries": news.entries})
    return JsonResponse(
        {"html": html.strip(), "said": news.last_said, "heard": news.last_heard, "busy": news.busy}
    )


@require_POST
def send(request: HttpRequest) -> HttpResponse:
    identity = guests.recognise(request)
    if identity is None:
        return _refuse(_LOST_SESSION, 403)
    envelope = Envelope(request.POST)
    if not envelope.is_valid():
        return _refuse(envelope.errors.as_text(), 400)
    incoming = Incoming(act=envelope.cleaned_data["act"], text=request.POST.get("text", ""))
    try:
        answering.check_length(incoming.text)
    except Refusal as refusal:
        return _refuse(str(refusal), 413)
    message_id = f"{identity.external_id}:{envelope.cleaned_data['id']}"
    incoming.commit(CHANNEL, message_id, identity, timezone.now())
    return HttpResponse(status=204)


def _refuse(reason: str, status: int) -> HttpResponse:
    return JsonResponse({"error": reason}, status=status)
