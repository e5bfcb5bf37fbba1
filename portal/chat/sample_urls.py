"""The usual pages, with a chat that takes guests. Only `ownwords serve` installs these."""

from django.urls import path

from portal import urls
from portal.auth import sessions
from portal.chat import chat_page, guests

_GUESTS_TOO = {"or_else": sessions.guest}

urlpatterns = [
    path("", guests.page),
    path("chat/messages", guests.messages),
    path("chat/send", guests.send),
    path("chat/images/<id:event_id>", chat_page.image, _GUESTS_TOO),
    path("chat/files/<id:event_id>", chat_page.document, _GUESTS_TOO),
    *urls.urlpatterns,
]
