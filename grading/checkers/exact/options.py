"""Every wording that a language key allows: "(le) chat", "allé(e)", "le/un chien", "amigo/a"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

_MOST = 64
_OPTION = re.compile(r"(\([^()]+\)|[\w']+(?:/-?[\w']+)+)")
_LONGEST_ENDING = 2


@lru_cache(maxsize=1024)
def variants(wording: str) -> tuple[str, ...]:
    pieces = _OPTION.split(re.sub(r"^(\w+) or (\w+)$", r"\1/\2", wording))
    choices = [_choices(piece) if place % 2 else [piece] for place, piece in enumerate(pieces)]
    spelled = (" ".join("".join(chosen).split()) for chosen in islice(product(*choices), _MOST))
    return tuple(dict.fromkeys(filter(None, [*spelled, wording])))


def _choices(option: str) -> Iterator[str]:
    if option.startswith("("):
        yield from [*option[1:-1].split("/"), ""]
        return
    first, *others = option.split("/")
    yield first
    for other in others:
        ending = other.removeprefix("-")
        is_ending = len(ending) <= _LONGEST_ENDING < len(first) - 1 and ending[0] in "aes"
        if other == ending and not is_ending:
            yield other
        else:
            yield (re.sub("os?$", "", first) if ending[0] == "a" else first) + ending
