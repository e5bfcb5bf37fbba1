"""The usual pages, with a chat that takes guests. Only `ownwords serve` installs these."""

from django.urls import path

from portal import chat, guests, urls

_GUESTS_TOO = {"or_else": guests.recognise}

urlpatterns = [
    path("", guests.page),
    path("chat/messages", chat.messages, _GUESTS_TOO),
    path("chat/send", chat.send, _GUESTS_TOO),
    path("chat/images/<id:event_id>", chat.image, _GUESTS_TOO),
    path("chat/files/<id:event_id>", chat.document, _GUESTS_TOO),
    *urls.urlpatterns,
]
