"""The wordings in one point: "vessels narrow / constrict", "sun OR light", but not "km / h"."""

import re
from collections.abc import Callable
from unicodedata import normalize

from grading.key.asked import Asked
from grading.key.classifying import MATHS, kind_of
from grading.key.grammar.clauses import BRACKETED, QUOTED
from grading.key.grammar.layout import is_code
from grading.key.grammar.phrases import pattern
from grading.key.key import Kind
from grading.language.foreign import is_asked_in_another_language
from grading.language.lexicon import load_lexicon
from grading.language.stopwords import STOP_WORDS
from grading.language.units import parse_unit

MAX_WORDINGS = 30

_SLASH = r"\s/\s|\s//\s|\s/(?=[^\W\d]{3})|(?<=[^\W\d]{3})/\s"
_TIGHT_SLASH = r"(?:(?<=[^\W\d]{2}\w)|(?<=[A-Z]{2}))/(?=[^\W\d]{2}\w|[A-Z]{2})"
_BRACKETED_OR = re.compile(r"(?i)(?<=\S) ?\(or ([^()]+)\)\.?$")
_UNITS = (
    "(?:[kcmdµμ]?(?:m|g|s|l|mol)|h|hr|min|hour|second|minute|day|year|metre|meter|litre|J|N|W|K)"
)
_PER_UNIT = re.compile(rf"(?:°C|{_UNITS}s?)(?:\^?[23²³])?(?![^\W\d])\W*$")
_DIVIDED = "(mass|distance|displacement|force|work|energy|voltage|charge|moles|rise|opposite"
_DIVIDED += "|adjacent|power|weight|speed|velocity|output|change|population|image)"
_DIVISOR = "(time|volume|area|current|resistance|run|hypotenuse|adjacent|[total] input|actual)"
_OF_TWO = (
    "* (ratios?|models?|cycles?|balance|relationships?|boundary|interface|graphs?|analysis|bond"
    "|divide|debate)"
)
_PAIRS = re.compile(
    r"(?i)\b(?:and/or|input/output|read/write|on/off|true/false|yes/no|his/her|he/she)\b"
    r"|\b(?-i:[A-Z]+/[A-Z]+)\b|://|^/|\w\.\w+/"
)
_OR_IDIOM = re.compile(
    r"(?i)\bor (?:more|less|fewer|over|under|above|below|not|so|equal|later|earlier|flight"
    r"|nothing|false|no)\b|\bor (?:\w+ )*\w+\?"
)
_PROCESS = re.compile(r"\w{4}(?:ion|sis|ment|ance|ence)s?$")
_QUANTITY = re.compile(r"(?:[^=]*= ?)?[-−]?\d[\d., ]*(?P<unit>[^\d%].{0,11})")
_VALUE = re.compile(r"(?:between )?[-−]?[\d.,]+(?: ?(?:[-–]|to|and) ?[\d.,]+)?")
_LONGEST_NAME = 4


def wordings_of(text: str, asked: Asked) -> list[str]:
    """Splits a point into its alternative wordings.

    Each is whole: a word that stands for one word of a statement is put in its place.
    """
    if is_code(text):
        return [text]
    if not re.search(r"(?i)/|\bor\b", text):
        return [_unquoted(text.strip()) or text]
    kind = kind_of(text, asked)
    if kind is Kind.PROSE and is_asked_in_another_language(asked.text, text):
        # Only English has a lexicon to say how much of a statement a tight slash replaces.
        return cut(text, rf"{_SLASH}|\sOR\s", _is_alternative)[:MAX_WORDINGS] or [text]
    if (last := _BRACKETED_OR.search(text)) and len(text.split()) <= 2 * _LONGEST_NAME:
        text = f"{text[: last.start()]} / {last[1]}"
    whole = [text] if kind is Kind.EXPRESSION else cut(text, r",?\sOR\s(?!gates?\b|operators?\b)")
    found = [
        wording
        for each in whole
        for name in _names(each, kind)
        for wording in _completed(cut(name, _SLASH, _is_alternative))
    ]
    found = [wording for each in found for wording in _tight_names(each, asked)]
    return list(dict.fromkeys(map(_unquoted, _with_units(found))))[:MAX_WORDINGS] or [text]


def in_place_of(alternative: str, wording: str) -> str:
    """An allowed word or value, with what it needs of the wording that it is allowed for."""
    return _with_units([wording, _pair(wording, alternative)[1]])[1]


def cut(text: str, separator: str, can_cut: Callable[[str, str], bool] | None = None) -> list[str]:
    """The pieces between separators that stand outside brackets and quotation marks."""
    pieces, start = [], 0
    for found in re.finditer(f"{BRACKETED}|{QUOTED}|(?P<cut>{separator})", text):
        before, after = text[start : found.start()], text[found.end() :]
        if found["cut"] and (
            not can_cut or can_cut(before, re.split(separator, after, maxsplit=1)[0])
        ):
            pieces.append(before)
            start = found.end()
    return [piece.strip() for piece in (*pieces, text[start:]) if piece.strip()]


def _unquoted(text: str) -> str:
    is_quoted = re.fullmatch(QUOTED, text.removesuffix(".")) and re.search(r"\w", text)
    return text.removesuffix(".")[1:-1].strip() if is_quoted else text


