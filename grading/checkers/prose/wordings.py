"""The statements that a point is read for."""

import re

from grading.key.key import KeyPoint

_PAIRS = """
    more/less most/least higher/lower high/low greater/smaller larger/smaller bigger/smaller
    large/small big/small faster/slower quicker/slower fast/slow quickly/slowly longer/shorter
    long/short hotter/colder warmer/cooler hot/cold warm/cool heavier/lighter stronger/weaker
    strong/weak thicker/thinner thick/thin wider/narrower closer/further nearer/farther
    easier/harder better/worse increase/decrease increases/decreases increased/decreased
    increasing/decreasing rises/falls rise/fall up/down more/fewer earlier/later older/younger
"""
# The first pair to name a word gives its opposite.
_OPPOSITES = {
    word: opposite
    for pair in reversed(_PAIRS.split())
    for word, opposite in (pair.split("/"), pair.split("/")[::-1])
}
_POLAR = re.compile(rf"(?i)\b(?:{'|'.join(_OPPOSITES)})\b")
_RELATIVE = re.compile(r"(?i)^(?:which|who) (\w+)")
_COMPARISON = re.compile(
    r"(?i)(?P<first>.+?) (?P<how>(?:is|are|has|have|was|were|\w+s) .+ than) (?P<second>[^,.;]+)\.?"
)


def wordings_of(point: KeyPoint) -> tuple[str, ...]:
    """The point's own wordings, then their reverses where the key allows those."""
    reverses = map(_reversed, point.wordings if point.is_reversible else ())
    return (*map(_standing_alone, point.wordings), *filter(None, reverses))


def _standing_alone(text: str) -> str:
    """Rewords a point that carries on from another: "which move freely" to "they move freely"."""
    return _RELATIVE.sub(
        lambda verb: f"{'it' if verb[1].endswith('s') else 'they'} {verb[1]}", text
    )


def _reversed(text: str) -> str | None:
    """The reverse argument: "hot water dries faster" is also "cold water dries slower".

    None unless two things can be turned round, since turning one would deny the point.
    """
    turned, count = _POLAR.subn(lambda word: _OPPOSITES[word[0].lower()], text)
    if count == 1 and (found := _COMPARISON.fullmatch(turned)) and _POLAR.search(found["how"]):
        return f"{found['second']} {found['how']} {found['first']}"
    return turned if count > 1 and " than " not in text else None
