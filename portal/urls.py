"""The pages of every web server."""

from django.urls import path
from django.views.generic import TemplateView

from portal.health import health

urlpatterns = [
    path("", TemplateView.as_view(template_name="portal/home.html")),
    path("health", health),
]
