"""The addresses under /lti/."""

from django.urls import path

from portal.lti.pages import launching, registering, setting_up

urlpatterns = [
    path("keys", registering.public_keys, name="lti-keys"),
    path("register/<str:token>", registering.register, name="lti-register"),
    path("login", launching.login, name="lti-login"),
    path("launch", launching.launch, name="lti-launch"),
    # The same page. An LMS names this one at login when it wants a quiz chosen.
    path("choose", launching.launch, name="lti-choose"),
    path("connect", setting_up.connect, name="lti-connect"),
    path("pick", setting_up.pick, name="lti-pick"),
]
