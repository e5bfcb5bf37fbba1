"""Captions that only point at their photo or recording, such as "see pic" and "Q3, page 2"."""

import re

_POINTER = re.compile(
    r"\b(?:(?:page|pg|part|q|question)\s*\d+[a-z]?|photos?|pics?|pictures?|images?|screenshots?"
    r"|scans?|attach(?:ed|ments?)|voice(?: notes?)?|recordings?|audio|workings?|work|answers?"
    r"|diagrams?|drawings?|sketch|graph|above|below)\b"
)
_FILLER = re.compile(
    r"\b(?:see|look|listen|check|please|pls|here|heres|this|it|its|is|are|s|my|the|a|an|and|in|on"
    r"|at|to|of|for|with|out|all|full|final|shown)\b"
)


def only_points(caption: str, key: str) -> bool:
    """Whether it says nothing but where to look. A word of the key, such as "image", says more."""
    text = caption.casefold()
    pointers = set(_POINTER.findall(text))
    if not pointers or pointers & set(_POINTER.findall(key.casefold())):
        return False
    return not re.search(r"\w", _FILLER.sub("", _POINTER.sub("", text)))
