"""Compares words: spelling, grammar, translation, and any other text."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from math import ceil

from rapidfuzz.distance import OSA, Levenshtein, Prefix

from grading.checkers.exact.asking import Form
from grading.checkers.exact.keyboard import as_meant, unaccented
from grading.checkers.exact.verdict import CAPITALS, RIGHT, WRONG, Verdict
from grading.language.stopwords import word_set

Words = Sequence[str]

ARTICLES = word_set("le la les l' un une des el los las una il lo gli der die das ein eine")
PRONOUNS = word_set("""
    i you he she it we they je j' tu il elle on nous vous ils elles yo tú él ella nosotros vosotros
    ellos io lui lei noi voi loro eu ich du er sie es wir ihr
""")
# Spanish, Italian and Portuguese verbs say who the subject is.
_OPTIONAL_PRONOUNS = word_set("yo tú él ella nosotros vosotros ellos ellas io noi voi eu")
_EXERCISES = {Form.SPELLING, Form.GRAMMAR, Form.TRANSLATION}
_MARK = r"""!-&(-,./:-@\[-`{-~¡¿—"""
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_IDEOGRAPH}]|[^\s{_MARK}{_IDEOGRAPH}]+|\S")
_IS_MARK = re.compile(rf"[{_MARK}'-]+")
_PAUSES = frozenset('.,;:!?¡¿"—-')
_SPELLED_OUT = re.compile(r"[^\W\d](?:[ ,.-]+[^\W\d]){2,}\.?")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_CONTRACTIONS = {
    **{"won't": "will not", "shan't": "shall not", "can't": "can not", "cannot": "can not"},
    **{"n't": " not", "'ll": " will", "'ve": " have", "'m": " am", "'re": " are"},
}
_SENTENCE = 3
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]


def compare_text(wording: str, typed: str, forms: Collection[str]) -> Verdict:
    if Form.SPELLING in forms and _SPELLED_OUT.fullmatch(typed):
        typed = re.sub(r"\W", "", typed)
    wanted, given = tokens(wording, frozenset(forms)), tokens(typed, frozenset(forms))
    if "," in wording and Form.PUNCTUATION not in forms and "and" not in wanted:
        given = tuple(word for word in given if word != "and")  # "mice and geese"
    if _lower(wanted) == _lower(given):
        return _compare_capitals(wanted, given, forms)
    if Form.PUNCTUATION in forms and _letters(wanted) == _letters(given):
        slips = Levenshtein.distance(_lower(wanted), _lower(given))
        if Form.CAPITALS in forms and _letters(wanted, str) != _letters(given, str):
            return Verdict(reason="Check the punctuation and the capitals.", slips=slips + 1)
        return Verdict(reason="Check the punctuation.", slips=slips)
    return _compare_words(_lower(wanted), _lower(given), forms)


@lru_cache(maxsize=1024)
def tokens(text: str, forms: frozenset[str]) -> tuple[str, ...]:
    """Its words, and whichever punctuation counts."""
    text = as_meant(text).replace("^", "").replace("—", " - ")
    for short, full in _CONTRACTIONS.items() if Form.CONTRACTIONS in forms else ():
        text = re.sub(rf"(?i){short}\b", full, text)
    text = re.sub(r"(?i)\b([cdjlmnst]|qu) ?' ?(?=[aeiouyhà-ü])", r"\1' ", text)  # j'ai
    # Single quotation marks are as good as double ones.
    text = re.sub(r"(?<![\w.,!?])'(.+?)'(?!\w)", r'"\1"', text)
    found = _TOKEN.findall(unaccented(text) if Form.ANY_ACCENTS in forms else text)
    if Form.PUNCTUATION not in forms and not _EXERCISES.isdisjoint(forms):
        return tuple(token for token in found if token not in _PAUSES) or tuple(found)
    is_last_optional = Form.LAST_STOP not in forms and len(found) > 1 and found[-1] == "."
    return tuple(found[:-1] if is_last_optional else found)


def _compare_capitals(wanted: Words, given: Words, forms: Collection[str]) -> Verdict:
    differing = [n for n, pair in enumerate(zip(wanted, given, strict=True)) if pair[0] != pair[1]]
    if not differing or Form.ANY_CAPITALS in forms:
        return RIGHT
    fault = Verdict(reason=CAPITALS, slips=len(differing))
    if Form.CAPITALS in forms or Form.SYMBOL in forms:
        return fault
    first = next(n for n, word in enumerate(wanted) if not _IS_MARK.fullmatch(word))
    is_first_letter = differing == [first] and wanted[first][1:] == given[first][1:]
    if _EXERCISES.isdisjoint(forms):
        is_automatic = wanted[first].islower() or len(wanted) >= _SENTENCE
        return RIGHT if is_first_letter and is_automatic else fault
    # A name or a German noun has its capital wherever it stands, and teachers differ on that.
    lacking = [n for n in differing if given[n].islower() and wanted[n] != "I"]
    if any(n > 0 or Form.SPELLING in forms for n in lacking):
        return Verdict(is_right=True, reason=CAPITALS, is_unsure=True)
    return RIGHT


def _compare_words(wanted: Words, given: Words, forms: Collection[str]) -> Verdict:
    if not given:
        return WRONG
    is_translation = Form.TRANSLATION in forms
    if " ".join(wanted).translate(_UMLAUTS) == " ".join(given):
        return Verdict(is_right=True, is_unsure=True)
    if unaccented(" ".join(wanted)) == unaccented(" ".join(given)):
        return Verdict(reason="Check the accents.", slips=1)
    if _letters(wanted) == _letters(given):
        is_hyphen = " ".join(wanted).replace("-", " ") == " ".join(given).replace("-", " ")
        reason = _joining_fault(" ".join(wanted), " ".join(given))
        return Verdict(is_hyphen and is_translation, reason, is_hyphen and is_translation, slips=1)
    if not _EXERCISES.isdisjoint(forms) and (opening := _compare_openings(wanted, given)):
        return opening
    if sorted(wanted) == sorted(given):
        return Verdict(reason="Check the order of the words.", is_unsure=is_translation)
    slips = Levenshtein.distance(wanted, given)
    if len(wanted) == len(given):
        pairs = [(n, a, b) for n, (a, b) in enumerate(zip(wanted, given, strict=True)) if a != b]
        if all(_is_near(a, b) for _, a, b in pairs):
            return Verdict(reason=_slip(*pairs[0], len(wanted), forms), slips=slips)
    shared = len(set(wanted) & set(given))
    is_one_word = sum(word not in ARTICLES for word in wanted) < _SENTENCE - is_translation
    if is_one_word or len(given) < len(wanted) / 3 or (not shared and len(given) == 1):
        return WRONG
    # A sentence can often be put another way.
    is_open = is_translation or (Form.GRAMMAR in forms and slips > 1 and shared > len(wanted) / 2)
    reason = "It differs from the expected wording." if is_open else "Check each word."
    lost = _phrases_changed(wanted, given) if is_translation else slips
    return Verdict(reason=reason, is_unsure=is_open, slips=lost if slips <= shared else None)


def _phrases_changed(wanted: Words, given: Words) -> int:
    """Counts the slips. Two words side by side are one, as a verb and its auxiliary are."""
    steps = Levenshtein.editops(wanted, given).as_matching_blocks()
    ends = [(0, 0), *((block.a + block.size, block.b + block.size) for block in steps)]
    gaps = (max(block.a - a, block.b - b) for (a, b), block in zip(ends, steps, strict=False))
    return sum(ceil(gap / 2) for gap in gaps)


def _compare_openings(wanted: Words, given: Words) -> Verdict | None:
    """The verdict if the texts differ only in an opening article or pronoun, or else None."""
    if wanted[1:] == given and wanted[0] in _OPTIONAL_PRONOUNS:
        return RIGHT
    if wanted[1:] == given and wanted[0] in ARTICLES | PRONOUNS:
        missing = "article" if wanted[0] in ARTICLES - {"il"} else "first word"
        return Verdict(reason=f"The {missing} is missing.", is_unsure=True, slips=1)
    if given[1:] == wanted and given[0] in ARTICLES | PRONOUNS:
        return Verdict(is_right=True, is_unsure=given[0] not in ("i", "yo"))
    if wanted[1:] == given[1:] and wanted[1:] and {wanted[0], given[0]} <= ARTICLES:
        return Verdict(reason="Check the article.", slips=1)
    return None


def _joining_fault(wanted: str, given: str) -> str:
    for mark, name in (("'", "apostrophe"), ("-", "hyphen")):
        if mark in wanted + given and _places(wanted, mark) != _places(given, mark):
            return f"Check the {name}."
    is_spacing = wanted.replace(" ", "") == given.replace(" ", "")
    return "Check the spaces." if is_spacing else "Check the punctuation."


def _places(text: str, mark: str) -> list[int]:
    return [place for place, character in enumerate(text.replace(" ", "")) if character == mark]


def _slip(place: int, wanted: str, given: str, count: int, forms: Collection[str]) -> str:
    word = "the word"
    if count > 1:
        word = f"the {_ORDINALS[place]} word" if place < len(_ORDINALS) else f"word {place + 1}"
    if unaccented(wanted) == unaccented(given):
        return f"Check the accents in {word}."
    if Form.SPELLING not in forms and wanted[:-2] and given.startswith(wanted[:-2]):
        return f"Check the ending of {word}."
    if count > 1 or Form.SPELLING not in forms:
        return f"Check the spelling of {word}."
    first = Prefix.similarity(given, wanted)
    part = ("start", "middle", "end")[min(3 * first // len(wanted), 2)]
    return f"Check the spelling near the {part} of the word."


def _is_near(wanted: str, given: str) -> bool:
    return OSA.normalized_similarity(unaccented(wanted), unaccented(given)) >= 0.5


def _lower(words: Words) -> list[str]:
    return [word.lower() for word in words]


def _letters(words: Words, case: Callable[[str], str] = str.lower) -> str:
    return case(_IS_MARK.sub("", "".join(words)))
