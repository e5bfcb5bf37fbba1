"""Whether a multiple-choice question can still be answered once its options are gone."""

import re
from collections.abc import Sequence

_POINTS_AT_OPTIONS = re.compile(
    r"""
      \b(?:of|from|among|amongst)\s+(?:the\s+following|these|those|the\s+(?:above|below))\b
    | \b(?:which|what)\b[^.?]{0,80}\b(?:following|below|above|listed)\s*(?:[?:]|is\b|are\b|$)
    | \b(?:options?|choices|alternatives)\b
    | (?:^|[.?:,(]\s*)(?:please\s+)?(?:choose|select|pick|tick|check|circle|click)\b
    | \bwhich\s+(?:one|ones|statements?|sentences?|answers?|examples?|pairs?|lists?|words?)\b
    | \bwhich\s+(?:is|are)\s+(?:the\s+)?(?:true|false|(?:in)?correct|wrong|an?\b|\w+er\b)
    | \b(?:which|what|who)\b[^.?]{0,60}(?:\b(?:is|are|was|were|does|do)\s*(?:not|n['’]t)\b)
    | \bbest\s+(?:describes|explains|defines|fits|completes|matches|represents|summari[sz]es)
    | \ball\s+that\s+apply\b | \bodd\s+one\b | \bexcept\W*$
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ABOUT_OPTIONS = re.compile(
    r"""
      \b(?:all|none|both|neither|any|either)\s+(?:of\s+)?(?:the\s+)?
        (?:above|below|these|them|those|answers|options|statements)\W*$
    | ^(?:all|both|neither)(?:\s+are\s+\w+)?\W*$
    | ^(?:both\s+|only\s+|neither\s+)?(?:[a-e]|i{1,3}|iv)
        (?:(?:\s*,|\s*,?\s+(?:and|nor|or|&))\s*(?:[a-e]|i{1,3}|iv))+(?:\s+only)?\W*$
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ASKS = re.compile(
    r"\?|__|(?:^|[.:]\s+)(?:wh(?:at|o|om|ose|ich|en|ere|y)|how|name|state|give|identify|define"
    r"|explain|describe|calculate|find|solve|convert|translate|evaluate|simplify|list|write)\b",
    re.IGNORECASE,
)


def why_options_are_needed(stem: str, right: Sequence[str], options: Sequence[str]) -> str | None:
    stem, right = " ".join(stem.split()), [" ".join(option.split()) for option in right]
    labels = sorted(option.strip(" ().").lower() for option in options if option.strip())
    if len(labels) > 1 and max(map(len, labels)) == 1 and "".join(labels) in "abcdefgh":
        return "its options are only letters"
    if any(_ABOUT_OPTIONS.search(option) for option in right):
        return "its right option refers to the other options"
    if _POINTS_AT_OPTIONS.search(stem):
        return "it cannot be answered without seeing its options"
    # A stem with no full stop is a sentence for the answer to finish.
    if not _ASKS.search(stem) and stem.endswith((".", "!")) and not stem.endswith(".."):
        return "it asks nothing without its options"
    return None
