"""A question's options, and which of them a key names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grading.key.asked import Asked
from grading.key.grammar.parsing import parse
from grading.key.grammar.tidying import tidied

TRUE_OR_FALSE = ("True", "False")

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_OPTION = re.compile(r"(?m)(?<!\S)[(\[]?[A-Ja-j](?:[)\]:]|\.(?=\s))|^[ \t]*[A-J][ \t][-–]?")
_BARE_OPTION = re.compile(r"(?<=\s)[A-J](?=[ \t])")
_ASKS_TRUE_OR_FALSE = re.compile(r"(?i)\btrue ?(?:or|/) ?false\b|\bT ?/ ?F\b")
_PICK = re.compile(
    r"(?i)\s*(?:(?:options?|choices?|letters?) )?[(\[]?(?P<letter>[a-z])(?![\w'’])[)\]]?"
)
_BETWEEN = re.compile(r"(?i)\s*(?:[,;&+\n]\s*(?:and\b)?|and\b|(?P<or>/|or\b)|(?=[A-Z]\b))")
_BEFORE_WORDS = re.compile(r"\s*(?:[-–—:.,;=(\n]|because\b)\s*|(?<=[)\]])\s*")


@dataclass(frozen=True)
class Picks:
    places: tuple[int, ...]
    is_any: bool = False
    """One of them is enough."""
    rest: tuple[str, ...] = ()
    """What the key says beside them."""
    marks: float | None = None


def options_in(question: str, keys: Sequence[str]) -> tuple[str, ...]:
    """Lettered options typed in the question's text, or true and false."""
    best = _longest_run(question, _OPTION)
    if len(best) < 2 and len(bare := _longest_run(question, _BARE_OPTION)) > 2:
        best = bare
    ends = [found.start() for found in best[1:]] + [len(question)]
    texts = (question[found.end() : end] for found, end in zip(best, ends, strict=False))
    options = tuple(
        re.sub(r"(?:[\s,;]|\sor)+$", "", text.strip().partition("\n")[0]) for text in texts
    )
    is_set_apart = best and re.search(r"(?:^|[\n.?:_…)\]]|  )\s*$", question[: best[0].start()])
    if is_set_apart and len(set(options)) == len(options) > 1 and all(options):
        return options
    is_verdict = len(keys) == 1 and re.fullmatch(r"(?i)(?:true|false)\.?", tidied(keys[0]))
    return TRUE_OR_FALSE if is_verdict or _ASKS_TRUE_OR_FALSE.search(question) else ()


def numbered_options(
    question: str, keys: Sequence[str]
) -> tuple[tuple[str, ...], list[str]] | None:
    """Numbered lines under "Which…?", and the options that the keys name by their numbers."""
    lines = re.findall(r"(?m)^[ \t]*\(?(\d)[.)][ \t]+(\S.*?)[ \t\r]*$", question)
    named, keys = dict(lines), [tidied(key) for key in keys]
    is_list = len(lines) > 1 and list(named) == [str(n) for n in range(1, len(lines) + 1)]
    is_choice = is_list and re.search(r"(?i)\bwhich\b", question) and set(keys) <= set(named)
    if not is_choice or not keys or set(keys) & set(named.values()):
        return None
    return tuple(named.values()), [named[key] for key in keys]


def _longest_run(question: str, label: re.Pattern[str]) -> list[re.Match[str]]:
    """The longest run of labels that count up from A. Once under way, a bare "A" is a word."""
    best: list[re.Match[str]] = []
    run: list[re.Match[str]] = []
    first = "A"
    for found in label.finditer(question):
        letter = found[0].strip(" \t()[].:-–")
        if letter in "Aa" and (len(run) < 2 or letter != found[0].strip()):
            run, first = [found], letter
        elif run and ord(letter) == ord(first) + len(run):
            run = [*run, found]
        best = run if len(run) >= len(best) else best
    return best


