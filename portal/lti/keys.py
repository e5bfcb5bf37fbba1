"""The key that proves a message came from this server."""

import base64
import hashlib
import secrets
from datetime import timedelta
from functools import cache
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.utils import timezone
from jwt.algorithms import RSAAlgorithm

from portal.lti.models import SigningKey

ALGORITHM = "RS256"
MESSAGE_LIFE = timedelta(minutes=5)


def public_set() -> dict[str, Any]:
    return {"keys": [_pair()[1]]}


def sign(claims: dict[str, Any]) -> str:
    private, public = _pair()
    now = timezone.now()
    # Dated a little early, for an LMS whose clock is behind.
    times = {"iat": now - timedelta(seconds=30), "exp": now + MESSAGE_LIFE}
    unique = {"jti": secrets.token_hex(16), "nonce": secrets.token_hex(16)}
    return jwt.encode({**claims, **times, **unique}, private, ALGORITHM, {"kid": public["kid"]})


def _pair() -> tuple[rsa.RSAPrivateKey, dict[str, Any]]:
    kept = SigningKey.objects.first()
    # The fixed id settles a race between two processes that both find none.
    kept = kept or SigningKey.objects.get_or_create(id=1, defaults={"pem": _generate()})[0]
    return _parsed(kept.pem)


@cache
def _parsed(pem: str) -> tuple[rsa.RSAPrivateKey, dict[str, Any]]:
    private = serialization.load_pem_private_key(pem.encode(), password=None)
    assert isinstance(private, rsa.RSAPrivateKey)
    public = RSAAlgorithm.to_jwk(private.public_key(), as_dict=True)
    kid = base64.urlsafe_b64encode(hashlib.sha256(public["n"].encode()).digest()[:12]).decode()
    numbers = {name: public[name] for name in ("kty", "n", "e")}
    return private, {**numbers, "kid": kid, "alg": ALGORITHM, "use": "sig"}


def _generate() -> str:
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    return key.private_bytes(*form, serialization.NoEncryption()).decode()
