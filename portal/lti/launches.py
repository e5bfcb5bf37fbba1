"""The two steps by which an LMS vouches for someone: a login, and then a signed launch."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

import jwt
from django.core import signing
from django.core.cache import cache
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import ValidationError

from classroom.errors import Refusal
from portal.lti import addresses, calls, keys
from portal.lti.messages import KeySet, Launch
from portal.lti.models import Deployment, Platform, SpentNonce

LOGIN_LIFE = timedelta(minutes=10)
CLOCK_SLACK_SECONDS = 5
KEYS_KEPT_SECONDS = 600
KEYS_REFRESH_SECONDS = 10
_SALT = "lti.login"


@dataclass(frozen=True)
class Login:
    """A login under way. It travels as the signed `state`, so a stranger's fills no table."""

    platform: Platform
    nonce: str


def begin(request: Mapping[str, str]) -> Login:
    platforms = Platform.objects.filter(issuer=request.get("iss", ""))
    if client_id := request.get("client_id"):
        platforms = platforms.filter(client_id=client_id)
    if len(found := platforms[:2]) != 1:
        raise Refusal(_("This LMS is not registered here. Tell its administrator."))
    if not request.get("login_hint"):
        raise Refusal(_("The LMS did not say who you are. Open the activity from your course."))
    return Login(found[0], secrets.token_hex(16))


def authorization_url(login: Login, request: Mapping[str, str]) -> str:
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": login.platform.client_id,
        "redirect_uri": addresses.own("lti-launch"),
        "state": signing.dumps([login.platform.id, login.nonce], salt=_SALT),
        "nonce": login.nonce,
        **{name: request[name] for name in ("login_hint", "lti_message_hint") if name in request},
    }
    url = login.platform.authorization_url
    return f"{url}{'&' if '?' in url else '?'}{urlencode(query)}"


def resume(state: str) -> Login:
    try:
        platform_id, nonce = signing.loads(state, salt=_SALT, max_age=LOGIN_LIFE)
        return Login(Platform.objects.get(id=platform_id), nonce)
    except (signing.BadSignature, Platform.DoesNotExist):
        raise Refusal(_("This launch is too old, or did not begin here.")) from None


def accept(login: Login, id_token: str) -> tuple[Deployment, Launch]:
    """Verify a launch, and record its nonce so that it works only once."""
    claims = _verified(login.platform, id_token)
    if claims["nonce"] != login.nonce:
        raise Refusal(_("This launch belongs to another sign-in."))
    SpentNonce.objects.filter(spent_at__lt=timezone.now() - 2 * LOGIN_LIFE).delete()
    if not SpentNonce.objects.get_or_create(nonce=login.nonce)[1]:
        raise Refusal(_("This launch has been used already."))
    try:
        launch = Launch.model_validate(claims)
    except ValidationError as error:
        message = _("The LMS sent a launch that cannot be used ({fault}).")
        raise Refusal(message.format(fault=calls.fault(error))) from None
    return _deployment(login.platform, launch.deployment), launch


def _verified(platform: Platform, id_token: str) -> dict[str, Any]:
    try:
        claims = jwt.decode(
            id_token,
            _public_key(platform, jwt.get_unverified_header(id_token).get("kid")),
            algorithms=[keys.ALGORITHM],
            issuer=platform.issuer,
            audience=platform.client_id,
            leeway=CLOCK_SLACK_SECONDS,
            # The nonce bounds a launch's age by our own clock, so `iat` would only add skew.
            options={"require": ["exp", "nonce"], "verify_iat": False, "verify_sub": False},
        )
    except jwt.ExpiredSignatureError:
        raise Refusal(_("This launch has expired.")) from None
    except (jwt.InvalidIssuerError, jwt.InvalidAudienceError):
        raise Refusal(_("This launch was meant for another tool.")) from None
    except jwt.MissingRequiredClaimError as error:
        raise Refusal(_("This launch has no “{claim}”.").format(claim=error.claim)) from None
    except jwt.PyJWTError:
        raise Refusal(_("This launch does not carry the LMS's signature.")) from None
    is_shared = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
    if (is_shared or "azp" in claims) and claims.get("azp") != platform.client_id:
        raise Refusal(_("This launch was meant for another tool."))
    return claims


def _public_key(platform: Platform, kid: str | None) -> jwt.PyJWK:
    name = f"lti.keys.{platform.id}"
    known = cache.get(name)
    # A key that is new to us may mean that the LMS has changed keys, or only that someone is
    # making them up, so the LMS is not asked every time.
    if known is None or (kid not in known and cache.add(f"{name}.asked", 1, KEYS_REFRESH_SECONDS)):
        published = calls.call("GET", platform.keys_url).read(KeySet).keys
        known = {str(key.get("kid")): key for key in published if key.get("kty") == "RSA"}
        cache.set(name, known, KEYS_KEPT_SECONDS)
    if kid not in known:
        raise jwt.InvalidKeyError(kid)
    return jwt.PyJWK(known[kid], keys.ALGORITHM)


def _deployment(platform: Platform, external_id: str) -> Deployment:
    if platform.takes_any_deployment:
        return platform.deployments.get_or_create(external_id=external_id)[0]
    if deployment := platform.deployments.filter(external_id=external_id).first():
        return deployment
    message = _("Deployment {id} of this LMS is not registered here. Tell its administrator.")
    raise Refusal(message.format(id=external_id))
