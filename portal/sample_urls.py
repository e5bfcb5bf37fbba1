"""The usual pages, with the sample chat in front. Only `ownwords serve` installs these."""

from django.urls import path

from portal import sample_chat, urls

urlpatterns = [
    path("", sample_chat.page),
    path("chat/messages", sample_chat.messages, name="messages"),
    path("chat/send", sample_chat.send, name="send"),
    path("chat/images/<int:event_id>", sample_chat.image, name="image"),
    *urls.urlpatterns,
]
