"""The ways in which an answer can name an option: its letter, its position or its words."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile
from string import ascii_uppercase

from rapidfuzz.distance import OSA

from grading.language.chatter import DENIALS
from grading.language.contrasts import contrasting
from grading.language.numerals import numeral
from grading.language.plain_words import ARTICLES, PUNCTUATION, Word, forms_of, plain_words
from grading.language.stopwords import word_set

_LEADING = word_set("in on at by to from of it they is are because")
_SIGNS = {"-"}


def letter(place: int) -> str:
    """The letter of the option at this place: A to Z, and then AA, AB and so on."""
    rounds, rest = divmod(place, len(ascii_uppercase))
    return (letter(rounds - 1) if rounds else "") + ascii_uppercase[rest]


class Options:
    def __init__(self, choices: tuple[str, ...]) -> None:
        self.choices = choices
        self.letters = {letter(place).lower(): place for place in range(len(choices))}
        whole = [_significant(choice) for choice in choices]
        self.words = [frozenset(forms) for forms in whole]
        self.has_numbers = any(form[-1].isdigit() for forms in whole for form in forms[:2])
        self._vocabulary = frozenset().union(*self.words)
        self._wordings = [
            (place, forms)
            for place, full in enumerate(whole)
            for forms in {full, _without_lead(full), _distinctive(full, whole)}
            if forms and (forms == full or forms not in whole)
        ]

    def named_at(self, words: Sequence[Word], start: int) -> tuple[list[int], int]:
        """The options whose words begin here, and where the longest of them ends."""
        ends = [(self._end_of(forms, words, start), place) for place, forms in self._wordings]
        end = max((end for end, _ in ends), default=0)
        return sorted({place for reached, place in ends if reached == end > 0}), end

    def reading(self, form: str) -> str:
        """The word of the options that this is, allowing for a slip that fits no other."""
        form = _plain(form)
        if form in self._vocabulary or not form.isalpha():
            return form
        near = [word for word in self._vocabulary if _is_slip(form, word)]
        return near[0] if len(near) == 1 else form

    def _end_of(self, forms: tuple[str, ...], words: Sequence[Word], start: int) -> int:
        place = start
        for wanted in forms:
            while start < place < len(words) and _is_skipped(words[place].form, wanted):
                place += 1
            if place == len(words) or _read(self, words[place].form) != wanted:
                return 0
            place += 1
        return place


@lru_cache(maxsize=256)
def options_of(choices: tuple[str, ...]) -> Options:
    return Options(choices)


@lru_cache(maxsize=8192)
def _read(options: Options, form: str) -> str:
    return options.reading(form)


def _significant(choice: str) -> tuple[str, ...]:
    forms = [_plain(form) for form in forms_of(plain_words(choice))]
    kept = [form for form in forms if form not in PUNCTUATION - _SIGNS]
    last = len(kept) - 1
    # A last "A" is a name, as in "vitamin A", and so is the one in "A and B".
    return tuple(
        form
        for place, form in enumerate(kept)
        if form not in ARTICLES or place == last or kept[place + 1] in ("and", "or", "only")
    )


def _plain(form: str) -> str:
    return form if form in ("second", "i", "v", "x") else numeral(form, roman=False) or form


def _is_skipped(form: str, wanted: str) -> bool:
    return form != wanted and (form in ARTICLES or form in PUNCTUATION - _SIGNS - {"\n"})


def _without_lead(forms: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dropwhile(_LEADING.__contains__, forms))


def _distinctive(forms: tuple[str, ...], every: list[tuple[str, ...]]) -> tuple[str, ...]:
    """An option's words, less any at its ends that every option has, such as a unit."""
    counts = Counter(form for each in every for form in set(each))
    own = [n for n, form in enumerate(forms) if counts[form] < len(every) or form in DENIALS]
    return forms[own[0] : own[-1] + 1] if own else forms


def _is_slip(form: str, word: str) -> bool:
    if len(word) > 2 and word in (f"{form}s", f"{form}es", form.removesuffix("s")):
        return True
    allowed = 2 if len(word) >= 9 else 1 if len(word) >= 5 else 0
    is_near = form[0] == word[0] and OSA.distance(form, word, score_cutoff=allowed) <= allowed
    return is_near and form not in contrasting(word)
