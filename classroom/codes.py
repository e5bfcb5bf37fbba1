"""Secret codes that people read aloud, type, or follow in a link."""

import hashlib
import secrets

# No 0, 1, I, L or O, which are mistaken for one another on a whiteboard.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
SHORT = 8
PERSONAL = 12
LONG = 16


def short_code() -> str:
    return _code(SHORT)


def long_code() -> str:
    return _code(LONG)


def personal_code(groups: int = 3) -> str:
    return "-".join(_code(4) for _ in range(groups))


def normalise(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def could_be_one(code: str) -> bool:
    """Whether normalised text has the length and the letters of some kind of code."""
    return len(code) in (SHORT, PERSONAL, LONG) and set(code) <= set(_ALPHABET)


def digest(code: str) -> str:
    return hashlib.sha256(normalise(code).encode()).hexdigest()


def _code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))
