"""Text that PostgreSQL can hold and UTF-8 can encode."""

import re
from typing import Any

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """Replace each NUL and lone surrogate with one character, so that offsets still hold."""
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def all_storable(value: Any) -> Any:
    """Applies `storable` to every string in a tree of lists and dictionaries."""
    if isinstance(value, dict):
        return {all_storable(key): all_storable(each) for key, each in value.items()}
    if isinstance(value, list):
        return [all_storable(each) for each in value]
    return storable(value) if isinstance(value, str) else value