def picks_in(key: str, options: Sequence[str]) -> Picks | None:
    """The options that the key names, by their words or their letters, or None if it names none."""
    if picks := _exactly(key, options) or _exactly(tidied(key), options):
        return picks
    key = tidied(key)
    outline = parse(key, Asked(""))
    found = [_picks(item.text, options) for item in outline.items]
    if not found or found[0] is None:
        return _picks(key, options)
    rest = [item.text for item, picks in zip(outline.items, found, strict=True) if not picks]
    rest += [text for picks in found if picks for text in picks.rest]
    marks = [item.marks for item in outline.items if item.marks]
    group = outline.groups[0]
    return Picks(
        tuple(dict.fromkeys(place for picks in found if picks for place in picks.places)),
        found[0].is_any or group.needed == 1 or any(item.follows_or for item in outline.items),
        (*rest, *(instruction.typed for instruction in outline.instructions)),
        group.most or sum(marks) or None,
    )


def _named(text: str, options: Sequence[str]) -> int | None:
    if text in options:
        return options.index(text)
    plain = [_plain(option) for option in options]
    if tuple(options) == TRUE_OR_FALSE and _plain(text) in ("t", "f"):
        return "tf".index(_plain(text))
    return plain.index(_plain(text)) if _plain(text) in plain else None


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).strip(".?\"“”'")


def _exactly(text: str, options: Sequence[str]) -> Picks | None:
    """The picks, if the text is an option's own words, or a line for each as "B) Oxygen"."""
    if (place := _named(text, options)) is not None:
        return Picks((place,))
    spelt = [f"{letter}) {option}" for letter, option in zip(_LETTERS, options, strict=False)]
    lines = text.split("\n")
    return Picks(tuple(map(spelt.index, lines))) if set(lines) <= set(spelt) else None


def _picks(text: str, options: Sequence[str]) -> Picks | None:
    return _exactly(text, options) or _by_words(text, options) or _by_letters(text, options)


def _by_words(text: str, options: Sequence[str]) -> Picks | None:
    for separator in (r"\s*[;\n]\s*", r",\s(?:and\s)?|\sand\s", r"\s(?:or|OR|/)\s"):
        places = [_named(piece, options) for piece in re.split(separator, text)]
        if None not in places:
            return Picks(tuple(p for p in places if p is not None), is_any="or" in separator)
    if not (gap := _BEFORE_WORDS.search(text)):
        return None
    place = _named(text[: gap.start()], options)
    return None if place is None else Picks((place,), rest=(_tidy(text[gap.start() :]),))


def _by_letters(text: str, options: Sequence[str]) -> Picks | None:
    letters = _LETTERS[: len(options)]
    if len(text) > 1 and text.isupper() and list(text) == sorted(set(text) & set(letters)):
        text = " ".join(text)
    places: list[int] = []
    at, is_any = 0, False
    while (pick := _PICK.match(text, at)) and pick["letter"].upper() in letters:
        # The "A" of "B. A is wrong because…" is no pick.
        between = _BETWEEN.match(text, pick.end())
        if places and not (between or pick.end() == len(text.rstrip("."))):
            break
        places.append(letters.index(pick["letter"].upper()))
        end = pick.end()
        if not between:
            break
        at, is_any = between.end(), is_any or bool(between["or"])
    if not places:
        return None
    rest = _tidy(text[end:])
    if not rest or _named(rest, options) == places[-1]:
        return Picks(tuple(places), is_any)
    is_apart = _BEFORE_WORDS.match(text, end)
    if not is_apart or _named(rest, options) is not None:
        return None
    return Picks(tuple(places), is_any, (rest,))


def _tidy(rest: str) -> str:
    rest = re.sub(r"^(?:[\s:.,;=]|[-–—]\s)+", "", rest)
    return rest[1:-1] if re.fullmatch(r"\([^()]*\)", rest) else rest
