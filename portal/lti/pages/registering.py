"""The pages for an LMS's administrator."""

from http import HTTPStatus
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from classroom.errors import Refusal
from portal.lti import addresses, keys, registration
from portal.lti.calls import LmsError
from portal.lti.models import Platform
from portal.lti.pages.framing import in_lms
from portal.pages.forms import Form, posted


class AddressField(forms.CharField):
    def validate(self, value: Any) -> None:
        super().validate(value)
        try:
            addresses.checked(value)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class PlatformForm(Form):
    name = forms.CharField(label=gettext_lazy("A name for the LMS"), max_length=80)
    issuer = forms.CharField(label=gettext_lazy("Issuer (platform ID)"), max_length=255)
    client_id = forms.CharField(label=gettext_lazy("Client ID"), max_length=255)
    authorization_url = AddressField(label=gettext_lazy("Authentication request URL"))
    token_url = AddressField(label=gettext_lazy("Access token URL"))
    keys_url = AddressField(label=gettext_lazy("Public keyset URL"))
    deployments = forms.CharField(
        label=gettext_lazy("Deployment IDs"),
        help_text=gettext_lazy("Put spaces between several. Leave it empty to accept them all."),
        max_length=255,
        required=False,
    )


@require_safe
def public_keys(request: HttpRequest) -> HttpResponse:
    return JsonResponse(keys.public_set())


@in_lms
@require_http_methods(["GET", "POST"])
def register(request: HttpRequest, token: str) -> HttpResponse:
    """Register an LMS.

    Only a POST spends the token or calls the LMS, because link previews fetch links.
    """
    registration.check(token)
    configuration = request.GET.get("openid_configuration")
    form = PlatformForm(posted(request))
    page: dict[str, Any] = {"form": form, "configuration": configuration, "ours": _our_addresses()}
    if request.method == "GET":
        return render(request, "lti/register.html", page)
    try:
        if configuration:
            lms_token = request.GET.get("registration_token", "")
            page["platform"] = registration.dynamically(token, configuration, lms_token)
        elif form.is_valid():
            deployments = form.cleaned_data.pop("deployments").replace(",", " ").split()
            platform = Platform(**form.cleaned_data)
            page["platform"] = registration.by_form(token, platform, deployments)
    except (Refusal, LmsError) as error:
        page["error"] = _("Nothing was registered: {reason}").format(reason=error)
    if "platform" in page:
        return render(request, "lti/registered.html", page)
    return render(request, "lti/register.html", page, status=HTTPStatus.BAD_REQUEST)


def _our_addresses() -> list[tuple[str, str]]:
    return [
        (_("Tool URL, and redirection URI"), addresses.own("lti-launch")),
        (_("Login initiation URL"), addresses.own("lti-login")),
        (_("Public keyset URL"), addresses.own("lti-keys")),
        (_("Deep linking (content selection) URL"), addresses.own("lti-choose")),
    ]
