"""The pages of every web server."""

from django.urls import include, path
from django.views.generic import TemplateView

from bot.telegram.webhook import PATH
from portal.health import health
from portal.pages import home
from portal.telegram_webhook import take_update

urlpatterns = [
    path("", TemplateView.as_view(template_name="portal/home.html")),
    path("work", home.work, name="work"),
    path("courses/<int:course_id>/", home.course, name="course"),
    path("health", health),
    path("lti/", include("portal.lti.urls")),
    path(PATH, take_update),
]
