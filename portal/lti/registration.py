"""Registering an LMS, with the operator's one-time token: by form, or by asking the LMS itself."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.templatetags.static import static
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from classroom import codes
from classroom.errors import Refusal
from portal.lti import addresses, calls
from portal.lti.addresses import Url
from portal.lti.messages import COLUMN_SCOPES, MEMBERS_SCOPE, SCORE_SCOPE, Id, Part
from portal.lti.models import Platform, RegistrationToken

TOKEN_LIFE = timedelta(days=7)
_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_SCOPES = (SCORE_SCOPE, COLUMN_SCOPES[0], MEMBERS_SCOPE)


class _Offer(Part):
    """An LMS's OpenID configuration."""

    issuer: Id
    authorization_endpoint: Url
    token_endpoint: Url
    jwks_uri: Url
    registration_endpoint: Url
    scopes_supported: Sequence[str] = _SCOPES


class _Tool(Part):
    deployment_id: Id | None = None


class _Granted(Part):
    client_id: Id
    deployment_id: Id | None = None
    tool: _Tool = Field(_Tool(), validation_alias=_TOOL)


def invite() -> str:
    """For the operator: a single-use link. Only its token's digest is kept."""
    token = codes.long_code()
    expires_at = timezone.now() + TOKEN_LIFE
    RegistrationToken.objects.create(digest=codes.digest(token), expires_at=expires_at)
    return addresses.own("lti-register", token)


def check(token: str) -> RegistrationToken:
    if found := _live(token).first():
        return found
    raise _spent()


def by_form(token: str, platform: Platform, deployments: Sequence[str]) -> Platform:
    with _spending(token):
        return _save(platform, deployments)


def dynamically(token: str, configuration_url: str, lms_token: str) -> Platform:
    try:
        addresses.checked(configuration_url)
    except ValueError:
        raise Refusal(_("The LMS's configuration must be at an https:// address.")) from None
    if not (lms_token.isascii() and lms_token.isprintable()):
        raise Refusal(_("The LMS's registration token is damaged. Start again from the LMS."))
    headers = {"Authorization": f"Bearer {lms_token}"} if lms_token else {}
    with _spending(token):
        offer = calls.call("GET", configuration_url, headers=headers).read(_Offer)
        reply = calls.call("POST", offer.registration_endpoint, headers=headers, json=_tool(offer))
        granted = reply.read(_Granted)
        platform = Platform(
            # Not the issuer, which every school on Canvas's cloud shares.
            name=urlsplit(configuration_url).netloc,
            issuer=offer.issuer,
            client_id=granted.client_id,
            authorization_url=offer.authorization_endpoint,
            token_url=offer.token_endpoint,
            keys_url=offer.jwks_uri,
        )
        deployment = granted.tool.deployment_id or granted.deployment_id
        return _save(platform, [deployment] if deployment else [])


def _tool(offer: _Offer) -> dict[str, Any]:
    launch, choose = addresses.own("lti-launch"), addresses.own("lti-choose")
    return {
        "application_type": "web",
        "client_name": "ownwords",
        "logo_uri": addresses.absolute(static("portal/icon.svg")),
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": addresses.own("lti-login"),
        "redirect_uris": [launch, choose],
        "jwks_uri": addresses.own("lti-keys"),
        "scope": " ".join(scope for scope in _SCOPES if scope in offer.scopes_supported),
        _TOOL: {
            "domain": urlsplit(launch).netloc,
            "description": "Short answers, marked by their meaning.",
            "target_link_uri": launch,
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "https://canvas.instructure.com/lti/privacy_level": "name_only",
            "messages": [
                {
                    "type": "LtiResourceLinkRequest",
                    "target_link_uri": launch,
                    "placements": ["course_navigation"],
                },
                {
                    "type": "LtiDeepLinkingRequest",
                    "target_link_uri": choose,
                    "placements": ["assignment_selection", "link_selection"],
                },
            ],
        },
    }


@contextmanager
def _spending(token: str) -> Iterator[None]:
    """Spend a token, and put it back if the block fails.

    That way no transaction stays open while the LMS is asked.
    """
    found = check(token)
    if not _live(token).delete()[0]:
        raise _spent()
    try:
        yield
    except Exception:
        found.save()
        raise


@transaction.atomic
def _save(platform: Platform, deployments: Sequence[str]) -> Platform:
    platform.takes_any_deployment = not deployments
    try:
        platform.save()
    except IntegrityError:
        raise Refusal(_("An LMS with that client ID is registered already.")) from None
    for external_id in dict.fromkeys(deployments):
        platform.deployments.create(external_id=external_id)
    return platform


def _live(token: str) -> QuerySet[RegistrationToken]:
    live = RegistrationToken.objects.filter(expires_at__gt=timezone.now())
    return live.filter(digest=codes.digest(token))


def _spent() -> Refusal:
    return Refusal(
        _("This link has been used, or has expired. `ownwords lti invite` makes another.")
    )