def _is_alternative(left: str, right: str) -> bool:
    """Whether a slash between these means "or", and not "divided by"."""
    left, right = left.strip(), right.strip()
    if not left or not right:
        return True
    value, _, unit = right.partition(" ")
    if re.fullmatch(r"[\d.]+ [\d.]+", f"{left} {value}") and (not unit or parse_unit(unit)):
        return _are_roundings(left, value)
    if "=" in left or "=" in right:
        return "=" in left and "=" in right and not re.match(r"[^=]*\d[^=]*=", right)
    if _PER_UNIT.match(right) and (_PER_UNIT.match(left.split()[-1]) or re.search(r"\d", left)):
        return False
    if pattern(_DIVIDED).match(left) and pattern(_DIVISOR).match(right):
        return False
    if pattern(_OF_TWO).match(right) and not set(left.split()) & set(right.split()):
        return False
    is_operand = r"(?:[\d.]*[a-z]?[²³]?|\(.*\)|.*[-+×*^√π].*)"
    has_words = re.search(r"[^\W\d]{3}", left + " " + right)
    return bool(has_words) or not (
        re.fullmatch(is_operand, left) and re.fullmatch(is_operand, right)
    )


def _are_roundings(one: str, other: str) -> bool:
    """Whether they are alternatives, as 3.14 / 3.142 are, and not a fraction, as 9 / 10 is."""
    try:
        low, high = sorted((float(one), float(other)))
    except ValueError:
        return True
    return ("." in one + other or low >= 1000) and low >= 0.95 * high


def _names(text: str, kind: Kind) -> list[str]:
    """Splits names and values at a small "or". In a sentence it is one of the words."""
    if kind in (Kind.EXPRESSION, Kind.EXACT) or _OR_IDIOM.search(text):
        return [text]
    names = cut(re.sub(r"(?i)^either\s", "", text), r",?\s(?:or|Or)\s")
    if len(names) > 1:
        names = [name for each in names for name in cut(each, r",\s")]
    if len(names) < 2 or any(len(name.split()) > _LONGEST_NAME for name in names):
        return [text]
    is_statement = kind is Kind.PROSE and any(
        word in STOP_WORDS - {"a", "an", "the", "of"} for word in " ".join(names).casefold().split()
    )
    return [text] if is_statement else [" / ".join(names)] if _are_words(names) else names


def _are_words(names: list[str]) -> bool:
    return all(re.fullmatch(r"[^\W\d]{3,}(?: [^\W\d]+)*", name) for name in names)


def _tight_names(text: str, asked: Asked) -> list[str]:
    """Splits alternatives at a slash with no spaces, as in "sun/sunlight"."""
    if "/" not in text or _PAIRS.search(text):
        return [text]
    kind = kind_of(text, asked)
    if kind is Kind.EXACT or (kind in MATHS and re.search(r"\d", text)):
        return [text]
    pieces = cut(text, _TIGHT_SLASH, _is_alternative)
    if len(text.split()) <= _LONGEST_NAME - 1:
        return _completed(pieces)
    if len(pieces) != 2 or "=" in text:
        return [text]
    (*before, one), (other, *after) = pieces[0].split(), pieces[1].split()
    if other in load_lexicon().antonyms(one):
        return [text]
    if not _can_replace(other, one):
        return [text] if kind_of(text, Asked("")) is Kind.PROSE else pieces
    return [" ".join([*before, word, *after]) for word in (one, other)]


def _completed(pieces: list[str]) -> list[str]:
    """Completes each piece from the longest, if that is at an end."""
    if not 1 < len(pieces) <= MAX_WORDINGS:
        return pieces
    if len(pieces) == 2:
        return list(_pair(*pieces))
    if len(pieces[0].split()) > len(pieces[-1].split()):
        return [pieces[0], *(_pair(pieces[0], piece)[1] for piece in pieces[1:])]
    return [*(_pair(piece, pieces[-1])[0] for piece in pieces[:-1]), pieces[-1]]


def _pair(left: str, right: str) -> tuple[str, str]:
    (*before, one), (other, *after) = left.split(), right.split()
    swapped = " ".join([*before, one, *after]), " ".join([*before, other, *after])
    if before[-1:] in (["is"], ["are"]) and one.endswith("ed") and other.endswith("s"):
        swapped = swapped[0], " ".join([*before[:-1], other, *after])  # "is killed / dies"
    if not before and not after:
        return left, right
    if not before or not after:
        word, rival, whole = (other, one, left) if before else (one, other, right)
        if kind_of(whole, Asked("")) is Kind.PROSE or (" of " in whole and word.islower()):
            return swapped if _can_replace(word, rival) else (left, right)
        is_compound = load_lexicon().is_word(swapped[bool(before)].casefold())
        return swapped if is_compound else (left, right)
    goes_on = after[0] in {"because", "so", "when", "as"}
    return swapped if goes_on and _can_replace(other, one) else (left, right)


def _can_replace(word: str, rival: str) -> bool:
    word, rival = word.casefold().strip(".,"), rival.casefold().strip(".,")
    if word in STOP_WORDS or rival in STOP_WORDS:
        return word in STOP_WORDS and rival in STOP_WORDS
    if _PROCESS.search(word) and not _PROCESS.search(rival):
        return False  # "Evaporation" stands for the whole of "the water dries up".
    lexicon = load_lexicon()
    if word.endswith("ed") and rival.endswith("ed"):
        return True
    part = lexicon.commonest_pos(word)
    return bool(part and lexicon.lemmas(rival, part))


def _with_units(wordings: list[str]) -> list[str]:
    """Gives each bare value the unit of its alternative."""
    units = (found["unit"] for each in wordings if (found := _QUANTITY.fullmatch(each)))
    unit = next((unit for unit in units if parse_unit(normalize("NFKC", unit).strip("() "))), None)
    return [f"{each} {unit}" if unit and _VALUE.fullmatch(each) else each for each in wordings]
