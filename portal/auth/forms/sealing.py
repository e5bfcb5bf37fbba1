"""Encrypting a row with a secret that only a browser holds, so that the database cannot read it."""

import json
from base64 import urlsafe_b64encode
from typing import Any

from cryptography.fernet import Fernet
from django.utils.crypto import salted_hmac


def name_for(secret: str) -> str:
    """A digest to look the row up by. It cannot decrypt the row."""
    return salted_hmac("row name", secret, algorithm="sha256").hexdigest()


def seal(secret: str, contents: object) -> bytes:
    return _cipher(secret).encrypt(json.dumps(contents).encode())


def unseal(secret: str, sealed: bytes | memoryview) -> Any:
    return json.loads(_cipher(secret).decrypt(bytes(sealed)))


def _cipher(secret: str) -> Fernet:
    key = salted_hmac("row key", secret, algorithm="sha256").digest()
    return Fernet(urlsafe_b64encode(key))
